"""What a visitor can and cannot get from the app's server."""

import contextlib
import gzip
import json
import os
import re

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tutorials.server.options import FORM_BYTES, MESSAGE_BYTES, MESSAGE_DEPTH

HOSTILE = "<img src=x onerror=1>"


@pytest.fixture(scope="module")
def server(launch_for_module):
    return launch_for_module()


def test_it_listens_on_loopback_alone(server):
    listening = [
        connection.laddr.ip
        for process in (server.process, *server.descendants())
        for connection in process.net_connections()
        if connection.status == psutil.CONN_LISTEN
    ]
    assert set(listening) == {"127.0.0.1"}


def test_a_page_forbids_other_hosts_and_its_files_are_compressed_and_cached(server):
    page = server.request("/")
    assert "default-src 'self'" in page.getheader("Content-Security-Policy")
    assert page.cookie == ""
    addresses = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert addresses and all(address.startswith("/static/") for address in addresses)
    for address in addresses:
        packed = server.request(address, Accept_Encoding="gzip")
        assert gzip.decompress(packed.data) == server.request(address).data
        assert "immutable" in packed.getheader("Cache-Control")


@pytest.mark.parametrize(
    "path",
    [
        "/app.ipynb",
        "/voila/render/app.ipynb",
        "/voila/files/app.ipynb",
        "/voila/tree",
        "/files/app.py",
        "/api/contents",
        "/api/kernels",
        "/api/kernelspecs",
        "/api/terminals",
        "/static/x/app.py",
        "/static/x/..%2fapp.py",
        "/static/../app.py",
        "/static/x/%00",
        "/join",
        "/teacher",
    ],
)
def test_no_file_source_or_kernel_is_on_offer(server, path):
    for method in ("GET", "POST"):
        answer = server.request(path, method=method)
        assert answer.status in (404, 405)
        assert "import " not in answer.text


def test_a_visitor_cannot_run_code(server, tmp_path, task):
    proof = tmp_path / "proof"
    code = f"open({str(proof)!r}, 'w')"
    line = server.line()
    line.open(task.query)
    request = {"header": {"msg_type": "execute_request"}, "channel": "shell", "content": {"code": code}}
    assert line.say(**request)["notice"]
    assert line.say(method="update", state={"_esm": code, "frame": {"html": HOSTILE}})["notice"]
    assert line.act("__class__", code)["notice"]
    for action in ("move", "answer", "step"):
        line.act(action, code)
    assert f'data-step="{task.id}"' in line.act("retry")["html"]
    assert not proof.exists()


@pytest.mark.parametrize(
    "query", ["page=../cli/serve", "page=__init__", "game=..", "game=port-royal&lesson=../course"]
)
def test_an_address_names_no_file(server, query):
    assert server.line().open("?" + query)["address"] in ("lang=en", "game=port-royal&lang=en")


def test_a_visitor_cannot_reach_another(server, task):
    mine, theirs = server.line(), server.line()
    before = theirs.open(task.query)
    assert mine.open(task.query)["html"] == before["html"]
    assert mine.act("move", task.right)["html"] != before["html"]
    after = theirs.act("nothing")
    assert (after["html"], after["n"]) == (before["html"], before["n"] + 1)
    assert not re.search(r"[\da-f]{8}-?[\da-f]{4}-?[\da-f]{4}-?[\da-f]{4}-?[\da-f]{12}", json.dumps(after))


def test_another_sites_page_gets_no_socket(server):
    with pytest.raises(InvalidStatus, match="403"):
        server.line(Origin="https://elsewhere.example")
    assert server.line(Origin=server.url.rstrip("/")).open()["html"]


def test_a_players_name_stays_text(server):
    line = server.line()
    line.open("?game=port-royal&page=play")
    page = line.act("play-start", {"name0": "<b id=x>'\"&"})["html"]
    assert "&lt;b id=x&gt;" in page and "<b id=x>" not in page


def test_an_address_stays_text(server):
    assert HOSTILE not in server.line().open(f"?game={HOSTILE}&lesson={HOSTILE}&lang={HOSTILE}")["html"]
    assert "<img" not in server.request("/%3Cimg%20src=x%3E?lang=%3Cimg").text


@pytest.mark.parametrize(
    ("message", "code"),
    [
        pytest.param(os.urandom(MESSAGE_BYTES // 2 + 1).hex(), 1009, id="too big"),
        pytest.param('"' + "a" * MESSAGE_BYTES + '"', 1009, id="too big once unpacked"),
        pytest.param('{"a":' * (MESSAGE_DEPTH + 1) + "1" + "}" * (MESSAGE_DEPTH + 1), 1007, id="too deep"),
        pytest.param("[" * 100_000, 1007, id="far too deep"),
        pytest.param('{"value": NaN}', 1007, id="not a number"),
        pytest.param("[]", 1007, id="not an object"),
        pytest.param(b"\xff\x00\xfe", 1007, id="not text"),
    ],
)
def test_a_message_past_a_limit_ends_that_visit_alone(server, message, code):
    bystander, line = server.line(), server.line()
    bystander.open()
    line.frame()
    with contextlib.suppress(ConnectionClosed):
        line.socket.send(message)
    # A sender who is cut off in the middle of a message may be reset before reading why.
    assert line.close_code() in ((code, None) if code == 1009 else (code,))
    assert bystander.act("nothing")["html"]
    bystander.socket.close()


def test_a_flood_is_cut_off(server):
    line = server.line()
    with contextlib.suppress(ConnectionClosed):
        for _ in range(200):
            line.socket.send('{"type": "open"}')
    assert line.close_code() == 1008


def test_a_long_value_is_refused_and_the_page_stays(server, task):
    line = server.line()
    before = line.open(task.query)
    after = line.act("move", "x" * 300_000)
    assert after["notice"] and after["html"] == before["html"]


def test_a_large_request_is_refused_before_it_is_read(server):
    assert server.request("/", method="POST", Content_Length=str(FORM_BYTES + 1)).status == 400

"""One notebook served alone, under Voilà's own front end and protocol."""

import json
import re
from uuid import uuid4

import nbformat
import pytest
from websockets.exceptions import InvalidStatus

SOURCE = """import os  # a comment for nobody's eyes
print("asked:", os.environ["QUERY_STRING"], os.environ.get("HTTP_ACCEPT_LANGUAGE"))"""


@pytest.fixture(scope="module")
def notebook(tmp_path_factory):
    file = tmp_path_factory.mktemp("notebook") / "mine.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(SOURCE)]), file)
    for name in ("notes.txt", "picture.png"):
        file.with_name(name).write_text("for nobody's eyes")
    return file


@pytest.fixture(scope="module")
def server(launch_for_module, notebook):
    return launch_for_module(notebook)


def kernel_of(page):
    return re.findall(r'"kernelId": "([^"]+)"', page.text)[0]


def test_it_learns_the_language_and_shows_no_code(server):
    page = server.request("/?lang=ko", Accept_Language="fr")
    assert "asked: lang=ko fr" in page.text
    assert "nobody" not in page.text and 'href="https://' not in page.text


@pytest.mark.parametrize(
    "path",
    [
        "/mine.ipynb",
        "/notes.txt",
        "/voila/files/picture.png",
        "/voila/render/mine.ipynb",
        "/voila/api/contents",
        "/voila/tree",
        "/voila/labextensions/nothing.js",
        "/api/kernels",
        "/voila/static/{up}",
        "/voila/labextensions/{up}",
        "/voila/templates/lab/static/{up}",
        "/voila/api/themes/{up}",
    ],
)
def test_no_file_beside_it_is_given_out(server, notebook, path):
    answer = server.request(path.format(up="../" * 12 + notebook.with_name("notes.txt").as_posix()[1:]))
    assert answer.status in (403, 404) and "nobody" not in answer.text
    assert "Traceback" not in server.output


def test_its_kernel_runs_no_code_for_a_visitor(server, tmp_path):
    proof = tmp_path / "proof"
    line = server.line(f"/api/kernels/{kernel_of(server.request('/'))}/channels?session_id=a")
    for kind, content in (
        ("execute_request", {"code": f"open({str(proof)!r}, 'w')", "silent": False}),
        ("comm_info_request", {}),
    ):
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": "a", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        line.socket.send(json.dumps(message | {"channel": "shell"}))
    while json.loads(line.socket.recv(60))["msg_type"] != "comm_info_reply":
        pass
    assert not proof.exists()
    with pytest.raises(InvalidStatus, match="404"):
        server.line(f"/api/kernels/{uuid4()}/channels")


def test_a_page_that_closes_or_idles_frees_its_seat(launch, notebook, until):
    server = launch(notebook, "--max-visitors=1", "--idle=4")
    page = server.request("/")
    full = server.request("/?lang=ko")
    assert full.status == 503 and 'lang="ko"' in full.text
    cookies = "; ".join(cookie.partition(";")[0] for cookie in page.headers.get_all("Set-Cookie"))
    token = {"_xsrf": re.search(r"_xsrf=([^;]+)", cookies)[1]}
    assert server.request(f"/voila/api/shutdown/{kernel_of(page)}", token, Cookie=cookies).status == 204
    kernel = kernel_of(server.request("/"))
    until(lambda: server.request(f"/api/kernels/{kernel}").status == 404)
    assert server.request("/").status == 200

"""`twoports serve` and `twoports lab` as a person types them."""

import io
import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import segno

from tutorials import shelf
from tutorials.cli import main
from tutorials.server import options
from tutorials.server.banner import announce


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("serve --port 70000", "from 0 to 65535"),
        ("serve --max-visitors many", "not a whole number"),
        ("serve --public-url example.org", "not an address such as"),
        ("serve --network --host 127.0.0.1", "not allowed with"),
        ("serve --class --hub", "only one of"),
        ("serve --hub", "only when JupyterHub runs"),
        ("serve puerto-rico/captian", "did you mean puerto-rico/captain"),
        ("lab --lang de", "invalid choice"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(words, cause, capsys):
    with pytest.raises(SystemExit) as stopped:
        sys.exit(main(words.split()))
    assert stopped.value.code and cause in capsys.readouterr().err


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--no-browser", f"--port={port}"]) == 1
    assert f"port {port} is in use" in capsys.readouterr().err


def test_only_the_network_flag_opens_the_server_and_shows_a_qr_code(monkeypatch, capsys):
    asked = []
    monkeypatch.setattr("tutorials.server.run.serve", asked.append)
    monkeypatch.setattr(options, "network_addresses", lambda: ["127.0.0.1", "192.0.2.7"])
    main(["serve"]), main(["serve", "--network"])
    assert [chosen.host for chosen in asked] == ["127.0.0.1", "0.0.0.0"]
    code = io.StringIO()
    segno.make("http://192.0.2.7:8866/", micro=False).terminal(code, compact=True, border=2)
    announce(asked[0], 8866, None)
    assert "█" not in capsys.readouterr().out
    announce(asked[1], 8866, None)
    assert code.getvalue() in capsys.readouterr().out


@pytest.mark.parametrize(
    "name", ["puerto-rico/captain", "Puerto Rico/09-Captain.ipynb", " puerto_rico/captain"]
)
def test_our_notebooks_are_found_by_name(name):
    assert shelf.find(name).name.endswith("-captain.ipynb")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_notebook_that_voila_could_not_read_is_refused_at_the_start(tmp_path, encoding):
    file = tmp_path / "mine.ipynb"
    whole = shelf.find("puerto-rico/captain").read_text("utf-8")
    file.write_text(whole[:99] if encoding == "utf-8" else whole, encoding)
    with pytest.raises(ValueError, match="not a readable notebook"):
        shelf.find(str(file))


def test_lab_copies_every_notebook_and_never_overwrites(tmp_path):
    assert main(["lab", str(tmp_path), "--copy-only"]) == 0
    ours = shelf.files()
    assert sorted(file.relative_to(tmp_path) for file in tmp_path.rglob("*") if file.is_file()) == ours
    mine = tmp_path / shelf.find("puerto-rico/captain").relative_to(shelf.folder())
    mine.write_text("my own work")
    assert shelf.copy_to(tmp_path) == ([], ours)
    assert mine.read_text() == "my own work"
    mine.unlink()
    assert main(["lab", str(tmp_path), "--copy-only", "--lang", "FR"]) == 0
    assert 'language(\\"fr\\")' in mine.read_text("utf-8")


def test_lab_opens_jupyterlab_on_the_copies_behind_a_token(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    lab = launch(command=(sys.executable, "-m", "tutorials", "lab"))
    token = re.search(r"/lab/tree/start.ipynb\?token=(\w{20,})", lab.output)[1]
    assert lab.request("/api/contents").status == 403
    listed = json.loads(lab.request("/api/contents", Authorization=f"token {token}").text)["content"]
    assert {entry["name"] for entry in listed} == {Path(file).parts[0] for file in shelf.files()}


def test_korean_is_printed_whatever_the_locale():
    words = ["simulate", "tournament", "port-royal", "--games=1", "--lang=ko"]
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert (
        "이겼어요" in subprocess.check_output([sys.executable, "-m", "tutorials", *words], env=env).decode()
    )

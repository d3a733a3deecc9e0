"""A server that is left running: full, idle, busy, hurt and stopped."""

import os
import platform
import re
import signal
import sys

import psutil
import pytest

from tutorials.server import memory
from tutorials.server.relay import Goodbye

linux = pytest.mark.skipif(sys.platform != "linux", reason="kernels are forked on Linux alone")


@pytest.fixture(scope="module")
def server(launch_for_module):
    return launch_for_module("--max-visitors=2")


def test_past_the_limit_the_next_visitor_waits_and_nobody_else_notices(server, until, task):
    until(lambda: server.request("/").status == 200)
    first, second = server.line(), server.line()
    first.open(task.query), second.open()
    page = server.request("/", Accept_Language="fr-CA,en;q=0.5")
    assert (page.status, page.getheader("Retry-After")) == (503, "10")
    assert "<h1>Le port est complet</h1>" in page.text
    assert server.line().close_code() == Goodbye.FULL
    assert task.id in first.act("move", task.right)["html"]

    second.socket.close()
    until(lambda: server.request("/").status == 200)
    third = server.line()
    assert third.open()["html"]
    first.socket.close(), third.socket.close()


@linux
def test_a_visitor_who_computes_without_pause_gives_way_to_the_others(server, until, task):
    until(lambda: server.request("/").status == 200)
    calm, busy = server.line(), server.line()
    calm.open(task.query), busy.open(task.query)
    usual = server.process.nice()

    def demoted():
        for _ in range(10):
            busy.say(type="open", query="?game=puerto-rico&page=play")
            busy.act("play-start", {})
        return [kernel for kernel in server.kernels() if kernel.nice() > usual]

    (kernel,) = until(demoted)
    assert kernel.nice() == 19
    kernel.kill()
    assert busy.close_code() == Goodbye.LOST
    assert task.id in calm.act("move", task.right)["html"]
    calm.socket.close()


@linux
def test_visits_leave_no_process_or_open_file_behind(server, until):
    def at_rest():
        return len(server.kernels()) == 2 and server.request("/").status == 200 and server.process.num_fds()

    before = until(at_rest)
    for _ in range(20):
        line = server.line()
        assert line.open()["html"]
        line.socket.close()
    until(lambda: 0 < at_rest() <= before + 4)


@linux
def test_it_outlives_the_process_that_forks_its_kernels(server, until):
    until(lambda: server.request("/").status == 200)
    line = server.line()
    line.open()
    (parent,) = server.process.children()
    family = parent.children()
    parent.kill()
    assert line.close_code() == Goodbye.LOST
    until(lambda: not set(family) & set(server.descendants()) and server.request("/").status == 200)
    line = server.line()
    assert line.open()["html"]
    line.socket.close()


def test_an_idle_page_loses_its_kernel_and_a_stopped_server_leaves_nothing(
    launch, tmp_path, until, alive, task
):
    home, scratch = tmp_path / "home", tmp_path / "tmp"
    home.mkdir(), scratch.mkdir()
    server = launch(
        "--idle=3", "--max-visitors=1", env=os.environ | {"HOME": str(home), "TMPDIR": str(scratch)}
    )
    line = server.line()
    line.open(task.query)
    line.act("move", task.wrong)
    kernels = server.kernels()
    assert line.close_code() == Goodbye.IDLE
    until(lambda: len(alive(kernels)) < len(kernels))

    server.line().open()
    family = server.descendants()
    server.process.send_signal(signal.SIGTERM)
    assert server.process.wait(60) == 0
    until(lambda: not alive(family))
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == [server.log]
    assert not re.search("Traceback|Error|lesson=", server.output)


def test_it_works_without_forking(launch, task):
    server = launch("--no-fork", "--max-visitors=1")
    assert task.id in server.line().open(task.query)["html"]
    assert all("ipykernel_launcher" in process.cmdline() for process in server.descendants())


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc has to be asked")
def test_memory_that_lies_free_between_living_objects_is_given_back():
    blocks = [b"x" * size for size in [20_000] * 5000]
    blocks = blocks[::100]
    before = psutil.Process().memory_info().rss
    memory.give_back()
    assert before - psutil.Process().memory_info().rss > 50_000_000

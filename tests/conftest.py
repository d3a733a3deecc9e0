"""A real `twoports serve` on loopback, and visitors who speak to it without a browser."""

import contextlib
import http.client
import json
import re
import socket
import subprocess
import sys
import time
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 90  # seconds, for a loaded machine


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def living(processes):
    found = []
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found


class Line:
    """The socket of one open page."""

    def __init__(self, socket):
        self.socket = socket

    def frame(self):
        return json.loads(self.socket.recv(PATIENCE))["state"]["frame"]

    def say(self, **message):
        self.socket.send(json.dumps(message))
        return self.frame()

    def open(self, query=""):
        self.frame()
        return self.say(type="open", query=query, languages=["en"], stored={})

    def act(self, action, value=None):
        return self.say(type="act", act=action, value=value)

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            while True:
                self.socket.recv(PATIENCE)
        return closed.value.rcvd and closed.value.rcvd.code


class Served:
    def __init__(self, stack, folder, arguments, command, env):
        self.stack, self.log = stack, folder / f"log-{time.monotonic_ns()}"
        with self.log.open("w") as log:
            words = [*command, "--no-browser", "--port=0", *map(str, arguments)]
            self.process = psutil.Popen(words, cwd=folder, env=env, stdout=log, stderr=subprocess.STDOUT)
        stack.callback(self.stop)
        wait_for(lambda: re.search("Ctrl-C|Control-C", self.output) or self.process.poll() is not None)
        assert self.process.poll() is None, self.output
        self.url = re.search(r"http://(?:127.0.0.1|localhost):[1-9]\S+", self.output)[0]
        self.port = urlsplit(self.url).port
        wait_for(lambda: listening(self.port))  # JupyterLab gives its address a moment before it answers

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8")

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.wait(PATIENCE / 3)
            finally:
                for process in living([self.process]):
                    process.kill()

    def kill(self):
        """As `kill -9` does: it has no chance to tidy up."""
        self.process.kill()
        self.process.wait(PATIENCE)

    def descendants(self):
        return living(self.process.children(recursive=True))

    def kernels(self):
        """Each forked kernel, and each ordinary one, but not the parent that forks them."""
        found = []
        for process in self.descendants():
            with contextlib.suppress(psutil.NoSuchProcess):
                if process.ppid() != self.process.pid or "ipykernel_launcher" in process.cmdline():
                    found.append(process)
        return found

    def request(self, path, form=None, method=None, **headers):
        """One request, with its path sent exactly as written. The answer has its body in `.data`."""
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if form is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as line:
            line.request(
                method or ("GET" if form is None else "POST"), path, form and urlencode(form), headers
            )
            answer = line.getresponse()
            answer.data = answer.read()
        answer.text = answer.data.decode(errors="replace")
        answer.cookie = (answer.getheader("Set-Cookie") or "").partition(";")[0]
        return answer

    def join(self, nickname):
        """Join its class, and give the learner's cookie."""
        answer = self.request("/join", {"code": self.code, "nickname": nickname})
        assert answer.status == 303, answer.text
        return answer.cookie

    @property
    def code(self):
        return re.search(r"Class code: (\w+)", self.output)[1]

    @property
    def teacher_path(self):
        return re.search(r"/teacher\?key=\S+", self.output)[0]

    def line(self, path="/socket", **headers):
        url = f"ws://127.0.0.1:{self.port}{path}"
        opening = connect(
            url,
            additional_headers=headers,
            proxy=None,
            max_size=None,
            max_queue=None,
            open_timeout=PATIENCE,
            close_timeout=1,
        )
        return Line(self.stack.enter_context(opening))


@contextlib.contextmanager
def _launcher(folder):
    with contextlib.ExitStack() as stack:

        def start(*arguments, command=(sys.executable, "-m", "tutorials", "serve"), env=None):
            return Served(stack, folder, arguments, command, env)

        yield start


@pytest.fixture
def launch(tmp_path):
    """`launch(*flags)` starts a server in the test's own folder, and the end of the test stops it."""
    with _launcher(tmp_path) as start:
        yield start


@pytest.fixture(scope="module")
def launch_for_module(tmp_path_factory):
    with _launcher(tmp_path_factory.mktemp("served")) as start:
        yield start


@pytest.fixture(scope="session")
def launch_for_session(tmp_path_factory):
    with _launcher(tmp_path_factory.mktemp("served")) as start:
        yield start


@pytest.fixture(scope="session")
def until():
    """`until(condition)` waits for it to hold, and gives its value."""
    return wait_for


@pytest.fixture(scope="session")
def alive():
    """`alive(processes)` gives those that still run."""
    return living


@pytest.fixture(scope="session")
def task():
    """A step of the Captain's lesson that one move solves, and in which one move shows a misconception."""
    from tutorials import courses

    steps = courses.course("puerto-rico").lesson("captain").steps
    step, trap = next(
        (step, trap)
        for step in steps
        for trap in step.traps
        if len(step.solution) == len(trap.moves) == 1 and trap.mistake
    )
    return SimpleNamespace(
        query=f"?game=puerto-rico&lesson=captain&step={step.id}",
        id=f"captain/{step.id}",
        right=step.solution[0],
        wrong=trap.moves[0],
        mistake=trap.mistake,
    )

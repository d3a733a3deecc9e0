"""The files in deploy/, with a real nginx and a real JupyterHub on loopback."""

import contextlib
import os
import secrets
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

DEPLOY = Path(__file__).parents[2] / "deploy"
PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", ""), "/usr/sbin"])


def program(name):
    found = shutil.which(name, path=PATH)
    if not found and not os.environ.get("CI"):
        pytest.skip(f"{name} is not installed; .ci/run installs it")
    assert found, f"{name} is not installed"
    return found


def free_ports(count):
    with contextlib.ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def running(*words, **options):
    process = psutil.Popen(list(map(str, words)), stdin=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        family = [process, *process.children(recursive=True)]
        process.terminate()
        for survivor in psutil.wait_procs(family, 15)[1]:
            survivor.kill()


def test_a_class_works_behind_nginx_under_a_sub_path(launch, phone, desktop, task, tmp_path, until):
    nginx, (port,) = program("nginx"), free_ports(1)
    url = f"http://127.0.0.1:{port}/games/"
    server = launch("--class", "--public-url", url)
    site = (DEPLOY / "nginx.conf").read_text()
    site = site.replace("listen 80;", f"listen 127.0.0.1:{port};").replace(":8866", f":{server.port}")
    spools = "".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    whole = (
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {spools}\n{site} }}"
    )
    (tmp_path / "nginx.conf").write_text(whole)

    with running(nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"):
        until(lambda: answers(port))
        learner = phone(task.query, url=url.rstrip("/"))
        learner.page.get_by_label("Class code").fill(server.code)
        learner.page.get_by_label("Nickname").fill("Ana")
        learner.page.get_by_role("button", name="Join").click()
        expect(learner.page.locator(f'[data-step="{task.id}"]')).to_be_visible()
        learner.ready().move(task.wrong)
        assert learner.page.url.startswith(url + "?")

        teacher = desktop(server.teacher_path[1:], url=url)
        assert teacher.page.url == url + "teacher"
        assert "0 of 1 right" in teacher.text("#cl-learners")
        assert teacher.text(".cl-address") == url.rstrip("/")
        expect(teacher.page.locator(".cl-qr")).to_be_visible()


def test_jupyterhub_gives_each_learner_the_app_and_nothing_else(browser, task, tmp_path, until):
    program("configurable-http-proxy")
    public, hub, proxy = free_ports(3)
    url, password = f"http://127.0.0.1:{public}", secrets.token_hex(8)
    env = os.environ | {"PATH": PATH, "TWOPORTS_PASSWORD": password, "TWOPORTS_HUB_URL": url}
    ports = [f"--JupyterHub.hub_port={hub}", f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{proxy}"]
    command = [sys.executable, "-m", "jupyterhub", "-f", DEPLOY / "jupyterhub_config.py", *ports]

    def sign_in(name, query):
        page = stack.enter_context(browser.new_context(locale="en-GB")).new_page()
        page.set_default_timeout(120_000)
        until(lambda: page.request.get(f"{url}/hub/login").ok)
        page.goto(f"{url}/user-redirect/{query}")
        page.locator("[name=username]").fill(name)
        page.locator("[name=password]").fill(password)
        page.locator("[type=submit]").click()
        page.wait_for_selector(f'[data-step="{task.id}"]')
        assert page.url.startswith(f"{url}/user/{name}/?")
        return page

    with running(*command, cwd=tmp_path, env=env), contextlib.ExitStack() as stack:
        until(lambda: answers(public) and answers(hub))
        ana, bo = sign_in("ana", task.query), sign_in("bo", task.query)
        for path in ("api/contents", "api/kernels", "lab", "terminals/1"):
            assert ana.request.get(f"{url}/user/ana/{path}").status == 404
        assert bo.request.get(f"{url}/user/bo/socket").status == 400  # it is his, but this is no socket
        assert bo.request.get(f"{url}/user/ana/socket").status == 403
        assert bo.goto(f"{url}/user/ana/").status == 403

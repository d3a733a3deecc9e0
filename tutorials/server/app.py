"""The Voilà application behind `twoports serve`: its settings, and the few addresses that it answers."""

import asyncio
import contextlib
import logging
import os
import re
import signal
import socket
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila

from tutorials.classroom import pages as classroom
from tutorials.classroom.store import Store
from tutorials.server import memory
from tutorials.server.kernels import Kernels, OwnPython
from tutorials.server.notebook import NotebookPage, discreet
from tutorials.server.options import FORM_BYTES, MESSAGE_BYTES, Options
from tutorials.server.page import AppPage
from tutorials.server.parent import Parent
from tutorials.server.relay import Relay
from tutorials.server.site import Site
from tutorials.server.visits import APP_NOTEBOOK, Pool
from tutorials.server.web import Missing, Static

# Of Voilà's own addresses, those that its front end needs. The rest would list or give out files.
_FRONT_END = re.compile(r"/(api/kernels|voila/(templates|static|labextensions|api/themes|api/shutdown))/")
_CLIMBING = r".*(?:\.|%2[eE]){2}.*"  # an address with `..` in it
_REPORTING = "from tutorials.classroom import reports\nreports.send_to_server()\n"
_SOCKET_PATH_ROOM = 40  # a Unix socket's path holds about 100 characters, and a kernel's name takes 55
_PATROL_SECONDS = 1
_CROWD = 4  # visitors: fewer leave too little memory behind to be worth a pause


class Server(Voila):  # type: ignore[misc]
    def __init__(
        self, options: Options, port: int, store: Store | None, scratch: Path, parent: Parent | None
    ) -> None:
        super().__init__(
            config=_config(options, scratch),
            config_file_paths=[],
            notebook_path=str((options.notebook or APP_NOTEBOOK).resolve()),
            base_url=options.base_path,
            connection_dir=str(scratch),
            log_level=logging.ERROR,
        )
        on_stop = signal.getsignal(signal.SIGTERM)
        self.initialize([])
        signal.signal(signal.SIGTERM, on_stop)  # Voilà has just put in its own, for a loop that we do not run
        self.web_settings = self.init_settings()
        self.kernels: Kernels = self.kernel_manager
        self.kernels.source = parent
        spare = 0 if options.notebook else 1 if options.hub else min(3, options.max_visitors)
        self.site = Site(options, port, Pool(self.kernels, spare, _REPORTING if store else ""), store)

    @contextlib.asynccontextmanager
    async def serving(self, sockets: list[socket.socket]) -> AsyncIterator[None]:
        self.app = self._application()
        server = HTTPServer(
            self.app,
            xheaders=bool(self.site.options.public_url),  # only a proxy may say who is calling
            max_body_size=FORM_BYTES,
            body_timeout=30,
            idle_connection_timeout=120,
        )
        server.add_sockets(sockets)
        chores = [asyncio.create_task(chore) for chore in (self.site.pool.keep_stocked(), self._patrol())]
        try:
            yield
        finally:
            server.stop()
            while tasks := [task for task in (*chores, *self.site.visits) if not task.done()]:
                for task in tasks:
                    task.cancel()  # more than once if need be: a cell that is running may swallow it
                await asyncio.wait(tasks, timeout=0.2)
            await self.kernels.end_all()
            self.site.pool.close()

    async def _patrol(self) -> None:
        most = 0  # visitors at once, since memory was last given back
        while True:
            await asyncio.sleep(_PATROL_SECONDS)
            await self.kernels.patrol()
            most = max(most, len(self.site.visits))
            if most >= _CROWD and not self.site.visits:
                memory.give_back()
                most = 0

    def _application(self) -> Application:
        options = self.site.options
        settings = self.web_settings | {
            "site": self.site,
            "compress_response": True,
            "static_immutable_cache": [options.base_path + "voila/labextensions/"],
            "websocket_max_message_size": MESSAGE_BYTES,
            "websocket_ping_interval": 25,
            "default_handler_class": Missing,
            "log_function": lambda handler: None,  # addresses hold games and keys: we keep no log of them
        }
        voila: list[Any] = []
        routes: list[Any] = [("static/([^/]+)/([^/]+)", Static)]
        if options.notebook:
            everything = self.init_handlers()
            voila = [
                (path, discreet(handler), *rest)
                for path, handler, *rest in everything
                if _FRONT_END.match(path, len(options.base_path) - 1)
            ]
            routes += [("", NotebookPage, everything[-1][2]), (_CLIMBING, Missing)]
        elif options.hub:
            from tutorials.server import hub

            settings |= hub.SETTINGS
            routes += [("", hub.guarded(AppPage)), ("socket", hub.guarded(Relay)), hub.CALLBACK]
        else:
            routes += [("", AppPage), ("socket", Relay), *(classroom.ROUTES if self.site.store else ())]
        ours = [(re.escape(options.base_path) + path, *rest) for path, *rest in routes]
        return Application([*ours, *voila], **settings)


def _config(options: Options, scratch: Path) -> Config:
    os.environ["IPYTHONDIR"] = str(scratch)  # kernels run no start-up file of the user's, and leave no trace
    config = Config()
    config.VoilaConfiguration.update(
        multi_kernel_manager_class=Kernels,
        kernel_spec_manager_class=OwnPython,
        allow_template_override="NO",
        http_header_envs=["Accept-Language"],
    )
    config.MappingKernelManager.allow_tracebacks = False
    if sys.platform != "win32" and len(str(scratch)) <= _SOCKET_PATH_ROOM:
        config.KernelManager.transport = "ipc"
    if options.notebook:  # the app's own kernels end with their sockets
        config.MappingKernelManager.update(
            cull_idle_timeout=options.idle_seconds,
            cull_interval=max(1, options.idle_seconds // 10),
            cull_connected=True,
        )
    return config

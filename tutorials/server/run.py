"""A server's life: take the port, warm up, serve until told to stop, and leave nothing behind."""

import asyncio
import contextlib
import errno
import faulthandler
import logging
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from pathlib import Path

from tornado.netutil import bind_sockets

from tutorials.classroom.store import Store
from tutorials.server.banner import announce
from tutorials.server.options import DEFAULT_PORT, Options
from tutorials.server.parent import Parent

_STOP_SECONDS = 20  # to end in order; then it says where it is stuck, and ends. Its kernels follow it.


def serve(options: Options) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    # Tornado warns of Jupyter's own ping settings, which it reads in the wrong unit, to no effect.
    logging.getLogger("tornado.general").addFilter(lambda record: "ping_timeout" not in record.getMessage())
    if sys.platform == "win32":
        asyncio.set_event_loop_policy(asyncio.WindowsSelectorEventLoopPolicy())
    else:
        _allow_many_sockets()
    with contextlib.ExitStack() as stack:
        sockets = [stack.enter_context(bound) for bound in _bind(options)]
        store = (
            stack.enter_context(contextlib.closing(Store(options.class_file))) if options.class_file else None
        )
        scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="tp-", ignore_cleanup_errors=True))
        asyncio.run(_serve(options, sockets, store, Path(scratch)))


async def _serve(options: Options, sockets: list[socket.socket], store: Store | None, scratch: Path) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and (name != "SIGHUP" or signal.getsignal(signal.SIGHUP) != signal.SIG_IGN):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stop.set))
    async with contextlib.AsyncExitStack() as stack:
        parent = None
        if options.fork and sys.platform == "linux":  # macOS's system libraries do not survive a fork
            parent = Parent(scratch, "notebook" if options.notebook else "app")
            stack.push_async_callback(parent.stop)
            await parent.start()
        # jsonschema would build a grammar of web addresses, for seconds, and we never use it.
        sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
        from tutorials.server.app import Server  # slow: the parent warms up meanwhile

        port = sockets[0].getsockname()[1]
        await stack.enter_async_context(Server(options, port, store, scratch, parent).serving(sockets))
        announce(options, port, store)
        if options.browser:
            url = options.local_url(port) + (f"teacher?key={store.teacher_key}" if store else "")
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        await stop.wait()
        faulthandler.dump_traceback_later(_STOP_SECONDS, exit=True)


def _bind(options: Options) -> list[socket.socket]:
    ports = range(DEFAULT_PORT, DEFAULT_PORT + 20) if options.port is None else [options.port]
    for port in ports:
        try:
            return bind_sockets(port, options.host, backlog=1024)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise OSError(f"cannot listen on {options.host}, port {port}: {error.strerror}") from error
    raise OSError(f"port {ports[0]} is in use: stop what is using it, or choose another with --port")


def _allow_many_sockets() -> None:
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 16384 if hard == resource.RLIM_INFINITY else min(hard, 16384)
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))

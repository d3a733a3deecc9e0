"""The socket between a page and its kernel.

A socket is a visit: opening it takes a kernel, and closing it ends that kernel. The page never learns the
kernel's id, and cannot choose the type or the target of a message. All that it sends goes to one widget,
and only that widget's answers come back.
"""

import asyncio
import contextlib
import json
import logging
import sqlite3
import time
from enum import IntEnum
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from gamecore.parsing import shallow
from tutorials.classroom.cookies import learner_of
from tutorials.classroom.store import RemovedError
from tutorials.server.options import ANSWER_SECONDS, BYTES_PER_SECOND, MESSAGE_DEPTH, WAITING_MESSAGES
from tutorials.server.visits import Visit
from tutorials.server.web import Handler

log = logging.getLogger(__name__)
_CHECK_SECONDS = 0.5


class Goodbye(IntEnum):
    """Why the server closed the socket. `static/host.js` knows the same numbers."""

    UNREADABLE = 1007
    FLOOD = 1008
    LOST = 1012
    IDLE = 4001
    FULL = 4002
    STRANGER = 4003
    FAILED = 4004


class Relay(Handler, WebSocketHandler):
    def initialize(self) -> None:
        self._inbox: asyncio.Queue[dict[str, Any]] = asyncio.Queue(WAITING_MESSAGES)
        self._learner: int | None = None
        self._heard = time.monotonic()
        self._gone = asyncio.Event()

    def check_origin(self, origin: str) -> bool:
        return self.is_own(origin)

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 3}

    async def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        site = self.site
        if site.store is not None:
            self._learner = await learner_of(self, site.store)
        if site.store is not None and self._learner is None:
            self._leave(Goodbye.STRANGER)
        elif site.full:
            self._leave(Goodbye.FULL)
        else:
            site.visitors += 1
            site.visits.add(task := asyncio.create_task(self._visit()))
            task.add_done_callback(site.visits.discard)

    async def on_message(self, message: str | bytes) -> None:
        if self._gone.is_set():
            return
        if message == "ping":
            with contextlib.suppress(WebSocketClosedError):
                await self._tell({})
        else:
            self._accept(message)
        await asyncio.sleep(len(message) / BYTES_PER_SECOND)  # nothing more is read from it meanwhile

    def _accept(self, message: str | bytes) -> None:
        self._heard = time.monotonic()
        try:
            content = _passable(message)
        except (ValueError, RecursionError):
            content = None
        if not isinstance(content, dict):
            self._leave(Goodbye.UNREADABLE)
        elif self._inbox.full():
            self._leave(Goodbye.FLOOD)
        else:
            self._inbox.put_nowait(content)

    def on_close(self) -> None:
        self._gone.set()

    def _leave(self, why: Goodbye) -> None:
        self.close(why)
        self._gone.set()

    async def _visit(self) -> None:
        try:
            visit = await self.site.pool.take()
        except RuntimeError:
            self.site.visitors -= 1
            self._leave(Goodbye.FAILED)
            return
        self._heard = time.monotonic()  # the wait for a kernel is not idleness
        jobs = [asyncio.create_task(job) for job in (self._converse(visit), self._watch(visit))]
        try:
            await self._gone.wait()
        finally:
            self.site.visitors -= 1
            for job in jobs:
                job.cancel()
            await asyncio.gather(*jobs, return_exceptions=True)
            await visit.end()

    async def _watch(self, visit: Visit) -> None:
        while await visit.is_alive():
            if time.monotonic() - self._heard > self.site.options.idle_seconds:
                return self._leave(Goodbye.IDLE)
            await asyncio.sleep(_CHECK_SECONDS)
        return self._leave(Goodbye.LOST)

    async def _converse(self, visit: Visit) -> None:
        """One message at a time: a visitor who sends faster than the kernel answers fills only an inbox."""
        try:
            await self._tell({"state": visit.state})
            while True:
                visit.send(await self._inbox.get())
                async with asyncio.timeout(ANSWER_SECONDS):
                    async for message in visit.answer():
                        await self._pass_on(visit, message)
        except RemovedError:  # the teacher has removed this learner
            self._leave(Goodbye.STRANGER)
        except (sqlite3.Error, TimeoutError) as error:
            log.error("A visit was cut short: %r", error)
            self._leave(Goodbye.FAILED)
        except WebSocketClosedError:
            pass
        finally:
            self._leave(Goodbye.LOST)

    async def _pass_on(self, visit: Visit, message: dict[str, Any]) -> None:
        """Deal with one message of the kernel's.

        A report for the teacher comes before the frame that shows its verdict, and is on disk before that
        frame is passed on.
        """
        kind, content = message["msg_type"], message["content"]
        if kind == "comm_msg" and content["comm_id"] == visit.widget:
            data = content["data"]
            await self._tell({"state": data["state"]} if "state" in data else {"custom": data["content"]})
        elif kind == "comm_msg" and self.site.store is not None and self._learner is not None:
            await self.site.store.record(self._learner, content["data"])
        elif kind in ("stream", "error"):
            log.warning("%s", content.get("text") or "\n".join(content["traceback"]))

    async def _tell(self, news: dict[str, Any]) -> None:
        await self.write_message(json.dumps(news, ensure_ascii=False))


def _passable(message: str | bytes) -> Any:
    """The message as data that Jupyter can carry: not too deep, with no NaN or half of a surrogate pair."""
    content = json.loads(message)
    if not shallow(content, MESSAGE_DEPTH):
        raise ValueError("nested too deep")
    return json.loads(json.dumps(content, ensure_ascii=False, allow_nan=False).encode(errors="replace"))

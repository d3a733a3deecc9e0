"""A kernel that has run the app's notebook, and the stock of them that waits for visitors."""

import asyncio
import contextlib
import copy
import logging
from collections import deque
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import nbformat
import zmq.asyncio
from jupyter_core.utils import ensure_async
from voila.execute import VoilaExecutor

from tutorials.server.kernels import Kernels, tune
from tutorials.server.options import ANSWER_SECONDS, REPORTS

log = logging.getLogger(__name__)
APP_NOTEBOOK = Path(__file__).with_name("app.ipynb")
_VIEW = "application/vnd.jupyter.widget-view+json"
_STARTING_AT_ONCE = 6  # in a crowd the first to come are served first, rather than all of them late
_REFILL_DELAY = 0.5  # seconds: the visitor who has just come gets the processor first


class Visit:
    """One visitor's kernel, and the one widget in it."""

    def __init__(self, kernels: Kernels, kernel_id: str, context: zmq.asyncio.Context) -> None:
        self.kernels = kernels
        self.kernel_id = kernel_id
        self.widget = ""
        self.state: dict[str, Any] = {}
        self._asked = ""
        self._kernel = kernels.get_kernel(kernel_id)
        self._client: Any = self._kernel.client(context=context)

    async def run(self, notebook: Any) -> None:
        self._client.start_channels(stdin=False, hb=False, control=False)
        await self._client.wait_for_ready(timeout=ANSWER_SECONDS)
        executor = VoilaExecutor(notebook, km=self._kernel, show_tracebacks=True, timeout=ANSWER_SECONDS)
        executor.kc = self._client
        executor.comm_open_handlers[REPORTS] = lambda _: None  # the relay reads these
        for index, cell in enumerate(notebook.cells):
            await executor.execute_cell(cell, None, index, store_history=False)
        self.widget = notebook.cells[-1].outputs[-1].data[_VIEW]["model_id"]
        self.state = {
            key: value for key, value in executor.widget_state[self.widget].items() if key[0] != "_"
        }

    async def is_alive(self) -> bool:
        return self.kernel_id in self.kernels and bool(await ensure_async(self._kernel.is_alive()))

    def send(self, content: dict[str, Any]) -> None:
        """Pass a message to the widget. This is all that a visitor can make the kernel receive."""
        data = {"method": "custom", "content": content}
        message = self._client.session.msg("comm_msg", {"comm_id": self.widget, "data": data})
        self._asked = message["header"]["msg_id"]
        self._client.shell_channel.send(message)

    async def answer(self) -> AsyncIterator[dict[str, Any]]:
        """What the kernel publishes until it has dealt with the last message sent."""
        while True:
            message = await self._client.iopub_channel.get_msg()
            if message["msg_type"] != "status":
                yield message
            elif message["content"]["execution_state"] == "idle" and (
                message["parent_header"].get("msg_id") == self._asked
            ):
                return

    async def end(self) -> None:
        self._client.shell_channel.stop()
        self._client.iopub_channel.stop()
        await self.kernels.shutdown_kernel(self.kernel_id)


class Pool:
    """Starts visits, and keeps a few ready. `prelude` is code that each kernel runs before the notebook."""

    def __init__(self, kernels: Kernels, spare: int, prelude: str = "") -> None:
        self._kernels = kernels
        self._spare = spare
        self._notebook = nbformat.reads(APP_NOTEBOOK.read_text(encoding="utf-8"), 4)  # type: ignore[no-untyped-call]
        self._notebook.cells[0].source = prelude + self._notebook.cells[0].source
        self._ready: deque[Visit] = deque()
        self._turn = asyncio.Semaphore(_STARTING_AT_ONCE)
        self._taken = asyncio.Event()
        self._context = zmq.asyncio.Context()
        tune(self._context)

    def close(self) -> None:
        """Close the lines to all kernels. One left open would keep the process from ending."""
        self._context.destroy(linger=0)

    async def take(self) -> Visit:
        self._taken.set()
        async with self._turn:
            while self._ready:
                visit = self._ready.popleft()
                if await visit.is_alive():
                    return visit
                await visit.end()
            return await self._start()

    async def keep_stocked(self) -> None:
        if self._kernels.source is not None:
            await self._kernels.source.warm.wait()
        while True:
            self._taken.clear()
            with contextlib.suppress(RuntimeError):  # the next visitor's own kernel tries again
                while len(self._ready) < self._spare:
                    async with self._turn:
                        self._ready.append(await self._start())
            await self._taken.wait()
            await asyncio.sleep(_REFILL_DELAY)

    async def _start(self) -> Visit:
        visit = None
        try:
            kernel_id = await self._kernels.start_kernel(cwd=self._kernels.connection_dir)
            visit = Visit(self._kernels, kernel_id, self._context)
            await visit.run(copy.deepcopy(self._notebook))
        except Exception as error:
            if (task := asyncio.current_task()) and task.cancelling():  # the executor turns it into an error
                raise asyncio.CancelledError from error
            log.error("The app did not start: %s", error)
            if visit is not None:
                await visit.end()
            raise RuntimeError("the app did not start") from error
        return visit

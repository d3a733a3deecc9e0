"""Visitors without a browser. Each fetches the files that Chromium did, and speaks the page's protocol."""

import asyncio
import contextlib
import html
import json
import random
import re
from typing import Any
from uuid import uuid4

from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

PATIENCE = 120  # seconds
_MOVE = re.compile(r'data-move="([^"]+)"')


async def download(port: int, page: str, files: list[str]) -> str:
    """The page, and then its files, six at a time as a browser asks for them."""
    with contextlib.closing(AsyncHTTPClient(force_instance=True, max_clients=6)) as http:

        async def get(path: str) -> bytes:
            url = f"http://127.0.0.1:{port}{path}"
            return (await http.fetch(url, connect_timeout=PATIENCE, request_timeout=PATIENCE)).body

        text = (await get(page)).decode()
        await asyncio.gather(*map(get, files))
        return text


class BareVisitor:
    async def arrive(self, port: int, query: str, files: list[str]) -> None:
        """Returns when the kernel has given the state of the button."""
        kernel = re.findall(r'"kernelId": "([^"]+)"', await download(port, "/", files))[0]
        session, comm = uuid4().hex, uuid4().hex
        self.socket = await websocket_connect(
            f"ws://127.0.0.1:{port}/api/kernels/{kernel}/channels?session_id={session}"
        )
        for kind, content in (
            ("comm_open", {"target_name": "jupyter.widget.control", "data": {}}),
            ("comm_msg", {"data": {"method": "request_states"}}),
        ):
            header = {"msg_id": uuid4().hex, "msg_type": kind, "session": session, "version": "5.3"}
            body = {"content": content | {"comm_id": comm}, "metadata": {"version": "1.0.0"}}
            await self.socket.write_message(
                json.dumps({"header": header, "parent_header": {}, "channel": "shell", **body})
            )
        while "ButtonModel" not in str(message := await self.socket.read_message()):
            if message is None:
                raise ConnectionError("the socket closed")


class Learner:
    page = ""

    async def arrive(self, port: int, query: str, files: list[str]) -> None:
        """Returns when the app has drawn the page that `query` names."""
        await download(port, "/" + query, files)
        self.socket = await websocket_connect(f"ws://127.0.0.1:{port}/socket", compression_options={})
        await self._frame()
        await self.say(type="open", query=query, languages=["en"], stored={})

    async def say(self, **message: object) -> None:
        await self.socket.write_message(json.dumps(message))
        frame = await self._frame()
        if frame.get("notice"):
            raise RuntimeError(f"the app refused {message}: {frame['notice']}")
        self.page = frame["html"]

    async def tap(self, chance: random.Random) -> None:
        """Start the step again if the page offers that, or else tap any move on it."""
        if 'data-act="retry"' in self.page:
            await self.say(type="act", act="retry")
        else:
            move = chance.choice(_MOVE.findall(self.page))
            await self.say(type="act", act="move", value=html.unescape(move))

    async def keep_tapping(self, chance: random.Random) -> None:
        """Once a second on average, which is faster than anyone reads."""
        while True:
            await asyncio.sleep(chance.uniform(0, 2))
            await self.tap(chance)

    async def keep_simulating(self) -> None:
        """On the page for free play: have searching bots play each other, without a pause."""
        while True:
            await self.say(type="act", act="play-start", value={f"kind{n}": "strong" for n in range(3)})
            await self.say(type="act", act="tick")
            while "data-tick" in self.page:
                await self.say(type="act", act="tick")

    async def _frame(self) -> Any:
        if (message := await self.socket.read_message()) is None:
            raise ConnectionError(f"the socket closed with code {self.socket.close_code}")
        return json.loads(message)["state"]["frame"]

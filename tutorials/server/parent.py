"""The server's side of `ipykernel_parent`: start it, ask it for kernels, and start it again if it dies."""

import asyncio
import json
import os
import sys
from pathlib import Path


class Parent:
    def __init__(self, scratch: Path, purpose: str) -> None:
        self.warm = asyncio.Event()
        self._command = [sys.executable, "-P", "-m", f"{__package__}.ipykernel_parent", str(scratch), purpose]
        self._turn = asyncio.Lock()
        self._process: asyncio.subprocess.Process | None = None
        self._listener: asyncio.Task[None] | None = None

    async def start(self) -> asyncio.subprocess.Process:
        if self._process is None or self._listener is None or self._listener.done():
            pipe = asyncio.subprocess.PIPE
            self._process = await asyncio.create_subprocess_exec(
                *self._command,
                stdin=pipe,
                stdout=pipe,
                process_group=0,  # Ctrl-C is for the server, which then ends everything in order
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # threads do not survive a fork
            )
            self._pids: asyncio.Queue[int] = asyncio.Queue()
            self._listener = asyncio.create_task(self._listen(self._process))
        return self._process

    async def fork(self, argv: list[str], cwd: str, env: dict[str, str]) -> int:
        """Start a kernel, and give its process id."""
        async with self._turn:
            process = await self.start()
            assert process.stdin is not None
            request = {"argv": argv, "cwd": cwd, "env": env, "parent": process.pid}
            process.stdin.write(json.dumps(request).encode() + b"\n")
            if not (pid := await self._pids.get()):
                raise RuntimeError("the process that starts kernels has ended")
            return pid

    async def stop(self) -> None:
        if self._process is not None and self._process.returncode is None:
            self._process.kill()
            await self._process.wait()

    async def _listen(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout is not None
        async for line in process.stdout:
            if line.strip() == b"warm":
                self.warm.set()
            else:
                self._pids.put_nowait(int(line))
        self._pids.put_nowait(0)

"""The two servers under test, on loopback, and what their processes weigh."""

import asyncio
import contextlib
import socket
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from pathlib import Path

import psutil

BARE_NOTEBOOK = Path(__file__).with_name("bare.ipynb")


@dataclass
class Server:
    process: psutil.Process
    port: int

    def family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def kernels(self) -> list[psutil.Process]:
        """Its descendants that have none of their own, oldest first."""
        leaves = [process for process in self.family()[1:] if not process.children()]
        return sorted(leaves, key=psutil.Process.create_time)

    def memory(self) -> float:
        return sum(megabytes(self.family(), "pss"))

    def cpu(self) -> float:
        """Seconds, used by those of its processes that are running now."""
        return sum(_read(self.family(), "cpu_times", "user") + _read(self.family(), "cpu_times", "system"))

    async def settle(self) -> None:
        """Wait until it has used next to no processor time for a second."""
        used = -1.0
        for _ in range(60):
            before, used = used, self.cpu()
            if abs(used - before) < 0.04:
                return
            await asyncio.sleep(1)


def megabytes(processes: Iterable[psutil.Process], kind: str) -> list[float]:
    """`uss` is a process's private memory. `pss` adds its share of what it shares, so it can be summed."""
    return [size / 1e6 for size in _read(processes, "memory_full_info", kind)]


def _read(processes: Iterable[psutil.Process], method: str, field: str) -> list[float]:
    values = []
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            values.append(getattr(getattr(process, method)(), field))
    return values


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextlib.asynccontextmanager
async def running(*arguments: str) -> AsyncIterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryFile("w+") as log:
        command = [sys.executable, "-m", *arguments, "--no-browser", f"--port={port}"]
        process = subprocess.Popen(command, stdout=log, stderr=log)
        server = Server(psutil.Process(process.pid), port)
        try:
            async with asyncio.timeout(120):
                while process.poll() is None and not _listens(port):
                    await asyncio.sleep(0.2)
            await server.settle()
            if process.poll() is not None:
                log.seek(0)
                raise RuntimeError(f"the server did not start:\n{log.read()}")
            yield server
        finally:
            family = server.family() if process.poll() is None else []
            process.terminate()
            for survivor in (await asyncio.to_thread(psutil.wait_procs, family, 10))[1]:
                survivor.kill()


class Meter:
    """A way in to a server that counts the bytes which pass, in both directions, sockets included."""

    def __init__(self, server: Server) -> None:
        self.bytes = 0
        self._target = server.port

    async def start(self) -> int:
        self._listener = await asyncio.start_server(self._join, "127.0.0.1", 0)
        return int(self._listener.sockets[0].getsockname()[1])

    def stop(self) -> None:
        self._listener.close()

    async def _join(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        back, onward = await asyncio.open_connection("127.0.0.1", self._target)
        await asyncio.gather(self._copy(reader, onward), self._copy(back, writer), return_exceptions=True)

    async def _copy(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer):
            while data := await reader.read(1 << 16):
                self.bytes += len(data)
                writer.write(data)
                await writer.drain()

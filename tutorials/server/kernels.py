"""Voilà's kernels: forked from a warm parent where that is safe, and watched so that none takes too much."""

from __future__ import annotations

import asyncio
import contextlib
import os
import sys
import time
from datetime import UTC, datetime
from typing import Any

import psutil
import zmq
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager, ServerKernelManager

from tutorials.server.options import KERNEL_BYTES
from tutorials.server.parent import Parent

_LAUNCHER = [sys.executable, "-P", "-m", "ipykernel_launcher"]
_ARGUMENTS = [
    "-f",
    "{connection_file}",
    "--HistoryManager.enabled=False",
    "--IPKernelApp.capture_fd_output=False",
    "--IPKernelApp.log_level=ERROR",
]
_FREE_CPU_SECONDS = 2.0  # a kernel that uses this up gives way to all the others
_FAIR_SHARE = 0.02  # of a core: the pace at which its allowance fills again
_UNATTENDED_SECONDS = 90  # for a notebook's page to connect to its kernel: a crawler never does
_LOW_PRIORITY = getattr(psutil, "IDLE_PRIORITY_CLASS", 19)


def tune(context: zmq.Context[Any]) -> None:
    context.set(zmq.MAX_SOCKETS, 8192)
    context.setsockopt(zmq.RECONNECT_IVL, 20)  # we connect a moment before a new kernel listens


class OwnPython(KernelSpecManager):
    """Whatever kernel a notebook asks for, it gets the Python that Two Ports is installed in."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        return KernelSpec(argv=_LAUNCHER + _ARGUMENTS, display_name="Python 3", language="python")


class _Forked:
    """What a provisioner needs of a `Popen`, for a process that is not our own child."""

    stdin = stdout = stderr = None

    def __init__(self, pid: int) -> None:
        self._process = psutil.Process(pid)

    def poll(self) -> int | None:
        with contextlib.suppress(psutil.NoSuchProcess):
            if self._process.is_running() and self._process.status() != psutil.STATUS_ZOMBIE:
                return None
        return 0

    wait = poll

    def send_signal(self, number: int) -> None:
        with contextlib.suppress(psutil.NoSuchProcess):
            self._process.send_signal(number)


class _Forking(LocalProvisioner):
    process: Any
    pid: Any
    source: Parent

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        cwd, env = str(kwargs.get("cwd") or os.curdir), kwargs.get("env") or {}
        self.pid = await self.source.fork(cmd[len(_LAUNCHER) :], cwd, env)
        self.process = _Forked(self.pid)
        return self.connection_info


class Kernel(ServerKernelManager):
    """One kernel. It is never restarted: its page asks for a new one, and brings its own state."""

    _allowance = _FREE_CPU_SECONDS
    _used = _checked = 0.0

    async def start_kernel(self, *args: Any, **kwargs: Any) -> None:  # type: ignore[override]
        self.autorestart = False
        if (source := getattr(self.parent, "source", None)) is not None:
            forking = _Forking(kernel_id=kwargs["kernel_id"], kernel_spec=self.kernel_spec, parent=self)
            forking.source = source
            self.provisioner = forking
        await super().start_kernel(*args, **kwargs)

    def emit(self, schema_id: str, data: Any) -> None:
        """Nobody reads Jupyter's events, and each kernel's logger of them would stay in memory for ever."""

    async def is_sound(self) -> bool:
        """Whether it is alive and within its memory. One that computes a lot gets the lowest priority."""
        if not await ensure_async(self.is_alive()):
            return False
        with contextlib.suppress(psutil.Error):
            process = psutil.Process(getattr(self.provisioner, "pid", None))
            used, now = sum(process.cpu_times()[:2]), time.monotonic()
            refilled = min(_FREE_CPU_SECONDS, self._allowance + _FAIR_SHARE * (now - self._checked))
            self._allowance, self._used, self._checked = refilled - (used - self._used), used, now
            if self._allowance < 0:
                process.nice(_LOW_PRIORITY)
            return bool(process.memory_info().rss < KERNEL_BYTES)
        return True


class Kernels(AsyncMappingKernelManager):
    """All the kernels of one server."""

    source: Parent | None = None

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(kernel_manager_class=f"{__name__}.Kernel", **kwargs)  # type: ignore[no-untyped-call]
        self._ending: dict[str, asyncio.Task[None]] = {}
        tune(self.context)

    async def shutdown_kernel(  # type: ignore[override]
        self, kernel_id: str, now: bool = True, restart: bool = False
    ) -> None:
        """End a kernel at once, since it holds nothing worth saving. Asking twice does no harm."""
        if kernel_id in self and kernel_id not in self._ending:
            ending = super().shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]
            task = self._ending[kernel_id] = asyncio.create_task(ending)
            task.add_done_callback(lambda _: self._ending.pop(kernel_id))
        if kernel_id in self._ending:
            await asyncio.shield(self._ending[kernel_id])

    async def end_all(self) -> None:
        await asyncio.gather(*map(self.shutdown_kernel, self.list_kernel_ids()), return_exceptions=True)

    async def patrol(self) -> None:
        """Remove the kernels that have died, outgrown their memory or been left without a page."""
        kernels = [(kernel_id, self.get_kernel(kernel_id)) for kernel_id in self.list_kernel_ids()]
        unwanted = [
            key
            for key, kernel in kernels
            if isinstance(kernel, Kernel)
            and (self._is_unattended(key, kernel) or not await kernel.is_sound())
        ]
        await asyncio.gather(*map(self.shutdown_kernel, unwanted), return_exceptions=True)

    def _is_unattended(self, kernel_id: str, kernel: Kernel) -> bool:
        if not self.cull_idle_timeout or self._kernel_connections.get(kernel_id) or not kernel.last_activity:
            return False
        quiet = (datetime.now(UTC) - kernel.last_activity).total_seconds()
        return bool(kernel.execution_state != "busy" and quiet > _UNATTENDED_SECONDS)

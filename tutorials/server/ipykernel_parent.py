"""A process that has imported and parsed everything, and forks a kernel from itself on request.

Such a kernel starts in a fraction of the usual time and shares most of its memory with the others. Each
request is a line of JSON on standard input, answered with a line on standard output: the new process's id.
Between requests the parent warms itself further, and says `warm` when it has finished. It leaves when its
input closes, and its kernels follow it, so none outlives a server that was killed.
"""

import gc
import json
import os
import select
import shutil
import signal
import sys
import traceback
from typing import Any

from tutorials.server import warming


def main(scratch: str, purpose: str) -> None:
    replies = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)  # a stray print must not pass for a reply
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # kernels that end are reaped by the system
    gc.disable()  # a collection leaves holes, which every kernel would then fill in pages of its own
    warming.import_kernel()
    chores = warming.chores(for_notebook=purpose == "notebook")
    warm = False
    try:
        while True:
            if not warm and not select.select([sys.stdin], [], [], 0)[0]:
                if warm := not next(chores, False):
                    print("warm", file=replies)
                continue
            if not (line := sys.stdin.readline()):
                break
            gc.freeze()
            if pid := os.fork():
                print(pid, file=replies)
            else:
                replies.close()
                _be_a_kernel(json.loads(line))
    except BrokenPipeError:
        pass
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)


def _be_a_kernel(request: dict[str, Any]) -> None:
    from ipykernel.kernelapp import IPKernelApp

    try:
        os.setpgid(0, 0)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        os.chdir(request["cwd"])
        os.environ.update(request["env"])
        gc.enable()
        IPKernelApp.launch_instance([*request["argv"], f"--IPKernelApp.parent_handle={request['parent']}"])
    except Exception:
        traceback.print_exc(file=sys.__stderr__)
    finally:
        os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])

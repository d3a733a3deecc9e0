"""What the terminal says when the server is ready."""

import contextlib
import sys

import segno

from tutorials.classroom.store import Store
from tutorials.server.options import Options


def announce(options: Options, port: int, store: Store | None) -> None:
    shared = [url + (f"join?code={store.code}" if store else "") for url in options.shared_urls(port)]
    print(f"Two Ports is at {options.local_url(port)}")
    if shared:
        print("From other devices:", "\n                or: ".join(shared))
        with contextlib.suppress(UnicodeEncodeError):  # a terminal without block characters goes without
            segno.make(shared[0], micro=False).terminal(compact=True, border=2)
    elif not options.hub:
        print("Only this machine can open it. To let phones in, add --network.")
    if store:
        print(f"Class code: {store.code}")
        print(
            f"Teacher's page (keep it to yourself): {options.local_url(port)}teacher?key={store.teacher_key}"
        )
    print("Press Ctrl-C to stop.")
    sys.stdout.flush()

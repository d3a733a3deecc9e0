"""In a learner's kernel: pass what the app observes to the server, which alone knows who the learner is."""

from dataclasses import asdict

import comm

from tutorials.app.context import OBSERVERS, Answer, Context, Place
from tutorials.server.options import REPORTS


def send_to_server() -> None:
    channel = comm.create_comm(target_name=REPORTS)

    def report(_: Context, event: Answer | Place) -> None:
        channel.send({"kind": "answer" if isinstance(event, Answer) else "place", **asdict(event)})

    OBSERVERS.append(report)

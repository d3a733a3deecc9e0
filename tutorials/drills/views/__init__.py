"""Drawing the drills: the front page, a question, a mistake to spot, and a run's result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from tutorials.drills.run import Run
from tutorials.drills.views import home, question, spot

if TYPE_CHECKING:
    from tutorials.drills.screen import Drills


def draw(screen: Drills, run: Run | None) -> Markup:
    if run is None:
        return home.home(screen)
    if run.finished:
        return home.result(screen, run)
    return (spot.draw if run.mode == "spot" else question.draw)(screen, run)


def spoken(screen: Drills, run: Run) -> str:
    """The verdict on an answer, for a screen reader."""
    return (spot.spoken if run.mode == "spot" else question.spoken)(screen, run)

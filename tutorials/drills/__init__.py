"""Endless exercises from real play, a diagnosis of misconceptions, and spaced review.

`Drills("port-royal", "fr")` as a cell's last value shows them in a notebook.
"""

from tutorials.drills.screen import Drills

__all__ = ["Drills"]

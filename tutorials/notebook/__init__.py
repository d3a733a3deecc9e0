"""What a notebook calls: its language, a live lesson, and ways to show what the engine says.

They work alike in JupyterLab and under Voilà. docs/notebooks.md describes them.
"""

from tutorials.notebook.controls import explore
from tutorials.notebook.live import lesson
from tutorials.notebook.page import language, words
from tutorials.notebook.showing import show

__all__ = ["explore", "language", "lesson", "show", "words"]

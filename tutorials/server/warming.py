"""What the kernels' parent does once, so that no kernel has to: imports, translations and lessons."""

import contextlib
import gc
import importlib
import logging
import pkgutil
import sys
from collections.abc import Iterator

from gamecore.text import LANGUAGES, Catalogue

_KERNEL = (
    "ipykernel.kernelapp",
    "ipykernel.debugger",
    "IPython.core.completerlib",
    "IPython.extensions.storemagic",
    "psutil",
    "anywidget",
)
_NOTEBOOK = ("pandas", "plotly.graph_objects", "plotly.io")
_SERVER_SIDE = ("tutorials.server", "tutorials.classroom", "tutorials.cli", "tutorials.__")


def import_kernel() -> None:
    sys.modules["debugpy"] = None  # type: ignore[assignment]  # no visitor has a debugger: do not load one
    for module in _KERNEL:
        with contextlib.suppress(ImportError):
            importlib.import_module(module)


def chores(for_notebook: bool) -> Iterator[bool]:
    """Short jobs, yielding after each."""
    yield from _open_pages(LANGUAGES[0])
    for package in ("gamecore", "widgets", "tutorials"):
        yield from _import_all(package)
    for module in _NOTEBOOK if for_notebook else ():
        yield from _import_all(module, deep=False)
    for lang in LANGUAGES[1:]:
        yield from _open_pages(lang)
    for catalogue in [found for found in gc.get_objects() if type(found) is Catalogue]:
        for lang in LANGUAGES:
            with _chore():
                catalogue.has(lang, "")
            yield True


@contextlib.contextmanager
def _chore() -> Iterator[None]:
    """One that fails is reported, and stops neither the others nor the server."""
    try:
        yield
    except Exception:
        logging.getLogger("twoports").exception("Something could not be made ready for visitors")


def _import_all(name: str, deep: bool = True) -> Iterator[bool]:
    with _chore():
        path = getattr(importlib.import_module(name), "__path__", [])
        yield True
        for module in pkgutil.iter_modules(path if deep else [], f"{name}."):
            if not module.name.startswith(_SERVER_SIDE):
                yield from _import_all(module.name)


def _open_pages(lang: str) -> Iterator[bool]:
    """Visit every lesson and page, which fills their caches. A page may fill more in its own `warm()`."""
    with _chore():
        from tutorials import courses, pages
        from tutorials.app import App
        from widgets import assets

        assets.styles(*assets.packages_of(App))
        importlib.import_module("widgets.stage")
        for game in courses.games():
            lessons = [{"lesson": lesson} for lesson in courses.course(game).files]
            for place in [*lessons, *({"page": page} for page in pages.names(game))]:
                with _chore():
                    App(lang, observers=(), game=game, **place).render()
                yield True
        for page in pages.names() if lang == LANGUAGES[-1] else ():
            with _chore():
                if warm := getattr(pages.load(page), "warm", None):
                    warm()
            yield True

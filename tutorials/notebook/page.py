"""The language of a notebook's page: choosing it, and showing only the prose that is written in it."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs

from markupsafe import Markup

from gamecore.text import LANGUAGES, check_language, pick_language
from tutorials.app import chrome
from tutorials.lessons.wording import typeset
from tutorials.notebook.showing import show
from widgets import display
from widgets.html import h

_FOLDER = Path(__file__).parent
_PROSE = ":is(.jp-Notebook, body[data-voila]):has(.tp-speaks-{lang}) .jp-RenderedMarkdown"


def language(lang: str | None = None) -> str:
    """Choose the language of this notebook's prose, tables and lessons, and return it.

    Under Voilà, `?lang=` in the address comes first, and the browser's language last.
    """
    from IPython.display import publish_display_data

    if lang is not None:
        check_language(lang)
    served = os.environ.get("SERVER_SOFTWARE", "").startswith("voila/")
    asked = parse_qs(os.environ.get("QUERY_STRING", "")).get("lang", []) if served else []
    spoken = os.environ.get("HTTP_ACCEPT_LANGUAGE", "").split(",")
    display.defaults.lang = chosen = pick_language([*asked, lang, *spoken])
    publish_display_data({"text/html": str(_dressing(chosen, served))})  # type: ignore[no-untyped-call]
    if served:
        _draw_figures_ourselves()
    return chosen


def _draw_figures_ourselves() -> None:
    """Plotly's own renderer knows nothing of the dark theme, and under Voilà it throws a script error."""
    from IPython.core.getipython import get_ipython

    shell: Any = get_ipython()
    if shell:
        formatter = shell.display_formatter.ipython_display_formatter
        formatter.for_type_by_name("plotly.graph_objs._figure", "Figure", _put)


def _put(figure: object) -> None:
    from IPython.display import display as put

    put(show(figure))  # type: ignore[no-untyped-call]


def words(**texts: str) -> str:
    """The one of `words(en="Ships", fr="Navires", ko="배")` that the notebook speaks."""
    if set(texts) != set(LANGUAGES):
        raise ValueError(f"give one text for each of {', '.join(LANGUAGES)}")
    return typeset(texts[display.defaults.lang], display.defaults.lang)


def _dressing(lang: str, served: bool) -> Markup:
    prose = _PROSE.format(lang=lang)
    style = (
        f"{prose}:has(> div[lang={lang}][hidden]) > * {{ display: none; }}\n"
        f"{prose} > div[lang={lang}][hidden] {{ display: block !important; }}\n"
    )
    buttons = None
    if served:  # a form, because Jupyter rewrites the links in an output
        style += (_FOLDER / "voila.css").read_text(encoding="utf-8")
        buttons = [_choice(code, code == lang) for code in LANGUAGES]
    label = chrome.tr(lang, "language")
    return h("style", Markup(style)) + h(f"form.tp-speaks.tp-speaks-{lang}", buttons, aria_label=label)


def _choice(lang: str, chosen: bool) -> Markup:
    current = "true" if chosen else None
    return h("button", chrome.tr(lang, "own-name"), name="lang", value=lang, lang=lang, aria_current=current)

"""Prose in three languages in one Markdown cell, and notebooks to and from plain Markdown drafts.

A cell holds its first language as ordinary Markdown, and each other in `<div lang="fr" hidden="hidden">`.
JupyterLab drops a `hidden` that has no value.
"""

from __future__ import annotations

import json
import re
from typing import Any

from gamecore.text import LANGUAGES
from tutorials.lessons.wording import typeset

Notebook = dict[str, Any]

_HIDDEN = re.compile(r'\n*<div lang="(\w+)" hidden="hidden">\n(.*?)\n</div>\s*(?=<div lang=|\Z)', re.DOTALL)
_HEADING = re.compile(r"^(#{1,6}) +(.+?) *$", re.MULTILINE)
_UNLISTED = re.compile(r'^<h([1-6]) class="jp-toc-ignore">(.+)</h\1>$', re.MULTILINE)
_MARK = re.compile(r"::: *(\S*) *")
_CALL = re.compile(r"""\blanguage\((["']\w+["'])?\)""")
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def split(source: str) -> dict[str, str]:
    """A cell's Markdown in each language that it has."""
    hidden = {lang: _UNLISTED.sub(_listed, text).strip() for lang, text in _HIDDEN.findall(source)}
    first = next((lang for lang in LANGUAGES if lang not in hidden), LANGUAGES[0])
    return {first: _HIDDEN.sub("", source).strip(), **hidden}


def join(texts: dict[str, str], first: str = LANGUAGES[0]) -> str:
    """One cell's source. Hidden headings are kept out of JupyterLab's table of contents."""
    hidden = (
        f'<div lang="{lang}" hidden="hidden">\n\n{_HEADING.sub(_unlisted, texts[lang])}\n\n</div>'
        for lang in LANGUAGES
        if lang != first and lang in texts
    )
    return "\n\n".join([texts[first], *hidden])


def _listed(found: re.Match[str]) -> str:
    return f"{'#' * int(found[1])} {found[2]}"


def _unlisted(found: re.Match[str]) -> str:
    return f'<h{len(found[1])} class="jp-toc-ignore">{found[2]}</h{len(found[1])}>'


def opened_in(notebook: Notebook, lang: str) -> Notebook:
    """The same notebook, reading in `lang` before any cell has run, and with `language()` naming it."""
    cells = []
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            source = _CALL.sub(f'language("{lang}")', source, count=1)
        elif lang in (texts := split(source)):
            source = join(texts, lang)
        cells.append(cell | {"source": source.splitlines(keepends=True)})
    return notebook | {"cells": cells}


def dumps(notebook: Notebook) -> str:
    """As Jupyter writes it."""
    return json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True) + "\n"


def to_draft(notebook: Notebook) -> str:
    parts = []
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            parts.append(f"```python\n{source}\n```")
        else:
            texts = split(source)
            parts += [f"::: {lang}\n{texts[lang]}" for lang in LANGUAGES if lang in texts]
    return "\n\n".join(parts) + "\n"


def from_draft(draft: str) -> Notebook:
    """Raises `ValueError`, naming the line, if a code block is left open or some prose lacks a language."""
    blocks: list[tuple[int, dict[str, list[str]]]] = []  # a first line, and lines by language or "python"
    part = ""
    for number, line in enumerate(draft.splitlines(), 1):
        mark = _MARK.fullmatch(line.lower())
        if part == "python":
            if line.rstrip() == "```":
                part = ""
                continue
        elif line.rstrip().lower() == "```python":
            part = "python"
            blocks.append((number, {part: []}))
            continue
        elif mark or (not part and line.strip()):
            lang = mark[1] if mark else LANGUAGES[0]
            if lang not in LANGUAGES:
                raise ValueError(f"line {number}: `::: {lang}` must name one of {', '.join(LANGUAGES)}")
            if not part or lang in blocks[-1][1]:
                blocks.append((number, {}))
            part = lang
            blocks[-1][1][part] = []
        if part and (part == "python" or not mark):
            blocks[-1][1][part].append(line)
    if part == "python":
        raise ValueError(f"line {blocks[-1][0]}: this code block is never closed")
    if not blocks:
        raise ValueError("the draft is empty")
    cells = [_cell(number, lines) | {"id": f"cell-{n}"} for n, (number, lines) in enumerate(blocks, 1)]
    return {"cells": cells, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}


def _cell(number: int, lines: dict[str, list[str]]) -> dict[str, Any]:
    texts = {part: typeset("\n".join(written).strip("\n"), part) for part, written in lines.items()}
    if "python" in texts:
        code = texts["python"].splitlines(keepends=True)
        return {"cell_type": "code", "execution_count": None, "metadata": {}, "outputs": [], "source": code}
    if missing := [lang for lang in LANGUAGES if not texts.get(lang, "").strip()]:
        raise ValueError(f"line {number}: this prose needs a `::: {missing[0]}` part")
    return {"cell_type": "markdown", "metadata": {}, "source": join(texts).splitlines(keepends=True)}

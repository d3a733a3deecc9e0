"""The notebooks that come with Two Ports: finding one, and copying them all for a user."""

import json
import os
import re
import tempfile
from difflib import get_close_matches
from pathlib import Path

_PACKAGE = Path(__file__).parent


def folder() -> Path:
    """A wheel carries the notebooks inside this package. In a checkout they lie beside it."""
    packed = _PACKAGE / "_notebooks"
    return packed if packed.is_dir() else _PACKAGE.parent / "notebooks"


def files() -> list[Path]:
    """The notebooks and whatever they need, relative to `folder()`."""
    found = (file.relative_to(folder()) for file in folder().rglob("*") if file.is_file())
    return sorted(file for file in found if not any(part.startswith((".", "__")) for part in file.parts))


def find(name: str) -> Path:
    """A notebook file, or one of ours by its name, with or without its number: `port-royal/discover`."""
    if Path(name).is_file():
        return _readable(Path(name))
    ours = {_plain(file.as_posix()): file for file in files() if file.suffix == ".ipynb"}
    if _plain(name) in ours:
        return folder() / ours[_plain(name)]
    near = [known for known in ours if known.endswith("/" + _plain(name))] or get_close_matches(
        _plain(name), ours
    )
    hint = f": did you mean {' or '.join(near)}?" if near else f". Ours are: {', '.join(ours)}"
    raise ValueError(f"there is no notebook {name!r}{hint}")


def copy_to(target: Path, lang: str | None = None) -> tuple[list[Path], list[Path]]:
    """Copy what `target` lacks, and touch nothing that it has. Gives the files copied, and those kept.

    With `lang`, the copies read in that language as soon as they are opened.
    """
    copied: list[Path] = []
    kept: list[Path] = []
    if target.exists() and not target.is_dir():
        raise ValueError(f"{target} is a file: name a folder for the notebooks")
    for file in files():
        copy = target / file
        if os.path.lexists(copy):
            kept.append(file)
            continue
        copy.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=copy.parent, prefix=".") as scratch:  # never half a notebook
            whole = Path(scratch, file.name)
            whole.write_bytes(_content(folder() / file, lang))
            whole.rename(copy)
        copied.append(file)
    return copied, kept


def _content(file: Path, lang: str | None) -> bytes:
    if lang is None or file.suffix != ".ipynb":
        return file.read_bytes()
    from tutorials.notebook import prose

    return prose.dumps(prose.opened_in(json.loads(file.read_bytes()), lang)).encode()


def _plain(name: str) -> str:
    name = name.strip().lower().replace("_", "-").replace(" ", "-").removesuffix(".ipynb")
    return re.sub(r"(^|/)\d+-", r"\1", name)


def _readable(file: Path) -> Path:
    import nbformat

    if file.suffix != ".ipynb":
        raise ValueError(f"{file} is not a notebook: its name must end in .ipynb")
    try:
        nbformat.reads(file.read_text(encoding="utf-8"), 4)  # type: ignore[no-untyped-call]
    except (ValueError, AttributeError, RecursionError, nbformat.ValidationError) as error:
        raise ValueError(f"{file} is not a readable notebook: {str(error).splitlines()[0]}") from error
    return file

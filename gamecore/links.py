"""A position, a game or a tree as text that fits in an address: `1.` and then compressed JSON."""

import base64
import binascii
import json
import re
import zlib
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from gamecore.errors import FileError
from gamecore.game import Game
from gamecore.parsing import MAX_BYTES, parse
from gamecore.tree import Tree

__all__ = ["pack", "unpack"]

FORMAT = 1
MAX_LINK = 30_000  # characters; unpacked, a link may hold `MAX_BYTES`
_CODE = re.compile(r"([1-9][0-9]{0,3})\.([A-Za-z0-9_-]+)=*")
_AROUND = "<>()[]\"'“”«».,;!?"  # what a message may put around a link


def pack(what: Game | Tree | Mapping[str, Any]) -> str:
    """The part of a link that follows `#`. Raises `FileError` if that would be past the limit."""
    data = what.record() if isinstance(what, Game) else what.data() if isinstance(what, Tree) else what
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    code = f"{FORMAT}.{base64.urlsafe_b64encode(zlib.compress(text, 9)).decode().rstrip('=')}"
    if len(code) > MAX_LINK or len(text) > MAX_BYTES:
        raise FileError("link-size", limit=MAX_LINK)
    return code


def unpack(link: str) -> Tree:
    """The tree in a whole link, or in its part after `#`. Raises `PositionError` if it is damaged."""
    return Tree.from_data(parse(inflate(link)))


def inflate(link: str) -> bytes:
    """The JSON that `pack` put in a link. Raises `FileError` if it is damaged or past a limit."""
    if len(link) > 2 * MAX_LINK:
        raise FileError("link-size", limit=MAX_LINK)
    code = "".join(unquote(link).rpartition("#")[2].split()).strip(_AROUND)
    if len(code) > MAX_LINK:
        raise FileError("link-size", limit=MAX_LINK)
    if not (found := _CODE.fullmatch(code)):
        raise FileError("link-damaged" if re.match(r"[0-9]+\.", code) else "link-empty")
    if int(found[1]) > FORMAT:
        raise FileError("later-format", value=int(found[1]), limit=FORMAT)
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(found[2] + "=="), MAX_BYTES + 1)
    except (zlib.error, binascii.Error):
        raise FileError("link-damaged") from None
    if len(text) > MAX_BYTES:
        raise FileError("link-content", limit=MAX_BYTES // 1000)
    if not inflater.eof:
        raise FileError("link-damaged")
    return text

"""The only files that the server gives out. Each is compressed once, and has its version in its address."""

import gzip
from functools import cached_property
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from widgets import assets, icons

_STATIC = Path(__file__).with_name("static")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class File:
    def __init__(self, name: str, source: str | Path, tag: str = "") -> None:
        self.source = source
        self.kind = _TYPES[Path(name).suffix] + "; charset=utf-8"
        self.url = f"static/{tag or sha256(self.read()).hexdigest()[:12]}/{name}"

    def read(self) -> bytes:
        return self.source.read_bytes() if isinstance(self.source, Path) else self.source.encode()

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.read(), 6)


class Files(dict[str, File]):
    def __init__(self) -> None:
        sources = {file.name: file.read_text(encoding="utf-8") for file in _STATIC.glob("*.js")}
        sources["icon.svg"] = icons.svg("logo")
        sources["stage.js"] = assets.script()
        sources["styles.css"] = assets.styles("widgets", "tutorials")
        super().__init__({name: File(name, source) for name, source in sources.items()})
        self["plotly.js"] = File("plotly.js", assets.plotly_script(), version("plotly"))

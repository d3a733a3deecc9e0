"""The script and the styles that a stage needs, joined at run time so that there is no build step."""

import re
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from widgets import icons

_STATIC = Path(__file__).parent / "static"
_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[^"]+)";\n', re.MULTILINE)


@cache
def script() -> str:
    """`static/stage.js` and the modules that it imports, as one ES module."""
    sources: dict[Path, str] = {}

    def gather(file: Path) -> None:
        if file not in sources:
            text = file.read_text(encoding="utf-8")
            for imported in _IMPORT.findall(text):
                gather((file.parent / imported).resolve())
            sources[file] = _IMPORT.sub("", text)

    gather(_STATIC / "stage.js")
    return "\n".join(sources.values())


@cache
def styles(*packages: str) -> str:
    """Every `static/*.css` in these packages, the shared ones first, and then the icons."""
    files = [file for package in packages for file in sorted(_folder(package).glob("**/static/*.css"))]
    files.sort(key=lambda file: (file.name != "base.css", file.name != "components.css"))
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    return re.sub(r"\s*\n\s*", "\n", re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)) + icons.stylesheet()


def packages_of(screen: type) -> tuple[str, ...]:
    """The packages whose styles a class of screen needs: its own, and those of the classes it extends."""
    names = dict.fromkeys(kind.__module__.partition(".")[0] for kind in reversed(screen.__mro__))
    return tuple(name for name in names if getattr(sys.modules.get(name), "__path__", None))


def plotly_script() -> Path:
    """The browser's half of Plotly, in the installed package, which is not imported."""
    return _folder("plotly") / "package_data" / "plotly.min.js"


def _folder(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(f"{package!r} is not an installed package")
    return Path(spec.submodule_search_locations[0])

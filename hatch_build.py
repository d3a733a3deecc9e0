"""With TWOPORTS_COMPILE=1, a wheel also carries the rules compiled by mypyc, from the same source."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Of a game's own files, these are not on the hot path, or hold variants, which are stacked at run time.
LEFT_PLAIN = {"__init__", "definition", "setup", "printings", "misplays", "odds"}
WANTED = os.environ.get("TWOPORTS_COMPILE") == "1"


def hot_files(root: Path) -> list[str]:
    games = [definition.parent for definition in root.glob("gamecore/*/definition.py")]
    found = [file for game in games for file in game.glob("*.py") if file.stem not in LEFT_PLAIN]
    return ["gamecore/chance.py", "gamecore/core.py", *sorted(str(file.relative_to(root)) for file in found)]


def compile_copy(source: Path, folder: Path) -> list[Path]:
    """Compile a copy of `gamecore` in `folder`, so that nothing stale is left beside the source."""
    shutil.copytree(source / "gamecore", folder / "gamecore", ignore=shutil.ignore_patterns("__pycache__"))
    flags = ["--ignore-missing-imports", "--follow-imports=silent"]
    subprocess.run([sys.executable, "-m", "mypyc", *flags, *hot_files(folder)], cwd=folder, check=True)
    shutil.rmtree(folder / "build")
    return [file for file in folder.rglob("*") if file.suffix in (".so", ".pyd")]


class Compile(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return ["mypy>=2.5,<2.6", "setuptools"] if WANTED else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if WANTED and version != "editable":
            self.scratch = tempfile.TemporaryDirectory()
            folder = Path(self.scratch.name)
            for file in compile_copy(Path(self.root), folder):
                build_data["force_include"][str(file)] = file.relative_to(folder).as_posix()
            build_data.update(pure_python=False, infer_tag=True)

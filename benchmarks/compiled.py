"""Build the compiled engine aside, run the engine's tests on it, and bench it beside the plain one.

    python benchmarks/compiled.py [flags of `twoports bench`]

It needs a C compiler. It fails if the two engines play any game differently.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def python(*words: str, path: Path, **env: str) -> str:
    command, env = [sys.executable, "-P", "-m", *words], os.environ | env | {"PYTHONPATH": str(path)}
    done = subprocess.run(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True)
    print(done.stdout, end="", flush=True)
    done.check_returncode()
    return done.stdout


def figures(name: str, report: str) -> list[str]:
    return re.findall(rf"^  {name}\s+(\S+)$", report, re.MULTILINE)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder)
        python("pip", "install", "-q", "--no-deps", "--target", folder, ".", path=built, TWOPORTS_COMPILE="1")
        # The brute force of the odds replaces a method, which compiled code does not allow.
        python("pytest", "-q", "tests/gamecore", "-k", "not brute_force", path=built)
        plain, compiled = (python("tutorials", "bench", *sys.argv[1:], path=path) for path in (ROOT, built))
    if "Engine: compiled" not in compiled or figures("fingerprint.*s", plain) != figures(
        "fingerprint.*s", compiled
    ):
        sys.exit("The compiled engine is missing, or played other games.")
    for slow, fast in zip(figures("score", plain), figures("score", compiled), strict=True):
        print(f"Compiled against plain: {int(fast) / int(slow):.1f}")


if __name__ == "__main__":
    main()

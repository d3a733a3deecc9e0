"""`python -m tutorials` is the `twoports` command."""

from tutorials.cli import main

if __name__ == "__main__":
    raise SystemExit(main())

"""CSV that is safe to open in a spreadsheet, whatever people have called themselves."""

import csv
import io
import re
from collections.abc import Iterable
from typing import IO, Any
from unicodedata import normalize

Row = dict[str, Any]


class Sheet:
    """Writes rows as they come. Without `columns`, the first row gives them."""

    def __init__(self, file: IO[str], columns: Iterable[str] = ()) -> None:
        self._writer = csv.writer(file)
        self._head(columns)

    def write(self, rows: Iterable[Row]) -> None:
        for row in rows:
            if not self._columns:
                self._head(row)
            self._writer.writerow([_cell(row.get(column)) for column in self._columns])

    def _head(self, columns: Iterable[str]) -> None:
        self._columns = list(columns)
        if self._columns:
            self._writer.writerow(map(_cell, self._columns))


def to_csv(rows: Iterable[Row], columns: Iterable[str] = ()) -> str:
    text = io.StringIO()
    Sheet(text, columns).write(rows)
    return text.getvalue()


def _cell(value: Any) -> Any:
    """Text that a spreadsheet would take for a formula gets an apostrophe first.

    So does such text after a semicolon or a tab, where a spreadsheet set to French would start a new cell.
    """
    if isinstance(value, str):
        return "".join(f"'{part}" if _is_formula(part) else part for part in re.split(r"([;\t\r\n])", value))
    return round(value, 6) if isinstance(value, float) else value


def _is_formula(text: str) -> bool:
    return normalize("NFKC", text).lstrip(' "').startswith(("=", "+", "-", "@"))

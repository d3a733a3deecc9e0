"""Rows of results, as a DataFrame or as CSV."""

import csv
from collections.abc import Iterable
from typing import IO, TYPE_CHECKING, Any
from unicodedata import normalize

from gamecore.experiments.stats import Estimate

if TYPE_CHECKING:
    import pandas

Row = dict[str, Any]


def flat(**cells: Any) -> Row:
    """A row in which an estimate takes three columns: `wins`, `wins_low` and `wins_high`."""
    row: Row = {}
    for name, cell in cells.items():
        if isinstance(cell, Estimate):
            row |= {name: cell.value, f"{name}_low": cell.low, f"{name}_high": cell.high}
        else:
            row[name] = cell
    return row


def frame(rows: list[Row]) -> "pandas.DataFrame":
    import pandas

    return pandas.DataFrame(rows)


class Sheet:
    """Writes rows as CSV as they come. The first row gives the columns."""

    def __init__(self, file: IO[str]) -> None:
        self._writer = csv.writer(file)
        self._columns: list[str] = []

    def write(self, rows: Iterable[Row]) -> None:
        for row in rows:
            if not self._columns:
                self._columns = list(row)
                self._writer.writerow(map(_cell, self._columns))
            self._writer.writerow([_cell(row.get(column)) for column in self._columns])


def _cell(value: Any) -> Any:
    """Text that a spreadsheet would take for a formula gets an apostrophe first."""
    if isinstance(value, str) and normalize("NFKC", value).lstrip(' "\t\r\n').startswith(tuple("=+-@")):
        return f"'{value}"
    return round(value, 6) if isinstance(value, float) else value

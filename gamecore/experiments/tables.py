"""Rows of results, and the DataFrame that they make."""

from typing import TYPE_CHECKING, Any

from gamecore.experiments.stats import Estimate
from gamecore.sheets import Row

if TYPE_CHECKING:
    import pandas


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

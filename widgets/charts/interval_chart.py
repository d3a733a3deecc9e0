"""One column of an experiment's table, each figure with its interval."""

from __future__ import annotations

import math
from typing import Any

from widgets import palette
from widgets.charts.house import Spec, axis, layout, plain

HEIGHT = 280


def interval_chart(table: Any, x: str, y: str, lang: str, line: float | None, percent: bool) -> Spec:
    if not hasattr(table, "columns"):
        raise TypeError(
            f"expected a DataFrame, such as an experiment's run() gives, not {type(table).__name__}"
        )
    columns = [str(column) for column in table.columns]
    figures = [column for column in columns if {f"{column}_low", f"{column}_high"} <= set(columns)]
    if x not in columns:
        raise ValueError(f"the table has no column {x!r}: use one of {', '.join(columns)}")
    if y not in figures:
        raise ValueError(f"{y!r} is not a column with an interval: use one of {', '.join(figures)}")
    scale = 100 if percent else 1

    def scaled(values: Any) -> list[float | None]:
        return [scale * value if math.isfinite(value) else None for value in values]

    above, below = scaled(table[f"{y}_high"] - table[y]), scaled(table[y] - table[f"{y}_low"])
    points = {
        "type": "scatter",
        "mode": "markers",
        "x": [plain(str(label)) for label in table[x]],
        "y": scaled(table[y]),
        "error_y": {"array": above, "arrayminus": below, "color": palette.NEUTRAL, "width": 8},
        "marker": {"color": palette.SEA, "size": 14, "line": {"color": palette.NEUTRAL, "width": 1}},
        "hovertemplate": "%{x}<br>%{y:.1f}<extra></extra>",
    }
    shapes = []
    if line is not None:
        across = {"xref": "paper", "x0": 0, "x1": 1, "y0": scale * line, "y1": scale * line}
        shapes.append({"type": "line", "line": {"dash": "dot", "color": "grey"}, **across})
    suffix = ("\u00a0%" if lang == "fr" else "%") if percent else ""
    page = layout(
        HEIGHT,
        shapes=shapes,
        separators=",\u00a0" if lang == "fr" else ".,",
        xaxis=axis(type="category", showgrid=False, range=[-0.5, len(table) - 0.5]),
        yaxis=axis(ticksuffix=suffix),
    )
    return {"data": [points], "layout": page}

"""Scores over time: for each player, a bar for each round, stacked by where the points came from."""

from __future__ import annotations

from collections import Counter
from itertools import cycle
from typing import TYPE_CHECKING

from gamecore.game import replay
from widgets import palette
from widgets.charts.house import (
    Picture,
    Spec,
    axis,
    blank,
    layout,
    note,
    plain,
    score_source,
    seat_of,
    tr,
)

if TYPE_CHECKING:
    from gamecore import Game

# A pattern goes with each colour, which is never the only signal.
_LOOKS = (
    (palette.THINGS["point"], ""),
    (palette.THINGS["coin"], "/"),
    ("#2f9aa8", "."),
    (palette.GOOD, "x"),
    (palette.NEUTRAL, "-"),
)
PANEL, ALONE, HEADING = 96, 190, 30  # pixels
LEGEND, FOOT = 30, 44


def score_chart(game: Game, lang: str, player: str | None = None) -> Picture:
    seats = list(range(len(game.names))) if player is None else [seat_of(game, player)]
    title = tr(lang, "scores", game=game.id)
    sheets, playing = {}, None
    for past in replay(game):  # a round's last move already shows the next round's number
        if playing is not None or not game.moves:
            sheets[playing or past.round] = past.score_sheet()
        playing = past.round
    points: Counter[tuple[int, int, str]] = Counter()
    rules: dict[str, str] = {}
    for round, sheet in sheets.items():
        for seat, lines in enumerate(sheet):
            for line in lines:
                points[seat, round, line.source] += line.points
                rules.setdefault(line.source, line.rule)
    if not any(points.values()):
        return blank(title, tr(lang, "no-points"))

    labels = {source: score_source(game.id, source, rule, lang) for source, rule in rules.items()}
    highest = max(sum(line.points for line in sheet[seat]) for sheet in sheets.values() for seat in seats)
    panel = ALONE if len(seats) == 1 else PANEL
    height = len(seats) * (HEADING + panel)
    axes: Spec = {}
    data, notes, summary = [], [], []
    for row, seat in enumerate(seats):
        y, top = f"y{row + 1 if row else ''}", 1 - (row * (HEADING + panel) + HEADING) / height
        span = {"domain": [max(0, top - panel / height), top], "range": [0, max(4, highest * 1.05)]}
        axes[y.replace("y", "yaxis")] = axis(**span, nticks=4, tickformat="d")
        name, score = game.names[seat], game.scores()[seat]
        notes.append(note(f"<b>{plain(name, 24)}</b> · {score}", 0, top, yanchor="bottom"))
        for (source, label), (colour, pattern) in zip(labels.items(), cycle(_LOOKS)):
            hatch = {
                "shape": pattern,
                "fillmode": "overlay",
                "fgcolor": "#2e2115",
                "fgopacity": 0.35,
                "size": 5,
            }
            data.append(
                {
                    "type": "bar",
                    "name": plain(label),
                    "x": list(sheets),
                    "y": [points[seat, round, source] for round in sheets],
                    "yaxis": y,
                    "legendgroup": source,
                    "showlegend": row == 0,
                    "marker": {"color": colour, "pattern": hatch},
                }
            )
        items = ", ".join(f"{label} {points[seat, max(sheets), source]}" for source, label in labels.items())
        summary.append(tr(lang, "summary-score", who=name, score=score, items=items))
    rounds = {
        "range": [min(sheets) - 0.6, max(*sheets, min(sheets) + 3) + 0.6],
        "dtick": 1 + len(sheets) // 12,
        "tickangle": 0,
    }
    along = {"text": tr(lang, "round", game=game.id), "standoff": 4}
    page = layout(
        LEGEND + height + FOOT,
        margin={"l": 30, "r": 4, "t": LEGEND, "b": FOOT},
        barmode="relative",
        bargap=0.15,
        annotations=notes,
        showlegend=True,
        legend={
            "orientation": "h",
            "x": 0,
            "y": 1,
            "yanchor": "bottom",
            "traceorder": "normal",
            "font": {"size": 12},
        },
        xaxis=axis(**rounds, anchor=y, showgrid=False, title=along),
        **axes,
    )
    return Picture({"data": data, "layout": page}, title, summary)

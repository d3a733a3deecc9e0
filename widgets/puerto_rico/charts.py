"""Puerto Rico's part in the charts, and its production chain."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from gamecore.puerto_rico.pieces import GOODS
from gamecore.puerto_rico.state import ID, State
from gamecore.text import Catalogue
from widgets import palette
from widgets.charts.house import OUTLINE, Picture, Spec, Style, axis, blank, called, layout, note, seat_of, tr

if TYPE_CHECKING:
    from gamecore import Game

words = Catalogue(Path(__file__).parent, "charts*", ID)
STAGES = ("estates", "buildings", "supply", "made")
ROW, HEAD = 66, 44  # pixels
_DARK = ("coffee",)  # its colour needs light print


class Chain(NamedTuple):
    """One good's figure at each of the `STAGES` that it goes through, and the stages that hold it back."""

    good: str
    figures: dict[str, int]
    bottlenecks: list[str]


def chains(game: Game, seat: int) -> list[Chain]:
    """What the engine gives this player if they are the first to produce."""
    s: State = game.state
    trial, craftsman, player = s.copy(), s.rules.craftsman, s.players[seat]
    received = craftsman.produce(trial, trial.players[seat])
    found = []
    for good in GOODS:
        mills = craftsman.mills[good]
        if good in player.land or any(mill in player.buildings for mill in mills):
            staffed = {"estates": player.staffs(good)}
            if mills:
                staffed["buildings"] = craftsman.processing(player, good)
            made, most = received.get(good, 0), max(staffed.values())
            short = [stage for stage, n in staffed.items() if n < most or not n]
            limits = ["supply"] if made < craftsman.output(player, good) else short
            found.append(Chain(good, {**staffed, "supply": s.supply[good], "made": made}, limits))
    return found


def production(game: Game, lang: str, player: str | None = None) -> Picture:
    seat = game.seat or 0 if player is None else seat_of(game, player)
    title = tr(lang, "of-player", title=words(lang, "production"), player=game.names[seat])
    rows = chains(game, seat)
    if not rows:
        return blank(title, words(lang, "no-production"))
    heads = [words(lang, f"stage-{stage}") for stage in STAGES]
    notes = [
        note(head.replace(" ", "<br>", 1), x, 1, xref="x", yanchor="bottom", font={"size": 12})
        for x, head in enumerate(heads)
    ]
    data, summary = [], []
    for y, chain in enumerate(rows):
        data.append(_beads(chain, y, lang))
        for stage in chain.bottlenecks:
            mark = {
                "xref": "x",
                "yref": "y",
                "yshift": -29,
                "bgcolor": palette.BAD,
                "font": {"size": 11, "color": "#fff"},
            }
            notes.append(note(words(lang, "bottleneck"), STAGES.index(stage), y, **mark))
        items = ", ".join(
            f"{heads[STAGES.index(stage)]} {n}"
            + f" ({words(lang, 'bottleneck')})" * (stage in chain.bottlenecks)
            for stage, n in chain.figures.items()
        )
        summary.append(tr(lang, "summary", who=called(ID, chain.good, lang), items=items))
    names = {"tickvals": list(range(len(rows))), "ticktext": [called(ID, chain.good, lang) for chain in rows]}
    page = layout(
        HEAD + ROW * len(rows) + 14,
        margin={"l": 4, "r": 4, "t": HEAD, "b": 4},
        annotations=notes,
        xaxis=axis(visible=False, range=[-0.55, 3.45]),
        yaxis=axis(**names, range=[len(rows) - 0.35, -0.45], showgrid=False),
    )
    return Picture({"data": data, "layout": page}, title, summary)


def _beads(chain: Chain, y: int, lang: str) -> Spec:
    colour, stuck = palette.colour(chain.good), [stage in chain.bottlenecks for stage in chain.figures]
    return {
        "type": "scatter",
        "mode": "lines+markers+text",
        "name": called(ID, chain.good, lang),
        "x": [STAGES.index(stage) for stage in chain.figures],
        "y": [y] * len(chain.figures),
        "text": [f"<b>{n}</b>" for n in chain.figures.values()],
        "textfont": {"size": 15, "color": "#fff" if chain.good in _DARK else "#1c140c"},
        "line": {
            "color": colour,
            "width": 2 + 3 * min(6, chain.figures["made"]),
            "dash": "solid" if chain.figures["made"] else "dot",
        },
        "marker": {
            "color": colour,
            "opacity": 1,
            "size": 34,
            "symbol": ["square" if stage == "made" else "circle" for stage in chain.figures],
            "line": {
                "color": [palette.BAD if s else OUTLINE["color"] for s in stuck],
                "width": [4 if s else 1 for s in stuck],
            },
        },
        "hoverinfo": "skip",
    }


STYLE = Style(
    words,
    kinds=("coins", "goods", "workers", "points"),
    opens_phase=lambda _, now: now.phase == "role",
    charts={"production": production},
    logged_scores=("chips",),
)

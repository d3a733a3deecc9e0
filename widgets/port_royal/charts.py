"""Port Royal's part in the charts, and the risk of a bust as the harbour fills."""

from __future__ import annotations

from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from gamecore.port_royal import odds
from gamecore.port_royal.cards import CARDS, SHIP
from gamecore.port_royal.state import ID
from gamecore.text import Catalogue
from widgets import palette
from widgets.charts.house import (
    OUTLINE,
    Moment,
    Picture,
    Spec,
    Style,
    axis,
    blank,
    called,
    layout,
    note,
    plain,
    tr,
)

if TYPE_CHECKING:
    from gamecore import Game

words = Catalogue(Path(__file__).parent, "charts*", ID)
ROW, HEADING = 28, 32  # pixels


class Bar(NamedTuple):
    label: str
    risk: Fraction | None  # none for the card that bust
    colour: str


def card_colour(card: str) -> str:
    return (
        palette.colour(CARDS[card].colour) if card in CARDS and CARDS[card].type == SHIP else palette.NEUTRAL
    )


def bust(game: Game, lang: str, cards: int = 3) -> Picture:
    title, groups = words(lang, "bust"), {}
    start = _turn_start(game)
    if past := _so_far(game, start, lang):
        groups[words(lang, "bust-so-far")] = past
    if game.phase == "discover" and (not past or not _turn_ends(game, start)):
        groups[words(lang, "bust-ahead")] = [
            Bar(words(lang, "more-cards", n=ahead.cards), ahead.bust, palette.SEA)
            for ahead in odds.outlook(game, cards)
        ]
    if not groups:
        return blank(title, words(lang, "no-draw"))
    height = sum(HEADING + ROW * len(bars) for bars in groups.values())
    widest = max(10.0, *(float(100 * (bar.risk or 0)) for bars in groups.values() for bar in bars))
    axes: Spec = {}
    data, notes, summary, top = [], [], [], 0
    for row, (heading, bars) in enumerate(groups.items()):
        y, top = f"y{row + 1 if row else ''}", top + HEADING
        notes.append(note(f"<b>{heading}</b>", 0, 1 - top / height, yanchor="bottom", yshift=2))
        said = [
            words(lang, "busted") if b.risk is None else words(lang, "percent", n=round(100 * b.risk))
            for b in bars
        ]
        notes += [note(plain(bar.label, 22), 0, n, yref=y, xanchor="left") for n, bar in enumerate(bars)]
        data.append(
            {
                "type": "bar",
                "orientation": "h",
                "name": heading,
                "x": [float(100 * (bar.risk or 0)) for bar in bars],
                "y": list(range(len(bars))),
                "yaxis": y,
                "text": said,
                "textposition": "outside",
                "cliponaxis": False,
                "marker": {"color": [bar.colour for bar in bars], "line": OUTLINE},
                "hoverinfo": "skip",
            }
        )
        domain = [max(0, 1 - (top + ROW * len(bars)) / height), 1 - top / height]
        axes[y.replace("y", "yaxis")] = axis(visible=False, domain=domain, range=[len(bars) - 0.5, -0.5])
        top += ROW * len(bars)
        items = ", ".join(f"{bar.label} {risk}" for bar, risk in zip(bars, said, strict=True))
        summary.append(tr(lang, "summary", who=heading, items=items))
    across = axis(visible=False, domain=[0.42, 1], range=[0, widest * 1.3])
    return Picture(
        {"data": data, "layout": layout(height + 8, annotations=notes, xaxis=across, **axes)}, title, summary
    )


def _turn_ends(game: Game, start: int) -> list[int]:
    """The numbers of moves after which a new turn began."""
    told = enumerate(game.history[start:], start + 1)
    return [n for n, events in told if any(event.key == "ROY-discover-1.turn" for event in events)]


def _turn_start(game: Game) -> int:
    """How many moves came before the latest turn in which a move was made."""
    return max((n for n in _turn_ends(game, 0) if n < len(game.moves)), default=0)


def _so_far(game: Game, start: int, lang: str) -> list[Bar]:
    """The risk of the next card as the turn opened, if its harbour had cards, and after each card since."""
    past, history, bars, card = game.at(start), game.history, [], ""
    if past.phase == "discover" and past.state.harbour:
        bars.append(Bar(words(lang, "at-first"), odds.bust(past), palette.NEUTRAL))
    for n in range(start, len(history)):
        card = next((event.thing for event in history[n] if event.rule == "ROY-discover-2"), card)
        move, past = game.moves[n], game.at(n + 1)
        if move in ("draw", "admit", "repel") and not past.state.pending:
            label = called(ID, CARDS[card].kind if CARDS[card].type != SHIP else card, lang, "short")
            label = words(lang, "repelled") if move == "repel" else label
            lost = any(event.rule == "ROY-discover-5" for event in history[n])
            bars.append(Bar(label, None if lost else odds.bust(past), card_colour(card)))
    return bars if card else []


def _opens_phase(before: Moment, now: Moment) -> bool:
    return now.phase != before.phase or (now.phase == "discover" and now.seat != before.seat)


STYLE = Style(
    words,
    kinds=("cards", "coins", "points"),
    opens_phase=_opens_phase,
    charts={"bust": bust},
    hubs={"cards": ("harbour", "expeditions")},
    colour=card_colour,
)

"""The score, item by item, and who won."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from markupsafe import Markup

from gamecore.text import join
from widgets.components import fold
from widgets.html import h
from widgets.icons import icon
from widgets.table.parts import called, game_words, pawn, tr

if TYPE_CHECKING:
    from gamecore import Game


def score_table(game: Game, lang: str = "en") -> Markup:
    """Every player's points by heading, as if the game ended now; below, piece by piece."""
    sheets, totals, words = game.score_sheet(), game.scores(), game_words(game.id)
    won = ["won" if game.over and name in game.winners() else None for name in game.names]

    def row(label: str, figures: list[int]) -> Markup:
        cells = (h("td", n, class_=look) for n, look in zip(figures, won, strict=True))
        return h("tr", h("th", label, scope="row"), cells)

    def heading(source: str) -> str:
        key = f"score-{source}"
        return words(lang, key) if words.has(lang, key) else called(game.id, source, lang)

    def details(seat: int) -> Markup | None:
        points: Counter[tuple[str, str]] = Counter()
        copies = Counter((line.source, line.thing) for line in sheets[seat])
        for line in sheets[seat]:
            points[line.source, line.thing] += line.points
        first = {thing: source for source, thing in reversed(points)}
        items = [
            (called(game.id, thing, lang) if thing else heading(source))
            + (f" ({heading(source)})" if first[thing] != source else "")
            + (f" ×{copies[source, thing]}" if copies[source, thing] > 1 else "")
            for source, thing in points
        ]
        rows = [
            h("tr", h("th", item, scope="row"), h("td", n))
            for item, n in zip(items, points.values(), strict=True)
        ]
        return h("table.data", h("caption", game.names[seat]), h("tbody", rows)) if rows else None

    names = [
        h("th", pawn(seat, name), h("span.tb-name", name), scope="col")
        for seat, name in enumerate(game.names)
    ]
    sources = dict.fromkeys(line.source for sheet in sheets for line in sheet)
    rows = [
        row(heading(s), [sum(x.points for x in sheet if x.source == s) for sheet in sheets]) for s in sources
    ]
    foot = [row(tr(lang, "total"), totals)]
    if len(set(totals)) < len(totals):
        foot.append(row(words(lang, "tie-break"), game.tie_breaks()))
    head = h("thead", h("tr", h("th", tr(lang, "score"), scope="col"), names))
    sheet = h("table.data.tb-scores", head, h("tbody", rows), h("tfoot", foot))
    return h(
        "div.tb-sheet", sheet, fold(tr(lang, "itemised"), h("div.grid", map(details, range(len(sheets)))))
    )


def result(game: Game, lang: str) -> Markup:
    """The end of a game: the winner, what brought the end about, and the score."""
    winners = game.winners()
    key = "nobody" if not winners else "winner" if len(winners) == 1 else "winners"
    title = h("h2", tr(lang, key, players=join(winners, lang)))
    words = game_words(game.id)
    causes = (event for event in game.events if words.has(lang, f"ended-{event.rule}"))
    why = next((words(lang, f"ended-{event.rule}", player=event.player) for event in causes), "")
    return h(
        "div.card.stack.tb-result",
        icon("crown", size="huge"),
        title,
        h("p.small.muted", why) if why else None,
        score_table(game, lang),
        data_reveal="over",
    )

"""Pictures of a game, drawn from its events.

`sankey`, `scores`, `production` and `bust` each give an ordinary Plotly figure, for a notebook. `chart` gives
the same picture as HTML for a screen, without importing Plotly. Each game has its `widgets/<game>/charts.py`.
`intervals` draws an experiment's results.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from inspect import signature
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from gamecore import Game
from gamecore.text import check_language
from widgets.charts.flow_chart import flow_chart
from widgets.charts.house import Picture, embed, layout, plain, style_of
from widgets.charts.interval_chart import interval_chart
from widgets.charts.score_chart import score_chart

if TYPE_CHECKING:
    from pandas import DataFrame
    from plotly.graph_objects import Figure

__all__ = ["bust", "intervals", "layout", "production", "sankey", "scores"]

_TITLE_HEIGHT = 40
_IN_A_NOTEBOOK = {"template": "plotly_white", "modebar": {"remove": ["select", "lasso", "sendChartToCloud"]}}


def chart(name: str, game: Game, lang: str = "en", **options: Any) -> Markup:
    """A titled chart for a screen. `since` is ignored by the charts that show no stretch of play."""
    picture = _draw(name, game, lang, options)
    return embed(picture.figure, picture.title, picture.summary)


def sankey(
    game: Game,
    lang: str = "en",
    *,
    player: str | None = None,
    span: str = "game",
    round: int | None = None,
    since: int = 0,
    until: int | None = None,
    kinds: Sequence[str] | None = None,
    setup: bool | None = None,
) -> Figure:
    """Where coins, goods, workers and points came from and went to, for one `player` or for all.

    `span` is the whole `game`, its latest `round` or its latest `phase`. `round` picks a round by its number;
    `since` and `until` count moves. `kinds` may also name `cards`, `land` and `buildings`. `setup` adds what
    was handed out before the first move, as a whole game does by default.
    """
    stretch = {"span": span, "round": round, "since": since, "until": until}
    return _figure("sankey", game, lang, player=player, kinds=kinds, setup=setup, **stretch)


def scores(game: Game, lang: str = "en", *, player: str | None = None) -> Figure:
    """The score after each round, by source, for one `player` or for all."""
    return _figure("scores", game, lang, player=player)


def production(game: Game, lang: str = "en", *, player: str | None = None) -> Figure:
    """Puerto Rico: a player's chain from estates to goods, with its bottlenecks. By default, the mover's."""
    return _figure("production", game, lang, player=player)


def bust(game: Game, lang: str = "en", *, cards: int = 3) -> Figure:
    """Port Royal: the risk of a bust after each card of the latest turn, and within so many more `cards`."""
    return _figure("bust", game, lang, cards=cards)


def intervals(
    table: DataFrame, x: str, y: str, lang: str = "en", *, line: float | None = None, percent: bool = False
) -> Figure:
    """The column `y` of an experiment's table, with its intervals, for each label in the column `x`.

    `line` draws a dotted line at that value, and `percent` writes shares as percentages.
    """
    from plotly.graph_objects import Figure

    figure = Figure(interval_chart(table, x, y, check_language(lang), line, percent))
    return figure.update_layout(_IN_A_NOTEBOOK)


def _draw(name: str, game: Game, lang: str, options: dict[str, Any]) -> Picture:
    if not isinstance(game, Game):
        raise TypeError(f"a chart shows a game, such as gamecore.new(...) gives, not {type(game).__name__}")
    known: dict[str, Callable[..., Picture]] = {"sankey": flow_chart, "scores": score_chart}
    known |= style_of(game.id).charts
    if name not in known:
        raise ValueError(f"{game.id} has no chart {name!r}: use one of {', '.join(known)}")
    check_language(lang)
    accepted = list(signature(known[name]).parameters)[2:]
    for option in options.keys() - {*accepted, "since"}:
        raise ValueError(f"the chart {name!r} has no option {option!r}: use {', '.join(accepted)}")
    return known[name](game, lang, **{key: options[key] for key in accepted if key in options})


def _figure(name: str, game: Game, lang: str, **options: Any) -> Figure:
    from plotly.graph_objects import Figure

    picture = _draw(name, game, lang, options)
    figure = Figure(picture.figure)
    title = {"text": f"<b>{plain(picture.title)}</b>", "x": 0.01, "y": 1, "yanchor": "top", "pad": {"t": 14}}
    figure.update_layout(
        _IN_A_NOTEBOOK,
        title={**title, "font": {"size": 15}},
        height=figure.layout.height + _TITLE_HEIGHT,
        margin_t=figure.layout.margin.t + _TITLE_HEIGHT,
    )
    return figure

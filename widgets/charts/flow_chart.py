"""The Sankey: a panel for each kind of thing, with its sources on the left and its uses on the right.

Players share a source or a use only if no ribbons cross for it; otherwise each has a lane.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import TYPE_CHECKING, Any, NamedTuple

from gamecore import from_position
from widgets import palette
from widgets.charts.flows import IN, KINDS, OUT, Flow, flows, place_name, stretch
from widgets.charts.house import (
    OUTLINE,
    Picture,
    Spec,
    blank,
    called,
    layout,
    note,
    plain,
    seat_of,
    style_of,
    tr,
)

if TYPE_CHECKING:
    from gamecore import Game

HUB = "hub"
MAX_LABELS = 6  # on one side of a hub; the smallest of the others are added up
MAX_LETTERS = 22
GAP, NAME_ROOM, HEADING, FOOT = 15, 28, 22, 16  # pixels
THICKEST, PER_HUB = 14, 56  # pixels: for one thing, and for all that passes through a hub


class Node(NamedTuple):
    column: str
    label: str
    hub: str  # empty if the hubs share it


def flow_chart(
    game: Game,
    lang: str,
    player: str | None = None,
    span: str = "game",
    round: int | None = None,
    since: int = 0,
    until: int | None = None,
    kinds: Sequence[str] | None = None,
    setup: bool | None = None,
) -> Picture:
    style, moves = style_of(game.id), stretch(game, span, round, since, until)
    seat = None if player is None else seat_of(game, player)
    if kinds is None:
        kinds = [kind for kind in style.kinds if seat is None or kind not in style.hubs]
    kinds = list(dict.fromkeys([kinds] if isinstance(kinds, str) else kinds))
    for kind in set(kinds) - set(KINDS):
        raise ValueError(f"unknown kind {kind!r}: use any of {', '.join(KINDS)}")
    if setup is None:
        setup = moves.stop == 0 or (span == "game" and round is None and since == 0 and _from_the_box(game))
    if round is None and span == "round":
        round = game.at(moves.start).round
    what = "round" if round and span != "phase" else span if moves else "setup" if setup else span
    title = tr(lang, f"flows-{what}", round=round or 0, game=game.id)
    title = title if player is None else tr(lang, "of-player", title=title, player=player)

    found = {kind: flows(game, moves, setup, kind, seat, lang) for kind in kinds}
    panels = [_Panel(game, kind, _fewer(each, lang), lang) for kind, each in found.items() if each]
    if not panels:
        return blank(title, tr(lang, "nothing-moved"))
    height = sum(HEADING + NAME_ROOM + panel.height + FOOT for panel in panels)
    data, notes, top = [], [], 0.0
    for panel in panels:
        notes.append(
            note(f"<b>{plain(panel.heading)}</b>", 0, 1 - top / height, yanchor="top", font={"size": 15})
        )
        top += HEADING + NAME_ROOM
        data.append(panel.trace([max(0, 1 - (top + panel.height) / height), 1 - top / height]))
        notes += panel.names(top, height)
        top += panel.height + FOOT
    hidden = {"visible": False}
    page = layout(int(height) + 8, annotations=notes, xaxis=hidden, yaxis=hidden)
    return Picture(
        {"data": data, "layout": page}, title, [line for panel in panels for line in panel.summary()]
    )


def _from_the_box(game: Game) -> bool:
    """Whether the players began with what set-up gives them, and not in the middle of a game."""
    start = game.at(0).position()
    fresh = from_position(
        {"game": game.id, "players": game.names, "seed": start["seed"], "options": start["options"]}
    )
    return bool(fresh.position() == start)


def _fewer(found: Counter[Flow], lang: str) -> Counter[Flow]:
    sizes: Counter[Flow] = Counter()
    for flow, count in found.items():
        sizes[flow._replace(thing="")] += count
    merged: Counter[Flow] = Counter()
    for flow, count in found.items():
        rivals = [f.label for f, _ in sizes.most_common() if f[:2] == flow[:2] and not f.rest]
        small = len(rivals) > MAX_LABELS and flow.label in rivals[MAX_LABELS - 1 :]
        merged[flow._replace(label=tr(lang, "other")) if small else flow] += count
    return merged


class _Panel:
    """One kind's diagram, laid out in pixels from its own top."""

    def __init__(self, game: Game, kind: str, found: Counter[Flow], lang: str) -> None:
        self.game, self.kind, self.found, self.lang = game, kind, found, lang
        self.heading = called(game.id, kind, lang) if kind != "land" else tr(lang, "tiles")
        self.hubs = list(dict.fromkeys(flow.hub for flow in found))
        self.ends: dict[Flow, Node] = {}
        self.columns = {
            IN: self.side(IN),
            HUB: [Node(HUB, "", hub) for hub in self.hubs],
            OUT: self.side(OUT),
        }
        self.size: Counter[Node] = Counter()
        for flow, count in found.items():
            self.size[self.ends[flow]] += count
            self.size[Node(HUB, "", flow.hub)] += count if flow.side == IN else 0
        self.total = sum(self.size[node] for node in self.columns[HUB])
        self.hub_x = 0.5 if self.columns[OUT] else 0.999
        self.middle: dict[Node, float] = {}
        self.lane_top: dict[Node, float] = {}
        self.unit = min(THICKEST, PER_HUB * max(2, len(self.hubs)) / self.total)
        self.height = self.arrange()
        if (air := self.height - self.unit * self.total) > 1.8 * self.unit * self.total:
            self.unit = air / 1.8 / self.total  # Plotly gives at most two thirds of a column to its gaps
            self.height = self.arrange()

    def side(self, side: str) -> list[Node]:
        """A column's nodes, from the top."""
        own = [flow for flow in self.found if flow.side == side]
        lanes = {f.label: [self.hubs.index(g.hub) for g in own if g.label == f.label] for f in own}
        size = {label: sum(self.found[f] for f in own if f.label == label) for label in lanes}
        ranked = [f.label for f in sorted(own, key=lambda f: (f.rest, -size[f.label]))]
        order = sorted(dict.fromkeys(ranked), key=lambda label: (min(lanes[label]), max(lanes[label])))
        if all(max(lanes[upper]) <= min(lanes[lower]) for upper, lower in combinations(order, 2)):
            self.ends |= {flow: Node(side, flow.label, "") for flow in own}
            return [Node(side, label, "") for label in order]
        self.ends |= {flow: Node(side, flow.label, flow.hub) for flow in own}
        return sorted(dict.fromkeys(self.ends[flow] for flow in own), key=self.rank)

    def rank(self, node: Node) -> tuple[float, ...]:
        """Within a lane, a use lies level with the goods that go to it; otherwise the largest comes first."""
        own = {flow: count for flow, count in self.found.items() if self.ends.get(flow) == node}
        size, level = sum(own.values()), 0.0
        if node.column == OUT and self.kind != "cards":
            sources = [flow for flow in self.found if flow.side == IN and flow.hub == node.hub]
            things = [flow.thing for flow in sorted(sources, key=lambda f: (f.rest, -self.found[f]))]
            level = sum(things.index(flow.thing) * count for flow, count in own.items()) / size
        return self.hubs.index(node.hub), level, next(iter(own)).rest, -size

    def arrange(self) -> float:
        """Give each hub a lane, with the nodes that feed only it. Returns the height."""
        top = 0.0
        served = {node: {f.hub for f, end in self.ends.items() if end == node} for node in self.ends.values()}
        shared = [side for side in (IN, OUT) if any(len(served[node]) > 1 for node in self.columns[side])]
        for hub in self.columns[HUB]:
            own = [
                [n for n in self.columns[side] if hub.hub in served[n]]
                for side in (IN, OUT)
                if side not in shared
            ]
            room = max(self.stacked(nodes) for nodes in ([hub], *own))
            for nodes in ([hub], *own):
                self.stack(nodes, top, room)
            self.lane_top[hub] = top
            top += room + NAME_ROOM
        height = max([top - NAME_ROOM, *(self.stacked(self.columns[side]) for side in shared)])
        for side in shared:
            self.stack(self.columns[side], 0, height)
        return height

    def stacked(self, nodes: list[Node]) -> float:
        return sum(self.size[node] * self.unit + GAP for node in nodes) - GAP

    def stack(self, nodes: list[Node], top: float, room: float) -> None:
        top += (room - self.stacked(nodes)) / 2
        for node in nodes:
            self.middle[node] = top + self.size[node] * self.unit / 2
            top += self.size[node] * self.unit + GAP

    def name(self, hub: str) -> str:
        word, _, seat = hub.partition(":")
        return self.game.names[int(seat)] if word == "player" else place_name(self.game.id, hub, self.lang)

    def colour(self, thing: str) -> str:
        return style_of(self.game.id).colour(thing) if thing else palette.colour(self.kind)

    def node_colour(self, node: Node) -> str:
        if node.column == HUB:
            word, _, seat = node.hub.partition(":")
            return palette.seat_colour(int(seat)) if word == "player" else palette.SEA
        colours = {self.colour(flow.thing) for flow, end in self.ends.items() if end == node}
        return colours.pop() if len(colours) == 1 else palette.NEUTRAL

    def trace(self, domain: list[float]) -> Spec:
        nodes = [node for column in self.columns.values() for node in column]
        across = {IN: 0.001, HUB: self.hub_x, OUT: 0.999}
        ribbons: Counter[tuple[int, int, str]] = Counter()
        for flow, count in self.found.items():
            ends = nodes.index(self.ends[flow]), nodes.index(Node(HUB, "", flow.hub))
            source, target = ends if flow.side == IN else ends[::-1]
            ribbons[
                source,
                target,
                _faint(self.colour(flow.thing), 0.22 if flow.rest and flow.side == OUT else 0.42),
            ] += count
        sources, targets, colours = map(list, zip(*ribbons, strict=True))
        gaps = max(1, *(len(column) - 1 for column in self.columns.values()))
        node: dict[str, Any] = {
            "label": [n.label and f"{plain(n.label, MAX_LETTERS)} <b>{self.size[n]}</b>" for n in nodes],
            "customdata": [plain(n.label or self.name(n.hub)) for n in nodes],
            "color": [self.node_colour(n) for n in nodes],
            "x": [across[n.column] for n in nodes],
            "y": [round(self.middle[n] / self.height, 4) for n in nodes],
            "pad": max(0, self.height - self.unit * self.total) / gaps,  # sets Plotly's scale to `unit`
            "thickness": 10,
            "line": OUTLINE,
            "hovertemplate": "%{customdata}<extra>%{value}</extra>",
        }
        link = {"source": sources, "target": targets, "value": list(ribbons.values()), "color": colours}
        return {
            "type": "sankey",
            "name": self.kind,
            "arrangement": "fixed",
            "domain": {"x": [0.015, 0.985], "y": domain},
            "valueformat": "d",
            "textfont": {"size": 12, "shadow": "none"},
            "node": node,
            "link": {
                **link,
                "hovertemplate": "%{source.customdata} → %{target.customdata}<extra>%{value}</extra>",
            },
        }

    def names(self, top: float, height: float) -> list[Spec]:
        """Each hub's name and total, above its lane."""
        anchor = "center" if self.columns[OUT] else "right"
        return [
            note(
                f"<b>{plain(self.name(hub.hub), MAX_LETTERS)}</b> · {self.size[hub]}",
                self.hub_x,
                1 - (top + self.lane_top[hub]) / height,
                xanchor=anchor,
                yanchor="bottom",
            )
            for hub in self.columns[HUB]
        ]

    def summary(self) -> list[str]:
        lines = []
        for hub in self.hubs:
            for side in (IN, OUT):
                sums: Counter[str] = Counter()
                for flow, count in self.found.items():
                    sums[flow.label] += count if flow[:2] == (hub, side) else 0
                if items := ", ".join(f"{label} {count}" for label, count in sums.most_common() if count):
                    lines.append(
                        tr(self.lang, f"summary-{side}", kind=self.heading, who=self.name(hub), items=items)
                    )
        return lines


def _faint(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity})"

"""The one way to bend the rules: printings, disputed rules, house rules, misplays and modules.

A game's rules are a set of figures and a few *parts* (a class for each phase, one for scoring...) whose small
methods are named for what they decide. A variant may adjust the figures, and may subclass any part to
override some of those methods. The parts of all variants in play are stacked on the base part, so the base
rules never mention a variant, and cost nothing more for it.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar, cast

from gamecore.core import BaseState
from gamecore.errors import PositionError
from gamecore.names import matches
from gamecore.reading import Reader, peek, shown

P = TypeVar("P")
LISTED = {"modules": "module", "misplays": "misplay"}  # options that hold a list of variants of one kind
Chosen = tuple[tuple[str, Any], ...]  # options as read: hashable, and in the game's own order


@dataclass(frozen=True)
class Variant:
    """A switch. `kind` is `printing`, `disputed`, `house`, `misplay` or `module`; `rule` is what it bends.

    One that belongs to a `module` does nothing while that module is off.
    """

    id: str
    kind: str
    rule: str
    parts: tuple[type, ...] = ()
    adjust: Callable[[Any], None] | None = None
    module: str = ""


@dataclass(frozen=True)
class Setting:
    """A house rule that is a number from `low` to `high`, or with `keys` a table of such numbers."""

    id: str
    rule: str
    low: int
    high: int
    adjust: Callable[[Any, Any], None]
    keys: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Definition:
    """A game, as its subpackage gives it in `definition.GAME`.

    `figures` gives the base figures for a number of players, and `rules` puts the parts together; one of them
    is `setup`, which reads positions. `verbs` says in which phases each verb belongs. `revision` goes up when
    a rule is corrected in a way that old records can feel.
    """

    id: str
    players: range
    variants: tuple[Variant, ...]
    settings: tuple[Setting, ...]
    verbs: Mapping[str, tuple[str, ...]]
    figures: Callable[[int], Any]
    rules: Callable[["Definition", int, Chosen], Any]
    revision: int = 1

    def load(self, position: Mapping[str, Any]) -> BaseState:
        read = Reader(self.id)
        entries = read.players(peek(position, "players"), self.players)
        rules = _rules(self, len(entries), self.read_options(peek(position, "options")))
        state: BaseState = rules.setup.read(
            rules, read.mapping(position, "position", rules.setup.keys()), entries
        )
        return state

    @property
    def usual_players(self) -> int:
        """The number that a form offers first: three, or the nearest that the game allows."""
        return min(max(3, self.players[0]), self.players[-1])

    def of_kind(self, *kinds: str) -> list[Variant]:
        return [variant for variant in self.variants if variant.kind in kinds]

    def read_options(self, options: object) -> Chosen:
        """The variants that are on and the settings that are changed, each with its value."""
        if options is None:
            return ()
        read = Reader(self.id)
        switches = [v.id for v in self.variants if v.kind not in LISTED.values()]
        keys = [*LISTED, *switches, *(s.id for s in self.settings)]
        for typed in options if isinstance(options, Mapping) else ():
            if typed not in keys:
                self._refuse_if_listed(shown(typed), keys)
        given = read.mapping(options, "options", keys)
        on = {key for key in switches if read.flag(given.get(key), f"options.{key}", False)}
        for key, kind in LISTED.items():
            on.update(read.names(given.get(key), f"options.{key}", [v.id for v in self.of_kind(kind)]))
        chosen: list[tuple[str, Any]] = [(v.id, True) for v in self.variants if v.id in on]
        for setting in self.settings:
            value, where = given.get(setting.id), f"options.{setting.id}"
            if value is not None and setting.keys:
                table = read.counts(value, where, setting.keys, low=setting.low, high=setting.high)
                chosen.append((setting.id, tuple(sorted(table.items()))))
            elif value is not None:
                chosen.append((setting.id, read.count(value, where, 0, low=setting.low, high=setting.high)))
        return tuple(chosen)

    def _refuse_if_listed(self, typed: str, keys: list[str]) -> None:
        """A module or a misplay that was written as an option of its own is shown its place."""
        for key, kind in LISTED.items():
            found = matches("", typed, [v.id for v in self.of_kind(kind)])
            if found and not matches(self.id, typed, keys):
                raise PositionError("listed-option", value=found[0], option=key)

    def write_options(self, chosen: Chosen) -> dict[str, Any]:
        lists = {v.id: key for key, kind in LISTED.items() for v in self.of_kind(kind)}
        options: dict[str, Any] = {}
        for key, value in chosen:
            if key in lists:
                options.setdefault(lists[key], []).append(key)
            else:
                options[key] = dict(value) if isinstance(value, tuple) else value
        return options

    def apply(self, players: int, chosen: Chosen) -> tuple[Any, "Parts"]:
        """The figures and the parts with which this many players play under these options."""
        figures, values = self.figures(players), dict(chosen)
        on = [v for v in self.variants if v.id in values and (not v.module or v.module in values)]
        for variant in on:
            if variant.adjust:
                variant.adjust(figures)
        for setting in self.settings:
            if setting.id in values:
                setting.adjust(figures, dict(values[setting.id]) if setting.keys else values[setting.id])
        return figures, Parts(part for variant in on for part in variant.parts)


@lru_cache(maxsize=256)
def _rules(game: Definition, players: int, chosen: Chosen) -> Any:
    return game.rules(game, players, chosen)


def misplay(id: str, rule: str, *parts: type) -> Variant:
    return Variant(id, "misplay", rule, parts)


class Parts:
    """Stacks the variants' subclasses on a base part. Later variants lie on top of earlier ones."""

    def __init__(self, overrides: Iterable[type]) -> None:
        self._overrides = list(dict.fromkeys(overrides))

    def layers(self, base: type[P]) -> list[type[P]]:
        """The variants' subclasses of a part, from the bottom up."""
        return [layer for layer in self._overrides if issubclass(layer, base)]

    def stack(self, base: type[P]) -> type[P]:
        layers = self.layers(base)[::-1]
        return cast("type[P]", type(base.__name__, tuple(layers), {})) if layers else base

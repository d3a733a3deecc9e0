"""A rule's small position, to play freely or to step through."""

from __future__ import annotations

from markupsafe import Markup

from gamecore.rulebook import Example, Rule
from tutorials.referee.answers import tr
from widgets.components import button, icon_button
from widgets.html import Child, h
from widgets.table import View, painter
from widgets.table.screen import TableScreen


class ExampleScreen(TableScreen):
    """Shows only the parts of the table that matter to the rule, under a button that plays its next move."""

    def __init__(self, rule: Rule, lang: str = "en", example: Example | None = None) -> None:
        self.example = example or rule.example()
        self.tried = 0
        self._on_track = len(self.example.moves)  # the moves played when the last try was made
        super().__init__(
            self.example.game(),
            lang,
            controls=False,
            arrange=False,
            guide=True,
            zones=_zones(rule, self.example),
        )

    @property
    def next_try(self) -> str | None:
        """The next move of the demonstration, unless it is over or the reader has played another way."""
        left = self.example.tries[self.tried :]
        return left[0] if left and len(self.game.moves) == self._on_track else None

    def on_move(self, move: object) -> None:
        if self.tried == len(self.example.tries):
            return
        expected = self.next_try
        super().on_move(move)
        if expected is not None and move == expected:
            self.tried += 1
            self._on_track = len(self.game.moves)

    def on_example_try(self, _value: object = None) -> None:
        self.on_move(self.next_try)

    def on_example_again(self, _value: object = None) -> None:
        self.tried, self._on_track = 0, len(self.example.moves)
        self.load(self.example.game())
        self.show(interactive=True)

    def render(self, after_result: Child = None) -> Markup:
        lang, move = self.lang, self.next_try
        playing = self.tried < len(self.example.tries)  # once it is shown, the result stays on the table
        self.show(interactive=playing, prompt=playing or self.game.over)
        begun = self.tried or len(self.game.moves) != self._on_track
        controls = []
        if move is not None:
            said = tr(lang, "try", player=self.game.to_move, move=self.game.describe(move, lang))
            controls.append(button(said, "example-try", kind="primary grow", art="play"))
            if begun:
                controls.append(icon_button("restart", tr(lang, "again"), "example-again"))
        elif begun:
            controls.append(button(tr(lang, "again"), "example-again", kind="grow", art="restart"))
        bar = h("div.row.example-bar", controls) if controls else None
        return h("div.stack.example", bar, super().render(after_result))


def _zones(rule: Rule, example: Example) -> list[str] | None:
    """Where the example is played, what its position sets out, and whatever the rule moves."""
    if not example.tries:
        return None
    game = example.game()
    wanted = set(example.position)
    for move in example.tries:
        wanted.update(painter(game, View()).live_zones())
        if game.why_not(move) is None:
            moved = [event for event in game.play(move) if event.rule == rule.id]
            wanted.update(place for event in moved for place in (event.source, event.target))
    wanted -= {"players", "supply"} - set(example.position)
    shared = [zone for zone in painter(game, View()).zones() if zone in wanted]
    seats = example.position["players"]
    furnished = [
        f"player:{name}"
        for name, seat in zip(game.names, seats if isinstance(seats, list) else (), strict=False)
        if any(isinstance(held, list) for held in seat.values())
    ]
    return [*shared, *furnished, *(["mover"] if "mover" in wanted else []), "purses"]

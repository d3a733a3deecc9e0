"""How many workers go on the Register: the refill that ends the Recruiter's phase."""

from collections import Counter

from gamecore.puerto_rico.modules.people import CITIZENS, ON_REGISTER
from gamecore.puerto_rico.pieces import BUILDINGS, Figures
from tutorials.courses.puerto_rico.referee.common import Facts, figures_of, table
from tutorials.referee.form import Form
from tutorials.referee.ruling import Impossible, Ruling, told
from widgets.icons import icon
from widgets.table.parts import pawn

MOST_EMPTY = 19  # slots in one city


def register(form: Form) -> Ruling:
    players = form.players()
    options = form.options(CITIZENS)
    figures = figures_of(players, options)
    form.section(form.say("empty-slots"), form.say("empty-slots.hint"))
    empty = sum(
        form.count(str(seat), form.say("player", player=name), pawn(seat, name), MOST_EMPTY)
        for seat, name in enumerate("ABCDE"[:players])
    )
    form.section(form.called("supply"))
    supply = {}
    if form.flag("short", form.say("workers-short")):
        supply["workers"] = form.count(
            "left", form.say("workers-left"), icon("worker"), figures.workers, typed=True
        )
    if CITIZENS in options.get("modules", ()) and form.flag("no-citizens", form.say("no-citizens")):
        supply[CITIZENS] = 0
    game = table(_cities(form, figures, empty), options, supply=supply)
    events = [event for event in game.play("role recruiter bare") if not event.player]
    after = game.position()
    verdict = [
        form.say(
            "on-register", n=after["register"] - after.get(ON_REGISTER, 0), citizen=after.get(ON_REGISTER, 0)
        )
    ]
    if after["last_round"]:
        verdict.append(form.say("last-round"))
    return Ruling(verdict, told(form, events))


def _cities(form: Form, figures: Figures, empty: int) -> list[Facts]:
    """Unstaffed buildings with this many slots in all. Which they are, and whose, makes no difference."""
    left, wanted = Counter(figures.copies), empty
    cities: list[list[str]] = [[] for _ in range(figures.players)]
    for tile in sorted(BUILDINGS, key=lambda tile: -tile.slots):
        for city in sorted(cities, key=len):
            room = figures.city_spaces - sum(figures.buildings[id].size for id in city)
            if left[tile.id] and tile.slots <= wanted and tile.size <= room:
                city.append(tile.id)
                left[tile.id] -= 1
                wanted -= tile.slots
    if wanted:
        raise Impossible(form.say("too-many-slots", count=empty))
    return [{"buildings": city} for city in cities]

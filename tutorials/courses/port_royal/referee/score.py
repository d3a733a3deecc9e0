"""The end of a real game: each player's cards and coins."""

import gamecore
from gamecore.port_royal.cards import EXPEDITION, PERSON, Figures
from gamecore.port_royal.state import ID
from tutorials.referee.form import Form
from tutorials.referee.ruling import Ruling, Step
from tutorials.referee.scoring import outcome
from widgets.html import h
from widgets.icons import icon
from widgets.port_royal.pieces import face

MOST_COINS = 60


def score(form: Form) -> Ruling:
    players = form.players()
    options = form.options("expedition-to-win")
    held = [card for card in Figures(players).cards.values() if card.type in (PERSON, EXPEDITION)]
    cards = {card.id: (face(card, form.lang), card.copies) for card in held}
    form.section()
    seats = []
    for seat, name in form.seats(players, named=True):
        hint = form.say("if-tied")
        coins = form.count(
            f"{seat}.coins", form.called("coins"), icon("coin"), MOST_COINS, hint=hint, typed=True
        )
        form.add(h("h2", form.say("held")), h("p.small.muted", form.say("held.hint")))
        seats.append(
            {
                "name": name,
                "coins": coins,
                "cards": form.tally(f"{seat}.has", form.say("held"), cards, "cards"),
            }
        )
    game = gamecore.from_position(
        {"game": ID, "seed": 0, "players": seats, "phase": "over", "options": options}
    )
    ending, steps = game.rules.ending, [Step(form.say("sum"), "ROY-end-2")]
    barred = [player.name for player in game.state.players if not ending.may_win(player)]
    steps += [Step(form.say("no-expedition", player=name), "ROY-end-3", refused=True) for name in barred]
    ruling = outcome(form, game, steps, "ROY-end-2", barred)
    if all(game.scores()) and not ending.finishers(game.state):
        early = form.say("not-over.variant" if options else "not-over", n=game.rules.figures.target)
        ruling.verdict.append(early)
        ruling.steps.append(Step(early, "ROY-end-1", refused=True))
    return ruling

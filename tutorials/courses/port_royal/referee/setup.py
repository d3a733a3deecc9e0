"""The checklist. Its figures are those of a new game."""

import gamecore
from gamecore.port_royal.cards import FIVE_PLAYER_EXPEDITION
from gamecore.port_royal.state import ID
from tutorials.referee.form import Form
from tutorials.referee.setting_up import Item
from widgets.components import amount
from widgets.html import h
from widgets.icons import icon
from widgets.port_royal.pieces import card
from widgets.table.parts import coin, pawn


def checklist(form: Form) -> list[Item]:
    players = form.players()
    options = form.options("expedition-to-win")
    game = gamecore.new(ID, players, 0, options)
    s, figures = game.state, game.rules.figures
    shuffled = len(s.deck) + sum(player.coins for player in s.players)
    purses = [h("span.amount", pawn(player.seat, player.name), coin(player.coins)) for player in s.players]
    special = card(FIVE_PLAYER_EXPEDITION, form.lang)
    goal = "goal-variant" if options else "goal"
    return [
        Item("face-up" if s.expeditions else "put-away", "ROY-setup-2", special, {}),
        Item(
            "shuffle", "ROY-setup-2", h("span.roy-card.back", icon("coin"), h("b", shuffled)), {"n": shuffled}
        ),
        Item("coins", "ROY-setup-3", purses, {"n": figures.coins}, about=players),
        Item("deck", "ROY-setup-4", amount(len(s.deck), "cards"), {"n": len(s.deck)}),
        Item("start", "ROY-end-1", [icon("flag"), pawn(0, game.names[0])], {}),
        Item(
            goal,
            "ROY-end-3" if options else "ROY-end-1",
            amount(figures.target, "point"),
            {"n": figures.target},
        ),
    ]

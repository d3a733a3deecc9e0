"""Questions on a turn: Discover, taxes and Trade."""

from typing import Any

from gamecore.port_royal.cards import PERSON, SHIP, TAX
from tutorials.courses.port_royal.drills.common import FIGHTERS, clashes, coming, concerning, takes
from tutorials.drills.kinds import Ask, Kinds, Outcome, Scene, which

KINDS = Kinds("ROY")
kind = KINDS.kind


# Discover


@kind("discover", "discover", "discover-3", "swords-are-spent repel-any-ship", likes=(*FIGHTERS, "repel"))
def may_repel(scene: Scene) -> Ask | None:
    ship = coming(scene, SHIP)
    if not ship or not scene.mover.swords:
        return None
    facts = {"player": scene.mover.name}
    return Ask(lambda o: "repel" in o.after.legal_moves(), ["draw"], facts, ["mover"], piece=ship.id, told=0)


@kind("discover", "discover", "discover-5")
def busts(scene: Scene) -> Ask | None:
    ship = coming(scene, SHIP)
    if not ship or len(scene.game.state.harbour) < 3:
        return None

    def ended(o: Outcome) -> bool:
        return any(event.rule == "ROY-discover-5" for event in o.events)

    return Ask(ended, ["draw", "?admit"], {"player": scene.mover.name}, ["harbour"], piece=ship.id, told=0)


@kind("discover", "discover", "discover-5", "bust-clears-everything")
def after_bust(scene: Scene) -> Ask | None:
    ship = clashes(scene)
    if not ship or not scene.game.state.expeditions:
        return None

    def left(o: Outcome) -> int:
        return len(o.after.state.harbour) + len(o.after.state.expeditions)

    zones = ["harbour", "expeditions"]
    return Ask(left, ["draw", "?admit"], {"player": scene.mover.name}, zones, piece=ship.id, told=0)


# Taxes


def taxed(scene: Scene, players: list[Any]) -> Ask | None:
    tax = coming(scene, TAX)
    if not tax or not players:
        return None
    player = scene.dice.choice(players)
    facts = {"player": player.name}
    return Ask(
        lambda o: int(o.after.state.players[player.seat].coins),
        ["draw"],
        facts,
        ["purses"],
        piece=tax.id,
        told=0,
    )


@kind("tax", "discover", "discover-7", "tax-threshold")
def tax_rich(scene: Scene) -> Ask | None:
    return taxed(scene, [player for player in scene.players if player.coins > 9])


@kind("tax", "discover", "discover-7", "tax-bonus-ties")
def tax_bonus(scene: Scene) -> Ask | None:
    return taxed(scene, scene.players)


# Trade


@kind("trade", "discover", "trade-1", "buy-all-you-can picks-count-cards", likes=FIGHTERS, static=True)
def picks(scene: Scene) -> Ask | None:
    harbour = scene.game.state.harbour
    if not scene.legal("stop") or len(harbour) < 3 or "governor" in harbour:  # hiring him would add a card
        return None

    def most(o: Outcome) -> int:
        return int(o.before.rules.trade.picks(o.before.state, o.before.state.active))

    return Ask(most, ["stop"], {"player": scene.mover.name}, ["harbour", "mover"])


@kind("trade", "trade", "trade-3", "fee-to-bank")
def fee(scene: Scene) -> Ask | None:
    active, moves = scene.game.state.active, scene.legal("take")
    if scene.mover is active or not moves:
        return None
    move = scene.dice.choice(moves)
    return Ask(lambda o: o.gain(active, "coins"), [move], {"player": active.name}, ["harbour", "purses"])


@kind("trade", "trade", "trade-3 trade-2")
def purse(scene: Scene) -> Ask | None:
    player, moves = scene.mover, takes(scene, SHIP) + takes(scene, PERSON)
    if player is scene.game.state.active or not moves:
        return None
    move = scene.dice.choice(moves)
    return Ask(
        lambda o: int(o.after.state.players[player.seat].coins),
        [move],
        {"player": player.name},
        ["mover"],
        piece=move.split()[1],
        why=lambda o: concerning(o, player),
    )


@kind("trade", "trade", "trade-2 trade-3")
def take_which(scene: Scene) -> Ask | None:
    cards = list(dict.fromkeys(scene.game.state.harbour))
    named = {scene.game.describe(f"take {card}") for card in cards}  # two Sailors may differ only in price
    if not 1 < len(cards) == len(named) < 5 or not scene.game.state.picks:
        return None
    return which([f"take {card}" for card in cards], ["harbour", "mover"], player=scene.mover.name)

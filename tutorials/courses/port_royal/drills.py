"""The kinds of question about Port Royal. Each picks a scene; the engine gives every answer."""

from typing import Any

from gamecore import Event
from gamecore.port_royal.cards import CARDS, PERSON, SHIP, TAX, Card
from tutorials.drills.kinds import Ask, Outcome, Scene, Syllabus, which
from widgets.port_royal.pieces import face


def resume(s: Any) -> tuple[Any, list[str]]:
    if s.phase.name == "discover":
        return s.rules.discover, s.rules.discover.moves(s)
    return s.rules.trade, s.rules.trade.moves(s, s.player)


SYLLABUS = Syllabus(
    "port-royal",
    "ROY",
    {
        "discover": "cards",
        "tax": "tax",
        "trade": "coin",
        "persons": "jester",
        "expeditions": "expedition",
        "end": "flag",
    },
    opens=lambda game: game.phase == "discover" and not game.state.drawn,
    retold=frozenset({"ROY-discover-3", "ROY-trade-2.income", "ROY-trade-2.hire"}),
    draw=lambda game, card, lang: face(CARDS[card], lang),
    resume=resume,
    setting=lambda game: [] if game.over else [Event(game.id, "ROY-discover-1.turn", game.state.active.name)],
)
kind = SYLLABUS.kind
FIGHTERS = ("take sailor", "take pirate")
CREW = ("take settler", "take priest", "take captain", "take jack")


def seat(player: Any) -> str:
    return f"player:{player.name}"


def coming(scene: Scene, type: str) -> Card | None:
    """The card that the player may turn up next, if it is of this type."""
    deck = scene.game.state.deck
    return CARDS[deck[0]] if scene.legal("draw") and len(deck) > 12 and CARDS[deck[0]].type == type else None


def clashes(scene: Scene) -> Card | None:
    ship = coming(scene, SHIP)
    return ship if ship and ship.colour in scene.game.rules.discover.colours(scene.game.state) else None


def takes(scene: Scene, type: str) -> list[str]:
    enough = len(scene.game.state.deck) > 12
    return [move for move in scene.legal("take") if enough and CARDS[move.split()[1]].type == type]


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
    if not scene.legal("stop") or len(scene.game.state.harbour) < 3:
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


@kind("trade", "trade", "trade-2 trade-3")
def take_which(scene: Scene) -> Ask | None:
    cards = list(dict.fromkeys(scene.game.state.harbour))
    if not 1 < len(cards) < 5 or not scene.game.state.picks:
        return None
    return which([f"take {card}" for card in cards], ["harbour", "mover"], player=scene.mover.name)


# Persons


@kind("persons", "trade", "person-1", "trader-any-ship powers-only-when-active", likes=("take trader",))
def income(scene: Scene) -> Ask | None:
    player, moves = scene.mover, takes(scene, SHIP)
    if not moves or not any(card.startswith("trader") for card in player.cards):
        return None
    move, facts = scene.dice.choice(moves), {"player": player.name}
    return Ask(
        lambda o: o.moved(kind="coins", target=player.place), [move], facts, ["mover"], piece=move.split()[1]
    )


@kind(
    "persons",
    "trade",
    "person-2 trade-3",
    "copies-do-not-stack powers-only-when-active",
    likes=("take mademoiselle",),
)
def hire(scene: Scene) -> Ask | None:
    player, moves = scene.mover, takes(scene, PERSON)
    if not moves or not player.crew.get("mademoiselle"):
        return None
    move = scene.dice.choice(moves)
    return Ask(
        lambda o: -o.gain(player, "coins"), [move], {"player": player.name}, ["mover"], piece=move.split()[1]
    )


@kind("persons", "discover", "discover-6", "jester-half-rule powers-only-when-active", likes=("take jester",))
def jester_bust(scene: Scene) -> Ask | None:
    ship, owners = clashes(scene), [player for player in scene.players if player.crew.get("jester")]
    if not ship or not owners:
        return None
    player = scene.dice.choice(owners)
    facts = {"player": player.name, "other": scene.mover.name}
    return Ask(
        lambda o: o.gain(player, "coins"), ["draw", "?admit"], facts, [seat(player)], piece=ship.id, told=0
    )


def next_chance(scene: Scene, person: str, cards: range) -> Ask | None:
    """What the next player gains as their chance to take begins."""
    s = scene.game.state
    player = s.players[(scene.mover.seat + 1) % len(s.players)]
    handed_on = scene.after.to_move != scene.mover.name and len(s.deck) > 12
    if player is s.active or not handed_on or not player.crew.get(person) or len(s.harbour) not in cards:
        return None
    return Ask(
        lambda o: o.gain(player, "coins"), [scene.move], {"player": player.name}, ["harbour", seat(player)]
    )


@kind("persons", "trade", "person-4", "jester-half-rule powers-only-when-active", likes=("take jester",))
def jester(scene: Scene) -> Ask | None:
    return next_chance(scene, "jester", range(3))


@kind("persons", "trade", "person-3", "admiral-timing powers-only-when-active", likes=("take admiral",))
def admiral(scene: Scene) -> Ask | None:
    return next_chance(scene, "admiral", range(4, 20))


# Expeditions


@kind("expeditions", "discover trade", "expedition-2", "expedition-uses-a-pick", likes=CREW)
def may_claim(scene: Scene) -> Ask | None:
    s, player = scene.game.state, scene.mover
    crew = sum(player.crew.get(move.split()[1], 0) for move in CREW)
    if not s.expeditions or crew < 2 or s.pending:
        return None
    facts = {"player": player.name}
    return Ask(
        lambda o: any(m.startswith("claim") for m in o.before.legal_moves()),
        (),
        facts,
        ["expeditions", "mover"],
    )


@kind("expeditions", "discover trade", "expedition-1 person-5", "expedition-keeps-crew", likes=CREW)
def claim_points(scene: Scene) -> Ask | None:
    player, claims = scene.mover, scene.legal("claim")
    if not claims:
        return None
    move, zones = scene.dice.choice(claims), ["expeditions", "mover"]
    return Ask(lambda o: o.after.scores()[player.seat], [move], {"player": player.name}, zones)


# The end


@kind("end", "discover trade", "end-1", "first-to-twelve-wins everyone-gets-last-turn")
def turns_left(scene: Scene) -> Ask | None:
    ending = scene.game.rules.ending
    if ending.finishers(scene.game.state) or not ending.finishers(scene.after.state):
        return None

    def left(o: Outcome) -> int:
        later = o.after.playout().history[len(o.before.moves) :]
        return sum(event.key == "ROY-discover-1.turn" for events in later for event in events)

    facts = {"player": scene.mover.name, "other": scene.game.state.active.name, "first": scene.game.names[0]}
    return Ask(left, [scene.move], facts, ["purses"])


@kind("end", "over", "end-2", "expedition-needed-to-win")
def winner(scene: Scene) -> Ask | None:
    if len(scene.game.winners()) > 1:
        return None
    return Ask(lambda o: "".join(o.before.winners()[:1]), zones=["players"])

"""Questions on persons, expeditions and the end."""

from gamecore.port_royal.cards import PERSON, SHIP
from tutorials.courses.port_royal.drills.common import CREW, clashes, concerning, takes
from tutorials.drills.kinds import Ask, Kinds, Outcome, Scene, seat

KINDS = Kinds("ROY")
kind = KINDS.kind


# Persons


@kind("persons", "trade", "person-1", "trader-any-ship powers-only-when-active", likes=("take trader",))
def income(scene: Scene) -> Ask | None:
    player, moves = scene.mover, takes(scene, SHIP)
    if not moves or not any(card.startswith("trader") for card in player.cards):
        return None
    move, facts = scene.dice.choice(moves), {"player": player.name}
    return Ask(
        lambda o: o.moved(kind="coins", target=player.place),
        [move],
        facts,
        ["mover"],
        piece=move.split()[1],
        why=lambda o: concerning(o, player),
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
        lambda o: -o.gain(player, "coins"),
        [move],
        {"player": player.name},
        ["mover"],
        piece=move.split()[1],
        why=lambda o: concerning(o, player),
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
    facts = {"player": player.name, "n": len(s.harbour) - scene.move.startswith("take")}
    zones = ["harbour", seat(player)]
    return Ask(lambda o: o.gain(player, "coins"), [scene.move], facts, zones, because="cards-left")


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
    facts = {"player": player.name, "other": s.active.name}
    because = "crew-found" if scene.legal("claim") else "crew-lacking" if player is s.active else "not-active"
    return Ask(
        lambda o: any(m.startswith("claim") for m in o.before.legal_moves()),
        (),
        facts,
        ["expeditions", "mover"],
        because=because,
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

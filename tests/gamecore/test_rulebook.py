"""Each rule's example loads, plays, and shows that rule."""

from dataclasses import dataclass, field

import pytest

import gamecore
from gamecore import rulebook

RULES = [rule for game in gamecore.games() for rule in rulebook.rules(game)]


@dataclass
class Run:
    """An example, played to its end."""

    game: gamecore.Game
    refused: dict = field(default_factory=dict)  # move: rule
    events: list = field(default_factory=list)
    movers: str = ""

    @property
    def end(self):
        return self.game.position()

    def seat(self, n):
        return self.end["players"][n]

    @property
    def named(self):
        lines = [line for sheet in self.game.score_sheet() for line in sheet] if self.game.over else []
        return {*self.refused.values(), *(each.rule for each in (*self.events, *lines))}


def run(rule):
    example = rule.example()
    played = Run(example.game())
    for move in example.tries:
        if refusal := played.game.why_not(move):
            played.refused[move] = refusal.rule
        else:
            played.movers += played.game.to_move
            played.events += played.game.play(move)
    return played


def estates(r):
    end = r.end
    return len(end["stack"]) + len(end["offer"]) + sum(len(seat["land"]) for seat in end["players"])


# What is to be seen in the example of a rule that no event, refusal or score line names.
SEEN = {
    "ROY-setup-1": lambda r: len(r.game.names) == 5,
    "ROY-setup-2": lambda r: r.end["expeditions"] == ["captain+priest+settler"],
    "ROY-setup-3": lambda r: {seat["coins"] for seat in r.end["players"]} == {3},
    "ROY-setup-4": lambda r: any(e.kind == "coins" and e.source == "deck" for e in r.events),
    "ROY-end-2": lambda r: r.game.over and r.game.scores() == [12, 12] and r.game.winners() == ["B"],
    "ROY-end-3": lambda r: r.game.scores()[0] == 12 and r.game.to_move == "A",
    "PR-parts-1": lambda r: (estates(r), r.end["supply"]["quarry"]) == (50, 8),
    "PR-parts-2": lambda r: [r.end["supply"][good] for good in ("corn", "sugar", "coffee")] == [10, 11, 9],
    "PR-parts-3": lambda r: r.end["supply"]["workers"] + r.end["register"] == 100,
    "PR-parts-4": lambda r: len(r.game.legal_moves()) == 8,
    "PR-parts-5": lambda r: list(r.refused) == ["build harbor"],
    "PR-parts-6": lambda r: r.seat(0)["goods"] == {"corn": 1},
    "PR-parts-7": lambda r: r.seat(0)["points"] and r.seat(0)["goods"],
    "PR-setup-1": lambda r: (r.seat(0)["coins"], r.end["supply"]["workers"], r.end["register"]) == (3, 75, 4),
    "PR-setup-2": lambda r: [seat["land"][0] for seat in r.end["players"]] == ["fruit"] * 3 + ["corn"] * 2,
    "PR-setup-3": lambda r: not any(r.seat(0)[key] for key in ("idle", "buildings", "goods", "points")),
    "PR-setup-4": lambda r: (r.end["supply"]["workers"], r.end["supply"]["points"]) == (55, 75),
    "PR-round-3": lambda r: r.movers == "BBCA" and r.end["governor"] == "A",
    "PR-round-6": lambda r: [r.seat(n)["coins"] for n in range(3)] == [5, 6, 4],
    "PR-tile-1": lambda r: list(r.refused) == ["sell sugar"] and r.seat(0)["buildings"] == ["office"],
    "PR-tile-3": lambda r: len(r.seat(0)["land"]) == 12 and r.game.to_move == "B",
    "PR-tile-4": lambda r: "corn" in r.seat(0)["land"] and r.seat(0)["idle"] == 1,
    "PR-recruiter-5": lambda r: r.movers == "BBA",
    "PR-builder-10": lambda r: list(r.refused) == ["build school"] and r.seat(1)["coins"] == 0,
    "PR-craftsman-1": lambda r: [e.player for e in r.events if e.kind == "goods"] == ["A", "B", "C"],
    "PR-craftsman-7": lambda r: r.movers == "A" and r.seat(1)["goods"] == {"corn": 2},
    "PR-captain-5": lambda r: not r.refused and r.seat(0)["goods"] == {"corn": 4},
    "PR-captain-12": lambda r: not r.refused and r.seat(0)["goods"] == {"coffee": 1},
    "PR-end-3": lambda r: r.end["supply"]["corn"] == 0 and r.game.round == 2 and not r.end["last_round"],
    "PR-score-7": lambda r: r.game.scores()[:2] == [20, 20] and r.game.winners() == ["B"],
    "PR-score-8": lambda r: r.game.over and r.game.winners() == ["A", "B"],
    "PR-two-1": lambda r: (estates(r), r.end["supply"]["workers"], r.end["supply"]["points"]) == (35, 40, 65),
    "PR-two-2": lambda r: list(r.refused) == ["build small-market"] and r.movers == "AB",
    "PR-two-3": lambda r: r.movers == "ABAB" and r.game.round == 1,
    "PR-two-4": lambda r: r.movers == "BB",
    "PR-two-5": lambda r: r.end["register"] == 2,
    "PR-diff-1": lambda r: {"tobacco", "corn*"} <= set(r.seat(0)["land"]),
    "PR-diff-2": lambda r: not r.refused and r.seat(0)["points"] == 3,
    "PR-diff-3": lambda r: r.movers == "ABC" and r.game.over,
    "PR-diff-4": lambda r: list(r.refused) == ["build school"] and r.seat(1)["coins"] == 0,
    "PR-diff-5": lambda r: {seat["coins"] for seat in r.end["players"]} == {2},
    "PR-diff-6": lambda r: r.end["supply"]["points"] == 126,
    "PR-diff-7": lambda r: r.game.phase == "captain" and r.end["supply"]["corn"] == 10,
    "PR-diff-8": lambda r: r.end["last_round"],
    "PR-diff-9": lambda r: len(r.end["offer"]) == 4 and all(seat["land"] for seat in r.end["players"]),
    "PR-diff-10": lambda r: r.seat(0)["buildings"].count("small-market*") == 1,
}


@pytest.mark.parametrize("rule", RULES, ids=[rule.id for rule in RULES])
def test_an_example_plays_and_shows_its_rule(rule):
    played = run(rule)
    assert not any(broken.startswith("GEN-") for broken in played.refused.values())
    if rule.module:
        assert played.game.rules.options().get("modules")
    elif rule.id in SEEN:
        assert SEEN[rule.id](played)
    else:
        assert rule.id in played.named


def test_an_example_can_be_changed_without_harm():
    rulebook.rule("PR-captain-2").example().position["players"].clear()
    assert rulebook.rule("PR-captain-2").example().game().names == ["A", "B", "C"]


def test_unknown_ids_are_named():
    with pytest.raises(KeyError, match="PR-captain-99"):
        rulebook.rule("PR-captain-99")
    with pytest.raises(ValueError, match="“chess” is unknown"):
        rulebook.rules("chess")

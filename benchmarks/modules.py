"""How the greedy bot fares with each of Puerto Rico's modules: `python benchmarks/modules.py [GAMES]`."""

import sys
from collections import Counter

import gamecore
from gamecore import bots, experiments, rulebook
from gamecore.puerto_rico.modules.pieces import MODULE_BUILDINGS

GAME = "puerto-rico"
MODULES = [variant.id for variant in gamecore.definition(GAME).of_kind("module")]


def habits(modules: list[str], games: int) -> tuple[float, Counter[str], Counter[str]]:
    """In games between three greedy bots: the rounds, what they build, and the rules that they set off."""
    rounds, built, used = 0, Counter[str](), Counter[str]()
    for seed in range(games):
        game, bot = gamecore.new(GAME, 3, seed, {"modules": modules}), bots.get("greedy", seed)
        while not game.over:
            game.play(bot(game))
        rounds += game.round
        built.update(event.thing for event in game.events if event.key == "PR-builder-1")
        used.update(event.rule for event in game.events)
    return rounds / games, built, used


def main(games: int) -> None:
    for modules in [*([module] for module in MODULES), MODULES]:
        job = experiments.tournament(
            GAME, ["greedy", "random", "random"], games=games, options={"modules": modules}
        )
        while not job.done:
            job.advance(1.0)
        wins = next(standing.wins for standing in job.results if standing.bot == "greedy")
        rounds, built, used = habits(modules, games // 4)
        interval = f"{wins.low:.1%} to {wins.high:.1%}"
        print(f"{'+'.join(modules)}: wins {wins.value:.1%} ({interval}), {rounds:.1f} rounds")
        if len(modules) > 1:
            continue
        for building, rule in MODULE_BUILDINGS.get(modules[0], {}).items():
            print(f"  {building.id}: built {built[building.id]}, events {used[rule]}")
        print(" ", {rule: n for rule, n in sorted(used.items()) if rulebook.rule(rule).module})


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400)

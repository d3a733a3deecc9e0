"""A game's kinds of question, with those that any of its modules gets from its own rules."""

from __future__ import annotations

from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from pathlib import Path

import gamecore
from gamecore import rulebook
from gamecore.text import Catalogue, catalogue
from tutorials.drills.kinds import Ask, Kind, Scene, Syllabus, which

COUNTED = ("coins", "points", "goods")
OPTIONS = 4


@cache
def syllabus(game: str) -> Syllabus:
    base: Syllabus = import_module(f"tutorials.courses.{_folder(game)}.drills").SYLLABUS
    kinds, topics = [*base.kinds], {**base.topics}
    for module in modules(game):
        rules = tuple(rule.id for rule in rulebook.rules(game) if rule.module == module)
        topics[module] = module
        kinds.append(Kind("module-gain", module, (), rules, partial(gain, rules=rules), module=module))
        if len(set(rules) & set(catalogue(game, "refusals*").ids("en"))) > 1:  # or there is little to ask
            kinds.append(Kind("module-legal", module, (), rules, partial(legal, rules=rules), module=module))
    return replace(base, kinds=kinds, topics=topics)


def modules(game: str) -> list[str]:
    return [variant.id for variant in gamecore.definition(game).of_kind("module")]


@cache
def words(game: str) -> Catalogue:
    """The wording of a game's questions and topics."""
    return Catalogue(Path(__file__).parent.parent / "courses" / _folder(game), "drills", game)


def topic_title(game: str, topic: str, lang: str) -> str:
    return (
        catalogue(game, "options*")(lang, topic)
        if topic in modules(game)
        else words(game)(lang, f"topic-{topic}")
    )


def _folder(game: str) -> str:
    return gamecore.definition(game).id.replace("-", "_")


def gain(scene: Scene, rules: tuple[str, ...]) -> Ask | None:
    """What a move brings a player, when a module has a say in it."""
    events = scene.game.copy().play(scene.move)
    for event in events:
        player = next((player for player in scene.players if player.place == event.target), None)
        if event.rule in rules and event.kind in COUNTED and event.count and player:
            kind, place = event.kind, player.place
            facts = {"player": player.name, "thing": kind}
            return Ask(lambda o: o.moved(kind=kind, target=place), [scene.move], facts)  # noqa: B023
    return None


def legal(scene: Scene, rules: tuple[str, ...]) -> Ask | None:
    """Which moves are legal, when a module's rule forbids one that was made at another moment."""
    game = scene.game
    verbs = {move.split()[0] for move in game.legal_moves()}
    others = [m for m in dict.fromkeys(game.moves) if m.split()[0] in verbs and m not in game.legal_moves()]
    refused = [move for move in others if (refusal := game.why_not(move)) and refusal.rule in rules]
    if not refused or game.round == 1:
        return None
    allowed = [move for move in game.legal_moves() if move != "pass"]
    barred = scene.dice.sample(refused, min(len(refused), scene.dice.randint(1, 2)))
    options = barred + scene.dice.sample(allowed, min(len(allowed), OPTIONS - len(barred)))
    return which(sorted(options), None, player=scene.mover.name) if len(options) > 1 else None

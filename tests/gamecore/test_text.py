"""Every catalogue in the project is whole, and whatever the engine says can be said in every language."""

import random
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

import gamecore
from gamecore import rulebook
from gamecore.korean import with_particle
from gamecore.text import LANGUAGES, catalogue, name

ROOT = Path(__file__).parents[2]
FOLDERS = sorted(f for room in ("gamecore", "widgets", "tutorials") for f in (ROOT / room).rglob("locales"))
TOPICS = sorted({(folder, file.name) for folder in FOLDERS for file in folder.glob("*/*.ftl")})
GAMES = gamecore.games()
ENGLISH_ONLY = {"group", "order", "icon"}  # attributes of a page that are not words
SYSTEM_REASONS = {"file-missing", "file-unsaved", "file-syntax"}  # their $why is English, so others omit it


class Variables(Visitor):
    def __init__(self, pattern):
        self.found = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.found.add(node.id.name)


class Wording(Variables):
    def visit_VariableReference(self, node):
        pass

    def visit_TextElement(self, node):
        self.found.add(node.value)


@cache
def messages(file):
    """Each message and attribute of a file, by id."""
    found = {}
    for entry in parse(file.read_text(encoding="utf-8"), with_spans=False).body:
        assert not isinstance(entry, ast.Junk), f"{file}: cannot be read: {entry.content}"
        if isinstance(entry, ast.Message):
            parts = {entry.id.name: entry.value} | {
                f"{entry.id.name}.{a.id.name}": a.value for a in entry.attributes
            }
            assert not parts.keys() & found.keys(), f"{file}: {entry.id.name} is given twice"
            found |= {key: pattern for key, pattern in parts.items() if pattern}
    return found


def shape(file):
    """The variables of each message. A name's attributes are grammar, which differs between languages."""
    return {
        key: Variables(pattern).found - ({"why"} if key in SYSTEM_REASONS else set())
        for key, pattern in messages(file).items()
        if not ("." in key and file.name.startswith("names"))
        and not (file.name.startswith("pages") and key.partition(".")[2] in ENGLISH_ONLY)
    }


@pytest.mark.parametrize(
    ("folder", "topic"), TOPICS, ids=[str(f.parent.relative_to(ROOT) / t) for f, t in TOPICS]
)
def test_a_catalogue_has_the_same_messages_and_variables_in_every_language(folder, topic):
    english, *others = (shape(folder / lang / topic) for lang in LANGUAGES)
    assert others == [english] * len(others)


@pytest.mark.parametrize(
    ("lang", "slip"),
    [
        (
            "fr",
            r" [:;!?»]|« |\w[!?;»]|\w'\w",
        ),  # a space that may break, a missing one, a typewriter apostrophe
        ("ko", r"\((이|가|을|를|은|는|과|와|으)\)|니다[.!]"),  # an undecided particle, the formal style
    ],
)
def test_a_language_keeps_its_typography_and_register(lang, slip):
    slips = [
        f"{file.relative_to(ROOT)}: {key}"
        for folder in FOLDERS
        for file in sorted((folder / lang).glob("*.ftl"))
        for key, pattern in messages(file).items()
        if any(re.search(slip, words) for words in Wording(pattern).found)
    ]
    assert slips == []


@pytest.mark.parametrize(
    ("word", "particle", "joined"),
    [
        ("설탕", "을", "설탕을"),
        ("커피", "을", "커피를"),
        ("과일", "으로", "과일로"),
        ("농장", "으로", "농장으로"),
        ("3", "이", "3이"),
        ("A", "이", "A가"),
        ("Tom", "은", "Tom은"),
        ("선원(비용 3)", "을", "선원(비용 3)을"),
        ("원정(사제 + 사제)", "은", "원정(사제 + 사제)은"),
    ],
)
def test_a_korean_particle_follows_the_last_sound(word, particle, joined):
    assert with_particle(word, particle) == joined


def test_french_elides_and_agrees():
    position = {
        "game": "puerto-rico",
        "players": [{"coins": 7, "land": ["corn*", "corn*"]}, {"land": ["corn*"]}],
    }
    game = gamecore.from_position(position)
    told = [event.text("fr") for move in ("role builder", "build school") for event in game.play(move)]
    assert "A construit l’École." in told
    told = [event.text("fr") for event in gamecore.from_position(position).play("role craftsman")]
    assert {"A produit 2\u00a0barils de maïs.", "B produit 1\u00a0baril de maïs."} <= set(told)


def check_wording(say, what):
    """It can be said in every language, with no id, no placeholder and no English left in it."""
    en, fr, ko = texts = [say(lang) for lang in LANGUAGES]
    for text in texts:
        assert text.strip() and not re.search(r"[{}$_\x1f]|\w (None|True|False)\b|  | [.,]|\d[sc]\b", text), (
            what,
            text,
        )
    assert not re.search(r"[A-Za-z]{2}", ko), (what, ko)
    assert not re.search(r"\b(the|and|coins?|workers?|corn|sugar|coffee|ship)\b", fr), (what, fr)
    assert not re.search(r"\b(small|large)-[a-z]", en), (what, en)


def variants(game):
    definition = gamecore.definition(game)
    yield {}
    for variant in definition.variants:
        yield definition.write_options(((variant.id, True),))


@cache
def met(game_id):
    """A sample of the events, refusals and moves of a seeded game under each variant."""
    told, refused, moves, lines = {}, {}, set(), set()
    for seed, options in enumerate(variants(game_id)):
        game = gamecore.from_position(
            {"game": game_id, "players": 2 + seed % 4, "seed": seed, "options": options}
        )
        roll, seen, events = random.Random(seed), [], game.setup_events
        while not game.over:
            legal = game.legal_moves()
            seen += [move for move in legal if move not in seen]
            verb = legal[0].split()[0]
            alike = [move for move in seen if move.startswith(verb)]
            for move in ("pass", roll.choice(seen), roll.choice(alike), roll.choice(alike)):
                if refusal := game.why_not(move):
                    zeros = tuple(fact == 0 for fact in refusal.facts.values())
                    refused[refusal.key, zeros] = refusal
            events += game.play(roll.choice(legal))
        told |= {(e.key, min(e.count, 2), e.thing, e.via): e for e in events}
        moves.update(seen)
        lines.update(line.rule for sheet in game.score_sheet() for line in sheet)
    return [*told.values(), *refused.values()], moves, lines


@pytest.mark.parametrize("game", GAMES)
def test_what_happens_under_every_variant_is_told_in_every_language(game):
    said, moves, _ = met(game)
    assert len({each.key for each in said}) > 40
    for each in said:
        check_wording(each.text, each.key)
    table = gamecore.new(game, players=2)
    for move in sorted(moves):
        check_wording(lambda lang, move=move: table.describe(move, lang), move)


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_that_the_engine_names_is_in_the_rule_book(game):
    book = {rule.id for rule in rulebook.rules(game)}
    prefix = next(iter(book)).split("-")[0]
    source = "".join(f.read_text("utf-8") for f in (ROOT / "gamecore" / game.replace("-", "_")).rglob("*.py"))
    written = set(re.findall(rf"\b{prefix}-[a-z]+-\d+", source))
    said, _, lines = met(game)
    assert len(written) > 20
    assert {
        rule for rule in written | lines | {each.rule for each in said} if rule[:4] != "GEN-"
    } - book == set()


@pytest.mark.parametrize("game", GAMES)
def test_every_option_is_put_into_words(game):
    definition, words = gamecore.definition(game), catalogue(game, "options*")
    for option in (*definition.variants, *definition.settings):
        more = "told" if getattr(option, "kind", "") == "misplay" else "about"
        assert rulebook.rule(option.rule).game == game
        for key in (option.id, f"{option.id}.{more}"):
            assert len({words(lang, key) for lang in LANGUAGES}) > 1, key


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_its_words_and_says_when_it_is_in_doubt(game):
    for rule in rulebook.rules(game):
        assert rule.status in rulebook.STATUSES
        for say in (rule.title, rule.text, rule.source):
            assert len({say(lang) for lang in LANGUAGES}) > 1, rule.id
        assert all(rulebook.topic_name(game, rule.topic, lang) for lang in LANGUAGES)
        assert rule.note("en") or rule.status not in ("differs", "disputed", "ours"), rule.id
        numbers = [set(re.findall(r"\d\d+", rule.text(lang))) for lang in LANGUAGES]
        assert numbers[0] == numbers[1] == numbers[2], rule.id
    assert name(game, "title", "ko") != name(game, "title", "en")

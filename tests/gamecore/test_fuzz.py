"""Whatever a move, a position, a record or a file holds, the result is a game or one of our own errors.

Set FUZZ to a number of examples for a longer run.
"""

import json
import os
from functools import cache

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import gamecore
from gamecore import IllegalMove, InputError, files

fuzz = settings(
    max_examples=int(os.environ.get("FUZZ", "250")),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
ODD = ["²", "٣", "9" * 5000, "-1", "0", "bare", "wharf", "{", "{ $x }", "\ud800", "*", "", " ", "\0", "over"]


@cache
def ends():
    found = []
    for game in gamecore.games():
        modules = [variant.id for variant in gamecore.definition(game).of_kind("module")]
        for options in [{}, {"modules": modules}] if modules else [{}]:
            found.append(gamecore.new(game, 3, seed=1, options=options).playout(1))
    return found


def words():
    return sorted({word for end in ends() for text in [*end.moves, *end.position()] for word in text.split()})


word = st.deferred(lambda: st.sampled_from(words())) | st.sampled_from(ODD) | st.text(max_size=5)
leaf = st.none() | st.booleans() | st.integers() | st.integers(0, 14) | st.floats() | st.just(10**400) | word
value = st.recursive(
    leaf, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(leaf, inner, max_size=3), max_leaves=5
)


@st.composite
def moments(draw):
    end = draw(st.sampled_from(ends()))
    return end.at(draw(st.integers(0, len(end.moves))))


def damage(draw, data):
    """Replace one part of nested data."""
    if not (isinstance(data, dict | list) and data) or draw(st.integers(0, 9)) == 9:
        return draw(value)
    key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    data[key] = damage(draw, data[key])
    return data


def outcome(read):
    """A game that opens can be played to its end, and an error can be told in each language."""
    try:
        game = read()
    except InputError as error:
        return all(0 < len(error.text(lang)) < 1000 for lang in ("en", "fr", "ko"))
    end = game.playout(1)
    return end.over and gamecore.from_record(json.loads(json.dumps(end.record()))).scores() == end.scores()


@fuzz
@given(moments(), st.data())
def test_moves(game, data):
    start = data.draw(st.sampled_from([*game.legal_moves(), ""])).split()[: data.draw(st.integers(0, 3))]
    typed = data.draw(st.lists(word, max_size=3).map(lambda more: " ".join([*start, *more])) | leaf)
    for move in [typed, game.read_move(typed)] if isinstance(typed, str) else [typed]:
        twin = game.copy()
        try:
            twin.play(move)
        except IllegalMove as error:
            assert all(error.text(lang) for lang in ("en", "fr", "ko"))
            assert twin.position() == game.position()
        else:
            assert twin.describe(move)


@fuzz
@given(moments(), st.data())
def test_positions(game, data):
    position = {k: v for k, v in game.position().items() if k not in ("phase", "to_move", "picks", "pending")}
    assert outcome(lambda: gamecore.from_position(damage(data.draw, position)))


@fuzz
@given(moments(), st.data())
def test_records(game, data):
    record = game.redeal(1).record()
    assert outcome(lambda: gamecore.from_record(damage(data.draw, record), partial=data.draw(st.booleans())))


@fuzz
@given(moments(), st.booleans(), st.data())
def test_files(game, as_json, data):
    content = files.dumps(game.at(min(3, len(game.moves))).record(), as_json).encode()
    marks = st.sampled_from(
        [b"[", b"{", b"&a ", b"*a", b"!!", b": ", b"\n", b"'", b"---\n", b"? ", b"<<: ", b"%"]
    )
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(content)))
        content = (
            content[:at]
            + data.draw(marks | st.binary(max_size=3))
            + content[at + data.draw(st.integers(0, 9)) :]
        )
    assert outcome(lambda: files.to_game(files.parse(content)))

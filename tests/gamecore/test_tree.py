"""Trees of lines, in memory, in files and in links. Set FUZZ to a number of examples for a longer run."""

import base64
import dataclasses
import json
import os
import zlib
from copy import deepcopy

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import gamecore
from gamecore import FileError, IllegalMove, PositionError, RecordError, files, links, opening, parsing
from gamecore.text import LANGUAGES
from gamecore.tree import MAX_LINES, Tree

fuzz = settings(
    max_examples=int(os.environ.get("FUZZ", "200")),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


def forked():
    """Three lines: the Builder with two passes, the Trader instead, and a purchase after the first pass."""
    game = gamecore.new("puerto-rico", ["Zoé", "민수", "C"], seed=4)
    for move in ("role builder", "pass", "pass"):
        game.play(move)
    tree = Tree(game)
    tree.go(0, 0)
    tree.play("role trader")
    tree.go(0, 2)
    tree.play("build hacienda")
    return tree


def code_of(content):
    return "1." + base64.urlsafe_b64encode(zlib.compress(content)).decode()


def test_another_move_starts_a_line_and_the_first_is_kept():
    tree = forked()
    assert tree.lines == [
        ["role builder", "pass", "pass"],
        ["role trader"],
        ["role builder", "pass", "build hacienda"],
    ]
    assert (tree.line, tree.at) == (2, 3)
    assert [tree.fork(line) for line in range(3)] == [(0, 0), (0, 0), (0, 2)]
    assert tree.game.position()["players"][1]["buildings"] == ["hacienda"]
    assert tree.end(0).position()["players"][1]["buildings"] == []


def test_a_known_move_follows_its_line_and_a_move_at_the_end_extends_it():
    tree = forked()
    tree.go(0, 0)
    tree.play("role trader")
    assert (tree.line, tree.at, len(tree.lines)) == (1, 1, 3)
    tree.play("role builder")
    assert tree.lines[1] == ["role trader", "role builder"] and len(tree.lines) == 3


def test_a_refused_move_and_a_change_to_a_copy_leave_the_tree_alone():
    tree = forked()
    before = tree.data()
    with pytest.raises(IllegalMove):
        tree.play("build wharf")
    tree.game.play("pass")
    tree.end(1).play("role builder")
    assert tree.data() == before


def test_removing_a_line_keeps_those_that_left_it():
    tree = forked()
    tree.play("pass")
    tree.go(2, 3)
    tree.play("build small-market")
    kept = tree.lines[3]
    tree.remove(2)
    assert (tree.line, tree.lines[2]) == (2, kept)
    assert Tree.from_data(tree.data()).lines == tree.lines
    tree.remove(2)
    assert (tree.line, tree.at, len(tree.lines)) == (0, 2, 2)
    with pytest.raises(ValueError, match="first line"):
        tree.remove(0)


@pytest.mark.parametrize("name", ["tree.yaml", "tree.json"])
def test_a_tree_comes_back_from_a_file(tmp_path, name):
    tree = forked()
    tree.go(2, 1)
    tree.save(tmp_path / name)
    back = Tree.load(tmp_path / name)
    assert (back.lines, back.line, back.at) == (tree.lines, 2, 1)
    assert back.end(2).position() == tree.end(2).position()


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path = tmp_path / "tree.yaml"
    forked().save(path)
    before = path.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="No space"):
        Tree(gamecore.new("port-royal", seed=1)).save(path)
    assert path.read_bytes() == before and list(tmp_path.iterdir()) == [path]


def test_a_typed_tree_needs_little():
    text = """
    position: {game: Puerto Rico, players: 3}
    Moves: [role builder, Build Small Market]
    Branches:
      - {after: 1, moves: [build hacienda]}
    """
    tree = Tree.from_data(files.parse(text))
    assert tree.lines == [["role builder", "build small-market"], ["role builder", "build hacienda"]]
    assert (tree.line, tree.at) == (0, 2)


def test_lines_share_the_redeals_made_before_they_part():
    game = gamecore.new("port-royal", 2, seed=1).redeal(5)
    game.play("draw")
    game = game.redeal(6)
    game.play("stop")
    tree = Tree(game)
    tree.go(0, 1)
    tree.play("draw")
    back = Tree.from_data(tree.data())
    assert [back.end(n).position() for n in (0, 1)] == [game.position(), tree.game.position()]


def test_a_line_saved_before_a_correction_stops_short_and_keeps_its_moves(monkeypatch):
    data = forked().data()
    data["branches"][1]["moves"] = ["build wharf", "pass"]
    with pytest.raises(RecordError, match="build wharf"):
        Tree.from_data(data)
    corrected = dataclasses.replace(gamecore.definition("puerto-rico"), revision=2)
    monkeypatch.setattr(opening, "definition", lambda _: corrected)
    tree = Tree.from_data(data)
    assert (tree.line, tree.at) == (2, 2) and tree.stopped.rule.startswith("PR-builder")
    assert tree.data()["branches"][1]["moves"] == ["build wharf", "pass"]


def test_the_limits_on_lines_and_moves_hold_in_play_and_in_files():
    end = gamecore.new("puerto-rico", 3, seed=2).playout(2)
    tree = Tree(end)
    with pytest.raises(RecordError, match=f"at most {MAX_LINES} lines"):
        for at, played in enumerate(end.moves):
            for move in sorted(set(end.at(at).legal_moves()) - {played}):
                tree.go(0, at)
                tree.play(move)
    assert len(Tree.from_data(tree.data()).lines) == MAX_LINES
    data = tree.data()
    with pytest.raises(RecordError, match="lines"):
        Tree.from_data(data | {"branches": [*data["branches"], data["branches"][0]]})
    with pytest.raises(RecordError, match="moves, in all"):
        Tree.from_data(data | {"branches": [{"after": 0, "moves": ["pass"] * opening.MAX_MOVES}]})


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"format": 2, "twigs": []}, "later release"),
        ({"line": 3}, "line: expected a whole number from 0 to 2"),
        ({"at": 4}, "at: expected a whole number from 0 to 3"),
        ({"branches": [{"line": 1, "after": 0, "moves": []}]}, "branches.1.line"),
        ({"branches": [{"after": 9, "moves": []}]}, "branches.1.after"),
        ({"branches": [{"after": 0}]}, "branches.1.moves"),
        ({"branchs": []}, "Did you mean “branches”"),
    ],
)
def test_a_damaged_tree_says_what_is_wrong(change, said):
    with pytest.raises(PositionError, match=said):
        Tree.from_data(forked().data() | change)


@pytest.mark.parametrize("game", gamecore.games())
def test_a_link_holds_a_position_or_a_whole_game(game):
    end = gamecore.new(game, 5, seed=3).playout(3)
    assert links.unpack(links.pack(end)).game.position() == end.position()
    assert links.unpack(links.pack(end.at(0).position())).game.position() == end.at(0).position()


@pytest.mark.parametrize(
    "dress",
    ["{}", "http://localhost/?page=lab#{}", "  <http://localhost/?page=lab#{}>.\r\n", "http://a/%23{}=="],
)
def test_a_link_is_read_as_messages_pass_it_on(dress):
    code = links.pack(forked())
    assert links.unpack(dress.format(f"{code[:70]}\n{code[70:]}")).data() == forked().data()


def test_a_link_that_is_cut_or_changed_is_never_another_game():
    code = links.pack(forked())
    changed = [
        f"{code[:n]}{'A' if code[n] != 'A' else 'B'}{code[n + 1 :]}" for n in range(2, len(code) - 1, 7)
    ]
    for broken in [code[:n] for n in range(3, len(code) - 1, 7)] + changed:
        with pytest.raises(FileError, match="damaged or cut short"):
            links.unpack(broken)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("http://localhost/?page=lab", "link-empty"),
        ("2.abcd", "later-format"),
        ("1." + "A" * links.MAX_LINK, "link-size"),
        (code_of(b" " * (parsing.MAX_BYTES + 1)), "link-content"),
        (code_of(b"[" * 5000), "file-depth"),
    ],
    ids=lambda value: value[:20],
)
def test_a_link_past_a_limit_is_refused(link, cause):
    with pytest.raises(FileError) as raised:
        links.unpack(link)
    assert raised.value.cause == cause


def test_no_link_is_made_that_could_not_be_read():
    with pytest.raises(FileError, match="Use a file"):
        links.pack({"game": [str(7**n) for n in range(400)]})


def opens_or_explains(read, content):
    try:
        tree = read(content)
    except PositionError as error:
        assert all(0 < len(error.text(lang)) < 1000 for lang in LANGUAGES)
    else:
        assert links.unpack(links.pack(tree)).data() == tree.data()


word = st.sampled_from(["line", "after", "moves", "at", "pass", "role trader", "", "²", "\ud800"])
leaf = (
    st.none() | st.booleans() | st.integers(-1, 4) | st.integers() | st.floats() | word | st.text(max_size=4)
)
value = st.recursive(
    leaf, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(word, inner, max_size=3), max_leaves=6
)
SOUND = forked().data()


@fuzz
@given(st.integers(-1, 1), st.sampled_from([*SOUND, "after", "redeals", "revision"]), value)
def test_fuzz_a_tree(branch, key, odd):
    data = deepcopy(SOUND)
    (data if branch < 0 else data["branches"][branch])[key] = odd
    opens_or_explains(Tree.from_data, data)
    opens_or_explains(links.unpack, code_of(json.dumps(data).encode()))


@fuzz
@given(
    st.text(max_size=30) | st.from_regex(r"#?[0-9]{1,6}\.[\w=%-]{0,30}") | st.binary(max_size=30).map(code_of)
)
def test_fuzz_a_link(link):
    opens_or_explains(links.unpack, link)

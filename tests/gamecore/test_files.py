"""Files as people type and save them, their limits, and saving."""

import json
import os

import pytest

import gamecore
from gamecore import FileError, files, parsing

CLEAN = """game: puerto-rico
players:
    - name: Zoé
      buildings: [large-sugar-mill**]
    - name: "No"
      goods: {corn: 2}
"""


def opened(tmp_path, content):
    (tmp_path / "game.yaml").write_bytes(content)
    return files.open_game(tmp_path / "game.yaml").position()


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        *(
            CLEAN.replace(old, new).encode()
            for old, new in [
                ("\n", "\r\n"),
                ("\n", "\r"),
                ("\n", " \n\n"),
                ("    ", "\t"),
                ("  ", "\t"),
                (CLEAN, f"```yaml\n{CLEAN}```\n"),
                (": ", ":\u00a0"),
                ("é", "e\u0301"),
                ('"No"', "“No”"),
                ('"No"', "No"),
                ("large-sugar-mill", "Large Sugar Mill"),
                ("corn", "옥수수"),
                ("game: puerto-rico", "Game: Puerto Rico"),
            ]
        ),
        CLEAN.replace("corn", "옥수수")
        .replace("é", "\\u00e9")
        .replace("Zo\\u00e9", '"Zo\\u00e9"')
        .encode("euc-kr"),
        json.dumps(files.parse(CLEAN), indent="\t").encode("utf-16"),
    ],
)
def test_a_file_saved_another_way_gives_the_same_game(tmp_path, content):
    position = opened(tmp_path, content)
    assert position == opened(tmp_path, CLEAN.encode())
    assert [player["name"] for player in position["players"]] == ["Zoé", "No"]


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 5)}]\n" for n in range(9)
)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param("#" * (parsing.MAX_BYTES + 1), "file-size", id="large"),
        pytest.param("[" * 100_000, "file-depth", id="deep"),
        pytest.param("[" * 21 + "]" * 21, "file-depth", id="deep JSON"),
        pytest.param(BOMB, "file-aliases", id="aliases"),
        ("a: &a [*a]", "file-syntax"),
        ("a: 1\na: 2", "file-twice"),
        ('{"a": 1, "a": 2}', "file-twice"),
        ("a: [1", "file-syntax"),
        ("a: 1\n---\nb: 2", "file-syntax"),
        ("# nothing\n", "file-empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "file-encoding"),
    ],
)
def test_a_file_past_a_limit_or_damaged_is_refused(content, cause):
    with pytest.raises(FileError) as raised:
        files.parse(content)
    assert raised.value.cause == cause


def test_yaml_tags_build_no_objects():
    assert files.parse("a: !!python/name:os.getcwd ''") == {"a": ""}


@pytest.mark.parametrize("name", ["game.yaml", "game.JSON"])
def test_a_saved_game_opens_whole_whatever_the_players_are_called(tmp_path, name):
    game = gamecore.new("port-royal", ["007", "true", "« Léa\u00a0! »", "a: [b] #c", "~"], seed=1).playout(1)
    files.save(tmp_path / name, game)
    assert files.open_game(tmp_path / name).record() == game.record()


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    files.save(tmp_path / "game.yaml", {"a": 1})
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(FileError, match="No space"):
        files.save(tmp_path / "game.yaml", {"a": 2})
    assert [(file.name, files.load(file)) for file in tmp_path.iterdir()] == [("game.yaml", {"a": 1})]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(FileError, match="nowhere"):
        files.open_game(tmp_path / "nowhere.yaml")


def test_content_that_looks_like_a_path_opens_no_file(tmp_path):
    files.save(tmp_path / "other.yaml", gamecore.new("port-royal"))
    with pytest.raises(gamecore.PositionError, match="expected keys"):
        files.to_game(files.parse(str(tmp_path / "other.yaml")))


def test_a_record_of_a_later_format_says_so_whatever_keys_it_has():
    record = gamecore.new("port-royal").record() | {"format": 2, "clocks": [60, 60, 60]}
    with pytest.raises(gamecore.RecordError) as raised:
        gamecore.from_record(record)
    assert raised.value.cause == "later-format"

"""What the pieces of every game are made of."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from gamecore.text import Catalogue, capital, has_name, name
from widgets.html import h
from widgets.palette import seat_colour


class Words(Catalogue):
    """A catalogue that remembers its answers: a table says the same few things at every repaint."""

    def __init__(self, package: Path, topic: str, game: str = "") -> None:
        super().__init__(package, topic, game)
        self._said = lru_cache(maxsize=2048)(super().__call__)

    def __call__(self, lang: str, message: str, /, **args: object) -> str:
        return self._said(lang, message, **args)


tr = Words(Path(__file__).parent, "table")


@cache
def game_words(game: str) -> Words:
    """What a game's table says, its modules' words (`table-<module>.ftl`) included."""
    return Words(Path(__file__).parents[1] / game.replace("-", "_"), "table*", game)


class Piece(NamedTuple):
    """A drawn piece, not yet wrapped as a picture or as a button."""

    classes: str
    face: Markup
    said: str  # all that it shows, in words

    def picture(self, more: str = "") -> Markup:
        classes = f"{self.classes} {more}".strip()
        return h("span", self.face, class_=classes, role="img", aria_label=self.said)

    def button(self, more: str, attributes: Mapping[str, object]) -> Markup:
        return h(
            "button.tb-tap", self.face, class_=f"{self.classes} {more}".strip(), type="button", **attributes
        )


@lru_cache(maxsize=4096)
def called(game: str, thing: str, lang: str, form: str = "") -> str:
    """A thing's name with a capital, to stand alone. One that has no name yet goes by its id."""
    return capital(name(game, thing, lang, form) if has_name(game, thing, lang) else thing.replace("-", " "))


def classic_name(game: str, thing: str, lang: str, wanted: bool) -> Markup | None:
    """An older edition's name for the thing, if it is wanted and differs."""
    old = called(game, thing, lang, "classic")
    return h("span.tb-classic", f"({old})") if wanted and old != called(game, thing, lang) else None


def coin(n: int | str) -> Markup:
    return h("span.tb-coin", n)


def point(n: int | str) -> Markup:
    return h("span.tb-point", n)


@lru_cache(maxsize=256)
def pawn(seat: int, player: str, bot: bool = False) -> Markup:
    """A player's marker: their colour and initial, or what ends a name such as "Bot B"."""
    mark = (player[-1:] if player[-1:].isdigit() or player[-2:-1] == " " else player[:1]).upper()
    return h(
        "span.tb-pawn.bot" if bot else "span.tb-pawn",
        mark,
        style=f"--seat:{seat_colour(seat)}",
        aria_hidden="true",
    )

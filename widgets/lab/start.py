"""The lab's first screen: three questions, and the ways to get a position."""

from __future__ import annotations

from markupsafe import Markup

import gamecore
from gamecore.tree import Tree
from widgets.components import button
from widgets.html import Child, h
from widgets.icons import icon
from widgets.lab.bench import bot_moves, usual_players
from widgets.lab.options import usual
from widgets.lab.panel import Panel
from widgets.lab.worth import COSTS

EXAMPLES = 5


class Start(Panel):
    art = "flask"

    def render(self) -> Markup:
        say, played = self.say, any(self.bench.tree.lines)
        title = h("div", h("p.eyebrow", self.called("title")), h("h2", say("title")), h("p", say("pitch")))
        moves = [
            self.link("my-moves", "lines", "branch", "primary") if played else None,
            self.link("lay-out", "edit:mine", "edit", "" if played else "primary"),
            button(say("example"), "example", art="bot"),
        ]
        worth = self.link("go-worth", f"worth:{self.kit.favourite}", "scales", "primary")
        rules = [self.link("go-misplay", "rules:misplay", "search", "primary")]
        rules.append(self.link("go-house", "rules:house", "settings"))
        others = button(say("new-game"), "new", art="restart", kind="quiet")
        return h(
            "div.stack",
            h("div.sea.lab-head", icon("flask", size="big"), title),
            h(
                "div.lab-questions",
                self._question("move", "branch", moves),
                self._question(
                    "worth", self.kit.favourite, [worth, self.link("other-ware", "worth", "list")]
                ),
                self._question("rule", "book", rules),
            ),
            h("div.row.centre", others, self.link("open-file", "share", "upload", "quiet")),
        )

    def _question(self, name: str, art: str, buttons: Child) -> Markup:
        cost = usual(self.game_id, usual_players(self.game_id), COSTS, self.kit.favourite)
        asked = h(
            "div.lab-asked", icon(art, self.game_id, size="big"), h("h3", self.say(f"ask-{name}", cost=cost))
        )
        about = h("p.small.muted.grow", self.say(f"about-{name}"))
        return h("section.card.stack", asked, about, h("div.lab-actions", buttons))

    def on_new(self, _value: object = None) -> None:
        self.bench.open(Tree(gamecore.new(self.game_id, usual_players(self.game_id))))

    def on_example(self, _value: object = None) -> None:
        """The closest of a few games between bots, since in a rout no move matters."""
        games = [gamecore.new(self.game_id, usual_players(self.game_id), seed) for seed in range(EXAMPLES)]
        for game in games:
            for move in bot_moves(game, "game"):
                game.push(move)
        tree = Tree(min(games, key=lambda game: max(game.scores()) - min(game.scores())))
        tree.go(0, 0)
        self.bench.open(tree, "lines")

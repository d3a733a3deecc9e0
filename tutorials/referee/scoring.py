"""Score: the end of a real game, added up by the engine."""

from __future__ import annotations

from collections.abc import Collection

from markupsafe import Markup

from gamecore import Game
from gamecore.text import join
from tutorials import pages
from tutorials.referee.desk import FormDesk
from tutorials.referee.form import Form
from tutorials.referee.parts import part
from tutorials.referee.ruling import Ruling, Step
from widgets.table.parts import tr
from widgets.table.score import score_table


class Score(FormDesk):
    """`Score("port-royal", "ko")`: enter what each player has, and read who won."""

    page = "score"

    def _fill(self, form: Form) -> Ruling:
        ruling: Ruling = part(self.game, "score").score(form)
        return ruling

    def _body(self) -> Markup:
        return self._sheet(pages.title(self.page, self.lang), more="details")


def outcome(
    form: Form,
    game: Game,
    steps: list[Step],
    tie_rule: str,
    barred: Collection[str] = (),
    lacking: Collection[str] = (),
) -> Ruling:
    """Who won a finished game. `barred` players cannot win.

    Nobody is named the winner while a player has nothing, or while any of the facts in `lacking` is awaited.
    """
    scores, winners = dict(zip(game.names, game.scores(), strict=True)), game.winners()
    breaks = dict(zip(game.names, game.tie_breaks(), strict=True))
    if not any(scores.values()):
        return Ruling([form.say("enter-scores")])
    key = "nobody" if not winners else "winner" if len(winners) == 1 else "winners"
    verdict = [tr(form.lang, key, players=join(winners, form.lang))]
    if missing := [*lacking, *(name for name in scores if not scores[name] and not breaks[name])]:
        verdict = [form.say("still-to-enter", players=join(missing, form.lang))]
    verdict.append(" · ".join(f"{name}\u00a0{points}" for name, points in scores.items()))
    level = [name for name in scores if winners and name not in barred and scores[name] == scores[winners[0]]]
    if len(level) > 1 and not lacking:
        tie = form.say("tie", figures=", ".join(f"{name}\u00a0{breaks[name]}" for name in level))
        verdict.append(tie)
        steps = [*steps, Step(tie, tie_rule)]
    return Ruling(verdict, steps, score_table(game, form.lang))

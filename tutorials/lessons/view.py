"""Drawing one step: the words, the table, and a dock that holds the verdict and the next thing to do."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from gamecore import rulebook
from tutorials import courses, pages
from tutorials.app.progress import Progress
from tutorials.lessons import outside, wording
from tutorials.lessons.attempt import Goal, Question, Script
from tutorials.lessons.load import RECAP
from tutorials.lessons.telling import POINT, Telling, hints_of, tr
from widgets.components import button, fold, icon_button, notice, typed_answer
from widgets.html import Child, h, join
from widgets.icons import has_icon, icon
from widgets.lab.opening import lab_button
from widgets.table import View, folds, painter
from widgets.table.parts import pawn
from widgets.table.story import digest, line

if TYPE_CHECKING:
    from tutorials.lessons.runner import Runner

PAUSE = 900  # ms between moves that play themselves


def heading(runner: Runner) -> Markup:
    """The lesson's title, a bar with a segment for each step, and the way to the steps on either side."""
    lesson, lang, index = runner.lesson, runner.lang, runner.index
    ids = [*(step.id for step in lesson.steps), RECAP]
    progress = Progress(runner.context)
    segments = [
        h("i", class_=" ".join(filter(None, ("done" * bool(progress.mark(step)), "here" * (n == index)))))
        for n, step in enumerate(lesson.steps)
    ]
    where = tr(lang, "step-of", n=index + 1, total=len(lesson.steps)) if runner.attempt else tr(lang, "recap")

    def arrow(art: str, to: int) -> Markup:
        stuck = None if 0 <= to < len(ids) else "true"
        return icon_button(
            art, tr(lang, f"go-{art}"), "step", ids[index if stuck else to], aria_disabled=stuck
        )

    title = h("div.row.spread", h("h1", runner.title()), h("span.small.muted", where))
    middle = h("div.grow", title, h("div.ls-track", segments, aria_hidden="true"))
    return h("div.ls-head.no-print", arrow("left", index - 1), middle, arrow("right", index + 1))


class StepView(Telling):
    def draw(self) -> Markup:
        runner, attempt = self.runner, self.attempt
        playing = attempt.waits_for == "clock" or (runner.shown and attempt.waits_for == "learner")
        board, turn = self.board()
        return h(
            "div.ls.page.wide",
            heading(runner),
            self.words(),
            h(
                "div.ls-table.stack",
                board,
                self.chart(),
                board and self.to_lab(),
                data_key=f"table-{self.step.id}",
            ),
            h("div.ls-dock.no-print", self.verdict(), self.buttons(turn or self.answers()), data_key="dock"),
            class_=attempt.status + ("" if board else " bare"),
            data_tick=PAUSE if playing else None,
        )

    def words(self) -> Markup:
        step, attempt, runner = self.step, self.attempt, self.runner
        seat = None
        if (step.you or step.kind in ("goal", "guide")) and attempt.you in attempt.game.names:
            token = pawn(list(attempt.game.names).index(attempt.you), attempt.you, False)
            seat = h("span.ls-you", tr(self.lang, "you-are"), token, h("span.sr", attempt.you))
        art = {"read": "book", "watch": "eye", "goal": "target", "ask": "question", "guide": "flag"}[
            step.kind
        ]
        told = self.told()
        return h(
            "div.ls-say.card",
            h("div.row.spread", h("p.eyebrow", icon(art), " ", tr(self.lang, f"kind-{step.kind}")), seat),
            h(
                "div.stack",
                (h("p", self.rich(words)) for words in told),
                data_step=f"{runner.lesson.id}/{step.id}",
            ),
            class_="follows" if isinstance(attempt, Script) else None,
            data_focus=f"{runner.lesson.id} {step.id} {runner.opened}",
            data_top=True,
            data_key=step.id,
        )

    def board(self) -> tuple[Markup | None, Markup | None]:
        """The table, and while it is the learner's move the prompt and the moves that no piece offers."""
        step, attempt, runner = self.step, self.attempt, self.runner
        zones = attempt.zones if isinstance(attempt, Script) else step.zones
        moving = step.kind in ("goal", "guide") and attempt.waits_for == "learner"
        if zones == () and not moving:
            return None, None
        highlight = [
            *(step.highlight if not attempt.inputs else ()),
            *(runner.hint.highlight if runner.hint else ()),
        ]
        offer: list[str] = []
        if moving and isinstance(attempt, Goal | Script):
            made = tuple(attempt.mine)
            offer = [t.moves[-1] for t in step.traps if t.moves[:-1] == made]
            if right := attempt.right():
                offer.append(right)  # it may be one that the engine accepts but does not list
                if step.kind == "guide" or runner.shown or runner.hint is POINT:
                    highlight.append(right)
            if isinstance(attempt, Script):
                highlight += filter(attempt.beat.accepts, attempt.game.legal_moves())
        view = View(
            lang=self.lang,
            zones=zones,
            highlight=highlight,
            changed=attempt.game.events[attempt.seen :],
            interactive=moving,
            prompt=attempt.status != "open" or step.kind != "ask",  # a final score could give the answer away
            folded=folds(attempt.start, zones),
            classic=runner.classic,
            offer=offer,
            viewer=attempt.you if step.kind in ("goal", "guide") else None,
        )
        return painter(attempt.game, view).paint_apart()

    def chart(self) -> Markup | None:
        if not (self.runner.chart_open and self.step.chart and self.attempt.status == "solved"):
            return None
        return h("div.card.ls-chart", outside.chart(self.step, self.attempt, self.lang), data_reveal="chart")

    def to_lab(self) -> Markup | None:
        """A solved task can be explored further from its opening position, except in a quick start."""
        if self.runner.alone or not self.step.is_task or self.attempt.status != "solved":
            return None
        if self.runner.lesson.id == courses.QUICK_START or "lab" not in pages.names(self.step.game):
            return None
        link = lab_button(self.attempt.game, self.lang, at=len(self.attempt.start.moves))
        return h("div.row.centre.no-print", link)

    def verdict(self) -> Markup | None:
        attempt, message, game = self.attempt, self.message(), self.attempt.game
        events = game.events[attempt.seen :]
        if message is None:
            events = digest(game, events, lambda event: event.rule in self.step.rules)
        news = [told for event in events if (told := line(game, event, self.lang))]
        lines = h("ol.plain", news)
        if message is None:
            named = {"role": "group", "aria_label": tr(self.lang, "happened"), "tabindex": 0}
            return h("div.ls-news.tb-fading", lines, **named) if news else None
        kind, sentences, rule = message
        more = [self.rule(rule)] if rule and outside.is_rule(rule) else []
        if attempt.status != "open":
            rules = [self.rule_text(id) for id in self.step.rules] * (attempt.status == "solved")
            if news or rules:
                more.append(
                    fold(
                        tr(self.lang, "happened" if news else "the-rules"),
                        h("div.stack", news and lines, rules),
                    )
                )
        close = None
        if attempt.status == "open" and not self.runner.unreadable:
            close = icon_button("cross", tr(self.lang, "dismiss"), "dismiss")
        body = h(
            "div.ls-reason", h("div.grow", (h("p", self.rich(words)) for words in sentences), more), close
        )
        art = "hint" if kind == "warn" and not self.runner.unreadable else ""
        key = f"{self.runner.slips} {self.runner.hints} {kind}"
        return notice(body, kind=kind, art=art, data_verdict=kind, data_key=key)

    def rule(self, id: str) -> Markup:
        return fold(tr(self.lang, "the-rule"), self.rule_text(id))

    def rule_text(self, id: str) -> Markup:
        rule = rulebook.rule(id)
        note = rule.note(self.lang)
        return h(
            "p",
            h("b", rule.title(self.lang)),
            " · ",
            rule.text(self.lang),
            h("i", " ", note) if note else None,
        )

    def answers(self) -> Markup | None:
        attempt = self.attempt
        if not isinstance(attempt, Question) or attempt.status != "open":
            return None
        name = tr(self.lang, "your-answer")
        if not attempt.choices:
            return typed_answer(name, tr(self.lang, "check"), data_key=f"typed-{self.step.id}")

        def choice(option: str) -> Markup:
            face: Child = icon(option, self.step.game) if has_icon(option, self.step.game) else None
            tried = option in self.runner.tried
            face = icon("cross", label=tr(self.lang, "tried")) if tried else face
            return button(
                join(face, wording.plain(self.label(option))), "answer", option, kind="tried" * tried
            )

        layout = (
            "numbers"
            if all(option.isdigit() and not self.step.options.get(option) for option in attempt.choices)
            else None
        )
        return h("div.ls-answers", map(choice, attempt.choices), class_=layout, role="group", aria_label=name)

    def buttons(self, asked: Markup | None) -> Markup:
        """The way on. While the step waits for the learner, that is what is `asked`, with help beside it."""
        attempt, runner, lang = self.attempt, self.runner, self.lang
        moment = f"{self.step.id} {runner.opened} {attempt.status}"
        again = icon_button("restart", tr(lang, "restart"), "retry") if attempt.inputs else None
        if attempt.status == "solved":
            following = runner.lesson.steps[runner.index + 1 :]
            chart = None
            if self.step.chart:
                chart = button(
                    tr(lang, "chart"), "chart", art="chart", aria_expanded=str(runner.chart_open).lower()
                )
            if runner.shown:
                again = button(tr(lang, "my-turn"), "retry", art="restart")
            to, focus = following[0].id if following else RECAP, moment if attempt.inputs else None
            onward = button(
                tr(lang, "next"), "step", to, kind="primary grow", data_focus=focus, data_next=True
            )
            return h("div.ls-buttons", again, chart, onward)
        if isinstance(attempt, Script) and attempt.waits_for == "tap":
            label = tr(lang, "play-on" if attempt.inputs else "play")
            play = button(label, "play", kind="primary grow", art="play", data_move=attempt.coming)
            return h("div.ls-buttons", again, play)
        if attempt.waits_for == "clock" or runner.shown:
            return h("div.ls-buttons", again, h("p.ls-wait.muted.grow", tr(lang, "wait")))
        more_hints = runner.hints < len(hints_of(attempt))
        help = [
            button(tr(lang, "another-hint" if runner.hints else "hint"), "hint", art="hint", kind="quiet")
        ] * more_hints
        if not more_hints or runner.slips >= 3:
            help.append(button(tr(lang, "show"), "show", art="eye", kind="quiet"))
        if attempt.status == "failed":
            return h(
                "div.ls-buttons",
                help,
                button(tr(lang, "retry"), "retry", kind="primary grow", data_focus=moment),
            )
        return h("div.ls-buttons.ls-asking", asked, h("div.ls-help", again, help))

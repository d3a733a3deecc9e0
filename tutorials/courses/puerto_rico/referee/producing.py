"""What do I produce: one player's part of the Craftsman's phase."""

from collections import Counter

from gamecore import Game
from gamecore.core import PASS
from gamecore.puerto_rico.modules.festival.goals import THREE
from gamecore.puerto_rico.pieces import GOODS, Figures
from gamecore.text import join
from tutorials.courses.puerto_rico.referee.common import (
    MOST,
    Facts,
    art,
    citizens,
    figures_of,
    manned,
    staffed,
    table,
    token,
)
from tutorials.referee.form import Form
from tutorials.referee.ruling import Ruling, Step, decide, doubt, told
from widgets.html import h
from widgets.puerto_rico.pieces import cask, estate

BUILDINGS = ("factory", "canal", "distillery", "publishing-house", "tailor-shop")
EXTRA = "PR-craftsman-5"
OPTIONS = ("new-buildings", "distillery-without-extra", "two-different-extras", "citizens")


def produce(form: Form) -> Ruling:
    options = form.options(*OPTIONS, "festival", "goal-without-extra")
    figures = figures_of(MOST, options)
    form.section(form.say("your-board"), form.say("your-board.estates"))
    me = _board(form, figures)
    form.section(form.say("this-phase"))
    more: Facts = {"governor": "A" if form.flag("chooser", form.say("i-chose", role="craftsman")) else "B"}
    grown = [good for good in GOODS if f"{good}*" in me["land"]]
    if grown and form.flag("short", form.say("supply-short")):
        short = form.several("short", form.say("supply-short"), {g: token(form, g) for g in grown}, "tokens")
        more["supply"] = {
            good: form.count(
                f"left.{good}", form.say("left-for-you"), cask(good), figures.goods[good], default=1
            )
            for good in short
        }
    if "festival" in options.get("modules", ()):
        more["festival"] = _goals(form)
    game = table([me, *[{}] * (MOST - 1)], options, **more)
    if not me["land"] and not me["buildings"]:
        return Ruling([form.say("enter-estates")])
    return _play(form, game, racing="festival" in more and "goods" not in more["festival"]["met"])


def _board(form: Form, figures: Figures) -> Facts:
    land, buildings = [], []
    for good in GOODS:
        picture = estate(good, form.lang)
        estates = form.count(good, form.called(good, "estate"), picture, figures.estates[good])
        land += [f"{good}*"] * estates
        for mill in figures.buildings.values():
            if estates and mill.good == good:
                hint = form.say("workers-on-it")
                if n := form.count(mill.id, form.called(mill.id), art(mill.id), mill.slots, hint=hint):
                    buildings.append(mill.id + "*" * n)
    buildings += staffed(form, "has", figures, BUILDINGS)
    if "chapel" in figures.buildings:
        buildings += manned(form, "chapel", "chapel")
    me: Facts = {"land": land, "buildings": buildings}
    if "tailor-shop*" in buildings:
        placed = buildings.count("chapel^")
        me["idle_citizens"] = citizens(form, "citizens", low=placed) - placed
    return me


def _goals(form: Form) -> Facts:
    """The Festival's goals. Those that are not asked about have been met, so they take no piece."""
    is_open = form.flag("goal", form.say("goal-open"))
    met = dict.fromkeys(["estate", "building"] if is_open else ["estate", "goods", "building"], "B")
    goods = [GOODS[0]] * THREE
    for n in range(THREE if is_open else 0):
        label = form.say("goal-good", n=n + 1)
        form.add(h("b.small", label))
        goods[n] = form.pick(f"goal.{n}", label, {good: token(form, good) for good in GOODS}, "tokens")
    return {"estate": GOODS[0], "goods": goods, "building": "coffee-roaster", "met": met}


def _play(form: Form, game: Game, racing: bool) -> Ruling:
    """`racing` means that the Festival's production goal is open."""
    ruling, me, craftsman = Ruling([]), game.state.players[0], game.rules.craftsman
    for good in GOODS:
        if me.staffs(good) and craftsman.mills[good]:
            facts = {"estates": me.staffs(good), "workers": craftsman.processing(me, good)}
            chain = form.say("chain", thing=good, n=craftsman.output(me, good), **facts)
            ruling.steps.append(Step(chain, "PR-craftsman-3"))
    move = "role craftsman"
    while move:
        ruling.steps += told(
            form, (e for e in game.play(move) if e.player == me.name and e.key != "PR-round-1")
        )
        if game.phase == "role":
            break
        only, *others = [move for move in game.legal_moves() if move != PASS]
        move = decide(form, game, ruling, form.say("choose-extra"), EXTRA) if others else only
    extras = [event.thing for event in game.events if event.player == me.name and event.key == EXTRA]
    if extras and (me.staffs("distillery") or racing):
        ruling.steps.append(doubt(form, "PR-open-10"))
    if len(extras) > len(set(extras)):
        ruling.steps.append(doubt(form, "PR-open-9"))
    gains = Counter[str]()
    for event in game.events:
        if event.target == me.place:
            gains[event.thing if event.kind == "goods" else event.kind] += event.count
    got = [form.say("lot", n=gains[good], thing=good) for good in GOODS if gains[good]]
    got += [form.say("amount", n=gains[kind], thing=kind) for kind in ("coins", "points") if gains[kind]]
    ruling.verdict.insert(
        0, form.say("you-get", things=join(got, form.lang)) if got else form.say("you-get-nothing")
    )
    return ruling

"""May I sell this, and for how much: one player's turn in the Trader's phase."""

from gamecore import Game
from gamecore.puerto_rico.modules.new_buildings.town import TRADING_POST
from gamecore.puerto_rico.pieces import GOODS
from tutorials.courses.puerto_rico.referee.common import MOST, figures_of, staffed, table, token
from tutorials.referee.form import Form
from tutorials.referee.ruling import Ruling, Step, told

BUILDINGS = ("small-market", "large-market", "office", TRADING_POST, "publishing-house")


def sell(form: Form) -> Ruling:
    options = form.options("new-buildings")
    figures = figures_of(MOST, options)
    form.section(form.say("which-good"), form.say("your-board.hint"))
    good = form.pick("good", form.say("which-good"), {g: token(form, g) for g in GOODS}, "tokens", "sugar")
    governor = "A" if form.flag("chooser", form.say("i-chose", role="trader")) else "B"
    buildings = staffed(form, "has", figures, BUILDINGS)
    form.section(form.called("shop"))
    shop = [good] * form.flag("there", form.say("already-there", thing=good))
    if form.flag("full", form.say("shop-full", n=figures.shop_spaces)):
        shop += [other for other in GOODS if other != good][: figures.shop_spaces - len(shop)]
    seats = [{"goods": {good: 1}, "buildings": buildings}, *[{}] * (MOST - 1)]
    game = table(seats, options, governor=governor, shop=shop)
    ruling = Ruling([])
    _try(form, game.copy(), f"sell {good}", "shop", ruling)
    if f"{TRADING_POST}*" in buildings:
        ruling.steps.append(Step(form.say("or-post"), "PR-new-15"))
        _try(form, game, f"sell {good} {TRADING_POST}", TRADING_POST, ruling)
    return ruling


def _try(form: Form, game: Game, move: str, place: str, ruling: Ruling) -> None:
    s = game.copy().state
    s.ask(game.rules.trader, s.players[0], [])  # the engine skips a player who cannot sell
    if place == "shop" and (refusal := game.rules.trader.why_not(s, move.split())):
        ruling.verdict.append(form.say("cannot-sell"))
        ruling.steps += told(form, [refusal])
        return
    doubled = [
        event for event in game.play("role trader") if event.rule == "PR-new-5" and event.player == "A"
    ]
    events = [event for event in game.play(move) if event.player == "A"]
    ruling.verdict.append(form.say("sale-pays", thing=place, n=game.state.players[0].coins))
    ruling.steps += told(form, doubled + events)

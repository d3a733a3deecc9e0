"""Who must ship what: the Captain's phase, played on until someone has a choice to make."""

from collections import Counter

from gamecore import Event, Game, Refusal
from gamecore.core import PASS
from gamecore.puerto_rico.captain import ADVANTAGE, WHARF
from gamecore.puerto_rico.modules.new_buildings.shipping import SMALL_WHARF
from gamecore.puerto_rico.pieces import GOODS, Figures
from tutorials.courses.puerto_rico.referee.common import Facts, citizens, figures_of, staffed, table, token
from tutorials.referee.form import Form
from tutorials.referee.ruling import Ruling, Step, decide, doubt, told
from widgets.html import h, join
from widgets.icons import icon
from widgets.puerto_rico.pieces import cask
from widgets.table.parts import Piece

BUILDINGS = (
    *("wharf", "harbor", "small-warehouse", "large-warehouse"),
    *("small-wharf", "storehouse", "lighthouse", "publishing-house"),
)
AT_THE_START = ("assembly-hall", "pension-office")
LOADS = ("PR-captain-6", "PR-captain-11", "PR-new-17.good")  # the events that say what was shipped
NO_ROOM = "PR-captain-1.no-room"
UNTOLD = ("PR-round-1", "PR-captain-1.skip")  # the form has just been told these


def ship(form: Form) -> Ruling:
    players = form.players()
    options = form.options("new-buildings", "citizens", "largest-empty-ship")
    figures = figures_of(players, options)
    form.section(form.say("this-phase"))
    names = {name: name for name in "ABCDE"[:players]}
    captain = form.choice("captain", form.say("who-is-captain"), names)
    turn, spent = "", []
    if form.flag("begun", form.say("begun")):
        turn = form.choice("turn", form.say("whose-turn"), names)
        spent += [ADVANTAGE] * form.flag("captain-loaded", form.say("captain-loaded"), default=True)
    form.section(form.called("ships"))
    ships = {size: _cargo(form, size) for size in figures.ships}
    form.section(form.say("holdings"), form.say("holdings.hint"))
    seats: list[Facts] = []
    for seat, name in form.seats(players):
        seats.append(_seat(form, figures, seat, bool(turn)) | {"name": name})
        for boat in (WHARF, SMALL_WHARF):
            owned = f"{boat}*" in seats[seat]["buildings"]
            if turn and owned and form.flag(f"{seat}.used.{boat}", form.say("already-used", thing=boat)):
                spent.append(f"{boat} {seat}")
    game = table(seats, options, ships=ships, governor=captain)
    if not any(any(seat["goods"].values()) for seat in seats):
        return Ruling([form.say("enter-goods")])
    if turn:
        start = _under_way(game, turn, spent)
        return _play(form, start, *_resume(start))
    start = game.copy()
    return _play(form, start, game, game.play("role captain"))


def _under_way(game: Game, turn: str, spent: list[str]) -> Game:
    """The phase just before this player's turn. A position cannot hold that, so the state is marked here."""
    s = game.copy().state
    marks = {f"{WHARF} {player.seat}": player.place for player in s.players}
    s.taken.append("captain")
    s.chooser, s.first, s.used = s.player, s.seat, [marks.get(mark, mark) for mark in spent]
    s.turns = len(s.players) + (game.names.index(turn) - s.first) % len(s.players)
    s.last_turn = s.turns + len(s.players)
    return Game(s)


def _resume(game: Game) -> tuple[Game, list[Event]]:
    """The game at the next choice, and what happened on the way."""
    s = game.copy().state
    s.ledger = []
    game.rules.captain.next_turn(s)
    events, s.ledger = s.ledger, None
    return Game(s), events


def _cargo(form: Form, size: int) -> dict[str, int]:
    label, empty = form.say("hold", size=size), form.say("empty")
    kinds = {"empty": Piece("ref-token", join(icon("ship"), h("span", empty)), empty)}
    form.add(h("b.small", label))
    good = form.pick(f"ship-{size}", label, kinds | {good: token(form, good) for good in GOODS}, "cargo")
    if good == "empty":
        return {}
    return {good: form.count(f"load-{size}", form.say("aboard"), cask(good), size, low=1)}


def _seat(form: Form, figures: Figures, seat: int, begun: bool) -> Facts:
    goods = {g: form.count(f"{seat}.{g}", form.called(g), cask(g), figures.goods[g]) for g in GOODS}
    buildings = staffed(form, f"{seat}.has", figures, BUILDINGS if begun else BUILDINGS + AT_THE_START)
    facts: Facts = {"goods": goods, "buildings": buildings}
    if "pension-office*" in buildings:
        facts["idle_citizens"] = citizens(form, f"{seat}.citizens")
    return facts


def _play(form: Form, start: Game, game: Game, events: list[Event]) -> Ruling:
    ruling = Ruling([])
    for event in events:
        if event.key == NO_ROOM:
            ruling.steps += told(form, _obstacles(start, event.player))
        ruling.steps += _told(form, [event])
    while game.phase != "role":
        moves, loading = game.legal_moves(), game.phase == "captain"
        forced = len(moves) == 1
        if loading:
            ruling.steps += told(form, _obstacles(game, str(game.to_move)))
        if loading and any(move.endswith(SMALL_WHARF) for move in moves):
            ruling.steps.append(doubt(form, "PR-open-11"))
        asked = ("may-load" if PASS in moves else "must-choose") if loading else f"choose-{game.phase}"
        rule = ("PR-captain-12" if PASS in moves else "PR-captain-2") if loading else ""
        prompt = form.say(asked, player=game.to_move)
        move = moves[0] if forced else decide(form, game, ruling, prompt, rule)
        if not move:
            ruling.verdict.insert(0, ruling.verdict.pop())
            break
        if forced and loading and (refusal := game.why_not(PASS)):
            ruling.steps.append(Step(refusal.text(form.lang), refusal.rule))
        played = game.play(move)
        ruling.steps += _told(form, played)
        ruling.verdict += [_load(form, event, forced) for event in played if event.key in LOADS]
        events = events + played
    ruling.verdict = (ruling.verdict or [form.say("no-load")]) + _totals(form, events)
    return ruling


def _totals(form: Form, events: list[Event]) -> list[str]:
    """The points that each player has earned, and the barrels that they could not keep."""
    points, spoilt = Counter[str](), Counter[str]()
    for event in events:
        if event.kind == "points":
            points[event.player] += event.count
        elif event.key == "PR-captain-14":
            spoilt[event.player] += event.count
    return [
        form.say(said, figures=", ".join(f"{name}\u00a0{n}" for name, n in sorted(counts.items())))
        for said, counts in (("earned", points), ("spoilt", spoilt))
        if counts
    ]


def _told(form: Form, events: list[Event]) -> list[Step]:
    return told(form, (event for event in events if event.key not in UNTOLD))


def _load(form: Form, event: Event, forced: bool) -> str:
    if not forced or "size" not in event.facts:
        return event.text(form.lang)
    return form.say(
        "must-load", player=event.player, n=event.count, thing=event.thing, size=event.facts["size"]
    )


def _obstacles(game: Game, name: str) -> list[Refusal]:
    """Why the ships refuse this player's goods: each reason once for each kind."""
    s, captain = game.copy().state, game.rules.captain
    player = s.players[game.names.index(name)]
    s.ask(captain, player, [])  # the engine skips a player who cannot load, so it must be asked
    found: list[Refusal] = []
    for good in (good for good, held in player.goods.items() if held):
        refusals = [captain.why_not(s, ["ship", good, str(ship.size)]) for ship in s.ships]
        others = {refusal.key: refusal for refusal in refusals if refusal}
        if not all(refusals):
            others.pop("PR-captain-3", None)  # nobody tries to mix goods when another ship has room
        found += others.values()
    if player.place in s.used and (again := captain.why_not(s, ["ship", GOODS[0], WHARF])):
        found.append(again)
    return found

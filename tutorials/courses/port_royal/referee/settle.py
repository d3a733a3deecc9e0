"""Port Royal's disputes: taking cards, and the tax."""

import gamecore
from gamecore import Game
from gamecore.core import PASS
from gamecore.port_royal.cards import CARDS, COLOURS, PERSON, SHIP, TAX, Card, Figures
from gamecore.port_royal.state import ID
from gamecore.text import join
from tutorials.referee.form import Form
from tutorials.referee.ruling import Impossible, Ruling, Step, told
from tutorials.referee.settling import Dispute
from widgets import html
from widgets.icons import icon
from widgets.port_royal.pieces import face
from widgets.table.parts import Piece, pawn

MOST_COINS, MOST_POINTS = 40, 20
SHIPS = {card.colour: card for card in reversed(CARDS.values()) if card.type == SHIP}  # a common one of each


def _token(form: Form, card: Card) -> Piece:
    name = form.called(card.colour if card.type == SHIP else card.kind)
    look = f"ref-token roy-{card.colour}" if card.type == SHIP else "ref-token"
    return Piece(look, html.join(icon(card.kind, ID), html.h("span", name)), name)


def _copies(kind: str, colour: str = "") -> list[str]:
    alike = [card for card in CARDS.values() if card.kind == kind and card.colour == colour]
    return [card.id for card in alike for _ in range(card.copies)]


def take(form: Form) -> Ruling:
    options = form.options("new-governor-waits")
    form.section(form.say("your-turn"), form.say("your-turn.hint"))
    active = (
        form.choice("turn", form.say("whose-turn"), {k: form.say(f"turn-{k}") for k in ("mine", "other")})
        == "mine"
    )
    colours = []
    if active:
        label = form.say("colours")
        form.add(html.h("b.small", label))
        colours = form.several("colour", label, {c: _token(form, SHIPS[c]) for c in COLOURS}, "tokens")
    form.section(form.say("which-card"))
    kinds = {c.kind: _token(form, c) for c in CARDS.values() if c.type in (SHIP, PERSON)}
    kind = form.pick("kind", form.say("which-card"), kinds, "kinds", "sailor")
    faces = {id: face(card, form.lang) for id, card in CARDS.items() if card.kind == kind}
    form.add(html.h("b.small", form.say("which-one")))
    card = CARDS[form.pick(f"card.{kind}", form.say("which-one"), faces, "cards")]
    harbour = [card.id, *(SHIPS[c].id for c in colours if card.type != SHIP or c != card.colour)]

    form.section(form.say("your-crew"))
    coins = form.count("coins", form.called("coins"), icon("coin"), MOST_COINS, default=5, typed=True)
    helpers = [
        ("governor", ""),
        ("trader", card.colour) if card.type == SHIP else ("mademoiselle", ""),
        ("admiral", ""),
    ]
    crew = []
    for helper, colour in helpers:
        copies = sorted(_copies(helper, colour), key=lambda id: id == card.id)
        label = form.say("traders", colour=colour) if colour else form.called(helper, "plural")
        crew += copies[: form.count(helper, label, icon(helper, ID), len(copies))]
    busy = Figures(2).admiral_cards
    admirals = any(CARDS[id].kind == "admiral" for id in crew)
    if admirals and len(harbour) < busy and form.flag("busy", form.say("busy", n=busy)):
        harbour += _copies("priest" if kind != "priest" else "settler")[: busy - len(harbour)]
    position = {"game": ID, "seed": 0, "players": [{"coins": coins, "cards": crew}, {}], "options": options}
    game = gamecore.from_position(position | {"harbour": harbour, "active": "A" if active else "B"})
    return _take(form, game, card)


def _take(form: Form, game: Game, card: Card) -> Ruling:
    s, trade = game.state, game.rules.trade
    me = s.players[0]
    picks, fee = trade.picks(s, me), trade.fee(s, me)
    if card.type == SHIP:
        deal = form.say("ship-brings", thing=card.id, n=trade.income(s, me, card) - fee, fee=fee)
    else:
        deal = form.say("person-costs", thing=card.id, n=trade.price(s, me, card) + fee, fee=fee)
    ruling, move = Ruling([form.say("may-take", n=picks), deal]), f"take {card.id}"
    events = game.play("stop")
    if (game.phase, game.to_move) == ("trade", "B") and s.active.name == "B":
        events += game.play(PASS)
    refusal = game.why_not(move) if (game.phase, game.to_move) == ("trade", me.name) else None
    bought = (game.phase, game.to_move) == ("trade", me.name) and not refusal
    if bought:
        events += [event for event in game.play(move) if not event.key.endswith((".poor", ".empty"))]
    else:
        ruling.verdict.append(form.say("cannot-afford"))
    mine = [e for e in events if e.player == me.name and not e.rule.startswith(("ROY-discover", "ROY-end"))]
    ruling.verdict += [
        event.text(form.lang) for event in mine if event.rule in ("ROY-person-3", "ROY-trade-4")
    ]
    ruling.steps = told(form, [*mine, *filter(None, [refusal])])
    return ruling


def tax(form: Form) -> Ruling:
    names = "ABCDE"[: form.players()]
    form.section(form.say("which-tax"))
    taxes = {id: face(card, form.lang) for id, card in CARDS.items() if card.type == TAX}
    card = form.pick("card", form.say("which-tax"), taxes, "cards large")
    measure = card.removeprefix("tax-")
    counts = {}
    for thing, most in (("coins", MOST_COINS), (measure, MOST_POINTS)):
        form.section(form.called(thing))
        counts[thing] = [
            form.count(
                f"{thing}.{seat}",
                form.say("player", player=name),
                pawn(seat, name),
                most,
                typed=thing == "coins",
            )
            for seat, name in enumerate(names)
        ]
    crews = _crews(form, Figures(len(names)), measure, counts[measure])
    players = [{"coins": coins, "cards": crew} for coins, crew in zip(counts["coins"], crews, strict=True)]
    game = gamecore.from_position({"game": ID, "seed": 0, "players": players, "deck": [card]})
    events = game.play("draw")[1:]
    paid = [
        form.say("pays-tax", player=e.player, n=e.count) for e in events if e.key == "ROY-discover-7.loss"
    ]
    favoured = [event.player for event in events if event.key == f"ROY-discover-7.{card}"]
    verdict, steps = [" ".join(paid) or form.say("no-tax")], told(form, events)
    if favoured:
        verdict.append(form.say("gains-coin", players=join(favoured, form.lang), n=len(favoured)))
    if not paid:
        steps.insert(0, Step(form.say("nobody-rich", n=game.rules.figures.taxed_from), "ROY-discover-7"))
    return Ruling(verdict, steps)


def _crews(form: Form, figures: Figures, measure: str, wanted: list[int]) -> list[list[str]]:
    """Cards that give these swords or points, largest first, so that most cards stay free."""
    cards = [card for card in figures.cards.values() if getattr(card, measure) and card.type != SHIP]
    pool = sorted(
        (card for card in cards for _ in range(card.copies)), key=lambda card: -getattr(card, measure)
    )
    crews: list[list[str]] = [[] for _ in wanted]
    owed = list(wanted)
    for card in pool:
        seat = owed.index(max(owed))
        if getattr(card, measure) <= owed[seat]:
            crews[seat].append(card.id)
            owed[seat] -= getattr(card, measure)
    if any(owed):
        limit = sum(getattr(card, measure) for card in pool)
        raise Impossible(form.say("too-many", thing=form.called(measure), count=sum(wanted), limit=limit))
    return crews


DISPUTES = {
    "take": Dispute("cards", take, ("ROY-trade-", "ROY-person-1", "ROY-person-2", "ROY-person-3")),
    "tax": Dispute("tax", tax, ("ROY-discover-7",)),
}

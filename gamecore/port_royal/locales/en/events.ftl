### What happened. Every message may use $player, $count, $thing and $via: see gamecore/ledger.py.

ROY-setup-2 = { NAME($thing, form: "the", cap: 1) } starts face up.
ROY-setup-3 = { $player } takes { $count } face-down { $count ->
        [one] card as a coin
       *[other] cards as coins
    }.
ROY-setup-5 = The deck is empty, so the discard pile ({ $count }) is shuffled into a new one.
ROY-setup-6 =
    .lost = No card is left to be a coin, so { $player } goes without { $lost }.
    .deadlock = The round ends with one card left that nobody can ever keep, and the game is over.
    .over = The round ends with no card left to draw, and the game is over.

ROY-discover-1 =
    .turn = It is { $player }’s turn.
    .stop = { $player } stops, and trade begins.
ROY-discover-2 =
    .ship = { $player } turns up { NAME($thing, form: "a") }.
    .person = { $player } turns up { NAME($thing, form: "a") }.
    .expedition = { $player } turns up { NAME($thing, form: "the") }, which goes into a row of its own.
    .tax = { $player } turns up a Tax Increase.
ROY-discover-3 = { $player } repels { NAME($thing, form: "the") }.
    .skull = A ship with a skull cannot be repelled.
    .swords = { $player } cannot repel it: the ship shows { $needs } { $needs ->
        [one] sword
       *[other] swords
    }, and { $player } has { $swords }.
ROY-discover-4 = { $player } lets { NAME($card, form: "the") } in.
ROY-discover-5 = A second { NAME($colour) } ship! { $player }’s turn ends, and nobody trades.
    .discard = { NAME($thing, form: "the", cap: 1) } is discarded.
ROY-discover-6 = { $player } gains { $count ->
        [one] 1 coin from a Jester
       *[other] { $count } coins from Jesters
    } for the bust.
ROY-discover-7 =
    .loss = { $player } has { $had } coins, and loses { $count } to the tax.
    .tax-swords = Nobody has more swords than { $player }, who gains 1 coin.
    .tax-points = Nobody has fewer points than { $player }, who gains 1 coin.
    .discard = The Tax Increase is discarded.

ROY-trade-1 = { $player } may take { $picks } { $picks ->
        [one] card
       *[other] cards
    } (ship colours: { $colours }{ $governors ->
        [0] {""}
       *[other] ; Governors: { $governors }
    }).
    .done = { $player } may take no more cards.
ROY-trade-2 =
    .income = { $player } takes { NAME($via, form: "the") } and gains { $count } { $count ->
        [one] coin
       *[other] coins
    }.
    .sails = { NAME($thing, form: "the", cap: 1) } is discarded.
    .hire = { $player } hires { NAME($thing, form: "a") }.
    .price = { $player } pays { $count ->
        [0] nothing
        [one] 1 coin
       *[other] { $count } coins
    }.
    .pass = { $player } passes.
    .poor = { $player } cannot afford anything in the harbour.
    .empty = The harbour has nothing left for { $player }.
ROY-trade-3 =
    .chance = { $player } may take { $picks ->
        [one] 1 card
       *[other] { $picks } cards
    }, paying { $other } { $fee } { $fee ->
        [one] coin
       *[other] coins
    } a card.
    .fee = { $player } pays { $other } a fee of { $count }.
    .discarded = { $player } discards a fee of { $count }.
    .discard = Nobody took { NAME($thing, form: "the") }, which is discarded.
ROY-trade-4 = The new Governor works at once: { $player } may take one more card.
    .waits = At this table, { $player }’s new Governor gives no card before the next turn.

ROY-person-1 = { $player } gains { $count ->
        [one] 1 more coin from a Trader
       *[other] { $count } more coins from Traders
    }.
ROY-person-2 = With a Mademoiselle’s help, { $player }’s price falls from { $cost } to { $price }.
ROY-person-3 = The harbour is busy, so { $player } gains { $count } { $count ->
        [one] coin
       *[other] coins
    } through the Admiral.
ROY-person-4 = { $player } finds the harbour empty, and gains { $count ->
        [one] 1 coin from a Jester
       *[other] { $count } coins from Jesters
    }.
ROY-person-5 = { $player }’s Jack of all Trades stands in, and is discarded.

ROY-expedition-1 = { $player } claims { NAME($thing, form: "the") }.
    .send = { $player } discards { NAME($thing, form: "a") }.
    .coins = The expedition pays { $player } { $count } { $count ->
        [one] coin
       *[other] coins
    }.

ROY-end-1 = { $player } has { $points } { $points ->
        [one] point
       *[other] points
    }: the game ends after { $last }’s turn.
    .over = The last turn has been played, and the game is over.

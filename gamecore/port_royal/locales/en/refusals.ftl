### Why a move is illegal. Every message may use $player, who tried it.

ROY-setup-6 = The deck and the discard pile are both empty, so { $player } must stop.

ROY-discover-1 = { $player } must turn up at least one card before stopping.
    .pass = There is no passing in Discover: { $player } turns up cards, and ends by stopping.
ROY-discover-3 =
    .pending = { $player } must first repel { NAME($card, form: "the") } or let it in.
    .none = No ship has just been turned up that awaits a decision.
    .late = { NAME($card, form: "the", cap: 1) } is already in the harbour. A ship can only be repelled as it is turned up.
    .skull = { NAME($card, form: "the", cap: 1) } shows a skull, and can never be repelled.
    .swords = It takes { $needs } { $needs ->
        [one] sword
       *[other] swords
    } to repel { NAME($card, form: "the") }, and { $player } has { $swords ->
        [0] none
       *[other] { $swords }
    }.

ROY-trade-1 = { $player } has no card left to take in this turn.
ROY-trade-2 =
    .absent = { NAME($card, form: "the", cap: 1) } is not in the harbour.
    .price = { NAME($card, form: "the", cap: 1) } costs { $player } { $price } { $price ->
        [one] coin
       *[other] coins
    }, and { $player } has { $coins ->
        [0] none
       *[other] only { $coins }
    }.
ROY-trade-3 =
    .price = { NAME($card, form: "the", cap: 1) } costs { $player } { $price }, plus a fee of { $fee } to { $other }. That makes { $total }, and { $player } has { $coins ->
        [0] no coins
       *[other] only { $coins }
    }.
    .ship = { $player } cannot pay the fee of { $fee } for this ship.

ROY-expedition-1 =
    .absent = { NAME($card, form: "the", cap: 1) } is not in the row of expeditions.
    .crew = This expedition takes { LIST($needs, form: "a") }. A Jack of all Trades may stand in for any of them.
    .missing = That takes { $wanted } × { NAME($person) }, and { $player } has { $found ->
        [0] none
       *[other] only { $found }
    }.
ROY-expedition-2 =
    .active = Only { $other }, whose turn it is, may claim an expedition.
    .pending = { $player } must repel { NAME($card, form: "the") } or let it in before claiming an expedition.
    .take = An expedition is not taken from the harbour. It is claimed by discarding the persons that it shows.

### Why a move is illegal, with the New Buildings.

PR-modules-3 =
    .none = That takes { NAME($building, form: "a") }, and { $player } has none.
    .unstaffed = { $player }’s { NAME($building) } has no worker, so it does nothing.
PR-new-2 =
    .laid-out = The { NAME($building) } is on the board already: it is not part of the draft.
    .picked = The { NAME($building) } has already been picked.
    .pass = { $player } must pick a building for as long as a place is empty.
PR-new-3 =
    .full = The { NAME($building) } costs { $cost }, and { $places ->
        [1] the one place for that cost is
       *[other] all { $places } places for that cost are
    } filled.
    .out = The { NAME($building) } was not picked in the draft, so it is not in this game.
PR-new-6 =
    .quarry = Without a staffed Builder’s Yard, { $player } cannot take a quarry as the second tile.
    .draw = The second tile is a face-up one. The Hacienda draws only before { $player }’s first pick.
PR-new-7 =
    .decide = First { $player } must decide whether { NAME($tile, form: "the-tile") } just drawn becomes a forest.
PR-new-11 =
    .which = A forest is a face-up estate turned over: { $player } must say which one.
    .quarry = Only an estate can become a forest, never a quarry.
    .price = The { NAME($building) } costs { $player } { COUNT($price, "coins") } ({ $cost }, less { $off } in discounts, forests included), and { $player } has { $coins }.
PR-new-12 =
    .short = The { NAME($building) } costs { $player } { COUNT($price, "coins") }. { $player } has { $coins }, and can raise at most { $most } on the Black Market.
    .itself = The Black Market’s own worker cannot be given back.
    .nobody = { $player } has no { $citizen ->
        [1] citizen
       *[other] worker
    } there ({ NAME($site) }).
    .owed = { $player } is still { COUNT($short, "coins") } short for the { NAME($building) }, and must give something back.
    .once = The Black Market takes only one of each sort, and { $player } has already given back { NAME($sort, form: "a") }.
    .none = { $player } has no { NAME($thing) } to give back.
PR-new-13 = With the Storehouse, { $player } keeps { $singles } single goods{ $kinds ->
        [0] {""}
       *[other] {" "}besides the whole kinds in warehouses ({ $kinds })
    }, and no more.
PR-new-14 =
    .itself = A guest leaves the Bohio for a slot on another tile.
    .nobody = { $player }’s Bohio has no { $citizen ->
        [1] citizen
       *[other] plain worker
    } to move.
    .decide = First { $player } moves a worker from the Bohio, or passes to leave them there.
PR-new-17 =
    .once = { $player } has already used the Small Wharf in this phase.
    .loading = { $player } is loading the Small Wharf’s boat, and that is this turn’s one load.
PR-open-7 = In this reading, the Hacienda and the Lumberyard are never in the same game.
PR-open-9 = In this reading the two extra goods must differ, and { $player } has already taken { NAME($good) }.

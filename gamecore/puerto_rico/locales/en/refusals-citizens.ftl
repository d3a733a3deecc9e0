### Why a move is illegal, with the Citizens.

PR-citizens-3 = { $player } has no { $citizen ->
        [1] citizen left to place, only workers
       *[other] plain worker left to place, only citizens
    }.
PR-citizens-6 = The Work Register is still being dealt: { $player } takes the citizen or a worker.
PR-citizens-8 =
    .once = { $player } has already used the Zoning Office in this phase.
    .worker = A worker staffs { $player }’s Zoning Office, so it buys land. Discarding takes a citizen.
    .citizen = A citizen staffs { $player }’s Zoning Office, so it discards land. Buying takes a worker.
    .coin = The estate costs 1 coin, and { $player } has none.
    .sold = { $player } has made their one sale. Only the Zoning Office is left to use.
PR-citizens-11 =
    .price = The { NAME($building) } costs { $player } { COUNT($price, "coins") } ({ $cost }, less { $off } in discounts, the Notary’s included), and { $player } has { $coins }.
PR-citizens-12 =
    .kind = The Pension Office takes only different kinds, and { $player } has already given it { NAME($good) }.
    .none = { $player } has no { NAME($good) } to give.
    .decide = The Pension Office comes before loading: { $player } gives it a good, or passes.
PR-open-12 =
    .none = { $player } has no such tile to discard ({ NAME($tile, form: "estate") }).
    .kind = The { NAME($building) } cannot discard { NAME($tile, form: "a-tile") }.

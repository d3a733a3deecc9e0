### What happened, with the Citizens.

PR-citizens-2 = Of the { $wanted } due on the Work Register, one is a citizen.
    .setup = Citizens among those on the Work Register: { $waiting }. In the supply: { $left }.
PR-citizens-3 = { $player } places a citizen: { NAME($thing) }.
    .register = No worker is left, so { $player }’s { NAME($via) } takes the citizen from the Work Register.
PR-citizens-5 = The Work Register is { $missing } short. With the Citizens, that does not end the game.
PR-citizens-6 = { $player } takes { $citizen ->
        [1] the citizen
       *[other] a worker
    } from the Work Register.
PR-citizens-8 = The Zoning Office pays { $player } a coin for it.
    .pay = { $player } pays a coin to the Zoning Office.
    .draw = { $player } gets { NAME($thing, form: "a-tile") } from the top of the stack.
    .discard = With the Zoning Office, { $player } discards { NAME($tile, form: "a-tile") }.
PR-citizens-9 = The worker in { $player }’s Chapel earns a coin.
    .point = The citizen in { $player }’s Chapel earns a point.
PR-citizens-10 = { $player } has the most empty land, so the Park Authority earns { COUNT($count, "points") }.
    .nothing = { $player }’s Park Authority earns nothing: another player has at least as much empty land.
    .discard = With the Park Authority, { $player } discards { NAME($tile, form: "a-tile") }.
PR-citizens-11 =
    .discount = { $player }’s Notary takes { $off } off the price.
PR-citizens-12 = It earns { $player } a point.
    .good = { $player } gives 1 { NAME($thing) } to the Pension Office.
PR-citizens-13 = { $player }’s Villa brings { $citizen ->
        [1] a citizen from the supply
       *[other] a worker from the supply, which has no citizen left
    }.
    .none = The supply has nobody left for { $player }’s Villa.
PR-citizens-14 = { $player }’s Tailor Shop pays { COUNT($count, "coins") }, one for each citizen.
PR-open-12 = The tile’s { $citizen ->
        [1] citizen
       *[other] worker
    } goes to { $player }’s portrait.

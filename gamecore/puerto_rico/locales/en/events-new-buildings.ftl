### What happened, with the New Buildings.

PR-new-2 = { $player } picks the { NAME($thing) } for the board (copies: { $count }).
    .setup = Starting with { $player }, the players pick the game’s { $places } commercial buildings.
PR-new-3 = All { $places } places are filled. The other { $rest } buildings leave the game.
PR-new-5 = The Publishing House doubles { $player }’s advantage.
    .planter = Everyone has picked, and { $player } may take a second tile.
    .recruiter = { $player } takes a second worker from the supply.
    .adventurer = { $player } gains a second coin.
PR-new-6 = { $player }’s Hospital does not staff a second tile.
PR-new-7 = Having seen { NAME($tile, form: "the-tile") }, { $player } turns it into a forest.
    .portrait = A forest has no slot, so the Hospital’s worker goes to { $player }’s portrait.
PR-new-8 = The { NAME($thing) } has no slot, so the School’s worker goes to { $player }’s portrait.
PR-new-9 = As Captain, { $player } gains a coin from the Lighthouse.
PR-new-10 = 1 of { $player }’s { NAME($good) } comes from the Canal.
PR-new-11 = With the Lumberyard, { $player } lays { NAME($tile, form: "the-tile") } face down as a forest.
    .discount = { $player }’s forests take { $off } off the price.
PR-new-12 = The Black Market gives { $player } a coin for it.
    .short = The { NAME($building) } costs { $player } { $price }, so the Black Market must raise { COUNT($short, "coins") }.
    .worker = { $player } gives back { $citizen ->
        [1] a citizen
       *[other] a worker
    }.
    .good = { $player } gives back 1 { NAME($thing) }.
    .point = { $player } gives back 1 point.
PR-new-13 =
    .all = With the Storehouse, { $player } has room for everything.
    .keep = With the Storehouse, { $player } keeps { COUNT($held, "goods") }.
PR-new-14 = { $player } moves { $citizen ->
        [1] a citizen
       *[other] a worker
    } from the Bohio to { NAME($thing, form: "the-tile") }.
PR-new-15 = { $player } sells 1 { NAME($thing) } at the Trading Post, and it goes to the supply.
PR-new-16 = { $player }’s Church adds { COUNT($count, "points") }.
PR-new-17 = The Small Wharf’s boat sails, and earns { $player } { COUNT($count, "points") }.
    .good = { $player } puts 1 { NAME($thing) } on the Small Wharf’s boat.
    .nothing = The Small Wharf’s boat sails with a single good, and it takes two to earn { $player } a point.
PR-new-18 = { $player }’s Lighthouse pays a coin for the load.
PR-new-19 = { $player }’s Distillery pays { COUNT($count, "coins") } for { $made } { NAME($good) }.
PR-new-20 = { $player }’s Assembly Hall earns { COUNT($count, "points") }, one for each pair of like goods.
PR-open-9 = In this reading the second good must be of another kind, and { $player } can take none.

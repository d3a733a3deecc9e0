### Why a move is illegal. Every message may use $player, who tried it.

PR-setup-1 = A game of { $players } players has { $count ->
        [0] no Adventurer
       *[other] only one Adventurer
    }.
    .ships = This game has no such ship. Its ships have { LIST($sizes, raw: 1) } holds.
PR-round-1 =
    .taken = The { NAME($role) } has already been chosen this round.
    .pass = { $player } must choose a role, even one that is of no use.
PR-round-4 =
    .bare = That move brings { $player } no free worker, so there is none to decline.
PR-tile-2 =
    .full = { NAME($site, cap: 1) }: { $slots ->
        [one] its only slot already has a worker
       *[other] all { $slots } slots already have a worker
    }.

PR-planter-1 = No { NAME($tile) } estate is face up.
PR-planter-2 = Only { $chooser }, who chose the Planter, may take a quarry. { $player } would need a staffed Builder’s Yard.
PR-planter-3 =
    .full = All { $spaces } of { $player }’s land spaces are filled.
    .quarries = No quarry is left.
PR-planter-6 = { $player }’s Builder’s Yard has no worker, so only { $chooser }, who chose the Planter, may take a quarry.
PR-planter-7 =
    .none = Drawing from the stack takes a Hacienda, and { $player } has none.
    .unstaffed = { $player }’s Hacienda has no worker, so it cannot draw.
    .once = { $player }’s Hacienda has already drawn its one tile.
PR-planter-8 = The stack and the discards are both empty, so there is nothing to draw.

PR-recruiter-3 = { $player } has no slot there ({ NAME($site) }). Workers go on their owner’s own tiles.
PR-recruiter-4 = { $player } still has { $idle } { $idle ->
        [one] worker
       *[other] workers
    } to place. None may wait while a slot is empty.

PR-builder-1 =
    .sold-out = No { NAME($building) } is left to build.
    .price = The { NAME($building) } costs { $player } { $price } { $price ->
        [one] coin
       *[other] coins
    }{ $quarries ->
        [0] { $advantage ->
            [0] {""}
           *[other] {" "}({ $cost }, less { $advantage } as Builder)
        }
       *[other] {" "}({ $cost }, less { $quarries } for quarries{ $advantage ->
            [0] {""}
           *[other] {" "}and { $advantage } as Builder
        })
    }, and { $player } has { $coins ->
        [0] none
       *[other] only { $coins }
    }.
PR-builder-5 = { $player } already has the { NAME($building) }, and nobody may own two.
PR-builder-6 = The { NAME($building) } needs { $size } city { $size ->
        [one] space
       *[other] spaces
    }, and { $player } has { $free ->
        [0] none
       *[other] only { $free }
    } free.

PR-craftsman-5 =
    .kind = { $player } did not produce { NAME($good) } in this phase, so it cannot be the extra good.
    .supply = The supply has no { NAME($good) } left.

PR-trader-1 = { $player } has no { NAME($good) } to sell.
PR-trader-4 = The Trading House already has { NAME($good) }, and takes no second one without an Office.
    .office = The Trading House already has { NAME($good) }, and { $player }’s Office has no worker.
PR-trader-5 = All { $spaces } places of the Trading House are filled.

PR-captain-1 =
    .none = { $player } has no { NAME($good) } to load.
PR-captain-2 = { $player } can load { NAME($good) } onto the { $size }-hold ship, and whoever can load must.
PR-captain-3 = The { $size }-hold ship carries { NAME($cargo) }, so it cannot take { NAME($good) }.
PR-captain-4 =
    .full = The { $size }-hold ship is full, and is not emptied before the end of the phase.
    .twice = { NAME($good, cap: 1) } is already on the { $other }-hold ship, so it cannot go on another.
PR-captain-6 = { $player } cannot choose how much { NAME($good) } to load: all that fits goes aboard.
PR-captain-7 = { $player } has { $held } { NAME($good) } and must load as many as possible. The { $other }-hold ship takes more of them than the { $size }-hold ship.
PR-captain-11 =
    .none = { $player } has no Wharf.
    .unstaffed = { $player }’s Wharf has no worker, so it cannot ship.
    .once = { $player } has already used the Wharf in this phase.
PR-captain-12 = { $player } can still ship from the Wharf, and at this table must.
PR-captain-14 = Without a staffed warehouse, { $player } keeps only { $singles ->
        [one] one single good
       *[other] { $singles } single goods
    }.
    .held = { $player } has { $held ->
        [0] no
       *[other] only { $held }
    } { NAME($good) }.
    .pass = { $player } has more goods than can be stored, and must choose what to keep.
PR-captain-15 = { $player } can store all of { $kinds } { $kinds ->
        [one] kind
       *[other] kinds
    }, plus { $singles } single { $singles ->
        [one] good
       *[other] goods
    }, and no more.

PR-diff-2 = In this printing a new kind must go on the largest empty ship, the one with { $other } holds.

### What happened. Every message may use $player, $count, $thing and $via: see gamecore/ledger.py.

PR-setup-1 =
    .coins = { $player } starts with { $count } { $count ->
        [one] coin
       *[other] coins
    }.
    .register = { $count } { $count ->
        [one] worker waits
       *[other] workers wait
    } on the Work Register.
PR-setup-2 =
    .estate = { $player } starts with { NAME($thing, form: "a-tile") }.
    .offer = { NAME($thing, form: "a-tile", cap: 1) } is turned up.
PR-parts-6 =
    .lost = { $count } { NAME($thing) } { $count ->
        [one] leaves
       *[other] leave
    } the game.

PR-round-1 = { $player } chooses the { NAME($role) }.
PR-round-2 = { $player } takes the { $count ->
        [one] coin
       *[other] { $count } coins
    } lying on the { NAME($via) }.
PR-round-4 = { $player } passes.
    .bare = { $player } declines the free worker.
PR-round-5 = Nobody chose the { NAME($via) }, so it gains a coin.
    .governor = Round { $round } begins, with { $player } as Governor.

PR-planter-1 = { $player } takes { NAME($thing, form: "a-tile") }.
    .skip = No tile is left that { $player } may take.
PR-planter-2 = { $player } takes a quarry in place of an estate.
PR-planter-3 =
    .skip = { $player } has no free land space, and takes nothing.
PR-planter-4 = { NAME($thing, form: "a-tile", cap: 1) } is turned up.
    .discard = Nobody took { NAME($thing, form: "a-tile") }, which is discarded.
PR-planter-5 = The stack is empty, so the discarded estates ({ $count }) are shuffled into a new one.
    .short = The estates have run out: the offer has only { $size }.
PR-planter-6 = With the Builder’s Yard, { $player } takes a quarry.
PR-planter-7 = With the Hacienda, { $player } draws { NAME($thing, form: "a-tile") } from the stack.
PR-planter-8 = The stack is empty, so the discarded estates ({ $count }) are shuffled for the Hacienda.
PR-planter-9 = The Hospital puts a worker from the supply on { $player }’s new tile.
PR-planter-10 = The supply has no worker, so { $player }’s Hospital takes one from the Work Register.
    .none = No worker is left for { $player }’s Hospital.

PR-recruiter-1 = As Recruiter, { $player } first takes a worker from the supply.
    .none = The supply has no worker, so { $player } gets no advantage.
PR-recruiter-2 = { $player } is dealt { $count } { $count ->
        [one] worker
       *[other] workers
    } from the Work Register.
PR-recruiter-3 = { $player } places a worker: { NAME($thing) }.
    .lift = { $player } has { $workers } { $workers ->
        [one] worker
       *[other] workers
    } to place.
    .skip = { $player } has no worker to place.
PR-recruiter-4 = { $player } has enough workers to fill every slot{ $idle ->
        [0] .
        [one] , and 1 waits on the portrait.
       *[other] , and { $idle } wait on the portrait.
    }
PR-recruiter-6 = The Work Register gets { $count } { $count ->
        [one] worker
       *[other] workers
    } (empty slots: { $empty }; minimum: { $least }).
PR-recruiter-7 = The Work Register needed { $wanted } workers and the supply had { $found }: this is the last round.

PR-builder-1 = { $player } builds the { NAME($thing) }.
    .skip = { $player } cannot afford any building that they may build.
PR-builder-2 = As Builder, { $player } pays { $advantage } less.
PR-builder-3 = { $player }’s quarries take { $quarries } off the price (staffed: { $staffed }; this building’s limit: { $limit }).
PR-builder-4 = { $player } pays { $count ->
        [0] nothing
        [one] 1 coin
       *[other] { $count } coins
    } for the { NAME($via) }.
PR-builder-6 =
    .skip = { $player }’s city is full.
PR-builder-7 = The School puts a worker from the supply on { $player }’s { NAME($thing) }.
PR-builder-8 = The supply has no worker, so { $player }’s School takes one from the Work Register.
    .none = No worker is left for { $player }’s School.
PR-builder-9 = { $player } has filled all { $spaces } city spaces: this is the last round.

PR-craftsman-1 = { $player } produces nothing.
PR-craftsman-2 = { $player } produces { $count } { NAME($thing) }.
PR-craftsman-3 = { $player } produces { $count } { NAME($thing) }.
PR-craftsman-4 = { $player } could produce { $wanted } { NAME($good) }, but the supply had { $found ->
        [0] none
       *[other] only { $found }
    }.
PR-craftsman-5 = As Craftsman, { $player } takes 1 more { NAME($thing) }.
    .skip = { $player } produced nothing, so there is no extra good.
    .supply = The supply has nothing left of what { $player } produced, so there is no extra good.
PR-craftsman-6 = { $player }’s Factory pays { $count } { $count ->
        [one] coin
       *[other] coins
    } for { $kinds } kinds of goods.

PR-trader-1 = { $player } sells 1 { NAME($thing) } to the Trading House.
    .skip = { $player } has nothing to sell.
PR-trader-2 = { NAME($via, cap: 1) } earns { $player } { $count ->
        [0] no coin
        [one] 1 coin
       *[other] { $count } coins
    }.
PR-trader-3 = As Trader, { $player } gains { $count } more { $count ->
        [one] coin
       *[other] coins
    }.
PR-trader-4 =
    .skip = The Trading House already has every kind that { $player } could sell.
PR-trader-5 =
    .skip = The Trading House is full, so { $player } cannot sell.
PR-trader-6 = The Trading House is emptied: 1 { NAME($thing) } goes back to the supply.
    .stays = The Trading House is not full ({ $size } of { $spaces }), so its goods stay.
PR-trader-7 = { $player }’s { NAME($via) } adds { $count } { $count ->
        [one] coin
       *[other] coins
    }.
PR-trader-8 = With the Office, { $player } sells 1 { NAME($thing) } although the Trading House has some.

PR-captain-1 =
    .skip = { $player } has nothing to load.
    .no-room = No ship can take { $player }’s goods.
PR-captain-6 = { $player } loads { $count } { NAME($thing) } onto the { $size }-hold ship.
PR-captain-8 = { $player } earns { $count } { $count ->
        [one] point
       *[other] points
    } for the load.
PR-captain-9 = As Captain, { $player } earns { $count } more { $count ->
        [one] point
       *[other] points
    }.
PR-captain-10 = { $player }’s Harbor adds 1 point.
PR-captain-11 = { $player } ships { $count } { NAME($thing) } from the Wharf.
PR-captain-13 = Nobody loads any more.
PR-captain-14 = { $player } cannot store { $count } { NAME($thing) }, which { $count ->
        [one] goes
       *[other] go
    } back to the supply.
    .all = { $player } can keep everything.
    .keep = { $player } keeps { $held ->
        [0] nothing
        [one] 1 good
       *[other] { $held } goods
    }.
PR-captain-15 =
    .all = { $player } has room to store everything.
    .keep = { $player } stores { $held ->
        [0] nothing
        [one] 1 good
       *[other] { $held } goods
    }.
PR-captain-16 = The { $size }-hold ship sails: { $count } { NAME($thing) } { $count ->
        [one] goes
       *[other] go
    } back to the supply.
    .stays = The { $size }-hold ship is not full, so it keeps its { $load } { NAME($good) }.
PR-captain-17 = The chips have run out, so { $player } notes down { $noted } { $noted ->
        [one] point
       *[other] points
    }.

PR-adventurer-1 = The Adventurer brings { $player } { $count } { $count ->
        [one] coin
       *[other] coins
    }.

PR-end-1 = The last round is complete, and the game is over.
    .now = The game stops at once.
PR-end-2 = No point chip is left: this is the last round.

PR-diff-1 = The Hospital puts a worker from the supply on the tile that { $player } drew.
PR-diff-3 = In this printing the game ends with the phase. It is over.
PR-diff-7 = { $count } { NAME($thing) } from a Wharf { $count ->
        [one] goes
       *[other] go
    } back to the supply.

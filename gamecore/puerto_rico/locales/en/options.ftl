### The game's options, by id. A printing or a setting has a label and `.about`.
### A misplay is the belief as someone would hold it; `.told` says to that person what went wrong.

## Printings

hospital-on-either-tile = Hospital on either tile
    .about = The Hospital’s one worker may go on the Hacienda’s tile instead of the one you choose, as in the Special Edition.
largest-empty-ship = Always the largest empty ship
    .about = A new kind of good must go on the largest empty ship, as one French account has it.
end-with-the-phase = End with the phase
    .about = The game stops after the phase that triggers the end, as the Special Edition was first printed.
swap-factory-school = Factory 8, School 7
    .about = The two buildings swap costs: an optional variant of the Special Edition.
corn-starts-poorer = A coin less for corn
    .about = Players who start with a corn estate get 1 coin less: an optional variant in one account of the Special Edition.
chips-of-2002 = 122 points for five players
    .about = Five players use 122 points in chips, as in 2002, instead of 126.
wharf-unloads-last = Wharf goods return last
    .about = Goods shipped from a Wharf go back to the supply at the end of the phase. Nothing changes in the base game.
chips-end-in-captain = Chips end the game only in the Captain phase
    .about = An empty chip supply triggers the end only in a Captain phase. Nothing changes in the base game.
offer-first = Face-up estates first
    .about = The face-up estates are revealed before the players get their first ones.
misprinted-estates = The misprinted box of 2022
    .about = 16 fruit and 4 coffee estates, instead of 12 and 8.

## House rules

costs = Building costs
    .about = What a building costs before any discount.
prices = Sale prices
    .about = What the Trading House pays for a good.
starting-coins = Starting coins
    .about = How many coins each player starts with.
point-chips = Point chips
    .about = How many points the supply starts with. When they are gone, the round is the last.
workers = Workers in the supply
    .about = How many workers the supply starts with, besides those on the Work Register.

## Misplays

governor-acts-first = The Governor acts first, whoever chose the role.
    .told = You started with the Governor. A phase starts with whoever chose the role.
prospector-pays-all = The Adventurer gives everyone a coin.
    .told = You paid everyone for the Adventurer. Only the player who chose it gets a coin.
anyone-takes-quarry = The quarries are open to every player.
    .told = You let anyone take a quarry. Only the Planter may, or the owner of a staffed Builder’s Yard.
plantations-refill-at-once = The row of estates is topped up after each pick.
    .told = You replaced each estate as it was taken. The row only shrinks; after the phase, what is left is discarded and a whole new row is revealed.
hospital-staffs-hacienda-tile = The Hospital staffs the Hacienda’s tile too.
    .told = You gave the Hacienda’s tile a worker too. The Hospital staffs only the tile that you choose.
workers-may-idle = I may hold workers back.
    .told = You held a worker back. While you have an empty slot, every worker must be placed.
refill-counts-plantations = Empty estates count when the Work Register is refilled.
    .told = You counted empty estates too. Only empty building slots count.
works-without-worker = Buildings and quarries don’t need a worker.
    .told = You used a tile that has no worker. A quarry or a building does nothing until it is staffed.
quarries-uncapped = Every staffed quarry takes 1 off any building.
    .told = You counted all the quarries. Only as many count as the building has printed points.
duplicate-buildings = I can own the same building twice.
    .told = You allowed a second copy. Each player may own only one of each building.
plantation-alone-produces = A worker on the estate is all that a good needs.
    .told = You counted the estates alone. Except for corn, each barrel also needs a worker in the matching building.
craftsman-bonus-first = The extra good comes before the others produce.
    .told = You took the extra good before the others produced. It comes last, and only if the supply still has one.
markets-do-not-stack = My Small Market adds nothing once I have the Large one.
    .told = You counted only the Large Market. When both are staffed, both pay: 3 more coins.
trading-house-always-clears = Each Trader phase starts with an empty Trading House.
    .told = You emptied a Trading House that was not full. Its goods stay until it holds 4.
shipping-is-optional = I don’t have to load goods that I would rather keep.
    .told = You treated loading as a choice. If a cargo ship can take your goods, you have to load.
any-ship-any-amount = I can load as few barrels as I like, on any ship.
    .told = You chose the ship or the amount freely. You choose only the good: then load all that fits, on a ship that takes the most of it.
same-good-on-two-ships = A good can spill over from a full ship to an empty one.
    .told = You put one good on a second ship. A kind travels on one cargo ship only, even when that ship is full.
captain-bonus-every-load = The Captain scores 1 extra point on every load.
    .told = You gave the Captain a point for every load. It comes once, with the first load.
wharf-is-compulsory = A Wharf has to be used whenever it can be.
    .told = You treated the Wharf as compulsory. Only cargo ships are: you never have to use a Wharf.
ships-empty-at-wrong-time = All ships unload after the Captain phase.
    .told = You unloaded a ship that was not full. Only full ships are emptied, at the end of the phase.
keep-one-kind = Even without a warehouse, I keep all my goods of one kind.
    .told = You kept a whole kind for free. Only one single barrel is free; whole kinds need a staffed warehouse.
used-goods-leave-game = Barrels that sail or spoil go back in the box.
    .told = You took the goods out of the game. Put them back in the supply, ready for the next harvest.
game-ends-at-once = Once the end is triggered, nobody plays any more.
    .told = You stopped the game on the spot. The round is played to its end.
twelve-buildings = A city holds 12 buildings.
    .told = You counted buildings, not spaces. A city has 12 spaces, and a large commercial building fills 2.
no-chips-no-points = No chips left means no points for loading.
    .told = You stopped scoring when the chips ran out. Shipping still scores in full: write the points down.
leftovers-score = Coins and goods that I still hold add to my score.
    .told = You scored leftover coins and goods. They only break a tie.

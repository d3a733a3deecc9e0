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

governor-acts-first = Every phase starts with the Governor.
    .told = You started with the Governor. A phase starts with whoever chose the role.
prospector-pays-all = The Adventurer gives everyone a coin.
    .told = You paid everyone for the Adventurer. Only the player who chose it gets a coin.
anyone-takes-quarry = Anyone may take a quarry.
    .told = You let anyone take a quarry. Only the Planter may, or the owner of a staffed Builder’s Yard.
plantations-refill-at-once = An estate that is taken is replaced straight away.
    .told = You replaced each estate as it was taken. The row only shrinks; after the phase, what is left is discarded and a whole new row is revealed.
hospital-staffs-hacienda-tile = The Hospital staffs the Hacienda’s tile too.
    .told = You gave the Hacienda’s tile a worker too. The Hospital staffs only the tile that you choose.
workers-may-idle = I may hold workers back.
    .told = You held a worker back. While you have an empty slot, every worker must be placed.
refill-counts-plantations = Empty estates count when the Work Register is refilled.
    .told = You counted empty estates too. Only empty building slots count.
works-without-worker = A quarry or a building works as soon as I own it.
    .told = You used a tile that has no worker. A quarry or a building does nothing until it is staffed.
quarries-uncapped = Every staffed quarry takes 1 off any building.
    .told = You counted all the quarries. Only as many count as the building has printed points.
duplicate-buildings = I may build a second copy of a building.
    .told = You allowed a second copy. Each player may own only one of each building.
plantation-alone-produces = A staffed estate is enough to produce.
    .told = You counted the estates alone. Except for corn, each barrel also needs a worker in the matching building.
craftsman-bonus-first = The Craftsman takes the extra good before the others produce.
    .told = You took the extra good before the others produced. It comes last, and only if the supply still has one.
markets-do-not-stack = With both markets, only the larger pays.
    .told = You counted only the Large Market. When both are staffed, both pay: 3 more coins.
trading-house-always-clears = The Trading House is emptied after every Trader phase.
    .told = You emptied a Trading House that was not full. Its goods stay until it holds 4.
shipping-is-optional = I may pass in the Captain phase to save my goods.
    .told = You treated loading as a choice. Whoever can load a cargo ship must.
any-ship-any-amount = I choose the ship, and how much to load.
    .told = You chose the ship or the amount freely. You choose only the good: then load all that fits, on a ship that takes the most of it.
same-good-on-two-ships = When a ship is full, its good may start another.
    .told = You put one good on a second ship. A kind travels on one cargo ship only, even when that ship is full.
captain-bonus-every-load = The Captain scores 1 extra point on every load.
    .told = You gave the Captain a point for every load. It comes once, with the first load.
wharf-is-compulsory = If I have a Wharf, I must use it.
    .told = You treated the Wharf as compulsory. Only cargo ships are: you never have to use a Wharf.
ships-empty-at-wrong-time = All ships unload after the Captain phase.
    .told = You unloaded a ship that was not full. Only full ships are emptied, at the end of the phase.
keep-one-kind = After shipping I keep one whole kind for free.
    .told = You kept a whole kind for free. Only one single barrel is free; whole kinds need a staffed warehouse.
used-goods-leave-game = Shipped or spoiled goods are gone for good.
    .told = You took the goods out of the game. They return to the supply, and can be produced again.
game-ends-at-once = The game stops as soon as an ending is triggered.
    .told = You stopped the game on the spot. The round is played to its end.
twelve-buildings = A city holds 12 buildings.
    .told = You counted buildings, not spaces. A city has 12 spaces, and a large commercial building fills 2.
no-chips-no-points = Once the chips are gone, shipping scores nothing.
    .told = You stopped scoring when the chips ran out. Shipping still scores in full: write the points down.
leftovers-score = Leftover coins and goods are worth points.
    .told = You scored leftover coins and goods. They only break a tie.

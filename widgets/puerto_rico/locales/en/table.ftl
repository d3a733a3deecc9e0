## What to do now

prompt-role = Choose a role.
prompt-planter = Take an estate, or pass.
prompt-hacienda = Your Hacienda may draw from the stack first. Then take an estate, or pass.
prompt-recruiter = Tap a tile to put a worker on it.
prompt-arrange = Tap a tile to add a worker, or to take its workers back.
prompt-builder = Buy a building, or pass.
prompt-craftsman = Take one extra good.
prompt-trader = Sell one good, or pass.
prompt-captain = Tap a barrel under a ship to load it.
prompt-storage = Choose what to keep.
phase-role = Round { $n }

## Moves

lift = Take the workers back from { NAME($thing, form: "the-tile") }

## Pieces

goods = { $n } { NAME($thing) }
nothing = nothing
lose = lose
empty = empty
ship-said = { $size }-hold ship: { $cargo }
staffed = workers: { $n } of { $slots }
cost = cost { $n }
left = { $n } left
sold-out = sold out
taken-by = taken by { $player }
owned = { $player } has one
tier = Quarries: up to −{ $n }
to-place = Workers left to place: { $n }
all-placed = All placed. To move a worker, tap its tile.
idle = Idle workers: { $n }
stack = Stack
storage-note = What you do not keep goes back to the supply.

## What a tile does, in a few words

does-planter = Take an estate
does-recruiter = Get and move workers
does-builder = Buy a building
does-craftsman = Produce goods
does-trader = Sell for coins
does-captain = Ship for points
does-adventurer = Take a coin
advantage = ★ is the advantage, for whoever chooses the role.
perk-planter = or a quarry
perk-recruiter = +1 worker
perk-builder = 1 coin off
perk-craftsman = +1 good
perk-trader = +1 coin
perk-captain = +1 point
does-small-market = +1 coin on a sale
does-hacienda = An extra, hidden estate
does-builders-yard = A quarry instead of an estate
does-small-warehouse = Store one more kind
does-hospital = The tile you pick gets a worker
does-office = Sell a kind already there
does-large-market = +2 coins on a sale
does-large-warehouse = Store two more kinds
does-factory = Coins for producing several kinds
does-school = A new building gets a worker
does-harbor = +1 point for each load
does-wharf = Your own ship, once a phase
does-fire-station = End: points for production buildings
does-residence = End: points for land tiles
does-fortress = End: 1 point per 3 workers
does-customs-house = End: 1 point per 4 in chips
does-city-hall = End: 1 point per commercial building

## Prices and the score

price = { NAME($thing, cap: 1) } sells for { $n }
ended-PR-end-2 = The game ended because the point chips ran out.
ended-PR-builder-9 = The game ended because { $player } filled the city.
ended-PR-recruiter-7 = The game ended because too few workers were left to refill the Register.
score-bonus = Bonuses
tie-break = Tie-break: coins + goods

## Free play

open-chips = Keep point chips face up

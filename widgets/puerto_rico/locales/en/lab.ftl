ask-move = What if I had taken the Trader there?
ask-worth = Is the Factory worth { $cost }?
other-ware = Another building

## Laying out a table

place-roles = Roles
place-ships = Ships
purse = Coins, points and spare workers
place-modules = Modules
tap-tiles = Tap a piece on the board to take it away. A tile loses its workers first.
tap-roles = Tap the roles already chosen this round, in order. − and + set the coins on each.
take-worker = Take a worker off: { $piece }
mark-taken = Mark as chosen: { $piece }
give-back = Put back: { $piece }
coin-plus = { $role }: one coin more
coin-minus = { $role }: one coin less
idle = Workers without a slot
ship = Ship of { $n }
unknown-estate = An estate drawn at random
last-round = This is the last round
refused-given-twice-buildings = { $thing }: a player may own only one.
refused-over-capacity-taken = With that many roles chosen, the round is over. Lay out the start of the next one.
refused-two-ships = { $thing }: already on another ship, and a good may be on only one.

## The modules

promoting = Tap tiles to place citizens
promote = Place or lift a citizen: { $piece }
idle-citizens = Citizens among those without a slot
citizen-waits = One of those on the Register is a citizen
smuggler-marker = Chose the Smuggler last
captured = The role that the Smuggler holds
not-smuggling = Nobody has chosen the Smuggler this round.
goal-estate = Festival: the estate
goal-goods = Festival: good { $n }
goal-building = Festival: the building
met-estate = Met the Festival’s estate goal
met-goods = Met the Festival’s goods goal
met-building = Met the Festival’s building goal
drafted = The buildings in this game
drafted-note = Those that players own count already. Before the first role the rest are drafted; later, they are filled in.
refused-draft-places = Every place for buildings of that cost is taken. Free one under Modules.

## Settle it

ship = Who must ship what?
    .about = Loading, the Wharf, and what is kept afterwards.
produce = What do I produce?
    .about = Estates, buildings, a short supply and the extra good.
sell = May I sell this, and for how much?
    .about = The Trading House, the Office and the Markets.
price = What does this building cost me?
    .about = Quarries, their limit, and the Builder’s discount.
register = How many workers go on the Register?
    .about = The refill that ends the Recruiter’s phase.
staffed = Buildings with a worker
by-nobody = None or empty
by-worker = Worker
by-citizen = Citizen
i-chose = I chose the { NAME($role) }
your-board = Your board
    .hint = In the answer, you are A.
    .estates = Count only the estates that have a worker. In the answer, you are A.
hold = { $size }-hold ship
empty = Empty
aboard = Barrels aboard
holdings = Each player’s goods
    .hint = Seats go clockwise. You may leave out the players who are not concerned.
who-is-captain = Who chose the Captain?
begun = Loading has already begun
whose-turn = Whose turn is it now?
captain-loaded = The Captain has already loaded
already-used = { NAME($thing) } already used in this phase
earned = Points earned: { $figures }.
spoilt = Barrels lost: { $figures }.
enter-goods = Enter the ships and the goods.
must-load = { $player } must load { $n } { NAME($thing) } onto the { $size }-hold ship.
must-choose = { $player } must load, and has a choice.
may-load = { $player } need not load, but may.
choose-storage = { $player } chooses what to keep.
choose-small-wharf = { $player } may add a good to the Small Wharf’s boat.
choose-pension-office = { $player } may first use the Pension Office.
no-load = Nobody loads anything.
this-phase = This phase
workers-on-it = Workers on it
supply-short = The supply is running out of a good
left-for-you = Left when your turn comes
goal-open = The Festival’s production goal is still open
goal-good = The goal’s good { $n }
enter-estates = Enter your estates.
chain = { NAME($thing, cap: 1) }: up to { $n } (staffed estates: { $estates }; workers in its buildings: { $workers }).
choose-extra = Choose your extra good.
lot = { $n } { NAME($thing) }
you-get = You get { $things }.
you-get-nothing = You produce nothing.
which-good = The good you want to sell
already-there = It already has { NAME($thing) }
shop-full = All { $n } places are filled
or-post = The one sale may be made at the Trading Post instead.
cannot-sell = You cannot sell it to the Trading House.
sale-pays = The { NAME($thing) } { $n ->
        [0] takes it, and pays you nothing
       *[other] pays you { COUNT($n, "coins") }
    }.
quarries = Quarries with a worker
forests = Forests
which-building = Which building?
printed-cost = The { NAME($thing) }’s printed cost is { $n }.
costs-you = The { NAME($thing) } costs you { $n ->
        [0] nothing
       *[other] { COUNT($n, "coins") }
    }.
empty-slots = Empty slots on buildings
    .hint = Count once everyone has placed their workers. Leave out estates and quarries.
workers-short = The supply is running out of workers
workers-left = Workers left
no-citizens = The supply has no citizen left
on-register = Put { COUNT($n, "workers") } { $citizen ->
        [0] on
       *[other] and 1 citizen on
    } the Register.
last-round = That is too few: this round is the last.

## What cannot be

too-many-slots = This game’s buildings cannot have { $count } empty slots. Leave out estates and quarries.
two-ships = Two ships carry { NAME($thing) }, and a kind of good may be on only one.
full-land = { $player } has { $count } land tiles, and a board has room for { $limit }.
full-buildings = { $player }’s buildings fill { $count } spaces, and a city has { $limit }.
draft-places = { $rivals } cannot all be in one game: the draft keeps only { $limit } of the commercial buildings that cost { $cost }.

## Score

chips = Points in chips
    .hint = With any noted down, or won through a module
is-staffed = The { NAME($thing) } has a worker
workers = Workers
    .hint = On tiles and on the portrait
    .citizens = On tiles and on the portrait, without the citizens
land-tiles = Land tiles, quarries included
lacking-workers = { $player }’s workers
lacking-land = { $player }’s land tiles
sum = Chips, printed points and bonuses are added up.
bonus = { $player } gains { COUNT($n, "points") } for the { NAME($thing) }.
no-bonus = { $player }’s { NAME($thing) } has no worker, so it gives no bonus.
tie = Level on points, so coins plus goods decide: { $figures }.

## Set up

do-boards = Hand out { $n } player boards, and agree on the first Governor: that is A, and the others follow clockwise.
do-coins = { $even ->
        [1] Give everyone { COUNT($n, "coins") }.
       *[other] Give { COUNT($n, "coins") } to those who start with fruit, and { $last } to those who start with corn.
    }
do-estates = Take these { $n } estates from the box.
do-first = From them, give a fruit estate to { $fruit } and a corn estate to { $corn }.
do-offer = Shuffle the other estates face down, and turn up { $n }.
do-quarries = Stack { $n } quarries face up.
do-goods = Sort these { $n } barrels into the supply.
do-chips = Count out { $n } points in chips. Any others stay in the box.
do-workers = Count { $n } workers into the supply.
do-citizens = Put { $n } citizens beside them.
do-register = Besides those, put { COUNT($n, "workers") } { $citizen ->
        [0] on
       *[other] and 1 citizen on
    } the Work Register.
do-ships = Lay out the ships with { LIST($sizes, raw: 1) } holds.
do-shop = Set out the empty Trading House, and the other coins as the bank.
do-roles = Lay out these { $n } roles, with no coins on them.
do-production = Lay out these { $n } production buildings.
do-commercial = Lay out these { $n } commercial buildings.
do-town = Add these { $n } buildings of the Citizens.
do-smuggler = Keep the Smuggler’s marker beside that role.

## Browse

pieces = Buildings
group-production = Production
group-small-commercial = Commercial
group-large-commercial = Large
group-new-buildings = { NAME("new-buildings", cap: 1) }
group-citizens = Citizens
figure-cost = Cost
figure-points = Points
figure-slots = Worker slots
figure-size = City spaces
figure-quarries = Quarry limit
figure-copies-3 = Copies
figure-copies-2 = With two players
unofficial = This building belongs to a module. Its Korean name is unofficial.

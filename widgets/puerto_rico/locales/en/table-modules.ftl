### What the table says when a module is in play.

prompt-draft = Pick a building for the game. It is free, and not yours.
prompt-lumberyard = Turn the drawn estate into a forest, or keep it.
prompt-black-market = Give something back for each missing coin.
prompt-bohio = You may move a guest.
prompt-small-wharf = Add more goods, or set sail.
prompt-deal = Take the citizen or a worker.
prompt-park-authority = Discard an estate or a forest, or pass.
prompt-pension-office = Give a good for a point, or pass.
prompt-smuggler = Do one of the four things.
prompt-poach = Tap a tile for each worker that you keep, up to 3.
prompt-festival = Place the workers that you won: { $n } to go.
pass-lumberyard = Keep the estate
pass-bohio = Let them stay
pass-small-wharf = Set sail
pass-poach = Keep no more
pass-festival = Leave on the portrait
places = Free places: { $free } of { $places }
picked = picked
as-a-forest = Lay an estate face down, as a forest:
still-short = { COUNT($n, "coins") } short
give-back-things = Give back a good or a point:
give-back-head = Give back a { $citizen ->
        [1] citizen
       *[other] worker
    } from:
move-guest = Move a { $citizen ->
        [1] citizen
       *[other] worker
    } to:
place-head = Place a { $citizen ->
        [1] citizen
       *[other] worker
    } on:
place-citizen = Your tiles take workers first. To place a citizen now, tap here:
sell-here = Or sell here, without the Markets’ coins:
aboard = Goods aboard: { $n }
of-them-citizens = citizens among them: { $n }
buy-estate = Buy the top estate of the stack:
discard-for-coin = Discard an estate for 1 coin:
discard-land = Discard a tile:
marker = Has the Smuggler’s marker
captured-by = captured by { $player }
goals-later = The three goals are drawn after the draft.
first-wins = Each goes to the first
goal-estate = Own
goal-goods = Produce
goal-building = Build
goal-said = { $task }: { $things }. Reward: { COUNT($n, $reward) }
met-by = met by { $player }
does-smuggler = Take something, alone
does-raid = Empty a ship, keep up to 3
does-plunder = 1 point a good
does-poach = Up to 3 workers
does-capture = 3 coins if another picks it; else play it last
does-canal = +1 good from a large fruit or sugar building
does-lumberyard = Make forests: 2 take 1 off a price
does-black-market = Pay with a worker, a good, a point
does-storehouse = Store 3 more single goods
does-bohio = Two workers who move when needed
does-trading-post = Sell any kind, here
does-church = +1 or +2 points when you build
does-small-wharf = Ship any goods: 1 point per 2
does-lighthouse = +1 coin for each load
does-distillery = Coins for much of one kind, not corn
does-publishing-house = Your advantage is doubled
does-assembly-hall = Before loading: 1 point per pair
does-cathedral = End: points for sets of 3 like tiles
does-statue = Nothing but its points
does-zoning-office = Worker: buy an estate. Citizen: sell one
does-chapel = Craftsman: worker 1 coin, citizen 1 point
does-park-authority = Worker: discard land. Citizen: 2 points for most empty land
does-notary = Worker: −1 on 1-space. Citizen: −2 on 2-space
does-pension-office = 1 point a good: one per citizen, all different
does-villa = A citizen in each Recruiter phase
does-tailor-shop = Craftsman: 1 coin per citizen
does-town-square = End: 1 more point per citizen

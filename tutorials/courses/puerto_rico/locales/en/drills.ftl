### The drills’ topics, and a question for each kind.

topic-round = The round
topic-planter = { NAME("planter") }
topic-recruiter = { NAME("recruiter") }
topic-builder = { NAME("builder") }
topic-craftsman = { NAME("craftsman") }
topic-trader = { NAME("trader") }
topic-captain = { NAME("captain") }
topic-storage = After loading
topic-end = The end and the score
first-to-act = Who has the first turn in this phase?
adventurer = How many coins does { $player } gain in all?
role-coins = That is the round’s last role. How many coins will lie on the { NAME($role) } when the next round begins?
next-chooser = That is the round’s last role. Who chooses the next one? The crown marks the Governor.
plant-which = What may { $player } do? Tick all that apply.
sell-which = What may { $player } do? Tick all that apply.
load-which = What may { $player } do? Tick all that apply.
wharf-which = What may { $player } do? Tick all that apply.
offer-left = How many face-up estates does the next player see?
offer-refill = That ends the phase. How many new estates are turned up?
hospital = How many workers does { $player } gain?
share = How many new workers does { $player } get in all?
staff-which = { $player } still has workers in hand. What may { $player } do? Tick all that apply.
refill = Everyone has placed their workers. How many new ones go on the Work Register?
price = What does { $player } pay for this building?
may-build = May { $player } build this now?
spaces = How many of { $player }’s city spaces are then still free?
school = How many workers does { $player } gain?
output = How much { NAME($good) } does { $player } produce, the Craftsman’s extra good aside?
extra = At most, how much { NAME($good) } can { $player } get in this phase, the extra good included?
factory = How many coins does { $player }’s Factory pay?
sale = How many coins does { $player } get for this sale?
shop-left = Nobody sells after that. How many goods are in the Trading House once the phase is over?
load-points = How many points does { $player } score for this load?
keep = Loading is over. At most, how many goods can { $player } keep?
warehouses = Loading is over. At most, how many goods can { $player } keep?
aboard = That ends the phase. How many goods are still on the cargo ships afterwards?
restock = That ends the phase. How much { NAME($good) } is in the supply afterwards?
last-round = { $phase ->
        [recruiter] Then everyone has placed their workers. Is this now the last round?
       *[other] Does that make this the last round?
    }
roles-left = That triggers the end of the game. How many more roles will be chosen?
last-chips = The point chips are running out. How many points does { $player } score for this load?
final-score = The game is over. What is { $player }’s final score?
bonus = The game is over. What bonus does { $player }’s { NAME($building) } give, beyond its printed points?
tie-break = The game is over. If { $player } tied for the win, what total would settle it for { $player }?
brings = { $unit ->
        [points] How many points
       *[coins] How many coins
    } does the { NAME($building) } bring { $player }?
storehouse = Loading is over. At most, how many goods can { $player } keep?
forest-which = What may { $player } do? Tick all that apply.
smuggle-which = What may { $player } do? Tick all that apply.
role-which = Which roles may { $player } choose? Tick all that apply.
citizen-points = The game is over. Bonuses aside, how many points do { $player }’s citizens score?
raid = At most, how many goods does { $player } keep from this raid?
plunder = How many points does { $player } score?
ransom = { $player } has captured the { NAME($role) }. How many coins does this choice bring { $player }?
festival-workers = How many workers does the Festival give { $player } for that?
festival-coins = How many coins does the Festival pay { $player } in this phase?
festival-points = How many points does the Festival give { $player } for that?
unstaffed = { $player }’s { NAME($building) } has no worker, so it does nothing.
role-emptied = The { NAME($role) } was chosen this round, so it lost its coins and gains none.
chain = Staffed estates: { $estates }. Workers in the matching buildings: { $workers }.
leftovers = Coins: { $coins }. Goods: { $goods }.
goal-gone = That goal has already been met, and pays only once.
goal-missed = { $player } does not meet the goal.

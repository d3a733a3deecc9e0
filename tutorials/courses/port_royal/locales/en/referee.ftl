## Settle it

take = How many cards may I take, and at what price?
    .about = Colours, Governors, discounts and the fee.
tax = Who pays the tax?
    .about = Who loses half, and who gains a coin.
your-turn = The turn
    .hint = In the answer, you are A.
whose-turn = Who turned up the cards?
turn-mine = I did
turn-other = Another player
colours = Ship colours in the harbour when you stopped
which-card = The card you want
which-one = Which one?
your-crew = What you have
traders = { NAME($colour, cap: 1) } Traders
busy = The harbour has { $n } cards or more when my chance to take begins
may-take = You may take { COUNT($n, "cards") }.
ship-brings = { NAME($thing, form: "the", cap: 1) } brings you { COUNT($n, "coins") }{ $fee ->
        [0] .
       *[other] , after the fee of { $fee }.
    }
person-costs = { NAME($thing, form: "the", cap: 1) } costs you { COUNT($n, "coins") }{ $fee ->
        [0] .
       *[other] , with the fee of { $fee }.
    }
cannot-afford = You cannot afford it.
which-tax = Which Tax Increase?
pays-tax = { $player } pays { $n }.
no-tax = Nobody pays.
nobody-rich = Nobody has { $n } coins or more.
gains-coin = { $players } { $n ->
        [one] gains
       *[other] each gain
    } 1 coin.
too-few-cards = Coins are cards: you have entered { $count }, and only { $limit } cards are left to be coins.

## Score

held = Persons and expeditions
    .hint = Tap a card once for each copy. Leave out the persons who left on an expedition.
sum = The points of persons and expeditions are added up.
no-expedition = { $player } has no expedition, and cannot win.
not-over = Nobody has { $n } points: is the game over?
    .variant = Nobody has both { $n } points and an expedition: is the game over?
tie = Level on points, so coins decide: { $figures }.

## Set up

do-face-up = Find this expedition, and lay it face up on the table.
do-put-away = Find this expedition, and leave it in the box.
do-shuffle = Shuffle the other { $n } cards, coin side up.
do-coins = Deal everyone { $n } cards as coins. Nobody looks at their faces.
do-deck = Put the deck of { $n } in the middle, with room for the harbour and the discards.
do-start = Choose who starts, and remember who: the last round ends just before that player’s turn.
do-goal = Tell everyone the goal: { $n } points start the last round.
do-goal-variant = Tell everyone the goal: { $n } points and an expedition.

## Browse

pieces = Cards
group-person = Persons
group-expedition = Expeditions
group-tax = Taxes
group-ship = Ships
figure-cost = Cost
figure-points = Points
figure-coins = Coins paid
figure-swords = Swords
figure-repel = Swords to repel it
figure-copies = Copies
unofficial = The Korean name is model-written, and unofficial.

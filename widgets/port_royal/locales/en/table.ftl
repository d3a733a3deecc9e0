## What to do now

prompt-first = Tap the deck to turn up a card.
prompt-discover = Draw another card, or stop.
prompt-sighted = Repel the ship, or let it in.
prompt-trade = { $n ->
        [one] Take a card
       *[other] Take up to { $n } cards
    }, or pass.
fee = Each card: { $n } { $n ->
        [one] coin
       *[other] coins
    } to { $player }.

## Moves

move-draw = Draw
move-stop = Stop
move-repel = Repel
move-admit = Let it in

## The harbour

calm = The harbour is empty.
no-expedition = None is waiting.
no-crew = Nobody hired yet.
colours = Ship colours: { $n }
sighted = A ship in sight!
bust = Bust! Two ships of one colour.
taxed = Tax Increase!
cost = cost { $n }
pays = pays { $n }
you-pay = you pay { $n }
you-gain = you gain { $n }

## What a card does, in a few words

does-trader = +1 coin from { NAME($colour) } ships
does-mademoiselle = Hiring costs 1 less
does-jester = +1 coin: bust or empty harbour
does-admiral = +2 coins at 5 cards or more
does-governor = Take 1 more card
does-tax-swords = 12+ coins: lose half. Most swords: +1
does-tax-points = 12+ coins: lose half. Fewest points: +1

## Other prompts, and the score

prompt-take = Take a card, or pass.
can-claim = You can claim an Expedition!
prompt-claim = Claim an Expedition, or pass.
score-persons = Persons
tie-break = Tie-break: coins

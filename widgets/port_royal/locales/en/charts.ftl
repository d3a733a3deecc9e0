## The Sankey's labels, by rule. A flow with none is named after its card, its place or its rule.

flow-ROY-setup-2 = Set-up
flow-ROY-setup-3 = From the deck
flow-ROY-discover-2-ship = Ships
flow-ROY-discover-2-person = Persons
flow-ROY-discover-2-expedition = Turned up
flow-ROY-discover-2-tax = Taxes
flow-ROY-discover-3 = Repelled
flow-ROY-discover-5 = Lost in a bust
flow-ROY-discover-7 = Tax bonus
flow-ROY-discover-7-loss = Tax
flow-ROY-discover-7-discard = Taxes levied
flow-ROY-trade-2-income = Ships
flow-ROY-trade-2-sails = Ships taken
flow-ROY-trade-2 = Hiring
flow-ROY-trade-3 = Fees paid
flow-ROY-trade-3-fee-in = Fees received
flow-ROY-trade-3-discard = Left over
flow-ROY-expedition-1 = Claimed
flow-ROY-expedition-1-coins = Expeditions
score-persons = Persons

## The risk of a bust

bust = The risk of a bust
bust-so-far = On the next card, after each card
bust-ahead = If you draw on from here
more-cards = { $n ->
        [one] { $n } more card
       *[other] { $n } more cards
    }
at-first = At first
repelled = Ship repelled
busted = Bust!
percent = { $n }%
no-draw = No card has been turned up.

ask-move = What if I had stopped one card sooner?
ask-worth = Is the Governor worth { $cost }?
other-ware = Another person

## Laying out a table

place-middle = Harbour
place-discard = Discards
type-ship = Ships
type-person = Persons
type-expedition = Expeditions
type-tax = Taxes
tap-cards = Tap a card in the box to lay it here, and here to take it away.
discard-note = Optional. Cards listed here cannot be drawn before the next reshuffle, which sharpens the odds.
has-drawn = A card has been turned up this turn
refused-two-of-a-colour = { $thing }: a second ship of that colour would have ended the turn.
refused-too-few-cards = Coins are cards, and there are no more cards.

## Exact odds

view-odds = Odds
no-odds = Odds are worked out while a player is turning up cards. Play on, or step back.
odds-next = Bust on the next card
odds-count = { $deadly } of the { $among } cards that could come. { $player } has { COUNT($swords, "swords") }.
odds-ahead = If you keep drawing
odds-cards = Cards
odds-bust = Bust
odds-fourth = 4 colours
odds-fifth = 5 colours
repels = The ships that you repel
repel-duplicates = Only to avoid a bust
repel-always = All you can
repel-never = None
odds-ships = The ships that would bust you
odds-assume = Exact, not simulated. Each figure is the chance within that many more cards, and colours count only if reached before a bust. The deck and everyone’s coins are one pool of unseen cards, with no memory across a reshuffle. No expedition is claimed meanwhile.

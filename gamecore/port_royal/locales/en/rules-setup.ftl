topic = Set-up and coins

ROY-setup-1 = Port Royal is played by two, three, four or five people. The base game has no solo mode.
    .title = Number of players

ROY-setup-2 = Shuffle 119 of the 120 cards into the deck. The other one, the expedition for a Captain, a Priest and a Settler, starts face up with five players and stays in the box with fewer.
    .title = The deck and the five-player expedition

ROY-setup-3 = Deal everyone 3 cards face down: these are their coins, worth 1 each. Nobody may look at the other side of a coin, not even its owner.
    .title = Three coins to start

ROY-setup-4 = There is no bank: draw the coins you earn face down from the deck, and discard those you spend. Any card you have not seen may therefore be in someone’s purse.
    .title = Cards are the money

ROY-setup-5 = If you need a card or a coin and the deck has run out, shuffle the discards to make a new deck and carry on.
    .title = An empty deck

ROY-setup-6 = If the deck and the discard pile are both empty, you cannot draw, and coins owed to you are lost. If that is still so when a round ends, stop and score the game. Do the same if just one card is left, and nobody can ever keep it.
    .title = No cards left at all
    .note = This is our own ruling: we found no source for this rare case, and without it a game could go on for ever.

topic = Trade & Hire

ROY-trade-1 = When you stop, count the ship colours in the harbour: five give you 3 cards, four give 2, and fewer give 1. Each of your Governors gives one more, and taking ships does not lower the count.
    .title = How many cards you may take

ROY-trade-2 = Take a ship and you collect the coins it shows, then discard it. Hire a person and you pay the cost, then keep the card for its points and power; you may also take nothing.
    .title = Taking a ship or hiring a person

ROY-trade-3 = After the active player, the others may each take 1 card, clockwise (one more per Governor), handing the active player 1 coin per card; the rest is then discarded. A ship’s income can cover that coin, but to hire you need it on top of the cost.
    .title = Buying in another player’s turn

ROY-trade-4 = A person’s power is yours as soon as you hire them, so a Mademoiselle already lowers your next hire in the same turn. Traders, Mademoiselles, Admirals, Governors and Jesters work in other players’ turns too.
    .title = A person works at once
    .note = It is disputed whether a newly hired Governor gives an extra card straight away. We play that he does; an option turns that off.

topic = Persons

ROY-person-1 = When you take a ship, in anyone’s turn, each of your Traders of that colour adds 1 coin. Ships of other colours bring nothing extra.
    .title = Trader

ROY-person-2 = Every person you hire costs 1 coin less for each Mademoiselle you own, down to 0. The coin owed to the active player is never reduced.
    .title = Mademoiselle

ROY-person-3 = If at least 5 cards lie in the harbour when your chance to take comes, in anyone’s turn, each of your Admirals pays you 2 coins. You need not take a card, and expeditions are not counted.
    .title = Admiral

ROY-person-4 = Each of your Jesters pays you 1 coin when, in another player’s turn, the harbour is already empty as your chance to take comes. It also pays 1 coin on any bust.
    .title = Jester

ROY-person-5 = Settlers, Captains and Priests have no power beyond their point: you collect them to claim expeditions. A Jack of all Trades counts as one of the three, whichever you need.
    .title = Settler, Captain, Priest and Jack

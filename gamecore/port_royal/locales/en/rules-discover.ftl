topic = Discover

ROY-discover-1 = On your turn, reveal cards from the deck one at a time. The first is compulsory; after that, go on for as long as you dare or stop to trade.
    .title = Draw or stop

ROY-discover-2 = Ships and persons line up in the harbour. Expeditions are set apart, and wait there from turn to turn until someone claims them.
    .title = Where a revealed card goes

ROY-discover-3 = You may send the ship you have just revealed to the discard pile if your Sailors (1 sword each) and Pirates (2 each) have as many swords as it shows, or more. You keep your swords for the next one, but no number of them beats a skull.
    .title = Repelling a ship

ROY-discover-4 = You never have to repel. You may let a ship in to take it later or to add a colour, and even if it makes you bust.
    .title = Repelling is a choice

ROY-discover-5 = If two ships of the same colour are ever in the harbour, your turn is lost: discard every card there, and nobody takes anything. Expeditions, your coins and your crew are untouched.
    .title = Bust

ROY-discover-6 = Whenever anyone busts, all players take 1 coin for each Jester they own, including the player who busted.
    .title = Jesters on a bust

ROY-discover-7 = Every player holding at least 12 coins discards half, keeping the odd one: 15 becomes 8. Then all who have the most swords, or the fewest points, as the card shows, gain 1 coin, even if tied at zero; discard the card and carry on.
    .title = Tax Increase

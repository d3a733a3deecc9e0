topic = End of the game

ROY-end-1 = Reaching 12 points does not win on the spot: it makes this round the last. Play on until the player just before the start player has finished their turn.
    .title = Twelve points end the game

ROY-end-2 = Add up the points on your persons and expeditions: the highest total wins. Coins only break a tie, and players level on both win together.
    .title = Who wins

ROY-end-3 = Normally you can win without any expedition. In this optional variant, your 12 points end the game only if you have claimed one, and only players with one can win.
    .title = Variant: an expedition to win

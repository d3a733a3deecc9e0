topic = End of the game

PR-end-1 = Three things end the game: too few workers to refill the Register, a city with all 12 spaces built, or the last point chip taken. Whichever happens, finish the round, then score.
    .title = The three endings
    .note = The Special Edition was printed with the game stopping after the phase; its errata restore the end of the round.

PR-end-2 = The end is triggered as soon as the chip supply is empty, even if nobody was short-changed. Players who have not yet picked a role this round still pick and play one.
    .title = The last chip and the last round

PR-end-3 = Play goes on when someone’s 12 land spaces are full, and when the estates, quarries, buildings or goods run out.
    .title = What does not end the game

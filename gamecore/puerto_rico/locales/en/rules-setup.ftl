topic = Set-up

PR-setup-1 = With 3, 4 or 5 players, each starts with 2, 3 or 4 coins; the supply holds 55, 75 or 95 workers and 75, 100 or 126 points, besides one worker per player on the Register. Use the ships of 4-5-6, 5-6-7 or 6-7-8 holds, and 0, 1 or 2 Adventurers; two players have their own set-up.
    .title = Set-up by number of players

PR-setup-2 = Agree on any player as first Governor. The early seats get a fruit estate and the late seats corn (one corn with 2 or 3 players, two with 4 or 5); then shuffle the other estates and reveal one more than there are players.
    .title = First Governor and first estates

PR-setup-3 = You begin with your coins and one unstaffed estate: no workers, buildings, goods or points. Nothing lies on the ships, the Trading House or the roles either.
    .title = What starts empty

PR-setup-4 = Count out the workers and point chips for your number of players and leave the extra ones in the box. They never come in later: these two supplies are the game’s clock.
    .title = Spare pieces

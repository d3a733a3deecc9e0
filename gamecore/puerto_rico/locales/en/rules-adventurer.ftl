topic = Adventurer

PR-adventurer-1 = Pick the Adventurer and you take 1 coin from the bank, plus any lying on the tile. The other players get nothing and take no action.
    .title = The Adventurer’s coin

topic = Components

PR-parts-1 = The box holds 8 quarries and 50 estates: 12 of fruit, 11 of sugar, 10 of corn, 9 of tobacco and 8 of coffee.
    .title = Estate and quarry tiles

PR-parts-2 = There are 50 barrels in all: 11 each of fruit and sugar, 10 of corn, 9 each of tobacco and coffee.
    .title = Goods in the box

PR-parts-3 = You should find 100 workers, 126 points’ worth of chips, the Work Register, a Trading House with room for 4 goods, and five cargo ships with 4, 5, 6, 7 and 8 holds.
    .title = Workers, chips and ships in the box

PR-parts-4 = The roles are Planter, Recruiter, Builder, Craftsman, Trader, Captain and two Adventurers; a further tile marks the Governor. Each of the 5 boards has 12 spaces for land and 12 for buildings.
    .title = Role tiles and player boards

PR-parts-5 = The 23 buildings come to 49 tiles. Small production buildings have 4 copies, large production buildings 3, small commercial buildings 2, and each of the five large commercial buildings is unique.
    .title = Copies of each building

PR-parts-6 = When goods, workers, land tiles or buildings run out, nothing stands in for them. The bank alone is bottomless: if it is short of coins, use anything.
    .title = What can run out
    .note = That coins are unlimited rests on one digest of the Korean booklet; computer versions of the game assume it too.

PR-parts-7 = You may hide your point chips, but not your coins or your goods. Nobody may look into the estate stack.
    .title = What is secret

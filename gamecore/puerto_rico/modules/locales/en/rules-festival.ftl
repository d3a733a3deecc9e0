topic = Module IV: The Festival

PR-festival-1 = The Festival is three races: for estates, for production and for a building. Draw their goals before the first round, once any draft is over. Only the first player to reach a goal is rewarded, and no goal has to wait for another.
    .title = The Festival’s three goals

PR-festival-2 = The estate goal is one crop, drawn at random. The first player with 3 estates of it wins 3 workers from the supply, who go straight to empty slots or wait on the portrait.
    .title = Festival: the estate goal

PR-festival-3 = For the production goal, mix 3 barrels of every kind and draw 3, which may be alike. The first player to produce those goods within a single Craftsman phase wins 3 coins.
    .title = Festival: the production goal
    .note = Two points are disputed: whether it must be a single phase, and whether the Craftsman’s extra good counts. We say yes to both.

PR-festival-4 = The building goal is a 3-point building, drawn at random: the Factory, School, Harbor or Wharf, unless a module adds buildings. Whoever builds it first wins 3 points.
    .title = Festival: the building goal

PR-festival-5 = The goals are marked with an estate, goods and a building taken from the pieces in play. Nobody can have those pieces until their goal is met and they are put back.
    .title = The pieces that mark the goals
    .note = Our sources do not say where the estate goes back. We put it with the discards.

PR-open-15 = With module I or II, we draw the building goal from all buildings worth 3 points, production ones included, except one that processes the estate goal’s crop.
    .title = A production building as the goal
    .note = This combines the English and French tutorials. A computer version of the Special Edition never draws a production building; another rules out those that make a good of the production goal.

PR-open-16 = If the goal’s building has only one copy in play, we mark the goal with a spare from the box, and the copy stays for sale.
    .title = A goal building with a single copy
    .note = We follow the French tutorial. The Special Edition’s booklet is reported to contradict itself: taken literally, it would put the only copy out of reach.

PR-open-17 = We play that the production goal’s goods must all be produced in a single Craftsman phase. Goods that you already hold do not count.
    .title = The production goal: one phase
    .note = We follow two computer versions. The English tutorial speaks of a turn, and the French one uses a word that can mean a whole round.

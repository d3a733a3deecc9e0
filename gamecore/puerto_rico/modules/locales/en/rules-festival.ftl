topic = Module IV: The Festival

PR-festival-1 = Three goals are drawn at set-up, after any draft: estates, production and a building. Each pays once, to the first player who meets it, and they can be met in any order.
    .title = The Festival’s three goals

PR-festival-2 = Estate goal: one of the five kinds is drawn. The first to own 3 estates of that kind gains 3 workers from the supply, and places them at once on slots or on the portrait.
    .title = Festival: the estate goal

PR-festival-3 = Production goal: 3 goods are drawn from a pool of 3 of each kind, so kinds may repeat. The first to produce all three in one Craftsman phase gains 3 coins.
    .title = Festival: the production goal

PR-festival-4 = Building goal: a building worth 3 points is drawn. The first to build it gains 3 points. With the base buildings it is the Factory, School, Harbor or Wharf.
    .title = Festival: the building goal

PR-festival-5 = The estate, goods and building that mark the goals come out of the game’s own stock. They go back when their goal is met.
    .title = The pieces that mark the goals
    .note = Our sources do not say where the estate goes back. We put it with the discards.

PR-open-15 = With module I or II, we draw the building goal from all buildings worth 3 points, production ones included, except one that processes the estate goal’s crop.
    .title = A production building as the goal
    .note = This joins what the two alea tutorials say. The Special Edition’s program never draws a production building; another program leaves out those that match the production goal.

PR-open-16 = If the goal’s building has only one copy in play, we mark the goal with a spare from the box, and the copy stays for sale.
    .title = A goal building with a single copy
    .note = The French tutorial says so. The Special Edition’s booklet is reported to contradict itself: taken literally, it would put the only copy out of reach.

PR-open-17 = We play that the production goal’s goods must all be produced in a single Craftsman phase. Goods that you already hold do not count.
    .title = The production goal: one phase
    .note = Two computer versions say a phase. The English tutorial says a turn, and the French word may mean a whole round.

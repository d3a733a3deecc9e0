topic = Craftsman

PR-craftsman-1 = In the Craftsman phase everyone produces. The Craftsman takes all of their goods from the supply first, then each player clockwise.
    .title = Producing goods

PR-craftsman-2 = Every corn estate with a worker yields 1 corn. Corn is the only good that has no production building.
    .title = Corn needs no building

PR-craftsman-3 = Each barrel of fruit, sugar, tobacco or coffee takes two workers: one on an estate and one in a production building of that good. Count both sides, adding small and large buildings together, and produce the smaller number.
    .title = Estate plus building

PR-craftsman-4 = If the supply has fewer barrels than you would produce, take those that remain and lose the rest, with no compensation. Players earlier in the order are served first.
    .title = A good runs short

PR-craftsman-5 = Once all players have produced, the Craftsman may take 1 extra barrel of something they have just produced. If they produced nothing, or those goods have run out, there is no extra.
    .title = The Craftsman’s extra good

PR-craftsman-6 = A staffed Factory pays for variety when you produce: 1 coin for two kinds of goods, 2 for three, 3 for four, 5 for all five. The number of barrels is irrelevant, and a kind you received none of does not count.
    .title = Factory

PR-craftsman-7 = At a real table you may choose not to produce. Here, production is automatic.
    .title = Declining to produce
    .note = Whether you may take only part of your production is disputed: one computer version allows it and another does not.

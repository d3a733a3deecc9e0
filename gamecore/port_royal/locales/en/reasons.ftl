### Why a bot plays a move, said to the player whose move it is.

draw-safe = The next card cannot make you bust.
draw-nothing = Nothing in the harbour is of use to you yet, and the next card busts { $risk }% of the time.
draw-more = You can hope for more than { NAME($card, form: "the") }, and the next card busts { $risk }% of the time.
stop-keep = You can take { NAME($card, form: "the") } now. One more card would lose it { $risk }% of the time.
stop-thin = More cards would mostly give the others more to choose from.
repel-bust = A second { NAME($colour, form: "ship") } would end your turn with nothing.
admit-bust = This ends your turn, and nobody takes anything from the harbour.
repel-safe = Sending it away keeps one more colour out of the harbour, so drawing on is safer.
admit-colour = One more colour in the harbour lets you take one more card.
admit-coins = This ship would bring you { COUNT($coins, "coins") }.
take-pass = Nothing here is worth what it would cost you.
take-ship = This ship leaves you { COUNT($coins, "coins") } richer.
take-ship-taxed = This ship leaves you { COUNT($coins, "coins") } richer. Spend soon, before a tax comes.
claim = An expedition is worth more than the persons that it takes: { COUNT($points, "points") } and { COUNT($coins, "coins") }.
hire-points = It gives you { COUNT($points, "points") } for { COUNT($coins, "coins") }.
hire-finish = This brings your score up to the target.
hire-claim = This completes the crew of an expedition on the table.
hire-crew = This leaves you one person short of an expedition on the table.
hire-hope = It scores now, and may join an expedition later.
hire-swords = More swords repel more ships, so you can draw for longer.
hire-trader = It scores, and ships of its colour will pay you more.
hire-mademoiselle = She scores, and makes every later hire cheaper.
hire-jester = He scores, and pays you whenever anyone busts.
hire-admiral = He scores, and pays you whenever your chance to take comes with a crowded harbour.
hire-governor = He lets you take one more card in every turn, and there is time to profit from it.

topic = Trader

PR-trader-1 = In the Trader phase you may sell a single barrel to the Trading House. You never have to, and you cannot sell to other players.
    .title = Selling one good

PR-trader-2 = The Trading House pays 4 coins for coffee, 3 for tobacco, 2 for sugar, 1 for fruit and 0 for corn. You may still sell corn.
    .title = Sale prices

PR-trader-3 = The player who picked the Trader earns 1 extra coin on their sale. No sale, no coin.
    .title = The Trader’s extra coin

PR-trader-4 = The Trading House does not buy a kind of good that it already holds, unless the seller has a staffed Office.
    .title = Only different goods

PR-trader-5 = The Trading House has 4 places. Once they are taken, nobody else sells in this phase.
    .title = A full Trading House

PR-trader-6 = Clear the Trading House into the supply only when the Trader phase is over, and only if it holds 4 goods. With fewer, they stay there and keep blocking their kinds.
    .title = Emptying the Trading House

PR-trader-7 = When you sell, a staffed Small Market adds 1 coin and a staffed Large Market 2, so both add 3. This works on corn too, and on top of the Trader’s coin.
    .title = Markets

PR-trader-8 = With a staffed Office you may sell a kind of good that the Trading House already holds. You still sell just one barrel, and need a free place for it.
    .title = Office

topic = Module I: New Buildings

PR-new-1 = The New Buildings are 14 commercial buildings: 12 small ones in two copies, and the Cathedral and the Statue, which cost 10 and fill two city spaces.
    .title = The 14 New Buildings
    .note = The Korean names of these buildings are unofficial, and may differ from those in the Korean box.

PR-new-2 = Lay out the production buildings as usual. Then, from the first player clockwise, take turns to pick one commercial building, old or new, for the board. Picking is free, and does not make it yours.
    .title = The draft of the buildings

PR-new-3 = The draft fills 17 places, by cost: one each for 1, 3, 4, 6, 7 and 9, two each for 2, 5 and 8, and five for 10. The buildings not picked leave the game.
    .title = The 17 places of the draft

PR-new-4 = A small building that is picked in the draft comes with both its copies, or with only one in a two-player game.
    .title = Copies of a drafted building

PR-new-5 = The Publishing House doubles its owner’s advantage: 2 workers as Recruiter, 2 off as Builder, 2 goods as Craftsman, 2 coins as Trader or Adventurer, 2 points as Captain. As Planter, you take a second face-up estate after everyone has picked.
    .title = Publishing House

PR-new-6 = The Publishing House’s second tile may be a quarry only if you have a staffed Builder’s Yard. The Hospital staffs only your first tile.
    .title = Publishing House: the second tile

PR-new-7 = With a Lumberyard, you may look at the Hacienda’s tile and then make it a forest. When you pick a forest, the Hospital’s worker goes to your portrait.
    .title = Forests with the Hacienda or the Hospital
    .note = We allow the same for the Zoning Office’s tile, as a computer version of the Special Edition does.

PR-new-8 = If you build the Statue with a staffed School, the School’s worker goes to your portrait.
    .title = School and Statue
    .note = Only the French tutorial says so.

PR-new-9 = The Captain’s own Lighthouse pays 1 coin at the start of the phase, even if they load nothing, but only if it is staffed.
    .title = Lighthouse: the Captain’s coin
    .note = Only the Special Edition’s errata spell out that this coin too needs a worker.

PR-new-10 = With a Canal you produce 1 more fruit if your Large Fruit Depot produced any, and 1 more sugar if your Large Sugar Mill did. The small buildings do not count.
    .title = Canal

PR-new-11 = With a Lumberyard you may lay the estate that you take face down, as a forest, for good. A forest fills a land space and has no slot. Every 2 forests take 1 off each building, beyond the quarry limit and on top of other discounts.
    .title = Lumberyard and forests

PR-new-12 = If you are short of coins for a building, the Black Market lets you give back up to one worker, one good and one point, for 1 coin each. You must end with no coins, and may not give back the Black Market’s own worker.
    .title = Black Market
    .note = Our sources do not say what happens if the worker leaves a quarry, School or Church. We fix the price first, so the discount stands; an emptied School or Church does nothing.

PR-new-13 = After the Captain’s loading, the Storehouse lets you keep 3 more single goods, of any kinds.
    .title = Storehouse

PR-new-14 = The Bohio holds two workers. Outside the Recruiter phase, each may move to an empty slot of yours at the start, middle or end of a phase. It works there at once, and stays until the next Recruiter.
    .title = Bohio
    .note = This program offers the move whenever one of your empty slots is about to matter.

PR-new-15 = You may make your one sale at your Trading Post: any kind, even if the Trading House has it or is full. The good goes to the supply. The Trader’s coin applies, but the Markets do not.
    .title = Trading Post

PR-new-16 = With a Church you gain 1 point for building something worth 2 or 3 points, and 2 for a large building. The Church earns nothing for itself.
    .title = Church

PR-new-17 = Once in each Captain phase, the Small Wharf ships any of your goods, of mixed kinds, to the supply: 1 point for every 2, rounded down. You may use a Wharf in the same phase.
    .title = Small Wharf

PR-new-18 = The Lighthouse pays you 1 coin for each load that you make, from a Wharf or a Small Wharf too.
    .title = Lighthouse

PR-new-19 = In the Craftsman phase, take the kind other than corn of which you produced most. The Distillery pays you that number of coins, less 1.
    .title = Distillery

PR-new-20 = Before loading begins, the Assembly Hall gives you 1 point for each pair of like goods that you hold. You keep the goods.
    .title = Assembly Hall

PR-new-21 = At the end, a staffed Cathedral scores 1, 3, 6 or 10 points for 1, 2, 3 or 4 sets of three like land tiles. Quarries and forests make sets too.
    .title = Cathedral

PR-new-22 = The Statue does nothing, and is worth 8 points. It is a large building: it fills two city spaces, and quarries take off at most 4.
    .title = Statue

PR-open-6 = We play that forests give their discount even while the Lumberyard has no worker. It needs one only to make a forest.
    .title = Forest discount with an empty Lumberyard
    .note = The French tutorial says so, and the English one is silent. The Special Edition’s program gives no discount without a worker.

PR-open-7 = We play that the Hacienda and the Lumberyard may be in the same game, and that one player may own both.
    .title = Hacienda and Lumberyard together
    .note = The 1897 sources allow it. The 2004 expansion keeps them out of the same game. Optional Special Edition rules stop a player owning both, or both Villa and Tailor Shop, or cap the Tailor Shop at 3 coins.

PR-open-8 = We play that the Statue has no worker slot.
    .title = The Statue’s slot
    .note = Nearly all sources agree. The Special Edition’s program gives it one slot.

PR-open-9 = We play that a Craftsman with the Publishing House may take the same kind for both extra goods.
    .title = Publishing House: the same good twice
    .note = The alea tutorials are silent, and the Special Edition’s program allows it. A digest of the classic rules asks for two different kinds.

PR-open-10 = We play that the Craftsman’s extra good counts as produced, for the Distillery and for the Festival’s production goal.
    .title = Does the extra good count as produced?
    .note = Only the Special Edition’s program says. The other reading counts only what estates and buildings made.

PR-open-11 = We play that the Small Wharf is a load like any other: it may take the place of a compulsory load, and earns the Harbor’s and the Captain’s points.
    .title = The Small Wharf as a load
    .note = Only the Special Edition’s program says. A stricter reading would give nothing but its 1 point for 2 goods.

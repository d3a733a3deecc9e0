topic = Module I: New Buildings

PR-new-1 = The New Buildings are 14 commercial buildings: 12 small ones in two copies, and the Cathedral and the Statue, which cost 10 and fill two city spaces.
    .title = The 14 New Buildings
    .note = The Korean names of these buildings are unofficial, and may differ from those in the Korean box.

PR-new-2 = Only the production buildings start on the board. The players draft the commercial ones from old and new together, one pick at a time, clockwise from the first Governor. A pick costs nothing, and puts the building on sale for everyone.
    .title = The draft of the buildings

PR-new-3 = The draft has 17 places, each for a set cost: one each for 1, 3, 4, 6, 7 and 9, two each for 2, 5 and 8, and five for 10. Whatever is not picked goes back in the box.
    .title = The 17 places of the draft

PR-new-4 = When a small building is drafted, put two copies of it on sale. With two players, put only one.
    .title = Copies of a drafted building

PR-new-5 = With a staffed Publishing House, the advantage of the role you choose counts twice: 2 workers as Recruiter, 2 off as Builder, 2 goods as Craftsman, 2 coins as Trader or Adventurer, 2 points as Captain. As Planter, you come back for another face-up estate once the others have had their turn.
    .title = Publishing House

PR-new-6 = To take a quarry as the Publishing House’s second tile, you need a staffed Builder’s Yard. That second tile never gets a worker from the Hospital.
    .title = Publishing House: the second tile

PR-new-7 = If you have both a Hacienda and a Lumberyard, you see the drawn estate before deciding whether it becomes a forest. If your pick becomes a forest, a Hospital still brings its worker, who waits on your portrait.
    .title = Forests with the Hacienda or the Hospital
    .note = We allow the same for the Zoning Office’s tile, as a computer version of the Special Edition does.

PR-new-8 = If you build the Statue with a staffed School, the School’s worker goes to your portrait.
    .title = School and Statue
    .note = Only the French tutorial says so.

PR-new-9 = If you choose the Captain and your Lighthouse is staffed, take 1 coin as the phase begins, even with nothing to load.
    .title = Lighthouse: the Captain’s coin
    .note = Only the Special Edition’s errata spell out that this coin too needs a worker.

PR-new-10 = When your Large Fruit Depot produces, the Canal adds 1 fruit; when your Large Sugar Mill produces, it adds 1 sugar. It adds nothing to the small versions.
    .title = Canal

PR-new-11 = A staffed Lumberyard lets you turn over the estate that you take. It is then a forest for the rest of the game: it uses up a land space and takes no worker. Each pair of forests makes your buildings 1 coin cheaper, however many quarries or other discounts already count.
    .title = Lumberyard and forests
    .note = Whether the discount needs a worker on the Lumberyard is disputed. We do not require one.

PR-new-12 = The Black Market makes up coins that you lack for a building. Each of these is worth 1 coin, once: returning a worker, returning a good, returning a point. Spend all your own coins first, and leave the Black Market’s worker where it is.
    .title = Black Market
    .note = Our sources do not say what happens if the worker leaves a quarry, School or Church. We fix the price first, so the discount stands; an emptied School or Church does nothing.

PR-new-13 = When goods are stored after loading, the Storehouse saves 3 barrels besides your usual one. They may be alike or different.
    .title = Storehouse

PR-new-14 = The Bohio holds two workers, who need not wait for the Recruiter. At any point of any other phase, you may send one to an empty slot of yours, where it starts work immediately. It cannot move again before the next Recruiter.
    .title = Bohio
    .note = Here, you are offered the move whenever one of your empty slots is about to matter.

PR-new-15 = Your Trading Post buys any good, even when the Trading House is full or already has that kind, and returns it to the supply. That is your one sale of the phase. You get the Trader’s coin if it is yours, but nothing from the Markets.
    .title = Trading Post

PR-new-16 = A staffed Church rewards what you build after it: a 2-point or 3-point building earns 1 point, and a large commercial building earns 2. Building the Church itself earns nothing.
    .title = Church

PR-new-17 = The Small Wharf makes one trip in each Captain phase. Return whichever goods you like to the supply, alike or not, and score 1 point per complete pair of barrels. Using it does not use up your Wharf.
    .title = Small Wharf
    .note = Whether this counts as a load is disputed. We say that it does, for the duty to load, the Harbor and the Captain’s advantage.

PR-new-18 = The Lighthouse pays you 1 coin for each load that you make, from a Wharf or a Small Wharf too.
    .title = Lighthouse

PR-new-19 = In the Craftsman phase, the Distillery pays for the kind that you produced most of, leaving out corn: 1 coin for each barrel after the first.
    .title = Distillery

PR-new-20 = Just before loading, sort your goods into matching pairs. The Assembly Hall scores 1 point a pair, and you keep the goods.
    .title = Assembly Hall

PR-new-21 = At the end, group your land tiles in threes of a kind, quarries and forests included. A staffed Cathedral scores 1 point for one group, 3 for two, 6 for three and 10 for four.
    .title = Cathedral

PR-new-22 = The Statue does nothing, and is worth 8 points. It is a large commercial building: it fills two city spaces, and quarries take off at most 4.
    .title = Statue

PR-open-6 = We play that forests give their discount even while the Lumberyard has no worker. It needs one only to make a forest.
    .title = Forest discount with an empty Lumberyard
    .note = We follow the French tutorial; the English one is silent. A computer version of the Special Edition gives no discount without a worker.

PR-open-7 = We play that the Hacienda and the Lumberyard may be in the same game, and that one player may own both.
    .title = Hacienda and Lumberyard together
    .note = Our 1897 sources allow it, but in the 2004 expansion a game has only one of the two. The Special Edition has options that forbid one player this pair, or the Villa with the Tailor Shop, and one that limits the Tailor Shop to 3 coins.

PR-open-8 = We play that the Statue has no worker slot.
    .title = The Statue’s slot
    .note = Nearly all sources agree. A computer version of the Special Edition gives it one slot.

PR-open-9 = We play that a Craftsman with the Publishing House may take the same kind for both extra goods.
    .title = Publishing House: the same good twice
    .note = The tutorials based on alea’s booklets are silent. A computer version of the Special Edition allows it; a digest of the classic rules asks for two different kinds.

PR-open-10 = We play that the Craftsman’s extra good counts as produced, for the Distillery and for the Festival’s production goal.
    .title = Does the extra good count as produced?
    .note = Our only source is a computer version of the Special Edition. The other reading counts only what estates and buildings made.

PR-open-11 = We play that the Small Wharf is a load like any other: it meets your duty to load, and triggers the Harbor and the Captain’s advantage.
    .title = The Small Wharf as a load
    .note = Our only source is a computer version of the Special Edition. On a stricter reading it scores its pairs of barrels, and nothing else.

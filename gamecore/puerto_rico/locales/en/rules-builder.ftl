topic = Builder

PR-builder-1 = In the Builder phase you may buy one building, no more, from those still available. You pay its whole price in coins on the spot.
    .title = One building each

PR-builder-2 = The player who picked the Builder gets 1 coin off the price. It is only a discount: build nothing and you get no coin.
    .title = The Builder’s discount

PR-builder-3 = Each of your staffed quarries makes a building 1 coin cheaper, but only as many count as the building has printed points: 1, 2, 3 or 4, by its column.
    .title = Quarry discounts

PR-builder-4 = Start from the printed cost, take off the quarries that count, then 1 more if you picked the Builder. A building can end up free, but you are never paid to build.
    .title = Working out a price

PR-builder-5 = You cannot build a building that you already own, though you may have both its small and its large version. You do not need the matching estate to build a production building.
    .title = No duplicate buildings

PR-builder-6 = Your city has 12 spaces. The five large commercial buildings take 2 each, so they need 2 free; every other building, large production ones included, takes 1.
    .title = City spaces

PR-builder-7 = With a staffed School, each building you buy comes with one worker from the supply, even if it has several slots. The School itself arrives empty.
    .title = School

PR-builder-8 = When the supply is out of workers, the School takes one from the Work Register. When both are empty, the new building stays unstaffed.
    .title = School with an empty supply

PR-builder-9 = When anyone covers all 12 city spaces, the game ends with this round. Those who have not yet built in this phase still may.
    .title = A full city

PR-builder-10 = In Puerto Rico 1897 the Factory costs 7 and the School 8, as they did in the classic game.
    .title = Factory 7, School 8
    .note = The Special Edition offers swapping the two costs as an optional variant.

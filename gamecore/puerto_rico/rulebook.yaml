# Sources and an example for each rule. gamecore/rulebook.py describes the form.

PR-parts-1:
  sources: [accounts]
  position: {players: 3}
PR-parts-2:
  sources: [accounts]
  position: {players: 3}
PR-parts-3:
  sources: [accounts]
  position: {players: 5}
PR-parts-4:
  sources: [accounts]
  position: {players: 5}
PR-parts-5:
  sources: [accounts]
  position: {players: [{coins: 9}, {buildings: [harbor]}, {buildings: [harbor]}]}
  moves: [role builder]
  tries: [build harbor, build wharf]
PR-parts-6:
  sources: [accounts]
  status: single
  position: {players: [{land: [corn*, corn*, corn*]}, {}, {}], supply: {corn: 1}}
  tries: [role craftsman]
PR-parts-7:
  sources: [accounts]
  position: {players: [{points: 7, goods: {sugar: 2}}, {points: 4}, {}]}

PR-setup-1:
  sources: [transcript, accounts]
  position: {players: 4}
PR-setup-2:
  sources: [transcript, accounts]
  position: {players: 5}
PR-setup-3:
  sources: [accounts]
  position: {players: 3}
PR-setup-4:
  sources: [transcript]
  position: {players: 3}

PR-round-1:
  sources: [transcript, accounts]
  position: {players: 3, taken: [trader]}
  tries: [role trader, role planter]
PR-round-2:
  sources: [transcript, accounts]
  position: {players: [{coins: 0}, {}, {}], roles: {builder: 2}}
  tries: [role builder, build large-fruit-depot]
PR-round-3:
  sources: [transcript]
  position: {players: 3, taken: [trader], offer: [corn, fruit, sugar, coffee]}
  tries: [role planter, plant quarry, plant coffee, plant sugar]
PR-round-4:
  sources: [accounts]
  position: {players: [{goods: {coffee: 1}}, {}, {}]}
  tries: [role trader, pass, role captain, pass, ship coffee 4]
PR-round-5:
  sources: [transcript, accounts]
  position: {players: 3, taken: [planter, builder], roles: {captain: 1}}
  tries: [role trader]
PR-round-6:
  sources: [accounts]
  position: {players: 5, roles: {adventurer2: 1}}
  tries: [role adventurer, role adventurer2]

PR-tile-1:
  sources: [transcript]
  position: {players: [{goods: {sugar: 1, corn: 1}, buildings: [office]}, {}, {}], shop: [sugar]}
  moves: [role trader]
  tries: [sell sugar, sell corn]
PR-tile-2:
  sources: [accounts]
  position: {players: [{land: [corn, sugar], buildings: [large-sugar-mill]}, {}, {}]}
  moves: [role recruiter]
  tries: [staff corn, staff corn, staff sugar]
PR-tile-3:
  sources: [transcript]
  position:
    players:
      - {land: [corn, corn, corn, fruit, fruit, fruit, sugar, sugar, tobacco, tobacco, quarry, quarry]}
      - {}
      - {}
    offer: [coffee, coffee, sugar, corn]
  tries: [role planter]
PR-tile-4:
  sources: [transcript, accounts]
  position: {players: [{land: [fruit*], idle: 1}, {}, {}], offer: [corn, fruit, sugar, coffee]}
  moves: [role planter]
  tries: [plant corn]

PR-planter-1:
  sources: [transcript]
  position: {players: 3, offer: [corn, fruit, sugar, coffee]}
  moves: [role planter]
  tries: [plant coffee, plant coffee, plant corn]
PR-planter-2:
  sources: [transcript]
  position: {players: 3, offer: [corn, fruit, sugar, coffee]}
  moves: [role planter]
  tries: [plant quarry, plant quarry, plant corn]
PR-planter-3:
  sources: [accounts]
  position: {players: 3, offer: [corn, fruit, sugar, coffee], supply: {quarry: 0}}
  moves: [role planter]
  tries: [plant quarry, plant corn]
PR-planter-4:
  sources: [transcript]
  position: {players: 3, offer: [corn, fruit, sugar, coffee]}
  moves: [role planter, plant corn, plant coffee]
  tries: [pass]
PR-planter-5:
  sources: [transcript, accounts]
  position:
    players: 3
    offer: [corn, fruit, sugar, coffee]
    stack: [tobacco]
    discard: [corn, corn, corn, corn, corn, corn, corn, corn, fruit, fruit, fruit, fruit, fruit, fruit, fruit, fruit,
          fruit, sugar, sugar, sugar, sugar, sugar, sugar, sugar, sugar, sugar, sugar, tobacco, tobacco, tobacco,
          tobacco, tobacco, tobacco, tobacco, tobacco, coffee, coffee, coffee, coffee, coffee, coffee, coffee]
  moves: [role planter, plant corn, plant coffee]
  tries: [pass]
PR-planter-6:
  sources: [transcript, accounts]
  position: {players: [{}, {buildings: [builders-yard*]}, {}], offer: [corn, fruit, sugar, coffee]}
  moves: [role planter, plant corn]
  tries: [plant quarry]
PR-planter-7:
  sources: [transcript, accounts]
  position:
    players: [{buildings: [hacienda*]}, {}, {}]
    offer: [corn, fruit, sugar, coffee]
    stack: [tobacco]
  moves: [role planter]
  tries: [draw, plant corn]
PR-planter-8:
  sources: [programs]
  status: single
  position:
    players: [{buildings: [hacienda*]}, {}, {}]
    offer: [corn, fruit, sugar, tobacco]
    discard: [corn, corn, corn, corn, corn, corn, corn, corn, fruit, fruit, fruit, fruit, fruit, fruit, fruit, fruit,
          fruit, sugar, sugar, sugar, sugar, sugar, sugar, sugar, sugar, sugar, sugar, tobacco, tobacco, tobacco,
          tobacco, tobacco, tobacco, tobacco, tobacco, coffee, coffee, coffee, coffee, coffee, coffee, coffee,
          coffee]
  moves: [role planter]
  tries: [draw]
PR-planter-9:
  sources: [transcript, accounts]
  status: differs
  position: {players: [{buildings: [hospital*]}, {}, {}], offer: [corn, fruit, sugar, coffee]}
  moves: [role planter]
  tries: [plant corn]
PR-planter-10:
  sources: [accounts]
  position:
    players: [{buildings: [hospital*]}, {}, {}]
    offer: [corn, fruit, sugar, coffee]
    supply: {workers: 0}
  moves: [role planter]
  tries: [plant corn]

PR-recruiter-1:
  sources: [transcript, accounts]
  position: {players: 3}
  tries: [role recruiter]
PR-recruiter-2:
  sources: [transcript]
  position: {players: 3, register: 5}
  tries: [role recruiter]
PR-recruiter-3:
  sources: [transcript]
  position: {players: [{land: [fruit*, corn, corn, quarry]}, {}, {}]}
  moves: [role recruiter]
  tries: [staff corn, staff corn, staff quarry]
PR-recruiter-4:
  sources: [transcript, accounts]
  position: {players: [{land: [fruit, corn, sugar]}, {}, {}]}
  moves: [role recruiter, staff corn]
  tries: [pass, staff fruit]
PR-recruiter-5:
  sources: [transcript]
  position: {players: [{land: [fruit, corn]}, {land: [fruit, corn, sugar]}, {}], taken: [trader]}
  moves: [role recruiter]
  tries: [staff corn, staff sugar, staff corn]
PR-recruiter-6:
  sources: [transcript, accounts]
  position: {players: [{land: [corn, fruit, sugar], buildings: [large-sugar-mill, coffee-roaster]}, {}, {}]}
  moves: [role recruiter, staff corn]
  tries: [staff large-sugar-mill]
PR-recruiter-7:
  sources: [transcript, accounts]
  position: {players: 3, supply: {workers: 2}}
  tries: [role recruiter]

PR-builder-1:
  sources: [transcript, accounts]
  position: {players: [{coins: 3}, {}, {}]}
  moves: [role builder]
  tries: [build factory, build hospital]
PR-builder-2:
  sources: [transcript, accounts]
  position: {players: 3}
  moves: [role builder]
  tries: [build small-warehouse]
PR-builder-3:
  sources: [transcript, accounts]
  position: {players: [{coins: 0}, {coins: 5, land: [quarry*, quarry*, quarry*]}, {}]}
  moves: [role builder, pass]
  tries: [build large-market]
PR-builder-4:
  sources: [accounts]
  position: {players: [{coins: 1, land: [quarry*]}, {}, {}]}
  moves: [role builder]
  tries: [build small-market]
PR-builder-5:
  sources: [transcript, accounts]
  position: {players: [{coins: 4, buildings: [small-sugar-mill]}, {}, {}]}
  moves: [role builder]
  tries: [build small-sugar-mill, build large-sugar-mill]
PR-builder-6:
  sources: [accounts]
  position:
    players:
      - {coins: 10, buildings: [residence, fortress, customs-house, fire-station, hacienda, office, small-warehouse]}
      - {}
      - {}
  moves: [role builder]
  tries: [build city-hall, build harbor]
PR-builder-7:
  sources: [transcript, accounts]
  position: {players: [{coins: 5, buildings: [school*]}, {}, {}]}
  moves: [role builder]
  tries: [build tobacco-storage]
PR-builder-8:
  sources: [accounts]
  position: {players: [{buildings: [school*]}, {}, {}], supply: {workers: 0}}
  moves: [role builder]
  tries: [build small-market]
PR-builder-9:
  sources: [transcript, accounts]
  position:
    players:
      - {coins: 7, buildings: [residence, fortress, customs-house, fire-station, hacienda, office, small-warehouse]}
      - {}
      - {}
  moves: [role builder]
  tries: [build harbor, pass, pass]
PR-builder-10:
  sources: [accounts]
  status: differs
  position: {players: [{coins: 0}, {coins: 7}, {}]}
  moves: [role builder, pass]
  tries: [build school, build factory]

PR-craftsman-1:
  sources: [transcript]
  position: {players: [{land: [corn*]}, {land: [corn*, corn*]}, {land: [corn*]}]}
  tries: [role craftsman]
PR-craftsman-2:
  sources: [transcript]
  position: {players: [{land: [corn*, corn*, corn]}, {}, {}]}
  tries: [role craftsman]
PR-craftsman-3:
  sources: [transcript, accounts]
  position: {players: [{land: [sugar*, sugar*, sugar*], buildings: [large-sugar-mill**]}, {}, {}]}
  tries: [role craftsman]
PR-craftsman-4:
  sources: [transcript, accounts]
  position: {players: [{land: [corn*, corn*]}, {land: [corn*, corn*]}, {land: [corn*]}], supply: {corn: 3}}
  tries: [role craftsman]
PR-craftsman-5:
  sources: [transcript, accounts]
  position: {players: [{land: [corn*, fruit*], buildings: [small-fruit-depot*]}, {}, {}]}
  moves: [role craftsman]
  tries: [extra coffee, extra fruit]
PR-craftsman-6:
  sources: [transcript, accounts]
  position:
    players:
      - {land: [corn*, fruit*, sugar*], buildings: [small-fruit-depot*, small-sugar-mill*, factory*]}
      - {}
      - {}
  tries: [role craftsman]
PR-craftsman-7:
  sources: [accounts, programs]
  status: disputed
  position: {players: [{}, {land: [corn*, corn*]}, {}]}
  tries: [role craftsman]

PR-trader-1:
  sources: [transcript]
  position: {players: [{goods: {tobacco: 2}}, {}, {}]}
  moves: [role trader]
  tries: [sell tobacco]
PR-trader-2:
  sources: [transcript, accounts]
  position: {players: [{}, {goods: {coffee: 1}}, {goods: {corn: 1}}]}
  moves: [role trader]
  tries: [sell coffee, sell corn]
PR-trader-3:
  sources: [transcript]
  position: {players: [{goods: {corn: 1}}, {}, {}]}
  moves: [role trader]
  tries: [sell corn]
PR-trader-4:
  sources: [transcript]
  position: {players: [{goods: {sugar: 1, fruit: 1}}, {}, {}], shop: [sugar]}
  moves: [role trader]
  tries: [sell sugar, sell fruit]
PR-trader-5:
  sources: [transcript, accounts]
  position: {players: [{goods: {tobacco: 1}}, {goods: {coffee: 1}}, {}], shop: [corn, fruit, sugar]}
  moves: [role trader]
  tries: [sell tobacco]
PR-trader-6:
  sources: [transcript, accounts]
  position: {players: [{goods: {coffee: 1}}, {}, {}], shop: [corn, fruit, sugar]}
  moves: [role trader]
  tries: [sell coffee]
PR-trader-7:
  sources: [transcript, accounts]
  position: {players: [{goods: {corn: 1}, buildings: [small-market*, large-market*]}, {}, {}]}
  moves: [role trader]
  tries: [sell corn]
PR-trader-8:
  sources: [transcript, accounts]
  position: {players: [{goods: {coffee: 1}, buildings: [office*]}, {}, {}], shop: [coffee]}
  moves: [role trader]
  tries: [sell coffee]

PR-captain-1:
  sources: [transcript]
  position: {players: [{goods: {corn: 2, sugar: 1}}, {goods: {fruit: 1}}, {}]}
  moves: [role captain]
  tries: [ship corn 4, ship fruit 5, ship sugar 6]
PR-captain-2:
  sources: [transcript, accounts]
  position: {players: [{goods: {coffee: 1}}, {}, {}]}
  moves: [role captain]
  tries: [pass, ship coffee 4]
PR-captain-3:
  sources: [transcript]
  position: {players: [{goods: {sugar: 2}}, {}, {}], ships: {4: {corn: 1}}}
  moves: [role captain]
  tries: [ship sugar 4, ship sugar 5]
PR-captain-4:
  sources: [transcript, accounts]
  position: {players: [{goods: {sugar: 3}}, {}, {}], ships: {5: {sugar: 4}}}
  moves: [role captain]
  tries: [ship sugar 6, ship sugar 5]
PR-captain-5:
  sources: [transcript, accounts]
  position: {players: [{goods: {corn: 4, fruit: 1}}, {}, {}], ships: {4: {sugar: 1}, 5: {coffee: 1}}}
  moves: [role captain]
  tries: [ship fruit 6]
PR-captain-6:
  sources: [transcript]
  position: {players: [{goods: {tobacco: 3}}, {}, {}]}
  moves: [role captain]
  tries: [ship tobacco 4]
PR-captain-7:
  sources: [accounts]
  status: differs
  position: {players: [{goods: {corn: 5}}, {}, {}], ships: {5: {sugar: 1}}}
  moves: [role captain]
  tries: [ship corn 4, ship corn 6]
PR-captain-8:
  sources: [transcript]
  position: {players: [{}, {goods: {corn: 2}}, {goods: {coffee: 2}}]}
  moves: [role captain]
  tries: [ship corn 4, ship coffee 5]
PR-captain-9:
  sources: [transcript, accounts, programs]
  position: {players: [{goods: {corn: 1, sugar: 1}}, {}, {}]}
  moves: [role captain]
  tries: [ship corn 4, ship sugar 5]
PR-captain-10:
  sources: [transcript]
  position: {players: [{goods: {corn: 2, sugar: 1}, buildings: [harbor*]}, {}, {}]}
  moves: [role captain]
  tries: [ship corn 4, ship sugar 5]
PR-captain-11:
  sources: [transcript, accounts]
  position: {players: [{goods: {corn: 7}, buildings: [wharf*]}, {}, {}], ships: {4: {corn: 2}}}
  moves: [role captain]
  tries: [ship corn wharf]
PR-captain-12:
  sources: [accounts]
  position:
    players: [{goods: {coffee: 1}, buildings: [wharf*]}, {}, {}]
    ships: {4: {corn: 1}, 5: {fruit: 2}, 6: {sugar: 1}}
  moves: [role captain]
  tries: [pass]
PR-captain-13:
  sources: [programs]
  position:
    players: [{goods: {coffee: 2}, buildings: [wharf*]}, {goods: {corn: 1}}, {}]
    ships: {4: {corn: 1}, 5: {fruit: 2}, 6: {sugar: 1}}
  moves: [role captain]
  tries: [pass, ship corn 4, ship coffee wharf]
PR-captain-14:
  sources: [transcript, accounts]
  position:
    players: [{goods: {coffee: 2, tobacco: 2}}, {}, {}]
    ships: {4: {corn: 1}, 5: {fruit: 2}, 6: {sugar: 1}}
  moves: [role captain]
  tries: [keep 2 coffee, keep 1 coffee]
PR-captain-15:
  sources: [transcript]
  position:
    players: [{goods: {coffee: 3, tobacco: 2}, buildings: [small-warehouse*]}, {}, {}]
    ships: {4: {corn: 1}, 5: {fruit: 2}, 6: {sugar: 1}}
  moves: [role captain]
  tries: [keep 2 tobacco 3 coffee, keep 1 tobacco 3 coffee]
PR-captain-16:
  sources: [transcript, accounts]
  position: {players: [{goods: {corn: 1}}, {}, {}], ships: {4: {corn: 3}, 5: {sugar: 4}}}
  moves: [role captain]
  tries: [ship corn 4]
PR-captain-17:
  sources: [transcript]
  position: {players: [{goods: {corn: 4}}, {}, {}], supply: {points: 2}}
  moves: [role captain]
  tries: [ship corn 4]

PR-adventurer-1:
  sources: [transcript]
  position: {players: 4, roles: {adventurer: 1}}
  tries: [role adventurer]

PR-end-1:
  sources: [transcript]
  status: differs
  position: {players: [{goods: {corn: 3}}, {}, {}], supply: {points: 2}}
  moves: [role captain]
  tries: [ship corn 4, role trader, role craftsman]
PR-end-2:
  sources: [accounts]
  position: {players: [{goods: {corn: 2}}, {}, {}], supply: {points: 3}}
  moves: [role captain]
  tries: [ship corn 4, role trader, role craftsman]
PR-end-3:
  sources: [accounts]
  position: {players: [{}, {}, {land: [corn*]}], taken: [planter, builder], supply: {corn: 1, quarry: 0}}
  tries: [role craftsman]

PR-score-1:
  sources: [transcript]
  position:
    players:
      - {points: 20, coins: 6, buildings: [harbor, customs-house]}
      - {points: 21, buildings: [small-market*]}
      - {}
    taken: [captain, builder]
    last_round: true
  tries: [role trader]
PR-score-2:
  sources: [transcript, accounts]
  position:
    players: [{buildings: [fire-station*, small-sugar-mill, tobacco-storage, coffee-roaster*]}, {}, {}]
    taken: [captain, builder]
    last_round: true
  tries: [role trader]
PR-score-3:
  sources: [transcript, accounts]
  position:
    players:
      - {land: [corn*, corn, corn, fruit, fruit, sugar, sugar, tobacco, coffee, quarry, quarry], buildings: [
            residence*]}
      - {}
      - {}
    taken: [captain, builder]
    last_round: true
  tries: [role trader]
PR-score-4:
  sources: [transcript, accounts]
  position:
    players: [{land: [corn*, fruit*, sugar*], idle: 4, buildings: [fortress*]}, {}, {}]
    taken: [captain, builder]
    last_round: true
  tries: [role trader]
PR-score-5:
  sources: [transcript, accounts, programs]
  position:
    players: [{points: 19, buildings: [customs-house*, harbor]}, {}, {}]
    taken: [captain, builder]
    last_round: true
  tries: [role trader]
PR-score-6:
  sources: [transcript, accounts]
  position:
    players: [{buildings: [city-hall*, small-market, office*, small-sugar-mill]}, {}, {}]
    taken: [captain, builder]
    last_round: true
  tries: [role trader]
PR-score-7:
  sources: [transcript, accounts]
  position:
    players: [{points: 20, coins: 4}, {points: 20, coins: 3, goods: {corn: 2}}, {}]
    taken: [captain, builder]
    last_round: true
  tries: [role craftsman]
PR-score-8:
  sources: [accounts]
  position:
    players: [{points: 20, coins: 4}, {points: 20, coins: 3, goods: {corn: 1}}, {}]
    taken: [captain, builder]
    last_round: true
  tries: [role craftsman]

PR-two-1:
  sources: [booklet, accounts]
  position: {players: 2}
PR-two-2:
  sources: [booklet, accounts]
  position: {players: 2}
  moves: [role builder]
  tries: [build small-market, build small-market, build small-fruit-depot]
PR-two-3:
  sources: [booklet, accounts]
  position: {players: 2}
  tries: [role adventurer, role trader, role craftsman, role captain]
PR-two-4:
  sources: [booklet, accounts]
  position: {players: 2, taken: [planter, recruiter, builder, craftsman, trader]}
  tries: [role adventurer, role craftsman]
PR-two-5:
  sources: [booklet, accounts]
  position: {players: 2}
  tries: [role recruiter]

PR-diff-1:
  sources: [transcript, editions]
  status: differs
  position:
    players: [{buildings: [hacienda*, hospital*]}, {}, {}]
    offer: [corn, fruit, sugar, coffee]
    stack: [tobacco]
  moves: [role planter]
  tries: [draw, plant corn]
PR-diff-2:
  sources: [editions]
  status: differs
  position: {players: [{goods: {corn: 2}}, {}, {}]}
  moves: [role captain]
  tries: [ship corn 4]
PR-diff-3:
  sources: [transcript, editions]
  status: differs
  position: {players: 3, supply: {workers: 2}}
  tries: [role recruiter, role trader, role captain]
PR-diff-4:
  sources: [editions]
  status: differs
  position: {players: [{coins: 0}, {coins: 7}, {}]}
  moves: [role builder, pass]
  tries: [build school, build factory]
PR-diff-5:
  sources: [transcript, editions]
  status: differs
  position: {players: 3}
PR-diff-6:
  sources: [transcript, editions]
  status: differs
  position: {players: 5}
PR-diff-7:
  sources: [transcript, editions]
  status: differs
  position: {players: [{goods: {corn: 3}, buildings: [wharf*]}, {goods: {sugar: 1}}, {}]}
  moves: [role captain]
  tries: [ship corn wharf]
PR-diff-8:
  sources: [transcript, editions]
  status: differs
  position: {players: [{goods: {corn: 2}}, {}, {}], supply: {points: 3}}
  moves: [role captain]
  tries: [ship corn 4]
PR-diff-9:
  sources: [transcript, editions]
  status: differs
  position: {players: 3}
PR-diff-10:
  sources: [news]
  status: differs
  position: {players: [{buildings: [school*]}, {}, {}]}
  moves: [role builder]
  tries: [build small-market]

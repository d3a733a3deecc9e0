record:
  format: 1
  position:
    game: puerto-rico
    seed: 5
    shuffles: 1
    round: 1
    phase: role
    to_move: A
    governor: A
    roles: {}
    taken: []
    players:
    - name: A
      coins: 4
      points: 0
      land: [fruit]
      buildings: []
      idle: 0
      goods: {}
    - name: B
      coins: 4
      points: 0
      land: [fruit]
      buildings: []
      idle: 0
      goods: {}
    - name: C
      coins: 4
      points: 0
      land: [fruit]
      buildings: []
      idle: 0
      goods: {}
    - name: D
      coins: 4
      points: 0
      land: [corn]
      buildings: []
      idle: 0
      goods: {}
    - name: E
      coins: 4
      points: 0
      land: [corn]
      buildings: []
      idle: 0
      goods: {}
    ships: {}
    shop: []
    offer: [sugar, coffee, corn, tobacco, corn, fruit]
    stack: [fruit, fruit, fruit, coffee, sugar, sugar, tobacco, corn, coffee, sugar,
      corn, coffee, sugar, coffee, corn, fruit, sugar, tobacco, corn, sugar, tobacco,
      coffee, fruit, tobacco, tobacco, sugar, tobacco, corn, tobacco, coffee, tobacco,
      sugar, fruit, sugar, fruit, sugar, coffee, fruit, corn]
    discard: []
    register: 5
    supply: {workers: 95, points: 126, quarry: 8, corn: 10, fruit: 11, sugar: 11,
      tobacco: 9, coffee: 9}
    last_round: false
    options:
      modules: []
  moves: [role trader, role builder, build small-sugar-mill, build large-sugar-mill,
    build small-fruit-depot, build hacienda, build small-sugar-mill, role captain,
    role planter, plant sugar, plant tobacco, plant corn, plant fruit, plant corn,
    role recruiter, staff tobacco, staff corn, staff fruit, staff fruit, staff corn,
    staff corn, role adventurer, role captain, role recruiter, staff fruit, staff
      corn, staff fruit, staff small-sugar-mill, staff corn, staff fruit, role planter,
    plant coffee, pass, plant sugar, plant sugar, pass, role builder, build hacienda,
    build small-warehouse, build builders-yard, build small-sugar-mill, role trader,
    role adventurer, role craftsman, pass, role builder, build small-market, build
      small-fruit-depot, build small-market, build small-sugar-mill, pass, role planter,
    plant corn, plant corn, plant tobacco, pass, plant sugar, role planter, plant
      tobacco, plant corn, plant sugar, plant sugar, plant coffee, role captain, ship
      corn 7, ship corn 7, ship corn 7, ship corn 7, role adventurer2, role trader,
    role builder, pass, build small-fruit-depot, build small-warehouse, role recruiter,
    staff corn, staff coffee, staff corn, staff hacienda, staff tobacco, staff small-fruit-depot,
    staff sugar, staff fruit, staff small-sugar-mill, staff small-warehouse, staff
      corn, staff sugar, staff coffee, staff sugar, staff fruit, staff small-sugar-mill,
    staff builders-yard, staff sugar, staff corn, staff tobacco, role craftsman, pass,
    role adventurer, role builder, pass, build large-sugar-mill, build builders-yard,
    pass, role adventurer2, role captain, ship sugar 8, ship corn 7, ship corn 7,
    ship corn 7, ship sugar 8, role recruiter, staff small-warehouse, staff sugar,
    staff corn, staff small-sugar-mill, staff sugar, staff fruit, staff small-fruit-depot,
    staff sugar, staff fruit, staff small-market, staff coffee, staff corn, staff
      small-fruit-depot, staff corn, staff tobacco, staff small-sugar-mill, staff
      hacienda, staff large-sugar-mill, staff coffee, staff large-sugar-mill, staff
      hacienda, staff small-market, staff sugar, staff corn, staff sugar, role adventurer2,
    role builder, pass, pass, build small-fruit-depot, role craftsman, pass, role
      captain, ship sugar 8, ship corn 7, ship sugar 8, ship corn 7, ship corn 7,
    ship corn 7, ship corn 7, ship fruit 6, role adventurer, role adventurer2, role
      builder, build large-fruit-depot, role trader, role adventurer2, role captain,
    role builder, build large-fruit-depot, build large-fruit-depot, role planter,
    plant sugar, plant fruit, pass, plant coffee, plant corn, role trader, role builder,
    pass, role adventurer2, role captain, role planter, plant sugar, pass, plant quarry,
    plant tobacco, plant tobacco, role craftsman, role recruiter, staff small-fruit-depot,
    staff corn, staff hacienda, staff coffee, staff corn, staff corn, staff large-sugar-mill,
    staff tobacco, staff large-sugar-mill, staff large-sugar-mill, staff small-sugar-mill,
    staff sugar, staff small-sugar-mill, staff hacienda, staff small-warehouse, staff
      large-fruit-depot, staff sugar, staff fruit, staff small-sugar-mill, staff sugar,
    staff small-fruit-depot, staff fruit, staff fruit, staff fruit, staff large-fruit-depot,
    staff small-warehouse, staff fruit, staff sugar, staff coffee, staff large-fruit-depot,
    staff large-fruit-depot, staff large-fruit-depot, staff small-fruit-depot, staff
      quarry, staff corn, staff builders-yard, staff small-sugar-mill, staff sugar,
    staff coffee, staff tobacco, role builder, build hospital, build hospital, role
      adventurer, role planter, pass, plant tobacco, draw, pass, plant fruit, pass,
    role captain, ship corn 7, ship fruit 6, ship sugar 8, ship sugar 8, role craftsman,
    pass, role adventurer2, role adventurer, role captain, ship sugar 8, ship corn
      7, ship corn 7, ship sugar 8, ship corn 7, ship corn 7, ship fruit 6, ship fruit
      6, ship fruit 6, role recruiter, staff fruit, staff small-sugar-mill, staff
      large-fruit-depot, staff hacienda, staff corn, staff hospital, staff builders-yard,
    staff tobacco, staff large-fruit-depot, staff large-fruit-depot, staff small-warehouse,
    staff corn, staff sugar, staff small-fruit-depot, staff large-fruit-depot, staff
      small-sugar-mill, staff sugar, staff sugar, staff large-fruit-depot, staff small-fruit-depot,
    staff large-sugar-mill, staff fruit, staff large-sugar-mill, staff small-market,
    staff coffee, staff sugar, staff large-fruit-depot, role adventurer, role adventurer2,
    role craftsman, extra sugar, role trader, pass, pass, sell corn, pass, sell sugar,
    role builder, pass, build office, build large-market, role trader, sell fruit,
    role planter, pass, plant sugar, plant quarry, plant tobacco, pass, role adventurer2,
    role captain, ship fruit 7, ship sugar 6, ship sugar 6, ship corn 8, ship corn
      8, ship sugar 6, ship sugar 6, ship corn 8, role builder, build tobacco-storage,
    build large-market, role trader, role planter, plant quarry, pass, pass, plant
      fruit, plant tobacco, role captain, role adventurer, role craftsman, extra sugar,
    role trader, role recruiter, staff small-warehouse, staff large-fruit-depot, staff
      hacienda, staff tobacco, staff small-market, staff small-sugar-mill, staff large-fruit-depot,
    staff builders-yard, staff large-market, staff fruit, staff fruit, staff corn,
    staff large-fruit-depot, staff small-fruit-depot, staff corn, staff fruit, staff
      small-sugar-mill, staff office, staff tobacco, staff sugar, staff fruit, staff
      fruit, staff small-warehouse, staff sugar, staff fruit, staff small-market,
    staff large-sugar-mill, staff small-fruit-depot, staff fruit, staff sugar, staff
      large-fruit-depot, staff corn, staff coffee, staff quarry, staff builders-yard,
    staff small-sugar-mill, staff small-fruit-depot, staff sugar, staff tobacco, staff
      corn, staff large-market, staff tobacco, staff coffee, staff tobacco, role captain,
    ship sugar 6, ship fruit 7, ship corn 8, ship sugar 6, ship fruit 7, ship corn
      8, keep 1 sugar, role craftsman, extra sugar, role planter, pass, plant corn,
    plant sugar, pass, plant coffee, role builder, build large-sugar-mill, build office,
    role adventurer, role planter, plant quarry, plant coffee, plant corn, draw, plant
      fruit, plant fruit, role trader, sell sugar, role recruiter, staff sugar, staff
      builders-yard, staff small-warehouse, staff sugar, staff quarry, staff hospital,
    staff sugar, staff small-sugar-mill, staff large-market, staff sugar, staff large-sugar-mill,
    staff fruit, staff large-fruit-depot, staff large-fruit-depot, staff fruit, staff
      small-sugar-mill, staff sugar, staff corn, staff sugar, staff small-warehouse,
    staff fruit, staff tobacco, staff fruit, staff small-fruit-depot, staff sugar,
    staff fruit, staff large-fruit-depot, staff large-fruit-depot, staff coffee, staff
      sugar, staff small-market, staff tobacco-storage, staff fruit, staff large-fruit-depot,
    staff large-fruit-depot, staff large-sugar-mill, staff large-fruit-depot, staff
      small-fruit-depot, staff corn, role planter, plant coffee, plant sugar, plant
      quarry, pass, plant fruit, role adventurer2, role adventurer, role recruiter,
    staff tobacco, staff small-warehouse, staff corn, staff hospital, staff hacienda,
    staff small-market, staff large-fruit-depot, staff quarry, staff large-market,
    staff fruit, staff builders-yard, staff sugar, staff sugar, staff fruit, staff
      small-sugar-mill, staff large-fruit-depot, staff large-fruit-depot, staff large-sugar-mill,
    staff corn, staff small-sugar-mill, staff coffee, staff office, staff small-fruit-depot,
    staff fruit, staff small-warehouse, staff fruit, staff fruit, staff fruit, staff
      tobacco, staff large-fruit-depot, staff sugar, staff sugar, staff large-fruit-depot,
    staff small-market, staff corn, staff large-fruit-depot, staff corn, staff large-fruit-depot,
    staff sugar, staff coffee, staff tobacco-storage, staff large-sugar-mill, staff
      coffee, staff fruit, staff large-fruit-depot, staff tobacco-storage, role trader,
    sell fruit, pass, sell sugar, sell corn, sell corn, role builder, build large-warehouse,
    build tobacco-storage, build harbor, build coffee-roaster, role planter, plant
      fruit, plant coffee, pass, plant fruit, role adventurer2, role adventurer, role
      recruiter, staff small-warehouse, staff small-sugar-mill, staff coffee-roaster,
    staff fruit, staff sugar, staff sugar, staff coffee, staff corn, staff large-fruit-depot,
    staff tobacco, staff office, staff sugar, staff small-fruit-depot, staff coffee-roaster,
    staff fruit, staff fruit, staff large-fruit-depot, staff fruit, staff fruit, staff
      tobacco-storage, staff corn, staff quarry, staff small-market, staff small-fruit-depot,
    staff tobacco-storage, staff coffee, staff coffee, staff large-warehouse, staff
      tobacco-storage, staff large-fruit-depot, staff corn, staff large-sugar-mill,
    staff fruit, staff tobacco-storage, staff sugar, staff large-market, staff builders-yard,
    staff small-fruit-depot, staff tobacco-storage, staff tobacco, staff tobacco-storage,
    staff tobacco, staff corn, staff small-sugar-mill, staff fruit, staff coffee,
    staff quarry, staff coffee, staff tobacco, staff fruit, staff sugar, staff corn,
    staff small-warehouse, staff hacienda, staff harbor, staff small-market, staff
      large-fruit-depot, staff fruit, staff builders-yard, staff fruit, staff tobacco,
    staff tobacco, staff large-sugar-mill, staff hospital, staff large-fruit-depot,
    staff small-sugar-mill, staff large-market, staff quarry]
end:
  game: puerto-rico
  seed: 5
  shuffles: 5
  round: 18
  phase: over
  to_move: null
  governor: C
  roles: {craftsman: 2, captain: 2}
  taken: [builder, planter, adventurer2, adventurer, recruiter]
  players:
  - name: A
    coins: 1
    points: 11
    land: [fruit*, corn*, sugar*, sugar, sugar, tobacco*, fruit*, quarry*, sugar,
      tobacco*, fruit*, fruit]
    buildings: [small-sugar-mill*, hacienda*, small-market*, small-warehouse*, builders-yard*,
      large-fruit-depot**, hospital*, large-market*, large-sugar-mill*, harbor*]
    idle: 0
    goods: {corn: 1, fruit: 1}
  - name: B
    coins: 1
    points: 13
    land: [fruit*, fruit*, sugar*, corn*, sugar*, fruit*, sugar*, tobacco*, fruit*,
      coffee*]
    buildings: [small-sugar-mill*, small-warehouse*, small-fruit-depot*, large-fruit-depot**,
      office*, coffee-roaster**]
    idle: 0
    goods: {corn: 1, fruit: 1}
  - name: C
    coins: 6
    points: 6
    land: [fruit*, corn*, sugar, corn*, coffee*, fruit*, coffee*, quarry*, sugar,
      fruit]
    buildings: [large-sugar-mill*, small-market*, small-fruit-depot*, large-fruit-depot*,
      tobacco-storage***, large-warehouse*]
    idle: 0
    goods: {corn: 1, fruit: 2, sugar: 2}
  - name: D
    coins: 2
    points: 14
    land: [corn*, sugar*, tobacco*, tobacco*, coffee*, quarry*, tobacco*, tobacco,
      coffee*, quarry, fruit*]
    buildings: [small-fruit-depot*, builders-yard*, small-sugar-mill*, large-market*,
      tobacco-storage***]
    idle: 0
    goods: {sugar: 2}
  - name: E
    coins: 1
    points: 15
    land: [corn*, tobacco*, coffee*, corn*, corn*, tobacco*, coffee*, sugar*, quarry*,
      corn*, corn*, coffee*]
    buildings: [hacienda*, small-sugar-mill*, small-fruit-depot*, large-sugar-mill***,
      hospital*, office*]
    idle: 10
    goods: {corn: 3, sugar: 1}
  ships:
    '7': {fruit: 3}
  shop: []
  offer: []
  stack: []
  discard: []
  register: 2
  supply: {workers: 0, points: 67, quarry: 3, corn: 4, fruit: 4, sugar: 6, tobacco: 9,
    coffee: 9}
  last_round: true
  options:
    modules: []
scores: [27, 23, 17, 22, 24]
winners: [A]

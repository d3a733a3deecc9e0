record:
  format: 1
  position:
    game: puerto-rico
    seed: 3
    shuffles: 1
    round: 1
    phase: role
    to_move: A
    governor: A
    roles: {}
    taken: []
    players:
    - name: A
      coins: 2
      points: 0
      land: [fruit]
      buildings: []
      idle: 0
      goods: {}
    - name: B
      coins: 2
      points: 0
      land: [fruit]
      buildings: []
      idle: 0
      goods: {}
    - name: C
      coins: 2
      points: 0
      land: [corn]
      buildings: []
      idle: 0
      goods: {}
    ships: {}
    shop: []
    offer: [fruit, fruit, sugar, corn]
    stack: [fruit, sugar, sugar, tobacco, sugar, tobacco, corn, sugar, coffee, coffee,
      sugar, coffee, fruit, tobacco, corn, corn, fruit, corn, corn, sugar, coffee,
      sugar, coffee, sugar, corn, tobacco, coffee, fruit, sugar, corn, tobacco, tobacco,
      fruit, coffee, tobacco, tobacco, sugar, corn, coffee, tobacco, fruit, fruit,
      fruit]
    discard: []
    register: 3
    supply: {workers: 55, points: 75, quarry: 8, corn: 10, fruit: 11, sugar: 11, tobacco: 9,
      coffee: 9}
    last_round: false
    options:
      modules: []
  moves: [role craftsman, role builder, build small-market, build builders-yard, build
      small-fruit-depot, role recruiter, staff fruit, staff small-market, role planter,
    plant sugar, plant fruit, plant corn, role craftsman, extra corn, role recruiter,
    staff sugar, staff fruit, role builder, build small-market, build small-fruit-depot,
    role planter, pass, pass, plant sugar, role craftsman, role planter, plant sugar,
    pass, plant corn, role recruiter, staff builders-yard, staff small-market, staff
      sugar, staff corn, role craftsman, pass, role planter, plant coffee, plant coffee,
    plant coffee, role craftsman, pass, role captain, ship fruit 4, ship fruit 4,
    ship corn 6, ship corn 6, keep 1 corn, role builder, build small-fruit-depot,
    build office, build small-sugar-mill, role planter, plant corn, plant fruit, pass,
    role craftsman, extra fruit, role builder, build hacienda, role recruiter, staff
      small-fruit-depot, staff small-market, staff small-sugar-mill, staff fruit,
    staff sugar, staff coffee, staff coffee, staff small-market, staff small-fruit-depot,
    staff corn, staff hacienda, staff coffee, staff fruit, staff corn, staff corn,
    staff office, role planter, plant corn, pass, plant fruit, role captain, ship
      fruit 4, ship corn 6, ship fruit 4, ship corn 6, role trader, role planter,
    pass, plant coffee, plant coffee, role planter, plant tobacco, plant corn, pass,
    role builder, build builders-yard, build office, build hospital, role trader,
    role builder, build small-warehouse, role craftsman, pass, role trader, pass,
    pass, sell fruit, role captain, ship sugar 5, ship corn 6, ship corn 6, role trader,
    role planter, plant quarry, pass, draw, plant tobacco, role captain, role builder,
    pass, build large-sugar-mill, role planter, plant quarry, plant sugar, pass, role
      captain, role craftsman, pass, role planter, pass, plant tobacco, plant fruit,
    role captain, ship fruit 4, ship corn 6, ship corn 6, ship sugar 5, role builder,
    pass, build hacienda, build hospital, role trader, role craftsman, pass, role
      builder, pass, build small-sugar-mill, role captain, ship fruit 4, ship corn
      6, ship corn 6, ship sugar 5, role captain, role builder, build small-sugar-mill,
    role trader, role captain, role craftsman, extra corn, role planter, plant tobacco,
    plant fruit, plant fruit, role builder, pass, build small-warehouse, role recruiter,
    staff small-fruit-depot, staff fruit, staff small-warehouse, staff tobacco, staff
      small-sugar-mill, staff builders-yard, staff corn, staff small-sugar-mill, staff
      small-market, staff large-sugar-mill, staff large-sugar-mill, staff hospital,
    staff fruit, staff quarry, staff fruit, staff hospital, staff builders-yard, staff
      corn, staff corn, staff coffee, role captain, ship fruit 4, ship corn 6, ship
      corn 6, ship sugar 5, role trader, role recruiter, staff small-fruit-depot,
    staff office, staff small-sugar-mill, staff hospital, staff quarry, staff sugar,
    staff large-sugar-mill, staff fruit, staff fruit, staff fruit, staff fruit, staff
      large-sugar-mill, staff fruit, staff tobacco, staff coffee, staff hacienda,
    staff corn, staff corn, staff small-fruit-depot, staff small-market, staff fruit,
    staff builders-yard, staff office, staff quarry, staff hacienda, staff coffee,
    staff fruit, staff small-fruit-depot, staff small-sugar-mill, staff sugar, staff
      corn, role captain, role craftsman, extra fruit, role trader, sell corn, pass,
    sell sugar, role recruiter, staff coffee, staff tobacco, staff sugar, staff office,
    staff small-warehouse, staff small-sugar-mill, staff small-fruit-depot, staff
      tobacco, staff fruit, staff hacienda, staff builders-yard, staff quarry, staff
      corn, staff corn, staff fruit, staff coffee, staff small-fruit-depot, staff
      office, staff fruit, staff small-market, staff large-sugar-mill, staff hospital,
    staff fruit, staff fruit, staff coffee, staff sugar, staff fruit, staff quarry,
    staff small-sugar-mill, staff coffee, staff sugar, staff small-fruit-depot, staff
      hacienda, staff small-warehouse, staff small-market, staff tobacco, staff hospital,
    staff sugar, staff fruit, role builder, build factory, build fire-station, build
      tobacco-storage, role captain, ship fruit 4, ship corn 6, ship sugar 5, ship
      corn 6, keep 1 fruit, role craftsman, pass, role trader, sell corn, role craftsman,
    extra fruit, role builder, pass, build tobacco-storage, role trader, sell sugar,
    sell fruit, sell corn, role captain, ship sugar 4, ship sugar 4, ship fruit 6,
    ship fruit 6, ship corn 5, role builder, build large-sugar-mill, build large-fruit-depot,
    pass, role recruiter, staff small-sugar-mill, staff small-market, staff coffee,
    staff sugar, staff factory, staff coffee, staff small-fruit-depot, staff hospital,
    staff builders-yard, staff sugar, staff tobacco, staff tobacco, staff corn, staff
      fruit, staff small-fruit-depot, staff quarry, staff small-sugar-mill, staff
      office, staff large-sugar-mill, staff corn, staff sugar, staff fruit, staff
      corn, staff tobacco-storage, staff small-warehouse, staff tobacco-storage, staff
      hacienda, staff builders-yard, staff large-sugar-mill, staff large-fruit-depot,
    staff large-fruit-depot, staff fruit, staff large-sugar-mill, staff quarry, staff
      coffee, staff coffee, staff small-fruit-depot, staff large-sugar-mill, staff
      sugar, staff tobacco-storage, staff hospital, staff fruit, staff office, staff
      small-sugar-mill, role builder, build school, role trader, pass, sell fruit,
    role trader, pass, sell sugar, role planter, plant tobacco, draw, plant quarry,
    role craftsman, extra sugar, role captain, ship fruit 6, ship fruit 6, ship fruit
      6, ship sugar 4, ship sugar 4, ship sugar 4, ship corn 5, ship corn 5, role
      builder, build coffee-roaster, build city-hall, role recruiter, staff sugar,
    staff office, staff quarry, staff builders-yard, staff tobacco-storage, staff
      fruit, staff large-sugar-mill, staff small-warehouse, staff large-sugar-mill,
    staff fire-station, staff coffee, staff small-sugar-mill, staff tobacco, staff
      hacienda, staff tobacco, staff small-fruit-depot, staff large-sugar-mill, staff
      corn, staff corn, staff corn, staff large-sugar-mill, staff small-sugar-mill,
    staff coffee, staff tobacco, staff city-hall, staff sugar, staff small-market,
    staff office, staff hospital, staff small-fruit-depot, staff quarry, staff large-fruit-depot,
    staff tobacco-storage, staff large-sugar-mill, staff coffee, staff large-fruit-depot,
    staff large-fruit-depot, staff fruit, staff large-sugar-mill, staff small-sugar-mill,
    staff coffee, staff small-warehouse, staff hospital, staff builders-yard, staff
      tobacco, staff coffee, staff small-fruit-depot, staff tobacco, staff corn, staff
      hacienda, staff factory, staff coffee-roaster, staff sugar, staff sugar, staff
      small-market, staff corn]
end:
  game: puerto-rico
  seed: 3
  shuffles: 2
  round: 26
  phase: over
  to_move: null
  governor: B
  roles: {}
  taken: [captain, builder, recruiter]
  players:
  - name: A
    coins: 2
    points: 29
    land: [fruit*, corn*, sugar*, coffee*, corn*, corn*, quarry*, tobacco*, tobacco*,
      sugar, quarry]
    buildings: [small-fruit-depot*, office*, builders-yard*, hacienda*, small-sugar-mill*,
      small-warehouse*, fire-station*, tobacco-storage*, large-sugar-mill***]
    idle: 0
    goods: {}
  - name: B
    coins: 5
    points: 24
    land: [fruit*, sugar*, coffee*, fruit, fruit, coffee*, quarry*, fruit, fruit,
      tobacco*]
    buildings: [small-market*, small-fruit-depot*, small-sugar-mill*, office*, large-sugar-mill***,
      hospital*, tobacco-storage*, large-fruit-depot***, city-hall*]
    idle: 0
    goods: {tobacco: 1}
  - name: C
    coins: 0
    points: 21
    land: [corn*, fruit, sugar*, corn*, coffee*, corn, coffee*, tobacco*, fruit, tobacco*,
      sugar*, fruit]
    buildings: [builders-yard*, small-market*, small-fruit-depot*, hacienda*, hospital*,
      small-warehouse*, small-sugar-mill*, factory*, school, coffee-roaster*]
    idle: 0
    goods: {}
  ships:
    '6': {fruit: 5}
  shop: [sugar]
  offer: [sugar, corn, sugar, tobacco]
  stack: [fruit, sugar, fruit, fruit, tobacco, coffee, sugar, corn, corn, coffee,
    sugar, coffee]
  discard: [tobacco, corn, sugar, tobacco]
  register: 2
  supply: {workers: 0, points: 1, quarry: 5, corn: 10, fruit: 6, sugar: 10, tobacco: 8,
    coffee: 9}
  last_round: true
  options:
    modules: []
scores: [51, 46, 38]
winners: [A]

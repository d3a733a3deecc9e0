record:
  format: 1
  position:
    game: puerto-rico
    seed: 4
    shuffles: 1
    round: 1
    phase: role
    to_move: A
    governor: A
    roles: {}
    taken: []
    players:
    - name: A
      coins: 3
      points: 0
      land: [fruit]
      buildings: []
      idle: 0
      goods: {}
    - name: B
      coins: 3
      points: 0
      land: [fruit]
      buildings: []
      idle: 0
      goods: {}
    - name: C
      coins: 3
      points: 0
      land: [corn]
      buildings: []
      idle: 0
      goods: {}
    - name: D
      coins: 3
      points: 0
      land: [corn]
      buildings: []
      idle: 0
      goods: {}
    ships: {}
    shop: []
    offer: [coffee, corn, tobacco, tobacco, tobacco]
    stack: [corn, coffee, coffee, sugar, coffee, fruit, coffee, fruit, corn, sugar,
      fruit, sugar, corn, fruit, tobacco, corn, sugar, corn, fruit, corn, tobacco,
      sugar, tobacco, coffee, sugar, fruit, sugar, tobacco, fruit, coffee, sugar,
      sugar, coffee, sugar, corn, sugar, fruit, fruit, fruit, tobacco, tobacco]
    discard: []
    register: 4
    supply: {workers: 75, points: 100, quarry: 8, corn: 10, fruit: 11, sugar: 11,
      tobacco: 9, coffee: 9}
    last_round: false
    options:
      modules: []
  moves: [role trader, role builder, build small-sugar-mill, build large-fruit-depot,
    build small-fruit-depot, build small-sugar-mill, role recruiter, staff large-fruit-depot,
    staff corn, staff corn, staff fruit, staff fruit, role craftsman, extra corn,
    role planter, pass, plant tobacco, plant tobacco, plant tobacco, role recruiter,
    staff corn, staff tobacco, staff tobacco, staff fruit, role trader, sell corn,
    role craftsman, role adventurer, role planter, plant corn, plant sugar, pass,
    pass, role craftsman, role builder, build office, build small-fruit-depot, build
      hacienda, build small-market, role builder, build small-sugar-mill, build hacienda,
    role captain, ship corn 6, ship corn 6, role craftsman, role recruiter, staff
      corn, staff hacienda, staff corn, staff sugar, staff fruit, staff small-market,
    role planter, plant sugar, pass, plant corn, draw, plant coffee, role builder,
    build small-market, build small-warehouse, role trader, role captain, ship corn
      6, ship corn 6, role planter, plant corn, pass, plant tobacco, plant fruit,
    role captain, role recruiter, staff fruit, staff coffee, staff corn, staff corn,
    staff hacienda, staff small-market, staff sugar, staff small-warehouse, staff
      tobacco, staff corn, staff small-market, staff small-sugar-mill, staff fruit,
    role adventurer, role planter, pass, plant fruit, plant tobacco, plant corn, role
      trader, role recruiter, staff tobacco, staff small-sugar-mill, staff sugar,
    staff sugar, staff small-market, staff small-warehouse, staff office, staff fruit,
    staff small-market, staff small-sugar-mill, staff corn, staff hacienda, staff
      small-fruit-depot, staff coffee, staff tobacco, staff tobacco, staff corn, role
      captain, role captain, role planter, plant quarry, pass, draw, plant tobacco,
    pass, role craftsman, pass, role builder, build small-warehouse, pass, build builders-yard,
    pass, role adventurer, role craftsman, role captain, ship corn 6, ship sugar 7,
    keep 1 corn, role recruiter, staff tobacco, staff corn, staff tobacco, staff small-sugar-mill,
    staff corn, staff hacienda, staff small-fruit-depot, staff coffee, staff quarry,
    staff sugar, staff small-warehouse, staff tobacco, staff small-sugar-mill, staff
      tobacco, staff builders-yard, staff sugar, staff large-fruit-depot, staff large-fruit-depot,
    staff small-warehouse, staff small-fruit-depot, staff tobacco, staff large-fruit-depot,
    staff hacienda, staff tobacco, staff corn, role captain, ship corn 5, ship corn
      5, role builder, build small-sugar-mill, build large-fruit-depot, build hospital,
    pass, role craftsman, extra corn, role trader, sell sugar, pass, role adventurer,
    role trader, sell corn, role planter, pass, plant coffee, plant sugar, plant sugar,
    role builder, build builders-yard, build large-market, build large-market, role
      builder, build small-fruit-depot, build small-fruit-depot, role recruiter, staff
      builders-yard, staff small-warehouse, staff fruit, staff fruit, staff quarry,
    staff sugar, staff small-sugar-mill, staff small-fruit-depot, staff sugar, staff
      office, staff small-market, staff corn, staff fruit, staff small-sugar-mill,
    staff corn, staff coffee, staff large-market, staff large-fruit-depot, staff large-fruit-depot,
    staff small-sugar-mill, staff hacienda, staff tobacco, staff corn, staff small-fruit-depot,
    staff large-fruit-depot, staff small-warehouse, staff sugar, staff small-fruit-depot,
    staff hacienda, staff coffee, staff large-fruit-depot, staff large-fruit-depot,
    staff large-fruit-depot, staff corn, staff fruit, staff fruit, role craftsman,
    role captain, ship corn 5, ship fruit 6, ship sugar 7, ship corn 5, ship sugar
      7, ship fruit 6, keep 1 corn, role craftsman, extra sugar, role planter, pass,
    pass, plant fruit, pass, role adventurer, role captain, ship fruit 6, ship sugar
      7, ship corn 5, ship corn 5, ship corn 5, ship fruit 6, ship sugar 7, role recruiter,
    staff corn, staff small-sugar-mill, staff large-market, staff hacienda, staff
      small-warehouse, staff small-fruit-depot, staff large-fruit-depot, staff corn,
    staff large-fruit-depot, staff large-fruit-depot, staff tobacco, staff sugar,
    staff sugar, staff small-sugar-mill, staff coffee, staff sugar, staff large-fruit-depot,
    staff hacienda, staff small-fruit-depot, staff large-fruit-depot, staff tobacco,
    staff large-fruit-depot, staff tobacco, staff small-sugar-mill, staff large-market,
    staff small-market, staff small-warehouse, staff fruit, staff tobacco, staff quarry,
    staff sugar, staff tobacco, staff hospital, role trader, role captain, role adventurer,
    role captain, role planter, plant quarry, plant fruit, plant quarry, pass, role
      builder, build fortress, build hospital, build large-sugar-mill, role recruiter,
    staff tobacco, staff small-fruit-depot, staff sugar, staff small-sugar-mill, staff
      sugar, staff tobacco, staff large-market, staff large-fruit-depot, staff corn,
    staff small-warehouse, staff hacienda, staff large-sugar-mill, staff large-sugar-mill,
    staff corn, staff sugar, staff hacienda, staff coffee, staff small-fruit-depot,
    staff quarry, staff corn, staff tobacco, staff tobacco, staff small-sugar-mill,
    staff corn, staff fruit, staff small-market, staff small-fruit-depot, staff small-sugar-mill,
    staff quarry, staff large-market, staff fortress, staff sugar, staff hospital,
    staff fruit, staff tobacco, staff sugar, staff tobacco, role craftsman, extra
      corn, role trader, sell fruit, role recruiter, staff corn, staff large-market,
    staff small-fruit-depot, staff corn, staff hacienda, staff small-warehouse, staff
      large-sugar-mill, staff tobacco, staff tobacco, staff large-fruit-depot, staff
      large-fruit-depot, staff large-sugar-mill, staff small-sugar-mill, staff large-fruit-depot,
    staff sugar, staff sugar, staff small-sugar-mill, staff hacienda, staff sugar,
    staff quarry, staff fruit, staff coffee, staff large-fruit-depot, staff corn,
    staff small-fruit-depot, staff large-fruit-depot, staff large-fruit-depot, staff
      tobacco, staff corn, staff small-market, staff quarry, staff large-market, staff
      small-warehouse, staff small-fruit-depot, staff builders-yard, staff fruit,
    staff hospital, staff sugar, staff tobacco, staff small-sugar-mill, staff tobacco,
    staff fruit, staff fruit, role planter, pass, plant corn, plant tobacco, plant
      quarry, role builder, build office, build large-fruit-depot, pass, role captain,
    ship corn 5, ship sugar 7, ship fruit 6, ship sugar 7, ship fruit 6, ship corn
      5, ship corn 5, ship sugar 7, keep 1 corn, role planter, pass, draw, pass, pass,
    role trader, sell corn, role captain, role trader, role builder, pass, build factory,
    role planter, plant sugar, plant sugar, draw, plant sugar, role captain, role
      planter, pass, plant quarry, draw, pass, role recruiter, staff small-fruit-depot,
    staff tobacco, staff fortress, staff quarry, staff hospital, staff builders-yard,
    staff sugar, staff sugar, staff tobacco, staff office, staff small-market, staff
      large-market, staff small-warehouse, staff fruit, staff sugar, staff fruit,
    staff factory, staff small-sugar-mill, staff large-market, staff small-sugar-mill,
    staff sugar, staff coffee, staff tobacco, staff tobacco, staff corn, staff sugar,
    staff small-warehouse, staff corn, staff hacienda, staff large-fruit-depot, staff
      small-fruit-depot, staff fruit, staff large-sugar-mill, staff large-sugar-mill,
    staff large-fruit-depot, staff coffee, staff small-sugar-mill, staff sugar, staff
      corn, staff quarry, staff fruit, staff hacienda, staff fruit, staff corn, staff
      large-fruit-depot, staff corn, staff large-fruit-depot, staff large-fruit-depot,
    staff fruit, role craftsman, extra corn, role planter, plant corn, plant quarry,
    plant corn, role trader, pass, sell fruit, pass, sell sugar, role builder, build
      tobacco-storage, build tobacco-storage, pass, role recruiter, staff tobacco,
    staff large-fruit-depot, staff coffee, staff corn, staff hacienda, staff sugar,
    staff small-warehouse, staff small-fruit-depot, staff sugar, staff small-sugar-mill,
    staff fruit, staff large-fruit-depot, staff large-fruit-depot, staff corn, staff
      corn, staff sugar, staff large-market, staff large-sugar-mill, staff large-sugar-mill,
    staff large-fruit-depot, staff quarry, staff fruit, staff tobacco-storage, staff
      tobacco, staff corn, staff tobacco, staff small-sugar-mill, staff corn, staff
      hacienda, staff sugar, staff small-fruit-depot, staff coffee, staff corn, staff
      large-fruit-depot, staff sugar, staff quarry, staff sugar, staff tobacco, staff
      fortress, staff corn, staff fruit, staff sugar, staff fruit, staff fruit, staff
      tobacco, staff factory, staff small-market, staff small-warehouse, staff small-sugar-mill,
    staff tobacco, staff builders-yard, staff hospital, staff office, staff small-fruit-depot]
end:
  game: puerto-rico
  seed: 4
  shuffles: 3
  round: 20
  phase: over
  to_move: null
  governor: D
  roles: {adventurer: 5}
  taken: [planter, trader, builder, recruiter]
  players:
  - name: A
    coins: 4
    points: 8
    land: [fruit*, tobacco*, sugar*, sugar*, fruit*, tobacco*, quarry*, fruit*, tobacco*,
      sugar*, corn*]
    buildings: [small-sugar-mill*, small-market*, small-warehouse*, builders-yard*,
      hospital*, large-market, small-fruit-depot*, fortress*, office*, factory*]
    idle: 0
    goods: {fruit: 1, sugar: 1}
  - name: B
    coins: 5
    points: 10
    land: [fruit*, corn*, corn*, coffee*, quarry*, quarry*, sugar*, quarry*, quarry*]
    buildings: [small-sugar-mill*, office*, small-market*, builders-yard*, small-fruit-depot*,
      hospital*, large-fruit-depot***, tobacco-storage***]
    idle: 0
    goods: {corn: 3, sugar: 1}
  - name: C
    coins: 1
    points: 18
    land: [corn*, tobacco*, corn*, sugar*, tobacco, sugar*, coffee*, sugar*, fruit*,
      corn*]
    buildings: [large-fruit-depot***, small-fruit-depot*, hacienda*, small-warehouse*,
      small-sugar-mill*, large-market*, large-sugar-mill**]
    idle: 0
    goods: {corn: 2, fruit: 1, sugar: 2}
  - name: D
    coins: 2
    points: 16
    land: [corn*, tobacco*, corn*, fruit*, coffee*, tobacco*, fruit, sugar*, fruit,
      quarry*, corn*, fruit]
    buildings: [small-fruit-depot*, hacienda*, small-sugar-mill*, large-fruit-depot**,
      tobacco-storage*]
    idle: 0
    goods: {corn: 3, fruit: 3}
  ships:
    '6': {fruit: 2}
    '7': {sugar: 4}
  shop: [corn, fruit, sugar]
  offer: [tobacco, coffee, coffee, fruit, sugar]
  stack: [tobacco]
  discard: [sugar, sugar, coffee, coffee, fruit, corn, coffee, fruit]
  register: 4
  supply: {workers: 0, points: 48, quarry: 2, corn: 1, fruit: 3, sugar: 2, tobacco: 9,
    coffee: 9}
  last_round: true
  options:
    modules: []
scores: [32, 23, 28, 24]
winners: [A]

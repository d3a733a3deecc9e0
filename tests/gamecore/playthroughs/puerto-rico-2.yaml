record:
  format: 1
  position:
    game: puerto-rico
    seed: 2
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
      land: [corn]
      buildings: []
      idle: 0
      goods: {}
    ships: {}
    shop: []
    offer: [sugar, corn, tobacco]
    stack: [tobacco, fruit, sugar, sugar, corn, coffee, fruit, tobacco, coffee, fruit,
      corn, tobacco, sugar, fruit, sugar, sugar, fruit, fruit, coffee, fruit, corn,
      sugar, corn, tobacco, coffee, tobacco, sugar, coffee, fruit, corn]
    discard: []
    register: 2
    supply: {workers: 40, points: 65, quarry: 5, corn: 8, fruit: 9, sugar: 9, tobacco: 7,
      coffee: 7}
    last_round: false
    options:
      modules: []
  moves: [role trader, role builder, build small-sugar-mill, build large-fruit-depot,
    role planter, plant sugar, plant corn, role captain, role recruiter, staff large-fruit-depot,
    staff large-fruit-depot, staff corn, role craftsman, extra corn, role planter,
    pass, plant sugar, role craftsman, role builder, build small-fruit-depot, role
      recruiter, staff sugar, staff sugar, staff fruit, staff large-fruit-depot, staff
      corn, staff small-fruit-depot, role adventurer, role trader, sell corn, role
      recruiter, staff small-fruit-depot, staff small-sugar-mill, staff corn, role
      craftsman, pass, role planter, plant sugar, plant coffee, role trader, sell
      fruit, role captain, ship corn 6, role adventurer, role trader, role craftsman,
    extra fruit, role planter, plant tobacco, plant fruit, role adventurer, role recruiter,
    staff coffee, staff corn, staff small-fruit-depot, staff tobacco, staff corn,
    role builder, build small-warehouse, build builders-yard, role builder, build
      small-sugar-mill, build large-fruit-depot, role trader, role craftsman, pass,
    role planter, plant corn, pass, role adventurer, role recruiter, staff small-sugar-mill,
    staff builders-yard, staff corn, staff coffee, staff corn, staff corn, staff large-fruit-depot,
    staff large-fruit-depot, staff small-warehouse, staff large-fruit-depot, staff
      sugar, staff fruit, staff small-sugar-mill, staff sugar, staff fruit, staff
      sugar, role planter, pass, plant sugar, role trader, role recruiter, staff large-fruit-depot,
    staff coffee, staff tobacco, staff corn, staff small-fruit-depot, staff large-fruit-depot,
    staff corn, staff large-fruit-depot, staff corn, staff builders-yard, role captain,
    ship fruit 4, ship corn 6, role craftsman, pass, role builder, pass, role captain,
    ship fruit 4, ship corn 6, role trader, sell sugar, role craftsman, pass, role
      planter, plant quarry, pass, role builder, build factory, role recruiter, role
      recruiter, role trader, role builder, pass, role adventurer, role craftsman,
    role captain, ship fruit 4, ship corn 6, keep 2 fruit 1 sugar, role craftsman,
    pass, role recruiter, role adventurer, role captain, ship corn 4, ship sugar 6,
    role trader, role planter, plant fruit, pass, role trader, role adventurer, role
      builder, pass, build small-market, role captain, ship fruit 4, role recruiter,
    role craftsman, pass, role adventurer, role craftsman, extra fruit, role trader,
    role captain, ship fruit 4, ship fruit 4, ship sugar 6, keep 1 corn, role planter,
    plant tobacco, plant sugar, role builder, build large-sugar-mill, build large-market,
    role trader, role builder, build large-warehouse, role adventurer, role craftsman,
    extra fruit, role planter, pass, pass, role recruiter, role craftsman, extra sugar,
    role planter, plant quarry, plant fruit, role trader, role recruiter, role builder,
    build small-fruit-depot, build hacienda, role adventurer, role planter, plant
      corn, plant fruit, role adventurer, role trader, role builder, build office,
    role craftsman, role captain, ship fruit 4, ship sugar 6, ship sugar 6, keep 1
      fruit, role builder, role craftsman, extra corn, role recruiter, role captain,
    ship corn 6, ship sugar 4, ship sugar 4, keep 1 fruit, role planter, plant sugar,
    plant tobacco, role adventurer]
end:
  game: puerto-rico
  seed: 2
  shuffles: 2
  round: 15
  phase: over
  to_move: null
  governor: A
  roles: {}
  taken: [builder, craftsman, recruiter, captain, planter, adventurer]
  players:
  - name: A
    coins: 4
    points: 30
    land: [fruit*, sugar*, sugar*, sugar*, fruit*, sugar*, tobacco*, fruit*, fruit*,
      sugar]
    buildings: [large-fruit-depot***, small-warehouse*, small-sugar-mill*, factory*,
      small-market*, large-market*, large-warehouse*, small-fruit-depot*, office*]
    idle: 0
    goods: {fruit: 6}
  - name: B
    coins: 2
    points: 28
    land: [corn*, corn*, coffee*, tobacco*, corn*, quarry*, fruit*, sugar*, quarry*,
      corn*, tobacco]
    buildings: [small-sugar-mill*, small-fruit-depot*, builders-yard*, large-fruit-depot***,
      large-sugar-mill***, hacienda*]
    idle: 2
    goods: {fruit: 1}
  ships:
    '6': {corn: 4}
  shop: [corn, fruit, sugar]
  offer: [sugar, fruit, coffee]
  stack: [fruit, coffee, coffee, corn, coffee, tobacco, fruit, tobacco, sugar, corn,
    tobacco]
  discard: [fruit, corn]
  register: 0
  supply: {workers: 0, points: 7, quarry: 3, corn: 3, fruit: 1, sugar: 8, tobacco: 7,
    coffee: 7}
  last_round: true
  options:
    modules: []
scores: [45, 36]
winners: [A]

record:
  format: 1
  position:
    game: port-royal
    seed: 5
    shuffles: 1
    round: 1
    phase: discover
    to_move: A
    active: A
    players:
    - name: A
      coins: 3
      cards: []
      purse: [settler, priest, blue-2s-2c]
    - name: B
      coins: 3
      cards: []
      purse: [yellow-2s-2c, jester-9, red-3s-2c]
    - name: C
      coins: 3
      cards: []
      purse: [red-6s-3c, green-1s-1c, red-1s-1c]
    - name: D
      coins: 3
      cards: []
      purse: [sailor-3, yellow-2s-3c, blue-2s-3c]
    - name: E
      coins: 3
      cards: []
      purse: [green-1s-2c, priest, yellow-4s-3c]
    harbour: []
    drawn: false
    pending: null
    picks: null
    expeditions: [captain+priest+settler]
    deck: [yellow-1s-1c, black-7s-3c, yellow-2s-2c, yellow-4s-3c, trader-black-3,
      red-1s-1c, captain+captain+settler, trader-black-3, priest+priest+settler, pirate-7,
      yellow-1s-1c, admiral-7, captain+captain, sailor-7, sailor-3, green-3s-3c, admiral-7,
      governor, blue-1s-1c, settler, jester-7, sailor-3, blue-1s-2c, black-skull-4c,
      trader-red-3, green-1s-1c, yellow-1s-2c, black-4s-2c, blue-5s-3c, jester-7,
      tax-swords, black-4s-2c, red-6s-3c, governor, trader-green-3, green-3s-2c, yellow-4s-4c,
      green-5s-3c, tax-swords, yellow-1s-1c, sailor-3, sailor-3, green-5s-3c, sailor-5,
      trader-green-3, blue-2s-2c, sailor-5, jester-7, settler, blue-1s-1c, mademoiselle-9,
      trader-red-3, black-2s-1c, jester-5, pirate-5, settler, admiral-9, priest, green-5s-4c,
      trader-blue-3, black-skull-3c, black-2s-1c, governor, green-1s-1c, blue-1s-1c,
      trader-yellow-3, black-7s-3c, settler+settler, blue-5s-4c, jack, trader-yellow-5,
      priest, jack, green-3s-2c, priest, mademoiselle-7, captain, black-2s-1c, black-4s-2c,
      pirate-9, trader-blue-5, captain, red-skull-3c, jack, red-3s-2c, red-3s-2c,
      blue-5s-3c, red-skull-4c, sailor-3, tax-points, captain, governor, captain,
      admiral-9, admiral-5, tax-points, sailor-3, mademoiselle-7, settler, priest+priest,
      red-1s-1c, admiral-7, mademoiselle-9, captain]
    discard: []
    options: {expedition-to-win: false}
  moves: [draw, draw, draw, draw, draw, draw, draw, stop, take yellow-4s-3c, take
      red-1s-1c, draw, draw, draw, draw, draw, stop, take sailor-3, take green-3s-3c,
    draw, draw, draw, stop, pass, take settler, draw, draw, draw, stop, take blue-1s-2c,
    take black-skull-4c, take trader-red-3, draw, stop, take black-4s-2c, draw, stop,
    take trader-green-3, draw, draw, draw, draw, stop, draw, stop, pass, pass, draw,
    draw, draw, draw, stop, take sailor-3, take green-5s-3c, draw, draw, stop, take
      settler, take blue-1s-1c, draw, draw, draw, draw, stop, pass, take black-2s-1c,
    pass, draw, draw, stop, pass, draw, stop, take green-5s-4c, draw, repel, draw,
    draw, draw, draw, stop, take black-7s-3c, pass, take blue-5s-4c, pass, claim settler+settler
      settler settler, draw, stop, take black-4s-2c, draw, draw, stop, take captain,
    pass, take red-skull-3c, draw, draw, stop, pass, take blue-5s-3c, pass, take red-skull-4c,
    draw, stop, draw, stop, draw, stop, take red-1s-1c, draw, stop, take mademoiselle-9,
    draw, stop, take captain, draw, stop, take green-1s-1c, draw, stop, pass, pass,
    draw, draw, stop, take blue-2s-2c, pass, draw, stop, pass, take blue-5s-4c, draw,
    draw, draw, draw, draw, stop, pass, take pirate-7, draw, stop, take admiral-7,
    draw, stop, pass, pass, draw, stop, draw, stop, take green-5s-3c, draw, stop,
    draw, stop, pass, take green-3s-3c, draw, stop, pass, take green-5s-3c, draw,
    repel, draw, draw, draw, stop, take jack, claim captain+captain captain jack,
    pass, take yellow-2s-3c, draw, stop, pass, take jester-7, draw, stop, pass, take
      settler, draw, draw, draw, admit, draw, draw, draw, draw, repel, draw, stop,
    take black-4s-2c, take sailor-3, take green-3s-2c, draw, stop, take yellow-4s-3c,
    draw, stop, pass, take red-6s-3c, draw, stop, pass, take yellow-2s-2c, draw, draw,
    draw, stop, take blue-2s-2c, pass, take trader-red-3, take mademoiselle-7, draw,
    repel, stop, draw, draw, draw, repel, draw, draw, draw, draw, draw, draw, draw,
    draw, stop, pass, take admiral-7, pass, take yellow-4s-3c, draw, stop, draw, draw,
    stop, pass, draw, admit, stop, pass, pass, pass, pass, take black-2s-1c, draw,
    draw, draw, draw, draw, stop, take red-6s-3c, take black-4s-2c, take pirate-9,
    take trader-yellow-5, draw, draw, draw, draw, stop, take red-skull-4c, take blue-5s-4c,
    pass, draw, stop, pass, take jack, draw, stop, pass, draw, admit, stop, take yellow-2s-2c,
    draw, stop, take green-1s-1c, draw, draw, stop, pass, draw, stop, pass, pass,
    draw, repel, stop, draw, admit, stop, take blue-2s-3c, draw, stop, take red-1s-1c,
    draw, stop, pass, draw, stop, pass, pass, pass, pass, take red-3s-2c, draw, repel,
    stop, draw, draw, stop, take mademoiselle-9, draw, stop, pass, take green-5s-3c,
    draw, stop, pass, take priest, draw, stop, pass, pass, pass, pass, take red-6s-3c,
    draw, repel, draw, admit, stop, pass, pass, take green-3s-3c, draw, draw, draw,
    draw, repel, stop, take jester-7, take captain, pass, take trader-yellow-3, claim
      captain+captain+settler captain captain settler, draw, draw, draw, draw, draw,
    draw, stop, pass, pass, take jack]
end:
  game: port-royal
  seed: 5
  shuffles: 4
  round: 15
  phase: over
  to_move: null
  active: E
  players:
  - name: A
    coins: 0
    cards: [sailor-3, mademoiselle-9, admiral-7, priest, trader-yellow-3]
    purse: []
  - name: B
    coins: 11
    cards: [settler+settler, pirate-7, jester-7, pirate-9]
    purse: [jack, tax-swords, sailor-3, yellow-1s-1c, settler, red-skull-3c, yellow-1s-2c,
      sailor-3, green-1s-1c, blue-5s-3c, yellow-1s-1c]
  - name: C
    coins: 3
    cards: [sailor-3, captain+captain, sailor-3, trader-yellow-5, jester-7]
    purse: [settler, settler, captain]
  - name: D
    coins: 0
    cards: [trader-red-3, trader-red-3, mademoiselle-9, captain+captain+settler, jack]
    purse: []
  - name: E
    coins: 10
    cards: [trader-green-3, admiral-7, mademoiselle-7, jack]
    purse: [yellow-4s-3c, blue-2s-2c, blue-5s-3c, blue-1s-2c, yellow-2s-2c, blue-1s-1c,
      black-7s-3c, trader-blue-3, red-skull-4c, sailor-3]
  harbour: []
  drawn: true
  pending: null
  picks: null
  expeditions: [captain+priest+settler, priest+priest, priest+priest+settler]
  deck: [blue-2s-3c, black-skull-3c, blue-5s-4c, black-4s-2c, red-1s-1c, jester-9,
    red-3s-2c, priest, priest, admiral-5, priest, red-1s-1c, trader-green-3, black-4s-2c,
    trader-black-3, governor, black-4s-2c, settler, green-5s-3c, blue-1s-1c, green-1s-2c,
    sailor-5, captain, jester-7, blue-2s-2c, sailor-3, green-1s-1c, red-3s-2c, captain,
    governor, red-6s-3c, governor, black-2s-1c, yellow-4s-3c, governor, tax-points,
    black-2s-1c, trader-blue-5, sailor-7, admiral-9, black-skull-4c]
  discard: [red-6s-3c, yellow-4s-4c, green-3s-3c, yellow-2s-3c, yellow-1s-1c, black-7s-3c,
    green-1s-1c, sailor-5, pirate-5, admiral-9, admiral-7, red-3s-2c, mademoiselle-7,
    green-5s-3c, black-2s-1c, red-1s-1c, captain, captain, settler, trader-black-3,
    green-3s-2c, yellow-2s-2c, green-3s-2c, tax-swords, tax-points, green-5s-4c, blue-1s-1c,
    jester-5, priest]
  options: {expedition-to-win: false}
scores: [8, 11, 10, 12, 6]
winners: [D]

record:
  format: 1
  position:
    game: port-royal
    seed: 4
    shuffles: 1
    round: 1
    phase: discover
    to_move: A
    active: A
    players:
    - name: A
      coins: 3
      cards: []
      purse: [jack, green-1s-1c, yellow-4s-3c]
    - name: B
      coins: 3
      cards: []
      purse: [black-2s-1c, settler, sailor-3]
    - name: C
      coins: 3
      cards: []
      purse: [captain, captain, trader-green-3]
    - name: D
      coins: 3
      cards: []
      purse: [black-2s-1c, captain+captain, governor]
    harbour: []
    drawn: false
    pending: null
    picks: null
    expeditions: []
    deck: [black-2s-1c, green-1s-1c, sailor-7, green-3s-2c, priest, captain, black-skull-4c,
      black-7s-3c, sailor-3, admiral-7, settler, yellow-4s-4c, blue-1s-1c, mademoiselle-7,
      green-3s-3c, yellow-1s-2c, sailor-3, green-5s-3c, black-7s-3c, red-1s-1c, yellow-2s-2c,
      red-skull-4c, green-5s-4c, trader-yellow-3, mademoiselle-7, black-4s-2c, sailor-3,
      sailor-3, settler+settler, blue-5s-3c, blue-5s-4c, priest, blue-2s-2c, jester-7,
      black-4s-2c, captain+captain+settler, red-6s-3c, trader-black-3, tax-swords,
      pirate-9, black-4s-2c, mademoiselle-9, green-1s-2c, admiral-7, red-1s-1c, sailor-3,
      yellow-4s-3c, governor, trader-black-3, blue-1s-1c, trader-yellow-5, governor,
      priest, priest, black-skull-3c, green-3s-2c, jester-7, blue-5s-3c, red-1s-1c,
      jack, red-3s-2c, admiral-7, red-3s-2c, red-skull-3c, blue-1s-1c, trader-blue-3,
      yellow-2s-2c, admiral-5, sailor-5, jester-9, blue-2s-3c, pirate-7, green-1s-1c,
      jack, red-3s-2c, green-5s-3c, settler, trader-green-3, pirate-5, sailor-5, admiral-9,
      trader-blue-5, trader-red-3, jester-7, tax-swords, governor, yellow-1s-1c, priest+priest,
      settler, captain, yellow-2s-3c, yellow-1s-1c, blue-2s-2c, red-6s-3c, mademoiselle-9,
      blue-1s-2c, tax-points, sailor-3, admiral-9, trader-red-3, captain, settler,
      priest+priest+settler, priest, jester-5, yellow-1s-1c, tax-points]
    discard: []
    options: {expedition-to-win: false}
  moves: [draw, draw, draw, stop, take black-2s-1c, take green-1s-1c, draw, stop,
    take captain, draw, draw, draw, draw, draw, draw, stop, take sailor-3, take yellow-4s-4c,
    draw, draw, draw, stop, pass, take green-5s-3c, take black-7s-3c, draw, draw,
    stop, take black-4s-2c, take sailor-3, draw, stop, pass, take blue-5s-3c, draw,
    stop, take jester-7, draw, draw, draw, draw, stop, pass, take red-6s-3c, pass,
    take trader-black-3, draw, draw, draw, draw, stop, take green-1s-2c, take red-1s-1c,
    draw, draw, admit, draw, draw, draw, draw, draw, draw, stop, take green-3s-2c,
    take black-skull-3c, pass, take trader-black-3, draw, stop, pass, take red-3s-2c,
    draw, draw, draw, draw, draw, draw, draw, draw, stop, take blue-2s-3c, pass, take
      yellow-2s-2c, pass, draw, draw, stop, take sailor-5, pass, draw, stop, take
      trader-blue-5, draw, draw, stop, draw, stop, pass, take yellow-1s-1c, draw,
    draw, draw, stop, pass, pass, pass, take yellow-2s-3c, draw, stop, draw, repel,
    stop, draw, draw, stop, pass, take sailor-3, draw, stop, pass, pass, take trader-red-3,
    draw, stop, take captain, draw, stop, draw, stop, take jester-5, draw, repel,
    draw, stop, draw, stop, pass, take captain, draw, stop, take blue-2s-2c, draw,
    stop, draw, stop, draw, stop, draw, admit, draw, draw, stop, pass, pass, take
      yellow-2s-2c, take blue-1s-1c, draw, stop, pass, take red-1s-1c, draw, draw,
    draw, draw, draw, stop, take priest, take sailor-3, pass, take green-3s-2c, draw,
    stop, draw, draw, draw, stop, pass, take blue-5s-4c, draw, draw, draw, stop, take
      green-5s-4c, take sailor-3, draw, draw, draw, draw, stop, take green-5s-3c,
    take admiral-5, draw, stop, draw, draw, stop, pass, pass, take sailor-3, pass,
    draw, stop, take red-6s-3c, draw, draw, draw, stop, take governor, draw, draw,
    repel, draw, repel, stop, pass, draw, repel, draw, draw, repel, draw, draw, draw,
    draw, stop, take black-7s-3c, pass, take red-skull-4c, draw, stop, take red-3s-2c,
    draw, stop, take settler, draw, stop, draw, draw, admit, stop, pass, pass, take
      red-1s-1c, pass, draw, stop, take green-3s-2c, draw, draw, draw, admit, draw,
    draw, admit, stop, take pirate-5, take black-2s-1c, take sailor-3, take settler,
    pass, draw, repel, stop, draw, stop, pass, take captain, claim captain+captain+settler
      captain captain settler, draw, stop, draw, admit, stop, take red-3s-2c, draw,
    admit, draw, stop, take blue-1s-2c, pass, draw, admit, stop, pass, pass, pass,
    take yellow-2s-2c, draw, draw, stop, pass, take black-2s-1c, pass, pass, draw,
    draw, stop, take admiral-9, pass, pass, pass, draw, stop, pass, take priest, draw,
    draw, stop, pass, take green-5s-4c, pass]
end:
  game: port-royal
  seed: 4
  shuffles: 3
  round: 15
  phase: over
  to_move: null
  active: D
  players:
  - name: A
    coins: 9
    cards: [trader-blue-5, trader-red-3, admiral-5, governor, captain+captain+settler]
    purse: [blue-1s-1c, black-2s-1c, admiral-7, green-5s-3c, green-1s-2c, tax-points,
      mademoiselle-9, priest, red-skull-4c]
  - name: B
    coins: 2
    cards: [jester-7, trader-black-3, sailor-3, jester-5, priest, sailor-3, settler,
      pirate-5, captain, admiral-9]
    purse: [admiral-7, jester-9]
  - name: C
    coins: 7
    cards: [sailor-3, sailor-5, sailor-3]
    purse: [captain, yellow-1s-1c, blue-5s-3c, blue-1s-1c, blue-1s-1c, red-1s-1c,
      yellow-1s-1c]
  - name: D
    coins: 3
    cards: [sailor-3, trader-black-3, captain, sailor-3, sailor-3, priest]
    purse: [mademoiselle-7, red-1s-1c, jack]
  harbour: []
  drawn: true
  pending: null
  picks: null
  expeditions: [priest+priest+settler, priest+priest]
  deck: [green-1s-1c, governor, yellow-4s-3c, red-6s-3c, tax-swords, yellow-2s-3c,
    black-skull-4c, yellow-4s-3c, black-7s-3c, priest, jester-7, mademoiselle-7, jester-7,
    settler, pirate-9, settler, green-3s-3c, trader-blue-3, yellow-2s-2c, black-4s-2c,
    blue-2s-2c, settler, yellow-4s-4c, tax-points]
  discard: [red-1s-1c, black-4s-2c, green-3s-2c, admiral-7, blue-5s-3c, captain+captain,
    tax-swords, green-3s-2c, black-2s-1c, jack, trader-green-3, admiral-9, mademoiselle-9,
    sailor-5, green-1s-1c, settler+settler, blue-2s-3c, green-1s-1c, blue-5s-4c, red-3s-2c,
    black-7s-3c, trader-yellow-3, captain, captain, settler, jack, red-3s-2c, blue-1s-2c,
    pirate-7, yellow-2s-2c, black-2s-1c, blue-2s-2c, yellow-1s-1c, governor, red-3s-2c,
    priest, red-skull-3c, trader-yellow-5, black-skull-3c, yellow-1s-2c, trader-green-3,
    red-6s-3c, black-4s-2c, governor, green-5s-3c, trader-red-3, green-5s-4c, sailor-7]
  options: {expedition-to-win: false}
scores: [10, 13, 4, 6]
winners: [B]

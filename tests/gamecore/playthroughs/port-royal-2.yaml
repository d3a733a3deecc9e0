record:
  format: 1
  position:
    game: port-royal
    seed: 2
    shuffles: 1
    round: 1
    phase: discover
    to_move: A
    active: A
    players:
    - name: A
      coins: 3
      cards: []
      purse: [jester-9, green-1s-1c, red-skull-4c]
    - name: B
      coins: 3
      cards: []
      purse: [governor, governor, red-6s-3c]
    harbour: []
    drawn: false
    pending: null
    picks: null
    expeditions: []
    deck: [green-1s-1c, captain, red-1s-1c, blue-5s-4c, pirate-9, black-2s-1c, admiral-7,
      trader-yellow-3, tax-points, tax-swords, jack, yellow-2s-3c, blue-5s-3c, settler,
      captain, yellow-1s-1c, blue-1s-2c, green-3s-3c, yellow-1s-1c, yellow-4s-3c,
      black-skull-4c, priest, sailor-3, priest+priest, sailor-7, blue-1s-1c, green-5s-3c,
      black-skull-3c, yellow-1s-2c, green-3s-2c, priest, blue-1s-1c, trader-yellow-5,
      trader-black-3, jack, priest, red-6s-3c, red-1s-1c, black-7s-3c, blue-2s-2c,
      settler, admiral-9, priest, blue-2s-2c, mademoiselle-9, jack, black-4s-2c, sailor-3,
      sailor-3, red-3s-2c, green-5s-3c, trader-green-3, sailor-3, pirate-7, trader-black-3,
      settler, red-1s-1c, mademoiselle-7, jester-7, green-5s-4c, yellow-2s-2c, trader-green-3,
      trader-blue-5, trader-red-3, captain+captain+settler, admiral-5, green-1s-1c,
      black-7s-3c, green-3s-2c, priest+priest+settler, blue-5s-3c, governor, settler,
      trader-blue-3, mademoiselle-7, jester-7, captain+captain, sailor-5, red-skull-3c,
      sailor-5, mademoiselle-9, black-2s-1c, trader-red-3, blue-1s-1c, tax-points,
      captain, jester-5, admiral-9, governor, black-4s-2c, admiral-7, black-2s-1c,
      sailor-3, yellow-2s-2c, jester-7, red-3s-2c, yellow-4s-4c, tax-swords, captain,
      red-3s-2c, yellow-4s-3c, yellow-1s-1c, sailor-3, green-1s-2c, settler+settler,
      blue-2s-3c, settler, admiral-7, priest, sailor-3, black-4s-2c, pirate-5, captain]
    discard: []
    options: {expedition-to-win: false}
  moves: [draw, draw, draw, stop, take green-1s-1c, take red-1s-1c, draw, stop, take
      black-2s-1c, draw, draw, draw, draw, draw, draw, stop, take yellow-2s-3c, take
      settler, draw, draw, draw, stop, pass, take black-skull-4c, draw, draw, draw,
    stop, take blue-1s-1c, take green-5s-3c, draw, stop, pass, draw, draw, stop, take
      trader-black-3, take jack, draw, draw, draw, draw, stop, pass, pass, draw, draw,
    draw, draw, draw, draw, draw, draw, draw, draw, stop, take black-4s-2c, take sailor-3,
    draw, draw, draw, draw, stop, take settler, draw, stop, take red-1s-1c, draw,
    stop, draw, draw, stop, take green-5s-4c, take yellow-2s-2c, draw, draw, draw,
    draw, draw, stop, take green-3s-2c, pass, draw, stop, pass, draw, stop, take jester-7,
    draw, draw, stop, take sailor-5, draw, draw, stop, take red-skull-3c, draw, stop,
    take blue-1s-1c, draw, draw, draw, stop, pass, draw, stop, draw, draw, stop, pass,
    take black-4s-2c, draw, stop, draw, stop, pass, take red-3s-2c, draw, stop, pass,
    pass, draw, draw, stop, take red-3s-2c, pass, draw, stop, pass, take green-1s-2c,
    draw, draw, draw, stop, take settler, pass, draw, draw, stop, pass, take black-4s-2c,
    draw, stop, pass, pass, draw, stop, take red-6s-3c, draw, draw, draw, claim settler+settler
      jack settler, stop, pass, take captain, draw, stop, pass, pass, draw, draw,
    draw, draw, draw, repel, stop, take yellow-4s-3c, draw, stop, take governor, draw,
    stop, pass, take black-7s-3c, draw, stop, pass, take priest, draw, draw, draw,
    stop, take governor, draw, draw, draw, draw, draw, stop, take black-4s-2c, take
      sailor-3, take blue-5s-4c, pass, draw, draw, stop, draw, admit, draw, admit,
    stop, take blue-1s-1c, take yellow-1s-1c, draw, draw, draw, stop, take red-3s-2c,
    pass, take settler, take blue-5s-3c, draw, draw, stop, draw, draw, repel, draw,
    repel, draw, draw, draw, draw, draw, draw, draw, stop, pass, take yellow-2s-2c,
    pass, draw, admit, stop, take blue-1s-2c, draw, stop, pass, take priest, claim
      priest+priest priest priest, draw, stop, pass, pass, draw, repel, stop, draw,
    draw, draw, repel, stop, take priest, take black-4s-2c, draw, stop, take green-3s-2c]
end:
  game: port-royal
  seed: 2
  shuffles: 2
  round: 27
  phase: over
  to_move: null
  active: B
  players:
  - name: A
    coins: 7
    cards: [sailor-3, sailor-5, settler+settler, governor, priest+priest, priest]
    purse: [black-2s-1c, red-3s-2c, mademoiselle-7, trader-yellow-3, captain, blue-2s-2c,
      black-skull-4c]
  - name: B
    coins: 9
    cards: [settler, trader-black-3, settler, jester-7, captain, governor, sailor-3,
      settler]
    purse: [mademoiselle-9, sailor-3, trader-green-3, jester-7, trader-blue-3, jester-7,
      blue-5s-3c, admiral-7, trader-blue-5]
  harbour: []
  drawn: true
  pending: null
  picks: null
  expeditions: [priest+priest+settler, captain+captain]
  deck: [red-3s-2c, sailor-3, sailor-5, green-3s-3c, yellow-1s-2c]
  discard: [trader-red-3, red-6s-3c, jack, settler, governor, green-3s-2c, yellow-1s-1c,
    captain, pirate-7, blue-1s-1c, tax-swords, tax-points, yellow-1s-1c, yellow-4s-3c,
    admiral-7, captain+captain+settler, sailor-3, red-1s-1c, priest, blue-2s-3c, jack,
    green-1s-1c, pirate-5, black-7s-3c, admiral-9, trader-red-3, black-2s-1c, mademoiselle-9,
    jester-9, red-skull-3c, black-2s-1c, admiral-7, yellow-2s-2c, green-5s-4c, yellow-4s-4c,
    sailor-3, trader-black-3, captain, black-4s-2c, settler, sailor-3, green-1s-1c,
    blue-5s-4c, captain, trader-green-3, jack, blue-1s-1c, yellow-1s-1c, red-3s-2c,
    black-skull-3c, blue-2s-2c, green-5s-3c, tax-points, blue-5s-3c, tax-swords, pirate-9,
    red-1s-1c, red-1s-1c, mademoiselle-7, priest, governor, red-skull-4c, black-4s-2c,
    red-6s-3c, yellow-2s-2c, admiral-5, blue-1s-2c, admiral-9, sailor-7, yellow-2s-3c,
    yellow-4s-3c, priest, priest, black-7s-3c, blue-1s-1c, green-1s-2c, trader-yellow-5,
    green-5s-3c, green-1s-1c, jester-5, black-4s-2c, green-3s-2c]
  options: {expedition-to-win: false}
scores: [12, 8]
winners: [A]

record:
  format: 1
  position:
    game: port-royal
    seed: 3
    shuffles: 1
    round: 1
    phase: discover
    to_move: A
    active: A
    players:
    - name: A
      coins: 3
      cards: []
      purse: [trader-green-3, red-1s-1c, black-4s-2c]
    - name: B
      coins: 3
      cards: []
      purse: [blue-1s-1c, sailor-7, sailor-3]
    - name: C
      coins: 3
      cards: []
      purse: [yellow-4s-3c, captain, trader-yellow-3]
    harbour: []
    drawn: false
    pending: null
    picks: null
    expeditions: []
    deck: [red-3s-2c, mademoiselle-7, trader-blue-5, black-4s-2c, priest, settler,
      black-2s-1c, governor, trader-black-3, jack, admiral-9, green-1s-1c, green-1s-1c,
      red-3s-2c, settler+settler, blue-5s-4c, captain, yellow-2s-3c, tax-points, admiral-5,
      jack, blue-2s-3c, green-3s-2c, sailor-3, governor, captain, settler, sailor-3,
      admiral-7, black-7s-3c, trader-red-3, captain+captain, jester-5, yellow-4s-4c,
      trader-blue-3, red-6s-3c, yellow-1s-1c, red-6s-3c, sailor-5, jester-7, sailor-5,
      green-5s-3c, green-5s-4c, trader-black-3, pirate-5, black-skull-3c, red-1s-1c,
      trader-green-3, jack, black-4s-2c, blue-1s-1c, priest, admiral-7, yellow-1s-2c,
      governor, trader-red-3, jester-9, tax-swords, blue-5s-3c, priest+priest, blue-1s-2c,
      sailor-3, green-3s-2c, admiral-9, blue-5s-3c, tax-swords, yellow-4s-3c, green-5s-3c,
      priest, yellow-2s-2c, sailor-3, blue-2s-2c, black-2s-1c, jester-7, captain+captain+settler,
      admiral-7, yellow-2s-2c, settler, blue-2s-2c, settler, red-1s-1c, pirate-7,
      red-3s-2c, settler, governor, green-3s-3c, sailor-3, yellow-1s-1c, priest, captain,
      blue-1s-1c, green-1s-1c, tax-points, black-skull-4c, mademoiselle-7, sailor-3,
      captain, priest+priest+settler, pirate-9, red-skull-3c, black-2s-1c, yellow-1s-1c,
      trader-yellow-5, red-skull-4c, green-1s-2c, black-7s-3c, mademoiselle-9, priest,
      mademoiselle-9, jester-7]
    discard: []
    options: {expedition-to-win: false}
  moves: [draw, draw, draw, stop, take red-3s-2c, draw, draw, stop, take black-2s-1c,
    take settler, draw, draw, draw, draw, draw, draw, draw, draw, draw, draw, draw,
    stop, pass, take blue-5s-4c, take yellow-2s-3c, draw, draw, stop, take admiral-7,
    take black-7s-3c, draw, stop, pass, take yellow-4s-4c, draw, stop, take sailor-5,
    draw, draw, draw, draw, draw, stop, pass, draw, stop, take pirate-5, draw, draw,
    draw, stop, take black-skull-3c, take red-1s-1c, draw, draw, admit, draw, draw,
    draw, draw, draw, draw, admit, stop, take trader-red-3, pass, take admiral-7,
    draw, stop, draw, draw, stop, take blue-5s-3c, draw, draw, repel, draw, repel,
    draw, stop, take sailor-3, draw, draw, stop, draw, draw, stop, take yellow-2s-2c,
    draw, repel, stop, draw, stop, draw, stop, take red-3s-2c, draw, admit, draw,
    stop, take green-3s-3c, take sailor-3, draw, admit, stop, pass, pass, take blue-1s-1c,
    draw, stop, draw, stop, pass, take sailor-3, draw, stop, take captain, draw, stop,
    draw, stop, draw, draw, stop, take red-skull-3c, pass, pass, draw, admit, draw,
    stop, take black-7s-3c, take green-1s-2c, draw, draw, stop, pass, take blue-5s-3c,
    draw, admit, draw, draw, stop, take jester-7, pass, take yellow-4s-4c, draw, draw,
    stop, take red-skull-3c, draw, stop, pass, pass, pass, draw, stop, pass, pass,
    draw, repel, draw, repel, draw, draw, stop, take trader-red-3, take trader-green-3,
    draw, repel, stop, draw, stop, draw, draw, stop, pass, take trader-blue-3, draw,
    draw, draw, stop, take green-5s-3c, take black-skull-4c, draw, draw, draw, draw,
    stop, take red-6s-3c, take black-skull-3c, take settler, draw, stop, take green-5s-3c,
    draw, stop, pass, take governor, draw, stop, pass, take blue-5s-3c, draw, repel,
    draw, stop, take green-5s-4c, draw, draw, draw, repel, draw, stop, pass, take
      settler, take pirate-7, draw, stop, claim settler+settler settler settler, take
      blue-2s-2c, draw, draw, draw, stop, take priest, pass, draw, draw, admit, draw,
    stop, pass, take green-3s-3c, draw, stop, pass, take black-4s-2c, draw, admit,
    stop, pass, pass, pass, draw, stop, take trader-yellow-5, draw, draw, draw, stop,
    take red-3s-2c, take green-3s-3c, draw, stop, take priest, draw, draw, repel,
    stop, take black-4s-2c, draw, admit, draw, stop, take black-skull-3c, take blue-1s-1c,
    draw, admit, stop, pass, pass, pass, draw, admit, stop, take red-1s-1c, draw,
    draw, stop, pass, take trader-black-3, draw, admit, stop, pass, take blue-2s-2c,
    draw, repel, stop, draw, draw, stop, take mademoiselle-7, take black-7s-3c, draw,
    stop, pass, pass, pass, draw, stop, pass, pass]
end:
  game: port-royal
  seed: 3
  shuffles: 3
  round: 21
  phase: over
  to_move: null
  active: C
  players:
  - name: A
    coins: 16
    cards: [sailor-5, jester-7, trader-blue-3, settler+settler, trader-yellow-5, mademoiselle-7]
    purse: [jack, red-6s-3c, black-4s-2c, black-2s-1c, mademoiselle-7, tax-points,
      yellow-4s-3c, sailor-3, yellow-1s-2c, tax-points, trader-black-3, blue-5s-3c,
      green-5s-4c, black-7s-3c, settler, captain]
  - name: B
    coins: 3
    cards: [admiral-7, admiral-7, sailor-3, sailor-3, trader-red-3, governor, pirate-7,
      priest]
    purse: [mademoiselle-9, green-1s-2c, green-5s-3c]
  - name: C
    coins: 5
    cards: [pirate-5, trader-red-3, sailor-3, captain, trader-green-3, settler, priest,
      trader-black-3]
    purse: [yellow-1s-1c, jester-7, governor, yellow-2s-3c, jester-9]
  harbour: []
  drawn: true
  pending: null
  picks: null
  expeditions: [priest+priest, captain+captain+settler, priest+priest+settler, captain+captain]
  deck: [green-5s-3c, green-1s-1c, red-1s-1c, jack, tax-swords, blue-2s-3c, yellow-1s-1c,
    admiral-9, settler, red-skull-4c, sailor-7, sailor-5, red-1s-1c, settler, priest,
    green-3s-2c, green-3s-2c, admiral-7, trader-yellow-3, black-2s-1c, jester-5, settler,
    yellow-2s-2c, trader-blue-5, priest, green-1s-1c, red-6s-3c, governor, black-4s-2c,
    pirate-9, sailor-3, black-skull-4c, sailor-3, admiral-9]
  discard: [blue-1s-2c, black-2s-1c, blue-5s-4c, red-3s-2c, blue-2s-2c, tax-swords,
    red-3s-2c, green-3s-3c, mademoiselle-9, captain, blue-1s-1c, jack, blue-1s-1c,
    green-1s-1c, black-4s-2c, black-skull-3c, blue-1s-1c, yellow-4s-3c, red-1s-1c,
    yellow-4s-4c, sailor-3, jester-7, captain, blue-2s-2c, red-3s-2c, yellow-1s-1c,
    governor, yellow-2s-2c, priest, blue-5s-3c, red-skull-3c, admiral-5, black-7s-3c,
    trader-green-3, captain]
  options: {expedition-to-win: false}
scores: [13, 10, 8]
winners: [A]

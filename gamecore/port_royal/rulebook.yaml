# Sources and an example for each rule. gamecore/rulebook.py describes the form.

ROY-setup-1:
  sources: [published]
  position: {players: 5}
ROY-setup-2:
  sources: [published]
  position: {players: 5}
ROY-setup-3:
  sources: [faq]
  page: 1
  position: {players: 3}
ROY-setup-4:
  sources: [published]
  position: {players: 2, harbour: [blue-2s-3c, sailor-3]}
  moves: [stop]
  tries: [take blue-2s-3c]
ROY-setup-5:
  sources: [published]
  position: {players: [{coins: 115}, {coins: 1}], discard: [priest, settler, captain]}
  tries: [draw]
ROY-setup-6:
  sources: [ours]
  status: ours
  position: {players: [{coins: 115}, {coins: 3}], harbour: [priest]}
  tries: [draw, stop]

ROY-discover-1:
  sources: [published]
  position: {players: 2, deck: [priest, blue-2s-3c]}
  tries: [stop, draw, draw, stop]
ROY-discover-2:
  sources: [published]
  position: {players: 2, deck: [sailor-3, green-1s-2c, priest+priest]}
  tries: [draw, draw, draw]
ROY-discover-3:
  sources: [faq]
  page: 2
  position: {players: [{cards: [sailor-3, pirate-5]}, {}], deck: [green-3s-2c, red-3s-2c, black-skull-3c]}
  moves: [draw]
  tries: [repel, draw, repel, draw, repel]
ROY-discover-4:
  sources: [published]
  position: {players: [{cards: [pirate-5]}, {}], deck: [blue-2s-3c]}
  moves: [draw]
  tries: [admit]
ROY-discover-5:
  sources: [faq]
  page: 3
  position: {players: 2, harbour: [blue-1s-1c, priest], expeditions: [settler+settler], deck: [blue-2s-2c]}
  tries: [draw]
ROY-discover-6:
  sources: [faq]
  page: 3
  position:
    players: [{cards: [jester-5]}, {cards: [jester-7, jester-9]}]
    harbour: [red-1s-1c]
    deck: [red-3s-2c]
  tries: [draw]
ROY-discover-7:
  sources: [faq, published]
  page: 2
  position: {players: [{coins: 15}, {coins: 11, cards: [sailor-3]}], deck: [tax-swords]}
  tries: [draw]

ROY-trade-1:
  sources: [faq, published]
  page: 3-4
  position: {players: 2, harbour: [yellow-1s-1c, blue-2s-3c, green-1s-2c, red-3s-2c, priest]}
  tries: [stop, take blue-2s-3c, take priest]
ROY-trade-2:
  sources: [published]
  position: {players: [{cards: [governor]}, {}], harbour: [green-1s-2c, priest]}
  moves: [stop]
  tries: [take priest, take green-1s-2c, take priest]
ROY-trade-3:
  sources: [faq, published]
  page: 3
  position: {players: [{}, {coins: 3}], harbour: [blue-2s-3c, sailor-3]}
  moves: [stop, pass]
  tries: [take sailor-3, take blue-2s-3c]
ROY-trade-4:
  sources: [published]
  status: disputed
  position: {players: [{coins: 8}, {}], harbour: [governor, blue-2s-3c]}
  moves: [stop]
  tries: [take governor, take blue-2s-3c]

ROY-person-1:
  sources: [published]
  position: {players: [{cards: [trader-green-3, trader-green-3, trader-red-3]}, {}], harbour: [green-1s-2c]}
  moves: [stop]
  tries: [take green-1s-2c]
ROY-person-2:
  sources: [faq, published]
  page: 4
  position: {players: [{coins: 2, cards: [mademoiselle-7, mademoiselle-9]}, {}], harbour: [priest]}
  moves: [stop]
  tries: [take priest]
ROY-person-3:
  sources: [published]
  position: {players: [{cards: [admiral-5]}, {}], harbour: [red-1s-1c, blue-1s-1c, priest, settler, sailor-3]}
  tries: [stop]
ROY-person-4:
  sources: [published]
  position: {players: [{}, {cards: [jester-5]}], harbour: [red-3s-2c]}
  moves: [stop]
  tries: [take red-3s-2c]
ROY-person-5:
  sources: [faq]
  page: 4
  position: {players: [{cards: [captain, jack]}, {}], expeditions: [captain+captain]}
  tries: [claim captain+captain captain jack]

ROY-expedition-1:
  sources: [faq, published]
  page: 2
  position: {players: [{cards: [settler, settler]}, {}], expeditions: [settler+settler]}
  tries: [claim settler+settler settler settler]
ROY-expedition-2:
  sources: [published]
  position: {players: [{}, {cards: [priest, priest]}], harbour: [red-1s-1c], expeditions: [priest+priest]}
  moves: [stop, pass]
  tries: [claim priest+priest priest priest, take red-1s-1c, claim priest+priest priest priest]

ROY-end-1:
  sources: [faq]
  page: 3
  position:
    players: [{coins: 3, cards: [pirate-9, jester-9, admiral-9, sailor-5]}, {}]
    harbour: [sailor-3]
    deck: [governor]
  moves: [stop]
  tries: [take sailor-3, draw, stop]
ROY-end-2:
  sources: [faq]
  page: 3
  position:
    players:
      - {coins: 2, cards: [pirate-9, jester-9, admiral-9, sailor-7]}
      - {coins: 3, cards: [admiral-9, mademoiselle-9, mademoiselle-9, sailor-5, settler]}
    active: B
    harbour: [governor]
  tries: [stop]
ROY-end-3:
  sources: [published]
  position:
    players: [{cards: [pirate-9, jester-9, admiral-9, sailor-7]}, {}]
    active: B
    harbour: [governor]
    options: {expedition-to-win: true}
  tries: [stop]

# Sources and an example for each rule of this module. gamecore/rulebook.py describes the form.

PR-citizens-1:
  module: citizens
  sources: [tutorials, special, deluxe]
  position: {players: 3, options: {modules: [citizens]}}
PR-citizens-2:
  module: citizens
  sources: [tutorials, special, deluxe]
  position: {players: 3, options: {modules: [citizens]}}
  moves: [role recruiter]
  tries: [recruit citizen]
PR-citizens-3:
  module: citizens
  sources: [tutorials, special, deluxe]
  position: {players: [{land: [corn^]}, {}, {}], options: {modules: [citizens]}}
  tries: [role craftsman]
PR-citizens-4:
  module: citizens
  sources: [tutorials, special, deluxe]
  position: {players: [{land: [corn^], idle_citizens: 2}, {}, {}], phase: over, options: {modules: [citizens]}}
PR-citizens-5:
  module: citizens
  sources: [tutorials, special, deluxe]
  position: {players: 3, supply: {workers: 0}, options: {modules: [citizens]}}
  moves: [role recruiter]
  tries: [recruit citizen]
PR-citizens-6:
  module: citizens
  sources: [special]
  status: single
  position: {players: 3, options: {modules: [citizens]}}
  moves: [role recruiter]
  tries: [recruit worker, recruit citizen]
PR-citizens-7:
  module: citizens
  sources: [tutorials, special, deluxe]
  position: {players: [{buildings: [chapel*]}, {buildings: [chapel^]}, {}], options: {modules: [citizens]}}
  tries: [role craftsman]
PR-citizens-8:
  module: citizens
  sources: [tutorials, special, deluxe]
  position: {players: [{buildings: [zoning-office*]}, {buildings: [zoning-office^]}, {}], options: {modules: [citizens]}}
  moves: [role trader]
  tries: [discard fruit, buy estate, discard fruit]
PR-citizens-9:
  module: citizens
  sources: [tutorials, special, deluxe]
  position: {players: [{buildings: [chapel*]}, {buildings: [chapel^]}, {}], options: {modules: [citizens]}}
  tries: [role craftsman]
PR-citizens-10:
  module: citizens
  sources: [tutorials, special, deluxe]
  position: {players: [{buildings: [park-authority^]}, {}, {}], offer: [corn, fruit, sugar, coffee], options: {modules: [citizens]}}
  moves: [role planter]
  tries: [pass, plant corn, plant sugar]
PR-citizens-11:
  module: citizens
  sources: [tutorials, special, deluxe]
  position: {players: [{coins: 7, buildings: [notary^]}, {}, {}], options: {modules: [citizens]}}
  moves: [role builder]
  tries: [build wharf, build town-square]
PR-citizens-12:
  module: citizens
  sources: [tutorials, special, deluxe]
  position: {players: [{land: [corn^], goods: {corn: 2, sugar: 1}, buildings: [pension-office^]}, {}, {}], options: {modules: [citizens]}}
  moves: [role captain]
  tries: [return corn, return corn, return sugar]
PR-citizens-13:
  module: citizens
  sources: [tutorials, special, deluxe]
  position: {players: [{}, {buildings: [villa*]}, {}], options: {modules: [citizens]}}
  tries: [role recruiter]
PR-citizens-14:
  module: citizens
  sources: [tutorials, special, deluxe]
  position: {players: [{land: [fruit^], idle_citizens: 2, buildings: [tailor-shop*]}, {}, {}], options: {modules: [citizens]}}
  tries: [role craftsman]
PR-citizens-15:
  module: citizens
  sources: [tutorials, special, deluxe]
  position: {players: [{land: [fruit^], idle_citizens: 2, buildings: [town-square*]}, {}, {}], phase: over, options: {modules: [citizens]}}
PR-open-1:
  module: citizens
  topic: citizens
  sources: [tutorials, deluxe]
  status: disputed
  position: {players: 3, options: {modules: [citizens, new-buildings]}}
  tries: [draft chapel, draft canal]
PR-open-2:
  module: citizens
  topic: citizens
  sources: [tutorials, deluxe]
  status: disputed
  position: {players: 3, options: {modules: [citizens]}}
PR-open-3:
  module: citizens
  topic: citizens
  sources: [special]
  status: disputed
  position: {players: [{coins: 8}, {buildings: [tailor-shop]}], options: {modules: [citizens]}}
  moves: [role builder]
  tries: [build tailor-shop]
PR-open-4:
  module: citizens
  topic: citizens
  sources: [special, deluxe]
  status: disputed
  position: {players: [{buildings: [tailor-shop, city-hall*, fire-station*]}, {}, {}], phase: over, options: {modules: [citizens]}}
PR-open-5:
  module: citizens
  topic: citizens
  sources: [tutorials, special]
  status: disputed
  position: {players: [{buildings: [villa*]}, {}, {}], options: {modules: [citizens]}}
  tries: [role recruiter, recruit citizen]
PR-open-12:
  module: citizens
  topic: citizens
  sources: [special]
  status: disputed
  position: {players: [{land: [corn*, quarry], buildings: [zoning-office^]}, {}, {}], options: {modules: [citizens]}}
  moves: [role trader]
  tries: [discard quarry, discard corn]

# Sources and an example for each rule of this module. gamecore/rulebook.py describes the form.

PR-modules-1:
  module: new-buildings
  sources: [transcript, tutorials, special]
  position: {players: 3, phase: role, options: {modules: [new-buildings, citizens, smuggler, festival]}}
PR-modules-2:
  module: new-buildings
  sources: [tutorials, special]
  position: {players: [{coins: 6, buildings: [church*]}, {}, {}], supply: {points: 1}, options: {modules: [new-buildings]}}
  moves: [role builder]
  tries: [build small-wharf]
PR-modules-3:
  module: new-buildings
  sources: [tutorials, special]
  position: {players: [{goods: {sugar: 1}, buildings: [trading-post]}, {}, {}], options: {modules: [new-buildings]}}
  moves: [role trader]
  tries: [sell sugar trading-post, sell sugar]
PR-new-1:
  module: new-buildings
  sources: [tutorials, special, deluxe]
  position: {players: 3, options: {modules: [new-buildings]}}
PR-new-2:
  module: new-buildings
  sources: [tutorials, special, deluxe]
  position: {players: 3, options: {modules: [new-buildings]}}
  tries: [draft coffee-roaster, draft canal, draft harbor]
PR-new-3:
  module: new-buildings
  sources: [tutorials, special, deluxe]
  position: {players: 3, drafted: [canal], options: {modules: [new-buildings]}}
  tries: [draft small-market, draft hacienda]
PR-new-4:
  module: new-buildings
  sources: [tutorials, special]
  position: {players: 2, options: {modules: [new-buildings]}}
  tries: [draft church]
PR-new-5:
  module: new-buildings
  sources: [tutorials, special, deluxe]
  position: {players: [{goods: {sugar: 1}, buildings: [publishing-house*]}, {}, {}], options: {modules: [new-buildings]}}
  moves: [role trader]
  tries: [sell sugar]
PR-new-6:
  module: new-buildings
  sources: [tutorials, special]
  position: {players: [{buildings: [publishing-house*, hospital*]}, {}, {}], offer: [corn, fruit, sugar, coffee], options: {modules: [new-buildings]}}
  moves: [role planter, plant quarry, plant corn, plant fruit]
  tries: [plant quarry, plant coffee]
PR-new-7:
  module: new-buildings
  sources: [tutorials, special]
  position: {players: [{buildings: [lumberyard*, hacienda*, hospital*]}, {}, {}], offer: [corn, fruit, sugar, coffee], stack: [tobacco], options: {modules: [new-buildings]}}
  moves: [role planter]
  tries: [draw, plant forest, plant sugar forest]
PR-new-8:
  module: new-buildings
  sources: [tutorials]
  status: single
  position: {players: [{coins: 9, buildings: [school*]}, {}, {}], options: {modules: [new-buildings]}}
  moves: [role builder]
  tries: [build statue]
PR-new-9:
  module: new-buildings
  sources: [special]
  status: single
  position: {players: [{buildings: [lighthouse*]}, {}, {}], options: {modules: [new-buildings]}}
  tries: [role captain]
PR-new-10:
  module: new-buildings
  sources: [tutorials, special, deluxe]
  position: {players: [{land: [fruit*, sugar*], buildings: [canal*, small-fruit-depot*, large-sugar-mill*]}, {}, {}], options: {modules: [new-buildings]}}
  tries: [role craftsman]
PR-new-11:
  module: new-buildings
  sources: [tutorials, special, deluxe]
  position: {players: [{coins: 2, land: [fruit, forest], buildings: [lumberyard*]}, {}, {}], offer: [corn, fruit, sugar, coffee], options: {modules: [new-buildings]}}
  moves: [role planter]
  tries: [plant coffee forest, pass, pass, role builder, pass, pass, build storehouse]
PR-new-12:
  module: new-buildings
  sources: [tutorials, special, deluxe]
  position: {players: [{coins: 2, points: 3, goods: {corn: 2}, buildings: [black-market*]}, {}, {}], options: {modules: [new-buildings]}}
  moves: [role builder]
  tries: [build small-wharf, build church, return corn, return corn, return point]
PR-new-13:
  module: new-buildings
  sources: [tutorials, special, deluxe]
  position: {players: [{goods: {corn: 3, sugar: 2}, buildings: [storehouse*]}, {}, {}], ships: {4: {fruit: 1}, 5: {tobacco: 1}, 6: {coffee: 1}}, options: {modules: [new-buildings]}}
  moves: [role captain]
  tries: [keep 3 corn 2 sugar, keep 2 corn 2 sugar]
PR-new-14:
  module: new-buildings
  sources: [tutorials, special, deluxe]
  position: {players: [{land: [corn], buildings: [bohio**]}, {}, {}], options: {modules: [new-buildings]}}
  moves: [role craftsman]
  tries: [move corn]
PR-new-15:
  module: new-buildings
  sources: [tutorials, special, deluxe]
  position: {players: [{goods: {coffee: 1}, buildings: [trading-post*, small-market*]}, {}, {}], shop: [coffee], options: {modules: [new-buildings]}}
  moves: [role trader]
  tries: [sell coffee, sell coffee trading-post]
PR-new-16:
  module: new-buildings
  sources: [tutorials, special, deluxe]
  position: {players: [{coins: 9, buildings: [church*]}, {}, {}], options: {modules: [new-buildings]}}
  moves: [role builder]
  tries: [build cathedral]
PR-new-17:
  module: new-buildings
  sources: [tutorials, special, deluxe]
  position: {players: [{}, {goods: {corn: 1, sugar: 2}, buildings: [small-wharf*]}, {}], options: {modules: [new-buildings]}}
  moves: [role captain]
  tries: [ship corn small-wharf, ship sugar small-wharf, ship sugar small-wharf]
PR-new-18:
  module: new-buildings
  sources: [tutorials, special, deluxe]
  position: {players: [{}, {goods: {corn: 1, sugar: 2}, buildings: [lighthouse*]}, {}], options: {modules: [new-buildings]}}
  moves: [role captain]
  tries: [ship corn 4, ship sugar 5]
PR-new-19:
  module: new-buildings
  sources: [tutorials, special, deluxe]
  position: {players: [{}, {land: [sugar*, sugar*, sugar*], buildings: [distillery*, large-sugar-mill***]}, {}], options: {modules: [new-buildings]}}
  tries: [role craftsman]
PR-new-20:
  module: new-buildings
  sources: [tutorials, special, deluxe]
  position: {players: [{goods: {corn: 4, sugar: 3, coffee: 1}, buildings: [assembly-hall*]}, {}, {}], options: {modules: [new-buildings]}}
  tries: [role captain]
PR-new-21:
  module: new-buildings
  sources: [tutorials, special, deluxe]
  position: {players: [{land: [corn, corn, corn, forest, forest, forest, fruit], buildings: [cathedral*]}, {}, {}], phase: over, options: {modules: [new-buildings]}}
PR-new-22:
  module: new-buildings
  sources: [tutorials, special, deluxe]
  position: {players: [{coins: 9}, {}, {}], phase: role, options: {modules: [new-buildings]}}
  moves: [role builder]
  tries: [build statue]
PR-open-6:
  module: new-buildings
  topic: new
  sources: [tutorials]
  status: disputed
  position: {players: [{coins: 1, land: [forest, forest], buildings: [lumberyard]}, {}, {}], options: {modules: [new-buildings]}}
  moves: [role builder]
  tries: [build storehouse]
PR-open-7:
  module: new-buildings
  topic: new
  sources: [tutorials, special]
  status: disputed
  position: {players: 3, drafted: [hacienda], options: {modules: [new-buildings]}}
  tries: [draft lumberyard]
PR-open-8:
  module: new-buildings
  topic: new
  sources: [tutorials, deluxe]
  status: disputed
  position: {players: [{buildings: [statue]}, {}, {}], options: {modules: [new-buildings]}}
  moves: [role recruiter]
PR-open-9:
  module: new-buildings
  topic: new
  sources: [special]
  status: disputed
  position: {players: [{land: [corn*], buildings: [publishing-house*]}, {}, {}], options: {modules: [new-buildings]}}
  moves: [role craftsman]
  tries: [extra corn, extra corn]
PR-open-10:
  module: new-buildings
  topic: new
  sources: [special]
  status: disputed
  position: {players: [{land: [sugar*], buildings: [distillery*, small-sugar-mill*]}, {}, {}], options: {modules: [new-buildings]}}
  moves: [role craftsman]
  tries: [extra sugar]
PR-open-11:
  module: new-buildings
  topic: new
  sources: [special]
  status: disputed
  position: {players: [{goods: {corn: 1, sugar: 1}, buildings: [small-wharf*, harbor*]}, {}, {}], options: {modules: [new-buildings]}}
  moves: [role captain]
  tries: [ship corn small-wharf, ship sugar small-wharf]

# Sources and an example for each rule of this module. gamecore/rulebook.py describes the form.

PR-festival-1:
  module: festival
  sources: [tutorials, special]
  position: {players: 3, options: {modules: [festival]}}
PR-festival-2:
  module: festival
  sources: [tutorials, special]
  position: {players: [{land: [sugar, sugar]}, {}, {}], offer: [corn, fruit, sugar, coffee], festival: {estate: sugar, goods: [corn, corn, fruit], building: harbor}, options: {modules: [festival]}}
  moves: [role planter]
  tries: [plant sugar, staff sugar, pass]
PR-festival-3:
  module: festival
  sources: [tutorials, special]
  position: {players: [{}, {land: [corn*, corn*, fruit*], buildings: [small-fruit-depot*]}, {}], festival: {estate: sugar, goods: [corn, corn, fruit], building: harbor}, options: {modules: [festival]}}
  tries: [role craftsman]
PR-festival-4:
  module: festival
  sources: [tutorials, special]
  position: {players: [{coins: 7}, {coins: 8}, {}], festival: {estate: sugar, goods: [corn, corn, fruit], building: harbor}, options: {modules: [festival]}}
  moves: [role builder]
  tries: [build harbor, build harbor]
PR-festival-5:
  module: festival
  sources: [tutorials, special]
  position: {players: [{coins: 7}, {}, {}], festival: {estate: sugar, goods: [corn, corn, fruit], building: harbor}, options: {modules: [festival]}}
  moves: [role builder]
  tries: [build harbor]
PR-open-15:
  module: festival
  topic: festival
  sources: [tutorials]
  status: disputed
  position: {players: [{coins: 5}, {}, {}], festival: {estate: sugar, goods: [corn, corn, fruit], building: coffee-roaster}, options: {modules: [festival, citizens]}}
  moves: [role builder]
  tries: [build coffee-roaster]
PR-open-16:
  module: festival
  topic: festival
  sources: [tutorials]
  status: disputed
  position: {players: [{coins: 7}, {}], festival: {estate: sugar, goods: [corn, corn, fruit], building: harbor}, options: {modules: [festival]}}
  moves: [role builder]
  tries: [build harbor]
PR-open-17:
  module: festival
  topic: festival
  sources: [programs]
  status: disputed
  position: {players: [{}, {land: [corn*, corn*], goods: {fruit: 1}}, {}], festival: {estate: sugar, goods: [corn, corn, fruit], building: harbor}, options: {modules: [festival]}}
  tries: [role craftsman]

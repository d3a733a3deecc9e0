# Sources and an example for each rule of this module. gamecore/rulebook.py describes the form.

PR-smuggler-1:
  module: smuggler
  sources: [tutorials, special]
  position: {players: 3, shop: [corn, sugar], options: {modules: [smuggler]}}
  tries: [role smuggler, plunder]
PR-smuggler-2:
  module: smuggler
  sources: [tutorials, special]
  position: {players: 3, ships: {6: {coffee: 5}}, options: {modules: [smuggler]}}
  moves: [role smuggler]
  tries: [raid 4, raid 6]
PR-smuggler-3:
  module: smuggler
  sources: [tutorials, special]
  position: {players: 3, shop: [corn, sugar, coffee], options: {modules: [smuggler]}}
  moves: [role smuggler]
  tries: [plunder]
PR-smuggler-4:
  module: smuggler
  sources: [tutorials, special]
  position: {players: [{land: [corn, corn]}, {}, {}], register: 7, options: {modules: [smuggler]}}
  moves: [role smuggler]
  tries: [poach, staff corn, staff corn]
PR-smuggler-5:
  module: smuggler
  sources: [tutorials, special]
  position: {players: 3, options: {modules: [smuggler]}}
  moves: [role smuggler]
  tries: [capture builder, role builder]
PR-smuggler-6:
  module: smuggler
  sources: [tutorials, special]
  position: {players: 3, taken: [planter, builder], options: {modules: [smuggler]}}
  tries: [role trader]
PR-smuggler-7:
  module: smuggler
  sources: [tutorials, special]
  position: {players: 3, smuggler: {marker: A}, options: {modules: [smuggler]}}
  tries: [role smuggler]
PR-open-13:
  module: smuggler
  topic: smuggler
  sources: [tutorials, buccaneer]
  status: disputed
  position: {players: 3, roles: {builder: 2}, options: {modules: [smuggler]}}
  moves: [role smuggler]
  tries: [capture builder]
PR-open-14:
  module: smuggler
  topic: smuggler
  sources: [special]
  status: disputed
  position: {players: 2, options: {modules: [smuggler]}}
  moves: [role smuggler, capture adventurer, role trader]
  tries: [role adventurer]

## The Sankey's labels, by rule. A flow with none is named after its building, its place or its rule.

flow-PR-setup-1 = Mise en place
flow-PR-round-2 = Sur un personnage
flow-PR-adventurer-1 = { NAME("adventurer") }
flow-PR-recruiter-1 = Privilège du { NAME("recruiter") }
flow-PR-builder-4 = Bâtiments
flow-PR-trader-2 = Ventes
flow-PR-trader-3 = Privilège du { NAME("trader") }
flow-PR-captain-8 = Barils chargés
flow-PR-captain-9 = Privilège du { NAME("captain") }
flow-PR-captain-14 = Perdus
place-ship = Navire de { $which } cales
score-chips = Jetons PV
score-bonus = Bonus

## The production chain

production = Production
stage-estates = Plantations occupées
stage-buildings = Ouvriers du bâtiment
stage-supply = En réserve
stage-made = Barils produits
bottleneck = goulot
no-production = Sans plantation, rien à produire.

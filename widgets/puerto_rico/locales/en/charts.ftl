## The Sankey's labels, by rule. A flow with none is named after its building, its place or its rule.

flow-PR-setup-1 = Set-up
flow-PR-round-2 = Coins on roles
flow-PR-adventurer-1 = { NAME("adventurer") }
flow-PR-recruiter-1 = { NAME("recruiter") }’s extra
flow-PR-builder-4 = Buildings
flow-PR-trader-2 = Sales
flow-PR-trader-3 = { NAME("trader") }’s extra
flow-PR-captain-8 = Goods shipped
flow-PR-captain-9 = { NAME("captain") }’s extra
flow-PR-captain-14 = Spoiled
place-ship = { $which }-hold ship
score-chips = Chips
score-bonus = Bonuses

## The production chain

production = Production
stage-estates = Staffed estates
stage-buildings = Building workers
stage-supply = In supply
stage-made = Goods made
bottleneck = bottleneck
no-production = No estate, so nothing to produce.

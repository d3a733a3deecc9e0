# Ways of asking about each of the modules' rules, one to a line (model-written).
PR-modules-1: |
  what modules are there
  can we combine the expansions
  can we play the smuggler and the festival together
PR-modules-2: |
  do church points come from the chips
  can module points trigger the end of the game
PR-modules-3: |
  does a module building need a worker
  how many quarries count for expansion buildings
PR-new-1: |
  what is in the new buildings module
  how many buildings does the expansion add
PR-new-2: |
  how does the draft work
  do I own the building I draft
  who picks first in the draft
PR-new-3: |
  how many buildings do we draft
  when does the draft end
  what happens to the buildings left after the draft
PR-new-4: |
  how many copies of a drafted building
  draft with two players
PR-new-5: |
  what does the library do
  does the publishing house double my privilege
  publishing house as captain or builder
PR-new-6: |
  can the library's second tile be a quarry
  hospital with the publishing house
PR-new-7: |
  can the hacienda tile become a forest
  hospital worker on a forest
PR-new-8: |
  school with the statue, where does the worker go
PR-new-9: |
  lighthouse coin for the captain without loading
  does the lighthouse need a worker for the captain's coin
PR-new-10: |
  what does the canal do
  does the aqueduct work with a small indigo plant
  extra sugar from the canal
PR-new-11: |
  what does the lumberyard do
  how do forests work
  how much discount do forests give
  do forests count against the quarry limit
PR-new-12: |
  how does the black market work
  can I keep coins after using the black market
PR-new-13: |
  what does the storehouse do
  how many goods does the storehouse keep
PR-new-14: |
  what does the bohio do
  when can I move workers from the guest house
PR-new-15: |
  what does the trading post do
  do markets work with the trading post
PR-new-16: |
  what does the church do
  how many points does the church give
PR-new-17: |
  small wharf
  what does the small wharf do
  can the small wharf mix goods
  small wharf and wharf in the same phase
PR-new-18: |
  what does the lighthouse do
  lighthouse coin for each load
  lighthouse with the wharf
PR-new-19: |
  what does the distillery do
  does corn count for the specialty factory
PR-new-20: |
  what does the assembly hall do
  do I lose the goods for the union hall
PR-new-21: |
  how does the cathedral score
  what does the cloister do
  do forests count for the cathedral
PR-new-22: |
  what does the statue do
  how many points is the statue worth
PR-open-6: |
  my lumberyard is empty, do the forests still count
  do forests give a discount without a worker on the lumberyard
PR-open-7: |
  can I own both the hacienda and the lumberyard
PR-open-8: |
  does the statue need a worker
  can I put a worker on the statue
PR-open-9: |
  can the library take two of the same good as craftsman
PR-open-10: |
  does the craftsman's bonus good count for the distillery
  does the extra good count for the festival
PR-open-11: |
  does the harbor work with the small wharf
  can the small wharf replace a compulsory load
  captain bonus with the small wharf
PR-citizens-1: |
  how many citizens are there
  what is in the citizens module
PR-citizens-2: |
  how do citizens come into play
  how many nobles go on the colonist ship
  how do I get a citizen
PR-citizens-3: |
  can a citizen work on a plantation
  do citizens count as workers for the fortress
  what do nobles do
PR-citizens-4: |
  are citizens worth points
  does an idle noble score
PR-citizens-5: |
  with citizens does the game end when the workers run out
PR-citizens-6: |
  who gets the citizen
  does the mayor always take the noble
PR-citizens-7: |
  does it matter if a worker or a citizen is on the building
PR-citizens-8: |
  what does the zoning office do
  buy an estate with the land office
PR-citizens-9: |
  what does the chapel do
  chapel with a citizen
PR-citizens-10: |
  what does the park authority do
  hunting lodge points in a tie
PR-citizens-11: |
  what does the notary do
  notary discount on a large building
PR-citizens-12: |
  what does the pension office do
  does the harbor count for the royal supplier
PR-citizens-13: |
  what does the villa do
  villa when no citizens are left
PR-citizens-14: |
  what does the tailor shop do
  does the jeweler count for the guild hall
PR-citizens-15: |
  how does the town square score
  what does the royal garden do
PR-open-1: |
  are the citizens' buildings drafted
  how do we set up the nobles' buildings
PR-open-2: |
  how many workers do we use with the citizens
PR-open-3: |
  copies of the citizens' buildings with two players
PR-open-4: |
  does the city hall count the tailor shop
PR-open-5: |
  is the villa's citizen extra or instead of a worker
PR-open-12: |
  can the zoning office discard a quarry
  where does the worker go when the park authority discards an estate
PR-smuggler-1: |
  what does the smuggler do
  do the others act in the smuggler phase
  how many actions does the smuggler take
PR-smuggler-2: |
  how many goods does the smuggler keep from a ship
  how does the raid work
  can the smuggler empty a boat
PR-smuggler-3: |
  how many points for plundering the trading house
  can the smuggler empty the shop
PR-smuggler-4: |
  how many workers can the smuggler take from the register
  where do poached workers go
PR-smuggler-5: |
  how does the smuggler capture a role
  what if someone picks the captured role
  nobody chose the captured role
PR-smuggler-6: |
  does the smuggler get a coin when nobody picks it
PR-smuggler-7: |
  can I pick the smuggler twice in a row
  when can I choose the smuggler again
PR-open-13: |
  who gets the coins on a captured role
PR-open-14: |
  capture with two players
PR-festival-1: |
  how does the festival work
  can two players win the same festival goal
  how do we set up the festival
PR-festival-2: |
  festival reward for three plantations
  what is the festival's estate goal
PR-festival-3: |
  festival reward for producing the goods
  what is the festival's production goal
PR-festival-4: |
  festival reward for the building
  what is the festival's building goal
PR-festival-5: |
  do the goods on the festival go back to the supply
  where do the festival markers come from
PR-open-15: |
  can the festival building be a production building
PR-open-16: |
  the festival building has only one copy
PR-open-17: |
  must the festival goods be produced at the same time
  do goods I already have count for the festival

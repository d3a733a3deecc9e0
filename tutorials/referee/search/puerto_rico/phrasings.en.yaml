# Ways of asking about each rule, one to a line (model-written). Under `none`: what no rule answers.
PR-parts-1: |
  how many estate tiles are in the box
  how many quarries are there
  how many coffee plantations exist in total
  plantation tile distribution
  how many corn tiles does the game have
PR-parts-2: |
  how many barrels of each good are there
  how many goods come in the box
  how many coffee barrels exist
  what kinds of goods are in the game
  how much corn is in the supply
PR-parts-3: |
  how many workers come in the box
  how many ships are in the game
  what components should the box contain
  total value of the victory point chips in the box
  what sizes of cargo ship exist
PR-parts-4: |
  what are the roles
  how many role tiles are there
  how many spaces does a player board have
  list all the roles in the game
  how many player boards
PR-parts-5: |
  how many copies of each building are there
  how many buildings are in the game
  is there only one of each large building
  can two players own the same building
  how many of each violet building
  how many wharves are there
  how many copies of the factory exist
  how many small markets in the game
PR-parts-6: |
  what if the bank runs out of coins
  is money limited
  are the components limited
  we ran out of doubloons
  can we use substitutes when pieces run out
  is there a maximum of coins
PR-parts-7: |
  are victory points secret
  can I hide my money
  do I have to show my chips
  is the number of goods public information
  may I look at the plantation stack
  must I tell others how many points I have
PR-setup-1: |
  setup
  how do we set up the game
  how do we set up the game
  how much money does each player start with
  which ships do we use with 4 players
  how many colonists in the supply for 3 players
  how many vp chips with five players
  setup for 4 players
  how many prospectors in a 4 player game
  which roles are used with 3 players
  how many workers on the register at the start
  how many people can play
  what size boats with 5 players
  three players how many coins each
  how many point chips do we put out
  how many colonists on the ship to begin with
  is the adventurer used with 3 players
PR-setup-2: |
  who goes first
  how is the first governor chosen
  who starts with corn
  which plantation do I start with
  who is the start player
  what starting estate does the third player get
  starting plantations with 4 players
  second player gets indigo or corn
  how many plantations are face up at the start
  5 players who gets corn
PR-setup-3: |
  do I start with a worker
  do we begin with any buildings or goods
  is there a colonist on my starting plantation
  are there coins on the roles at the start
  do players start with points
PR-setup-4: |
  what do we do with the spare workers and chips after setup
  do the unused colonists stay in the box
  can we add the leftover chips from the box
  leftover colonists after setup back in the box
PR-round-1: |
  how does a round work
  can I pick a role that someone already took
  do I have to choose a role
  who picks a role first
  can the same role be chosen twice in a round
  can I pass instead of picking a role
  what does the governor do
  can I take the same role as last round
  builder was already picked this round, can I pick it too
  no useful role left, can I skip choosing
  two players want the same role
PR-round-2: |
  do I get the coins on a role
  can I spend the doubloons from the role tile right away
  do I keep the money on the role if I don't use the action
  when do I take the coins lying on the builder
  who gets the coins on the role card
  there are 2 coins on the captain, are they mine
  can I take a role just for its money
  do I take the coins on the trader before or after the action
  doubloons lying on the mayor, when are they mine
PR-round-3: |
  does everyone do the action of the role
  who acts first in a phase
  does the phase start with the governor or the chooser
  who gets the privilege
  do other players get the bonus too
  what is a privilege
  turn order within a role
  only the one who chose the role does it or all of us
  who builds first, the governor or the builder
  does the privilege go to everyone
PR-round-4: |
  can I skip an action
  is the privilege optional
  do I have to use my building's effect
  which actions are mandatory
  must I perform the role I picked
  can I pass on someone else's role
  can I pick a role and then do nothing
  may I decline the free colonist
  can I do nothing in a phase
PR-round-5: |
  what happens at the end of a round
  do unpicked roles get a coin
  who becomes the next governor
  is there a limit to coins piling up on a role
  when does the governor pass
  when do we put doubloons on the remaining roles
  when do the roles go back
  roles nobody chose get a coin each
  which way does the governor go
  a role already has coins, does it get another
PR-round-6: |
  can both prospectors be taken in the same round
  do the two adventurers share their coins
  why are there two adventurer tiles
  does each adventurer get a coin separately
PR-tile-1: |
  does a building work without a worker
  do I need a colonist on a building to use it
  does an unstaffed quarry give a discount
  what does occupied mean
  does my market work if nobody is on it
  do buildings need workers to activate
  can I use an empty building
  my warehouse has no colonist, does it still count
  harbor without a worker
  empty quarry still works
  just built the market, can I use it right away
PR-tile-2: |
  how many workers fit on a tile
  can I put two colonists on one plantation
  how many workers can a building hold
  can two workers share a circle
  does a second worker double a building's effect
PR-tile-3: |
  can I demolish a building
  can I remove a plantation to make room
  may I move my buildings around
  does it matter where I put a tile
  can I replace an estate with another
  can I sell a building back
  can I discard a plantation
  can I swap a building for another
  can I get rid of a plantation
PR-tile-4: |
  when can I move my workers
  can I move colonists at any time
  can I put an idle worker on a building I just built
  can I move a worker outside the mayor phase
  does a new plantation come with a worker
  can I shift a colonist during the craftsman phase
  can I switch a worker just before producing
  idle colonist onto my new plantation right away
  can I move a worker in the captain phase
PR-planter-1: |
  what does the planter do
  how do I get a plantation
  how many estates can I take in the settler phase
  do I have to take a plantation
  is a taken estate replaced immediately
  do plantations cost money
  do we flip a new plantation after each pick
  can I pass in the settler phase
  the plantation I want is not face up
PR-planter-2: |
  who can take a quarry
  what is the settler's privilege
  can anyone take a quarry
  how do I get a quarry
  does the planter get a quarry and an estate
  can I take a quarry if I didn't pick planter
  is the quarry instead of a plantation or as well
  not the settler, can I have a quarry
PR-planter-3: |
  what if my island is full
  how many plantations can I have at most
  no quarries left, what does the planter get
  can I take a 13th estate
  the quarries ran out
  all 12 land spaces are filled, can I take another tile
  no room left for plantations
  island has 12 tiles, what now
PR-planter-4: |
  what happens to the plantations nobody took
  how many estates are face up
  when do we refill the plantations
  do leftover estates stay for next time
  how many new tiles are revealed after the settler phase
  leftover face-up plantations are discarded or stay
  how many plantations do we turn up with 4 players
  what do we do with the plantations not taken
PR-planter-5: |
  what if the plantation stack runs out
  do we reshuffle the discarded estates
  not enough estate tiles to refill
  the draw pile is empty
  no more plantation tiles to reveal
PR-planter-6: |
  what does the construction hut do
  can I take a quarry with the builder's yard when I'm not the planter
  do I get two quarries as settler with a construction hut
PR-planter-7: |
  how does the hacienda work
  must I keep the tile drawn with the hacienda
  can the hacienda take a quarry
  do I draw before or after picking my plantation with hacienda
  is the hacienda optional
  hacienda with construction hut
  hacienda drew a tile I don't want, can I discard it
  does the hacienda give two plantations
  can I put back the tile I drew blind
PR-planter-8: |
  hacienda when the stack is empty
  no tiles left in the pile for my hacienda
  do we reshuffle discards for the hacienda
PR-planter-9: |
  what does the hospice do
  does the hospital put a worker on a quarry
  does the hacienda tile get a colonist from the hospice
  hospital and hacienda together, two workers
  where does the hospital's worker come from
  does the hospice colonist come straight away on the new plantation
PR-planter-10: |
  hospital when the supply has no workers left
  can the hospice take a colonist from the ship if the supply is empty
  out of workers for the hospital
PR-recruiter-1: |
  what is the mayor's privilege
  does the recruiter get an extra worker
  does the bonus colonist come from the supply or the ship
  recruiter bonus when the supply is empty
  mayor takes an extra colonist from where
  does the mayor get one more
PR-recruiter-2: |
  how are the workers distributed
  what does the mayor do
  how do I get more workers
  how many colonists does each player get
  who gets the workers if they don't divide evenly
  in what order do we take colonists from the ship
  5 colonists on the ship and 3 players, who gets the rest
  7 workers for 4 players how do we split them
  how many does the mayor get in total
  uneven number of colonists
  do we take them one at a time
PR-recruiter-3: |
  can I rearrange all my workers in the mayor phase
  can I move colonists that are already placed
  do I only place the new workers
  can I move a worker from a plantation to a building
  can I reshuffle all my colonists when someone picks mayor
  can I take a worker off a building in the mayor phase
PR-recruiter-4: |
  do I have to place all my workers
  can I leave colonists in San Juan with empty slots
  what happens to workers I have no room for
  where do spare workers go
  can I keep a worker unplaced
  I have more colonists than spaces
  can I leave a slot empty on purpose and keep the worker
  can I refuse workers
  too many workers, where do they wait
PR-recruiter-5: |
  do we place workers simultaneously
  who places colonists first
  can I wait to see how others place their workers
  order of placing workers
PR-recruiter-6: |
  how many workers go on the register
  how do we refill the colonist ship
  do empty plantations count for the refill
  what is the minimum number of colonists on the ship
  how many new workers after the mayor phase
  do idle workers reduce the refill
  do we count empty building slots
  only 2 empty slots with 4 players, how many go on the ship
  no empty building spaces, how many colonists come
  do empty quarries count for new colonists
PR-recruiter-7: |
  not enough workers to refill the register
  what happens when the colonists run out
  does the game end if there are exactly enough workers
  the worker supply is empty
  can't fill the colonist ship
  need 6 colonists for the ship and only 4 are left
  supply is exactly empty after the refill, is it the last round
  does the game end when the workers run out
  colonist pile is empty, game over
  out of colonists, is this the last round
PR-builder-1: |
  how many buildings can I build per turn
  can I buy two buildings in one phase
  what does the builder do
  do I have to build
  how do I buy a building
  can I build without enough money
  can I build a building that is sold out
  can I build several buildings if I have the money
  can I pass on building
PR-builder-2: |
  what is the builder's privilege
  does the builder pay one less
  do I get a coin if I pick builder and don't build
  who gets the builder discount
  builder is 1 cheaper for whom
  picked builder, built nothing, do I get the coin
PR-builder-3: |
  how do quarries work
  how many quarries can I use on a building
  is there a limit to the quarry discount
  what does a quarry do
  I have 3 quarries, do they all count for a small building
  what do the columns mean
  quarry discount on a large building
  4 quarries how much off a small market
  2 quarries on a 1 point building
  how much discount do three quarries give on the hacienda
  max quarries for the wharf
  do all my quarries count
PR-builder-4: |
  can a building cost zero
  does the builder discount stack with quarries
  how do I calculate a building's price
  can the cost go negative
  can I get a building for free
  how much do I pay for the harbor with two quarries as builder
  what do I pay for the factory with 2 quarries
  discount is more than the cost, do I get money back
  builder plus quarry on a 1 cost building
  how much does the wharf cost
  what is the price of the hospital
  how much is the city hall
  cost of a building
PR-builder-5: |
  can I build the same building twice
  can I own two small markets
  can I have both the small and large sugar mill
  do I need the plantation before building its production building
  second copy of a building I already have
  can I buy the roaster without a coffee estate
  a second warehouse of the same size
  can I build a second harbor
  two indigo plants
  another copy of the hacienda allowed
  I already have a small market, can I buy another
  can I build a sugar mill with no sugar plantation
  second large market
  a second factory allowed
PR-builder-6: |
  how many spaces does a large building take
  can I build a big building with one space left
  how many buildings can I have in my city
  do large production buildings take two spaces
  11 spaces filled, can I build the city hall
  one space left in town, does a big one fit
  is a big building one space or two
  can I shuffle buildings to fit a large one
  how many building spaces are there
  one space left, can I put down the residence
  does the customs house take two spaces
PR-builder-7: |
  what does the university do
  does the school fill all slots of a new building
  does the school get a worker itself when built
  how many colonists does the university give
  university with a building that has three circles
  free colonist when I build
PR-builder-8: |
  school when the supply has no workers left
  can the university take a colonist from the ship if the supply is empty
  out of workers for the school
PR-builder-9: |
  what happens when I fill my 12th city space
  someone's city is full, can the others still build
  does the game end when my town is full
  12 buildings ends the game
  he filled his last building space, do we stop
  all 12 city spaces built
PR-builder-10: |
  are the factory and school costs swapped in 1897
  does the factory cost 7 or 8
  did the university price change from the classic game
  factory and university cost
PR-craftsman-1: |
  what does the craftsman do
  in what order do we produce
  does everyone produce
  who takes goods first in production
  when do I get goods
  who takes barrels first when there are few
  do the others produce too
PR-craftsman-2: |
  does corn need a building
  how do I produce corn
  is there a corn production building
  does a corn plantation produce on its own
PR-craftsman-3: |
  what does the small fruit depot do
  small fruit depot
  what does the small sugar mill do
  small sugar mill
  what does the large fruit depot do
  large fruit depot
  what does the large sugar mill do
  large sugar mill
  what does the tobacco storage do
  tobacco storage
  what does the coffee roaster do
  coffee roaster
  how much sugar do I produce
  do I need a building to produce coffee
  3 indigo plantations and 2 workers in the plant, how many barrels
  is a plantation enough to produce
  do small and large mills add up
  how is production calculated
  can a mill produce without an estate
  what do I need to make tobacco
  2 coffee plantations but one worker in the roaster
  sugar plantation and no mill, do I get sugar
  workers in the mill but not on the plantation
  small and large indigo plant together
  how many barrels do I get
  what does it take to produce sugar
  what must I have to produce coffee
PR-craftsman-4: |
  not enough goods in the supply
  what if the corn runs out during production
  no barrels left when I produce
  do I get compensation if a good is exhausted
  the supply is out of coffee
  only 1 sugar left and I should get 3
  not enough indigo barrels for everybody
  tobacco has run out, do I get something else
PR-craftsman-5: |
  what is the craftsman's privilege
  when do I take the extra good
  can the bonus barrel be any kind
  craftsman bonus if I produced nothing
  can I take an extra good I didn't produce
  does the craftsman take the bonus before or after the others
  bonus good but the supply has none left
  can I take coffee as the bonus if I only made corn
PR-craftsman-6: |
  how does the factory work
  how much does the factory pay for 3 kinds
  does the factory count barrels or types
  does corn count for the factory
  factory when a good ran out
  does the extra good count for the factory
  factory with 5 different goods
  factory with only one kind
  factory money table
PR-craftsman-7: |
  do I have to produce
  can I choose not to produce
  can I produce only part of my goods
  may I take fewer goods than I produce
  is production mandatory
PR-trader-1: |
  how many goods can I sell
  do I have to sell
  what does the trader do
  can I sell two barrels at once
  can I trade goods with other players
  how do I sell
  can I sell one of each kind
  can I pass in the trader phase
  can I sell 2 coffee
PR-trader-2: |
  how much does coffee sell for
  what are the selling prices
  can I sell corn for 0
  how much is tobacco worth at the trading house
  price of sugar
  can corn be sold
  what does indigo sell for
  how much money for selling tobacco
  is corn worth nothing at the shop
PR-trader-3: |
  what is the trader's privilege
  does the trader get the extra coin without selling
  trader bonus
  do I get one more doubloon as trader for corn
PR-trader-4: |
  can I sell a good that is already in the trading house
  can two of the same good be in the shop
  why can't I sell my sugar
  someone already sold coffee, can I sell coffee too
  there is already indigo in the shop, can I sell mine
  same good twice in the trading house
PR-trader-5: |
  can I sell when the trading house is full
  how many goods fit in the trading house
  the shop has 4 goods, can I still sell
  no space left in the trading house on my turn
  four goods in the shop already
PR-trader-6: |
  when is the trading house emptied
  do we clear the shop if it isn't full
  do goods stay in the trading house
  is the trading house cleared after every trader phase
  where do sold goods go
  only 3 goods in the shop, do we remove them
  shop filled in the middle of the phase, empty it at once
  when do we take the goods off the trading house
PR-trader-7: |
  do the small and large market stack
  what does the market do
  do markets work on corn
  how much extra with both markets
  market plus trader bonus
  corn with a small market gives 1
  how much for coffee with the large market
  both markets give 3
PR-trader-8: |
  what does the office do
  can I sell a duplicate with the office
  office when the trading house is full
  does the office let me sell two goods
PR-captain-1: |
  how does the captain phase work
  can I load more than once
  can I ship two kinds of goods in one turn
  does shipping go around several times
  who loads first
  can I load on two ships in a turn
  do we keep going round until nobody can load
  one load each or several
  what does the captain do
PR-captain-2: |
  do I have to ship
  can I pass in the captain phase
  is loading mandatory
  can I refuse to load to keep my coffee for selling
  must I ship if I have a warehouse
  am I forced to put goods on the boat
  can I skip shipping
  I want to keep my tobacco and not load it
  there is room on the boat but I don't want to
PR-captain-3: |
  can a ship carry different goods
  can I mix corn and sugar on one boat
  how many kinds of goods per ship
  can I put coffee on the ship that has tobacco
  two kinds on the same boat
  the ship has corn, can I add indigo
  can coffee go on the tobacco boat
PR-captain-4: |
  can the same good be on two ships
  the corn ship is full, can I start another ship with corn
  can two boats carry the same kind
  sugar is already on a ship, can I use the empty one
  coffee boat is full and there is an empty boat
  a second ship for the same good
  two corn ships
PR-captain-5: |
  can I choose which good to ship
  must I load the good I have the most of
  which kind do I load first
  do I have to pick the good that ships the most
  I have 3 corn and 1 sugar, can I load the sugar first
  can I ship the good I have less of
  who decides which good I load
  can I load one coffee to block a ship
PR-captain-6: |
  do I have to load all my barrels of that kind
  can I ship only some of my corn
  can I hold back one barrel when loading
  must I load as many as possible
  how many goods do I load
  I have 5 sugar, can I load only 3
  can I load just 1 of my 3 coffee and keep the rest
  only 2 spaces left and I have 4, do I load 2
  do I have to fill the ship as far as I can
PR-captain-7: |
  which ship do I have to use
  can I choose a smaller ship
  must I take the biggest empty boat
  two ships are empty, can I pick either
  can I pick a ship where not all my goods fit
  the 4 and the 6 are both empty and I have 5 corn
  can I put 5 tobacco on the small boat when the big one is empty
  2 barrels, can I take the big ship
  which of the empty boats
  does it have to be the largest ship
PR-captain-8: |
  how many points per good shipped
  is coffee worth more points than corn when shipping
  what do I get for loading
  how do I earn vp chips
  do I get money for shipping
  3 barrels loaded is 3 points
  are all goods worth the same when shipped
PR-captain-9: |
  what is the captain's privilege
  does the captain get the extra point on every load
  captain bonus if I ship nothing
  does the captain bonus apply to the wharf
  is the captain's point once only
  is the captain's +1 per load or per phase
  captain with no goods still gets the point
PR-captain-10: |
  what does the harbor do
  does the harbour give a point for each load
  does the harbor work with the wharf
  harbor per barrel or per shipment
  harbor and captain bonus together
  harbor three loads three points
  harbor plus 1 each time
PR-captain-11: |
  how does the wharf work
  can the wharf ship a good that is already on a cargo ship
  how many goods can the wharf take
  can I use the wharf twice
  must I send all of a kind with the wharf
  do wharf goods score points
  wharf with two kinds of goods
  wharf capacity
  how many times per phase can I use the wharf
  can I keep some back with the wharf
  can two wharves ship the same good
PR-captain-12: |
  do I have to use my wharf
  is the wharf optional
  can I use the wharf instead of a cargo ship that has room
  am I forced to ship with the wharf when the boats are full
  can I use the wharf to avoid the cargo ships
  can I skip the wharf and keep my goods
PR-captain-13: |
  can I use the wharf later after passing
  when does the loading end
  I passed, can I ship again later
  when is the captain phase over
PR-captain-14: |
  how many goods can I keep after the captain
  what happens to goods I couldn't ship
  do I keep one barrel or one kind
  when do goods spoil
  is there a limit on goods I can hold
  do I discard goods even if I didn't load
  storage without a warehouse
  no warehouse, how many do I keep
  I have 3 coffee left after shipping, do I lose them
  do leftover goods get thrown away
  can I keep one of each kind
  do goods spoil at the end of every round
PR-captain-15: |
  what does the warehouse do
  how many goods can the small warehouse store
  do both warehouses stack
  do I keep the single barrel in addition to the warehouse
  large warehouse how many kinds
  small and large warehouse together keep three kinds
  warehouse keeps any amount of one kind
PR-captain-16: |
  when are the ships emptied
  do ships that aren't full get unloaded
  is a full ship cleared immediately
  do goods stay on the boat for next time
  where do shipped goods go
  does a partly filled ship sail
  ships that are not full stay or get emptied
  boat filled up in the middle of the phase, do we empty it and go on
  do we clear all the ships at the end
  do the barrels go back to the supply
PR-captain-17: |
  do I still score when the vp chips run out
  no chips left, do I get points for shipping
  not enough point tokens to pay me
  do we write down points
PR-adventurer-1: |
  what does the prospector do
  does everyone get a coin from the adventurer
  how much money does the adventurer give
  do others act in the prospector phase
  adventurer privilege
PR-end-1: |
  when does the game end
  what are the end conditions
  does the game stop immediately or do we finish the round
  how many rounds are there
  what triggers the last round
  is there another round after the end is triggered
  how does the game finish
  we triggered the end, finish the round or stop now
  three ways to end
  when is it over
PR-end-2: |
  does taking exactly the last chip end the game
  the last vp chip was taken, do the remaining players still pick roles
  does the game end when the chips run out
  are the remaining roles played in the last round
  vp supply hit exactly zero
PR-end-3: |
  does the game end when the plantations run out
  does filling my island end the game
  does running out of goods end the game
  game over if all buildings or quarries are gone
  12 plantations ends the game
PR-score-1: |
  how do I win
  how do you win the game
  how do I calculate the final score
  who wins
  do unstaffed buildings score points
  is money worth points at the end
  do leftover goods score
  does a large building need a worker for its bonus
  how do you win
  do plantations give points
  what is the goal of the game
  empty big building still gives its 4 points
  do coins count at the end
  what gives points
  city hall with no worker, any bonus
  do buildings without colonists score
  how to win
PR-score-2: |
  how does the guild hall score
  fire station bonus
  do empty production buildings count for the fire station
  is the coffee roaster large for the guild hall
  guild hall how many points for small and large production buildings
PR-score-3: |
  how does the residence score
  do quarries count for the residence
  residence with 10 plantations
  must the estates be staffed for the residence
  residence with a full island
  residence points table
PR-score-4: |
  how does the fortress score
  do idle colonists count for the fortress
  fortress rounding
  fortress with 14 colonists how many points
  do workers in San Juan count for the fortress
PR-score-5: |
  how does the customs house score
  do building points count for the customs house
  customs house per 4 chips rounding
  customs house with 23 chips
  what counts for the customs house
PR-score-6: |
  how does the city hall score
  does the city hall count itself
  which buildings count for the city hall
  what is a commercial building
  do production buildings count for the city hall
  does a large building count twice for the city hall
PR-score-7: |
  what is the tiebreaker
  who wins a tie
  we have the same score
  do goods count in the tie break
  equal points at the end who wins
  tie break money or goods
PR-score-8: |
  still tied after the tiebreaker
  can the win be shared
  same points and same coins and goods
PR-two-1: |
  what size are the ships in a two player game
  how do we set up for two players
  can you play with 2 players
  what do we remove in a two player game
  which ships for 2 players
  starting money with two players
  how many workers and chips for 2 players
PR-two-2: |
  how many copies of each building with two players
  which buildings are used in a 2 player game
  do we remove buildings for two
PR-two-3: |
  how many roles does each player pick with two players
  how does role selection work in a 2 player game
  do we alternate roles with two
  two players how many roles per round
PR-two-4: |
  with two players can I pick twice in a row
  when does the governor change in a 2 player game
  how many roles get a coin at the end of a two player round
PR-two-5: |
  is the trading house smaller with two players
  minimum refill of the register with 2 players
  do other rules change for two players
  is the last round played out in a two player game
PR-diff-1: |
  do editions differ on the hospital and the hacienda
  special edition hospice worker on the hacienda tile
PR-diff-2: |
  my rulebook says always the largest ship
  do editions differ on which empty ship to use
PR-diff-3: |
  does the special edition end the game after the phase or the round
  errata about the game end
PR-diff-4: |
  variant that swaps the factory and school costs
  special edition factory 8 university 7
PR-diff-5: |
  do corn players start with one coin less
  balance variant for the corn seat's starting money
PR-diff-6: |
  122 or 126 chips with five players
  did the original edition have fewer vp chips for 5 players
PR-diff-7: |
  when do wharf goods go back to the supply
  do wharf barrels return at once or at the end of the phase
PR-diff-8: |
  can the chips trigger the end outside the captain phase
  chips run out in another phase
PR-diff-9: |
  do we hand out starting estates before or after revealing the face-up ones
  order of setup for the plantations
PR-diff-10: |
  my box has 16 fruit and only 4 coffee estates
  known misprints in the first printing
  the overview lists the school in the planter phase, is that an error
  too many fruit tiles in my copy
  not enough coffee tiles in the box
none: |
  how long is a game
  how much is the game
  is puerto rico a country
  is this game good
  is the game hard to learn
  who made this game
  where is puerto rico
  what should I build first
  which role should I pick
  can I steal from another player
  can I attack other players
  why was the theme changed
  how do I attack another ship
  can I raid my opponent's plantations
  what does the event card do
  can I bribe another player

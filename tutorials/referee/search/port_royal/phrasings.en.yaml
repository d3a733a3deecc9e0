# Ways of asking about each rule, one to a line (model-written). Under `none`: what no rule answers.
ROY-setup-1: |
  how many players can play
  can we play with two players
  is there a solo mode
  can 6 people play
  maximum number of players
  minimum player count
ROY-setup-2: |
  how many cards are in the deck
  what changes with five players
  which expedition is only for 5 players
  do we remove a card with 4 players
  how do we set up
  is an expedition face up at the start
  what is the special expedition
ROY-setup-3: |
  how many coins do we start with
  can I look at my coins
  starting money
  how much is a face-down card worth
  may I peek at the other side of my gold cards
  how many cards is each player dealt at the start
  how much gold does each player get at the start
  can I check the front of my coins
ROY-setup-4: |
  where do coins come from
  where do spent coins go
  there are no coin tokens in my box
  do I take money from the deck
  is there a bank
  are the cards used as money
  do paid coins go to the discard pile
  how do I pay, where do the cards go
  what do we use for money
ROY-setup-5: |
  what if the deck runs out
  do we reshuffle the discard pile
  the draw pile is empty
  no cards left to draw
  when do we shuffle
  does the game end when the deck is gone
  deck is empty while taking coins
ROY-setup-6: |
  both the deck and the discard pile are empty
  no cards in the deck and no discards to shuffle
  all the cards are coins, nothing left anywhere
  can't get my coins because both piles are gone
ROY-discover-1: |
  how many cards can I draw
  do I have to draw at least one card
  when can I stop
  how does my turn work
  can I stop without flipping anything
  is there a limit to revealing cards
  what is the discover phase
  can I keep drawing
  can I skip drawing
  must I flip the first card
  how far can I push
ROY-discover-2: |
  where do I put an expedition I draw
  do expeditions stay on the table
  what is the harbour
  does an unclaimed expedition get discarded at the end of the turn
  where does a revealed person go
  what happens when I flip an expedition
  does an expedition go in the harbour
  do expeditions count as harbour cards
ROY-discover-3: |
  how do I repel a ship
  are swords used up
  can I repel a skull ship
  do I need more swords or is equal enough
  can I repel a ship already in the harbour
  how many ships can I repel per turn
  do I lose my sailors after fighting
  what do pirates do
  do I get coins for a repelled ship
  what does the skull mean
  do sailor and pirate swords add up
  what are swords for
  the ship has 3 swords and I have 3, is that enough
  ship with 4 swords and I have 2
  can a skull be beaten with lots of swords
  can I fight two ships with the same pirates
  where does a repelled ship go
  can I repel the first ship instead of the second
  can I repel later
  what does the sailor do
  skull on a black ship
ROY-discover-4: |
  do I have to repel if I can
  is repelling optional
  can I let a ship in even with enough swords
  can I choose to bust on purpose
  may I keep a ship I could fight off
  I have the swords but want the ship, can I keep it
ROY-discover-5: |
  what happens with two ships of the same colour
  what is a bust
  do I lose my coins when I bust
  do expeditions get discarded on a bust
  can others still buy after I bust
  I drew a second red ship
  can't repel the duplicate ship
  do two identical persons make me bust
  a second blue ship came up
  two yellow boats in the harbour
  do I get anything after a bust
  is the whole harbour discarded
  do I lose my crew on a bust
ROY-discover-6: |
  does the jester pay on a bust
  do I get jester money when someone else busts
  does my jester pay on my own bust
  who gets coins when a player busts
  two jesters on a bust
  someone busted, who gets jester coins
ROY-discover-7: |
  how does the tax card work
  I have 13 coins, how many do I lose
  is tax rounded up or down
  who pays the tax
  who gets the tax bonus in a tie
  does tax hit exactly 12 coins
  most swords gets a coin
  fewest points bonus
  does my turn continue after a tax
  is there a limit on how many coins I can hold
  11 coins, am I taxed
  15 coins how many do I keep
  does the tax hit everyone or only the active player
  nobody has swords, who gets the tax coin
  tied for fewest points on the tax card
  what do I do with the tax card afterwards
ROY-trade-1: |
  how many cards can I take
  how many cards with four different colours
  five ship colours
  what does the governor do
  do persons count for the number of picks
  do two governors stack
  does taking a ship reduce my number of picks
  how do I get to buy more than one card
  can I buy as many as I can afford
  three colours how many picks
  no ships in the harbour, can I still take a card
  five different ships lets me take three
  does the governor give an extra card
  when are the colours counted
ROY-trade-2: |
  what does a frigate do
  galleon
  what does a pinnace cost
  what do I get for taking a ship
  how do I hire a person
  do I keep the ship after taking it
  do I have to take a card
  how do I earn money
  do ships cost anything
  do I need swords to take a ship
  can I take a skull ship
  how does trade and hire work
  can I hire the same person twice
  can I take nothing
  where does the ship go after I take its coins
  what does a person cost
  how much does the admiral cost
  what is the price of a pirate
  does a ship I took stay with me
ROY-trade-3: |
  can I buy on another player's turn
  who gets the fee
  do I pay the active player
  can I take a ship with no coins on someone else's turn
  what happens to the cards left in the harbour
  how many cards can the other players take
  do I pay one coin per card with a governor
  in what order do the others buy
  can I pay the fee from the ship's income
  who do I pay the extra coin to
  do I need the price plus one to hire on another turn
  I have no money, can I take a ship and pay from it
  does the governor work on other players' turns
  do the others get to buy after me
  does the fee go to the discard pile
  are leftover cards discarded
ROY-trade-4: |
  does a person work immediately after hiring
  can I use a governor I just hired in the same turn
  does a mademoiselle I just bought discount my next card
  when does a card's ability start
  does a new trader count right away
  just hired a governor, can I take another card
  can I use a sailor or an admiral the turn I buy it
ROY-person-1: |
  what does the trader do
  do two traders of the same colour stack
  does the trader work on any ship
  does my merchant pay on other players' turns
  extra coin for a ship of the trader's colour
  green trader with a red ship
  does a blue trader give a bonus on a yellow ship
  two red traders give 2 more coins
  trader bonus
ROY-person-2: |
  what does the mademoiselle do
  do mademoiselles stack
  can a person cost zero
  does the mademoiselle reduce the fee
  how do I make hiring cheaper
  does the discount work on another player's turn
  two mademoiselles is 2 off
  can hiring be free
  does she make the coin to the active player cheaper
ROY-person-3: |
  when does the admiral trigger
  what does the admiral do
  when does the admiral pay
  do expeditions count for the admiral's five cards
  does the admiral work on other players' turns
  do admirals stack
  five cards in the harbour gives coins
  must I take a card for the admiral
  5 cards when the active player stopped but only 4 on my go, does my admiral pay
  two admirals 4 coins
ROY-person-4: |
  what triggers the jester
  what does the jester do
  does the jester pay when the harbour is empty
  no cards left for me to take, do I get a coin
  do jesters stack
  when does the jester trigger
  harbour is empty when it gets to me, jester coin
ROY-person-5: |
  what does the jack of all trades do
  what are priests for
  can the jack replace any person
  does the captain have an ability
  can I use two jokers for an expedition
  what does the settler do
  can the jack count as a sailor
  what are the cross, anchor and house symbols
  is the jack a wild card
  jack instead of a captain
  what good are captains and settlers
ROY-expedition-1: |
  how do I complete an expedition
  do I discard the persons for an expedition
  do I lose the points of the people I send
  what do I get for an expedition
  do I keep my priests after claiming
  do expeditions give coins
  how do expeditions work
  do I just show the people or give them up
  how many points and coins for an expedition
  do the persons still score after the expedition
ROY-expedition-2: |
  when can I claim an expedition
  can I complete an expedition on another player's turn
  does an expedition count as one of my cards to take
  can I claim two expeditions in one turn
  can I do an expedition after a bust
  can I claim right after hiring the last person
  who may take an expedition
  can I do an expedition before drawing
  does claiming use up my pick
  two expeditions at once
  expedition when I am not the active player
  does an expedition cost me my buy
ROY-end-1: |
  when does the game end
  do I win immediately at 12 points
  does everyone get one more turn
  how many points do I need
  who takes the last turn
  do we finish the round
  someone reached twelve points
  first to 12 wins
  I hit 12, do the others still play
  does the start player get another turn
  what score ends the game
ROY-end-2: |
  who wins
  what is the tiebreaker
  same points at the end
  are coins worth points
  can the win be shared
  how do I count my score
  two players have 12 points, who is the winner
  tie on points, most coins wins
  someone passes me in the last round, who wins
  tied on points and coins
  how to win
ROY-end-3: |
  do I need an expedition to win
  can I win without an expedition
  what is the end game variant
  is an expedition required to end the game
none: |
  how long is a game
  how much is the game
  is this game good
  who made this game
  where is port royal
  is the game hard to learn
  can I steal from another player
  can I swap cards with other players
  who was the most famous pirate
  which person should I hire first
  can I attack another player
  can I sell my crew
  what does the event card do
  can I sell a pirate to another player

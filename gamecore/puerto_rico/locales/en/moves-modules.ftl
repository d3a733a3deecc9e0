### The modules’ moves in words.

draft = Pick the { NAME($a) } for the board
plant-forest = { $size ->
        [1] Turn it into a forest
       *[other] Take { NAME($a, form: "a-tile") } as a forest
    }
sell-trading-post = Sell { NAME($a) } at the Trading Post
ship-small-wharf = Put 1 { NAME($a) } on the Small Wharf’s boat
move = Move a worker from the Bohio to { NAME($a, form: "the-tile") }
move-citizen = Move a citizen from the Bohio to { NAME($a, form: "the-tile") }
dismiss = Give back a worker: { NAME($a) }
dismiss-citizen = Give back a citizen: { NAME($a) }
return = Give back 1 { NAME($a) }
    .point = Give back 1 point
recruit = Take a worker
    .citizen = Take the citizen
staff-citizen = Place a citizen: { NAME($a) }
buy = Pay 1 coin for the top estate of the stack
discard = Discard { NAME($a, form: "a-tile") }
raid = { $size ->
        [1] Raid the { $a }-hold ship
       *[other] Raid the { $a }-hold ship, keeping only { $b }
    }
plunder = Plunder the Trading House
poach = Poach from the Work Register
capture = Capture the { NAME($a) }

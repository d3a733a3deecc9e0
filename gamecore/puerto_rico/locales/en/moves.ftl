### Moves in words. $a and $b are the words after the verb: see `describe` in gamecore/notation.py.

role = Choose the { NAME($a) }
draw = Draw an estate with the Hacienda
plant = Take { NAME($a, form: "a-tile") }
staff = Place a worker: { NAME($a) }
build = Build the { NAME($a) }
extra = Take 1 more { NAME($a) }
sell = Sell { NAME($a) }
ship = { $size ->
        [3] Load only { LIST($last, raw: 1) } { NAME($a) } onto the { $b }-hold ship
       *[other] Load { NAME($a) } onto the { $b }-hold ship
    }
    .wharf = Ship all { NAME($a) } from the Wharf
keep = { $size ->
        [0] Keep nothing
       *[other] Keep { LIST($items, raw: 1) }
    }
item = { $count } { NAME($thing) }
bare = { $move }, without the free worker
pass = Pass

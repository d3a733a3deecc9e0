person = { NAME($thing, form: "a", cap: 1) } costs { $prices }.
rank = { $cost } ({ COUNT($points, "points") })
or = {" or "}
copies = The game has { $n } { NAME($thing) } cards.
ship = { NAME($thing, form: "a", cap: 1) } pays { $low } to { $high } coins, and shows { $swords } swords{ $skulls ->
        [0] .
       *[other] ; { $skulls } have a skull instead.
    }

person = { NAME($thing, form: "a", cap: 1) } coûte { $prices }.
rank = { $cost } ({ COUNT($points, "points") })
or = {" ou "}
copies = Le jeu compte { $n } cartes { NAME($thing) }.
ship = { NAME($thing, form: "a", cap: 1) } rapporte de { $low } à { $high } pièces et porte { $swords } Épées{ $skulls ->
        [0] .
       *[other] , sauf { $skulls } qui ont un Crâne.
    }

### Moves in words.

role = Choisir { NAME($a, form: "the") }
draw = Piocher une plantation avec l’Hacienda
plant = Prendre { NAME($a, form: "a-tile") }
staff = Placer un ouvrier sur { NAME($a, form: "the-tile") }
build = Construire { NAME($a, form: "the") }
extra = Prendre { NAME($a, form: "a") } de plus
sell = Vendre { NAME($a, form: "a") }
ship = { $size ->
        [3] Charger { NAME($a, form: "of") } sur le navire de { $b } cales, { LIST($last, raw: 1) } seulement
       *[other] Charger { NAME($a, form: "the") } sur le navire de { $b } cales
    }
    .wharf = Expédier tous les { NAME($a, form: "plural") } par le Chantier Naval
keep = { $size ->
        [0] Ne rien garder
       *[other] Garder { LIST($items, raw: 1) }
    }
item = { COUNT($count, $thing) }
bare = { $move }, sans l’ouvrier offert
pass = Passer

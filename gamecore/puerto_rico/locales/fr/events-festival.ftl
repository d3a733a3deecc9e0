### What happened, with the Festival.

PR-festival-1 = On tire les trois objectifs du Festival.
    .later = Les trois objectifs du Festival seront tirés après la sélection des bâtiments.
PR-festival-2 = { $player } réunit avant les autres trois { NAME($tile, form: "estates") }, et gagne { COUNT($count, "workers") }.
    .drawn = { NAME($thing, form: "a-tile", cap: 1) } marque l’objectif de plantations.
    .place = { $player } place un ouvrier du Festival sur { NAME($thing, form: "the-tile") }.
    .portrait = { $player } laisse { COUNT($left, "workers") } sur son Portrait.
PR-festival-3 = { $player } produit avant les autres les marchandises du Festival, et gagne { COUNT($count, "coins") }.
    .drawn = L’objectif de production demande { COUNT($count, $thing) }.
PR-festival-4 = { $player } construit avant les autres le bâtiment du Festival, et gagne { COUNT($count, "points") }.
    .drawn = L’objectif de construction est { NAME($thing, form: "the") }.
PR-festival-5 =
    .estate = { NAME($thing, form: "the-tile", cap: 1) } qui marquait l’objectif rejoint la défausse.
    .goods = L’objectif étant atteint, on remet { COUNT($count, $thing) } dans la réserve.
    .building = L’exemplaire { NAME($thing, form: "of") } qui marquait l’objectif est maintenant en vente.
PR-open-16 = L’exemplaire { NAME($thing, form: "of") } qui marquait l’objectif retourne dans la boîte.

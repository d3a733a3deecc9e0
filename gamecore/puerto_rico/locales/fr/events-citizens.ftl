### What happened, with the Citizens.

PR-citizens-2 = Le Registre du Personnel doit recevoir { $wanted } recrues, dont un bourgeois.
    .setup = Bourgeois sur le Registre du Personnel : { $waiting }. Dans la réserve : { $left }.
PR-citizens-3 = { $player } place un bourgeois sur { NAME($thing, form: "the-tile") }.
    .register = Il ne reste aucun ouvrier : pour { NAME($via, form: "the") }, { $player } prend le bourgeois du Registre du Personnel.
PR-citizens-5 = Il manque { COUNT($missing, "workers") } au Registre du Personnel. Avec les Bourgeois, la partie continue.
PR-citizens-6 = { $player } prend { $citizen ->
        [1] le bourgeois
       *[other] un ouvrier
    } sur le Registre du Personnel.
PR-citizens-8 = En échange, { $player } reçoit un Peso du Cadastre.
    .pay = { $player } paie un Peso au Cadastre.
    .draw = { $player } pioche { NAME($thing, form: "a-tile") }.
    .discard = Grâce au Cadastre, { $player } défausse { NAME($tile, form: "a-tile") }.
PR-citizens-9 = Grâce à l’ouvrier de sa Chapelle, { $player } gagne un Peso.
    .point = Grâce au bourgeois de sa Chapelle, { $player } gagne un point.
PR-citizens-10 = { $player } a le plus de cases Parcelle libres, et gagne { COUNT($count, "points") } grâce au Bureau des Terres.
    .nothing = { $player } ne tire rien du Bureau des Terres : un autre joueur a au moins autant de cases libres.
    .discard = Grâce au Bureau des Terres, { $player } défausse { NAME($tile, form: "a-tile") }.
PR-citizens-11 =
    .discount = Grâce au Cabinet d’Architecte, { $player } paie { COUNT($off, "coins") } de moins.
PR-citizens-12 = { $player } gagne ainsi un point.
    .good = { $player } remet { NAME($thing, form: "a") } à l’Office des Exportations.
PR-citizens-13 = Grâce à la Villa, { $player } reçoit { $citizen ->
        [1] un bourgeois de la réserve
       *[other] un ouvrier de la réserve, faute de bourgeois
    }.
    .none = La réserve est vide : { $player } ne reçoit rien de sa Villa.
PR-citizens-14 = Grâce à l’Atelier de Couture, { $player } gagne { COUNT($count, "coins") }, un par bourgeois.
PR-open-12 = { $player } pose { $citizen ->
        [1] le bourgeois
       *[other] l’ouvrier
    } de cette tuile sur son Portrait.

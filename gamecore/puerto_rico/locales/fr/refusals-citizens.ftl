### Why a move is illegal, with the Citizens.

PR-citizens-3 = { $player } n’a plus { $citizen ->
        [1] de bourgeois à placer, seulement des ouvriers
       *[other] de simple ouvrier à placer, seulement des bourgeois
    }.
PR-citizens-6 = Le partage du Registre du Personnel n’est pas fini : { $player } doit prendre le bourgeois ou un ouvrier.
PR-citizens-8 =
    .once = { $player } a déjà utilisé le Cadastre pendant cette phase.
    .worker = { $player } a un ouvrier sur son Cadastre, qui ne permet donc que d’acheter une plantation. Pour en défausser une, il faut un bourgeois.
    .citizen = { $player } a un bourgeois sur son Cadastre, qui ne permet donc que de défausser une plantation. Pour en acheter une, il faut un ouvrier.
    .coin = La plantation coûte 1 Peso, et { $player } n’en a aucun.
    .sold = { $player } a déjà fait sa vente. Il ne lui reste que le Cadastre.
PR-citizens-11 =
    .price = { $player } doit { COUNT($price, "coins") } pour { NAME($building, form: "the") } ({ $cost }, moins { $off } de réductions, Cabinet d’Architecte compris), et en a { $coins }.
PR-citizens-12 =
    .kind = L’Office des Exportations ne prend que des sortes différentes, et { $player } lui a déjà remis { NAME($good, form: "a") }.
    .none = { $player } n’a aucun { NAME($good, form: "one") } à remettre.
    .decide = L’Office des Exportations agit avant le chargement : { $player } lui remet un baril, ou passe.
PR-open-12 =
    .none = { $player } n’a pas de { NAME($tile, form: "estate") } à défausser.
    .kind = { NAME($building, form: "the", cap: 1) } ne permet pas de défausser { NAME($tile, form: "a-tile") }.

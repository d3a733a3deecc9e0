### What happened. A player's name never follows "de" or "que", and nothing agrees with it in gender.

ROY-setup-2 = { NAME($thing, form: "the", cap: 1) } est visible dès le début.
ROY-setup-3 = { $player } prend { COUNT($count, "cards") } face cachée en guise de { $count ->
        [one] pièce
       *[other] pièces
    }.
ROY-setup-5 = La pioche est vide : on mélange la défausse ({ $count }) pour en former une nouvelle.
ROY-setup-6 =
    .lost = Il ne reste plus de carte pour servir de pièce : { $player } doit renoncer à { COUNT($lost, "coins") }.
    .deadlock = Le tour de table s’achève avec une seule carte, que personne ne peut garder : la partie est terminée.
    .over = Le tour de table s’achève sans carte à piocher : la partie est terminée.

ROY-discover-1 =
    .turn = C’est à { $player } de jouer.
    .stop = { $player } s’arrête, et le Commerce commence.
ROY-discover-2 =
    .ship = { $player } retourne { NAME($thing, form: "a") }.
    .person = { $player } retourne { NAME($thing, form: "a") }.
    .expedition = { $player } retourne { NAME($thing, form: "the") }, qui est mise à part.
    .tax = { $player } retourne une Taxation.
ROY-discover-3 = { $player } repousse { NAME($thing, form: "the") }.
    .skull = Un Navire marqué d’un Crâne ne peut pas être repoussé.
    .swords = { $player } ne peut pas repousser ce Navire : il faut { COUNT($needs, "swords") }, et { $player } { $swords ->
        [0] n’en a aucune
       *[other] en a { $swords }
    }.
ROY-discover-4 = { $player } laisse entrer { NAME($card, form: "the") }.
ROY-discover-5 = Un deuxième Navire { NAME($colour) } ! { $player } perd son tour, et personne ne prend de carte.
    .discard = { NAME($thing, form: "the", cap: 1) } part à la défausse.
ROY-discover-6 = Tour perdu : { $player } gagne { $count ->
        [one] 1 pièce grâce à un Saltimbanque
       *[other] { $count } pièces grâce à ses Saltimbanques
    }.
ROY-discover-7 =
    .loss = { $player } a { COUNT($had, "coins") }, et la Taxation lui en prend { $count }.
    .tax-swords = { $player } gagne 1 pièce, car personne n’a davantage d’Épées.
    .tax-points = { $player } gagne 1 pièce, car personne n’a moins de points.
    .discard = La Taxation part à la défausse.

ROY-trade-1 = { $player } peut prendre { COUNT($picks, "cards") } (couleurs de Navires : { $colours }{ $governors ->
        [0] {""}
       *[other] {"\u00a0"}; Gouverneurs : { $governors }
    }).
    .done = { $player } ne peut plus prendre de carte.
ROY-trade-2 =
    .income = { $player } prend { NAME($via, form: "the") } et gagne { COUNT($count, "coins") }.
    .sails = { NAME($thing, form: "the", cap: 1) } part à la défausse.
    .hire = { $player } recrute { NAME($thing, form: "a") }.
    .price = { $player } { $count ->
        [0] ne paie rien
       *[other] paie { COUNT($count, "coins") }
    }.
    .pass = { $player } passe.
    .poor = { $player } n’a pas les moyens de se servir dans la réserve portuaire.
    .empty = Il ne reste rien pour { $player } dans la réserve portuaire.
ROY-trade-3 =
    .chance = { $player } peut prendre { COUNT($picks, "cards") }, en versant à { $other } { COUNT($fee, "coins") } par carte.
    .fee = { $player } verse à { $other } une commission de { COUNT($count, "coins") }.
    .discarded = { $player } défausse une commission de { COUNT($count, "coins") }.
    .discard = Personne n’a pris { NAME($thing, form: "the") }, qui part à la défausse.
ROY-trade-4 = Le nouveau Gouverneur agit aussitôt : { $player } peut prendre une carte de plus.
    .waits = À cette table, { $player } doit attendre le tour suivant pour profiter de son nouveau Gouverneur.

ROY-person-1 = { $player } gagne { $count ->
        [one] 1 pièce de plus grâce à un Négociant
       *[other] { $count } pièces de plus grâce à ses Négociants
    }.
ROY-person-2 = Avec l’aide d’une Demoiselle, le prix passe de { $cost } à { $price } pour { $player }.
ROY-person-3 = La réserve portuaire est bien remplie : { $player } gagne { COUNT($count, "coins") } grâce à l’Amiral.
ROY-person-4 = { $player } trouve la réserve portuaire vide, et gagne { $count ->
        [one] 1 pièce grâce à un Saltimbanque
       *[other] { $count } pièces grâce à ses Saltimbanques
    }.
ROY-person-5 = { $player } défausse un Touche-à-tout, qui sert de remplaçant.

ROY-expedition-1 = { $player } réalise { NAME($thing, form: "the") }.
    .send = { $player } défausse { NAME($thing, form: "a") }.
    .coins = L’Expédition rapporte { COUNT($count, "coins") } à { $player }.

ROY-end-1 = { $player } a { COUNT($points, "points") } : la partie s’achèvera quand { $last } aura fini son tour.
    .over = Le dernier tour est joué : la partie est terminée.

### What happened. A player's name never follows "de" or "que", and nothing agrees with it in gender.

PR-setup-1 =
    .coins = { $player } commence avec { COUNT($count, "coins") }.
    .register = { COUNT($count, "workers") } { $count ->
        [one] attend
       *[other] attendent
    } sur le Registre du Personnel.
PR-setup-2 =
    .estate = { $player } commence avec { NAME($thing, form: "a-tile") }.
    .offer = On révèle { NAME($thing, form: "a-tile") }.
PR-parts-6 =
    .lost = { COUNT($count, $thing) } { $count ->
        [one] quitte
       *[other] quittent
    } le jeu.

PR-round-1 = { $player } choisit { NAME($role, form: "the") }.
PR-round-2 = { $player } prend { $count ->
        [one] le Peso posé
       *[other] les { $count } Pesos posés
    } sur { NAME($via, form: "the") }.
PR-round-4 = { $player } passe.
    .bare = { $player } renonce à l’ouvrier offert.
PR-round-5 = Personne n’a choisi { NAME($via, form: "the") }, qui reçoit un Peso.
    .governor = Le tour { $round } commence, et { $player } devient Gouverneur.

PR-planter-1 = { $player } prend { NAME($thing, form: "a-tile") }.
    .skip = { $player } ne peut prendre aucune des tuiles qui restent.
PR-planter-2 = { $player } prend une Carrière à la place d’une plantation.
PR-planter-3 =
    .skip = { $player } n’a plus de case Parcelle libre, et ne prend rien.
PR-planter-4 = On révèle { NAME($thing, form: "a-tile") }.
    .discard = On défausse { NAME($thing, form: "a-tile") } que personne n’a prise.
PR-planter-5 = La pile est vide : on mélange les plantations défaussées ({ $count }) pour en former une nouvelle.
    .short = Les plantations sont épuisées : { $size ->
        [0] aucune n’est visible
        [one] une seule est visible
       *[other] seules { $size } sont visibles
    }.
PR-planter-6 = Grâce au Dépôt de Matériaux, { $player } prend une Carrière.
PR-planter-7 = Grâce à l’Hacienda, { $player } pioche { NAME($thing, form: "a-tile") }.
PR-planter-8 = La pile est vide : on mélange les plantations défaussées ({ $count }) pour l’Hacienda.
PR-planter-9 = Grâce à l’Hôpital, { $player } place un ouvrier de la réserve sur sa nouvelle tuile.
PR-planter-10 = La réserve n’a plus d’ouvriers : pour son Hôpital, { $player } en prend un sur le Registre du Personnel.
    .none = Il ne reste aucun ouvrier : { $player } ne reçoit rien de son Hôpital.

PR-recruiter-1 = Privilège du Recruteur : { $player } prend d’abord un ouvrier dans la réserve.
    .none = La réserve n’a plus d’ouvriers : { $player } perd son privilège.
PR-recruiter-2 = { $player } reçoit { COUNT($count, "workers") } du Registre du Personnel.
PR-recruiter-3 = { $player } place un ouvrier sur { NAME($thing, form: "the-tile") }.
    .lift = { $player } a { COUNT($workers, "workers") } à placer.
    .skip = { $player } n’a aucun ouvrier à placer.
PR-recruiter-4 = { $player } a assez d’ouvriers pour occuper tous ses emplacements{ $idle ->
        [0] .
        [one] , et 1 attend sur son Portrait.
       *[other] , et { $idle } attendent sur son Portrait.
    }
PR-recruiter-6 = Le Registre du Personnel reçoit { COUNT($count, "workers") } (emplacements libres : { $empty } ; minimum : { $least }).
PR-recruiter-7 = Il fallait { COUNT($wanted, "workers") } pour le Registre du Personnel, et la réserve { $found ->
        [0] n’en avait plus
       *[other] n’en avait que { $found }
    } : c’est le dernier tour.

PR-builder-1 = { $player } construit { NAME($thing, form: "the") }.
    .skip = { $player } n’a les moyens de construire aucun des bâtiments permis.
PR-builder-2 = Privilège du Bâtisseur : { $player } paie { COUNT($advantage, "coins") } de moins.
PR-builder-3 = Grâce à ses Carrières, { $player } paie { COUNT($quarries, "coins") } de moins (occupées : { $staffed } ; limite pour ce bâtiment : { $limit }).
PR-builder-4 = { $player } { $count ->
        [0] ne paie rien
       *[other] paie { COUNT($count, "coins") }
    } pour { NAME($via, form: "the") }.
PR-builder-6 =
    .skip = { $player } n’a plus de place dans sa Ville.
PR-builder-7 = Grâce à l’École, { $player } place un ouvrier de la réserve sur { NAME($thing, form: "the") }.
PR-builder-8 = La réserve n’a plus d’ouvriers : pour son École, { $player } en prend un sur le Registre du Personnel.
    .none = Il ne reste aucun ouvrier : { $player } ne reçoit rien de son École.
PR-builder-9 = { $player } a rempli ses { $spaces } cases Ville : c’est le dernier tour.

PR-craftsman-1 = { $player } ne produit rien.
PR-craftsman-2 = { $player } produit { COUNT($count, $thing) }.
PR-craftsman-3 = { $player } produit { COUNT($count, $thing) }.
PR-craftsman-4 = { $player } pouvait produire { COUNT($wanted, $good) }, mais la réserve { $found ->
        [0] n’en avait plus
       *[other] n’en avait que { $found }
    }.
PR-craftsman-5 = Privilège du Producteur : { $player } prend { NAME($thing, form: "a") } de plus.
    .skip = { $player } n’a rien produit, et n’a donc pas de baril en plus.
    .supply = { $player } n’a pas de baril en plus : la réserve n’a plus aucune des marchandises de sa production.
PR-craftsman-6 = L’Usine rapporte { COUNT($count, "coins") } à { $player } pour { $kinds } sortes de marchandises.

PR-trader-1 = { $player } vend { NAME($thing, form: "a") } à la Maison de Commerce.
    .skip = { $player } n’a rien à vendre.
PR-trader-2 = La vente { NAME($via, form: "of") } { $count ->
        [0] ne rapporte rien
       *[other] rapporte { COUNT($count, "coins") }
    } à { $player }.
PR-trader-3 = Privilège du Marchand : { $player } gagne { COUNT($count, "coins") } de plus.
PR-trader-4 =
    .skip = { $player } n’a que des marchandises déjà présentes dans la Maison de Commerce.
PR-trader-5 =
    .skip = La Maison de Commerce est pleine : { $player } ne peut pas vendre.
PR-trader-6 = On vide la Maison de Commerce : { NAME($thing, form: "a") } retourne à la réserve.
    .stays = La Maison de Commerce n’est pas pleine ({ $size } sur { $spaces }) : elle garde ses marchandises.
PR-trader-7 = { NAME($via, form: "the", cap: 1) } rapporte { COUNT($count, "coins") } de plus à { $player }.
PR-trader-8 = Grâce au Comptoir, { $player } vend { NAME($thing, form: "a") } alors que la Maison de Commerce en a déjà.

PR-captain-1 =
    .skip = { $player } n’a rien à charger.
    .no-room = { $player } ne peut charger ses marchandises sur aucun navire.
PR-captain-6 = { $player } charge { COUNT($count, $thing) } sur le navire de { $size } cales.
PR-captain-8 = { $player } marque { COUNT($count, "points") } pour ce chargement.
PR-captain-9 = Privilège du Capitaine : { $player } marque { COUNT($count, "points") } de plus.
PR-captain-10 = Le Port rapporte 1 point de plus à { $player }.
PR-captain-11 = { $player } expédie { COUNT($count, $thing) } par son Chantier Naval.
PR-captain-13 = Plus personne ne charge.
PR-captain-14 = { $player } ne peut pas stocker { COUNT($count, $thing) }, qui { $count ->
        [one] retourne
       *[other] retournent
    } à la réserve.
    .all = { $player } peut tout garder.
    .keep = { $player } { $held ->
        [0] ne garde rien
        [one] garde 1 baril
       *[other] garde { $held } barils
    }.
PR-captain-15 =
    .all = { $player } a la place de tout stocker.
    .keep = { $player } { $held ->
        [0] ne stocke rien
        [one] stocke 1 baril
       *[other] stocke { $held } barils
    }.
PR-captain-16 = Le navire de { $size } cales lève l’ancre : { COUNT($count, $thing) } { $count ->
        [one] retourne
       *[other] retournent
    } à la réserve.
    .stays = Le navire de { $size } cales n’est pas plein : il garde { COUNT($load, $good) }.
PR-captain-17 = Les jetons PV sont épuisés : { $player } note { COUNT($noted, "points") }.

PR-adventurer-1 = L’Aventurier rapporte { COUNT($count, "coins") } à { $player }.

PR-end-1 = Le dernier tour est joué : la partie est terminée.
    .now = La partie s’arrête sur-le-champ.
PR-end-2 = Il ne reste plus de jeton PV : c’est le dernier tour.

PR-diff-1 = Grâce à l’Hôpital, { $player } place un ouvrier de la réserve sur la tuile piochée.
PR-diff-3 = Dans cette édition, la partie s’arrête avec la phase. Elle est terminée.
PR-diff-7 = { COUNT($count, $thing) } d’un Chantier Naval { $count ->
        [one] retourne
       *[other] retournent
    } à la réserve.

### Why a move is illegal. A player's name never follows "de" or "que", and nothing agrees with it in gender.

PR-setup-1 = À { $players } joueurs, il n’y a { $count ->
        [0] pas d’Aventurier
       *[other] qu’un seul Aventurier
    }.
    .ships = Ce navire n’est pas dans la partie. Les navires ont { LIST($sizes, raw: 1) } cales.
PR-round-1 =
    .taken = Quelqu’un a déjà choisi { NAME($role, form: "the") } dans ce tour.
    .pass = { $player } doit choisir un personnage, même s’il ne lui sert à rien.
PR-round-4 =
    .bare = Ce coup n’offre aucun ouvrier à { $player } : il n’y a rien à refuser.
PR-tile-2 =
    .full = { NAME($site, cap: 1) } : { $slots ->
        [one] son seul emplacement est déjà occupé
       *[other] ses { $slots } emplacements sont déjà occupés
    }.

PR-planter-1 = Aucune { NAME($tile, form: "estate") } n’est visible.
PR-planter-2 = La Carrière est réservée à { $chooser }, qui a choisi le Paysan. Il faudrait à { $player } un Dépôt de Matériaux occupé.
PR-planter-3 =
    .full = { $player } a déjà rempli ses { $spaces } cases Parcelle.
    .quarries = Il ne reste plus de Carrière.
PR-planter-6 = { $player } n’a pas d’ouvrier sur son Dépôt de Matériaux : la Carrière est réservée à { $chooser }, qui a choisi le Paysan.
PR-planter-7 =
    .none = Il faut une Hacienda pour piocher dans la pile, et { $player } n’en a pas.
    .unstaffed = { $player } n’a pas d’ouvrier sur son Hacienda, et ne peut donc pas piocher.
    .once = { $player } a déjà pioché l’unique tuile que permet son Hacienda.
PR-planter-8 = La pile et la défausse sont vides : il n’y a rien à piocher.

PR-recruiter-3 = { $player } n’a pas d’emplacement à cet endroit ({ NAME($site) }). Chacun place ses ouvriers sur ses propres tuiles.
PR-recruiter-4 = { $player } a encore { COUNT($idle, "workers") } à placer. Aucun ne peut attendre tant qu’un emplacement est libre.

PR-builder-1 =
    .sold-out = Il ne reste aucun exemplaire { NAME($building, form: "of") }.
    .price = { NAME($building, form: "the", cap: 1) } coûte { COUNT($price, "coins") }{ $quarries ->
        [0] { $advantage ->
            [0] {""}
           *[other] {" "}({ $cost }, moins { $advantage } pour le Bâtisseur)
        }
       *[other] {" "}({ $cost }, moins { $quarries } pour les Carrières{ $advantage ->
            [0] {""}
           *[other] {" "}et { $advantage } pour le Bâtisseur
        })
    } à { $player }, qui { $coins ->
        [0] n’en a aucun
       *[other] n’en a que { $coins }
    }.
PR-builder-5 = { $player } possède déjà { NAME($building, form: "the") }, et personne ne peut en avoir deux.
PR-builder-6 = { NAME($building, form: "the", cap: 1) } occupe { $size } { $size ->
        [one] case
       *[other] cases
    } Ville, et { $player } { $free ->
        [0] n’en a plus de libre
        [one] n’en a qu’une de libre
       *[other] n’en a que { $free } de libres
    }.

PR-craftsman-5 =
    .kind = { $player } n’a produit aucun { NAME($good, form: "one") } dans cette phase, et ne peut donc pas en prendre un de plus.
    .supply = La réserve n’a plus de { NAME($good) }.

PR-trader-1 = { $player } n’a pas de { NAME($good) } à vendre.
PR-trader-4 = La Maison de Commerce a déjà { NAME($good, form: "of") }, et n’en rachète qu’au propriétaire d’un Comptoir occupé.
    .office = La Maison de Commerce a déjà { NAME($good, form: "of") }, et { $player } n’a pas d’ouvrier sur son Comptoir.
PR-trader-5 = Les { $spaces } places de la Maison de Commerce sont prises.

PR-captain-1 =
    .none = { $player } n’a pas de { NAME($good) } à charger.
PR-captain-2 = { $player } peut charger { NAME($good, form: "of") } sur le navire de { $size } cales, et qui peut charger doit le faire.
PR-captain-3 = Le navire de { $size } cales transporte { NAME($cargo, form: "of") } : il ne peut pas prendre de { NAME($good) }.
PR-captain-4 =
    .full = Le navire de { $size } cales est plein, et ne sera vidé qu’à la fin de la phase.
    .twice = Il y a déjà { NAME($good, form: "of") } sur le navire de { $other } cales : on ne peut pas en charger sur un autre.
PR-captain-6 = { $player } ne choisit pas la quantité de { NAME($good) } : tout ce qui tient doit être chargé.
PR-captain-7 = { $player } a { COUNT($held, $good) } et doit en charger le plus possible. Le navire de { $other } cales en prend davantage que celui de { $size }.
PR-captain-11 =
    .none = { $player } n’a pas de Chantier Naval.
    .unstaffed = { $player } n’a pas d’ouvrier sur son Chantier Naval, qui ne peut donc rien expédier.
    .once = { $player } a déjà utilisé son Chantier Naval dans cette phase.
PR-captain-12 = { $player } peut encore expédier par son Chantier Naval, et à cette table c’est obligatoire.
PR-captain-14 = Sans entrepôt occupé, { $player } ne garde { $singles ->
        [0] aucun baril à l’unité
        [one] qu’un seul baril
       *[other] que { $singles } barils
    }.
    .held = { $player } { $held ->
        [0] n’a pas de { NAME($good) }
       *[other] n’a que { COUNT($held, $good) }
    }.
    .pass = { $player } ne peut pas tout stocker, et doit choisir quoi garder.
PR-captain-15 = { $player } peut stocker tous ses barils { $kinds ->
        [one] d’une sorte
       *[other] de { $kinds } sortes
    }{ $singles ->
        [0] {""}
        [one] , plus 1 baril au choix
       *[other] , plus { $singles } barils au choix
    }, et rien d’autre.

PR-diff-2 = Dans cette édition, une nouvelle sorte doit aller sur le plus grand navire vide, celui de { $other } cales.

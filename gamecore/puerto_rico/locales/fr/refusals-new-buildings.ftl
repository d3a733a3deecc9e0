### Why a move is illegal, with the New Buildings.

PR-modules-3 =
    .none = Il faut pour cela { NAME($building, form: "a") }, et { $player } n’en a pas.
    .unstaffed = { $player } n’a personne sur { NAME($building, form: "the") }, qui ne fonctionne donc pas.
PR-new-2 =
    .laid-out = { NAME($building, form: "the", cap: 1) } est déjà sur le plateau, et ne fait pas partie de la sélection.
    .picked = On a déjà retenu { NAME($building, form: "the") }.
    .pass = { $player } doit retenir un bâtiment tant qu’il reste une place libre.
PR-new-3 =
    .full = { NAME($building, form: "the", cap: 1) } coûte { $cost }, et { $places ->
        [1] la seule place de ce coût est prise
       *[other] les { $places } places de ce coût sont prises
    }.
    .out = Personne n’a retenu { NAME($building, form: "the") } lors de la sélection : ce bâtiment n’est pas en jeu.
PR-new-6 =
    .quarry = La seconde tuile ne peut être une Carrière qu’avec un Dépôt de Matériaux occupé, et { $player } n’en a pas.
    .draw = La seconde tuile se prend parmi celles qui sont visibles. { $player } ne pioche avec l’Hacienda qu’avant son premier choix.
PR-new-7 =
    .decide = { $player } doit d’abord décider si { NAME($tile, form: "the-tile") } qui vient d’être piochée devient une Forêt.
PR-new-11 =
    .which = Une Forêt est une plantation visible que l’on retourne : { $player } doit dire laquelle.
    .quarry = Seule une plantation peut devenir une Forêt, jamais une Carrière.
    .price = { $player } doit { COUNT($price, "coins") } pour { NAME($building, form: "the") } ({ $cost }, moins { $off } de réductions, Forêts comprises), et en a { $coins }.
PR-new-12 =
    .short = { $player } doit { COUNT($price, "coins") } pour { NAME($building, form: "the") }, en a { $coins }, et peut en trouver au plus { $most } au Marché Noir.
    .itself = On ne peut pas rendre l’ouvrier du Marché Noir lui-même.
    .nobody = { $player } n’a aucun { $citizen ->
        [1] bourgeois
       *[other] ouvrier
    } à cet endroit ({ NAME($site) }).
    .owed = { $player } doit encore trouver { COUNT($short, "coins") } pour { NAME($building, form: "the") }, et donc rendre quelque chose.
    .once = Le Marché Noir ne prend qu’un ouvrier, un baril et un point, et { $player } a déjà rendu { NAME($sort, form: "a") }.
    .none = { $player } n’a rien de tel à rendre ({ NAME($thing) }).
PR-new-13 = Avec le Hangar, { $player } garde { $singles } barils au choix{ $kinds ->
        [0] {""}
       *[other] {" "}en plus des sortes entières en entrepôt ({ $kinds })
    }, pas davantage.
PR-new-14 =
    .itself = Un ouvrier ne quitte le Bohio que pour l’emplacement d’une autre tuile.
    .nobody = { $player } n’a aucun { $citizen ->
        [1] bourgeois
       *[other] simple ouvrier
    } sur son Bohio.
    .decide = { $player } doit d’abord déplacer un ouvrier du Bohio, ou passer pour l’y laisser.
PR-new-17 =
    .once = { $player } a déjà utilisé le Petit Chantier Naval pendant cette phase.
    .loading = { $player } charge le bateau du Petit Chantier Naval, et ne fait qu’un chargement à la fois.
PR-open-7 = Dans cette lecture, l’Hacienda et la Scierie ne sont jamais en jeu ensemble.
PR-open-9 = Dans cette lecture, les deux barils doivent être différents, et { $player } a déjà pris { NAME($good, form: "a") }.

### What happened, with the New Buildings.

PR-new-2 = { $player } retient { NAME($thing, form: "the") } pour la partie (exemplaires : { $count }).
    .setup = On retient à tour de rôle les { $places } bâtiments beiges de la partie ; { $player } commence.
PR-new-3 = Les { $places } places sont prises. Les { $rest } autres bâtiments retournent dans la boîte.
PR-new-5 = Grâce à la Maison d’Édition, { $player } double son privilège.
    .planter = Tout le monde s’est servi, et { $player } peut prendre une seconde tuile.
    .recruiter = { $player } prend un second ouvrier dans la réserve.
    .adventurer = { $player } gagne un second Peso.
PR-new-6 = { $player } ne reçoit pas d’ouvrier de l’Hôpital pour une seconde tuile.
PR-new-7 = Après avoir vu { NAME($tile, form: "the-tile") }, { $player } en fait une Forêt.
    .portrait = Une Forêt n’a pas d’emplacement : { $player } pose l’ouvrier de l’Hôpital sur son Portrait.
PR-new-8 = { NAME($thing, form: "the", cap: 1) } n’a pas d’emplacement : { $player } pose l’ouvrier de l’École sur son Portrait.
PR-new-9 = En tant que Capitaine, { $player } gagne un Peso grâce au Phare.
PR-new-10 = { $player } a ainsi produit { NAME($good, form: "a") } de plus grâce au Canal.
PR-new-11 = Grâce à la Scierie, { $player } retourne { NAME($tile, form: "the-tile") } pour en faire une Forêt.
    .discount = Grâce à ses Forêts, { $player } paie { COUNT($off, "coins") } de moins.
PR-new-12 = En échange, { $player } reçoit un Peso du Marché Noir.
    .short = { $player } doit { COUNT($price, "coins") } pour { NAME($building, form: "the") }, et va en chercher { $short } au Marché Noir.
    .worker = { $player } rend { $citizen ->
        [1] un bourgeois
       *[other] un ouvrier
    }.
    .good = { $player } rend { NAME($thing, form: "a") }.
    .point = { $player } rend 1 point.
PR-new-13 =
    .all = Grâce au Hangar, { $player } peut tout garder.
    .keep = Grâce au Hangar, { $player } garde { COUNT($held, "goods") }.
PR-new-14 = { $player } déplace { $citizen ->
        [1] un bourgeois
       *[other] un ouvrier
    } du Bohio vers { NAME($thing, form: "the-tile") }.
PR-new-15 = { $player } vend { NAME($thing, form: "a") } à son Commerce ; le baril retourne à la réserve.
PR-new-16 = Grâce à l’Église, { $player } gagne { COUNT($count, "points") }.
PR-new-17 = Le bateau du Petit Chantier Naval appareille : { $player } gagne { COUNT($count, "points") }.
    .good = { $player } embarque { NAME($thing, form: "a") } au Petit Chantier Naval.
    .nothing = { $player } n’expédie qu’un baril par le Petit Chantier Naval, alors qu’il en faut deux pour un point.
PR-new-18 = Grâce au Phare, { $player } gagne un Peso pour ce chargement.
PR-new-19 = Grâce à l’Atelier, { $player } gagne { COUNT($count, "coins") } pour { COUNT($made, $good) }.
PR-new-20 = Grâce au Syndicat, { $player } gagne { COUNT($count, "points") }, un par paire de barils identiques.
PR-open-9 = Dans cette lecture, le second baril doit être d’une autre sorte, et { $player } ne peut en prendre aucun.

topic = Module IV : Le Festival

PR-festival-1 = Trois objectifs sont tirés à la mise en place, après l’éventuelle sélection : plantations, production et construction. Chacun ne récompense que le premier joueur qui l’atteint, dans n’importe quel ordre.
    .title = Les trois objectifs du Festival

PR-festival-2 = Objectif de plantations : on tire une des cinq sortes. Le premier à en posséder 3 plantations gagne 3 ouvriers de la réserve, qu’il place aussitôt sur des emplacements ou sur son Portrait.
    .title = Festival : l’objectif de plantations

PR-festival-3 = Objectif de production : on tire 3 barils parmi 3 de chaque sorte, doublons possibles. Le premier à produire les trois en une seule phase du Producteur gagne 3 Pesos.
    .title = Festival : l’objectif de production

PR-festival-4 = Objectif de construction : on tire un bâtiment qui vaut 3 points. Le premier à le construire gagne 3 points. Avec les bâtiments de base, c’est l’Usine, l’École, le Port ou le Chantier Naval.
    .title = Festival : l’objectif de construction

PR-festival-5 = La plantation, les barils et le bâtiment qui marquent les objectifs sont pris dans le matériel de la partie. Ils y retournent quand leur objectif est atteint.
    .title = Les pièces qui marquent les objectifs
    .note = Nos sources ne disent pas où retourne la plantation. Nous la mettons dans la défausse.

PR-open-15 = Avec le module I ou II, nous tirons l’objectif de construction parmi tous les bâtiments à 3 points, industriels compris, sauf celui qui traite la culture de l’objectif de plantations.
    .title = Un bâtiment industriel comme objectif
    .note = Nous réunissons ainsi les deux tutoriels alea. Le programme de l’Édition Spéciale ne tire jamais de bâtiment industriel ; un autre écarte ceux qui correspondent à l’objectif de production.

PR-open-16 = Si le bâtiment de l’objectif n’a qu’un exemplaire en jeu, nous marquons l’objectif avec un exemplaire de la boîte, et l’autre reste en vente.
    .title = Un objectif en un seul exemplaire
    .note = Le tutoriel français le dit. Le livret de l’Édition Spéciale se contredirait : pris à la lettre, il rendrait l’unique exemplaire inaccessible.

PR-open-17 = Nous jouons que les barils de l’objectif doivent tous être produits en une seule phase du Producteur. Ceux que vous aviez déjà ne comptent pas.
    .title = L’objectif de production : une seule phase
    .note = Deux versions informatiques disent une phase. Le tutoriel anglais parle d’un tour de joueur, et le mot français peut désigner un tour de table entier.

topic = Module IV : Le Festival

PR-festival-1 = Le Festival ouvre trois courses : plantations, production et construction. Tirez leurs objectifs au sort avant le premier tour, après l’éventuelle sélection des bâtiments. Chacun ne récompense que le premier joueur qui l’atteint, et aucun ordre n’est imposé.
    .title = Les trois objectifs du Festival

PR-festival-2 = L’objectif de plantations est une culture tirée au sort. Le premier à en posséder 3 plantations gagne 3 ouvriers de la réserve, qu’il pose aussitôt sur ses emplacements libres ou sur son Portrait.
    .title = Festival : l’objectif de plantations

PR-festival-3 = Pour l’objectif de production, mélangez 3 barils de chaque sorte et tirez-en 3, identiques ou non. Le premier à produire ces marchandises en une seule phase du Producteur gagne 3 Pesos.
    .title = Festival : l’objectif de production
    .note = Deux points sont discutés : faut-il une seule phase, et le baril en plus du Producteur compte-t-il ? Nous répondons oui aux deux.

PR-festival-4 = L’objectif de construction est un bâtiment à 3 points tiré au sort : l’Usine, l’École, le Port ou le Chantier Naval, sauf si un module ajoute des bâtiments. Le premier à le construire gagne 3 points.
    .title = Festival : l’objectif de construction

PR-festival-5 = La plantation, les barils et le bâtiment qui marquent les objectifs sont prélevés sur le matériel en jeu. Ils restent indisponibles jusqu’à ce que leur objectif soit atteint, puis sont remis en jeu.
    .title = Les pièces qui marquent les objectifs
    .note = Nos sources ne disent pas où retourne la plantation. Nous la mettons dans la défausse.

PR-open-15 = Avec le module I ou II, nous tirons l’objectif de construction parmi tous les bâtiments à 3 points, industriels compris, sauf celui qui transforme la culture de l’objectif de plantations.
    .title = Un bâtiment industriel comme objectif
    .note = Nous combinons ainsi les tutoriels anglais et français. Une version informatique de l’Édition Spéciale ne tire jamais de bâtiment industriel ; une autre écarte ceux qui fabriquent une marchandise de l’objectif de production.

PR-open-16 = Si le bâtiment tiré n’a qu’un exemplaire en jeu, celui-ci reste en vente, et nous marquons l’objectif avec l’exemplaire resté dans la boîte.
    .title = Un bâtiment objectif en un seul exemplaire
    .note = Nous suivons le tutoriel français. Le livret de l’Édition Spéciale se contredirait : pris à la lettre, il rendrait l’unique exemplaire inaccessible.

PR-open-17 = Ici, les barils de l’objectif doivent tous être produits en une seule phase du Producteur. Ceux que vous aviez déjà ne comptent pas.
    .title = L’objectif de production : une seule phase
    .note = Nous suivons deux versions informatiques. Le tutoriel anglais parle d’un tour de joueur, et le tutoriel français emploie un mot qui peut désigner un tour de jeu entier.

topic = Différences entre éditions

PR-diff-1 = Ici, l’ouvrier de l’Hôpital va seulement sur la tuile choisie, jamais sur celle que pioche l’Hacienda.
    .title = Éditions : Hôpital et Hacienda
    .note = Une présentation anglaise de l’édition 1897 et l’Édition Spéciale permettent d’occuper l’une ou l’autre des deux tuiles, toujours avec un seul ouvrier.

PR-diff-2 = Ici, tout navire vide convient si aucun autre ne prendrait davantage de votre marchandise.
    .title = Éditions : le plus grand navire
    .note = Une présentation française impose chaque fois le plus grand navire vide.

PR-diff-3 = Nous jouons le dernier tour jusqu’au bout, comme presque toutes les éditions.
    .title = Éditions : fin du tour ou de la phase
    .note = Le livret de l’Édition Spéciale arrête la partie à la fin de la phase ; ses errata de juin 2026 reviennent dessus.

PR-diff-4 = Dans toutes les éditions, comme ici, l’Usine coûte 7 et l’École 8.
    .title = Éditions : Usine et École inversées
    .note = En variante d’équilibrage, l’Édition Spéciale suggère l’Usine à 8 et l’École à 7.

PR-diff-5 = Nous donnons à tous autant de Pesos au départ, quelle que soit leur première plantation.
    .title = Éditions : un Peso de moins pour le maïs
    .note = Selon une présentation de l’Édition Spéciale, une variante facultative retire 1 Peso à ceux qui commencent avec du maïs.

PR-diff-6 = À cinq, nous jouons avec 126 points en jetons PV.
    .title = Éditions : les jetons à cinq
    .note = L’édition de 2002 en prévoyait 122.

PR-diff-7 = Nous remettons aussitôt dans la réserve les barils expédiés par un Chantier Naval.
    .title = Éditions : retour des barils du Chantier Naval
    .note = L’Édition Spéciale attend la fin de la phase, ce qui ne change rien au jeu de base.

PR-diff-8 = Nous déclenchons la fin dès que les jetons PV sont épuisés, quelle que soit la phase.
    .title = Éditions : jetons épuisés dans une autre phase
    .note = Plusieurs livrets ne citent que la phase du Capitaine. Dans le jeu de base, aucune autre ne donne de jetons.

PR-diff-9 = Nous distribuons les plantations de départ avant de mélanger et de révéler les autres.
    .title = Éditions : ordre de la mise en place
    .note = Selon une présentation de l’Édition Spéciale, on révèle d’abord les plantations visibles.

PR-diff-10 = Une boîte conforme contient 12 plantations de fruits et 8 de café, et l’École agit pendant la phase du Bâtisseur.
    .title = Éditions : erreurs d’impression de 2022
    .note = Le premier tirage anglais et français, en 2022, avait 16 plantations de fruits et 4 de café, et son résumé rangeait l’École sous le Paysan.

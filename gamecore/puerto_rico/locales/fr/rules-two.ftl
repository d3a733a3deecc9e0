topic = À deux joueurs

PR-two-1 = Retirez 3 plantations de chaque sorte, 3 Carrières et 2 barils de chaque marchandise. Jouez avec les navires de 4 et 6 cales, un Aventurier, 65 points, 40 ouvriers plus 2 sur le Registre, et 3 Pesos chacun.
    .title = Mise en place à deux

PR-two-2 = À deux joueurs, chaque bâtiment beige est unique et chaque bâtiment industriel existe en 2 exemplaires.
    .title = Bâtiments à deux

PR-two-3 = À deux joueurs, vous choisissez en alternance, Gouverneur en tête, six personnages par tour : trois chacun. Vous agissez tous deux à chaque phase, comme d’habitude.
    .title = Trois personnages chacun

PR-two-4 = Posez 1 Peso sur le septième personnage et passez la tuile Gouverneur. Le nouveau Gouverneur choisit donc deux fois de suite : en dernier dans un tour, en premier dans le suivant.
    .title = Fin du tour à deux

PR-two-5 = Rien d’autre ne change à deux joueurs. La Maison de Commerce garde 4 places, le Registre reçoit au moins 2 ouvriers, et le dernier tour va jusqu’au sixième personnage.
    .title = Ce qui ne change pas à deux

topic = Le tour

PR-round-1 = Le Gouverneur choisit un personnage en premier, puis les autres en sens horaire, chaque phase se terminant avant le choix suivant. Choisir est obligatoire, et un personnage déjà pris n’est plus disponible avant le tour suivant.
    .title = Choisir un personnage

PR-round-2 = Les Pesos posés sur le personnage que vous choisissez sont à vous aussitôt. Vous pouvez les dépenser dans cette même phase, et vous les gardez même sans faire l’action.
    .title = Pesos sur un personnage

PR-round-3 = Toute la table joue l’action d’un personnage, en sens horaire à partir de celui qui l’a choisi (et non du Gouverneur). Le privilège n’appartient qu’à lui.
    .title = Tout le monde agit

PR-round-4 = Vous pouvez renoncer à une action, à un privilège ou à l’effet d’un bâtiment beige. Deux choses restent obligatoires : charger un Navire de Transport quand c’est possible, et placer vos ouvriers.
    .title = Ce qui est facultatif

PR-round-5 = Après la dernière phase du tour, posez 1 Peso sur chaque personnage que personne n’a pris ; ces Pesos s’accumulent sans limite. Rendez les personnages, et le voisin de gauche du Gouverneur devient Gouverneur.
    .title = Fin du tour

PR-round-6 = À cinq joueurs, les deux Aventuriers sont des personnages distincts : chacun accumule ses propres Pesos, et deux joueurs peuvent en prendre un chacun dans le même tour.
    .title = Les deux Aventuriers

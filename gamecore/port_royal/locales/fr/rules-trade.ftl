topic = Commerce

ROY-trade-1 = En vous arrêtant, comptez les couleurs de Navires dans la réserve portuaire : cinq vous donnent 3 cartes, quatre en donnent 2, et moins, 1 seule. Chacun de vos Gouverneurs en donne une de plus, et prendre des Navires ne réduit pas ce nombre.
    .title = Combien de cartes prendre

ROY-trade-2 = Un Navire pris vous rapporte les pièces indiquées, puis il est défaussé. Un Personnage recruté se paie, puis reste devant vous avec ses points et son pouvoir ; vous pouvez aussi ne rien prendre.
    .title = Prendre un Navire ou recruter

ROY-trade-3 = Après le joueur actif, les autres peuvent prendre chacun 1 carte, dans le sens horaire (une de plus par Gouverneur), en lui donnant 1 pièce par carte ; le reste est ensuite défaussé. Le revenu d’un Navire peut couvrir cette pièce, mais pour recruter il la faut en plus du coût.
    .title = Se servir pendant le tour d’un autre

ROY-trade-4 = Le pouvoir d’un Personnage est à vous dès son recrutement : une Demoiselle réduit déjà le recrutement suivant du même tour. Négociants, Demoiselles, Amiraux, Gouverneurs et Saltimbanques agissent aussi pendant le tour des autres.
    .title = Un Personnage agit aussitôt
    .note = Un Gouverneur tout juste recruté donne-t-il aussitôt une carte de plus ? Les avis divergent. Ici, oui ; une option permet de le faire attendre.

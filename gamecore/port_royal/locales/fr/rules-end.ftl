topic = Fin de la partie

ROY-end-1 = Atteindre 12 points ne fait pas gagner sur-le-champ : ce tour de table devient le dernier. Continuez jusqu’à ce que le joueur qui précède le premier joueur ait fini son tour.
    .title = Douze points terminent la partie

ROY-end-2 = Additionnez les points de vos Personnages et de vos Expéditions : le plus haut total gagne. Les pièces ne servent qu’à départager, et les joueurs à égalité sur les deux gagnent ensemble.
    .title = Qui gagne

ROY-end-3 = Normalement, on peut gagner sans aucune Expédition. Dans cette variante facultative, vos 12 points ne terminent la partie que si vous en avez réalisé une, et seuls ceux qui en ont une peuvent gagner.
    .title = Variante : une Expédition pour gagner

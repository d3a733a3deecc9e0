topic = Découverte

ROY-discover-1 = À votre tour, retournez les cartes de la pioche une par une. La première est obligatoire ; ensuite, continuez tant que vous l’osez ou arrêtez-vous pour passer au Commerce.
    .title = Piocher ou s’arrêter

ROY-discover-2 = Les Navires et les Personnages s’alignent dans la réserve portuaire. Les Expéditions sont mises à part et y restent, de tour en tour, jusqu’à ce que quelqu’un les réalise.
    .title = Où va une carte retournée

ROY-discover-3 = Vous pouvez envoyer à la défausse le Navire que vous venez de retourner si vos Matelots (1 Épée chacun) et Pirates (2 chacun) égalent ou dépassent son nombre d’Épées. Vos Épées resservent pour le suivant, mais rien ne vient à bout d’un Crâne.
    .title = Repousser un Navire

ROY-discover-4 = Rien ne vous oblige à repousser. Vous pouvez laisser entrer un Navire pour le prendre ensuite ou ajouter une couleur ; c’est permis même s’il vous fait perdre votre tour.
    .title = Repousser est un choix

ROY-discover-5 = Dès que deux Navires de même couleur se trouvent dans la réserve portuaire, votre tour est perdu : on la défausse en entier et personne ne prend rien. Les Expéditions, vos pièces et votre équipage ne sont pas touchés.
    .title = Tour perdu

ROY-discover-6 = Quand un joueur perd son tour, chacun, lui compris, gagne 1 pièce par Saltimbanque qu’il possède.
    .title = Saltimbanques et tour perdu

ROY-discover-7 = Tout joueur qui détient au moins 12 pièces en défausse la moitié, arrondie en sa faveur : de 15, il passe à 8. Puis tous ceux qui ont le plus d’Épées, ou le moins de points, selon la carte, gagnent 1 pièce, même à égalité à zéro ; défaussez la carte et continuez.
    .title = Taxation

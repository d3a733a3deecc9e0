topic = Personnages

ROY-person-1 = Quand vous prenez un Navire, pendant le tour de n’importe qui, chacun de vos Négociants de cette couleur ajoute 1 pièce. Les autres couleurs ne rapportent rien de plus.
    .title = Négociant

ROY-person-2 = Chaque Personnage que vous recrutez coûte 1 pièce de moins par Demoiselle possédée, jusqu’à 0 au plus bas. La pièce due au joueur actif n’est jamais réduite.
    .title = Demoiselle

ROY-person-3 = S’il y a au moins 5 cartes dans la réserve portuaire quand c’est à vous de vous servir, pendant le tour de n’importe qui, chacun de vos Amiraux vous rapporte 2 pièces. Inutile de prendre une carte, et les Expéditions ne comptent pas.
    .title = Amiral

ROY-person-4 = Chacun de vos Saltimbanques vous rapporte 1 pièce quand, pendant le tour d’un autre, la réserve portuaire est déjà vide au moment de vous servir. Il rapporte aussi 1 pièce à chaque tour perdu.
    .title = Saltimbanque

ROY-person-5 = Les Colons, Capitaines et Prêtres n’ont aucun pouvoir, hormis leur point : on les réunit pour réaliser des Expéditions. Un Touche-à-tout compte pour l’un des trois, celui qui vous manque.
    .title = Colon, Capitaine, Prêtre et Touche-à-tout

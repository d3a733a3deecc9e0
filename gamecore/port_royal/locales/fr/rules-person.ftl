topic = Personnages

ROY-person-1 = Quand vous prenez un Navire, pendant le tour de n’importe qui, chacun de vos Négociants de cette couleur ajoute 1 pièce. Les autres couleurs ne rapportent rien de plus.
    .title = Négociant

ROY-person-2 = Chaque Personnage que vous recrutez coûte 1 pièce de moins par Demoiselle que vous possédez, jusqu’à devenir gratuit. La commission due au joueur actif n’est jamais réduite.
    .title = Demoiselle

ROY-person-3 = S’il y a au moins 5 cartes dans la réserve portuaire quand c’est à vous de vous servir, pendant le tour de n’importe qui, chacun de vos Amiraux vous rapporte 2 pièces. Vous les touchez même sans rien prendre ; les Expéditions ne comptent pas.
    .title = Amiral

ROY-person-4 = Chacun de vos Saltimbanques vous rapporte 1 pièce quand, pendant le tour d’un autre, la réserve portuaire est déjà vide au moment de vous servir. Il rapporte aussi 1 pièce à chaque tour perdu.
    .title = Saltimbanque

ROY-person-5 = Les Colons, Capitaines et Prêtres valent un point, mais n’ont aucun pouvoir : on les réunit pour réaliser des Expéditions. Un Touche-à-tout compte pour l’un des trois, celui qui vous manque.
    .title = Colon, Capitaine, Prêtre et Touche-à-tout

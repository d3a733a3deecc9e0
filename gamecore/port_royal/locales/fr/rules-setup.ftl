topic = Mise en place et pièces

ROY-setup-1 = Port Royal se joue à deux, trois, quatre ou cinq. Le jeu de base n’a pas de mode solo.
    .title = Nombre de joueurs

ROY-setup-2 = Mélangez 119 des 120 cartes pour former la pioche. La dernière, l’Expédition qui demande un Capitaine, un Prêtre et un Colon, est posée face visible dès le début à cinq joueurs et reste sinon dans la boîte.
    .title = La pioche et l’Expédition à cinq

ROY-setup-3 = Donnez à chacun 3 cartes face cachée : ce sont ses pièces, qui valent 1 chacune. Personne ne regarde l’autre face d’une pièce, pas même son propriétaire.
    .title = Trois pièces au départ

ROY-setup-4 = Il n’y a pas de banque : piochez face cachée les pièces gagnées, et défaussez celles que vous dépensez. Toute carte que vous n’avez pas vue peut donc se trouver dans une bourse.
    .title = Les cartes servent de monnaie

ROY-setup-5 = S’il vous faut une carte ou une pièce et que la pioche est épuisée, mélangez la défausse pour en former une nouvelle et continuez.
    .title = Pioche épuisée

ROY-setup-6 = Si la pioche et la défausse sont vides toutes les deux, vous ne pouvez plus piocher et les pièces qui vous sont dues sont perdues. Si c’est encore le cas à la fin d’un tour de table, arrêtez la partie et comptez les points. Faites de même s’il ne reste qu’une carte et que personne ne pourra jamais la garder.
    .title = Plus aucune carte
    .note = Cet arbitrage est le nôtre : nous n’avons trouvé aucune source pour ce cas rare, et sans lui la partie pourrait ne jamais finir.

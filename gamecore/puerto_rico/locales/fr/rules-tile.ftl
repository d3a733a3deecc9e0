topic = Tuiles et ouvriers

PR-tile-1 = Un bâtiment, une plantation ou une Carrière ne fait rien sans ouvrier dessus. Seuls les points imprimés sur un bâtiment comptent même s’il est inoccupé.
    .title = Sans ouvrier, pas d’effet

PR-tile-2 = Chaque cercle d’une tuile accueille un seul ouvrier. Dans le jeu de base, seuls des bâtiments industriels ont plusieurs cercles, jusqu’à 3.
    .title = Un ouvrier par emplacement

PR-tile-3 = Vous ne pouvez jamais démolir, vendre ou remplacer un bâtiment, une plantation ou une Carrière. Vous pouvez les déplacer librement sur votre plateau : leur position n’a aucune importance.
    .title = Les tuiles restent

PR-tile-4 = Vos ouvriers ne bougent pas tant que personne ne choisit le Recruteur, même ceux de votre Portrait. Une tuile tout juste acquise reste donc vide jusque-là, sauf effet de l’Hôpital ou de l’École.
    .title = Quand déplacer ses ouvriers

topic = Aventurier

PR-adventurer-1 = En choisissant l’Aventurier, vous prenez 1 Peso à la Banque, en plus de ceux posés sur la tuile. Les autres joueurs ne reçoivent rien et ne font rien.
    .title = Le Peso de l’Aventurier

print = Imprimer
players = Joueurs
none = Ce cours n’a pas d’aide de jeu.
small-print = Aide de jeu non officielle de Two Ports, rédigée par un modèle.

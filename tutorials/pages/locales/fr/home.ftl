welcome = Apprenez en jouant
pitch = Pas de livret à lire : jouez un coup, voyez ce qui se passe, et arrivez à table en sachant jouer.
choose = Choisissez un jeu
whole-course = Leçons et outils
referee = Appeler l’arbitre
steps-done = Étapes terminées : { $n } sur { $total }
continue = Continuer
quick = Démarrage rapide
begin = Commencer le cours complet
about-minutes = De quoi jouer en { $n } min environ
minutes = { $n } min
done = Fini
course = Le cours
course-size = { $n ->
    [one] Une leçon
   *[other] { $n } leçons
}, environ { $minutes } min
group-play = Jouer
group-table = Autour de la table
group-practise = Avant la soirée jeux
small-print = Two Ports est un tutoriel non officiel. Ses textes, dans les trois langues, sont rédigés par un modèle de langage.
estimate = Les durées sont estimées d’après la longueur des leçons : { $words } mots par minute, { $tap } secondes par geste et { $thought } secondes de réflexion par exercice.

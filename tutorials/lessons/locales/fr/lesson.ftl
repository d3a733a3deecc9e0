step-of = { $n } sur { $total }
go-left = Étape précédente
go-right = Passer à l’étape suivante
kind-read = À savoir
kind-watch = Observez
kind-goal = À vous de jouer
kind-ask = À votre avis
kind-guide = Jouons ensemble
you-are = Vous êtes
right = { $n ->
    [0] Bien joué !
    [1] C’est ça !
   *[other] Exactement !
}
shown = Voilà une solution.
answer-right = Bonne réponse : { $answer }.
answer-shown = La réponse : { $answer }.
missed = C’est permis, mais l’objectif n’est pas atteint.
off-script = Ce serait permis dans une vraie partie. Pour cette fois, suivez le guide : **{ $move }**.
try-move = Essayez ceci : **{ $move }**.
try-afresh = Il reste peut-être une solution. Pour être sûr, recommencez l’étape ou touchez « Montrez-moi ».
whole-number = Répondez par un nombre entier, par exemple 12.
happened = Ce qui vient de se passer
the-rule = La règle
the-rules = Dans la règle du jeu
dismiss = Fermer ce message
yes = Oui
no = Non
your-answer = Votre réponse
check = Vérifier
tried = Faux :
restart = Recommencer
retry = Réessayer
my-turn = À moi
chart = Graphique
next = Suivant
play = Voir le coup
play-on = La suite
wait = Regardez la table…
hint = Indice
another-hint = Autre indice
show = Montrez-moi
recap = Récapitulatif
finished = Leçon terminée !
remember = À retenir
unaided = { $n } sur { $total } du premier coup
steps-left = { $n ->
    [one] Il reste une étape à faire.
   *[other] Il reste { $n } étapes à faire.
}
finish-steps = Reprendre ce que j’ai sauté
next-lesson = Ensuite : { $title }
course-map = Plan du cours

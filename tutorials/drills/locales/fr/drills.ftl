### The drills’ pages. Model-written.

title = Exercices
refresher = Avant la partie
    .about = Cinq minutes et { $n } questions sur les règles qui risquent le plus de vous échapper.
begin = Commencer
review = Révision
    .due = { $n ->
        [one] 1 règle à revoir
       *[other] { $n } règles à revoir
    }.
    .none = Rien à revoir. Les règles reviennent ici juste avant que vous ne les oubliiez.
spot = Cherchez l’erreur
    .about = Quatre coups, dont un qui enfreint une règle.
check = Test final
    .about = { $n } questions pour savoir si vous pouvez vous lancer.
    .mark = Il faut au moins 85 % de bonnes réponses, sans deux erreurs sur un même thème.
mastery = Ce que vous savez
    .about = Chaque pastille est une règle, et montre ce qu’il devrait vous en rester dans une semaine. Les leçons comptent aussi.
new = à essayer
weak = fragile
fair = en bonne voie
solid = acquise
known = Règles connues : { $n } sur { $total }
drill = S’exercer
leave = Retour aux exercices
number = { $n } sur { $total }
tally = Score : { $right } sur { $total }
your-answer = Votre réponse
submit = Valider
none = Rien de tout cela
yes = Oui
no = Non
nobody = Personne
whole-number = Tapez un nombre entier, par exemple 12.
right = { $n ->
        [0] Exact.
        [1] Bien vu.
       *[other] C’est ça.
    }
wrong = Pas tout à fait.
wrong-answer = Pas tout à fait. La réponse : { $answer }.
pattern = L’erreur se répète : c’est sans doute la règle qui vous échappe, et non une étourderie.
allowed = Coups permis : { $moves }.
the-rule = La règle : { $title }
next = Question suivante
see-result = Voir le bilan
ready = Vous pouvez vous lancer
not-ready = Encore un petit effort
all-right = Un sans-faute
done = C’est fini
practise = À travailler d’abord
remember = À retenir
you-believe = À en juger par vos réponses, vous pensez : « { $belief } » La règle dit autre chose.
work-on-it = Travailler ce point
spot-how = L’un de ces coups est mal joué. Lequel ?
move-number = Coup { $n }
before-move = La table avant le coup { $n }
the-mistake = L’erreur
accuse = C’est là !
looks-fine = Rien à redire
spotted = Bien repéré.
not-spotted = L’erreur était au coup { $n }.
they-believed = Ces joueurs croyaient à tort : « { $belief } »
should-have = Selon la règle : { $line }
should-not = Cela n’aurait pas dû arriver : { $line }
damaged = Les exercices enregistrés sont illisibles.
other-reading = Certains jouent comme vous. { $note }

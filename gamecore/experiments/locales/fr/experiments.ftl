### What experiments conclude, and why one cannot be run (model-written).

bot-random = le robot facile (random)
bot-greedy = le robot avisé (greedy)
bot-strong = le robot fort (strong)
bot-own = le robot « { $bot } »
nothing-yet = Aucune partie n’a encore été simulée.
basis = Parties jouées par option : { $count }, avec { $bot } à toutes les places.
unfinished = Parties interminables, arrêtées et comptées en l’état : { $count }.
compare-only = Il n’y a qu’un coup, « { $move } », qui gagne dans { $wins } % des cas.
compare-best = « { $move } » est nettement le meilleur coup : il gagne dans { $wins } % des cas.
compare-dropped = Les coups nettement distancés ont été abandonnés plus tôt.
compare-close = Trop serré pour trancher. « { $move } » mène avec { $wins } % de victoires, mais « { $other } »{ $more ->
        [0] {" "}pourrait
        [1] {" "}et un autre coup pourraient
       *[other] {" "}et { $more } autres coups pourraient
    } faire aussi bien.
review-none = Ce joueur n’a eu aucun véritable choix à faire.
review-better = Au { NAME("round") } { $round }, « { $move } » était nettement meilleur que « { $other } ».
review-worse = Au { NAME("round") } { $round }, « { $other } » aurait été nettement meilleur que « { $move } ».
review-close = Aucun coup n’a nettement décidé de la partie : même ceux-ci sont trop serrés pour trancher.
worth-other = { $named ->
        [0] le coup que le robot préfère parmi les autres
       *[other] « { $other } »
    }
worth-better = Dans l’ensemble, « { $move } » gagne nettement plus souvent que { $other }.
worth-worse = Dans l’ensemble, « { $move } » gagne nettement moins souvent que { $other }.
worth-close = Dans l’ensemble, c’est trop serré pour trancher entre « { $move } » et { $other }.
worth-never = Dans ces parties, le choix « { $move } » ne s’est jamais présenté.
not-a-move = « { $move } » n’est pas un coup de ce jeu. Un coup commence par l’un de ces mots, suivi de son objet : { $verbs }.
no-such-move = Le coup « { $move } » n’existe pas avec ces joueurs et ces options. Les plus proches : { $examples }.
same-moves = Les deux coups sont identiques : il n’y a rien à comparer.
bad-stage = stage : indiquez une fonction qui associe une étiquette à une partie.
house-close = Trop serré pour trancher : le hasard suffit à expliquer tous les écarts.
house-clear = Ces écarts dépassent le simple hasard : { $changes }.
size-share = { $change } (de { $before } % à { $after } %)
size-mean = { $change } (de { NUMBER($before, minimumFractionDigits: 1, maximumFractionDigits: 1) } à { NUMBER($after, minimumFractionDigits: 1, maximumFractionDigits: 1) })
wins-up = la place { $seat } gagne plus souvent
wins-down = la place { $seat } gagne moins souvent
rounds-up = les parties s’allongent
rounds-down = les parties raccourcissent
winning-score-up = les vainqueurs marquent plus
winning-score-down = les vainqueurs marquent moins
mean-score-up = le score moyen monte
mean-score-down = le score moyen baisse
tournament-clear = Un vainqueur se détache nettement.
tournament-close = Trop serré pour trancher.
tournament = « { $bot } » gagne le plus souvent : { $wins } % (intervalle à 95 % : de { $low } à { $high } %). Parties jouées : { $count }.
game-over = La partie est terminée : il n’y a plus de coup à essayer.
not-a-game = Il faut une partie, comme celles de gamecore.new, et non « { $value } ».
no-moves = Indiquez au moins un coup à comparer.
illegal = « { $move } » ne peut pas être joué ici. { $why }
same-rules = Ces options ne changent rien : il n’y a rien à comparer.
bot-illegal = Le robot « { $bot } » a répondu « { $move } », qui n’est pas un coup permis. { $why }
bot-uncopyable = Le robot « { $bot } » utilise un objet impossible à copier pour chaque partie, par exemple un fichier ouvert.
not-a-client = client : il faut un dask.distributed.Client, et non « { $value } ».
bad-measure = measure : indiquez une fonction d’une partie terminée et d’une place, avec keep=True.
bad-measured = measure : la fonction doit renvoyer un dictionnaire de colonnes et de valeurs, et non « { $value } ».
not-kept = Les parties n’ont pas été conservées. Lancez le tournoi avec keep=True.

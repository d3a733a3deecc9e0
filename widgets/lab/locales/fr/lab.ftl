## The frame and the first screen

title = Labo « et si… »
pitch = Posez votre question : des robots jouent des centaines de parties pour y répondre.
view-start = Questions
view-table = Table
view-lines = Coups
view-compare = Comparer
view-share = Partager
about-move = Voyez l’effet et les chances de chaque coup, puis essayez-en un autre.
about-worth = Les mêmes parties sont jouées avec et sans. Changez le prix et reposez la question.
ask-rule = Nous avons mal joué une règle pendant des années. Est-ce grave ?
about-rule = Choisissez l’erreur ou la règle maison : vous verrez qui elle avantage, et son effet sur la durée et les scores.
my-moves = Revoir ma partie
lay-out = Recopier ma table
example = Partie d’exemple
go-worth = Faire le test
go-misplay = Trouver notre erreur
go-house = Une règle maison
new-game = Nouvelle partie
open-file = Ouvrir un fichier ou un lien
previous = Retrouver mon travail précédent
work-kept = Votre travail est intact.
dismiss = Fermer
players = Nombre de joueurs
round = { NAME("round", cap: 1) } { $n }
percent = { $n } %
range = { $low }–{ $high }

## The table and its lines

edit = Modifier la table
bot-plays = Les robots jouent
bot-decision = un coup
bot-round = { NAME("round", form: "the") }
bot-game = jusqu’à la fin
back = Coup précédent
on = Coup suivant
outset = C’est ici que la partie commence.
played-here = Joué ici
line-end = Fin de cette variante
run = Placer : { $things }
stopped = Cette partie date d’avant la correction d’une règle : elle s’arrête plus tôt. { $why }
on-branch = Vous êtes dans la variante { $n }. Les autres sont conservées.
see-both = Côte à côte
lines = Les coups
lines-intro = Touchez un coup pour revenir juste avant. Jouez-en un autre : les deux variantes sont conservées.
no-moves = Aucun coup n’a encore été joué.
line = Variante { $n }
first-line = La partie d’origine
branch = { NAME("round", cap: 1) } { $round }, { $player } : { $move }
line-over = Score final : { $scores }
line-open = Jusqu’au { NAME("round") } { $round } : { $scores }
remove-line = Supprimer la variante { $n }
really = Supprimer ?
forks = D’autres variantes partent d’ici

## Two lines side by side

pair = Côte à côte
pair-intro = Chaque variante n’est qu’une partie, avec sa part de hasard. Pour juger le coup lui-même, comparez les coups là où elles se séparent.
one-line = Il n’y a encore qu’une variante. Revenez à un coup et essayez-en un autre.
and-more = et { $n } de plus
won-by = Victoire : { $names }
until = Où les comparer
until-round = Après le { NAME("round") } { $round }
until-game = En fin de partie
unequal = Une variante s’arrête avant : les chiffres ci-dessous ne sont pas comparables.
finish-both = Laisser les robots continuer
compare-fork = Comparer les coups à la bifurcation
score = Score
gap = Écart
show-flows = Voir les flux depuis la bifurcation
table-of = La table dans la variante { $n }

## Playouts

stop = Arrêter
resume = Continuer
progress = Parties jouées
so-far = Pour l’instant :
more-games = Jouer { $n } parties
method = Comment c’est calculé
which-bot = Le robot qui joue
bot-greedy = Avisé (greedy)
bot-random = Facile (random)
how-many = Parties
intervals = Le trait sur une barre est son intervalle à 95 %. Un écart n’est dit net que s’il se confirme partie par partie, compte tenu de toutes les comparaisons faites.
bots-caveat = Ce sont des parties de robots. Des humains jouent autrement, et peuvent trouver ce qui échappe à un robot.
csv = Télécharger en CSV

## Comparing moves

compare = Comparer les coups
compare-intro = { NAME("round", cap: 1) } { $round } : la main est à { $player }. Chaque barre donne ses chances de gagner.
compare-method = À chaque partie, tout ce qui est caché est remélangé. Tous les coups sont ensuite joués sur cette même donne : aucun n’a plus de chance qu’un autre.
nothing-to-compare = Cette partie est terminée. Revenez à un coup pour le comparer aux autres.
standing-best = Nettement le meilleur
standing-close = Trop serré
standing-worse = Nettement derrière
was-played = Joué
final-lead = Avance finale moyenne : { $points }
try = Essayer
at-once = Tout de suite :
no-effect = personne ne gagne ni ne perd rien pour l’instant
hidden = la suite dépend de ce qui sera révélé
the-table = Voir la table

## What a piece is worth

worth = Cela vaut-il son prix ?
worth-pick = Touchez ce qui vous intrigue.
worth-intro = Les chances de gagner si l’on saisit l’occasion, comparées à celles d’un autre coup.
worth-method = Dans chaque partie, à un moment où un robot peut l’acheter, la partie est finie deux fois : avec ce coup, et avec son meilleur autre coup. Le robot peut encore l’acheter plus tard.
price = Prix
stage-all = Dans l’ensemble
stage-early = En début de partie
stage-middle = En milieu de partie
stage-late = En fin de partie
n-games = { $n ->
        [one] { $n } partie
       *[other] { $n } parties
    }
worth-better = Bon achat
worth-close = Trop serré
worth-worse = Mauvais achat
with-it = Victoires en l’achetant
without-it = Victoires avec le meilleur autre coup

## House rules

rules = Changer les règles
rules-intro = Choisissez un ou plusieurs changements. Des robots joueront les mêmes donnes des deux façons.
shelf-misplay = Erreurs
    .about = Toutes ces idées sont fausses, et répandues. Laquelle avait cours à votre table ?
shelf-house = Valeurs
    .about = Une règle maison : changez un coût, une bourse ou un seuil.
shelf-printing = Éditions
    .about = Les règles qui varient selon l’édition, ou qui font débat.
shelf-module = Modules
    .about = Les modules de la boîte, seuls ou combinés.
truth = La vraie règle : { $rule }
usually = Selon la règle : { $n }
instead = { $name } : { $n } au lieu de { $usual }
clear = Tout annuler
did-it-matter = Quel effet ? ({ $n })
rules-result = Qu’est-ce que cela change ?
change-rules = Modifier
play-rules = Jouer ainsi
rules-method = Chaque donne est jouée deux fois : selon la règle, puis avec vos changements.
modules-both-ways = Les modules sont joués des deux côtés : seuls les autres changements sont mesurés.
never-arose = Aucun chiffre n’a bougé. Soit cela ne change rien ici, soit les robots n’en profitent jamais, alors que des humains le pourraient.
by-seat = Qui gagne
by-seat-note = Selon la règle → avec vos changements. La place 1 commence. Les écarts sont en points de pourcentage.
whole-game = Durée et scores
seat = Place { $n }
rounds = { NAME("round", form: "plural", cap: 1) }
winning-score = Score du vainqueur
mean-score = Score moyen
from-to = { $before } → { $after }
change-more = Hausse nette : { $value }, sans doute entre { $low } et { $high }.
change-less = Baisse nette : { $value }, sans doute entre { $low } et { $high }.
change-chance = Peut-être le hasard : entre { $low } et { $high }.

## Saving and opening

share = Enregistrer et partager
share-intro = Un lien ou un fichier emporte votre travail sur un autre appareil, ou chez un ami.
save = Emporter votre travail
what-to-save = Ce que vous enregistrez
part-tree = Tout
    .about = Toutes les variantes, et le coup où vous en êtes. L’ordre des piles cachées y figure aussi.
part-game = La partie
    .about = Les coups qui mènent à la table sous vos yeux.
part-position = La position
    .about = La table seule, sans les coups. Le fichier se modifie facilement.
mid-phase = Ce moment tombe au milieu d’une phase : il est enregistré avec les coups qui y mènent.
copy-link = Copier un lien
download = Enregistrer un fichier
choose-file = Choisir un fichier
paste = Ou collez un lien, ou le texte d’un fichier
open = Ouvrir
other-game = C’est une partie de { $title }, qui a son propre labo.
open-there = L’ouvrir dans ce labo

## Laying out a table

editor-intro = Faites le tour de la table, et touchez les éléments de la boîte pour les poser. Ce que vous omettez est complété selon les règles.
places = Les places autour de la table
place-game = Partie
name = Nom (facultatif)
name-of = Nom du joueur { $n }
clear-table = Vider la table
box = La boîte
put = Poser : { $piece }
take = Retirer : { $piece }
take-one = En retirer un : { $piece }
undo = Annuler
next = Suivant
done = Terminé
rewound = Une table ne se modifie pas au milieu d’une phase : voici le dernier moment qui la précède.
refused-too-many = { $thing } : le jeu n’en compte que { $limit }, et il n’en reste plus.
refused-over-capacity = C’est plein : il n’y a de place que pour { $limit }.
refused-given-twice-players = Deux joueurs ne peuvent pas porter le même nom.
refused-not-in-play = { $thing } : absent d’une partie avec ces joueurs et ces options.
refused-unknown-name = { $thing } : absent d’une partie avec ces joueurs et ces options. Commencez par l’enlever de la table.

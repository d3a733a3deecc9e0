## The strip

referee = À la table
tab-ask = Question
tab-settle = Litige
tab-setup = Préparer
tab-score = Points
tab-browse = Catalogue

## Forms

players = Joueurs
player = Joueur { $player }
name = Nom
next-player = Au suivant : { $player }
modules = Modules et variantes
variants = Variantes
clear = Tout effacer
unclear = Rétablir ma saisie
disputes = Tous les litiges
why = Pourquoi ?
    .heading = Pas à pas
details = Détail
    .heading = La feuille de score
choose = Choisir
doubt = Les sources divergent sur un point qui compte ici.
amount = { COUNT($n, $thing) }

## What cannot be

long-name = Un nom compte au plus { $limit } caractères.
not-a-number = Saisissez un nombre entier de { $low } à { $high }.
same-name = Deux joueurs s’appellent { $player }. Changez l’un des noms.
too-many = { $thing } : votre saisie en compte { $count } en tout, et cette partie n’en a que { $limit }.
high-supply = { $thing } : il ne peut pas en rester { $count } dans la réserve, mais { $limit } au plus.

## Set up

ticked = Étapes cochées : { $done } sur { $total }
ready = La table est prête. Bonne partie !

## Score

enter-scores = Saisissez ce que possède chaque joueur.
still-to-enter = Reste à saisir : { $players }
if-tied = En cas d’égalité

## Browse

rules = Règles
search-pieces = Un nom, dans n’importe quelle langue
search-rules = Chercher un mot dans les règles
nothing-found = Aucun résultat. Essayez un autre mot.
no-such-page = Ce lien ne mène à aucun élément ni à aucune règle de ce jeu.
back-to-list = Retour à la liste
nearby = Avant et après
classic = Édition classique
language = Langue
language-en = Anglais
language-fr = Français
language-ko = Coréen

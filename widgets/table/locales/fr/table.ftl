## The table

table = Table de jeu
to-move = à son tour
thinking = Réflexion en cours…
choose = Choisissez un coup.
last-round = Dernier tour
figure = { $thing } : { $n }
secret = { $thing } : face cachée

## Around the table

undo = Annuler
redo = Rétablir
history = Voir les coups précédents
story = Ce qui s’est passé
start = La table est prête.
the-rule = La règle : { $title }
dismiss = Compris
done = Terminé

## The final score

winner = { $players } gagne !
winners = { $players } gagnent ex æquo !
score = Score
total = Total
nobody = Personne ne gagne.
itemised = Le détail
stopped = Une règle a été corrigée depuis l’enregistrement : la partie s’arrête ici (coups restants : { $n }).

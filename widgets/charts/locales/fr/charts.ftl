## Titles

flows-game = Entrées et sorties
flows-round = Les flux du { NAME("round") } { $round }
flows-phase = Les flux de cette phase
flows-setup = Ce que distribue la mise en place
scores = Les scores après chaque { NAME("round") }
of-player = { $title } : { $player }

## Labels

round = { NAME("round", cap: 1) }
tiles = Tuiles
other = Autres
kept = En poche
gained = Gain net
still-there = Encore là
before = Déjà là
in-stock = { $thing } en stock
nothing-moved = Rien n’a changé de mains.
no-points = Personne n’a encore marqué.

## For screen readers

summary = { $who } : { $items }.
summary-in = { $kind }, { $who }, entrées : { $items }.
summary-out = { $kind }, { $who }, sorties : { $items }.
summary-score = { $who }, { $score } au total : { $items }.

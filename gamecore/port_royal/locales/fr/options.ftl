### The game's options, by id. A printing or a setting has a label and `.about`.
### A misplay is the belief as someone would hold it; `.told` says to that person what went wrong.

## Variants and disputed rules

expedition-to-win = Une Expédition pour gagner
    .about = Il faut avoir réalisé une Expédition pour terminer la partie ou la gagner : une variante publiée.
new-governor-waits = Un nouveau Gouverneur attend
    .about = Un Gouverneur ne donne pas de carte en plus dans le tour où il est recruté : l’autre lecture d’une règle discutée.

## House rules

costs = Coût des Personnages
    .about = Ce que coûte un Personnage avant toute réduction.
starting-coins = Pièces de départ
    .about = Le nombre de pièces de chaque joueur au départ.
points-target = Points à atteindre
    .about = Le score qui déclenche le dernier tour de table.
taxed-from = Seuil de la Taxation
    .about = À partir de ce nombre de pièces, la Taxation en prend la moitié.

## Misplays

swords-are-spent = Repousser un Navire dépense mes Épées.
    .told = Vous avez dépensé les Épées. Elles ne s’usent pas : les mêmes repoussent autant de Navires qu’il le faut.
repel-any-ship = Il me faut plus d’Épées que le Navire, et alors tout Navire se repousse.
    .told = Vous avez exigé plus d’Épées que le Navire, ou repoussé un Navire à Crâne. L’égalité suffit, et rien ne vient à bout d’un Crâne.
bust-clears-everything = Un tour perdu emporte aussi les Expéditions.
    .told = Vous avez aussi défaussé les Expéditions. Un tour perdu ne vide que la réserve portuaire.
buy-all-you-can = Je peux prendre toutes les cartes que je peux payer.
    .told = Vous n’avez pas limité le nombre de cartes. Le joueur actif en prend 1 à 3 selon les couleurs de Navires, les autres 1 ; chaque Gouverneur en ajoute une.
picks-count-cards = Plus la réserve portuaire a de cartes, plus je peux en prendre.
    .told = Vous avez compté les cartes. Seules les couleurs de Navires comptent : quatre donnent 2 cartes, cinq en donnent 3.
fee-to-bank = La commission est défaussée, et il me la faut d’avance, même pour un Navire.
    .told = Vous avez défaussé la commission, ou vous l’avez exigée d’avance. Elle va au joueur actif, et le revenu du Navire peut la couvrir.
powers-only-when-active = Mes Personnages n’agissent que pendant mon tour.
    .told = Vous avez oublié un pouvoir pendant le tour d’un autre. Négociants, Demoiselles, Amiraux, Gouverneurs et Saltimbanques agissent à tous les tours.
copies-do-not-stack = Un deuxième exemplaire d’un Personnage n’ajoute rien.
    .told = Vous n’en avez compté qu’un. Chaque exemplaire d’un Personnage agit, et leurs effets s’additionnent.
trader-any-ship = Un Négociant rapporte sur n’importe quel Navire.
    .told = Vous avez compté un Négociant d’une autre couleur. Il n’ajoute 1 pièce qu’aux Navires de sa couleur.
jester-half-rule = Mon Saltimbanque ne rapporte que si je perds mon tour.
    .told = Vous n’avez compté le Saltimbanque que si son propriétaire perdait le tour. Il rapporte à chaque tour perdu, et quand son propriétaire trouve la réserve portuaire vide pendant le tour d’un autre.
admiral-timing = L’Amiral rapporte dès que la réserve portuaire a compté cinq cartes.
    .told = Vous avez compté des cartes déjà prises. L’Amiral ne rapporte que s’il en reste au moins 5 quand c’est à vous de vous servir.
tax-threshold = La Taxation ne frappe qu’au-delà de 12 pièces.
    .told = Vous avez épargné un joueur qui a tout juste 12 pièces. La Taxation frappe dès 12.
tax-bonus-ties = En cas d’égalité, personne ne gagne la pièce de la Taxation.
    .told = Vous n’avez rien donné aux ex aequo. Chacun gagne 1 pièce, même à égalité à zéro.
expedition-uses-a-pick = Une Expédition compte parmi mes cartes à prendre.
    .told = Vous avez compté l’Expédition comme une carte prise. Elle n’en est pas une, et se réalise à tout moment de votre tour.
expedition-keeps-crew = Pour une Expédition, il suffit de montrer les Personnages.
    .told = Vous avez gardé les Personnages. Ils sont défaussés, et leurs points avec eux.
first-to-twelve-wins = Le premier à 12 points gagne.
    .told = Vous avez arrêté la partie à 12 points. On finit d’abord le tour de table, puis le plus haut total gagne.
everyone-gets-last-turn = À 12 points, tous les autres rejouent une fois.
    .told = Vous avez fait rejouer tous les autres. On s’arrête juste avant le premier joueur, pour que tous aient joué autant de tours.
expedition-needed-to-win = Je ne peux pas gagner sans Expédition.
    .told = Vous avez exigé une Expédition pour gagner. Ce n’est qu’une variante facultative.

## Settle it

take = Combien de cartes puis-je prendre, et à quel prix ?
    .about = Couleurs, Gouverneurs, remises et commission.
tax = Qui paie la taxe ?
    .about = Qui perd la moitié, et qui gagne une pièce.
your-turn = Le tour
    .hint = Dans la réponse, vous êtes A.
whose-turn = Qui a révélé les cartes ?
turn-mine = Moi
turn-other = Un autre joueur
colours = Couleurs des Navires présents quand vous avez arrêté
which-card = La carte que vous voulez
which-one = Laquelle ?
your-crew = Ce que vous avez
traders = Négociants ({ NAME($colour) })
busy = Il y a au moins { $n } cartes quand vient mon tour de prendre
may-take = Vous pouvez prendre { COUNT($n, "cards") }.
ship-brings = { NAME($thing, form: "the", cap: 1) } vous rapporte { COUNT($n, "coins") }{ $fee ->
        [0] .
       *[other] , commission de { $fee } déduite.
    }
person-costs = { NAME($thing, form: "the", cap: 1) } vous coûte { COUNT($n, "coins") }{ $fee ->
        [0] .
       *[other] , commission de { $fee } comprise.
    }
cannot-afford = Vous n’en avez pas les moyens.
which-tax = Quelle Taxation ?
pays-tax = { $player } paie { $n }.
no-tax = Personne ne paie.
nobody-rich = Personne n’a { $n } pièces ou plus.
gains-coin = { $players } { $n ->
        [one] gagne 1 pièce
       *[other] gagnent 1 pièce chacun
    }.
too-few-cards = Les pièces sont des cartes : vous en avez saisi { $count }, et il ne reste que { $limit } cartes.

## Score

held = Personnages et Expéditions
    .hint = Touchez une carte une fois par exemplaire. Ignorez les Personnages partis en Expédition.
sum = On additionne les points des Personnages et des Expéditions.
no-expedition = { $player } n’a pas d’Expédition et ne peut pas gagner.
not-over = Personne n’a { $n } points : la partie est-elle finie ?
    .variant = Personne n’a à la fois { $n } points et une Expédition : la partie est-elle finie ?
tie = Égalité de points, départagée par les pièces : { $figures }.

## Set up

do-face-up = Cherchez cette Expédition et posez-la face visible sur la table.
do-put-away = Cherchez cette Expédition et laissez-la dans la boîte.
do-shuffle = Mélangez les { $n } autres cartes, côté pièce visible.
do-coins = Donnez à chacun { $n } cartes : ce sont ses pièces. Personne ne les retourne.
do-deck = Posez au centre la pioche de { $n } cartes, avec de la place pour la réserve portuaire et la défausse.
do-start = Désignez le premier joueur et retenez-le : le dernier tour de table s’arrête juste avant lui.
do-goal = Annoncez le but : { $n } points déclenchent le dernier tour de table.
do-goal-variant = Annoncez le but : { $n } points et une Expédition.

## Browse

pieces = Cartes
group-person = Personnages
group-expedition = Expéditions
group-tax = Taxations
group-ship = Navires
figure-cost = Coût
figure-points = Points
figure-coins = Pièces rapportées
figure-swords = Épées
figure-repel = Épées pour le repousser
figure-copies = Exemplaires
unofficial = Le nom coréen, écrit par un modèle, n’est pas officiel.

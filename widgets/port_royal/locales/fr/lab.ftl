ask-move = Et si j’avais pioché une carte de moins ?
ask-worth = Le Gouverneur vaut-il ses { $cost } pièces ?
other-ware = Un autre Personnage

## Laying out a table

place-middle = Port
place-discard = Défausse
type-ship = Navires
type-person = Personnages
type-expedition = Expéditions
type-tax = Taxes
tap-cards = Touchez une carte de la boîte pour la poser ici, et ici pour la retirer.
discard-note = Facultatif. Ces cartes ne peuvent pas sortir avant le prochain mélange, ce qui affine les probabilités.
has-drawn = Une carte a déjà été révélée à ce tour
refused-two-of-a-colour = { $thing } : un second Navire de cette couleur aurait mis fin au tour.
refused-too-few-cards = Les pièces sont des cartes, et il n’en reste plus.

## Exact odds

view-odds = Risques
no-odds = Les probabilités se calculent pendant la Découverte. Jouez la suite, ou revenez en arrière.
odds-next = Tour perdu à la prochaine carte
odds-count = { $deadly } sur les { $among } cartes possibles. Épées ({ $player }) : { $swords }.
odds-ahead = Si vous continuez à piocher
odds-cards = Cartes
odds-bust = Tour perdu
odds-fourth = 4 couleurs
odds-fifth = 5 couleurs
repels = Les Navires que vous repoussez
repel-duplicates = Les doublons
repel-always = Tous, si possible
repel-never = Aucun
odds-ships = Les Navires qui vous feraient perdre le tour
odds-assume = Calcul exact, sans simulation. Chaque chiffre vaut pour ce nombre de cartes en plus, et les couleurs ne comptent que si elles arrivent avant un tour perdu. La pioche et les pièces de chacun forment un seul ensemble de cartes inconnues, sans mémoire d’un mélange à l’autre. Aucune Expédition n’est réalisée entre-temps.

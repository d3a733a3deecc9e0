### Why a move is illegal. A player's name never follows "de" or "que", and nothing agrees with it in gender.

ROY-setup-6 = La pioche et la défausse sont vides : { $player } doit s’arrêter.

ROY-discover-1 = { $player } doit retourner au moins une carte avant de s’arrêter.
    .pass = On ne passe pas pendant la Découverte : { $player } retourne des cartes, puis s’arrête.
ROY-discover-3 =
    .pending = { $player } doit d’abord repousser ou laisser entrer { NAME($card, form: "the") }.
    .none = Aucun Navire tout juste retourné n’attend de décision.
    .late = { NAME($card, form: "the", cap: 1) } est déjà dans la réserve portuaire. Un Navire ne se repousse qu’au moment où on le retourne.
    .skull = { NAME($card, form: "the", cap: 1) } porte un Crâne : un tel Navire ne se repousse jamais.
    .swords = Il faut { COUNT($needs, "swords") } pour repousser { NAME($card, form: "the") }, et { $player } { $swords ->
        [0] n’en a aucune
       *[other] en a { $swords }
    }.

ROY-trade-1 = { $player } n’a plus de carte à prendre dans ce tour.
ROY-trade-2 =
    .absent = { NAME($card, form: "the", cap: 1) } n’est pas dans la réserve portuaire.
    .price = { NAME($card, form: "the", cap: 1) } coûte { COUNT($price, "coins") } à { $player }, qui { $coins ->
        [0] n’en a aucune
       *[other] n’en a que { $coins }
    }.
ROY-trade-3 =
    .price = { NAME($card, form: "the", cap: 1) } coûte { $price }, plus { $fee } de commission pour { $other }. Cela fait { $total }, et { $player } { $coins ->
        [0] n’a aucune pièce
       *[other] n’a que { COUNT($coins, "coins") }
    }.
    .ship = { $player } ne peut pas payer la commission de { COUNT($fee, "coins") } pour ce Navire.

ROY-expedition-1 =
    .absent = { NAME($card, form: "the", cap: 1) } n’est pas parmi les Expéditions visibles.
    .crew = Cette Expédition demande { LIST($needs, form: "a") }. Un Touche-à-tout peut remplacer n’importe lequel.
    .missing = Il faut pour cela { COUNT($wanted, $person) }, et { $player } { $found ->
        [0] n’en a pas
       *[other] n’en a que { $found }
    }.
ROY-expedition-2 =
    .active = C’est à { $other } de jouer : personne d’autre ne peut réaliser d’Expédition.
    .pending = Avant de réaliser une Expédition, { $player } doit repousser ou laisser entrer { NAME($card, form: "the") }.
    .take = Une Expédition ne se prend pas dans la réserve portuaire. On la réalise en défaussant les Personnages qu’elle indique.

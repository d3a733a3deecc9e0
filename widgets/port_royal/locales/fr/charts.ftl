## The Sankey's labels, by rule. A flow with none is named after its card, its place or its rule.

flow-ROY-setup-2 = Mise en place
flow-ROY-setup-3 = De la pioche
flow-ROY-discover-2-ship = Navires
flow-ROY-discover-2-person = Personnages
flow-ROY-discover-2-expedition = Retournées
flow-ROY-discover-2-tax = Taxations
flow-ROY-discover-3 = Repoussés
flow-ROY-discover-5 = Tour perdu
flow-ROY-discover-7 = Prime de Taxation
flow-ROY-discover-7-loss = Taxation
flow-ROY-discover-7-discard = Taxations levées
flow-ROY-trade-2-income = Navires
flow-ROY-trade-2-sails = Navires pris
flow-ROY-trade-2 = Recrutement
flow-ROY-trade-3 = Commissions versées
flow-ROY-trade-3-fee-in = Commissions reçues
flow-ROY-trade-3-discard = Sans preneur
flow-ROY-expedition-1 = Réalisées
flow-ROY-expedition-1-coins = Expéditions
score-persons = Personnages

## The risk of a bust

bust = Le risque de perdre son tour
bust-so-far = Après chaque carte, le risque de la suivante
bust-ahead = Si vous continuez à piocher
more-cards = { $n ->
        [one] { $n } carte de plus
       *[other] { $n } cartes de plus
    }
at-first = Au départ
repelled = Navire repoussé
busted = Tour perdu !
percent = { $n } %
no-draw = Aucune carte n’a été retournée.

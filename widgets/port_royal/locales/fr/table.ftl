## What to do now

prompt-first = Touchez la pioche pour retourner une carte.
prompt-discover = Piochez encore ou arrêtez-vous.
prompt-sighted = Repoussez le Navire ou laissez-le entrer.
prompt-trade = { $n ->
        [one] Prenez une carte
       *[other] Prenez jusqu’à { $n } cartes
    } ou passez.
fee = Par carte : { $n } { $n ->
        [one] pièce
       *[other] pièces
    } pour { $player }.

## Moves

move-draw = Piocher
move-stop = S’arrêter
move-repel = Repousser
move-admit = Laisser entrer

## The harbour

calm = La réserve portuaire est vide.
no-expedition = Aucune n’est en attente.
no-crew = Aucune recrue pour l’instant.
colours = Couleurs de Navires : { $n }
sighted = Navire en vue !
bust = Tour perdu ! Deux Navires de même couleur.
taxed = Taxation !
cost = coût { $n }
pays = rapporte { $n }
you-pay = vous payez { $n }
you-gain = vous gagnez { $n }

## What a card does, in a few words

does-trader = +1 pièce par Navire { NAME($colour) }
does-mademoiselle = Recruter coûte 1 de moins
does-jester = +1 pièce : tour perdu ou réserve vide
does-admiral = +2 pièces dès 5 cartes
does-governor = 1 carte de plus
does-tax-swords = 12 pièces ou plus : moitié perdue. Le plus d’Épées : +1
does-tax-points = 12 pièces ou plus : moitié perdue. Le moins de points : +1

## Other prompts, and the score

prompt-take = Prenez une carte ou passez.
can-claim = Vous pouvez réaliser une Expédition !
prompt-claim = Réalisez une Expédition ou passez.
score-persons = Personnages
tie-break = Départage : pièces

## What to do now

prompt-role = Choisissez un personnage.
prompt-planter = Prenez une plantation ou passez.
prompt-hacienda = Votre { NAME("hacienda") } peut d’abord piocher dans la pile. Puis prenez une plantation ou passez.
prompt-recruiter = Touchez une tuile pour y placer un ouvrier.
prompt-arrange = Touchez une tuile pour y placer un ouvrier ou la libérer.
prompt-builder = Achetez un bâtiment ou passez.
prompt-craftsman = Prenez une marchandise de plus.
prompt-trader = Vendez une marchandise ou passez.
prompt-captain = Touchez un baril sous un navire pour le charger.
prompt-storage = Choisissez ce que vous gardez.
phase-role = Tour { $n }

## Moves

lift = Libérer { NAME($thing, form: "the-tile") }

## Pieces

goods = { $n } { $n ->
        [one] { NAME($thing, form: "one") }
       *[other] { NAME($thing, form: "plural") }
    }
nothing = rien
lose = perdre
empty = vide
ship-said = Navire de { $size } cales : { $cargo }
staffed = ouvriers : { $n } sur { $slots }
cost = coût { $n }
left = reste { $n }
sold-out = épuisé
taken-by = choisi par { $player }
owned = { $player } l’a déjà
tier = Carrières : jusqu’à −{ $n }
to-place = Encore à placer : { $n }
all-placed = Tous sont placés. Pour en déplacer un, touchez sa tuile.
idle = Ouvriers en attente : { $n }
stack = Pile
storage-note = Ce que vous ne gardez pas retourne à la réserve.

## What a tile does, in a few words

does-planter = Prendre une plantation
does-recruiter = Placer des ouvriers
does-builder = Acheter un bâtiment
does-craftsman = Produire
does-trader = Vendre pour des Pesos
does-captain = Expédier pour des points
does-adventurer = Prendre un Peso
advantage = ★ : le privilège, réservé à qui choisit le personnage.
perk-planter = ou Carrière
perk-recruiter = +1 ouvrier
perk-builder = −1 Peso
perk-craftsman = +1 baril
perk-trader = +1 Peso
perk-captain = +1 point
does-small-market = +1 Peso par vente
does-hacienda = Une plantation piochée en plus
does-builders-yard = Une Carrière au lieu d’une plantation
does-small-warehouse = Stocke une sorte en plus
does-hospital = Un ouvrier sur la tuile choisie
does-office = Vendre une sorte déjà présente
does-large-market = +2 Pesos par vente
does-large-warehouse = Stocke deux sortes en plus
does-factory = Des Pesos selon les sortes produites
does-school = Un ouvrier sur le bâtiment construit
does-harbor = +1 point par chargement
does-wharf = Votre navire, une fois par phase
does-fire-station = Fin : points selon les bâtiments industriels
does-residence = Fin : points selon les Parcelles remplies
does-fortress = Fin : 1 point pour 3 ouvriers
does-customs-house = Fin : 1 point pour 4 en jetons
does-city-hall = Fin : 1 point par bâtiment beige

## Prices and the score

price = { NAME($thing, cap: 1) } : prix { $n }
ended-PR-end-2 = La partie a pris fin parce que les jetons PV étaient épuisés.
ended-PR-builder-9 = La partie a pris fin parce que { $player } a rempli sa ville.
ended-PR-recruiter-7 = La partie a pris fin faute d’ouvriers pour regarnir le Registre.
score-bonus = Bonus
tie-break = Départage : Pesos + marchandises

## Free play

open-chips = Laisser les jetons PV visibles

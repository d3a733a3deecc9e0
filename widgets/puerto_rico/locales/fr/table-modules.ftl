### What the table says when a module is in play.

prompt-draft = Retenez un bâtiment pour la partie. C’est gratuit, et il ne sera pas à vous.
prompt-lumberyard = Faites une Forêt de la plantation piochée, ou gardez-la.
prompt-black-market = Rendez quelque chose pour chaque Peso qui manque.
prompt-bohio = Vous pouvez déplacer un ouvrier du Bohio.
prompt-small-wharf = Ajoutez des barils, ou appareillez.
prompt-deal = Prenez le bourgeois ou un ouvrier.
prompt-park-authority = Défaussez une plantation ou une Forêt, ou passez.
prompt-pension-office = Remettez un baril contre un point, ou passez.
prompt-smuggler = Faites une des quatre actions.
prompt-poach = Touchez une tuile par ouvrier gardé, 3 au plus.
prompt-festival = Placez les ouvriers gagnés : encore { $n }.
pass-lumberyard = Garder la plantation
pass-bohio = Ne pas déplacer
pass-small-wharf = Appareiller
pass-poach = En rester là
pass-festival = Laisser sur le Portrait
places = Places libres : { $free } sur { $places }
picked = retenu
as-a-forest = Retourner une plantation pour en faire une Forêt :
still-short = Il manque { COUNT($n, "coins") }
give-back-things = Rendre un baril ou un point :
give-back-head = Rendre un { $citizen ->
        [1] bourgeois
       *[other] ouvrier
    } pris sur :
move-guest = Envoyer un { $citizen ->
        [1] bourgeois
       *[other] ouvrier
    } sur :
place-head = Placer un { $citizen ->
        [1] bourgeois
       *[other] ouvrier
    } sur :
place-citizen = Vos tuiles reçoivent d’abord les ouvriers. Pour placer un bourgeois, touchez ici :
sell-here = Ou vendre ici, sans les Pesos des Marchés :
aboard = Barils à bord : { $n }
of-them-citizens = dont bourgeois : { $n }
buy-estate = Acheter la première plantation de la pile :
discard-for-coin = Défausser une plantation contre 1 Peso :
discard-land = Défausser une tuile :
marker = A le marqueur du Contrebandier
captured-by = réservé par { $player }
goals-later = Les trois objectifs seront tirés après la sélection.
first-wins = Au premier qui y parvient
goal-estate = Posséder
goal-goods = Produire
goal-building = Construire
goal-said = { $task } : { $things }. Récompense : { COUNT($n, $reward) }
met-by = atteint par { $player }
does-smuggler = Se servir, en solo
does-raid = Vider un navire, garder 3 barils au plus
does-plunder = 1 point par baril
does-poach = 3 ouvriers au plus
does-capture = 3 Pesos si un autre le prend ; sinon, à vous en fin de tour
does-canal = +1 baril par grand bâtiment de fruits ou de sucre
does-lumberyard = Créer des Forêts : −1 Peso par paire
does-black-market = Payer avec un ouvrier, un baril, un point
does-storehouse = Stocke 3 barils en plus
does-bohio = Deux ouvriers qui se déplacent au besoin
does-trading-post = Vendre ici n’importe quelle sorte
does-church = +1 ou +2 points en construisant
does-small-wharf = Expédier un mélange : 1 point pour 2 barils
does-lighthouse = +1 Peso par chargement
does-distillery = Des Pesos pour une sorte en nombre, sauf le maïs
does-publishing-house = Votre privilège est doublé
does-assembly-hall = Avant de charger : 1 point par paire
does-cathedral = Fin : points selon les séries de 3 tuiles identiques
does-statue = Rien que ses points
does-zoning-office = Ouvrier : acheter une plantation. Bourgeois : en vendre une
does-chapel = Producteur : ouvrier 1 Peso, bourgeois 1 point
does-park-authority = Ouvrier : défausser une tuile. Bourgeois : 2 points pour le plus de Parcelles libres
does-notary = Ouvrier : −1 (1 case). Bourgeois : −2 (2 cases)
does-pension-office = 1 point par baril : un par bourgeois, tous différents
does-villa = Un bourgeois par phase du Recruteur
does-tailor-shop = Producteur : 1 Peso par bourgeois
does-town-square = Fin : 1 point de plus par bourgeois

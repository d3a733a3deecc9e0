## Settle it

ship = Qui doit charger quoi ?
    .about = Le chargement, le Chantier Naval et ce que l’on garde ensuite.
produce = Qu’est-ce que je produis ?
    .about = Plantations, bâtiments, pénurie et baril en plus.
sell = Puis-je vendre, et à quel prix ?
    .about = La Maison de Commerce, le Comptoir et les Marchés.
price = Combien me coûte ce bâtiment ?
    .about = Les Carrières, leur limite et la réduction du Bâtisseur.
register = Combien d’ouvriers sur le Registre ?
    .about = Le remplissage qui clôt la phase du Recruteur.
staffed = Bâtiments occupés
by-nobody = Absent ou vide
by-worker = Ouvrier
by-citizen = Bourgeois
i-chose = J’ai choisi { NAME($role, form: "the") }
your-board = Votre plateau
    .hint = Dans la réponse, vous êtes A.
    .estates = Ne comptez que les plantations occupées. Dans la réponse, vous êtes A.
hold = Navire de { $size } cales
empty = Vide
aboard = Barils à bord
holdings = Les marchandises de chacun
    .hint = Les places suivent le sens horaire. Vous pouvez omettre les joueurs qui ne sont pas concernés.
who-is-captain = Qui a choisi le Capitaine ?
begun = Le chargement a déjà commencé
whose-turn = À qui est-ce de charger ?
captain-loaded = Le Capitaine a déjà chargé
already-used = { NAME($thing, form: "the", cap: 1) } a déjà servi dans cette phase
earned = Points gagnés : { $figures }.
spoilt = Barils perdus : { $figures }.
enter-goods = Saisissez les navires et les marchandises.
must-load = { $player } doit charger { COUNT($n, $thing) } sur le navire de { $size } cales.
must-choose = { $player } doit charger, et a le choix.
may-load = { $player } peut charger, sans obligation.
choose-storage = { $player } choisit quoi garder.
choose-small-wharf = { $player } peut ajouter une marchandise au Petit Chantier Naval.
choose-pension-office = { $player } peut d’abord utiliser l’Office des Exportations.
no-load = Personne ne charge rien.
this-phase = Cette phase
workers-on-it = Ouvriers placés
supply-short = Une marchandise manque dans la réserve
left-for-you = Ce qu’il en reste à votre tour
goal-open = L’objectif de production du Festival reste à atteindre
goal-good = Marchandise { $n } de l’objectif
enter-estates = Saisissez vos plantations.
chain = { NAME($thing, cap: 1) } : { $n } au plus (plantations occupées : { $estates } ; ouvriers dans ses bâtiments : { $workers }).
choose-extra = Choisissez votre baril en plus.
lot = { COUNT($n, $thing) }
you-get = Vous recevez { $things }.
you-get-nothing = Vous ne produisez rien.
which-good = La marchandise à vendre
already-there = Il y a déjà { COUNT(1, $thing) }
shop-full = Ses { $n } places sont prises
or-post = L’unique vente peut aussi se faire à votre Commerce.
cannot-sell = Vous ne pouvez pas vendre à la Maison de Commerce.
sale-pays = { NAME($thing, form: "the", cap: 1) } { $n ->
        [0] l’accepte, mais ne paie rien
       *[other] vous paie { COUNT($n, "coins") }
    }.
quarries = Carrières occupées
forests = Forêts
which-building = Quel bâtiment ?
printed-cost = Le coût imprimé { NAME($thing, form: "of") } est de { $n }.
costs-you = { NAME($thing, form: "the", cap: 1) } { $n ->
        [0] ne vous coûte rien
       *[other] vous coûte { COUNT($n, "coins") }
    }.
empty-slots = Emplacements libres sur les bâtiments
    .hint = Comptez une fois tous les ouvriers placés. Ignorez les plantations et les Carrières.
workers-short = La réserve va manquer d’ouvriers
workers-left = Ouvriers restants
no-citizens = La réserve n’a plus de bourgeois
on-register = Posez { COUNT($n, "workers") } { $citizen ->
        [0] sur
       *[other] et 1 bourgeois sur
    } le Registre.
last-round = Ce n’est pas assez : ce tour est le dernier.

## What cannot be

too-many-slots = Les bâtiments de cette partie ne peuvent pas avoir { $count } emplacements libres. Ignorez les plantations et les Carrières.
two-ships = Deux navires portent la même marchandise ({ NAME($thing) }), alors qu’un seul le peut.
full-land = { $player } a { $count } tuiles de Parcelle, et un plateau n’en reçoit que { $limit }.
full-buildings = { $player } occupe { $count } cases Ville, et un plateau n’en a que { $limit }.
draft-places = { $rivals } ne peuvent pas figurer dans la même partie : la sélection ne garde que { $limit } des bâtiments beiges de coût { $cost }.

## Score

chips = Points en jetons PV
    .hint = Points notés et points des modules compris
is-staffed = Il y a un ouvrier sur { NAME($thing, form: "the") }
workers = Ouvriers
    .hint = Sur les tuiles et sur le Portrait
    .citizens = Sur les tuiles et sur le Portrait, sans les bourgeois
land-tiles = Parcelles remplies, Carrières comprises
lacking-workers = les ouvriers ({ $player })
lacking-land = les Parcelles ({ $player })
sum = On additionne les jetons, les points imprimés et les bonus.
bonus = { $player } gagne { COUNT($n, "points") } ({ NAME($thing) }).
no-bonus = Sans ouvrier sur { NAME($thing, form: "the") }, { $player } n’en tire aucun bonus.
tie = Égalité de points, départagée par les Pesos et les marchandises : { $figures }.

## Set up

do-boards = Distribuez { $n } plateaux Domaine et désignez le premier Gouverneur : c’est A, et les autres suivent en sens horaire.
do-coins = { $even ->
        [1] Donnez { COUNT($n, "coins") } à chacun.
       *[other] Donnez { COUNT($n, "coins") } à ceux qui commencent avec des fruits, et { $last } à ceux qui ont du maïs.
    }
do-estates = Sortez de la boîte ces { $n } plantations.
do-first = Prélevez-y les plantations de départ : fruits pour { $fruit }, maïs pour { $corn }.
do-offer = Mélangez les autres plantations face cachée et révélez-en { $n }.
do-quarries = Empilez { $n } Carrières face visible.
do-goods = Triez ces { $n } barils dans la réserve.
do-chips = Comptez { $n } points en jetons PV. Le surplus reste dans la boîte.
do-workers = Mettez { $n } ouvriers dans la réserve.
do-citizens = Placez { $n } bourgeois à côté.
do-register = Posez en plus { COUNT($n, "workers") } { $citizen ->
        [0] sur
       *[other] et 1 bourgeois sur
    } le Registre du Personnel.
do-ships = Sortez les navires de { LIST($sizes, raw: 1) } cales.
do-shop = Installez la Maison de Commerce, vide, et formez la Banque avec les autres Pesos.
do-roles = Étalez ces { $n } personnages, sans Peso dessus.
do-production = Disposez ces { $n } bâtiments industriels.
do-commercial = Disposez ces { $n } bâtiments beiges.
do-town = Ajoutez ces { $n } bâtiments du module des Bourgeois.
do-smuggler = Gardez le marqueur du Contrebandier près de ce personnage.

## Browse

pieces = Bâtiments
group-production = Industriels
group-small-commercial = Petits bâtiments beiges
group-large-commercial = Grands bâtiments
group-new-buildings = { NAME("new-buildings", cap: 1) }
group-citizens = Bourgeois
figure-cost = Coût
figure-points = Points
figure-slots = Emplacements
figure-size = Cases Ville
figure-quarries = Carrières au plus
figure-copies-3 = Exemplaires
figure-copies-2 = À deux joueurs
unofficial = Ce bâtiment appartient à un module. Son nom coréen n’est pas officiel.

### The game's options, by id. A printing or a setting has a label and `.about`.
### A misplay is the belief as someone would hold it; `.told` says to that person what went wrong.

## Printings

hospital-on-either-tile = Hôpital sur l’une ou l’autre tuile
    .about = L’unique ouvrier de l’Hôpital peut aller sur la tuile de l’Hacienda plutôt que sur la tuile choisie, comme dans l’Édition Spéciale.
largest-empty-ship = Toujours le plus grand navire vide
    .about = Une nouvelle sorte doit aller sur le plus grand navire vide, comme le veut une présentation française.
end-with-the-phase = Fin avec la phase
    .about = La partie s’arrête après la phase qui déclenche la fin, comme dans l’Édition Spéciale avant ses errata.
swap-factory-school = Usine à 8, École à 7
    .about = Les deux bâtiments échangent leurs coûts : une variante facultative de l’Édition Spéciale.
corn-starts-poorer = Un Peso de moins pour le maïs
    .about = Qui commence avec du maïs reçoit 1 Peso de moins : une variante facultative, d’après une présentation de l’Édition Spéciale.
chips-of-2002 = 122 points à cinq
    .about = À cinq, on joue avec 122 points en jetons PV, comme en 2002, au lieu de 126.
wharf-unloads-last = Retour tardif des barils du Chantier Naval
    .about = Les barils expédiés par un Chantier Naval retournent à la réserve en fin de phase. Rien ne change dans le jeu de base.
chips-end-in-captain = Jetons épuisés : en phase du Capitaine seulement
    .about = Les jetons PV épuisés ne déclenchent la fin que dans une phase du Capitaine. Rien ne change dans le jeu de base.
offer-first = Plantations visibles d’abord
    .about = On révèle les plantations visibles avant de donner à chacun sa première plantation.
misprinted-estates = La boîte mal imprimée de 2022
    .about = 16 plantations de fruits et 4 de café, au lieu de 12 et 8.

## House rules

costs = Coût des bâtiments
    .about = Ce que coûte un bâtiment avant toute réduction.
prices = Prix de vente
    .about = Ce que la Maison de Commerce paie pour une marchandise.
starting-coins = Pesos de départ
    .about = Le nombre de Pesos de chaque joueur au départ.
point-chips = Jetons PV
    .about = Le nombre de points dans la réserve au départ. Quand ils sont épuisés, c’est le dernier tour.
workers = Ouvriers de la réserve
    .about = Le nombre d’ouvriers dans la réserve au départ, en plus de ceux du Registre du Personnel.

## Misplays

governor-acts-first = Chaque phase commence par le Gouverneur.
    .told = Vous avez commencé par le Gouverneur. Une phase commence par le joueur qui a choisi le personnage.
prospector-pays-all = L’Aventurier donne un Peso à tout le monde.
    .told = Vous avez payé tout le monde. Seul le joueur qui a choisi l’Aventurier reçoit un Peso.
anyone-takes-quarry = Tout le monde peut prendre une Carrière.
    .told = Vous avez ouvert les Carrières à tous. Il faut être le Paysan, ou avoir un Dépôt de Matériaux occupé.
plantations-refill-at-once = Une plantation prise est aussitôt remplacée.
    .told = Vous avez remplacé chaque plantation prise. Aucune ne l’est pendant la phase ; à la fin, on défausse celles qui restent et on en révèle de nouvelles.
hospital-staffs-hacienda-tile = L’Hôpital fournit aussi un ouvrier à la tuile de l’Hacienda.
    .told = Vous avez aussi donné un ouvrier à la tuile de l’Hacienda. Seule la tuile choisie en reçoit un.
workers-may-idle = Je peux garder des ouvriers de côté.
    .told = Vous avez gardé un ouvrier de côté. Tant qu’un emplacement est libre, il faut placer ses ouvriers.
refill-counts-plantations = Les plantations vides comptent pour remplir le Registre.
    .told = Vous avez aussi compté les plantations vides. Seuls les emplacements libres des bâtiments comptent.
works-without-worker = Une Carrière ou un bâtiment agit dès que je l’ai.
    .told = Vous avez utilisé une tuile sans ouvrier. Une Carrière ou un bâtiment n’agit qu’avec un ouvrier dessus.
quarries-uncapped = Chaque Carrière occupée réduit de 1 le prix de n’importe quel bâtiment.
    .told = Vous avez compté toutes les Carrières. On n’en compte pas plus que le bâtiment ne vaut de points.
duplicate-buildings = Je peux construire un bâtiment en double.
    .told = Vous avez admis un deuxième exemplaire. Chacun ne peut posséder qu’une fois le même bâtiment.
plantation-alone-produces = Une plantation occupée suffit pour produire.
    .told = Vous n’avez compté que les plantations. Sauf pour le maïs, chaque baril demande aussi un ouvrier dans le bâtiment correspondant.
craftsman-bonus-first = Le Producteur prend son baril en plus avant que les autres ne produisent.
    .told = Vous avez pris le baril en plus avant la production des autres. Il vient en dernier, et seulement s’il en reste.
markets-do-not-stack = Avec les deux Marchés, seul le Grand rapporte.
    .told = Vous n’avez compté que le Grand Marché. Occupés, les deux rapportent : 3 Pesos de plus.
trading-house-always-clears = On vide la Maison de Commerce après chaque phase du Marchand.
    .told = Vous avez vidé une Maison de Commerce qui n’était pas pleine. Ses barils restent tant qu’il n’y en a pas 4.
shipping-is-optional = Je peux refuser de charger pour garder mes marchandises.
    .told = Vous avez cru le chargement facultatif. Qui peut charger un Navire de Transport doit le faire.
any-ship-any-amount = Je choisis le navire et la quantité à charger.
    .told = Vous avez choisi librement le navire ou la quantité. On choisit la marchandise, puis on charge tout ce qui tient, sur un navire qui en prend le plus.
same-good-on-two-ships = Quand un navire est plein, sa marchandise peut aller sur un autre.
    .told = Vous avez mis la même marchandise sur un deuxième navire. Une sorte ne va que sur un Navire de Transport, même s’il est plein.
captain-bonus-every-load = Le Capitaine marque 1 point de plus à chaque chargement.
    .told = Vous avez compté le point du Capitaine à chaque chargement. Il ne compte qu’une fois, au premier.
wharf-is-compulsory = Si j’ai un Chantier Naval, je dois m’en servir.
    .told = Vous avez cru le Chantier Naval obligatoire. Seuls les Navires de Transport le sont.
ships-empty-at-wrong-time = Tous les navires sont déchargés après la phase du Capitaine.
    .told = Vous avez déchargé un navire qui n’était pas plein. Seuls les navires pleins le sont, en fin de phase.
keep-one-kind = Après le chargement, je garde d’office une sorte entière.
    .told = Vous avez gardé d’office une sorte entière. On ne garde qu’un baril ; pour une sorte entière, il faut un entrepôt occupé.
used-goods-leave-game = Les marchandises expédiées ou perdues quittent le jeu.
    .told = Vous avez retiré les marchandises du jeu. Elles retournent à la réserve, et peuvent être produites à nouveau.
game-ends-at-once = La partie s’arrête dès que la fin est déclenchée.
    .told = Vous avez arrêté la partie sur-le-champ. Le tour se joue jusqu’au bout.
twelve-buildings = Une Ville contient 12 bâtiments.
    .told = Vous avez compté les bâtiments, et non les cases. La Ville a 12 cases, et un grand bâtiment beige en prend 2.
no-chips-no-points = Sans jetons PV, charger ne rapporte plus rien.
    .told = Vous avez cessé de compter une fois les jetons épuisés. Les chargements rapportent toujours tous leurs points : notez-les.
leftovers-score = Les Pesos et marchandises restants valent des points.
    .told = Vous avez compté les Pesos et marchandises restants. Ils ne servent qu’à départager une égalité.

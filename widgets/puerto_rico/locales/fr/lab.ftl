ask-move = Et si j’avais pris le Marchand à ce moment-là ?
ask-worth = L’Usine vaut-elle ses { $cost } Pesos ?
other-ware = Un autre bâtiment

## Laying out a table

place-roles = Personnages
place-ships = Navires
purse = Pesos, points et ouvriers libres
place-modules = Modules
tap-tiles = Touchez un élément du plateau pour le retirer. Une tuile perd d’abord ses ouvriers.
tap-roles = Touchez dans l’ordre les personnages déjà choisis à ce tour. − et + règlent leurs Pesos.
take-worker = Ôter un ouvrier : { $piece }
mark-taken = Marquer comme choisi : { $piece }
give-back = Remettre en jeu : { $piece }
coin-plus = { $role } : un Peso de plus
coin-minus = { $role } : un Peso de moins
idle = Ouvriers sans emplacement
ship = Navire de { $n }
unknown-estate = Une plantation tirée au hasard
last-round = C’est le dernier tour
refused-given-twice-buildings = { $thing } : un joueur ne peut en posséder qu’un exemplaire.
refused-over-capacity-taken = Avec autant de personnages choisis, le tour est fini. Recopiez le début du suivant.
refused-two-ships = { $thing } : déjà sur un autre navire, et une marchandise ne va que sur un seul.

## The modules

promoting = Toucher les tuiles pour y mettre des bourgeois
promote = Mettre ou ôter un bourgeois : { $piece }
idle-citizens = Bourgeois parmi ceux sans emplacement
citizen-waits = Un bourgeois figure parmi ceux du Registre
smuggler-marker = A choisi le Contrebandier en dernier
captured = Le personnage retenu par le Contrebandier
not-smuggling = Personne n’a choisi le Contrebandier à ce tour.
goal-estate = Festival : la plantation
goal-goods = Festival : marchandise { $n }
goal-building = Festival : le bâtiment
met-estate = A rempli l’objectif de plantation du Festival
met-goods = A rempli l’objectif de marchandises du Festival
met-building = A rempli l’objectif de bâtiment du Festival
drafted = Les bâtiments de cette partie
drafted-note = Ceux que les joueurs possèdent comptent déjà. Avant le premier personnage, les autres restent à choisir ; ensuite, ils sont complétés d’office.
refused-draft-places = Tous les emplacements de ce coût sont pris. Libérez-en un dans « Modules ».

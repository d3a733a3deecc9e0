### Why a bot plays a move, said to the player whose move it is (model-written).

draw-safe = La prochaine carte ne peut pas vous faire perdre le tour.
draw-nothing = Rien ne vous est encore utile dans la réserve portuaire, et le risque de perdre le tour à la prochaine carte est de { $risk } %.
draw-more = Vous pouvez espérer mieux que { NAME($card, form: "the") }, pour { $risk } % de risque de perdre le tour à la prochaine carte.
stop-keep = Vous pouvez déjà prendre { NAME($card, form: "the") }. Une carte de plus, c’est { $risk } % de risque de tout perdre.
stop-thin = D’autres cartes donneraient surtout plus de choix aux adversaires.
repel-bust = Un deuxième { NAME($colour, form: "ship") } vous ferait perdre le tour.
admit-bust = Votre tour s’arrête, et personne ne prend rien dans la réserve portuaire.
repel-safe = Le repousser évite une couleur de plus dans la réserve portuaire : continuer sera moins risqué.
admit-colour = Une couleur de plus dans la réserve portuaire vous donne droit à une carte de plus.
admit-coins = Ce Navire vous rapporterait { COUNT($coins, "coins") }.
take-pass = Rien ici ne vaut ce que cela vous coûterait.
take-ship = Ce Navire vous enrichit de { COUNT($coins, "coins") }.
take-ship-taxed = Ce Navire vous enrichit de { COUNT($coins, "coins") }. Dépensez vite, avant une Taxation.
claim = Une Expédition vaut plus que les Personnages qu’elle emmène : { COUNT($points, "points") } et { COUNT($coins, "coins") }.
hire-points = Vous gagnez { COUNT($points, "points") } pour { COUNT($coins, "coins") }.
hire-finish = Ce Personnage vous fait atteindre le score visé.
hire-claim = Ce Personnage complète l’équipage d’une Expédition visible.
hire-crew = Il ne vous manquera plus qu’un Personnage pour une Expédition visible.
hire-hope = Ce Personnage rapporte des points tout de suite, et pourra partir en Expédition plus tard.
hire-swords = Plus d’Épées, c’est plus de Navires repoussés : vous pourrez piocher plus longtemps.
hire-trader = Il vaut des points, et les Navires de sa couleur vous rapporteront davantage.
hire-mademoiselle = Elle vaut des points, et réduit le prix de tous vos prochains recrutements.
hire-jester = Il vaut des points, et vous paie chaque fois qu’un joueur perd son tour.
hire-admiral = Il vaut des points, et vous paie quand la réserve portuaire est bien garnie au moment de vous servir.
hire-governor = Il vous donne une carte de plus à chaque tour, et il reste du temps pour en profiter.

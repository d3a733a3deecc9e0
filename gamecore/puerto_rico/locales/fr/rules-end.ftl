topic = Fin de la partie

PR-end-1 = Trois choses mettent fin à la partie : trop peu d’ouvriers pour remplir le Registre, une Ville aux 12 cases construites, ou le dernier jeton PV pris. Dans tous les cas, terminez le tour, puis comptez les points.
    .title = Les trois fins de partie
    .note = Le livret d’origine de l’Édition Spéciale arrête la partie après la phase ; ses errata rétablissent la fin du tour.

PR-end-2 = La fin est déclenchée dès que la réserve de jetons PV est vide, même si chacun a reçu son dû. Ceux qui n’ont pas encore choisi de personnage dans ce tour en choisissent un et le jouent.
    .title = Le dernier jeton et le dernier tour

PR-end-3 = La partie continue quand un joueur a rempli ses 12 cases Parcelle, et quand les plantations, les Carrières, les bâtiments ou les marchandises sont épuisés.
    .title = Ce qui ne termine pas la partie

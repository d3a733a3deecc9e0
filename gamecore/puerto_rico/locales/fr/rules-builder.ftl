topic = Bâtisseur

PR-builder-1 = Pendant la phase du Bâtisseur, vous pouvez acheter un seul bâtiment parmi ceux qui restent. Vous en payez aussitôt tout le prix en Pesos.
    .title = Un bâtiment chacun

PR-builder-2 = Le joueur qui a choisi le Bâtisseur paie 1 Peso de moins. Ce n’est qu’une réduction : sans construire, il ne touche rien.
    .title = La réduction du Bâtisseur

PR-builder-3 = Chacune de vos Carrières occupées réduit le prix de 1 Peso, mais on n’en compte pas plus que le bâtiment ne vaut de points : 1, 2, 3 ou 4 selon sa colonne.
    .title = Réduction des Carrières

PR-builder-4 = Partez du coût imprimé, retirez les Carrières qui comptent, puis 1 de plus si vous avez choisi le Bâtisseur. Un bâtiment peut devenir gratuit, mais son prix ne descend jamais sous 0.
    .title = Calculer un prix

PR-builder-5 = Vous ne pouvez pas construire un bâtiment que vous possédez déjà, mais vous pouvez en avoir la petite et la grande version. Un bâtiment industriel se construit même sans la plantation correspondante.
    .title = Pas de bâtiment en double

PR-builder-6 = Votre Ville compte 12 cases. Les cinq grands bâtiments beiges en prennent 2 chacun, il faut donc 2 cases libres ; tous les autres, grands bâtiments industriels compris, en prennent 1.
    .title = Cases Ville

PR-builder-7 = Avec une École occupée, chaque bâtiment que vous achetez arrive avec un ouvrier de la réserve, un seul même s’il a plusieurs emplacements. L’École elle-même arrive vide.
    .title = École

PR-builder-8 = Quand la réserve n’a plus d’ouvriers, l’École en prend un sur le Registre du Personnel. Si les deux sont vides, le nouveau bâtiment reste inoccupé.
    .title = École et réserve vide

PR-builder-9 = Dès qu’un joueur remplit ses 12 cases Ville, la partie s’achève avec ce tour. Ceux qui n’ont pas encore construit dans cette phase le peuvent toujours.
    .title = Ville complète

PR-builder-10 = Dans Puerto Rico 1897, l’Usine coûte 7 et l’École 8, comme dans le jeu classique.
    .title = Usine à 7, École à 8
    .note = L’Édition Spéciale propose d’inverser ces deux coûts, en variante facultative.

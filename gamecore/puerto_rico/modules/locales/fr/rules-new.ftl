topic = Module I : Nouveaux bâtiments

PR-new-1 = Les Nouveaux bâtiments sont 14 bâtiments beiges : 12 petits en deux exemplaires, plus la Cathédrale et la Statue, qui coûtent 10 et occupent deux cases Ville.
    .title = Les 14 Nouveaux bâtiments
    .note = Les noms coréens de ces bâtiments ne sont pas officiels, et peuvent différer de ceux de la boîte coréenne.

PR-new-2 = Installez les bâtiments industriels comme d’habitude. Puis, en sens horaire à partir du premier joueur, chacun retient à son tour un bâtiment beige, ancien ou nouveau, pour le plateau. C’est gratuit, et le bâtiment ne lui appartient pas.
    .title = La sélection des bâtiments

PR-new-3 = La sélection remplit 17 emplacements, selon le coût : un pour 1, 3, 4, 6, 7 et 9, deux pour 2, 5 et 8, cinq pour 10. Les bâtiments non retenus quittent la partie.
    .title = Les 17 emplacements de la sélection

PR-new-4 = Un petit bâtiment retenu lors de la sélection entre en jeu avec ses deux exemplaires, ou un seul à deux joueurs.
    .title = Exemplaires d’un bâtiment retenu

PR-new-5 = La Maison d’Édition double votre privilège : 2 ouvriers pour le Recruteur, 2 Pesos de moins pour le Bâtisseur, 2 barils pour le Producteur, 2 Pesos pour le Marchand ou l’Aventurier, 2 points pour le Capitaine. Le Paysan prend une seconde plantation visible quand tous se sont servis.
    .title = Maison d’Édition

PR-new-6 = La seconde tuile de la Maison d’Édition ne peut être une Carrière qu’avec un Dépôt de Matériaux occupé. L’Hôpital ne donne un ouvrier qu’à la première tuile.
    .title = Maison d’Édition : la seconde tuile

PR-new-7 = Avec une Scierie, vous pouvez regarder la tuile de l’Hacienda puis en faire une Forêt. Si vous choisissez une Forêt, l’ouvrier de l’Hôpital va sur votre Portrait.
    .title = Forêts avec l’Hacienda ou l’Hôpital
    .note = Nous l’autorisons aussi pour la tuile du Cadastre, comme une version informatique de l’Édition Spéciale.

PR-new-8 = Si vous construisez la Statue avec une École occupée, l’ouvrier de l’École va sur votre Portrait.
    .title = École et Statue
    .note = Seul le tutoriel français le dit.

PR-new-9 = Le Phare du Capitaine lui rapporte 1 Peso au début de la phase, même s’il ne charge rien, mais seulement s’il est occupé.
    .title = Phare : le Peso du Capitaine
    .note = Seuls les errata de l’Édition Spéciale précisent qu’il faut un ouvrier pour ce Peso aussi.

PR-new-10 = Avec un Canal, vous produisez 1 baril de fruits de plus si votre Grande Exploitation de Fruits en a produit, et 1 de sucre de plus si votre Grande Raffinerie de Sucre en a produit. Les petits bâtiments ne comptent pas.
    .title = Canal

PR-new-11 = Avec une Scierie, vous pouvez poser face cachée la plantation que vous prenez : c’est une Forêt, pour de bon. Elle occupe une case Parcelle et n’a pas d’emplacement. Chaque paire de Forêts réduit de 1 le prix de tout bâtiment, en plus des autres réductions et hors limite des Carrières.
    .title = Scierie et Forêts

PR-new-12 = S’il vous manque des Pesos pour construire, le Marché Noir vous laisse rendre au plus un ouvrier, une marchandise et un point, pour 1 Peso chacun. Il ne doit vous rester aucun Peso, et l’ouvrier rendu ne peut pas être celui du Marché Noir.
    .title = Marché Noir
    .note = Nos sources ne disent pas ce qui arrive si l’ouvrier quitte une Carrière, l’École ou l’Église. Nous fixons d’abord le prix, et la réduction reste acquise ; une École ou une Église vidée ne fait rien.

PR-new-13 = Après le chargement, le Hangar vous permet de garder 3 barils isolés de plus, de n’importe quelles sortes.
    .title = Hangar

PR-new-14 = Le Bohio loge deux ouvriers. Hors de la phase du Recruteur, chacun peut rejoindre un de vos emplacements libres, au début, au cours ou à la fin d’une phase. Il y travaille aussitôt, et y reste jusqu’au prochain Recruteur.
    .title = Bohio
    .note = Ce programme propose le déplacement chaque fois qu’un de vos emplacements libres va compter.

PR-new-15 = Vous pouvez faire votre unique vente à votre Commerce : n’importe quelle sorte, même si la Maison de Commerce en a déjà ou est pleine. Le baril retourne à la réserve. Le Peso du Marchand s’applique, mais pas les Marchés.
    .title = Commerce

PR-new-16 = Avec une Église, vous gagnez 1 point en construisant un bâtiment qui en vaut 2 ou 3, et 2 points pour un grand bâtiment. L’Église ne rapporte rien pour elle-même.
    .title = Église

PR-new-17 = Une fois par phase du Capitaine, le Petit Chantier Naval expédie vers la réserve les barils de votre choix, même mélangés : 1 point pour 2 barils, arrondi en dessous. Le Chantier Naval reste utilisable dans la même phase.
    .title = Petit Chantier Naval

PR-new-18 = Le Phare vous rapporte 1 Peso à chaque chargement, y compris au Chantier Naval et au Petit Chantier Naval.
    .title = Phare

PR-new-19 = Pendant la phase du Producteur, prenez la sorte dont vous avez produit le plus, maïs exclu. L’Atelier vous rapporte autant de Pesos que de barils, moins 1.
    .title = Atelier

PR-new-20 = Avant le chargement, le Syndicat vous donne 1 point par paire de barils identiques en votre possession. Vous gardez les barils.
    .title = Syndicat

PR-new-21 = En fin de partie, une Cathédrale occupée rapporte 1, 3, 6 ou 10 points pour 1, 2, 3 ou 4 séries de trois tuiles de terrain identiques. Carrières et Forêts forment aussi des séries.
    .title = Cathédrale

PR-new-22 = La Statue n’a aucun effet, et vaut 8 points. C’est un grand bâtiment : elle occupe deux cases Ville, et les Carrières en réduisent le prix de 4 au plus.
    .title = Statue

PR-open-6 = Nous jouons que les Forêts donnent leur réduction même si la Scierie est vide. Il ne faut un ouvrier que pour créer une Forêt.
    .title = Réduction des Forêts avec une Scierie vide
    .note = Le tutoriel français le dit, l’anglais n’en parle pas. Le programme de l’Édition Spéciale refuse la réduction sans ouvrier.

PR-open-7 = Nous jouons que l’Hacienda et la Scierie peuvent être dans la même partie, et appartenir au même joueur.
    .title = Hacienda et Scierie ensemble
    .note = Les sources de 1897 l’autorisent. L’extension de 2004 ne les met jamais en jeu ensemble. Des options de l’Édition Spéciale interdisent de posséder les deux, ou la Villa avec l’Atelier de Couture, ou limitent celui-ci à 3 Pesos.

PR-open-8 = Nous jouons que la Statue n’a pas d’emplacement d’ouvrier.
    .title = L’emplacement de la Statue
    .note = Presque toutes les sources s’accordent. Le programme de l’Édition Spéciale lui donne un emplacement.

PR-open-9 = Nous jouons que le Producteur qui a la Maison d’Édition peut prendre deux fois la même sorte.
    .title = Maison d’Édition : deux fois la même sorte
    .note = Les tutoriels alea n’en parlent pas, et le programme de l’Édition Spéciale l’autorise. Un résumé des règles classiques exige deux sortes différentes.

PR-open-10 = Nous jouons que le baril du privilège du Producteur compte comme produit, pour l’Atelier et pour l’objectif de production du Festival.
    .title = Le baril du privilège compte-t-il ?
    .note = Seul le programme de l’Édition Spéciale tranche. L’autre lecture ne compte que ce que les plantations et les bâtiments ont produit.

PR-open-11 = Nous jouons que le Petit Chantier Naval est un chargement comme un autre : il peut remplacer un chargement obligatoire, et rapporte le point du Port et celui du Capitaine.
    .title = Le Petit Chantier Naval est-il un chargement ?
    .note = Seul le programme de l’Édition Spéciale tranche. Une lecture plus stricte ne donnerait que son point pour 2 barils.

topic = Module I : Nouveaux bâtiments

PR-new-1 = Les Nouveaux bâtiments sont 14 bâtiments beiges : 12 petits en deux exemplaires, plus la Cathédrale et la Statue, qui coûtent 10 et occupent deux cases Ville.
    .title = Les 14 Nouveaux bâtiments
    .note = Les noms coréens de ces bâtiments ne sont pas officiels, et peuvent différer de ceux de la boîte coréenne.

PR-new-2 = Seuls les bâtiments industriels sont d’office sur le plateau. Les joueurs sélectionnent les bâtiments beiges, anciens et nouveaux confondus, un par un, en sens horaire à partir du premier Gouverneur. Retenir un bâtiment ne coûte rien, et le met en vente pour tous.
    .title = La sélection des bâtiments

PR-new-3 = La sélection compte 17 places, chacune réservée à un coût : une pour les coûts 1, 3, 4, 6, 7 et 9, deux pour les coûts 2, 5 et 8, cinq pour le coût 10. Les bâtiments non retenus retournent dans la boîte.
    .title = Les 17 places de la sélection

PR-new-4 = Quand un petit bâtiment est retenu, mettez-en deux exemplaires en vente. À deux joueurs, n’en mettez qu’un.
    .title = Exemplaires d’un bâtiment retenu

PR-new-5 = Une Maison d’Édition occupée double le privilège du personnage que vous choisissez : 2 ouvriers pour le Recruteur, 2 Pesos de réduction pour le Bâtisseur, 2 barils pour le Producteur, 2 Pesos pour le Marchand ou l’Aventurier, 2 points pour le Capitaine. Le Paysan reprend une plantation visible une fois les autres servis.
    .title = Maison d’Édition

PR-new-6 = La seconde tuile de la Maison d’Édition ne peut être une Carrière qu’avec un Dépôt de Matériaux occupé. L’Hôpital ne donne un ouvrier qu’à la première tuile.
    .title = Maison d’Édition : la seconde tuile

PR-new-7 = Si vous avez une Hacienda et une Scierie, vous regardez la plantation piochée avant de décider d’en faire une Forêt. Si la tuile que vous choisissez devient une Forêt, l’Hôpital fournit quand même son ouvrier, qui attend sur votre Portrait.
    .title = Forêts avec l’Hacienda ou l’Hôpital
    .note = Nous l’autorisons aussi pour la tuile du Cadastre, comme une version informatique de l’Édition Spéciale.

PR-new-8 = Si vous construisez la Statue avec une École occupée, l’ouvrier de l’École va sur votre Portrait.
    .title = École et Statue
    .note = Seul le tutoriel français le dit.

PR-new-9 = Si vous choisissez le Capitaine et que votre Phare est occupé, prenez 1 Peso dès le début de la phase, même sans rien à charger.
    .title = Phare : le Peso du Capitaine
    .note = Seuls les errata de l’Édition Spéciale précisent qu’il faut un ouvrier pour ce Peso aussi.

PR-new-10 = Quand votre Grande Exploitation de Fruits produit, le Canal y ajoute 1 baril de fruits ; quand votre Grande Raffinerie de Sucre produit, 1 baril de sucre. Il n’ajoute rien aux petites versions.
    .title = Canal

PR-new-11 = Une Scierie occupée permet de retourner la plantation que vous prenez. Elle devient une Forêt jusqu’à la fin de la partie, prend une case Parcelle et n’accueille pas d’ouvrier. Chaque paire de Forêts réduit de 1 Peso le prix de vos bâtiments, quelles que soient les Carrières et les autres réductions déjà comptées.
    .title = Scierie et Forêts
    .note = Faut-il un ouvrier sur la Scierie pour avoir la réduction ? Le point est discuté ; nous n’en exigeons pas.

PR-new-12 = Le Marché Noir fournit les Pesos qui vous manquent pour construire. Vous pouvez rendre un ouvrier, un baril et un point, une fois chacun, contre 1 Peso pièce. Tous vos Pesos doivent y passer, et l’ouvrier du Marché Noir reste en place.
    .title = Marché Noir
    .note = Nos sources ne disent pas ce qui arrive si l’ouvrier rendu occupait une Carrière, l’École ou l’Église. Nous fixons d’abord le prix : la réduction reste acquise, mais une École ou une Église désertée n’a plus d’effet.

PR-new-13 = Le chargement terminé, le Hangar conserve 3 barils en plus de votre baril habituel, de la même sorte ou non.
    .title = Hangar

PR-new-14 = Le Bohio loge deux ouvriers, qui n’ont pas à attendre le Recruteur. À tout moment d’une autre phase, vous pouvez en envoyer un sur un de vos emplacements libres, où il travaille aussitôt. Il n’en bouge plus avant le prochain Recruteur.
    .title = Bohio
    .note = Ici, le déplacement vous est proposé chaque fois qu’un de vos emplacements libres est sur le point de servir.

PR-new-15 = Votre Commerce achète n’importe quel baril, même si la Maison de Commerce est pleine ou a déjà cette sorte, et le remet dans la réserve. C’est votre seule vente de la phase. Le privilège du Marchand s’applique, mais les Marchés ne rapportent rien.
    .title = Commerce

PR-new-16 = Une Église occupée récompense vos constructions suivantes : 1 point pour un bâtiment à 2 ou 3 points, 2 points pour un grand bâtiment beige. Sa propre construction ne rapporte rien.
    .title = Église

PR-new-17 = Le Petit Chantier Naval sert une fois par phase du Capitaine. Remettez dans la réserve les barils de votre choix, de la même sorte ou non, et marquez 1 point par tranche complète de 2 barils. Votre Chantier Naval reste utilisable.
    .title = Petit Chantier Naval
    .note = Est-ce un chargement ? Le point est discuté ; nous répondons oui, pour l’obligation de charger, le Port et le privilège du Capitaine.

PR-new-18 = Le Phare vous rapporte 1 Peso à chaque chargement, y compris au Chantier Naval et au Petit Chantier Naval.
    .title = Phare

PR-new-19 = Pendant la phase du Producteur, l’Atelier vous paie la marchandise que vous avez le plus produite, maïs exclu : 1 Peso par baril, à partir du deuxième.
    .title = Atelier

PR-new-20 = Juste avant le chargement, formez des paires de barils identiques. Le Syndicat rapporte 1 point par paire, et vous gardez vos barils.
    .title = Syndicat

PR-new-21 = En fin de partie, groupez par trois les tuiles identiques de vos Parcelles, Carrières et Forêts comprises. Une Cathédrale occupée rapporte 1 point pour une série, 3 pour deux, 6 pour trois et 10 pour quatre.
    .title = Cathédrale

PR-new-22 = La Statue n’a aucun effet, et vaut 8 points. C’est un grand bâtiment beige : elle occupe deux cases Ville, et les Carrières en réduisent le prix de 4 au plus.
    .title = Statue

PR-open-6 = Ici, les Forêts donnent leur réduction même si la Scierie est inoccupée. Il n’y faut un ouvrier que pour créer une Forêt.
    .title = Réduction des Forêts avec une Scierie inoccupée
    .note = Nous suivons le tutoriel français ; le tutoriel anglais n’en dit rien. Une version informatique de l’Édition Spéciale refuse la réduction sans ouvrier.

PR-open-7 = Ici, l’Hacienda et la Scierie peuvent figurer dans la même partie, et appartenir au même joueur.
    .title = Hacienda et Scierie ensemble
    .note = Nos sources sur l’édition 1897 l’autorisent, mais l’extension de 2004 n’admet que l’une des deux par partie. Dans l’Édition Spéciale, des variantes interdisent à un joueur ce duo, ou la Villa avec l’Atelier de Couture ; une autre limite celui-ci à 3 Pesos.

PR-open-8 = Ici, la Statue n’a pas d’emplacement d’ouvrier.
    .title = L’emplacement de la Statue
    .note = Presque toutes les sources s’accordent. Une version informatique de l’Édition Spéciale lui donne un emplacement.

PR-open-9 = Ici, le Producteur qui a la Maison d’Édition peut prendre ses deux barils en plus dans la même sorte.
    .title = Maison d’Édition : deux fois la même sorte
    .note = Les tutoriels tirés des livrets alea n’en disent rien. Une version informatique de l’Édition Spéciale l’autorise ; un résumé des règles classiques exige deux sortes différentes.

PR-open-10 = Ici, le baril en plus du Producteur compte dans sa production, pour l’Atelier comme pour l’objectif de production du Festival.
    .title = Le baril en plus compte-t-il dans la production ?
    .note = Notre seule source est une version informatique de l’Édition Spéciale. L’autre lecture ne compte que ce que les plantations et les bâtiments ont produit.

PR-open-11 = Ici, utiliser le Petit Chantier Naval est un chargement comme un autre : cela satisfait à l’obligation de charger, et donne droit au point du Port et au privilège du Capitaine.
    .title = Le Petit Chantier Naval vaut-il chargement ?
    .note = Notre seule source est une version informatique de l’Édition Spéciale. Selon une lecture plus stricte, il rapporte 1 point pour 2 barils, et rien d’autre.

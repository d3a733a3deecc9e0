topic = Recruteur

PR-recruiter-1 = Le joueur qui a choisi le Recruteur reçoit 1 ouvrier de la réserve avant le partage du Registre. Si la réserve est vide, ce privilège est perdu : il ne se prend jamais sur le Registre.
    .title = L’ouvrier en plus du Recruteur

PR-recruiter-2 = Distribuez tous les ouvriers du Registre du Personnel comme des cartes : un par un, en sens horaire, à partir du Recruteur. Si le partage n’est pas égal, les premiers servis en ont davantage.
    .title = Distribuer les ouvriers

PR-recruiter-3 = Pendant la phase du Recruteur, vous pouvez redéployer tous vos ouvriers, et pas seulement les nouveaux, entre vos plantations, vos Carrières et vos bâtiments.
    .title = Réorganiser ses ouvriers

PR-recruiter-4 = Vous ne pouvez pas garder un ouvrier de côté tant qu’un de vos emplacements est libre. Ceux qui n’ont pas de place attendent sur votre Portrait la prochaine phase du Recruteur.
    .title = Placer ses ouvriers est obligatoire

PR-recruiter-5 = D’ordinaire, tout le monde place ses ouvriers en même temps. Si quelqu’un veut d’abord voir le choix des autres, procédez en sens horaire à partir du Recruteur.
    .title = Qui place ses ouvriers en premier
    .note = Ici, les joueurs placent toujours l’un après l’autre.

PR-recruiter-6 = Après le placement, comptez les emplacements libres sur les bâtiments de tous les joueurs et posez autant d’ouvriers sur le Registre, au minimum un par joueur. Ignorez les plantations, les Carrières et les ouvriers en attente sur les Portraits.
    .title = Remplir le Registre du Personnel

PR-recruiter-7 = Si la réserve n’a pas assez d’ouvriers pour remplir le Registre, posez ce qui reste : la partie s’achève avec ce tour. S’il y en a tout juste assez, elle continue.
    .title = Pas assez d’ouvriers pour le Registre

topic = Module III : Le Contrebandier

PR-smuggler-1 = Quel que soit le nombre de joueurs, ajoutez le Contrebandier aux personnages. Seul celui qui le choisit agit, et ne fait qu’une action : attaque, pillage, débauchage ou changement de rôle.
    .title = Le Contrebandier agit seul

PR-smuggler-2 = Pour attaquer, désignez un Navire de Transport et prenez-y jusqu’à 3 barils. Les autres retournent à la réserve : le navire finit toujours vide.
    .title = Contrebandier : attaquer un navire

PR-smuggler-3 = Pour piller, marquez 1 point par baril présent dans la Maison de Commerce. Tous retournent ensuite à la réserve.
    .title = Contrebandier : piller la Maison de Commerce

PR-smuggler-4 = Pour débaucher, retirez des ouvriers du Registre du Personnel jusqu’à n’en laisser qu’un par joueur. Vous pouvez en placer aussitôt jusqu’à 3 sur vos emplacements libres, mais aucun sur votre Portrait. Les autres retournent à la réserve.
    .title = Contrebandier : débaucher des ouvriers
    .note = Avec les Bourgeois, le bourgeois peut ici faire partie des débauchés ; sinon, il reste sur le Registre.

PR-smuggler-5 = Le changement de rôle vous réserve un personnage encore libre à ce tour. Un adversaire peut toujours le choisir : la Banque vous verse alors 3 Pesos. Sinon, sa phase se joue normalement après toutes les autres, comme si vous l’aviez choisi.
    .title = Contrebandier : réserver un personnage
    .note = À qui vont les Pesos posés sur ce personnage ? Le point est discuté ; nous les donnons aussitôt au Contrebandier.

PR-smuggler-6 = En fin de tour, on ne pose jamais de Peso sur le Contrebandier, même si personne ne l’a choisi.
    .title = Pas de Pesos sur le Contrebandier

PR-smuggler-7 = Quand vous choisissez le Contrebandier, prenez son marqueur à celui qui le détient. Tant que vous avez le marqueur, vous ne pouvez pas choisir le Contrebandier.
    .title = Pas deux fois de suite le Contrebandier

PR-open-13 = Ici, le Contrebandier garde les Pesos posés sur le personnage qu’il réserve.
    .title = Les Pesos du personnage réservé
    .note = Dans les tutoriels tirés des livrets alea, on prend la tuile avec ses Pesos, et le Boucanier du jeu classique les garde. Dans deux versions informatiques, ils vont à celui qui joue finalement ce personnage.

PR-open-14 = À deux joueurs, vous pouvez ici choisir vous-même, plus tard dans le tour, le personnage que vous avez réservé. Vous ne touchez les 3 Pesos que si c’est votre adversaire qui le choisit.
    .title = Le personnage réservé à deux joueurs
    .note = À notre connaissance, aucun livret ne traite ce cas. Une version informatique de l’Édition Spéciale paie même si on le choisit soi-même, bien que son aide parle d’un autre joueur.

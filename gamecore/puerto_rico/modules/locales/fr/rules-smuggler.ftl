topic = Module III : Le Contrebandier

PR-smuggler-1 = Le Contrebandier est un personnage de plus, quel que soit le nombre de joueurs. Seul celui qui le choisit agit, et fait une seule chose : attaque, pillage, débauchage ou changement de rôle.
    .title = Le Contrebandier agit seul

PR-smuggler-2 = Attaque : videz un Navire de Transport. Gardez jusqu’à 3 de ses barils ; le reste retourne à la réserve.
    .title = Contrebandier : attaquer un navire

PR-smuggler-3 = Pillage : videz la Maison de Commerce dans la réserve, et gagnez 1 point par baril.
    .title = Contrebandier : piller la Maison de Commerce

PR-smuggler-4 = Débauchage : ramenez le Registre du Personnel au nombre de joueurs. Gardez jusqu’à 3 des ouvriers retirés, et placez-les aussitôt sur des emplacements libres, jamais sur votre Portrait. Les autres retournent à la réserve.
    .title = Contrebandier : débaucher des ouvriers
    .note = Avec les Bourgeois, nous vous laissons prendre le bourgeois parmi eux ; sinon, il reste sur le Registre.

PR-smuggler-5 = Changement de rôle : réservez un personnage encore libre à ce tour. Les autres peuvent toujours le choisir, et la Banque vous verse alors 3 Pesos. Sinon, vous le jouez à la fin du tour, avec son privilège, et tout le monde suit.
    .title = Contrebandier : réserver un personnage

PR-smuggler-6 = Le Contrebandier ne reçoit jamais de Peso quand personne ne l’a choisi.
    .title = Pas de Pesos sur le Contrebandier

PR-smuggler-7 = Celui qui choisit le Contrebandier prend son marqueur, et ne peut plus le choisir tant qu’un autre joueur ne l’a pas fait.
    .title = Pas deux fois de suite le Contrebandier

PR-open-13 = Nous jouons que le Contrebandier garde les Pesos posés sur le personnage qu’il réserve.
    .title = Les Pesos du personnage réservé
    .note = Dans les tutoriels alea, on prend la tuile avec ses Pesos, et le Boucanier classique les garde. Deux versions informatiques les laissent à celui qui joue le personnage.

PR-open-14 = À deux joueurs, nous laissons le Contrebandier choisir plus tard le personnage réservé, mais les 3 Pesos ne sont dus que si l’adversaire le choisit.
    .title = Le personnage réservé à deux joueurs
    .note = Aucun texte de livret n’a été trouvé. Le programme de l’Édition Spéciale paie aussi quand on le choisit soi-même, bien que son aide parle d’un autre joueur.

### Why a move is illegal, with the Smuggler.

PR-smuggler-2 =
    .empty = Le navire de { $size } cales est vide : il n’y a rien à attaquer.
    .most = { $player } peut garder au plus { COUNT($most, "goods") } de ce navire.
PR-smuggler-3 = La Maison de Commerce est vide : il n’y a rien à piller.
PR-smuggler-4 =
    .few = Il faut laisser { $least } ouvriers sur le Registre du Personnel, un par joueur, et il n’en compte que { $size }.
    .portrait = Un ouvrier débauché va sur un emplacement libre, jamais sur le Portrait.
    .citizen = Il n’y a pas de bourgeois sur le Registre du Personnel.
PR-smuggler-5 = { NAME($role, form: "the", cap: 1) } a déjà été choisi à ce tour : on ne peut plus le réserver.
PR-smuggler-7 = { $player } a le marqueur, et ne peut reprendre le Contrebandier qu’après un autre joueur.

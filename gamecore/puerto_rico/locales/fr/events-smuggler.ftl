### What happened, with the Smuggler.

PR-smuggler-1 = { $player } ne peut rien faire avec le Contrebandier.
    .setup = Le Contrebandier rejoint les personnages.
PR-smuggler-2 = { $player } attaque le navire de { $size } cales, et garde { COUNT($count, $thing) }.
    .rest = Le reste de la cargaison du navire de { $size } cales, { COUNT($count, $thing) }, retourne à la réserve.
PR-smuggler-3 = Ce pillage rapporte { COUNT($count, "points") } à { $player }.
    .good = La Maison de Commerce est pillée : { NAME($thing, form: "a") } retourne à la réserve.
PR-smuggler-4 = { $player } place un { $citizen ->
        [1] bourgeois
       *[other] ouvrier
    } débauché sur { NAME($thing, form: "the-tile") }.
    .begin = { $player } retire { COUNT($surplus, "workers") } du Registre du Personnel, pour n’en laisser que { $least }.
    .rest = Le reste, { COUNT($count, "workers") }, retourne à la réserve.
PR-smuggler-5 = { $player } se réserve { NAME($role, form: "the") }.
    .ransom = Le personnage réservé, { NAME($role, form: "the") }, vient d’être choisi : { $player } reçoit { COUNT($count, "coins") } de la Banque.
    .plays = Personne n’a choisi { NAME($role, form: "the") } : { $player }, qui l’avait réservé, le joue maintenant.
PR-smuggler-7 = { $player } prend le marqueur du Contrebandier.
PR-open-14 = { $player } avait réservé ce personnage, et ne reçoit rien pour l’avoir choisi.

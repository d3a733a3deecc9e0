### Refusals that hold in every game.

GEN-over = La partie est terminée : on ne peut plus jouer.
GEN-notation = « { $move } » ne se lit pas comme un coup ici. Un coup s’écrit par exemple « { $example } ».
    .meant = Un coup ne s’écrit pas « { $move } ». Vouliez-vous dire « { $meant } » ?
GEN-phase = Pas maintenant : ce coup se joue à un autre moment ({ NAME($belongs, form: "phase") }). C’est à { $player } de jouer ({ NAME($phase, form: "phase") }).

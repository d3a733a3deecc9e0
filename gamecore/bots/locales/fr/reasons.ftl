### Why a bot plays a move, said to the player whose move it is (model-written).

forced = Il n’y a pas d’autre coup possible.
at-random = Ce coup a été tiré au hasard.
no-opinion = Aucun principe simple ne tranche ici : c’est un coup permis, sans plus.
looked-ahead = { $reason } En anticipant la suite, ce coup fait mieux que « { $other } ».

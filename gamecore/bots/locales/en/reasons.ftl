### Why a bot plays a move, said to the player whose move it is.

forced = There is no other move.
at-random = This move was picked at random.
no-opinion = No rule of thumb covers this choice, so this is simply a legal move.
looked-ahead = { $reason } Looking ahead, this came out better than “{ $other }”.

topic = Where printings differ

PR-diff-1 = We play that the Hospital’s worker goes only on the tile you choose, never on the one the Hacienda draws.
    .title = Printings: Hospital with Hacienda
    .note = An English account of 1897 and the Special Edition let you staff either new tile, still with a single worker.

PR-diff-2 = We play that any empty ship will do if no other would take more of your good.
    .title = Printings: the largest ship
    .note = One French account requires the largest empty ship every time.

PR-diff-3 = We play the last round to its end, as nearly every edition does.
    .title = Printings: end of round or of phase
    .note = The Special Edition’s booklet ended the game with the phase, until a correction in June 2026.

PR-diff-4 = Every edition prints 7 for the Factory and 8 for the School, and so do we.
    .title = Printings: swapped Factory and School
    .note = As a balancing variant, the Special Edition suggests Factory 8 and School 7.

PR-diff-5 = We give every player the same starting coins, whatever their first estate.
    .title = Printings: a coin less for corn
    .note = One account of the Special Edition has an optional variant in which those who start with corn get 1 coin less.

PR-diff-6 = We play five-player games with 126 points in chips.
    .title = Printings: chips for five
    .note = The 2002 edition used 122.

PR-diff-7 = We send goods shipped through a Wharf straight back to the supply.
    .title = Printings: when Wharf goods return
    .note = The Special Edition holds them until the phase ends, which changes nothing in the base game.

PR-diff-8 = We let an empty chip supply trigger the end in whichever phase it happens.
    .title = Printings: chips running out in another phase
    .note = Several booklets mention only the Captain phase. In the base game no other phase gives chips.

PR-diff-9 = We hand out the starting estates before shuffling and revealing the others.
    .title = Printings: order of set-up
    .note = One account of the Special Edition reveals the row first.

PR-diff-10 = A correct box has 12 fruit and 8 coffee estates, and the School acts in the Builder phase.
    .title = Printings: misprints of 2022
    .note = The first English and French printing, in 2022, had 16 fruit and 4 coffee estates, and its summary listed the School under the Planter.

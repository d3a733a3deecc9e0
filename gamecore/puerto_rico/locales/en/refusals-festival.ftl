### Why a move is illegal, with the Festival.

PR-festival-2 =
    .citizen = The estate goal brings workers, not citizens.
    .decide = First { $player } places the Festival’s workers ({ $left } to go), or passes to leave them on the portrait.

### Why a move is illegal, with the Smuggler.

PR-smuggler-2 =
    .empty = The { $size }-hold ship is empty, so there is nothing to raid.
    .most = { $player } can keep at most { $most } from that ship.
PR-smuggler-3 = The Trading House is empty, so there is nothing to plunder.
PR-smuggler-4 =
    .few = Poaching takes only those beyond { $least }, the number of players, and the Work Register has { $size }.
    .portrait = A poached worker needs an empty slot, and cannot wait on the portrait.
    .citizen = No citizen is on the Work Register.
PR-smuggler-5 = The { NAME($role) } has already been chosen this round, so it cannot be captured.
PR-smuggler-7 = { $player } holds the marker, and cannot choose the Smuggler again until another player has.

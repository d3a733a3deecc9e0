### Refusals that hold in every game.

GEN-over = The game is over, so no more moves can be played.
GEN-notation = “{ $move }” cannot be read as a move here. A move looks like “{ $example }”.
    .meant = “{ $move }” is not how a move is written. Did you mean “{ $meant }”?
GEN-phase = Not now: that belongs to the { NAME($belongs, form: "phase") }. This is the { NAME($phase, form: "phase") }, and it is { $player }’s turn.

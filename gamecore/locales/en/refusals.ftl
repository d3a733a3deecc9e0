### Refusals that hold in every game.

GEN-over = The game is over, so no more moves can be played.
GEN-notation = “{ $move }” cannot be read as a move here. A move looks like “{ $example }”.
    .meant = “{ $move }” is not how a move is written. Did you mean “{ $meant }”?
GEN-phase = That move belongs to another phase ({ NAME($belongs) }). It is { $player }’s turn in this one: { NAME($phase) }.

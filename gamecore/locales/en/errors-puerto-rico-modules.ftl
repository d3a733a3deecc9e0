### Why a position with one of Puerto Rico’s modules cannot be used.

draft-over = phase: the draft is over once { $places } buildings are picked, a role is chosen or a building is built.
draft-places = drafted: these buildings all cost { $cost }, and the board has room for only { $limit } of them: { $choices }.
citizens-among = { $where }: { $count } is too many, since “{ $key }” counts the citizens too and is only { $limit }.
smuggler-coins = roles.smuggler: coins never lie on the Smuggler.
smuggler-marker = smuggler.marker: { $value } chose the Smuggler this round, and so holds the marker.
smuggler-captured = smuggler.captured: “{ $value }” can be held only if the Smuggler is among the roles taken, and that role is not.
festival-goods = festival.goods: the goal is made of 3 goods, not { $count }.
festival-marker = { $where }: no piece is left from which to draw this goal. State it, and who has met it, under “festival”.

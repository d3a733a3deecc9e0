### Why a tree or a link cannot be used.

tree-lines = A tree holds at most { $limit } lines. Remove one to try another.
tree-moves = A tree holds at most { $limit } moves, in all its lines together.
link-empty = There is no game in this link. Copy all of it, with the part after “#”.
link-damaged = This link is damaged or cut short. Copy all of it again, or ask for a file.
link-size = A link holds at most { $limit } characters. Use a file instead.
link-content = This link unpacks to more than the limit of { $limit } kB.

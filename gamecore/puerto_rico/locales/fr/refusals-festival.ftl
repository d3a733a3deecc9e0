### Why a move is illegal, with the Festival.

PR-festival-2 =
    .citizen = L’objectif de plantations rapporte des ouvriers, pas des bourgeois.
    .decide = { $player } doit d’abord placer les ouvriers du Festival (encore { $left }), ou passer pour les laisser sur son Portrait.

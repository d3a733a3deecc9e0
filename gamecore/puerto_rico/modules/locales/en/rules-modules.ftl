topic = The modules

PR-modules-1 = Four modules come in the box. You may add the New Buildings, the Citizens, the Smuggler or the Festival, or any mix of them.
    .title = The four modules
    .note = We could not read the booklets themselves, so all the modules’ rules are at second hand.

PR-modules-2 = When a module earns you points during the game, take them as chips. If that uses the last chip, in any phase, this round is the last.
    .title = Module points use up the chips

PR-modules-3 = A module’s building is like any other: it does nothing without a worker, and you cannot own it twice. Quarries lower its price by no more than the points it is worth, and never by more than 4.
    .title = The usual rules hold for new buildings

topic = The modules

PR-modules-1 = The box has four modules: New Buildings, Citizens, the Smuggler and the Festival. Play with one, or with any of them together.
    .title = The four modules
    .note = We could not read the booklets themselves, so all the modules’ rules are at second hand.

PR-modules-2 = Points that a module gives during play come from the chip supply. Taking the last chip starts the last round, in whichever phase it happens.
    .title = Module points use up the chips

PR-modules-3 = A module’s building follows the usual rules: it works only while staffed, and nobody may own two. Quarries take off at most its printed points, or 4 if it is large.
    .title = The usual rules hold for new buildings

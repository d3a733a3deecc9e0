topic = The round

PR-round-1 = The Governor picks a role first, then the others clockwise, each phase being finished before the next pick. You must pick, and a role taken this round is unavailable until the next.
    .title = Choosing a role

PR-round-2 = Any coins on the role you pick are yours at once. You can spend them in that very phase, and you keep them even if you skip the action.
    .title = Coins on a role

PR-round-3 = A role is played by the whole table, starting with the player who picked it (not the Governor) and going clockwise. The advantage belongs to that player alone.
    .title = Everyone acts, the chooser first

PR-round-4 = You may skip an action, an advantage or a commercial building’s effect. Two things you cannot skip: loading a cargo ship when you can, and placing your workers.
    .title = What is optional

PR-round-5 = After the round’s last phase, put 1 coin on every role that nobody took; coins pile up without limit. Return the roles, and the player on the Governor’s left becomes Governor.
    .title = End of the round

PR-round-6 = With five players, treat the two Adventurers as different roles: each gathers its own coins, and two players can take one each in the same round.
    .title = The two Adventurers

topic = Two players

PR-two-1 = Put away 3 estates of each kind, 3 quarries and 2 barrels of each good. Play with the 4- and 6-hold ships, one Adventurer, 65 points, 40 workers plus 2 on the Register, and 3 coins each.
    .title = Set-up for two

PR-two-2 = With two players, every commercial building is unique and every production building has 2 copies.
    .title = Buildings for two

PR-two-3 = With two players you alternate picks, Governor first, for six roles a round: three each. You both act in every phase, as usual.
    .title = Three roles each

PR-two-4 = Put 1 coin on the seventh role and hand over the Governor tile. The new Governor therefore picks twice running: last in one round, first in the next.
    .title = End of a two-player round

PR-two-5 = Nothing else changes with two players. The Trading House still has 4 places, the Register gets at least 2 workers, and the final round runs through all six picks.
    .title = What stays the same for two

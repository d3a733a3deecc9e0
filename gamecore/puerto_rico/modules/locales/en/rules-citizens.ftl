topic = Module II: Citizens

PR-citizens-1 = The Citizens module adds 20 citizens and 8 buildings. There is a single Town Square, and two copies of each of the other seven.
    .title = What the Citizens add
    .note = The Korean names of these buildings are unofficial, and may differ from those in the Korean box.

PR-citizens-2 = At set-up and at every refill, the Work Register gets one citizen in place of one worker. Once the citizens have run out, it gets only workers.
    .title = A citizen at each refill

PR-citizens-3 = Citizens staff tiles and are counted just like workers, even by the Fortress. Only a building that mentions citizens treats them differently.
    .title = A citizen is a worker
    .note = When a rule gives you a worker from the supply, as the Recruiter’s advantage or the Hospital does, we play that it is never a citizen.

PR-citizens-4 = Every citizen you own adds 1 point to your final score, even one who is waiting on your portrait.
    .title = A point for each citizen

PR-citizens-5 = With the Citizens, play goes on even if there are too few workers to refill the Work Register. Only a full city or the last point chip ends the game.
    .title = No ending by workers

PR-citizens-6 = The Work Register is shared out in the usual order, and on your turn you may take the citizen if it is still there. The Recruiter is served first, so can always have it.
    .title = Who gets the citizen
    .note = Only a computer version of the Special Edition spells this out.

PR-citizens-7 = Each of the Citizens’ buildings has one slot. The Zoning Office, Chapel, Park Authority and Notary do one thing with a worker and another with a citizen, never both. The other four work with either.
    .title = Worker or citizen on a building

PR-citizens-8 = The Zoning Office works once in each Trader phase, besides your sale. With a worker on it, you may buy the top estate of the stack, unseen, for 1 coin. With a citizen, you may give up one of your estates and take 1 coin.
    .title = Zoning Office
    .note = The classic game’s Zoning Office is another building: the Notary of 1897.

PR-citizens-9 = In each Craftsman phase the Chapel gives you 1 coin if a worker is on it, or 1 point if a citizen is.
    .title = Chapel

PR-citizens-10 = The Park Authority acts as the Planter phase ends. A worker on it lets you get rid of one estate or forest. A citizen on it earns you 2 points if you alone have the most empty land spaces.
    .title = Park Authority

PR-citizens-11 = A worker on the Notary saves you 1 coin on any one-space building. A citizen on it saves you 2 coins, but only on a large commercial building.
    .title = Notary

PR-citizens-12 = Before anyone loads, the Pension Office takes goods from you at 1 point each: at most one of a kind, and no more than you have citizens. This is not a load, so nothing else adds to it.
    .title = Pension Office

PR-citizens-13 = As each Recruiter phase begins, the Villa gives you a citizen. It comes from the supply, not the Work Register. When the supply has no more citizens, you get a worker.
    .title = Villa

PR-citizens-14 = In every Craftsman phase, the Tailor Shop pays you as many coins as you have citizens. It is worth 2 points to the Fire Station, like any large production building.
    .title = Tailor Shop

PR-citizens-15 = At the end, a staffed Town Square makes each of your citizens worth 1 more point. It is a large commercial building, and fills two city spaces.
    .title = Town Square

PR-open-1 = We play that all 8 of the Citizens’ buildings are added to the board, with or without the New Buildings’ draft.
    .title = How the Citizens’ buildings enter play
    .note = We follow the French tutorial and the classic rules. With module I, the English tutorial adds seven picks to the draft, one per cost from 2 to 8. In a computer version of the Special Edition, they always compete for the 17 places.

PR-open-2 = With the Citizens we use all 100 workers, whatever the number of players.
    .title = How many workers with the Citizens
    .note = We follow the tutorials based on alea’s booklets, and the classic rules. A computer version of the Special Edition uses as many as the base game.

PR-open-3 = With two players we use one copy of each of the Citizens’ buildings, the Tailor Shop included.
    .title = The Citizens’ buildings with two players
    .note = Our only source is a computer version of the Special Edition. As a production building, the Tailor Shop could be read as having two copies.

PR-open-4 = We play that City Hall does not count the Tailor Shop, which is a production building.
    .title = City Hall and the Tailor Shop
    .note = The classic rules and a computer version of the Special Edition class it so. The tutorials based on alea’s booklets say it only for the Fire Station, so City Hall might count it too.

PR-open-5 = We play that the Villa’s citizen is an extra one, on top of all that you are dealt.
    .title = The Villa’s citizen is an extra
    .note = The 1897 sources that mention it agree. In a digest of the classic rules, it takes the place of one of your workers.

PR-open-12 = We play that a discarded tile goes to the discards, and its worker to your portrait. A quarry is never discarded, and a forest only by the Park Authority.
    .title = Discarded land
    .note = Only a computer version of the Special Edition covers all of this. The other sources do not fully say which tiles may go, or where they and their workers end up.

topic = Module II: Citizens

PR-citizens-1 = The Citizens module adds 20 citizens and 8 buildings: seven in two copies, and one Town Square.
    .title = What the Citizens add
    .note = The Korean names of these buildings are unofficial, and may differ from those in the Korean box.

PR-citizens-2 = Whenever the Work Register is filled, at set-up too, one of its workers is a citizen instead, as long as any are left.
    .title = A citizen on each Register

PR-citizens-3 = A citizen is a worker for every rule, the Fortress included, unless a building tells the two apart.
    .title = A citizen is a worker

PR-citizens-4 = Each of your citizens scores 1 point at the end, whether on a tile or on your portrait.
    .title = A point for each citizen

PR-citizens-5 = With the Citizens, a shortage of workers does not end the game. A full city or the last point chip still does.
    .title = No ending by workers

PR-citizens-6 = As the Work Register is dealt, each player picks a worker or the citizen. So the Recruiter has first call on the citizen.
    .title = Who gets the citizen
    .note = Only the Special Edition’s program spells this out.

PR-citizens-7 = Each of the Citizens’ buildings has one slot. The Zoning Office, Chapel, Park Authority and Notary do one thing with a worker and another with a citizen, never both. The other four work with either.
    .title = Worker or citizen on a building

PR-citizens-8 = Once in the Trader phase, besides selling: with a worker on the Zoning Office you may pay 1 coin for the top hidden estate; with a citizen you may discard an estate for 1 coin.
    .title = Zoning Office
    .note = The classic game’s Zoning Office is another building: the Notary of 1897.

PR-citizens-9 = In each Craftsman phase the Chapel gives you 1 coin if a worker is on it, or 1 point if a citizen is.
    .title = Chapel

PR-citizens-10 = At the end of the Planter phase: with a worker on the Park Authority you may discard an estate or a forest; with a citizen you gain 2 points if you have more empty land than every other player. A tie gives nothing.
    .title = Park Authority

PR-citizens-11 = With a worker, the Notary takes 1 off a one-space building. With a citizen, it takes 2 off a large building, and nothing off the others.
    .title = Notary

PR-citizens-12 = Before loading, the Pension Office lets you return one good for each citizen that you own, all of different kinds. Each earns 1 point, and no other bonus.
    .title = Pension Office

PR-citizens-13 = At the start of each Recruiter phase, the Villa brings you a citizen from the supply, or a worker if no citizen is left. It never takes from the Work Register.
    .title = Villa

PR-citizens-14 = In each Craftsman phase the Tailor Shop pays you 1 coin for each citizen that you own. The Fire Station counts it as a large production building.
    .title = Tailor Shop

PR-citizens-15 = At the end, a staffed Town Square scores 1 more point for each of your citizens. It is a large building.
    .title = Town Square

PR-open-1 = We play that all 8 of the Citizens’ buildings are added to the board, with or without the New Buildings’ draft.
    .title = How the Citizens’ buildings enter play
    .note = So say the French tutorial and the classic rules. With module I, the English one drafts an extra building of each cost from 2 to 8. The Special Edition’s program always drafts them into the usual 17 places.

PR-open-2 = With the Citizens we use all 100 workers, whatever the number of players.
    .title = How many workers with the Citizens
    .note = So say the alea tutorials and the classic rules. The Special Edition’s program keeps the usual number.

PR-open-3 = With two players we use one copy of each of the Citizens’ buildings, the Tailor Shop included.
    .title = The Citizens’ buildings with two players
    .note = Only the Special Edition’s program says. As a production building, the Tailor Shop could be read as having two.

PR-open-4 = We play that City Hall does not count the Tailor Shop, which is a production building.
    .title = City Hall and the Tailor Shop
    .note = The classic rules and the Special Edition class it so. The alea tutorials say it only of the Fire Station, so City Hall might count it too.

PR-open-5 = We play that the Villa’s citizen is an extra one, on top of all that you are dealt.
    .title = The Villa’s citizen is an extra
    .note = All 1897 sources agree. A digest of the classic rules has it replace a worker.

PR-open-12 = We play that a discarded tile goes to the discards, and its worker to your portrait. A quarry is never discarded, and a forest only by the Park Authority.
    .title = Discarded land
    .note = Only the Special Edition’s program covers all of this. The other sources leave open which tiles may go, and where they and their workers end up.

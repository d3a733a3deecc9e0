topic = Recruiter

PR-recruiter-1 = The player who picked the Recruiter gets 1 extra worker from the supply before the Register is shared out. If the supply is empty the extra worker is lost; it never comes off the Register.
    .title = The Recruiter’s extra worker

PR-recruiter-2 = Deal all the workers on the Work Register like cards: one each, clockwise, starting with the Recruiter. When they do not divide evenly, the earlier players get more.
    .title = Sharing out the workers

PR-recruiter-3 = In the Recruiter phase you may rearrange every worker you own, not just the new ones, among your estates, quarries and buildings.
    .title = Rearranging workers

PR-recruiter-4 = You cannot hold a worker back while one of your slots is empty. Those you have no room for wait on your portrait for the next Recruiter phase.
    .title = Workers must be placed

PR-recruiter-5 = Everyone normally places workers at once. If somebody wants to see the others’ choices first, take turns clockwise, starting with the Recruiter.
    .title = Who places workers first
    .note = Here, players always place in turn.

PR-recruiter-6 = After placing, count the empty slots on everyone’s buildings and put that many workers on the Register, but never fewer than there are players. Ignore estates, quarries and workers on portraits.
    .title = Refilling the Work Register

PR-recruiter-7 = If the supply has too few workers to refill the Register, put on what there is: the game ends with this round. If it has exactly enough, the game goes on.
    .title = Too few workers to refill

topic = Planter

PR-planter-1 = In the Planter phase you may take one of the face-up estates, for free. No new tile replaces it, so later players have less choice.
    .title = Taking an estate

PR-planter-2 = The player who picked the Planter may take a quarry in place of an estate. The others may not, unless they have a staffed Builder’s Yard.
    .title = The Planter’s quarry

PR-planter-3 = Once your 12 land spaces are filled, you take no more estates or quarries. Once the quarries are gone, the Planter and the owner of a Builder’s Yard simply take an estate like everyone else.
    .title = Land full, or no quarry left

PR-planter-4 = When the Planter phase is over, discard the estates nobody took and reveal a fresh row: one more than there are players.
    .title = New face-up estates

PR-planter-5 = Reveal what remains of the stack, then shuffle all the discarded estates, the latest too, and carry on. If even that falls short, play on with a shorter row.
    .title = An empty estate stack

PR-planter-6 = With a staffed Builder’s Yard you may take a quarry in place of an estate, whoever picked the Planter. Picking the Planter yourself does not make it two quarries.
    .title = Builder’s Yard

PR-planter-7 = With a staffed Hacienda you may first draw one estate blind from the stack, then take your usual tile if you still have room. You must keep what you draw, and it can never be a quarry.
    .title = Hacienda

PR-planter-8 = If your Hacienda finds the stack empty, shuffle the discarded estates and draw from those. If there are none, you draw nothing.
    .title = Hacienda with an empty stack
    .note = We know of no booklet that covers this case. The ruling follows one computer version of the game.

PR-planter-9 = With a staffed Hospital, the estate or quarry you choose in the Planter phase comes with a worker from the supply. A tile drawn by the Hacienda comes without one, even if you take no other.
    .title = Hospital
    .note = Some printings let you put that one worker on the Hacienda’s tile instead.

PR-planter-10 = When the supply is out of workers, the Hospital takes one from the Work Register. When both are empty, the tile stays unstaffed.
    .title = Hospital with an empty supply

topic = Module III: The Smuggler

PR-smuggler-1 = Whatever the number of players, add the Smuggler to the roles. Nobody follows it: whoever chooses it raids, plunders, poaches or captures, and does only one of these.
    .title = The Smuggler acts alone

PR-smuggler-2 = To raid, pick a cargo ship and take up to 3 barrels from it. Any others go back to the supply, so the ship ends up empty.
    .title = Smuggler: raid a ship

PR-smuggler-3 = To plunder, score 1 point for every good in the Trading House. All of them then go back to the supply.
    .title = Smuggler: plunder the Trading House

PR-smuggler-4 = To poach, take workers off the Work Register until only one per player is left. Up to 3 of them may go straight to empty slots of yours; none may wait on your portrait. Return the others to the supply.
    .title = Smuggler: poach workers
    .note = With the Citizens, we let you take the citizen as one of them; otherwise it stays on the Register.

PR-smuggler-5 = To capture, set aside a role that is still free this round. It can still be chosen: if another player takes it, the bank pays you 3 coins. If not, it gets a normal phase after all the others, with you as its chooser.
    .title = Smuggler: capture a role
    .note = Who gets the coins lying on that role is disputed. We give them to the Smuggler at once.

PR-smuggler-6 = The Smuggler never gains a coin for being left over at the end of a round.
    .title = No coins on the Smuggler

PR-smuggler-7 = When you choose the Smuggler, take its marker from whoever has it. For as long as you hold the marker, you may not choose the Smuggler.
    .title = Not the Smuggler twice running

PR-open-13 = We play that the Smuggler keeps any coins that lie on the role they capture.
    .title = Coins on a captured role
    .note = In the tutorials based on alea’s booklets, tile and coins are taken together, and the classic Buccaneer keeps the coins. In two computer versions, they go to the player who ends up playing that role.

PR-open-14 = With two players, we let you spend a later pick on the role that you captured. You get the 3 coins only if your opponent chooses it.
    .title = Capture with two players
    .note = We found no booklet that covers this. A computer version of the Special Edition pays for your own pick too, though its help speaks of another player.

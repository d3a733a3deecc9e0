topic = Module III: The Smuggler

PR-smuggler-1 = The Smuggler is one more role, at any number of players. Only its chooser acts, and does one thing: raid, plunder, poach or capture.
    .title = The Smuggler acts alone

PR-smuggler-2 = Raid: empty one cargo ship. Keep up to 3 of its goods; the rest go to the supply.
    .title = Smuggler: raid a ship

PR-smuggler-3 = Plunder: empty the Trading House into the supply, and gain 1 point for each good.
    .title = Smuggler: plunder the Trading House

PR-smuggler-4 = Poach: cut the Work Register down to the number of players. Keep up to 3 of the workers removed, and place them at once on empty slots, never on your portrait. The rest go to the supply.
    .title = Smuggler: poach workers
    .note = With the Citizens, we let you take the citizen as one of them; otherwise it stays on the Register.

PR-smuggler-5 = Capture: claim a role not yet chosen this round. Others may still choose it, and the bank then pays you 3 coins. If nobody does, you play it at the end of the round, with its advantage, and everyone follows.
    .title = Smuggler: capture a role

PR-smuggler-6 = The Smuggler never gains a coin for being left over at the end of a round.
    .title = No coins on the Smuggler

PR-smuggler-7 = Whoever chooses the Smuggler takes its marker, and cannot choose it again until another player has.
    .title = Not the Smuggler twice running

PR-open-13 = We play that the Smuggler keeps any coins that lie on the role they capture.
    .title = Coins on a captured role
    .note = The alea tutorials have the tile taken with its coins, and the classic Buccaneer keeps them. Two computer versions leave them for whoever plays the role.

PR-open-14 = With two players, we let the Smuggler choose the captured role on a later pick, but pay the 3 coins only if the other player chooses it.
    .title = Capture with two players
    .note = No booklet text was found. The Special Edition’s program pays for one’s own pick too, though its help speaks of another player.

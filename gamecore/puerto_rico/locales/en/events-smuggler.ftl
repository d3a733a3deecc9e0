### What happened, with the Smuggler.

PR-smuggler-1 = The Smuggler finds nothing for { $player } to do.
    .setup = The Smuggler joins the roles.
PR-smuggler-2 = { $player } raids the { $size }-hold ship, and keeps { $count } { NAME($thing) }.
    .rest = The rest of the { $size }-hold ship’s cargo, { $count } { NAME($thing) }, goes to the supply.
PR-smuggler-3 = { $player } earns { COUNT($count, "points") } for the plunder.
    .good = The Trading House is plundered: 1 { NAME($thing) } goes to the supply.
PR-smuggler-4 = { $player } puts a poached { $citizen ->
        [1] citizen
       *[other] worker
    } on { NAME($thing, form: "the-tile") }.
    .begin = { $player } cuts the Work Register down to { $least }, which takes { $surplus } off it.
    .rest = The rest, { COUNT($count, "workers") }, { $count ->
        [1] goes
       *[other] go
    } back to the supply.
PR-smuggler-5 = { $player } captures the { NAME($role) }.
    .ransom = The captured { NAME($role) } has been chosen, so the bank pays { $player } { COUNT($count, "coins") }.
    .plays = Nobody chose the captured { NAME($role) }, so { $player } plays it now.
PR-smuggler-7 = { $player } takes the Smuggler’s marker.
PR-open-14 = { $player } had captured that role, and gets no coins for choosing it.

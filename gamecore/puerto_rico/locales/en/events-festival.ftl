### What happened, with the Festival.

PR-festival-1 = The Festival’s three goals are drawn.
    .later = The Festival’s three goals will be drawn after the draft.
PR-festival-2 = { $player } is the first to own three { NAME($tile, form: "estates") }, and wins { COUNT($count, "workers") }.
    .drawn = { NAME($thing, form: "a-tile", cap: 1) } marks the estate goal.
    .place = { $player } places a Festival worker: { NAME($thing) }.
    .portrait = { $player } leaves { COUNT($left, "workers") } on the portrait.
PR-festival-3 = { $player } is the first to produce the Festival’s goods, and wins { COUNT($count, "coins") }.
    .drawn = The production goal asks for { $count } { NAME($thing) }.
PR-festival-4 = { $player } is the first to build the Festival’s building, and wins { COUNT($count, "points") }.
    .drawn = The building goal is the { NAME($thing) }.
PR-festival-5 =
    .estate = The { NAME($thing, form: "estate") } that marked the goal joins the discards.
    .goods = The goal gives { $count } { NAME($thing) } back to the supply.
    .building = The { NAME($thing) } that marked the goal is now for sale.
PR-open-16 = The spare { NAME($thing) } that marked the goal goes back in the box.

building = The { NAME($thing) } costs { $cost }, is worth { COUNT($points, "points") } and has { $slots ->
        [0] no worker slot
        [one] 1 worker slot
       *[other] { $slots } worker slots
    }.
copies = Copies of the { NAME($thing) }: { $n }, or { $two } with two players.
set-up = For { $n } players: { $coins } coins each, { $workers } workers and { $points } points in the supply, and the ships of { LIST($sizes, raw: 1) } holds.

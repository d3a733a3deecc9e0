building = The { NAME($thing) } costs { $cost }, is worth { COUNT($points, "points") } and has { $slots ->
        [0] no worker slot
        [one] 1 worker slot
       *[other] { $slots } worker slots
    }.

person = { NAME($thing, form: "a", cap: 1) } coûte { $prices }.
rank = { $cost } ({ COUNT($points, "points") })
or = {" ou "}

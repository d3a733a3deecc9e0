person = { NAME($thing, form: "a", cap: 1) } costs { $prices }.
rank = { $cost } ({ COUNT($points, "points") })
or = {" or "}

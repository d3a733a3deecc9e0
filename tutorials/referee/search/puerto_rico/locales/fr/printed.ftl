building = { NAME($thing, form: "the", cap: 1) } coûte { $cost }, vaut { COUNT($points, "points") } et { $slots ->
        [0] n’a pas d’emplacement
        [one] a 1 emplacement
       *[other] a { $slots } emplacements
    } d’ouvrier.

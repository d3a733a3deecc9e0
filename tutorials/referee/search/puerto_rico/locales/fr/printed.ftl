building = { NAME($thing, form: "the", cap: 1) } coûte { $cost }, vaut { COUNT($points, "points") } et { $slots ->
        [0] n’a pas d’emplacement
        [one] a 1 emplacement
       *[other] a { $slots } emplacements
    } d’ouvrier.
copies = Exemplaires { NAME($thing, form: "of") } : { $n }, et { $two } à deux joueurs.
set-up = À { $n } joueurs : { $coins } Pesos chacun, { $workers } ouvriers et { $points } points dans la réserve, et les navires de { LIST($sizes, raw: 1) } cales.

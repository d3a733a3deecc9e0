person = { NAME($thing) }의 비용은 { $prices }이에요.
rank = 금화 { $cost }개에 승점 { $points }점
or = {" 또는 "}
copies = { NAME($thing) } 카드는 모두 { $n }장이에요.
ship = { NAME($thing, josa: "은") } 금화 { $low }~{ $high }개를 주고, 칼은 { $swords }{ $skulls ->
        [0] 개예요.
       *[other] 개예요. { $skulls }장에는 칼 대신 해골이 있어요.
    }

building = { NAME($thing, josa: "은") } 비용이 { $cost }, 승점이 { $points }점이고 일꾼 칸은 { $slots ->
        [0] 없어요
       *[other] { $slots }개예요
    }.

building = { NAME($thing, josa: "은") } 비용이 { $cost }, 승점이 { $points }점이고 일꾼 칸은 { $slots ->
        [0] 없어요
       *[other] { $slots }개예요
    }.
copies = { NAME($thing, josa: "은") } { $n }채가 있고, 2인 게임에서는 { $two }채를 써요.
set-up = { $n }인 게임은 각자 주화 { $coins }개, 공급처에 일꾼 { $workers }명과 승점 { $points }점, 수송선은 { LIST($sizes, raw: 1) }칸짜리예요.

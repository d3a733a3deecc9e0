### Why a move is illegal.

ROY-setup-6 = 더미와 버린 카드 더미가 모두 비어서 { JOSA($player, "은") } 멈춰야 해요.

ROY-discover-1 = { JOSA($player, "은") } 적어도 한 장을 펼쳐야 멈출 수 있어요.
    .pass = 발견 단계에는 패스가 없어요. { JOSA($player, "은") } 카드를 펼치다가 멈춰서 끝내야 해요.
ROY-discover-3 =
    .pending = { JOSA($player, "은") } 먼저 { NAME($card, form: "the", josa: "을") } 격퇴할지 들일지 정해야 해요.
    .none = 방금 펼쳐서 결정을 기다리는 배가 없어요.
    .late = { NAME($card, form: "the", josa: "은") } 이미 항구에 들어왔어요. 배는 펼친 직후에만 격퇴할 수 있어요.
    .skull = { NAME($card, form: "the") }에는 해골이 그려져 있어서 격퇴할 수 없어요.
    .swords = { NAME($card, form: "the", josa: "을") } 격퇴하려면 칼 { $needs }개가 필요한데, { $player }에게는 { $swords ->
        [0] 칼이 없어요
       *[other] { $swords }개가 있어요
    }.

ROY-trade-1 = { JOSA($player, "은") } 이번 차례에 카드를 더 가져올 수 없어요.
ROY-trade-2 =
    .absent = { NAME($card, form: "the", josa: "은") } 항구에 없어요.
    .price = { NAME($card, form: "the", josa: "을") } 고용하려면 금화 { $price }개가 필요한데, { $player }에게는 { $coins ->
        [0] 금화가 없어요
       *[other] { $coins }개뿐이에요
    }.
ROY-trade-3 =
    .price = { NAME($card, form: "the") }의 비용 { $price }에 { $other }에게 낼 수수료 { JOSA($fee, "을") } 더하면 { $total }인데, { $player }에게는 { $coins ->
        [0] 금화가 없어요
       *[other] 금화가 { $coins }개뿐이에요
    }.
    .ship = { JOSA($player, "은") } 이 배의 수수료인 금화 { $fee }개를 낼 수 없어요.

ROY-expedition-1 =
    .absent = { NAME($card, form: "the", josa: "은") } 펼쳐진 원정 중에 없어요.
    .crew = 이 원정에는 { LIST($needs, form: "a", josa: "이") } 필요해요. 만능 일꾼은 그중 누구든 대신할 수 있어요.
    .missing = { COUNT($wanted, $person, josa: "이") } 필요한데, { $player }에게는 { $found ->
        [0] 없어요
       *[other] { $found }명뿐이에요
    }.
ROY-expedition-2 =
    .active = 원정은 지금 차례인 { $other }만 완수할 수 있어요.
    .pending = { JOSA($player, "은") } 원정을 완수하기 전에 { NAME($card, form: "the", josa: "을") } 격퇴할지 들일지 정해야 해요.
    .take = 원정은 항구에서 가져오는 카드가 아니에요. 카드에 그려진 인물을 버려서 완수해요.

### Why a move is illegal, with the Citizens.

PR-citizens-3 = { $player }에게는 { $citizen ->
        [1] 배치할 시민이 없고 일꾼만
       *[other] 배치할 일반 일꾼이 없고 시민만
    } 남았어요.
PR-citizens-6 = 아직 인력 시장을 나누는 중이에요. { JOSA($player, "은") } 시민이나 일꾼 중 한 명을 데려와야 해요.
PR-citizens-8 =
    .once = { JOSA($player, "은") } 이번 단계에 도시계획청을 이미 썼어요.
    .worker = { $player }의 도시계획청에는 일꾼이 있어서 농장을 살 수만 있어요. 버리려면 시민이 있어야 해요.
    .citizen = { $player }의 도시계획청에는 시민이 있어서 농장을 버릴 수만 있어요. 사려면 일꾼이 있어야 해요.
    .coin = 농장 값은 주화 1개인데 { $player }에게는 주화가 없어요.
    .sold = { JOSA($player, "은") } 이미 한 번 팔았어요. 이제 도시계획청만 쓸 수 있어요.
PR-citizens-11 =
    .price = { JOSA($player, "은") } { NAME($building) }에 주화 { $price }개를 내야 하는데(비용 { $cost }, 공증소를 포함한 할인 { $off }) 가진 주화는 { $coins }개예요.
PR-citizens-12 =
    .kind = 연금 사무소는 서로 다른 종류만 받아요. { JOSA($player, "은") } { NAME($good, josa: "을") } 이미 냈어요.
    .none = { $player }에게는 낼 { NAME($good, josa: "이") } 없어요.
    .decide = 연금 사무소는 선적보다 먼저예요. { JOSA($player, "은") } 상품을 내거나 패스해야 해요.
PR-open-12 =
    .none = { $player }에게는 버릴 { NAME($tile, form: "a-tile", josa: "이") } 없어요.
    .kind = { NAME($building, josa: "으로") }는 { NAME($tile, form: "a-tile", josa: "을") } 버릴 수 없어요.

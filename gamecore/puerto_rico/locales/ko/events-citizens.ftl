### What happened, with the Citizens.

PR-citizens-2 = 인력 시장에 채울 { $wanted }명 중 한 명은 시민이에요.
    .setup = 인력 시장의 일꾼 중 { $waiting }명은 시민이에요. 공급처에는 시민이 { $left }명 있어요.
PR-citizens-3 = { JOSA($player, "이") } { NAME($thing, form: "the-tile") }에 시민을 놓았어요.
    .register = 남은 일꾼이 없어서 { $player }의 { NAME($via, josa: "이") } 인력 시장의 시민을 데려왔어요.
PR-citizens-5 = 인력 시장에 { $missing }명이 모자라요. 시민 모듈에서는 그래도 게임이 끝나지 않아요.
PR-citizens-6 = { JOSA($player, "이") } 인력 시장에서 { $citizen ->
        [1] 시민
       *[other] 일꾼
    }을 데려왔어요.
PR-citizens-8 = 그 대가로 { JOSA($player, "이") } 도시계획청에서 주화 1개를 받았어요.
    .pay = { JOSA($player, "이") } 도시계획청에 주화 1개를 냈어요.
    .draw = { JOSA($player, "이") } 더미 맨 위에서 { NAME($thing, form: "a-tile", josa: "을") } 받았어요.
    .discard = { JOSA($player, "이") } 도시계획청으로 { NAME($tile, form: "a-tile", josa: "을") } 버렸어요.
PR-citizens-9 = 예배당에 일꾼이 있어서 { JOSA($player, "이") } 주화 1개를 받았어요.
    .point = 예배당에 시민이 있어서 { JOSA($player, "이") } 1점을 받았어요.
PR-citizens-10 = { JOSA($player, "은") } 빈 토지가 가장 많아서 공원 관리청으로 { $count }점을 받았어요.
    .nothing = 빈 토지가 같거나 더 많은 사람이 있어서 { JOSA($player, "은") } 공원 관리청 점수를 받지 못했어요.
    .discard = { JOSA($player, "이") } 공원 관리청으로 { NAME($tile, form: "a-tile", josa: "을") } 버렸어요.
PR-citizens-11 =
    .discount = { JOSA($player, "은") } 공증소 덕분에 주화 { $off }개를 덜 내요.
PR-citizens-12 = 그 대가로 { JOSA($player, "이") } 1점을 받았어요.
    .good = { JOSA($player, "이") } 연금 사무소에 { NAME($thing) } 1개를 냈어요.
PR-citizens-13 = { JOSA($player, "이") } 별장으로 공급처에서 { $citizen ->
        [1] 시민
       *[other] 시민 대신 일꾼
    } 1명을 받았어요.
    .none = 공급처에 아무도 없어서 { JOSA($player, "은") } 별장의 시민을 받지 못했어요.
PR-citizens-14 = { JOSA($player, "이") } 대형 재단소로 시민 한 명마다 1개씩, 주화 { $count }개를 받았어요.
PR-open-12 = 그 타일에 있던 { $citizen ->
        [1] 시민
       *[other] 일꾼
    }은 { $player }의 초상화로 갔어요.

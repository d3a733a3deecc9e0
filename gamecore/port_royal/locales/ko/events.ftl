### What happened.

ROY-setup-2 = { NAME($thing, form: "the", josa: "을") } 펼쳐 놓고 시작해요.
ROY-setup-3 = { JOSA($player, "이") } 카드 { $count }장을 뒷면으로 받아 금화로 삼아요.
ROY-setup-5 = 더미가 비어서 버린 카드 { $count }장을 섞어 새 더미를 만들었어요.
ROY-setup-6 =
    .lost = 금화로 쓸 카드가 없어서 { JOSA($player, "은") } 금화 { $lost }개를 받지 못했어요.
    .deadlock = 아무도 가질 수 없는 카드 한 장만 남은 채로 라운드가 끝나서 게임이 끝났어요.
    .over = 펼칠 카드가 없는 채로 라운드가 끝나서 게임이 끝났어요.

ROY-discover-1 =
    .turn = { $player }의 차례예요.
    .stop = { JOSA($player, "이") } 멈췄어요. 거래를 시작해요.
ROY-discover-2 =
    .ship = { JOSA($player, "이") } { NAME($thing, form: "a", josa: "을") } 펼쳤어요.
    .person = { JOSA($player, "이") } { NAME($thing, form: "a", josa: "을") } 펼쳤어요.
    .expedition = { JOSA($player, "이") } { NAME($thing, form: "the", josa: "을") } 펼쳤어요. 원정은 따로 놓아요.
    .tax = { JOSA($player, "이") } 세금 인상을 펼쳤어요.
ROY-discover-3 = { JOSA($player, "이") } { NAME($thing, form: "the", josa: "을") } 격퇴했어요.
    .skull = 해골이 그려진 배는 격퇴할 수 없어요.
    .swords = 이 배를 격퇴하려면 칼 { $needs }개가 필요한데, { $player }에게는 { $swords ->
        [0] 칼이 없어요
       *[other] { $swords }개가 있어요
    }.
ROY-discover-4 = { JOSA($player, "이") } { NAME($card, form: "the", josa: "을") } 항구에 들였어요.
ROY-discover-5 = { NAME($colour) } 배가 두 척이에요! { $player }의 차례가 끝나고, 아무도 거래하지 못해요.
    .discard = { NAME($thing, form: "the", josa: "을") } 버렸어요.
ROY-discover-6 = 차례 실패가 나와서 { JOSA($player, "이") } 광대 덕분에 금화 { $count }개를 받았어요.
ROY-discover-7 =
    .loss = { JOSA($player, "이") } 금화 { $had }개 중 { $count }개를 세금으로 냈어요.
    .tax-swords = 칼이 가장 많은(동률 포함) { JOSA($player, "이") } 금화 1개를 받았어요.
    .tax-points = 승점이 가장 낮은(동률 포함) { JOSA($player, "이") } 금화 1개를 받았어요.
    .discard = 세금 인상 카드를 버렸어요.

ROY-trade-1 = { JOSA($player, "은") } 카드를 { $picks }장 가져올 수 있어요(배 색 { $colours }가지{ $governors ->
        [0] {""}
       *[other] , 총독 { $governors }명
    }).
    .done = { JOSA($player, "은") } 카드를 더 가져올 수 없어요.
ROY-trade-2 =
    .income = { JOSA($player, "이") } { NAME($via, form: "the", josa: "을") } 가져와 금화 { $count }개를 받았어요.
    .sails = { NAME($thing, form: "the", josa: "을") } 버렸어요.
    .hire = { JOSA($player, "이") } { NAME($thing, form: "a", josa: "을") } 고용했어요.
    .price = { $count ->
        [0] { JOSA($player, "은") } 금화를 내지 않아도 돼요
       *[other] { JOSA($player, "이") } 금화 { $count }개를 냈어요
    }.
    .pass = { JOSA($player, "이") } 패스했어요.
    .poor = { JOSA($player, "은") } 금화가 모자라 항구에서 가져올 카드가 없어요.
    .empty = 항구에 { JOSA($player, "이") } 가져올 카드가 남지 않았어요.
ROY-trade-3 =
    .chance = { JOSA($player, "은") } 한 장마다 { $other }에게 금화 { $fee }개를 내고 카드를 { $picks }장 가져올 수 있어요.
    .fee = { JOSA($player, "이") } { $other }에게 수수료로 금화 { $count }개를 냈어요.
    .discarded = { JOSA($player, "이") } 수수료로 금화 { $count }개를 버렸어요.
    .discard = 아무도 가져가지 않은 { NAME($thing, form: "the", josa: "을") } 버렸어요.
ROY-trade-4 = 새 총독의 능력이 바로 적용돼서 { JOSA($player, "은") } 한 장을 더 가져올 수 있어요.
    .waits = 이 테이블에서는 { $player }의 새 총독이 다음 차례부터 카드를 늘려 줘요.

ROY-person-1 = { JOSA($player, "이") } 상인 덕분에 금화 { $count }개를 더 받았어요.
ROY-person-2 = 아가씨 덕분에 { $player }의 고용 비용이 { $cost }에서 { JOSA($price, "으로") } 줄었어요.
ROY-person-3 = 항구가 붐벼서 { JOSA($player, "이") } 제독 덕분에 금화 { $count }개를 받았어요.
ROY-person-4 = 항구가 비어 있어서 { JOSA($player, "이") } 광대 덕분에 금화 { $count }개를 받았어요.
ROY-person-5 = { JOSA($player, "이") } 필요한 인물 대신 만능 일꾼을 버렸어요.

ROY-expedition-1 = { JOSA($player, "이") } { NAME($thing, form: "the", josa: "을") } 완수했어요.
    .send = { JOSA($player, "이") } { NAME($thing, form: "a", josa: "을") } 버렸어요.
    .coins = { JOSA($player, "이") } 원정으로 금화 { $count }개를 받았어요.

ROY-end-1 = { $player }의 승점이 { $points }점이에요. { $last }의 차례까지 하고 게임이 끝나요.
    .over = 마지막 차례를 마쳐서 게임이 끝났어요.

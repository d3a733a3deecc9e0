### Why a move is illegal, with the New Buildings.

PR-modules-3 =
    .none = 그러려면 { NAME($building, josa: "이") } 있어야 하는데 { $player }에게는 없어요.
    .unstaffed = { $player }의 { NAME($building, josa: "은") } 일꾼이 없어서 가동되지 않아요.
PR-new-2 =
    .laid-out = { NAME($building, josa: "은") } 처음부터 게임판에 놓여 있어서 고르는 대상이 아니에요.
    .picked = { NAME($building, josa: "은") } 이미 뽑힌 건물이에요.
    .pass = 빈자리가 남아 있는 한 { JOSA($player, "은") } 건물을 골라야 해요.
PR-new-3 =
    .full = { NAME($building) }의 비용은 { $cost }인데, 그 비용의 자리 { $places }개가 이미 다 찼어요.
    .out = { NAME($building, josa: "은") } 건물 선택에서 뽑히지 않아 이번 게임에 없어요.
PR-new-6 =
    .quarry = 두 번째 타일로 채석장을 가져오려면 일꾼이 놓인 건설막이 있어야 하는데 { $player }에게는 없어요.
    .draw = 두 번째 타일은 공개된 것 중에서 골라요. { JOSA($player, "은") } 첫 타일을 고르기 전에만 대규모 농장을 쓸 수 있어요.
PR-new-7 =
    .decide = { JOSA($player, "은") } 방금 뽑은 { NAME($tile, form: "the-tile", josa: "을") } 숲으로 뒤집을지부터 정해야 해요.
PR-new-11 =
    .which = 숲은 공개된 농장을 뒤집어 만들어요. { JOSA($player, "은") } 어느 농장인지 골라야 해요.
    .quarry = 숲이 될 수 있는 것은 농장뿐이에요. 채석장은 안 돼요.
    .price = { JOSA($player, "은") } { NAME($building) }에 주화 { $price }개를 내야 하는데(비용 { $cost }, 숲을 포함한 할인 { $off }) 가진 주화는 { $coins }개예요.
PR-new-12 =
    .short = { JOSA($player, "은") } { NAME($building) }에 주화 { $price }개를 내야 해요. 가진 주화는 { $coins }개이고, 암시장에서는 많아야 { $most }개를 마련할 수 있어요.
    .itself = 암시장에 놓인 일꾼은 반납할 수 없어요.
    .nobody = { $player }의 { NAME($site, form: "the-tile") }에는 { $citizen ->
        [1] 시민
       *[other] 일꾼
    }이 없어요.
    .owed = { JOSA($player, "은") } { NAME($building, josa: "을") } 짓기에 아직 주화 { $short }개가 모자라서 무언가를 반납해야 해요.
    .once = 암시장은 일꾼, 상품, 승점을 하나씩만 받아요. { JOSA($player, "은") } { NAME($sort, josa: "을") } 이미 반납했어요.
    .none = { $player }에게는 반납할 { NAME($thing, josa: "이") } 없어요.
PR-new-13 = 저장고가 있어도 { JOSA($player, "은") } { $kinds ->
        [0] 낱개
       *[other] 창고의 { $kinds }종류 외에 낱개
    } 상품을 { $singles }개까지만 남길 수 있어요.
PR-new-14 =
    .itself = 보히오의 일꾼은 다른 타일의 칸으로만 옮길 수 있어요.
    .nobody = { $player }의 보히오에는 옮길 { $citizen ->
        [1] 시민
       *[other] 일반 일꾼
    }이 없어요.
    .decide = { JOSA($player, "은") } 먼저 보히오의 일꾼을 옮기거나, 그대로 두려면 패스해야 해요.
PR-new-17 =
    .once = { JOSA($player, "은") } 이번 단계에 소형 부두를 이미 썼어요.
    .loading = { JOSA($player, "은") } 지금 소형 부두에 싣는 중이에요. 한 차례에 선적은 한 번뿐이에요.
PR-open-7 = 이 해석에서는 대규모 농장과 제재소를 한 게임에 함께 쓰지 않아요.
PR-open-9 = 이 해석에서는 추가 상품 2개가 서로 달라야 하는데, { JOSA($player, "은") } { NAME($good, josa: "을") } 이미 받았어요.

### What happened.

PR-setup-1 =
    .coins = { JOSA($player, "은") } 주화 { $count }개로 시작해요.
    .register = 인력 시장에서 일꾼 { $count }명이 기다려요.
PR-setup-2 =
    .estate = { JOSA($player, "은") } { NAME($thing, form: "a-tile", josa: "으로") } 시작해요.
    .offer = { NAME($thing, form: "a-tile", josa: "을") } 펼쳤어요.
PR-parts-6 =
    .lost = { COUNT($count, $thing, josa: "이") } 게임에서 빠졌어요.

PR-round-1 = { JOSA($player, "이") } { NAME($role, josa: "을") } 골랐어요.
PR-round-2 = { JOSA($player, "이") } { NAME($via) } 위의 주화 { $count }개를 가져갔어요.
PR-round-4 = { JOSA($player, "이") } 패스했어요.
    .bare = { JOSA($player, "은") } 추가 일꾼을 받지 않기로 했어요.
PR-round-5 = 아무도 고르지 않은 { NAME($via) } 위에 주화 1개를 올렸어요.
    .governor = { $round }라운드가 시작돼요. 주지사는 { JOSA($player, "이에요") }.

PR-planter-1 = { JOSA($player, "이") } { NAME($thing, form: "a-tile", josa: "을") } 가져갔어요.
    .skip = { JOSA($player, "이") } 가져갈 수 있는 타일이 남지 않았어요.
PR-planter-2 = { JOSA($player, "이") } 농장 대신 채석장을 가져갔어요.
PR-planter-3 =
    .skip = { JOSA($player, "은") } 빈 토지가 없어서 아무것도 가져가지 못해요.
PR-planter-4 = { NAME($thing, form: "a-tile", josa: "을") } 펼쳤어요.
    .discard = 아무도 가져가지 않은 { NAME($thing, form: "a-tile", josa: "을") } 버렸어요.
PR-planter-5 = 더미가 비어서 버린 농장 { $count }개를 섞어 새 더미를 만들었어요.
    .short = 농장이 다 떨어져서 { $size ->
        [0] 하나도 펼치지 못했어요
       *[other] { $size }개만 펼쳤어요
    }.
PR-planter-6 = { JOSA($player, "이") } 건설막으로 채석장을 가져갔어요.
PR-planter-7 = { JOSA($player, "이") } 대규모 농장으로 더미에서 { NAME($thing, form: "a-tile", josa: "을") } 뽑았어요.
PR-planter-8 = 더미가 비어서, 대규모 농장으로 뽑을 수 있게 버린 농장 { $count }개를 섞었어요.
PR-planter-9 = 병원 덕분에 { $player }의 새 타일에 공급처의 일꾼을 올렸어요.
PR-planter-10 = 공급처에 일꾼이 없어서 { $player }의 병원이 인력 시장에서 한 명을 데려왔어요.
    .none = { $player }의 병원이 데려올 일꾼이 남지 않았어요.

PR-recruiter-1 = { JOSA($player, "이") } 모집관의 혜택으로 공급처에서 일꾼 1명을 먼저 받았어요.
    .none = 공급처에 일꾼이 없어서 { JOSA($player, "은") } 혜택을 받지 못해요.
PR-recruiter-2 = { JOSA($player, "이") } 인력 시장에서 일꾼 { $count }명을 받았어요.
PR-recruiter-3 = { JOSA($player, "이") } { NAME($thing, form: "the-tile") }에 일꾼을 놓았어요.
    .lift = { JOSA($player, "이") } 배치할 일꾼은 { $workers }명이에요.
    .skip = { JOSA($player, "은") } 배치할 일꾼이 없어요.
PR-recruiter-4 = { JOSA($player, "은") } 일꾼이 넉넉해서 모든 칸을 { $idle ->
        [0] 채웠어요
       *[other] 채웠고, { $idle }명은 초상화 위에서 기다려요
    }.
PR-recruiter-6 = 인력 시장에 일꾼 { $count }명을 채웠어요(빈 일꾼 칸 { $empty }개, 최소 { $least }명).
PR-recruiter-7 = 인력 시장에 일꾼 { $wanted }명이 필요한데 공급처에는 { $found ->
        [0] 한 명도 없었어요
       *[other] { $found }명뿐이었어요
    }. 이번이 마지막 라운드예요.

PR-builder-1 = { JOSA($player, "이") } { NAME($thing, josa: "을") } 지었어요.
    .skip = { JOSA($player, "은") } 가진 주화로 지을 수 있는 건물이 없어요.
PR-builder-2 = { JOSA($player, "은") } 건축가의 혜택으로 주화 { $advantage }개를 덜 내요.
PR-builder-3 = { JOSA($player, "은") } 채석장으로 주화 { $quarries }개를 덜 내요(일꾼이 놓인 채석장 { $staffed }개, 이 건물의 한도 { $limit }개).
PR-builder-4 = { JOSA($player, "이") } { $count ->
        [0] { NAME($via, josa: "을") } 공짜로 얻었어요
       *[other] { NAME($via) } 값으로 주화 { $count }개를 냈어요
    }.
PR-builder-6 =
    .skip = { $player }의 건설 부지가 다 찼어요.
PR-builder-7 = 학교 덕분에 { $player }의 { NAME($thing) }에 공급처의 일꾼을 올렸어요.
PR-builder-8 = 공급처에 일꾼이 없어서 { $player }의 학교가 인력 시장에서 한 명을 데려왔어요.
    .none = { $player }의 학교가 데려올 일꾼이 남지 않았어요.
PR-builder-9 = { JOSA($player, "이") } 건설 부지 { $spaces }칸을 다 채웠어요. 이번이 마지막 라운드예요.

PR-craftsman-1 = { JOSA($player, "은") } 아무것도 생산하지 못했어요.
PR-craftsman-2 = { JOSA($player, "이") } { COUNT($count, $thing, josa: "을") } 생산했어요.
PR-craftsman-3 = { JOSA($player, "이") } { COUNT($count, $thing, josa: "을") } 생산했어요.
PR-craftsman-4 = { JOSA($player, "은") } { COUNT($wanted, $good, josa: "을") } 생산할 수 있었지만, 공급처에는 { $found ->
        [0] 하나도 없었어요
       *[other] { $found }개뿐이었어요
    }.
PR-craftsman-5 = { JOSA($player, "이") } 생산자의 혜택으로 { NAME($thing) } 1개를 더 받았어요.
    .skip = { JOSA($player, "은") } 생산한 것이 없어서 추가 상품을 받지 못해요.
    .supply = { JOSA($player, "이") } 생산한 상품이 공급처에 남지 않아서 추가 상품을 받지 못해요.
PR-craftsman-6 = { JOSA($player, "이") } 상품 { $kinds }종류를 생산해 공업소로 주화 { $count }개를 받았어요.

PR-trader-1 = { JOSA($player, "이") } 상점에 { NAME($thing) } 1개를 팔았어요.
    .skip = { JOSA($player, "은") } 팔 상품이 없어요.
PR-trader-2 = { $count ->
        [0] { JOSA($player, "이") } 판 { NAME($via) }의 값은 주화 0개예요
       *[other] { JOSA($player, "이") } { NAME($via) } 값으로 주화 { $count }개를 받았어요
    }.
PR-trader-3 = { JOSA($player, "이") } 상인의 혜택으로 주화 { $count }개를 더 받았어요.
PR-trader-4 =
    .skip = { JOSA($player, "이") } 가진 상품은 모두 상점에 이미 있는 종류예요.
PR-trader-5 =
    .skip = 상점이 가득 차서 { JOSA($player, "은") } 팔 수 없어요.
PR-trader-6 = 상점을 비워요. { NAME($thing) } 1개가 공급처로 돌아갔어요.
    .stays = 상점이 다 차지 않아서({ $spaces }칸 중 { $size }칸) 상품이 그대로 남아요.
PR-trader-7 = { JOSA($player, "이") } { NAME($via, josa: "으로") } 주화 { $count }개를 더 받았어요.
PR-trader-8 = { JOSA($player, "이") } 영업소 덕분에 상점에 이미 있는 { NAME($thing) } 1개를 팔았어요.

PR-captain-1 =
    .skip = { JOSA($player, "은") } 실을 상품이 없어요.
    .no-room = { $player }의 상품을 실을 수 있는 배가 없어요.
PR-captain-6 = { JOSA($player, "이") } { $size }칸 배에 { COUNT($count, $thing, josa: "을") } 실었어요.
PR-captain-8 = { JOSA($player, "이") } 선적으로 { $count }점을 받았어요.
PR-captain-9 = { JOSA($player, "이") } 선장의 혜택으로 { $count }점을 더 받았어요.
PR-captain-10 = { JOSA($player, "이") } 항구로 1점을 더 받았어요.
PR-captain-11 = { JOSA($player, "이") } 조선소로 { COUNT($count, $thing, josa: "을") } 선적했어요.
PR-captain-13 = 더 싣는 사람이 없어요.
PR-captain-14 = { JOSA($player, "이") } 저장하지 못한 { COUNT($count, $thing, josa: "이") } 공급처로 돌아갔어요.
    .all = { JOSA($player, "은") } 상품을 모두 남길 수 있어요.
    .keep = { JOSA($player, "이") } { $held ->
        [0] 아무것도 남기지 않았어요
       *[other] 상품 { $held }개를 남겼어요
    }.
PR-captain-15 =
    .all = { JOSA($player, "은") } 상품을 모두 저장할 자리가 있어요.
    .keep = { JOSA($player, "이") } { $held ->
        [0] 아무것도 저장하지 않았어요
       *[other] 상품 { $held }개를 저장했어요
    }.
PR-captain-16 = { $size }칸 배가 출항해서 { COUNT($count, $thing, josa: "이") } 공급처로 돌아갔어요.
    .stays = { $size }칸 배는 만선이 아니라서 { COUNT($load, $good, josa: "을") } 실은 채로 남아요.
PR-captain-17 = 승점 칩이 바닥나서 { JOSA($player, "은") } { $noted }점을 적어 뒀어요.

PR-adventurer-1 = { JOSA($player, "이") } 탐험가로 주화 { $count }개를 받았어요.

PR-end-1 = 마지막 라운드를 마쳐서 게임이 끝났어요.
    .now = 게임이 그 자리에서 끝났어요.
PR-end-2 = 승점 칩이 바닥났어요. 이번이 마지막 라운드예요.

PR-diff-1 = 병원 덕분에 { JOSA($player, "이") } 뽑은 타일에 공급처의 일꾼을 올렸어요.
PR-diff-3 = 이 판본에서는 단계가 끝나면 바로 멈춰요. 게임이 끝났어요.
PR-diff-7 = 조선소로 선적한 { COUNT($count, $thing, josa: "이") } 공급처로 돌아갔어요.

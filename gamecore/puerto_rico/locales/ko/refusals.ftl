### Why a move is illegal.

PR-setup-1 = { $players }인 게임에는 탐험가가 { $count ->
        [0] 없어요
       *[other] 하나뿐이에요
    }.
    .ships = 이 게임에는 그런 배가 없어요. 배는 { LIST($sizes, raw: 1) }칸짜리예요.
PR-round-1 =
    .taken = { NAME($role, josa: "은") } 이번 라운드에 이미 누군가 골랐어요.
    .pass = { JOSA($player, "은") } 쓸모가 없더라도 역할을 하나 골라야 해요.
PR-round-4 =
    .bare = 이 행동으로는 { $player }에게 추가 일꾼이 오지 않아서 거절할 것도 없어요.
PR-tile-2 =
    .full = { NAME($site, form: "the-tile") }의 { $slots ->
        [1] 하나뿐인 칸에 이미 일꾼이 있어요
       *[other] { $slots }칸에 모두 일꾼이 있어요
    }.

PR-planter-1 = 공개된 농장 중에 { NAME($tile, form: "estate", josa: "이") } 없어요.
PR-planter-2 = 채석장은 개척자를 고른 { $chooser }만 가져올 수 있어요. { JOSA($player, "은") } 일꾼이 놓인 건설막이 있어야 해요.
PR-planter-3 =
    .full = { $player }의 토지 { $spaces }칸이 다 찼어요.
    .quarries = 채석장이 남지 않았어요.
PR-planter-6 = { $player }의 건설막에 일꾼이 없어서, 채석장은 개척자를 고른 { $chooser }만 가져올 수 있어요.
PR-planter-7 =
    .none = 더미에서 뽑으려면 대규모 농장이 필요한데, { $player }에게는 없어요.
    .unstaffed = { $player }의 대규모 농장에 일꾼이 없어서 뽑을 수 없어요.
    .once = { JOSA($player, "은") } 대규모 농장으로 이미 타일 하나를 뽑았어요.
PR-planter-8 = 더미도 버린 농장도 없어서 뽑을 것이 없어요.

PR-recruiter-3 = { $player }에게는 { NAME($site, form: "the-tile") }의 일꾼 칸이 없어요. 일꾼은 자기 타일에만 놓아요.
PR-recruiter-4 = { JOSA($player, "은") } 아직 일꾼 { $idle }명을 더 놓아야 해요. 빈 일꾼 칸이 있는 한 일꾼을 놀릴 수 없어요.

PR-builder-1 =
    .sold-out = { NAME($building, josa: "은") } 남은 타일이 없어요.
    .price = { NAME($building, josa: "을") } 지으려면 주화 { $price }개{ $quarries ->
        [0] { $advantage ->
            [0] {""}
           *[other] (비용 { $cost }, 건축가 할인 { $advantage })
        }
       *[other] (비용 { $cost }, 채석장 할인 { $quarries }{ $advantage ->
            [0] {""}
           *[other] , 건축가 할인 { $advantage }
        })
    }가 필요한데, { $player }에게는 { $coins ->
        [0] 주화가 없어요
       *[other] { $coins }개뿐이에요
    }.
PR-builder-5 = { $player }에게는 이미 { NAME($building, josa: "이") } 있어요. 같은 건물은 두 채 가질 수 없어요.
PR-builder-6 = { NAME($building, josa: "은") } 건설 부지 { $size }칸이 필요한데, { $player }에게는 빈칸이 { $free ->
        [0] 없어요
       *[other] { $free }칸뿐이에요
    }.

PR-craftsman-5 =
    .kind = { JOSA($player, "은") } 이번 단계에 { NAME($good, josa: "을") } 생산하지 않아서 추가 상품으로 받을 수 없어요.
    .supply = 공급처에 { NAME($good, josa: "이") } 남지 않았어요.

PR-trader-1 = { $player }에게는 팔 { NAME($good, josa: "이") } 없어요.
PR-trader-4 = 상점에 이미 { NAME($good, josa: "이") } 있어서, 영업소 없이는 또 팔 수 없어요.
    .office = 상점에 이미 { NAME($good, josa: "이") } 있고, { $player }의 영업소에는 일꾼이 없어요.
PR-trader-5 = 상점 { $spaces }칸이 다 찼어요.

PR-captain-1 =
    .none = { $player }에게는 실을 { NAME($good, josa: "이") } 없어요.
PR-captain-2 = { JOSA($player, "은") } { $size }칸 배에 { NAME($good, josa: "을") } 실을 수 있어요. 실을 수 있으면 반드시 실어야 해요.
PR-captain-3 = { $size }칸 배에는 { NAME($cargo, josa: "이") } 실려 있어서 { NAME($good, josa: "을") } 실을 수 없어요.
PR-captain-4 =
    .full = { $size }칸 배는 만선이고, 이 단계가 끝나야 비워요.
    .twice = { NAME($good, josa: "은") } 이미 { $other }칸 배에 실려 있어서 다른 배에 실을 수 없어요.
PR-captain-6 = { JOSA($player, "은") } { NAME($good, josa: "을") } 몇 개 실을지 고를 수 없어요. 들어가는 만큼 모두 실어야 해요.
PR-captain-7 = { JOSA($player, "은") } { COUNT($held, $good, josa: "을") } 최대한 많이 실어야 해요. { $size }칸 배보다 { $other }칸 배에 더 많이 실려요.
PR-captain-11 =
    .none = { $player }에게는 조선소가 없어요.
    .unstaffed = { $player }의 조선소에 일꾼이 없어서 쓸 수 없어요.
    .once = { JOSA($player, "은") } 이번 단계에 조선소를 이미 썼어요.
PR-captain-12 = { JOSA($player, "은") } 아직 조선소로 선적할 수 있고, 이 테이블에서는 반드시 해야 해요.
PR-captain-14 = 일꾼이 놓인 창고가 없으면 { JOSA($player, "은") } 상품을 딱 { $singles }개만 남길 수 있어요.
    .held = { $player }에게는 { NAME($good, josa: "이") } { $held ->
        [0] 없어요
       *[other] { $held }개뿐이에요
    }.
    .pass = { JOSA($player, "은") } 상품을 다 저장할 수 없어서 무엇을 남길지 골라야 해요.
PR-captain-15 = { JOSA($player, "은") } 상품 { $kinds }종류 전부와 낱개 { $singles }개까지만 저장할 수 있어요.

PR-diff-2 = 이 판본에서는 새 종류를 가장 큰 빈 배인 { $other }칸 배에 실어야 해요.

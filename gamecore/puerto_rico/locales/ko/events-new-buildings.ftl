### What happened, with the New Buildings.

PR-new-2 = { JOSA($player, "이") } { NAME($thing) } { $count }채를 게임판에 올렸어요.
    .setup = { $player }부터 돌아가며 이번 게임에 쓸 상업 건물 { $places }종을 골라요.
PR-new-3 = { $places }자리가 모두 찼어요. 나머지 건물 { $rest }종은 게임에서 빠져요.
PR-new-5 = 출판사 덕분에 { $player }의 혜택이 두 배가 돼요.
    .planter = 모두 고른 뒤라서 { JOSA($player, "은") } 타일을 하나 더 가져갈 수 있어요.
    .recruiter = { JOSA($player, "이") } 공급처에서 일꾼을 1명 더 받았어요.
    .adventurer = { JOSA($player, "이") } 주화를 1개 더 받았어요.
PR-new-6 = { $player }의 병원은 두 번째 타일에는 일꾼을 주지 않아요.
PR-new-7 = { JOSA($player, "이") } { NAME($tile, form: "the-tile", josa: "을") } 확인하고 숲으로 뒤집었어요.
    .portrait = 숲에는 일꾼 칸이 없어서 병원으로 받은 일꾼은 { $player }의 초상화로 갔어요.
PR-new-8 = { NAME($thing) }에는 일꾼 칸이 없어서 학교로 받은 일꾼은 { $player }의 초상화로 갔어요.
PR-new-9 = 선장인 { JOSA($player, "이") } 등대로 주화 1개를 받았어요.
PR-new-10 = { $player }의 { NAME($good) } 중 1개는 운하 덕분이에요.
PR-new-11 = { JOSA($player, "이") } 제재소로 { NAME($tile, form: "the-tile", josa: "을") } 뒤집어 숲으로 놓았어요.
    .discount = { JOSA($player, "은") } 숲 덕분에 주화 { $off }개를 덜 내요.
PR-new-12 = 그 대가로 { JOSA($player, "이") } 암시장에서 주화 1개를 받았어요.
    .short = { NAME($building) }의 값은 주화 { $price }개라서 { JOSA($player, "은") } 암시장에서 { $short }개를 마련해야 해요.
    .worker = { JOSA($player, "이") } { $citizen ->
        [1] 시민
       *[other] 일꾼
    } 1명을 반납했어요.
    .good = { JOSA($player, "이") } { NAME($thing) } 1개를 반납했어요.
    .point = { JOSA($player, "이") } 승점 1점을 반납했어요.
PR-new-13 =
    .all = { JOSA($player, "은") } 저장고 덕분에 상품을 모두 보관할 수 있어요.
    .keep = { JOSA($player, "이") } 저장고를 써서 상품 { $held }개를 남겼어요.
PR-new-14 = { JOSA($player, "이") } 보히오의 { $citizen ->
        [1] 시민
       *[other] 일꾼
    }을 { NAME($thing, form: "the-tile", josa: "으로") } 옮겼어요.
PR-new-15 = { JOSA($player, "이") } 무역 전초기지에 { NAME($thing) } 1개를 팔았어요. 상품은 공급처로 가요.
PR-new-16 = { JOSA($player, "이") } 교회로 { $count }점을 받았어요.
PR-new-17 = 소형 부두의 배가 떠나서 { JOSA($player, "이") } { $count }점을 받았어요.
    .good = { JOSA($player, "이") } 소형 부두에 { NAME($thing) } 1개를 실었어요.
    .nothing = 소형 부두의 배가 상품 1개만 싣고 떠나서 { JOSA($player, "은") } 상품 점수를 받지 못해요.
PR-new-18 = { JOSA($player, "이") } 이번 선적으로 등대에서 주화 1개를 받았어요.
PR-new-19 = { JOSA($player, "이") } { NAME($good) } { $made }개를 생산해 증류소에서 주화 { $count }개를 받았어요.
PR-new-20 = { JOSA($player, "이") } 회관으로 같은 상품 한 쌍마다 1점씩, { $count }점을 받았어요.
PR-open-9 = 이 해석에서는 두 번째 상품이 다른 종류여야 하는데, { JOSA($player, "이") } 받을 수 있는 것이 없어요.

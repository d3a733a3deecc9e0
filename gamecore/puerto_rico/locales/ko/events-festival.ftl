### What happened, with the Festival.

PR-festival-1 = 축제 목표 세 가지를 뽑았어요.
    .later = 축제 목표 세 가지는 건물 선택이 끝난 뒤에 뽑아요.
PR-festival-2 = { JOSA($player, "이") } 가장 먼저 { NAME($tile, form: "estates") } 3개를 모아 일꾼 { $count }명을 받았어요.
    .drawn = 농장 목표로 { NAME($thing, form: "a-tile", josa: "을") } 뽑았어요.
    .place = { JOSA($player, "이") } 축제로 받은 일꾼을 { NAME($thing, form: "the-tile") }에 놓았어요.
    .portrait = { JOSA($player, "은") } 일꾼 { $left }명을 초상화에 두었어요.
PR-festival-3 = { JOSA($player, "이") } 가장 먼저 축제 상품을 생산해 주화 { $count }개를 받았어요.
    .drawn = 생산 목표에 { COUNT($count, $thing, josa: "이") } 들어가요.
PR-festival-4 = { JOSA($player, "이") } 가장 먼저 축제 건물을 지어 { $count }점을 받았어요.
    .drawn = 건물 목표로 { NAME($thing, josa: "을") } 뽑았어요.
PR-festival-5 =
    .estate = 목표를 표시하던 { NAME($thing, form: "a-tile", josa: "은") } 버린 타일 더미로 갔어요.
    .goods = 목표를 표시하던 { COUNT($count, $thing, josa: "은") } 공급처로 돌아갔어요.
    .building = 목표를 표시하던 { NAME($thing) }도 이제 지을 수 있어요.
PR-open-16 = 목표를 표시하던 여분의 { NAME($thing, josa: "은") } 상자로 돌아갔어요.

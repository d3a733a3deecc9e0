### What happened, with the Smuggler.

PR-smuggler-1 = { JOSA($player, "이") } 밀수꾼으로 할 수 있는 일이 없어요.
    .setup = 역할 타일에 밀수꾼을 더했어요.
PR-smuggler-2 = { JOSA($player, "이") } { $size }칸 배를 습격해 { COUNT($count, $thing, josa: "을") } 챙겼어요.
    .rest = { $size }칸 배에 남은 { COUNT($count, $thing, josa: "은") } 공급처로 돌아갔어요.
PR-smuggler-3 = { JOSA($player, "이") } 약탈로 { $count }점을 받았어요.
    .good = 상점이 약탈당해 { NAME($thing) } 1개가 공급처로 돌아갔어요.
PR-smuggler-4 = { JOSA($player, "이") } 포획한 { $citizen ->
        [1] 시민
       *[other] 일꾼
    }을 { NAME($thing, form: "the-tile") }에 놓았어요.
    .begin = { JOSA($player, "이") } 인력 시장에 { $least }명만 남기고 { $surplus }명을 빼내요.
    .rest = 남은 일꾼 { $count }명은 공급처로 돌아갔어요.
PR-smuggler-5 = { JOSA($player, "이") } { NAME($role, josa: "을") } 납치했어요.
    .ransom = 납치된 { NAME($role, josa: "이") } 선택돼서 { JOSA($player, "이") } 은행에서 주화 { $count }개를 받았어요.
    .plays = 납치된 { NAME($role, josa: "을") } 아무도 고르지 않아서 이제 { JOSA($player, "이") } 그 역할을 맡아요.
PR-smuggler-7 = { JOSA($player, "이") } 밀수꾼 마커를 가져갔어요.
PR-open-14 = { JOSA($player, "은") } 자기가 납치한 역할을 골랐으므로 주화를 받지 않아요.

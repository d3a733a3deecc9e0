### Moves in words.

role = { NAME($a) } 고르기
draw = 대규모 농장으로 농장 뽑기
plant = { NAME($a, form: "a-tile") } 가져오기
staff = { NAME($a, form: "the-tile") }에 일꾼 놓기
build = { NAME($a) } 짓기
extra = { NAME($a) } 1개 더 받기
sell = { NAME($a) } 팔기
ship = { $size ->
        [3] { $b }칸 배에 { NAME($a) } { LIST($last, raw: 1) }개만 싣기
       *[other] { $b }칸 배에 { NAME($a) } 싣기
    }
    .wharf = 조선소로 { NAME($a) } 모두 선적하기
keep = { $size ->
        [0] 아무것도 남기지 않기
       *[other] { LIST($items, raw: 1) } 남기기
    }
item = { COUNT($count, $thing) }
bare = { $move }(추가 일꾼 없이)
pass = 패스

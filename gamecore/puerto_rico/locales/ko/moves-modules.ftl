### The modules’ moves in words.

draft = { NAME($a) } 게임판에 올리기
plant-forest = { $size ->
        [1] 숲으로 뒤집기
       *[other] { NAME($a, form: "a-tile", josa: "을") } 숲으로 가져오기
    }
sell-trading-post = 무역 전초기지에 { NAME($a) } 팔기
ship-small-wharf = 소형 부두에 { NAME($a) } 1개 싣기
move = 보히오의 일꾼을 { NAME($a, form: "the-tile", josa: "으로") } 옮기기
move-citizen = 보히오의 시민을 { NAME($a, form: "the-tile", josa: "으로") } 옮기기
dismiss = { NAME($a, form: "the-tile") }의 일꾼 반납하기
dismiss-citizen = { NAME($a, form: "the-tile") }의 시민 반납하기
return = { NAME($a) } 1개 반납하기
    .point = 승점 1점 반납하기
recruit = 일꾼 데려오기
    .citizen = 시민 데려오기
staff-citizen = { NAME($a, form: "the-tile") }에 시민 놓기
buy = 주화 1개로 더미 맨 위의 농장 사기
discard = { NAME($a, form: "a-tile") } 버리기
raid = { $size ->
        [1] { $a }칸 배 습격하기
       *[other] { $a }칸 배를 습격해 { $b }개만 갖기
    }
plunder = 상점 약탈하기
poach = 인력 시장에서 포획하기
capture = { NAME($a) } 납치하기

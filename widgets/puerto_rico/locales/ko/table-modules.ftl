### What the table says when a module is in play.

prompt-draft = 게임에 쓸 건물을 고르세요. 값은 내지 않고, 내 것이 되지도 않아요.
prompt-lumberyard = 뽑은 농장을 숲으로 뒤집거나 그대로 두세요.
prompt-black-market = 모자란 주화 수만큼 반납하세요.
prompt-bohio = 일꾼을 옮길 수 있어요.
prompt-small-wharf = 상품을 더 싣거나 출항하세요.
prompt-deal = 시민이나 일꾼을 데려오세요.
prompt-park-authority = 농장이나 숲을 버리거나 패스하세요.
prompt-pension-office = 상품을 내고 1점을 받거나 패스하세요.
prompt-smuggler = 네 가지 중 하나를 하세요.
prompt-poach = 데려올 일꾼마다 타일을 누르세요. 3명까지예요.
prompt-festival = 보상으로 받은 일꾼을 놓으세요. { $n }명 남았어요.
pass-lumberyard = 농장으로 두기
pass-bohio = 그대로 두기
pass-small-wharf = 출항하기
pass-poach = 그만 데려오기
pass-festival = 초상화에 두기
places = 남은 자리 { $free }/{ $places }
picked = 선택됨
as-a-forest = 농장을 뒤집어 숲으로 놓기
still-short = { COUNT($n, "coins") } 부족
give-back-things = 상품이나 승점 반납하기
give-back-head = { $citizen ->
        [1] 시민
       *[other] 일꾼
    } 반납하기
move-guest = { $citizen ->
        [1] 시민
       *[other] 일꾼
    }을 옮길 곳
place-head = { $citizen ->
        [1] 시민
       *[other] 일꾼
    }을 놓을 곳
place-citizen = 타일을 누르면 일꾼부터 놓여요. 시민을 먼저 놓으려면 여기를 누르세요.
sell-here = 여기에 팔 수도 있어요(상가의 추가 주화 없음).
aboard = 실은 상품 { $n }개
of-them-citizens = 그중 시민 { $n }명
buy-estate = 더미 맨 위의 농장 사기
discard-for-coin = 농장을 버리고 주화 1개 받기
discard-land = 버릴 타일
marker = 밀수꾼 마커 보유
captured-by = { JOSA($player, "이") } 납치함
goals-later = 목표 세 가지는 건물 선택이 끝난 뒤에 뽑아요.
first-wins = 먼저 달성한 한 사람만
goal-estate = 모으기
goal-goods = 생산하기
goal-building = 짓기
goal-said = { $things } { $task }. 보상: { COUNT($n, $reward) }
met-by = { JOSA($player, "이") } 달성함
does-smuggler = 혼자 한몫 챙기기
does-raid = 배를 비우고 3개까지 갖기
does-plunder = 상품 하나에 1점
does-poach = 일꾼 3명까지
does-capture = 남이 고르면 주화 3개, 아니면 마지막에 내가 맡기
does-canal = 대형 과일·설탕 공장 생산 +1
does-lumberyard = 숲 2개마다 건설 비용 −1
does-black-market = 일꾼, 상품, 승점으로 값 치르기
does-storehouse = 낱개 상품 3개 더 보관
does-bohio = 필요할 때 옮기는 일꾼 2명
does-trading-post = 어떤 상품이든 여기에 판매
does-church = 건설할 때 +1점 또는 +2점
does-small-wharf = 아무 상품이나 선적, 2개에 1점
does-lighthouse = 선적할 때마다 주화 +1
does-distillery = 한 종류를 많이 생산하면 주화(옥수수 제외)
does-publishing-house = 내 혜택이 두 배
does-assembly-hall = 선적 전: 같은 상품 한 쌍에 1점
does-cathedral = 종료 시 같은 토지 3개 묶음 수로 승점
does-statue = 효과 없이 승점만
does-zoning-office = 일꾼: 농장 사기. 시민: 농장 팔기
does-chapel = 생산 단계: 일꾼은 주화 1, 시민은 1점
does-park-authority = 일꾼: 토지 버리기. 시민: 빈 토지 최다면 2점
does-notary = 일꾼: 한 칸 건물 −1. 시민: 고급 건물 −2
does-pension-office = 시민 수만큼, 종류별 상품 1개에 1점
does-villa = 모집 단계마다 시민 1명
does-tailor-shop = 생산 단계: 시민마다 주화 1
does-town-square = 종료 시 시민 1명당 1점 더

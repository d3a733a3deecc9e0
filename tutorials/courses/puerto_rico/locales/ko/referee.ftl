## Settle it

ship = 누가 무엇을 실어야 하나요?
    .about = 선적과 조선소, 그리고 남길 수 있는 상품을 따져요.
produce = 무엇을 얼마나 생산하나요?
    .about = 농장과 건물, 모자란 공급처, 추가 상품을 따져요.
sell = 팔 수 있나요? 얼마를 받나요?
    .about = 상점과 영업소, 상가를 따져요.
price = 이 건물은 얼마인가요?
    .about = 채석장과 할인 한도, 건축가 할인을 따져요.
register = 인력 시장에 몇 명을 놓나요?
    .about = 모집 단계가 끝날 때 채울 일꾼 수를 계산해요.
staffed = 일꾼이 놓인 건물
by-nobody = 없거나 비었음
by-worker = 일꾼
by-citizen = 시민
i-chose = 내가 { NAME($role, josa: "을") } 골랐어요
your-board = 내 개인판
    .hint = 판정에서는 내가 A예요.
    .estates = 일꾼이 놓인 농장만 세어 주세요. 판정에서는 내가 A예요.
hold = { $size }칸 수송선
empty = 빈 배
aboard = 실린 개수
holdings = 각자의 상품
    .hint = 자리는 시계 방향이에요. 상관없는 사람은 입력하지 않아도 돼요.
who-is-captain = 선장을 고른 사람
begun = 선적이 이미 시작됐어요
whose-turn = 지금 차례인 사람
captain-loaded = 선장은 이미 한 번 실었어요
already-used = 이번 단계에 { NAME($thing, josa: "을") } 이미 썼어요
earned = 얻는 승점: { $figures }
spoilt = 버리는 상품 수: { $figures }
enter-goods = 수송선과 상품을 입력하세요.
must-load = { JOSA($player, "은") } { $size }칸 수송선에 { COUNT($n, $thing, josa: "을") } 실어야 해요.
must-choose = { JOSA($player, "은") } 꼭 실어야 하고, 방법은 고를 수 있어요.
may-load = { JOSA($player, "은") } 실어도 되고 넘겨도 돼요.
choose-storage = { JOSA($player, "이") } 남길 상품을 골라요.
choose-small-wharf = { JOSA($player, "은") } 소형 부두에 상품을 더 실을 수 있어요.
choose-pension-office = { JOSA($player, "은") } 먼저 연금 사무소를 쓸 수 있어요.
no-load = 아무도 싣지 않아요.
this-phase = 이번 단계
workers-on-it = 놓인 일꾼 수
supply-short = 공급처에 모자란 상품이 있어요
left-for-you = 내 차례에 남은 개수
goal-open = 축제의 생산 목표가 아직 남아 있어요
goal-good = 목표 상품 { $n }
enter-estates = 내 농장을 입력하세요.
chain = { NAME($thing) }: 최대 { $n }개예요(일꾼이 놓인 농장 { $estates }개, 공장의 일꾼 { $workers }명).
choose-extra = 추가로 받을 상품을 고르세요.
lot = { COUNT($n, $thing) }
you-get = { JOSA($things, "을") } 받아요.
you-get-nothing = 아무것도 생산하지 못해요.
which-good = 팔려는 상품
already-there = { NAME($thing, josa: "이") } 이미 있어요
shop-full = { $n }칸이 모두 찼어요
or-post = 상점 대신 무역 전초기지에 팔 수도 있어요. 판매는 둘 중 한 곳에서만 해요.
cannot-sell = 상점에는 팔 수 없어요.
sale-pays = { NAME($thing) }에 { $n ->
        [0] 팔 수 있지만 받는 주화는 없어요
       *[other] 팔면 주화 { $n }개를 받아요
    }.
quarries = 일꾼이 놓인 채석장
forests = 숲
which-building = 어느 건물인가요?
printed-cost = { NAME($thing) }에 적힌 비용은 주화 { $n }개예요.
costs-you = { NAME($thing, josa: "은") } { $n ->
        [0] 공짜예요
       *[other] 주화 { $n }개예요
    }.
empty-slots = 건물의 빈 일꾼 칸
    .hint = 모두 일꾼을 놓은 뒤에 세어 주세요. 농장과 채석장은 빼요.
workers-short = 공급처의 일꾼이 얼마 없어요
workers-left = 남은 일꾼
no-citizens = 공급처에 시민이 없어요
on-register = 인력 시장에 일꾼 { $citizen ->
        [0] { $n }명을
       *[other] { $n }명과 시민 1명을
    } 놓아요.
last-round = 일꾼이 모자라니 이번 라운드가 마지막이에요.

## What cannot be

too-many-slots = 이 게임의 건물에는 빈칸이 { $count }개나 생길 수 없어요. 농장과 채석장은 빼고 세어 주세요.
two-ships = { NAME($thing, josa: "이") } 두 수송선에 실려 있어요. 한 종류는 한 척에만 실을 수 있어요.
full-land = { $player }의 토지 타일이 { $count }개인데, 개인판에는 { $limit }개까지만 놓을 수 있어요.
full-buildings = { $player }의 건물이 { $count }칸을 차지하는데, 건설 부지는 { $limit }칸뿐이에요.
draft-places = { JOSA($rivals, "은") } 한 게임에 함께 나올 수 없어요. 비용이 { $cost }인 상업 건물은 { $limit }종만 골라요.

## Score

chips = 승점 칩 점수
    .hint = 적어 둔 점수와 모듈로 받은 점수 포함
is-staffed = { NAME($thing) }에 일꾼이 있어요
workers = 일꾼
    .hint = 타일과 초상화 위 모두
    .citizens = 타일과 초상화 위 모두(시민 제외)
land-tiles = 토지 타일(채석장 포함)
lacking-workers = { $player }의 일꾼 수
lacking-land = { $player }의 토지 타일
sum = 승점 칩, 건물 점수, 추가 점수를 더해요.
bonus = { JOSA($player, "은") } { NAME($thing, josa: "으로") } { $n }점을 더 받아요.
no-bonus = { $player }의 { NAME($thing) }에는 일꾼이 없어 추가 점수가 없어요.
tie = 동점이라 주화와 상품의 합으로 가려요: { $figures }.

## Set up

do-boards = 개인판 { $n }개를 나눠 갖고 첫 주지사를 정하세요. 주지사가 A이고, 나머지는 시계 방향 순서예요.
do-coins = { $even ->
        [1] 각자 주화 { $n }개를 받으세요.
       *[other] 과일 농장으로 시작하면 주화 { $n }개, 옥수수 농장으로 시작하면 { $last }개를 받으세요.
    }
do-estates = 농장 타일 { $n }개를 아래와 같이 꺼내세요.
do-first = 그중 과일 농장은 { $fruit }에게, 옥수수 농장은 { $corn }에게 하나씩 주세요.
do-offer = 나머지 농장을 뒷면으로 섞고 { $n }개를 펼치세요.
do-quarries = 채석장 { $n }개를 앞면으로 쌓아 두세요.
do-goods = 상품 { $n }개를 종류별로 공급처에 두세요.
do-chips = 승점 칩을 { $n }점어치 세어 두세요. 남는 칩은 상자에 넣어요.
do-workers = 일꾼 { $n }명을 세어 공급처에 두세요.
do-citizens = 그 옆에 시민 { $n }명을 두세요.
do-register = 그와 별도로 인력 시장에 일꾼 { $citizen ->
        [0] { $n }명을
       *[other] { $n }명과 시민 1명을
    } 놓으세요.
do-ships = { LIST($sizes, raw: 1) }칸짜리 수송선을 놓으세요.
do-shop = 빈 상점을 놓고, 남은 주화는 은행으로 모아 두세요.
do-roles = 역할 타일 { $n }개를 주화 없이 펼쳐 놓으세요.
do-production = 생산 건물 { $n }채를 아래와 같이 놓으세요.
do-commercial = 상업 건물 { $n }채를 아래와 같이 놓으세요.
do-town = 시민 모듈의 건물 { $n }채를 더 놓으세요.
do-smuggler = 밀수꾼 마커를 그 역할 타일 옆에 두세요.

## Browse

pieces = 건물
group-production = 생산 건물
group-small-commercial = 일반 상업 건물
group-large-commercial = 고급 건물
group-new-buildings = { NAME("new-buildings") }
group-citizens = 시민
figure-cost = 비용
figure-points = 승점
figure-slots = 일꾼 칸
figure-size = 건설 부지
figure-quarries = 채석장 한도
figure-copies-3 = 수량
figure-copies-2 = 2인 게임 수량
unofficial = 모듈에 들어 있는 건물이에요. 한국어 이름은 공식 명칭이 아니에요.

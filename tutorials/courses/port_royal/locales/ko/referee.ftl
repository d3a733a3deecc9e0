## Settle it

take = 카드를 몇 장, 얼마에 가져오나요?
    .about = 배의 색, 총독, 할인, 수수료를 따져요.
tax = 세금은 누가 내나요?
    .about = 절반을 잃는 사람과 금화를 받는 사람을 가려요.
your-turn = 이번 차례
    .hint = 판정에서는 내가 A예요.
whose-turn = 카드를 펼친 사람
turn-mine = 나
turn-other = 다른 사람
colours = 멈췄을 때 항구에 있던 배의 색
which-card = 가져올 카드
which-one = 어느 카드인가요?
your-crew = 내가 가진 것
traders = { NAME($colour) } 상인
busy = 내가 가져올 차례에 항구의 카드가 { $n }장 이상이에요
may-take = 카드 { $n }장을 가져올 수 있어요.
ship-brings = { NAME($thing, form: "the", josa: "으로") } { $fee ->
        [0] 금화
       *[other] 수수료 { $fee }개를 빼고 금화
    } { $n }개를 얻어요.
person-costs = { NAME($thing, form: "the", josa: "은") } { $fee ->
        [0] 금화
       *[other] 수수료 { $fee }개를 합쳐 금화
    } { $n }개예요.
cannot-afford = 금화가 모자라요.
which-tax = 어느 세금 인상 카드인가요?
pays-tax = { JOSA($player, "은") } { $n }개를 내요.
no-tax = 아무도 내지 않아요.
nobody-rich = 금화가 { $n }개 이상인 사람이 없어요.
gains-coin = { JOSA($players, "은") } 금화를 { $n ->
        [1] 1개
       *[other] 1개씩
    } 받아요.
too-few-cards = 금화도 카드예요. { $count }개를 입력했는데 남은 카드는 { $limit }장뿐이에요.

## Score

held = 인물과 원정
    .hint = 가진 장수만큼 카드를 누르세요. 원정에 보낸 인물은 빼요.
sum = 인물과 원정의 승점을 더해요.
no-expedition = { JOSA($player, "은") } 원정이 없어서 이길 수 없어요.
not-over = { $n }점인 사람이 없어요. 게임이 끝난 게 맞나요?
    .variant = { $n }점과 원정을 모두 갖춘 사람이 없어요. 게임이 끝난 게 맞나요?
tie = 동점이라 금화로 가려요: { $figures }.

## Set up

do-face-up = 이 원정 카드를 찾아 테이블에 펼쳐 놓으세요.
do-put-away = 이 원정 카드를 찾아 상자에 넣어 두세요.
do-shuffle = 나머지 { $n }장을 금화 면이 위로 오게 섞으세요.
do-coins = 각자 { $n }장을 금화로 받으세요. 앞면은 아무도 보지 않아요.
do-deck = 남은 { $n }장을 더미로 가운데에 놓고, 항구와 버린 카드를 놓을 자리를 비워 두세요.
do-start = 시작 플레이어를 정하고 기억해 두세요. 마지막 라운드는 그 사람 바로 앞에서 끝나요.
do-goal = 목표를 알려 주세요. 누군가 { $n }점이 되면 그 라운드가 마지막이에요.
do-goal-variant = 목표를 알려 주세요. { $n }점과 원정 하나가 필요해요.

## Browse

pieces = 카드
group-person = 인물
group-expedition = 원정
group-tax = 세금 인상
group-ship = 배
figure-cost = 비용
figure-points = 승점
figure-coins = 받는 금화
figure-swords = 칼
figure-repel = 격퇴에 필요한 칼
figure-copies = 장수
unofficial = 한국어 이름은 모델이 옮긴 것으로, 공식 명칭이 아니에요.

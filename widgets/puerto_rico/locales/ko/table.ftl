## What to do now

prompt-role = 역할을 하나 고르세요.
prompt-planter = 농장을 가져오거나 패스하세요.
prompt-hacienda = { NAME("hacienda") } 효과로 먼저 더미에서 뽑을 수 있어요. 그다음 농장을 가져오거나 패스하세요.
prompt-recruiter = 일꾼을 놓을 타일을 누르세요.
prompt-arrange = 타일을 눌러 일꾼을 놓거나 다시 가져오세요.
prompt-builder = 건물을 짓거나 패스하세요.
prompt-craftsman = 상품을 1개 더 가져오세요.
prompt-trader = 상품 1개를 팔거나 패스하세요.
prompt-captain = 배 아래의 상품을 눌러 실으세요.
prompt-storage = 남길 상품을 고르세요.
phase-role = { $n }라운드

## Moves

lift = { NAME($thing, form: "the-tile") }의 일꾼 가져오기

## Pieces

goods = { NAME($thing) } { $n }개
nothing = 없음
lose = 버림
empty = 비어 있음
ship-said = { $size }칸 수송선: { $cargo }
staffed = 일꾼 { $slots }칸 중 { $n }명
cost = 비용 { $n }
left = { $n }개 남음
sold-out = 매진
taken-by = { $player } 선택
owned = { $player } 보유
tier = 채석장 할인 최대 { $n }
to-place = 남은 일꾼: { $n }명
all-placed = 모두 놓았어요. 옮기려면 그 일꾼이 있는 타일을 누르세요.
idle = 쉬는 일꾼: { $n }명
stack = 더미
storage-note = 남기지 않은 상품은 공급처로 돌아가요.

## What a tile does, in a few words

does-planter = 농장 가져오기
does-recruiter = 일꾼 받고 배치하기
does-builder = 건물 짓기
does-craftsman = 상품 생산하기
does-trader = 팔아서 주화 얻기
does-captain = 실어서 승점 얻기
does-adventurer = 주화 받기
advantage = ★는 그 역할을 고른 사람만 받는 혜택이에요.
perk-planter = 채석장도 가능
perk-recruiter = 일꾼 +1
perk-builder = 비용 −1
perk-craftsman = 상품 +1
perk-trader = 주화 +1
perk-captain = 승점 +1
does-small-market = 팔 때 주화 +1
does-hacienda = 더미에서 농장 1개 추가
does-builders-yard = 농장 대신 채석장
does-small-warehouse = 상품 1종류 추가 보관
does-hospital = 고른 타일에 일꾼 1명
does-office = 상점에 있는 종류도 판매
does-large-market = 팔 때 주화 +2
does-large-warehouse = 상품 2종류 추가 보관
does-factory = 생산한 종류 수에 따라 주화
does-school = 새 건물에 일꾼 1명
does-harbor = 선적할 때마다 승점 +1
does-wharf = 단계마다 한 번, 나만의 배
does-fire-station = 종료 시 생산 건물마다 승점
does-residence = 종료 시 토지 타일 수로 승점
does-fortress = 종료 시 일꾼 3명당 1점
does-customs-house = 종료 시 승점 칩 4점당 1점
does-city-hall = 종료 시 상업 건물마다 1점

## Prices and the score

price = { NAME($thing) } 가격 { $n }
ended-PR-end-2 = 승점 칩이 다 떨어져서 게임이 끝났어요.
ended-PR-builder-9 = { $player }의 건설 부지가 가득 차서 게임이 끝났어요.
ended-PR-recruiter-7 = 인력 시장을 채울 일꾼이 모자라서 게임이 끝났어요.
score-bonus = 추가 점수
tie-break = 동점 처리: 주화 + 상품

## Free play

open-chips = 승점 칩 공개하기

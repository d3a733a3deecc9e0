ask-move = 그때 상인을 골랐다면 어땠을까요?
ask-worth = 공업소는 주화 { $cost }개 값을 할까요?
other-ware = 다른 건물

## Laying out a table

place-roles = 역할
place-ships = 수송선
purse = 주화, 승점, 남는 일꾼
place-modules = 모듈
tap-tiles = 개인판의 구성물을 누르면 치워져요. 타일은 일꾼부터 하나씩 빠져요.
tap-roles = 이번 라운드에 이미 고른 역할을 순서대로 누르세요. −와 +로 역할 위의 주화를 맞춰요.
take-worker = 일꾼 빼기: { $piece }
mark-taken = 고른 역할로 표시: { $piece }
give-back = 되돌려 놓기: { $piece }
coin-plus = { $role }: 주화 하나 더
coin-minus = { $role }: 주화 하나 덜
idle = 배치하지 않은 일꾼
ship = { $n }칸 수송선
unknown-estate = 무작위로 뽑을 농장
last-round = 마지막 라운드예요
refused-given-twice-buildings = { $thing }: 한 사람이 하나만 가질 수 있어요.
refused-over-capacity-taken = 역할을 그만큼 고르면 라운드가 끝나요. 다음 라운드의 시작 상황을 놓아 주세요.
refused-two-ships = { $thing }: 이미 다른 수송선에 있어요. 한 상품은 한 배에만 실어요.

## The modules

promoting = 타일을 눌러 시민 놓기
promote = 시민 놓기 또는 빼기: { $piece }
idle-citizens = 배치하지 않은 일꾼 중 시민
citizen-waits = 인력 시장의 한 명은 시민이에요
smuggler-marker = 밀수꾼을 마지막으로 골랐어요
captured = 밀수꾼이 붙잡은 역할
not-smuggling = 이번 라운드에는 밀수꾼을 고른 사람이 없어요.
goal-estate = 축제: 농장
goal-goods = 축제: 상품 { $n }
goal-building = 축제: 건물
met-estate = 축제의 농장 목표를 이뤘어요
met-goods = 축제의 상품 목표를 이뤘어요
met-building = 축제의 건물 목표를 이뤘어요
drafted = 이번 게임에 쓰는 건물
drafted-note = 플레이어가 가진 건물은 이미 포함돼요. 나머지는 첫 역할을 고르기 전이면 직접 고르고, 그 뒤라면 저절로 채워져요.
refused-draft-places = 그 비용의 건물 자리가 다 찼어요. ‘모듈’에서 하나를 빼 주세요.

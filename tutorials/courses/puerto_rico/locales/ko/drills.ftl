### The drills’ topics, and a question for each kind. Model-written.

topic-round = 라운드
topic-planter = { NAME("planter") }
topic-recruiter = { NAME("recruiter") }
topic-builder = { NAME("builder") }
topic-craftsman = { NAME("craftsman") }
topic-trader = { NAME("trader") }
topic-captain = { NAME("captain") }
topic-storage = 선적이 끝나면
topic-end = 게임 종료와 점수
first-to-act = 이 단계에서는 누가 먼저 행동하나요?
adventurer = { JOSA($player, "은") } 주화를 모두 몇 개 받나요?
role-coins = 이번 라운드의 마지막 역할이에요. 다음 라운드가 시작될 때 { NAME($role) } 타일에는 주화가 몇 개 있을까요?
next-chooser = 이번 라운드의 마지막 역할이에요. 다음 역할은 누가 고르나요? 왕관이 주지사예요.
plant-which = { JOSA($player, "이") } 할 수 있는 것을 모두 고르세요.
sell-which = { JOSA($player, "이") } 할 수 있는 것을 모두 고르세요.
load-which = { JOSA($player, "이") } 할 수 있는 것을 모두 고르세요.
wharf-which = { JOSA($player, "이") } 할 수 있는 것을 모두 고르세요.
offer-left = 다음 사람은 공개된 농장 몇 개 중에서 고르나요?
offer-refill = 이것으로 단계가 끝나요. 농장을 새로 몇 개 펼치나요?
hospital = { JOSA($player, "은") } 일꾼을 몇 명 받나요?
share = { JOSA($player, "은") } 새 일꾼을 모두 몇 명 받나요?
staff-which = { $player }에게 아직 놓지 않은 일꾼이 있어요. 할 수 있는 것을 모두 고르세요.
refill = 모두 일꾼을 배치했어요. 인력 시장에 일꾼을 몇 명 채우나요?
price = { JOSA($player, "은") } 이 건물에 주화를 몇 개 내나요?
may-build = { JOSA($player, "은") } 지금 이 건물을 지을 수 있나요?
spaces = 짓고 나면 { $player }의 건설 부지는 몇 칸 남나요?
school = { JOSA($player, "은") } 일꾼을 몇 명 받나요?
output = 생산자 혜택을 빼면 { JOSA($player, "은") } { NAME($good, josa: "을") } 몇 개 생산하나요?
extra = 생산자 혜택까지 더해서 { JOSA($player, "은") } { NAME($good, josa: "을") } 최대 몇 개 받을 수 있나요?
factory = { JOSA($player, "은") } 공업소로 주화를 몇 개 받나요?
sale = { JOSA($player, "은") } 이번 판매로 주화를 몇 개 받나요?
shop-left = 그 뒤로는 아무도 팔지 않아요. 단계가 끝난 뒤 상점에는 상품이 몇 개 있나요?
load-points = { JOSA($player, "은") } 이번 선적으로 몇 점을 받나요?
keep = 선적이 끝났어요. { JOSA($player, "은") } 상품을 최대 몇 개 남길 수 있나요?
warehouses = 선적이 끝났어요. { JOSA($player, "은") } 상품을 최대 몇 개 남길 수 있나요?
aboard = 이것으로 단계가 끝나요. 그 뒤 수송선에는 상품이 모두 몇 개 남나요?
restock = 이것으로 단계가 끝나요. 그 뒤 공급처에는 { NAME($good, josa: "이") } 몇 개 있나요?
last-round = { $phase ->
        [recruiter] 이것으로 모두 일꾼을 배치했어요. 이번이 마지막 라운드가 되나요?
       *[other] 이렇게 하면 이번이 마지막 라운드가 되나요?
    }
roles-left = 이것으로 게임 종료 조건이 채워져요. 앞으로 역할을 몇 번 더 고르나요?
last-chips = 승점 칩이 바닥나고 있어요. { JOSA($player, "은") } 이번 선적으로 몇 점을 받나요?
final-score = 게임이 끝났어요. { $player }의 최종 점수는 몇 점인가요?
bonus = 게임이 끝났어요. 기본 점수를 빼고, { JOSA($player, "은") } { NAME($building, josa: "으로") } 추가 점수를 몇 점 받나요?
tie-break = 게임이 끝났어요. 동점일 때 { JOSA($player, "이") } 비교할 합계는 얼마인가요?
brings = { JOSA($player, "은") } { NAME($building, josa: "으로") } { $unit ->
        [points] 몇 점을 받나요?
       *[coins] 주화를 몇 개 받나요?
    }
storehouse = 선적이 끝났어요. { JOSA($player, "은") } 상품을 최대 몇 개 남길 수 있나요?
forest-which = { JOSA($player, "이") } 할 수 있는 것을 모두 고르세요.
smuggle-which = { JOSA($player, "이") } 할 수 있는 것을 모두 고르세요.
role-which = { JOSA($player, "이") } 고를 수 있는 역할을 모두 고르세요.
citizen-points = 게임이 끝났어요. 추가 점수를 빼고, { JOSA($player, "은") } 시민으로 몇 점을 받나요?
raid = { JOSA($player, "은") } 이번 습격으로 상품을 최대 몇 개 가져오나요?
plunder = { JOSA($player, "은") } 몇 점을 받나요?
ransom = { JOSA($player, "이") } { NAME($role, josa: "을") } 납치해 두었어요. 이 선택으로 { JOSA($player, "은") } 주화를 몇 개 받나요?
festival-workers = 이때 { JOSA($player, "은") } 축제로 일꾼을 몇 명 받나요?
festival-coins = 이번 단계에서 { JOSA($player, "은") } 축제로 주화를 몇 개 받나요?
festival-points = 이때 { JOSA($player, "은") } 축제로 몇 점을 받나요?
unstaffed = { $player }의 { NAME($building) }에는 일꾼이 없어서 효과가 없어요.
role-emptied = { NAME($role, josa: "은") } 이번 라운드에 고른 역할이라, 있던 주화는 가져갔고 새로 놓지도 않아요.
chain = 일꾼이 있는 농장은 { $estates }개, 해당 생산 건물의 일꾼은 { $workers }명이에요.
leftovers = 주화가 { $coins }개, 상품이 { $goods }개예요.
goal-gone = 이미 달성된 목표예요. 보상은 한 번만 줘요.
goal-missed = { JOSA($player, "은") } 목표를 달성하지 못해요.

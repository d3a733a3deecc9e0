## The Sankey's labels, by rule. A flow with none is named after its building, its place or its rule.

flow-PR-setup-1 = 게임 준비
flow-PR-round-2 = 역할 위의 주화
flow-PR-adventurer-1 = { NAME("adventurer") }
flow-PR-recruiter-1 = { NAME("recruiter") } 혜택
flow-PR-builder-4 = 건물
flow-PR-trader-2 = 판매
flow-PR-trader-3 = { NAME("trader") } 혜택
flow-PR-captain-8 = 실은 상품
flow-PR-captain-9 = { NAME("captain") } 혜택
flow-PR-captain-14 = 버림
place-ship = { $which }칸 수송선
score-chips = 승점 칩
score-bonus = 추가 점수

## The production chain

production = 생산
stage-estates = 농장의 일꾼
stage-buildings = 공장의 일꾼
stage-supply = 공급처 재고
stage-made = 받는 상품
bottleneck = 병목
no-production = 농장이 없어서 생산할 것이 없어요.

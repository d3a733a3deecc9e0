## The Sankey's labels, by rule. A flow with none is named after its card, its place or its rule.

flow-ROY-setup-2 = 게임 준비
flow-ROY-setup-3 = 더미에서 받음
flow-ROY-discover-2-ship = 배
flow-ROY-discover-2-person = 인물
flow-ROY-discover-2-expedition = 펼침
flow-ROY-discover-2-tax = 세금 인상
flow-ROY-discover-3 = 격퇴
flow-ROY-discover-5 = 차례 실패
flow-ROY-discover-7 = 세금 보너스
flow-ROY-discover-7-loss = 세금
flow-ROY-discover-7-discard = 세금 처리
flow-ROY-trade-2-income = 배
flow-ROY-trade-2-sails = 가져간 배
flow-ROY-trade-2 = 고용
flow-ROY-trade-3 = 낸 수수료
flow-ROY-trade-3-fee-in = 받은 수수료
flow-ROY-trade-3-discard = 남아서 버림
flow-ROY-expedition-1 = 완수
flow-ROY-expedition-1-coins = 원정
score-persons = 인물

## The risk of a bust

bust = 차례 실패 확률
bust-so-far = 각 카드를 펼친 뒤, 다음 한 장의 위험
bust-ahead = 여기서 더 펼친다면
more-cards = { $n }장 더
at-first = 처음
repelled = 배 격퇴
busted = 차례 실패!
percent = { $n }%
no-draw = 펼친 카드가 없어요.

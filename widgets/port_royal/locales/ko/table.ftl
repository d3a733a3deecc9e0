## What to do now

prompt-first = 카드 더미를 눌러 한 장 펼치세요.
prompt-discover = 한 장 더 펼치거나 멈추세요.
prompt-sighted = 배를 격퇴하거나 항구에 들이세요.
prompt-trade = 카드를 { $n }장까지 가져오거나 패스하세요.
fee = 한 장마다 { $player }에게 금화 { $n }개를 내요.

## Moves

move-draw = 펼치기
move-stop = 멈추기
move-repel = 격퇴하기
move-admit = 들이기

## The harbour

calm = 항구가 비어 있어요.
no-expedition = 기다리는 원정이 없어요.
no-crew = 아직 고용한 인물이 없어요.
colours = 배 색깔 { $n }가지
sighted = 배가 나타났어요!
bust = 차례 실패! 같은 색 배가 두 척이에요.
taxed = 세금 인상!
cost = 비용 { $n }
pays = 금화 { $n }개 획득
you-pay = 금화 { $n }개 지불
you-gain = 금화 { $n }개 획득

## What a card does, in a few words

does-trader = { NAME($colour) } 배에서 금화 +1
does-mademoiselle = 고용 비용 −1
does-jester = 차례 실패·빈 항구에 금화 +1
does-admiral = 카드 5장 이상이면 금화 +2
does-governor = 카드 1장 더 가져오기
does-tax-swords = 금화 12개 이상은 절반 반납, 칼 최다 +1
does-tax-points = 금화 12개 이상은 절반 반납, 승점 최소 +1

## Other prompts, and the score

prompt-take = 카드를 가져오거나 패스하세요.
can-claim = 원정을 완수할 수 있어요!
prompt-claim = 원정을 완수하거나 패스하세요.
score-persons = 인물
tie-break = 동점 처리: 금화

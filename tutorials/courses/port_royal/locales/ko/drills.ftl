### The drills’ topics, and a question for each kind. Model-written.

topic-discover = 발견
topic-tax = 세금 인상
topic-trade = 거래와 고용
topic-persons = 인물
topic-expeditions = 원정
topic-end = 게임 종료
may-repel = { JOSA($player, "이") } 이 배를 펼쳤어요. 격퇴할 수 있나요?
busts = { JOSA($player, "이") } 이 배를 펼치고 격퇴하지 않았어요. 차례 실패인가요?
after-bust = { JOSA($player, "이") } 이 배를 펼쳐 차례에 실패했어요. 펼쳐져 있던 카드 중 몇 장이 남나요?
tax-rich = 이 카드가 나왔어요. 그 뒤 { $player }의 금화는 몇 개인가요?
tax-bonus = 이 카드가 나왔어요. 그 뒤 { $player }의 금화는 몇 개인가요?
picks = 금화가 충분하다면 { JOSA($player, "은") } 카드를 몇 장까지 가져올 수 있나요?
fee = 이때 { JOSA($player, "은") } 금화를 몇 개 받나요?
take-which = { JOSA($player, "이") } 가져올 수 있는 카드를 모두 고르세요.
income = 수수료를 내기 전에 { JOSA($player, "은") } 금화를 몇 개 받나요?
hire = { JOSA($player, "은") } 금화를 모두 몇 개 내나요?
jester-bust = { JOSA($other, "이") } 이 배를 펼쳐 차례에 실패했어요. { JOSA($player, "은") } 금화를 몇 개 받나요?
jester = 그다음은 { JOSA($player, "이") } 가져올 순서예요. 카드를 가져오기 전에 { JOSA($player, "은") } 금화를 몇 개 받나요?
admiral = 그다음은 { JOSA($player, "이") } 가져올 순서예요. 카드를 가져오기 전에 { JOSA($player, "은") } 금화를 몇 개 받나요?
may-claim = { JOSA($player, "은") } 지금 바로 원정을 완수할 수 있나요?
claim-points = 그 뒤 { $player }의 승점은 몇 점인가요?
turns-left = 이것으로 { JOSA($player, "이") } 게임을 끝낼 점수에 도달해요. 게임은 { JOSA($first, "이") } 시작했어요. { $other }의 차례가 끝난 뒤 차례가 몇 번 더 남나요?
winner = 게임이 끝났어요. 누가 이겼나요?

ask-move = 한 장 일찍 멈췄다면 어땠을까요?
ask-worth = 총독은 금화 { $cost }개 값을 할까요?
other-ware = 다른 인물

## Laying out a table

place-middle = 항구
place-discard = 버린 더미
type-ship = 배
type-person = 인물
type-expedition = 원정
type-tax = 세금
tap-cards = 상자의 카드를 누르면 여기에 놓이고, 여기서 누르면 치워져요.
discard-note = 건너뛰어도 돼요. 여기 놓은 카드는 다시 섞기 전에는 나오지 않으므로 확률이 더 정확해져요.
has-drawn = 이번 차례에 이미 카드를 펼쳤어요
refused-two-of-a-colour = { $thing }: 같은 색 배가 두 척이면 차례가 이미 끝났을 거예요.
refused-too-few-cards = 금화도 카드인데, 남은 카드가 없어요.

## Exact odds

view-odds = 확률
no-odds = 확률은 카드를 펼치는 발견 단계에서만 계산해요. 계속 두거나 뒤로 돌아가세요.
odds-next = 다음 카드에서 차례 실패
odds-count = 나올 수 있는 { $among }장 중 { $deadly }장이에요. { $player }의 칼: { $swords }개
odds-ahead = 계속 펼친다면
odds-cards = 장수
odds-bust = 차례 실패
odds-fourth = 4색
odds-fifth = 5색
repels = 격퇴할 배
repel-duplicates = 실패를 피할 때만
repel-always = 가능하면 모두
repel-never = 안 함
odds-ships = 차례를 끝내 버릴 배
odds-assume = 모의 실험이 아닌 정확한 값이에요. 그 장수 안에 일어날 확률이고, 색은 차례 실패 전에 모았을 때만 세요. 카드 더미와 모두의 금화를 보이지 않는 카드 한 묶음으로 보고, 다시 섞기 전의 일은 기억하지 않아요. 도중에 원정은 가져가지 않는다고 봐요.

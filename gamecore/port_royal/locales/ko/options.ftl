### The game's options, by id. A printing or a setting has a label and `.about`.
### A misplay is the belief as someone would hold it; `.told` says to that person what went wrong.

## Variants and disputed rules

expedition-to-win = 원정이 있어야 승리
    .about = 원정을 완수한 사람만 게임을 끝내거나 이길 수 있어요. 공식 변형 규칙이에요.
new-governor-waits = 새 총독은 다음부터
    .about = 총독을 고용한 그 차례에는 카드를 더 가져오지 못해요. 의견이 갈리는 규칙을 반대로 해석한 거예요.

## House rules

costs = 고용 비용
    .about = 할인을 받기 전의 인물 비용이에요.
starting-coins = 시작 금화
    .about = 각자 가지고 시작하는 금화 수예요.
points-target = 목표 승점
    .about = 이 점수에 도달하면 그 라운드가 마지막이 돼요.
taxed-from = 세금 기준
    .about = 금화가 이 수 이상이면 세금으로 절반을 내요.

## Misplays

swords-are-spent = 배를 격퇴하면 칼이 소모돼요.
    .told = 칼이 소모된다고 봤네요. 칼은 줄지 않아서 같은 칼로 몇 척이든 격퇴할 수 있어요.
repel-any-ship = 칼이 배의 칼보다 많아야 하고, 많기만 하면 어떤 배든 격퇴해요.
    .told = 칼이 더 많아야 한다고 봤거나 해골 배를 격퇴했네요. 칼 수는 같기만 해도 되고, 해골 배는 격퇴할 수 없어요.
bust-clears-everything = 차례에 실패하면 원정도 함께 버려요.
    .told = 원정까지 버렸네요. 차례에 실패하면 항구의 카드만 버려요.
buy-all-you-can = 금화만 있으면 카드를 얼마든지 가져올 수 있어요.
    .told = 장수에 제한이 없다고 봤네요. 현재 플레이어는 배 색에 따라 1~3장, 나머지는 1장이고, 총독마다 1장이 늘어요.
picks-count-cards = 항구에 카드가 많을수록 많이 가져올 수 있어요.
    .told = 항구의 카드 수를 셌네요. 배의 색만 따져요. 4가지면 2장, 5가지면 3장이에요.
fee-to-bank = 수수료는 버리는 것이고, 배를 가져올 때도 미리 있어야 해요.
    .told = 수수료를 버렸거나 미리 있어야 한다고 봤네요. 수수료는 현재 플레이어에게 내고, 배로 받은 금화로 내도 돼요.
powers-only-when-active = 인물의 능력은 내 차례에만 적용돼요.
    .told = 다른 사람 차례라고 능력을 빼놓았네요. 상인, 아가씨, 제독, 총독, 광대는 누구의 차례에든 적용돼요.
copies-do-not-stack = 같은 인물은 여러 명이어도 효과가 한 번뿐이에요.
    .told = 한 명만 셌네요. 같은 인물도 한 명마다 효과가 더해져요.
trader-any-ship = 상인은 어느 배에나 금화를 더 줘요.
    .told = 다른 색 상인까지 셌네요. 상인은 같은 색 배에만 금화 1개를 더 줘요.
jester-half-rule = 광대는 내가 차례에 실패했을 때만 금화를 줘요.
    .told = 주인이 실패했을 때만 광대를 셌네요. 누가 실패하든 받고, 다른 사람 차례에 내 순서가 왔는데 항구가 비어 있어도 받아요.
admiral-timing = 항구에 한 번이라도 5장이 있었으면 제독이 금화를 줘요.
    .told = 이미 가져간 카드까지 셌네요. 내가 가져올 순서가 됐을 때 5장 이상 남아 있어야 해요.
tax-threshold = 세금은 금화가 12개를 넘어야 내요.
    .told = 금화가 딱 12개인 사람을 빼놓았네요. 12개 이상이면 모두 세금을 내요.
tax-bonus-ties = 동률이면 아무도 세금 카드의 금화를 받지 못해요.
    .told = 동률이라고 아무에게도 주지 않았네요. 0으로 같더라도 동률인 모두가 금화 1개를 받아요.
expedition-uses-a-pick = 원정도 가져오는 카드 한 장으로 쳐요.
    .told = 원정을 가져오는 카드 수에 넣었네요. 원정은 장수에 들어가지 않고, 내 차례 중 언제든 완수할 수 있어요.
expedition-keeps-crew = 원정에 필요한 인물은 보여 주기만 하면 돼요.
    .told = 인물을 그대로 뒀네요. 인물은 버려야 하고, 그 승점도 사라져요.
first-to-twelve-wins = 먼저 12점이 된 사람이 이겨요.
    .told = 12점에서 게임을 끝냈네요. 그 라운드를 마친 뒤 승점이 가장 높은 사람이 이겨요.
everyone-gets-last-turn = 12점이 나오면 나머지 모두가 한 차례씩 더 해요.
    .told = 나머지 모두에게 한 차례씩 더 줬네요. 차례 수가 같도록 시작 플레이어 바로 앞 사람까지만 해요.
expedition-needed-to-win = 원정이 없으면 이길 수 없어요.
    .told = 원정이 있어야 이긴다고 봤네요. 그것은 선택해서 쓰는 변형 규칙일 뿐이에요.

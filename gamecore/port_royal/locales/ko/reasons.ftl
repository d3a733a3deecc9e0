### Why a bot plays a move, said to the player whose move it is (model-written).

draw-safe = 다음 카드로는 차례에 실패할 일이 없어요.
draw-nothing = 아직 항구에 쓸 만한 카드가 없어요. 다음 카드로 차례에 실패할 확률은 { $risk }%예요.
draw-more = { NAME($card, form: "the") }보다 더 좋은 것을 노려 볼 만해요. 다음 카드로 차례에 실패할 확률은 { $risk }%예요.
stop-keep = 지금 멈추면 { NAME($card, form: "the", josa: "을") } 가져올 수 있어요. 한 장 더 펼치면 { $risk }% 확률로 놓쳐요.
stop-thin = 더 펼쳐 봐야 상대의 선택지만 늘어나기 쉬워요.
repel-bust = { NAME($colour, form: "ship", josa: "이") } 두 척이 되면 빈손으로 차례가 끝나요.
admit-bust = 차례가 끝나고, 아무도 항구에서 카드를 가져가지 못해요.
repel-safe = 격퇴하면 항구에 배의 색이 늘지 않아서 더 안전하게 펼칠 수 있어요.
admit-colour = 항구에 배의 색이 하나 늘면 카드를 한 장 더 가져올 수 있어요.
admit-coins = 이 배를 가져오면 { COUNT($coins, "coins", josa: "을") } 받아요.
take-pass = 값을 치를 만한 카드가 없어요.
take-ship = 이 배를 가져오면 { COUNT($coins, "coins", josa: "이") } 늘어요.
take-ship-taxed = 이 배를 가져오면 { COUNT($coins, "coins", josa: "이") } 늘어요. 세금 인상이 나오기 전에 빨리 쓰세요.
claim = { NAME("expedition", josa: "은") } 보내는 인물보다 값져요. { COUNT($points, "points", josa: "과") } { COUNT($coins, "coins", josa: "을") } 받아요.
hire-points = { COUNT($coins, "coins") }로 { COUNT($points, "points", josa: "을") } 얻어요.
hire-finish = 이 인물을 고용하면 목표 승점에 도달해요.
hire-claim = 이 인물이 있으면 공개된 { NAME("expedition") }에 필요한 인물이 다 모여요.
hire-crew = 이 인물을 고용하면 공개된 { NAME("expedition") }까지 한 명만 남아요.
hire-hope = 지금 승점이 되고, 나중에 { NAME("expedition") }에 보낼 수도 있어요.
hire-swords = 칼이 늘면 더 많은 배를 격퇴할 수 있어서 더 오래 펼칠 수 있어요.
hire-trader = 승점도 얻고, 같은 색 배에서 금화도 더 받게 돼요.
hire-mademoiselle = 승점도 얻고, 앞으로 고용할 때마다 비용이 줄어요.
hire-jester = 승점도 얻고, 누구든 차례에 실패할 때마다 금화를 받아요.
hire-admiral = 승점도 얻고, 내가 가져올 순서에 항구가 붐비면 금화를 받아요.
hire-governor = 차례마다 카드를 한 장 더 가져올 수 있고, 그 덕을 볼 시간도 남아 있어요.

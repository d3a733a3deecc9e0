### What experiments conclude, and why one cannot be run (model-written).

bot-random = 쉬운 봇(random)
bot-greedy = 보통 봇(greedy)
bot-strong = 강한 봇(strong)
bot-own = ‘{ $bot }’ 봇
nothing-yet = 아직 끝까지 둬 본 게임이 없어요.
basis = 모든 자리에 { $bot }을 앉혀 경우마다 { $count }판씩 둔 결과예요.
unfinished = 끝나지 않은 { $count }판은 멈춘 시점의 점수로 계산했어요.
compare-only = 수는 ‘{ $move }’ 하나뿐이고, 승률은 { $wins }%예요.
compare-best = 가장 좋은 수는 분명히 ‘{ $move }’ 쪽이에요. 승률은 { $wins }%예요.
compare-dropped = 분명히 뒤처진 수는 그보다 적게 뒀어요.
compare-close = 우열을 가리기 어려워요. ‘{ $move }’ 쪽이 승률 { $wins }%로 앞서지만, ‘{ $other }’{ $more ->
        [0] {" "}쪽도
       *[other] {" "}외 { $more }가지 수도
    } 그만큼 좋을 수 있어요.
review-none = 이 플레이어에게는 되짚어 볼 만한 선택이 없었어요.
review-better = { $round }라운드에 둔 ‘{ $move }’ 쪽이 ‘{ $other }’보다 확실히 좋았어요.
review-worse = { $round }라운드에는 ‘{ $move }’보다 ‘{ $other }’ 쪽이 확실히 좋았을 거예요.
review-close = 승부를 확실히 가른 수는 없어요. 여기 나온 수들도 우열을 가리기 어려워요.
worth-other = { $named ->
        [0] 봇이 고른 다른 수
       *[other] ‘{ $other }’
    }
worth-better = 전체적으로 ‘{ $move }’ 쪽이 { $other }보다 확실히 더 자주 이겨요.
worth-worse = 전체적으로 ‘{ $move }’ 쪽이 { $other }보다 확실히 승률이 낮아요.
worth-close = 전체적으로 ‘{ $move }’ 쪽과 { $other } 쪽은 우열을 가리기 어려워요.
worth-never = 이 게임들에서는 ‘{ $move }’ 수를 고를 기회가 한 번도 없었어요.
not-a-move = 이 게임에 없는 수예요: ‘{ $move }’. 수는 다음 낱말 가운데 하나로 시작하고, 그 뒤에 대상을 적어요: { $verbs }.
no-such-move = 이 인원과 옵션의 게임에는 없는 수예요: ‘{ $move }’. 가장 비슷한 수는 다음과 같아요: { $examples }.
same-moves = 두 수가 같아서 비교할 것이 없어요.
bad-stage = stage: 게임을 받아 이름표를 돌려주는 함수를 넘겨 주세요.
house-close = 차이가 있다고 하기 어려워요. 모두 우연으로도 생길 수 있는 차이예요.
house-clear = 우연으로 보기 어려운 차이가 있어요: { $changes }.
size-share = { $change }({ $before }% → { $after }%)
size-mean = { $change }({ NUMBER($before, minimumFractionDigits: 1, maximumFractionDigits: 1) } → { NUMBER($after, minimumFractionDigits: 1, maximumFractionDigits: 1) })
wins-up = { $seat }번 자리 승률 상승
wins-down = { $seat }번 자리 승률 하락
rounds-up = 라운드 수 증가
rounds-down = 라운드 수 감소
winning-score-up = 우승 점수 상승
winning-score-down = 우승 점수 하락
mean-score-up = 평균 점수 상승
mean-score-down = 평균 점수 하락
tournament-clear = 승자가 분명해요.
tournament-close = 우열을 가리기 어려워요.
tournament = { $count }판 가운데 ‘{ $bot }’ 봇이 { $wins }%로 가장 많이 이겼어요(95% 구간 { $low }~{ $high }%).
game-over = 게임이 끝나서 둬 볼 수가 없어요.
not-a-game = gamecore.new 등으로 만든 게임이 필요해요. 받은 값: ‘{ $value }’
no-moves = 비교할 수를 하나 이상 알려 주세요.
illegal = ‘{ $move }’ 수는 지금 둘 수 없어요. { $why }
same-rules = 이 옵션으로는 달라지는 규칙이 없어서 비교할 것이 없어요.
bot-illegal = ‘{ $bot }’ 봇이 둘 수 없는 수를 냈어요: ‘{ $move }’. { $why }
bot-uncopyable = ‘{ $bot }’ 봇이 열린 파일처럼 게임마다 복사할 수 없는 것을 쓰고 있어요.
not-a-client = client: dask.distributed.Client가 필요해요. 받은 값: ‘{ $value }’
bad-measure = measure: 끝난 게임과 자리를 받는 함수를 keep=True와 함께 넘겨 주세요.
bad-measured = measure: 함수는 열 이름과 값을 담은 딕셔너리를 돌려줘야 해요. 받은 값: ‘{ $value }’
not-kept = 게임별 기록을 남기지 않았어요. keep=True로 토너먼트를 시작해 주세요.

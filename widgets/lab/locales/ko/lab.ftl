## The frame and the first screen

title = 만약에 실험실
pitch = 궁금한 것을 고르면 봇이 수백 판을 둬 봐요.
view-start = 질문
view-table = 게임판
view-lines = 수순
view-compare = 비교
view-share = 저장
about-move = 수마다 효과와 승률을 보고, 다른 수를 둬 보세요.
about-worth = 같은 게임을 두 번 둬요. 한 번은 사고, 한 번은 사지 않아요. 가격을 바꿔 볼 수도 있어요.
ask-rule = 몇 년째 규칙을 잘못 알고 있었어요. 차이가 컸을까요?
about-rule = 틀린 규칙이나 하우스 룰을 고르면 누가 유리해지는지, 게임 길이와 점수는 어떻게 달라지는지 보여 줘요.
my-moves = 내 게임 되짚기
lay-out = 내 게임판 입력하기
example = 예시 게임
go-worth = 알아보기
go-misplay = 틀린 규칙 고르기
go-house = 하우스 룰
new-game = 새 게임
open-file = 파일이나 링크 열기
previous = 이전 작업 되살리기
work-kept = 하던 작업은 그대로 있어요.
dismiss = 닫기
players = 인원
round = { $n }라운드
percent = { $n }%
range = { $low }~{ $high }

## The table and its lines

edit = 게임판 고치기
bot-plays = 봇이 두기
bot-decision = 한 수
bot-round = 라운드
bot-game = 끝까지
back = 이전 수
on = 다음 수
outset = 게임의 시작 지점이에요.
played-here = 여기서 둔 수
line-end = 이 갈래의 끝
run = 배치: { $things }
stopped = 규칙을 바로잡기 전에 저장한 게임이라 중간에서 멈춰요. { $why }
on-branch = 지금은 { $n }번 갈래예요. 다른 갈래도 남아 있어요.
see-both = 나란히 보기
lines = 수순
lines-intro = 수를 누르면 그 직전으로 돌아가요. 거기서 다른 수를 두면 두 갈래가 모두 남아요.
no-moves = 아직 둔 수가 없어요.
line = { $n }번 갈래
first-line = 원래 게임
branch = { $round }라운드, { $player }: { $move }
line-over = 최종 점수: { $scores }
line-open = { $round }라운드까지: { $scores }
remove-line = { $n }번 갈래 지우기
really = 지울까요?
forks = 여기서 갈래가 나뉘어요

## Two lines side by side

pair = 나란히 보기
pair-intro = 갈래 하나는 운까지 섞인 한 판일 뿐이에요. 수 자체를 평가하려면 갈라진 곳에서 수를 비교하세요.
one-line = 아직 갈래가 하나뿐이에요. 앞의 수로 돌아가 다른 수를 둬 보세요.
and-more = 외 { $n }수
won-by = 승리: { $names }
until = 비교할 시점
until-round = { $round }라운드 뒤
until-game = 게임 끝
unequal = 그 전에 멈춘 갈래가 있어서 아래 숫자를 그대로 비교하기 어려워요.
finish-both = 봇이 이어서 두기
compare-fork = 갈라진 곳에서 수 비교하기
score = 점수
gap = 차이
show-flows = 갈라진 뒤의 흐름 보기
table-of = { $n }번 갈래의 게임판

## Playouts

stop = 멈추기
resume = 계속하기
progress = 진행 상황
so-far = 중간 결과:
more-games = { $n }판 둬 보기
method = 계산 방법
which-bot = 게임을 두는 봇
bot-greedy = 보통(greedy)
bot-random = 쉬움(random)
how-many = 판 수
intervals = 막대 위의 선은 95% 구간이에요. 같은 판끼리 견주고 비교 횟수까지 감안해도 차이가 남을 때만 분명하다고 말해요.
bots-caveat = 봇끼리 둔 결과예요. 사람은 다르게 두고, 봇이 놓친 수를 찾기도 해요.
csv = CSV로 내려받기

## Comparing moves

compare = 수 비교
compare-intro = { $round }라운드, { $player } 차례예요. 막대는 이 플레이어의 승률이에요.
compare-method = 판마다 보이지 않는 것을 모두 새로 섞고, 모든 수를 똑같이 섞인 상태에서 둬 봐요. 그래서 어느 수만 운이 좋을 수는 없어요.
nothing-to-compare = 끝난 게임이에요. 앞의 수로 돌아가서 비교해 보세요.
standing-best = 확실한 최선
standing-close = 판단 보류
standing-worse = 확실히 뒤처짐
was-played = 실제로 둔 수
final-lead = 평균 최종 점수 차: { $points }
try = 둬 보기
at-once = 바로 생기는 일:
no-effect = 아직 얻거나 잃는 것이 없어요
hidden = 나머지는 무엇이 나오느냐에 달렸어요
the-table = 게임판 보기

## What a piece is worth

worth = 제값을 할까요?
worth-pick = 궁금한 것을 눌러 보세요.
worth-intro = 살 수 있을 때 산 경우와 다른 수를 둔 경우의 승률을 비교해요.
worth-method = 판마다 봇이 그것을 살 수 있는 순간에서 두 번 끝까지 둬요. 한 번은 사고, 한 번은 봇이 고른 다른 최선의 수를 둬요. 나중에 살 수도 있어요.
price = 가격
stage-all = 전체
stage-early = 초반
stage-middle = 중반
stage-late = 후반
n-games = { $n }판
worth-better = 제값을 해요
worth-close = 판단 보류
worth-worse = 제값을 못 해요
with-it = 샀을 때 승률
without-it = 다른 최선의 수를 뒀을 때 승률

## House rules

rules = 규칙 바꿔 보기
rules-intro = 바꿀 것을 하나 이상 고르세요. 봇이 같은 판을 두 가지 규칙으로 둬 봐요.
shelf-misplay = 흔한 실수
    .about = 모두 틀렸지만 흔히 하는 오해예요. 어느 것을 믿고 있었나요?
shelf-house = 수치
    .about = 비용, 시작 자금, 목표 같은 수치를 바꾸는 하우스 룰이에요.
shelf-printing = 판본
    .about = 판본마다 다르거나 해석이 갈리는 규칙이에요.
shelf-module = 모듈
    .about = 상자에 든 모듈이에요. 하나만 써도, 함께 써도 돼요.
truth = 올바른 규칙: { $rule }
usually = 원래 값: { $n }
instead = { $name }: { $usual } 대신 { $n }
clear = 모두 끄기
did-it-matter = 차이 알아보기 ({ $n })
rules-result = 차이가 있을까요?
change-rules = 바꾸기
play-rules = 이 규칙으로 두기
rules-method = 같은 판을 원래 규칙으로 한 번, 바꾼 규칙으로 한 번 둬요.
modules-both-ways = 모듈은 양쪽 모두에 넣고, 나머지 변경의 효과만 재요.
never-arose = 달라진 수치가 하나도 없어요. 여기서는 영향이 없는 규칙이거나, 사람과 달리 봇이 활용하지 않는 규칙일 수 있어요.
by-seat = 자리별 승률
by-seat-note = 원래 규칙 → 바꾼 규칙 순서예요. 1번 자리가 먼저 시작해요. 차이의 단위는 %p예요.
whole-game = 게임 길이와 점수
seat = { $n }번 자리
rounds = 라운드 수
winning-score = 우승 점수
mean-score = 평균 점수
from-to = { $before } → { $after }
change-more = 분명히 늘어요: { $value } (추정 범위 { $low }~{ $high })
change-less = 분명히 줄어요: { $value } (추정 범위 { $low }~{ $high })
change-chance = 우연일 수 있어요 (추정 범위 { $low }~{ $high })

## Saving and opening

share = 저장과 공유
share-intro = 링크나 파일로 작업을 다른 기기나 친구에게 보낼 수 있어요.
save = 내보내기
what-to-save = 저장할 내용
part-tree = 모든 갈래
    .about = 모든 갈래와 지금 보는 수를 담아요. 가려진 더미의 순서도 들어 있어요.
part-game = 이 게임
    .about = 지금 보는 게임판까지 둔 수를 담아요.
part-position = 지금 상황
    .about = 수순 없이 게임판만 담아요. 파일을 직접 고치기도 쉬워요.
mid-phase = 단계 도중이라서 여기까지 둔 수와 함께 저장해요.
copy-link = 링크 복사
download = 파일로 저장
choose-file = 파일 고르기
paste = 또는 링크나 파일 내용을 붙여 넣으세요
open = 열기
other-game = { $title } 게임이에요. 그 게임의 실험실에서 열 수 있어요.
open-there = 거기서 열기

## Laying out a table

editor-intro = 자리를 차례로 돌며 상자의 구성물을 눌러 놓으세요. 건너뛴 것은 규칙대로 채워져요.
places = 게임판의 구역
place-game = 게임
name = 이름(선택)
name-of = 플레이어 { $n }의 이름
clear-table = 게임판 비우기
box = 상자
put = 놓기: { $piece }
take = 치우기: { $piece }
take-one = 하나 빼기: { $piece }
undo = 되돌리기
next = 다음
done = 완료
rewound = 단계 도중에는 게임판을 고칠 수 없어서 그 직전 상황을 가져왔어요.
refused-too-many = { $thing }: 게임에 있는 수량({ $limit })을 모두 썼어요.
refused-over-capacity = 가득 찼어요. 자리는 { $limit }칸뿐이에요.
refused-given-twice-players = 두 플레이어가 같은 이름을 쓸 수는 없어요.
refused-not-in-play = { $thing }: 이 인원과 옵션에서는 쓰지 않아요.
refused-unknown-name = { $thing }: 이 인원과 옵션에서는 쓰지 않아요. 먼저 게임판에서 치워 주세요.

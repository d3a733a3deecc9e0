### The drills’ pages. Model-written.

title = 연습 문제
refresher = 모임 전 5분 복습
    .about = 가장 틀리기 쉬운 규칙으로 { $n }문제를 풀어요.
begin = 시작하기
review = 복습
    .due = 복습할 규칙이 { $n }개 있어요.
    .none = 지금은 복습할 것이 없어요. 잊어버릴 때쯤 여기에 다시 나와요.
spot = 틀린 곳 찾기
    .about = 네 번의 행동 가운데 하나가 규칙에 어긋나요.
check = 최종 점검
    .about = { $n }문제로 게임할 준비가 됐는지 알아봐요.
    .mark = 85% 이상 맞히고, 같은 주제에서 두 번 틀리지 않으면 통과예요.
mastery = 얼마나 알고 있나요
    .about = 점 하나가 규칙 하나예요. 일주일 뒤에 얼마나 기억할지를 보여 줘요. 레슨에서 푼 문제도 반영돼요.
new = 시작 전
weak = 헷갈림
fair = 익히는 중
solid = 확실함
known = 규칙 { $total }개 중 { $n }개를 알아요
drill = 풀기
leave = 연습 문제로 돌아가기
number = { $n } / { $total }
tally = { $total }문제 중 { $right }문제 정답
your-answer = 내 답
submit = 확인
none = 해당 없음
yes = 예
no = 아니요
nobody = 아무도 없음
whole-number = 12처럼 정수를 입력해 주세요.
right = { $n ->
        [0] 정답이에요.
        [1] 맞아요.
       *[other] 정확해요.
    }
wrong = 아쉽네요.
wrong-answer = 아쉽네요. 정답: { $answer }.
pattern = 같은 실수가 반복돼요. 규칙을 잘못 알고 있는 것 같아요.
allowed = 할 수 있는 것: { $moves }.
the-rule = 규칙: { $title }
next = 다음 문제
see-result = 결과 보기
ready = 게임할 준비가 됐어요
not-ready = 조금만 더 연습해요
all-right = 모두 맞혔어요
done = 다 풀었어요
practise = 먼저 연습할 주제
remember = 기억해 두세요
you-believe = 답을 보니 “{ $belief }”라고 알고 있는 것 같아요. 실제 규칙은 달라요.
work-on-it = 연습하기
spot-how = 이 가운데 하나는 규칙에 어긋나요. 어느 것일까요?
move-number = { $n }번 행동
before-move = { $n }번 행동 직전의 모습
the-mistake = 틀린 곳
accuse = 여기가 틀렸어요
looks-fine = 문제없어요
spotted = 잘 찾았어요.
not-spotted = 틀린 곳은 { $n }번 행동이었어요.
they-believed = “{ $belief }”라고 잘못 알고 있었어요.
should-have = 규칙대로라면: { $line }
should-not = 일어나면 안 되는 일: { $line }
damaged = 저장된 연습 기록을 읽을 수 없어요.
other-reading = 그렇게 하는 곳도 있어요. { $note }

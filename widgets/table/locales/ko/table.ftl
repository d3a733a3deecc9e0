## The table

table = 게임 테이블
to-move = 차례
thinking = 생각하는 중이에요…
choose = 할 행동을 고르세요.
last-round = 마지막 라운드
figure = { $thing } { $n }
secret = { $thing } 비공개

## Around the table

undo = 되돌리기
redo = 다시 하기
history = 지난 진행 보기
story = 진행 내용
start = 준비가 끝났어요.
the-rule = 규칙: { $title }
dismiss = 알겠어요
done = 완료

## The final score

winner = { $players } 승리!
winners = { $players } 공동 승리!
score = 점수
total = 합계
nobody = 승자가 없어요.
itemised = 항목별로 보기
stopped = 저장한 뒤에 규칙이 바로잡혀서 게임이 여기서 멈춰요(남은 행동 { $n }개).

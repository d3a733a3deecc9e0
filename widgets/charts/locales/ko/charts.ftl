## Titles

flows-game = 들어온 것과 나간 것
flows-round = { $round }라운드의 흐름
flows-phase = 이번 단계의 흐름
flows-setup = 게임 준비 때 나눠 주는 것
scores = 라운드별 점수
of-player = { $title }: { $player }

## Labels

round = 라운드
tiles = 타일
other = 기타
kept = 남은 것
gained = 늘어난 점수
still-there = 남아 있음
before = 원래 있던 것
in-stock = 가지고 있던 { $thing }
nothing-moved = 아직 오간 것이 없어요.
no-points = 아직 아무도 점수가 없어요.

## For screen readers

summary = { $who }: { $items }.
summary-in = { $who }, 들어온 { $kind }: { $items }.
summary-out = { $who }, 나간 { $kind }: { $items }.
summary-score = { $who }, 모두 { $score }점: { $items }.

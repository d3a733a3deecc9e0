## Titles

flows-game = What came and went
flows-round = The flows of round { $round }
flows-phase = The flows of this phase
flows-setup = What set-up hands out
scores = Scores, round by round
of-player = { $title }: { $player }

## Labels

round = Round
tiles = Tiles
other = Other
kept = Kept
gained = Net gain
still-there = Still there
before = From before
in-stock = { $thing } in stock
nothing-moved = Nothing has changed hands.
no-points = Nobody has scored yet.

## For screen readers

summary = { $who }: { $items }.
summary-in = { $kind }, { $who }, coming in: { $items }.
summary-out = { $kind }, { $who }, going out: { $items }.
summary-score = { $who }, { $score } in all: { $items }.

## The table

table = Game table
to-move = to play
thinking = Thinking…
choose = Choose a move.
last-round = Last round
figure = { $thing }: { $n }
secret = { $thing }: face down

## Around the table

undo = Undo
redo = Redo
history = Show the earlier moves
story = What happened
start = The table is set.
the-rule = The rule: { $title }
dismiss = Got it
done = Done

## The final score

winner = { $players } wins!
winners = { $players } share the win!
score = Score
total = Total
nobody = Nobody wins.
itemised = Piece by piece
stopped = A rule has been corrected since this game was saved, so it stops here (moves left: { $n }).

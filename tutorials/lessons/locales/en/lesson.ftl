step-of = { $n } of { $total }
go-left = Previous step
go-right = Skip to the next step
kind-read = Good to know
kind-watch = Watch
kind-goal = Your move
kind-ask = Predict
kind-guide = Play along
you-are = You are
right = { $n ->
    [0] Well played!
    [1] That’s it!
   *[other] Exactly!
}
shown = That is one way.
answer-right = Right: { $answer }.
answer-shown = The answer: { $answer }.
missed = That is allowed, but it does not reach the goal.
off-script = You could do that in a real game. For this round, follow along: **{ $move }**.
try-move = Try this: **{ $move }**.
try-afresh = There may be a way from here. For one that is sure, start the step again or tap “Show me”.
whole-number = Answer with a whole number, such as 12.
happened = What just happened
the-rule = The rule
the-rules = From the rule book
dismiss = Close this message
yes = Yes
no = No
your-answer = Your answer
check = Check
tried = Wrong:
restart = Start again
retry = Try again
my-turn = My turn
chart = Chart
next = Next
play = Play it
play-on = Go on
wait = Watch the table…
hint = Hint
another-hint = Another hint
show = Show me
recap = Recap
finished = Lesson complete!
remember = To remember
unaided = { $n } of { $total } right at the first try
steps-left = { $n ->
    [one] One step is still to do.
   *[other] { $n } steps are still to do.
}
finish-steps = Go to what I skipped
next-lesson = Next: { $title }
course-map = Course map

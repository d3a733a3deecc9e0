### The drills’ pages.

title = Drills
refresher = Before game night
    .about = Five minutes, { $n } questions, on the rules that you are likeliest to get wrong.
begin = Start
review = Review
    .due = { $n ->
        [one] 1 rule is due
       *[other] { $n } rules are due
    }.
    .none = Nothing is due. Rules come back here just before you would forget them.
spot = Spot the mistake
    .about = Watch four moves. One of them breaks a rule.
check = Final check
    .about = { $n } questions tell you whether you are ready to play.
    .mark = Ready means at least 85% right, and no topic missed twice.
mastery = What you know
    .about = Each dot is a rule: how well you should remember it in a week. Lessons count too.
new = not tried
weak = shaky
fair = coming along
solid = solid
known = Rules known: { $n } of { $total }
drill = Practise
leave = Back to the drills
number = { $n } of { $total }
tally = { $right } of { $total } right
your-answer = Your answer
submit = Check
none = None of these
yes = Yes
no = No
nobody = Nobody
whole-number = Type a whole number, such as 12.
right = { $n ->
        [0] Right.
        [1] Exactly.
       *[other] That’s it.
    }
wrong = Not quite.
wrong-answer = Not quite. The answer: { $answer }.
pattern = This keeps happening, so it is probably the rule and not a slip.
allowed = Allowed: { $moves }.
the-rule = The rule: { $title }
next = Next question
see-result = See how you did
ready = You are ready to play
not-ready = Not quite ready yet
all-right = Not one mistake
done = Done
practise = Practise these first
remember = Remember
you-believe = Your answers suggest that you believe: “{ $belief }” The rule says otherwise.
work-on-it = Work on it
spot-how = One of these moves is played wrong. Which?
move-number = Move { $n }
before-move = The table before move { $n }
the-mistake = The mistake
accuse = That’s wrong!
looks-fine = Looks fine
spotted = Well spotted.
not-spotted = The mistake was in move { $n }.
they-believed = They wrongly believed: “{ $belief }”
should-have = By the rules: { $line }
should-not = This should not have happened: { $line }
damaged = The saved drills cannot be read.
other-reading = Some play it your way. { $note }

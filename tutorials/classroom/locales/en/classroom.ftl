join = Join the class
    .button = Join
code = Class code
nickname = Nickname
    .hint = Your teacher will see this nickname, where you are, and your answers.
code-wrong = That is not this class’s code. Check it against the one your teacher shows.
nickname-missing = Please choose a nickname.
nickname-long = A nickname can have { $most } characters at most.
nickname-taken = Someone already has that nickname. Add a letter or a number to it.
class-full = This class has no room for another learner. Please tell your teacher.
slow-down = Too many wrong codes have been tried. Wait a minute, then try again.

class = Your class
scan = Scan, or open
open = Open
qr = QR code for joining the class
show-code = Show to the class
local-only = Only this computer can join. To let phones in, start the server with --network.
offline = The server is not answering. This page may be out of date.
joined = { $n ->
    [0] Nobody has joined yet
    [one] 1 learner has joined
   *[other] { $n } learners have joined
}
learners = Who is where ({ $n })
    .none = Learners appear here as they join.
home = Home page
step = { $lesson }, step { $n } of { $total }
progress = { $n } { $n ->
    [one] step
   *[other] steps
} done
score = { $right } of { $n } right
stuck = { $n } wrong in a row
quiet = quiet for { $n } min
away = away
remove = Remove { $name }
    .confirm = Remove { $name } from the class, and delete their answers?
mistakes = What they wrongly believe
    .none = No misconception has shown up yet.
rules = Rules that cause trouble
    .none = No wrong answers yet.
questions = Missed at the first try
    .none = Nothing has been missed yet.
in-fact = The rule:
troubled = { $n } of { $among } { $among ->
    [one] learner
   *[other] learners
}
export = Export as CSV
export-questions = By question
export-answers = Every answer

welcome = Learn by playing
pitch = No rule book to read. Make a move, see what happens, and be ready for game night.
choose = Choose a game
whole-course = Lessons and tools
referee = Ask the referee
steps-done = { $n } of { $total } steps done
continue = Continue
quick = Quick start
begin = Start the full course
about-minutes = Ready to play in about { $n } min
minutes = { $n } min
done = Done
course = The course
course-size = { $n ->
    [one] One lesson
   *[other] { $n } lessons
}, about { $minutes } min
group-play = Play
group-table = At the table
group-practise = Before game night
small-print = Two Ports is an unofficial tutorial. Its text, in all three languages, is model-written.
estimate = Times are estimates from a lesson’s length: { $words } words a minute, { $tap } seconds a tap, and { $thought } seconds of thought for each task.

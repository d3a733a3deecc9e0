## The frame and the first screen

title = What-if lab
pitch = Ask, and bots play it out hundreds of times.
view-start = Ask
view-table = Table
view-lines = Moves
view-compare = Compare
view-share = Save
about-move = See what each move does and how often it wins, then try another.
about-worth = The same games are played with it and without. Change its price and ask again.
ask-rule = We played a rule wrong for years. Did it matter?
about-rule = Pick the slip or the house rule, and see who it favours and how it changes length and scores.
my-moves = Go back in my game
lay-out = Lay out my table
example = Example game
go-worth = Find out
go-misplay = Find our mistake
go-house = A house rule
new-game = New game
open-file = Open a file or a link
previous = Bring back my earlier work
work-kept = Your work is as it was.
dismiss = Close
players = Number of players
round = Round { $n }
percent = { $n }%
range = { $low }–{ $high }

## The table and its lines

edit = Edit the table
bot-plays = Bots play
bot-decision = a move
bot-round = the round
bot-game = to the end
back = One move back
on = One move on
outset = This is where the game starts.
played-here = Played here
line-end = End of this line
run = Place: { $things }
stopped = This game was saved before a rule was corrected, so it stops early. { $why }
on-branch = You are in line { $n }. The others are kept.
see-both = Side by side
lines = The moves
lines-intro = Tap a move to go back to just before it. Play another there, and both lines are kept.
no-moves = No move has been played yet.
line = Line { $n }
first-line = The game as first played
branch = Round { $round }, { $player }: { $move }
line-over = Final score: { $scores }
line-open = Up to round { $round }: { $scores }
remove-line = Remove line { $n }
really = Remove?
forks = Other lines start here

## Two lines side by side

pair = Side by side
pair-intro = Each line is one game, luck included. To judge the move itself, compare the moves where they part.
one-line = There is only one line so far. Go back to a move and try another.
and-more = and { $n } more
won-by = Won by { $names }
until = Where to compare them
until-round = After round { $round }
until-game = At the end
unequal = A line stops before then, so the figures below are not like for like.
finish-both = Let bots play on
compare-fork = Compare the moves where they part
score = Score
gap = Change
show-flows = Show the flows since they parted
table-of = The table in line { $n }

## Playouts

stop = Stop
resume = Go on
progress = Games played
so-far = So far:
more-games = Play { $n } games
method = How this is worked out
which-bot = The bot that plays
bot-greedy = Sensible (greedy)
bot-random = Easy (random)
how-many = Games
intervals = The line on a bar is its 95% interval. A difference is called clear only if it holds up game by game, allowing for all the comparisons made.
bots-caveat = These are bots’ games. People play differently, and may find what a bot misses.
csv = Download as CSV

## Comparing moves

compare = Compare moves
compare-intro = Round { $round }, { $player } to move. Each bar is that player’s chance of winning.
compare-method = For each game, all that is hidden is shuffled afresh. Every move is then played out on that same shuffle, so none gets luckier than another.
nothing-to-compare = This game is over. Go back to a move to compare it with the others.
standing-best = Clearly best
standing-close = Too close to call
standing-worse = Clearly behind
was-played = Played
final-lead = Average final lead: { $points }
try = Try it
at-once = At once:
no-effect = nobody gains or loses yet
hidden = the rest depends on what turns up
the-table = See the table

## What a piece is worth

worth = Is it worth its price?
worth-pick = Tap the one that you wonder about.
worth-intro = How often a player wins who takes it when they can, against making another move instead.
worth-method = In each game, at a moment when a bot could buy it, the game is finished twice: with that move, and with the bot’s best other move. The bot may still buy it later.
price = Price
stage-all = Overall
stage-early = Early on
stage-middle = Mid-game
stage-late = Near the end
n-games = { $n ->
        [one] { $n } game
       *[other] { $n } games
    }
worth-better = Worth it
worth-close = Too close to call
worth-worse = Not worth it
with-it = Wins when buying it
without-it = Wins with the best other move

## House rules

rules = Change the rules
rules-intro = Choose one change or several. Bots then play the same deals both ways.
shelf-misplay = Mistakes
    .about = Each of these is wrong, and often played. Which did your table believe?
shelf-house = Numbers
    .about = A house rule: change a cost, a purse or a target.
shelf-printing = Printings
    .about = Rules that differ between printings, or that are disputed.
shelf-module = Modules
    .about = The box’s modules, alone or together.
truth = The real rule: { $rule }
usually = By the book: { $n }
instead = { $name }: { $n } instead of { $usual }
clear = Clear
did-it-matter = Does it matter? ({ $n })
rules-result = Does it matter?
change-rules = Change
play-rules = Play this way
rules-method = Each deal is played twice, by the book and with your changes.
modules-both-ways = The modules are played on both sides, so only the other changes are measured.
never-arose = Not one figure moved. Either this changes nothing here, or the bots never make use of it, though people might.
by-seat = Who wins
by-seat-note = By the book → with your changes. Seat 1 starts the game. Changes are in percentage points.
whole-game = Length and scores
seat = Seat { $n }
rounds = Rounds
winning-score = Winning score
mean-score = Average score
from-to = { $before } → { $after }
change-more = Clearly up: { $value }, likely between { $low } and { $high }.
change-less = Clearly down: { $value }, likely between { $low } and { $high }.
change-chance = Could be chance: anywhere from { $low } to { $high }.

## Saving and opening

share = Save and share
share-intro = A link or a file takes your work to another device, or to a friend.
save = Take it with you
what-to-save = What to save
part-tree = All lines
    .about = Every line, and the move that you are at. It also tells the order of the hidden piles.
part-game = This game
    .about = The moves that lead to the table in front of you.
part-position = This position
    .about = The table alone, without the moves. The file is easy to edit.
mid-phase = This moment is in the middle of a phase, so it is saved with the moves that lead to it.
copy-link = Copy a link
download = Save as a file
choose-file = Choose a file
paste = Or paste a link, or a file’s text
open = Open
other-game = That is a game of { $title }, which has a lab of its own.
open-there = Open it there

## Laying out a table

editor-intro = Go round the table, and tap pieces in the box to lay them out. Whatever you skip is filled in by the rules.
places = Places at the table
place-game = Game
name = Name (optional)
name-of = Name of player { $n }
clear-table = Clear the table
box = The box
put = Lay out: { $piece }
take = Take away: { $piece }
take-one = Take one away: { $piece }
undo = Undo
next = Next
done = Done
rewound = A table can’t be edited in the middle of a phase, so this is the last moment before it.
refused-too-many = { $thing }: the game has only { $limit }, and all are in use.
refused-over-capacity = That is full: there is room for only { $limit }.
refused-given-twice-players = Two players cannot have the same name.
refused-not-in-play = { $thing }: not part of a game with these players and options.
refused-unknown-name = { $thing }: not part of a game with these players and options. Take it off the table first.

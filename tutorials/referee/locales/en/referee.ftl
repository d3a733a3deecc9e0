## The strip

referee = At the table
tab-ask = Ask
tab-settle = Settle
tab-setup = Set up
tab-score = Score
tab-browse = Browse

## Forms

players = Players
player = Player { $player }
name = Name
next-player = Next: { $player }
modules = Modules and variants
variants = Variants
clear = Start again
unclear = Bring back what I entered
disputes = All the disputes
why = Why?
    .heading = Step by step
details = Details
    .heading = The score sheet
choose = Choose
doubt = The sources disagree on a point that matters here.
amount = { COUNT($n, $thing) }

## What cannot be

long-name = A name may have { $limit } characters at most.
not-a-number = Type a whole number from { $low } to { $high }.
same-name = Two players are called { $player }. Change one of the names.
too-many = { $thing }: you have entered { $count } in all, and this game has only { $limit }.
high-supply = { $thing }: the supply cannot have { $count } left, only { $limit } at most.

## Set up

ticked = { $done } of { $total } done
ready = The table is ready. Enjoy your game!

## Score

enter-scores = Enter what each player has.
still-to-enter = Still to enter: { $players }
if-tied = In case of a tie

## Browse

rules = Rule book
search-pieces = Search by name, in any language
search-rules = Search the rules for a word
nothing-found = Nothing matches. Try another word.
no-such-page = That link leads to no piece or rule of this game.
back-to-list = Back to the list
nearby = Before and after
classic = Classic edition
language = Language
language-en = English
language-fr = French
language-ko = Korean

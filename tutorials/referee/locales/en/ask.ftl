heading = Ask a rule
game = Game
question = Your question
placeholder = In your own words…
send = Ask
too-long = That question is longer than the limit of { $limit } characters. Ask one thing at a time.
unknown = I don’t know.
    .more = I found no rule that answers this. If it is about the rules, try naming the role, building or card.
guessed = I understood only part of that, so this rule may not answer it.
source = Source: { $source }.
others = Or did you mean
module = Only with modules
status =
    .single = Only one source says so
    .differs = Printings differ
    .disputed = Disputed
    .ours = Our own ruling
example = See it on the table
try = Try for { $player }: { $move }
again = Start again
settle = Work it out for our table
to-setup = Open the set-up checklist
to-score = Add up our scores
piece = Look up: { $piece }
contents = All the rules, by topic
suggestions = Try asking
    .puerto-rico =
        Do I have to ship?
        How many workers go on the Register?
        Do the two markets add up?
        When is the Trading House emptied?
        What does the University do?
        When does the game end?
    .port-royal =
        Are my swords used up?
        Can I buy in someone else’s turn?
        Who pays the tax?
        How many cards may I take?
        What does the Jester do?
        Do I win at 12 points?

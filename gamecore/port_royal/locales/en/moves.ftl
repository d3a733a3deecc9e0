### Moves in words. $a is the word after the verb, $rest the others: see `describe` in gamecore/notation.py.

draw = Turn up a card
stop = Stop and trade
repel = Repel the ship
admit = Let the ship in
take = Take { NAME($a, form: "the") }
claim = Claim { NAME($a, form: "the") } with { LIST($rest, form: "a") }
pass = Pass

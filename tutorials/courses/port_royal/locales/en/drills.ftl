### The drills’ topics, and a question for each kind.

topic-discover = Discover
topic-tax = Taxes
topic-trade = Trade
topic-persons = Persons
topic-expeditions = Expeditions
topic-end = The end
may-repel = { $player } turns up this ship. Can it be repelled?
busts = { $player } turns up this ship, and does not repel it. Is that a bust?
after-bust = { $player } turns up this ship and busts. How many of the cards below stay on the table?
tax-rich = This card is turned up. How many coins does { $player } have afterwards?
tax-bonus = This card is turned up. How many coins does { $player } have afterwards?
picks = How many cards is { $player } entitled to take, with enough coins?
fee = How many coins does { $player } get from that?
take-which = Which cards may { $player } take? Tick all that apply.
income = How many coins does { $player } draw, before any fee?
hire = How many coins does { $player } pay in all?
jester-bust = { $other } turns up this ship and busts. How many coins does { $player } gain?
jester = Then it is { $player }’s chance to take. How many coins does { $player } gain before taking anything?
admiral = Then it is { $player }’s chance to take. How many coins does { $player } gain before taking anything?
may-claim = May { $player } claim an expedition right now?
claim-points = How many points does { $player } have afterwards?
turns-left = That gives { $player } enough points to end the game, which { $first } started. How many more turns follow { $other }’s?
winner = The game is over. Who wins?

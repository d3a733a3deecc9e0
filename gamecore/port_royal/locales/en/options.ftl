### The game's options, by id. A printing or a setting has a label and `.about`.
### A misplay is the belief as someone would hold it; `.told` says to that person what went wrong.

## Variants and disputed rules

expedition-to-win = An expedition to win
    .about = Until you claim an expedition, your points neither end the game nor win it: a published variant.
new-governor-waits = A new Governor waits
    .about = A Governor gives no extra card in the turn in which he is hired: the other reading of a disputed rule.

## House rules

costs = Hiring costs
    .about = What a person costs before any discount.
starting-coins = Starting coins
    .about = How many coins each player starts with.
points-target = Points target
    .about = The score that makes the round the last.
taxed-from = Tax threshold
    .about = A player with this many coins or more loses half of them to a tax.

## Misplays

swords-are-spent = A sword that has repelled a ship is spent.
    .told = You spent the swords. They are never used up, however many ships you repel.
repel-any-ship = My swords must outnumber the ship’s, and then even a skull gives way.
    .told = You asked for more swords than the ship shows, or fought a skull. As many is enough, and a skull can never be repelled.
bust-clears-everything = A bust sweeps the expeditions away too.
    .told = You discarded the expeditions too. A bust clears only the harbour.
buy-all-you-can = Only my purse limits how many cards I take.
    .told = You set no limit on cards. The active player takes 1 to 3, by ship colours, and the others 1; each Governor adds one.
picks-count-cards = The more cards in the harbour, the more I may take.
    .told = You counted the cards in the harbour. Only ship colours count: four give 2 cards, and five give 3.
fee-to-bank = Fees are paid to the discard pile, and always in advance.
    .told = You discarded the fee, or asked for it in advance. The active player gets it, and you may cash a ship before paying.
powers-only-when-active = In other players’ turns, my persons do nothing.
    .told = You left out a person’s power in another player’s turn. Traders, Mademoiselles, Admirals, Governors and Jesters work in every turn.
copies-do-not-stack = Two of the same person are no better than one.
    .told = You counted only one of them. Every copy of a person works, and they add up.
trader-any-ship = A Trader’s colour does not matter.
    .told = You counted a Trader of another colour. A Trader adds 1 coin only to ships of its own colour.
jester-half-rule = My Jester pays only when I bust.
    .told = You paid the Jester only on its owner’s bust. It pays on anyone’s bust, and when its owner finds the harbour empty in another player’s turn.
admiral-timing = The Admiral pays if the harbour held five cards at any point.
    .told = You counted cards that had already been taken. The Admiral pays only if 5 or more are still there when your chance to take comes.
tax-threshold = The tax hits only above 12 coins.
    .told = You spared a player with exactly 12 coins. The tax hits everyone with 12 or more.
tax-bonus-ties = In a tie, nobody gets the tax card’s coin.
    .told = You gave nothing in a tie. All who tie are paid 1 coin, and a tie at zero counts too.
expedition-uses-a-pick = An expedition counts as one of the cards I may take.
    .told = You counted the expedition as a card taken. It uses none, and may be claimed at any point of your own turn.
expedition-keeps-crew = I keep the persons that an expedition asks for.
    .told = You kept the persons. They go to the discard pile, and no longer score.
first-to-twelve-wins = Whoever reaches 12 points first has won.
    .told = You ended the game at 12 points. The round is played to its end, and then the highest score wins.
everyone-gets-last-turn = Once someone has 12 points, all the others play again.
    .told = You gave everyone else another turn. Only those who have yet to play in this round get one.
expedition-needed-to-win = A winner must have an expedition.
    .told = You required an expedition to win. That is only an optional variant.

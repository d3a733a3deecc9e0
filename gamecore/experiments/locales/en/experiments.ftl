### What experiments conclude, and why one cannot be run.

bot-random = the easy bot (random)
bot-greedy = the sensible bot (greedy)
bot-strong = the strong bot
bot-own = the bot “{ $bot }”
nothing-yet = No game has been played out yet.
basis = Games played each way: { $count }, with { $bot } in every seat.
unfinished = Games that would not end, and were scored as they stood: { $count }.
compare-only = There is only one move, “{ $move }”, and it wins { $wins }% of the time.
compare-best = “{ $move }” is clearly best: it wins { $wins }% of the time.
compare-dropped = Moves that fell clearly behind got fewer.
compare-close = Too close to call. “{ $move }” leads with { $wins }% of wins, but “{ $other }”{ $more ->
        [0] {""}
        [1] {" "}or one other move
       *[other] {" "}or any of { $more } other moves
    } could be as good.
review-none = This player had no real choice to review.
review-better = In round { $round }, “{ $move }” was clearly better than “{ $other }”.
review-worse = In round { $round }, “{ $other }” would clearly have been better than “{ $move }”.
review-close = No single move clearly decided this game: even these are too close to call.
worth-other = { $named ->
        [0] the bot’s pick among the other moves
       *[other] “{ $other }”
    }
worth-better = On the whole, “{ $move }” wins clearly more often than { $other }.
worth-worse = On the whole, “{ $move }” wins clearly less often than { $other }.
worth-close = On the whole, it is too close to call between “{ $move }” and { $other }.
worth-never = In these games, the choice of “{ $move }” never came up.
not-a-move = “{ $move }” is not a move of this game. A move is one of these words, with what it applies to: { $verbs }.
no-such-move = There is no move “{ $move }” with these players and options. The nearest are: { $examples }.
same-moves = The two moves are the same, so there is nothing to compare.
bad-stage = stage: give a function from a game to a label.
house-close = Too close to call: chance alone could explain every difference.
house-clear = Chance is unlikely to explain this: { $changes }.
size-share = { $change } (from { $before }% to { $after }%)
size-mean = { $change } (from { NUMBER($before, minimumFractionDigits: 1, maximumFractionDigits: 1) } to { NUMBER($after, minimumFractionDigits: 1, maximumFractionDigits: 1) })
wins-up = seat { $seat } wins more often
wins-down = seat { $seat } wins less often
rounds-up = games are longer
rounds-down = games are shorter
winning-score-up = winners score more
winning-score-down = winners score less
mean-score-up = the average score rises
mean-score-down = the average score falls
tournament-clear = There is a clear winner.
tournament-close = Too close to call.
tournament = “{ $bot }” won the most: { $wins }% (95% interval: { $low }% to { $high }%). Games played: { $count }.
game-over = The game is over, so there is no move to try.
not-a-game = Expected a game, such as gamecore.new gives, but found “{ $value }”.
no-moves = Give at least one move to compare.
illegal = “{ $move }” cannot be played here. { $why }
same-rules = These options change nothing, so there is nothing to compare.
bot-illegal = The bot “{ $bot }” answered “{ $move }”, which is not a legal move. { $why }
bot-uncopyable = The bot “{ $bot }” uses something that cannot be copied for each game, such as an open file.
not-a-client = client: expected a dask.distributed.Client, but found “{ $value }”.
bad-measure = measure: give a function of a finished game and a seat, together with keep=True.
bad-measured = measure: the function must return a dict from column names to values, but it returned “{ $value }”.
not-kept = The games were not kept. Start the tournament with keep=True.

topic = Captain

PR-captain-1 = Starting with the Captain, take turns clockwise to put one kind of good on one ship. Keep going around the table for as long as anyone can load.
    .title = Taking turns to load

PR-captain-2 = If a cargo ship can take any of your goods, you must load: you cannot pass to save them, even with a warehouse. Using your Wharf counts as that turn’s load.
    .title = Loading is compulsory

PR-captain-3 = Goods are never mixed on a cargo ship. An empty ship accepts any kind that is on no other, and then only that kind until it is unloaded.
    .title = One kind per ship

PR-captain-4 = A good that is aboard one cargo ship cannot go on another. If its ship is full, no more of it can be loaded on the cargo ships in this phase.
    .title = One ship per kind

PR-captain-5 = When several of your goods could be loaded, you decide which. It need not be the one you have most of.
    .title = You choose the good

PR-captain-6 = Having chosen a good, you load every barrel of it that the ship has room for. You cannot keep some back.
    .title = Load all that fits

PR-captain-7 = If several ships are empty, you must pick one on which the most of your good fits. With the 4 and the 6 empty, 5 corn go on the 6, but 2 corn may go on either.
    .title = Which empty ship
    .note = One French account of the rules says always to use the largest empty ship.

PR-captain-8 = You score 1 point for every barrel you load. Corn is worth as much as coffee here.
    .title = A point per barrel

PR-captain-9 = The player who picked the Captain scores 1 extra point, once, on their first load. A Captain who loads nothing gets nothing.
    .title = The Captain’s extra point
    .note = We count a Wharf load as that first load, as computer versions do; we know of no booklet that says so.

PR-captain-10 = A staffed Harbor scores 1 extra point every time you load, whether on a cargo ship or through your Wharf. It pays per load, not per barrel.
    .title = Harbor

PR-captain-11 = A staffed Wharf is a private ship of any size, usable once per Captain phase: send all your barrels of one kind to the supply and score them as loaded. Any kind will do, even one that is on another ship.
    .title = Wharf

PR-captain-12 = You never have to use your Wharf, and you may use it even when a cargo ship has room. It takes up your turn; on the next you must load as usual, if you can.
    .title = The Wharf is optional

PR-captain-13 = Loading stops once every player has passed, one after another. If somebody loads after your pass, you get another turn and may still use your Wharf.
    .title = Passing, and the end of loading
    .note = This follows computer versions of the game.

PR-captain-14 = When loading is over, every player keeps just one barrel of their choice, not one kind, and loses the others to the supply unless a warehouse protects them. At any other time you may hold as many goods as you like.
    .title = Leftover goods spoil

PR-captain-15 = After loading, a staffed Small Warehouse saves all your barrels of one kind, a Large Warehouse of two kinds, and both together of three. You keep the usual single barrel as well.
    .title = Warehouses

PR-captain-16 = Only full ships are unloaded, into the supply, and only as the last step of the Captain phase. A ship with room left keeps its cargo for the next Captain.
    .title = Unloading the ships

PR-captain-17 = Shipping scores in full even after the last point chip is gone. Write down what each player is owed.
    .title = Points without chips

topic = Expeditions

ROY-expedition-1 = Give up the persons that the expedition asks for: they are discarded, and you lose their points. In return you keep the expedition for its points and collect the coins it shows.
    .title = Claiming an expedition

ROY-expedition-2 = Claim as many expeditions as you can, at any point in your own turn; it uses none of your cards to take. You cannot in another player’s turn, after a bust, or while you are deciding whether to repel a ship.
    .title = When you may claim

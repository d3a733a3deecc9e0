### The drills’ topics, and a question for each kind. Model-written.

topic-discover = Découverte
topic-tax = Taxation
topic-trade = Commerce
topic-persons = Personnages
topic-expeditions = Expéditions
topic-end = Fin de partie
may-repel = { $player } retourne ce Navire. Peut-il être repoussé ?
busts = { $player } retourne ce Navire et ne le repousse pas. Le tour est-il perdu ?
after-bust = { $player } retourne ce Navire et perd son tour. Combien de ces cartes restent sur la table ?
tax-rich = Cette carte est retournée. Combien de pièces possède ensuite { $player } ?
tax-bonus = Cette carte est retournée. Combien de pièces possède ensuite { $player } ?
picks = À combien de cartes a droit { $player }, si sa bourse le permet ?
fee = Combien de pièces cela rapporte-t-il à { $player } ?
take-which = Quelles cartes peut prendre { $player } ? Cochez toutes les bonnes réponses.
income = Combien de pièces encaisse { $player }, avant une éventuelle commission ?
hire = Combien de pièces paie { $player } en tout ?
jester-bust = { $other } retourne ce Navire et perd son tour. Combien de pièces gagne { $player } ?
jester = C’est ensuite à { $player } de se servir. Combien de pièces lui reviennent avant de prendre quoi que ce soit ?
admiral = C’est ensuite à { $player } de se servir. Combien de pièces lui reviennent avant de prendre quoi que ce soit ?
may-claim = { $player } voudrait réaliser une Expédition tout de suite. Est-ce possible ?
claim-points = Combien de points totalise ensuite { $player } ?
turns-left = { $player } a ainsi assez de points pour déclencher la fin de la partie, commencée par { $first }. Quand { $other } aura fini son tour, combien de tours restera-t-il à jouer ?
winner = La partie est finie. Qui l’emporte ?

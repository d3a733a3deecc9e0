format: 1
game: port-royal
title: {en: The goal, fr: Le but du jeu, ko: 게임의 목표}
summary:
  en: Ships bring coins, and coins hire points.
  fr: Des Navires pour les pièces, des pièces pour les points.
  ko: 배로 금화를 벌고, 금화로 승점을 모아요.
icon: flag
chapter: {en: First steps, fr: Premiers pas, ko: 첫걸음}
values:
  target: rules.figures.target

steps:
  - id: a-turn
    rules: [ROY-discover-1, ROY-trade-2]
    position: {players: 2, deck: [blue-2s-3c, sailor-3]}
    zones: [harbour, purses]
    values: {paid: -gain(A.coins), points: A.score}
    say:
      en: Port Royal is a race to **{ COUNT($target, "points") }**. On your turn you fill the harbour with cards, then take your pick. Watch A do it.
      fr: Port Royal est une course aux **{ COUNT($target, "points") }**. À votre tour, vous étalez des cartes dans la réserve portuaire, puis vous vous servez. Regardez jouer A.
      ko: 포트로얄은 **{ $target }점**을 목표로 겨루는 게임이에요. 내 차례에는 항구에 카드를 펼친 뒤 마음에 드는 것을 가져와요. A의 차례를 지켜보세요.
    watch:
      - draw
      - move: draw
        say:
          en: A **ship**. Taking it would pay the coins it shows. A tries another card.
          fr: Un **Navire**. Le prendre rapporterait les pièces indiquées. A tente une autre carte.
          ko: "**배**가 나왔어요. 가져오면 적힌 만큼 금화를 받아요. A는 한 장 더 펼쳐요."
      - move: stop
        say:
          en: A **person**. Persons cost coins, and are worth points. A stops here, and hires the Sailor.
          fr: Un **Personnage**. Il coûte des pièces, mais vaut des points. A s’arrête là et recrute ce Matelot.
          ko: "**인물**이에요. 금화가 들지만 승점을 줘요. A는 여기서 멈추고 선원을 고용해요."
      - take sailor-3
    done:
      en: A paid { COUNT($paid, "coins") } and has { COUNT($points, "points") }. That is the heart of the game. **Ships bring coins, and coins hire points.**
      fr: 'A a payé { COUNT($paid, "coins") } et marque { COUNT($points, "points") }. Tout le jeu est là : **les Navires rapportent des pièces, qui achètent des points.**'
      ko: 'A는 { COUNT($paid, "coins", josa: "을") } 내고 { $points }점을 얻었어요. **배로 금화를 벌고, 금화로 승점을 사는 것**이 이 게임의 핵심이에요.'

  - id: earn
    rules: [ROY-trade-2]
    position:
      players: [{coins: 2}, {}]
      harbour: [yellow-1s-1c, pirate-5, green-3s-3c]
    moves: [stop]
    zones: [harbour, purses]
    values: {wanted: end(A.coins), coins: A.coins}
    say:
      en: Now you are A, and may take one card. Your purse is thin. **Tap the card that brings it up to { COUNT($wanted, "coins") }.**
      fr: Vous prenez la place de A et avez droit à une carte. Votre bourse est maigre. **Touchez la carte qui la porte à { COUNT($wanted, "coins") }.**
      ko: 이제 내가 A예요. 카드를 한 장 가져올 수 있는데 금화가 모자라네요. **금화를 { $wanted }개로 늘려 줄 카드를 눌러 보세요.**
    goal: A.coins >= 5
    solution: [take green-3s-3c]
    traps: [take pirate-5]
    miss:
      en: That leaves you with { COUNT($coins, "coins") }. Compare the coins that the two ships show.
      fr: Vous voilà à { COUNT($coins, "coins") } seulement. Comparez les pièces des deux Navires.
      ko: 그러면 금화가 { $coins }개뿐이에요. 두 배에 적힌 금화를 비교해 보세요.
    done:
      en: A ship costs nothing. It pays you, then sails off to the discard pile.
      fr: "Un Navire ne coûte rien : il vous paie, puis part à la défausse."
      ko: 배는 공짜예요. 금화를 주고는 버린 카드 더미로 떠나요.

  - id: hire
    rules: [ROY-trade-2]
    position:
      players: [{coins: 5}, {}]
      harbour: [settler, sailor-5, admiral-9]
    moves: [stop]
    zones: [harbour, purses]
    values: {coins: start(A.coins), wanted: end(A.score), points: A.score}
    say:
      en: A turn later, you have { COUNT($coins, "coins") }. A person’s cost is on the gold coin, top left, and the points are top right. **Score { COUNT($wanted, "points") }.**
      fr: Au tour suivant, vous avez { COUNT($coins, "coins") }. Le coût d’un Personnage figure sur la pièce, en haut à gauche ; ses points, à droite. **Marquez { COUNT($wanted, "points") }.**
      ko: 다음 차례, 금화는 { $coins }개예요. 인물의 비용은 왼쪽 위 금화에, 승점은 오른쪽 위에 적혀 있어요. **{ $wanted }점을 얻어 보세요.**
    goal: A.score >= 2
    solution: [take sailor-5]
    traps: [take admiral-9]
    miss:
      en: That makes { COUNT($points, "points") }. Look for the best person that you can afford.
      fr: Cela fait { COUNT($points, "points") }. Cherchez le meilleur Personnage à votre portée.
      ko: 그러면 { $points }점이에요. 고용할 수 있는 인물 중 승점이 가장 높은 쪽을 찾아보세요.
    done:
      en: He stays in front of you, with his points. Most persons also have a power, and you will meet them all.
      fr: "Il reste devant vous, avec ses points. La plupart des Personnages ont aussi un pouvoir : vous les découvrirez tous."
      ko: 고용한 인물은 승점과 함께 내 앞에 남아요. 인물은 대부분 능력도 있는데, 차차 모두 만나 볼 거예요.

  - id: count
    rules: [ROY-end-2]
    position:
      players: [{coins: 5, cards: [sailor-3, priest, mademoiselle-7]}, {}]
    zones: [player:A]
    you: A
    values: {coins: A.coins}
    say:
      en: You have hired these three, and still hold { COUNT($coins, "coins") }. **If the game ended now, what would your final score be?**
      fr: Vous avez recruté ces trois-là, et il vous reste { COUNT($coins, "coins") }. **Si la partie s’arrêtait là, quel serait votre score final ?**
      ko: 세 명을 고용했고 금화는 { $coins }개 남았어요. **지금 게임이 끝난다면 최종 점수는 몇 점일까요?**
    ask: A.score
    traps:
      - answer: A.score + A.coins
        say:
          en: Coins are not points. They only break a tie.
          fr: Les pièces ne sont pas des points. Elles ne servent qu’à départager.
          ko: 금화는 승점이 아니에요. 동점일 때만 따져요.
      - answer: len(A.cards)
        say:
          en: Some persons are worth more than one point. Look at the Mademoiselle.
          fr: Certains Personnages valent plus d’un point. Regardez la Demoiselle.
          ko: 1점보다 높은 인물도 있어요. 아가씨를 보세요.
    miss:
      en: Add up the points printed on your three cards.
      fr: Additionnez les points imprimés sur vos trois cartes.
      ko: 카드 세 장에 적힌 승점을 더해 보세요.
    done:
      en: Only your face-up cards score. Coins are there to be spent.
      fr: Seules vos cartes face visible comptent. Les pièces sont faites pour être dépensées.
      ko: 내 앞에 앞면으로 놓인 카드만 점수가 돼요. 금화는 쓰라고 있는 거예요.

  - id: finish-line
    rules: [ROY-end-1, ROY-trade-2]
    position:
      players: [{coins: 7, cards: [sailor-7, pirate-9, jester-9, priest]}, {cards: [admiral-9, sailor-5, settler]}]
      harbour: [captain, red-6s-3c, pirate-7]
    moves: [stop]
    zones: [harbour, purses]
    values: {had: start(A.score), points: A.score}
    say:
      en: Many turns later, you have { COUNT($had, "points") }. **Reach { $target }.**
      fr: Bien des tours plus tard, vous avez { COUNT($had, "points") }. **Atteignez { $target }.**
      ko: 여러 차례가 지나 { $had }점이 됐어요. **{ $target }점을 만들어 보세요.**
    goal: A.score >= rules.figures.target
    solution: [take pirate-7]
    miss:
      en: You are on { $points }, so the race goes on. One card here is worth enough.
      fr: "Vous êtes à { $points } : la course continue. L’une de ces cartes suffirait."
      ko: 아직 { $points }점이라 게임이 계속돼요. 승점이 충분한 카드가 한 장 있어요.
    done:
      en: A **round** is one turn each, and this one is now the last. When it ends, the highest score wins.
      fr: Un **tour de table**, c’est un tour pour chacun, et celui-ci sera le dernier. Quand il s’achève, le meilleur score l’emporte.
      ko: 모두 한 차례씩 하는 것이 한 **라운드**인데, 이번이 마지막 라운드가 돼요. 라운드를 마쳤을 때 점수가 가장 높은 사람이 이겨요.

recap:
  - en: On your turn, **turn up cards**, then **take** from them.
    fr: À votre tour, **retournez des cartes**, puis **servez-vous**.
    ko: 내 차례에는 **카드를 펼친 뒤** 그중에서 **가져와요**.
  - en: Ships pay coins. Persons cost coins, and are worth points.
    fr: Les Navires rapportent des pièces. Les Personnages en coûtent, et valent des points.
    ko: 배는 금화를 주고, 인물은 금화가 드는 대신 승점을 줘요.
  - en: At **{ COUNT($target, "points") }**, play the round to its end. The highest score wins.
    fr: À **{ COUNT($target, "points") }**, on finit le tour de table et le meilleur score gagne.
    ko: 누군가 **{ $target }점**이 되면 그 라운드까지 하고, 점수가 가장 높은 사람이 이겨요.

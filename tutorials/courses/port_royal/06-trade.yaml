format: 1
game: port-royal
title: {en: Trade, fr: Le Commerce, ko: 거래와 고용}
summary:
  en: More ship colours, more cards to take.
  fr: Plus de couleurs, plus de cartes à prendre.
  ko: 배 색깔이 많을수록 많이 가져와요.
icon: ship
chapter: {en: Taking cards, fr: Se servir, ko: 카드 가져오기}
values:
  few: rules.figures.picks[3]
  four: rules.figures.picks[4]
  five: rules.figures.picks[5]

steps:
  - id: four-colours
    rules: [ROY-trade-1, ROY-trade-2]
    position:
      players: 2
      harbour: [yellow-2s-2c, blue-1s-1c, priest, red-6s-3c]
      deck: [green-1s-1c]
    zones: [harbour, purses]
    say:
      en: When you stop, count the **ship colours** in the harbour. Up to three give you { COUNT($few, "cards") }, four give { $four }, and five give { $five }. A has three, and takes a chance.
      fr: En vous arrêtant, comptez les **couleurs de Navires**. Jusqu’à trois, vous prenez { COUNT($few, "cards") } ; avec quatre, { $four } ; avec cinq, { $five }. A en a trois, et tente sa chance.
      ko: 멈출 때 항구의 **배 색깔**이 몇 가지인지 세어요. 세 가지까지는 { $few }장, 네 가지면 { $four }장, 다섯 가지면 { $five }장을 가져와요. 지금은 세 가지인데, A가 모험을 해 봐요.
    watch:
      - draw
      - move: stop
        say:
          en: Green, a fourth colour! A stops, and may take { COUNT($four, "cards") }.
          fr: Du vert, une quatrième couleur ! A s’arrête et peut prendre { COUNT($four, "cards") }.
          ko: 초록색, 네 번째 색이에요! A는 멈추고 { $four }장을 가져올 수 있어요.
      - take red-6s-3c
      - take priest
    done:
      en: A took a ship’s coins, then hired the Priest with them. Two turns’ work in one.
      fr: Un Navire encaissé, puis le Prêtre recruté avec cet argent. Deux tours en un !
      ko: A는 배로 금화를 받고, 그 돈으로 사제를 고용했어요. 한 차례에 두 차례 몫을 했네요.
    chart: sankey

  - id: deep-pockets
    rules: [ROY-trade-1]
    position:
      players: [{coins: 10}, {}]
      harbour: [sailor-3, trader-red-3, settler]
    zones: [harbour, purses]
    values: {coins: start(A.coins)}
    say:
      en: No ships at all, and your { COUNT($coins, "coins") } would pay for all three persons. You stop. **How many may you hire?**
      fr: Pas un Navire, et vos { COUNT($coins, "coins") } paieraient ces trois Personnages. Vous vous arrêtez. **Combien pouvez-vous en recruter ?**
      ko: 배는 한 척도 없고, { COUNT($coins, "coins") }면 세 명 값을 다 낼 수 있어요. 여기서 멈추면 **몇 명을 고용할 수 있을까요?**
    then: [stop]
    ask: picks
    options: [0, 1, 2, 3]
    traps:
      - answer: len(harbour)
        mistake: buy-all-you-can
        say:
          en: Money buys no extra cards. The ship colours set the limit.
          fr: "L’argent ne donne pas droit à plus de cartes : ce sont les couleurs de Navires qui décident."
          ko: 금화가 많다고 더 가져올 수는 없어요. 장수는 배 색깔이 정해요.
      - answer: 0
        say:
          en: You need no ship. Even with no colours, you may take a card.
          fr: "Pas besoin de Navire : même sans couleur, vous avez droit à une carte."
          ko: 배가 없어도 돼요. 색이 하나도 없어도 카드는 가져올 수 있어요.
    miss:
      en: That would take four ship colours.
      fr: Il faudrait pour cela quatre couleurs de Navires.
      ko: 그러려면 배 색깔이 네 가지여야 해요.
    done:
      en: From no colours to three, it is { COUNT($few, "cards") }, however rich you are. You may also take nothing.
      fr: De zéro à trois couleurs, c’est { COUNT($few, "cards") }, si riche soyez-vous. Vous pouvez aussi ne rien prendre.
      ko: 색이 0~3가지면 아무리 부자라도 { $few }장이에요. 아무것도 가져오지 않아도 돼요.

  - id: crowded
    rules: [ROY-trade-1]
    position:
      players: [{coins: 8}, {}]
      harbour: [blue-2s-2c, captain, black-4s-2c, trader-green-3, yellow-1s-2c, sailor-3]
    zones: [harbour]
    say:
      en: What a crowd! You stop here. **How many cards may you take?**
      fr: Quelle affluence ! Vous vous arrêtez là. **Combien de cartes pouvez-vous prendre ?**
      ko: 항구가 북적이네요! 여기서 멈추면 **몇 장을 가져올 수 있을까요?**
    then: [stop]
    ask: picks
    options: [1, 2, 3]
    traps:
      - answer: 3
        mistake: picks-count-cards
        say:
          en: It is not the cards that you count, but the colours of the ships.
          fr: On ne compte pas les cartes, mais les couleurs des Navires.
          ko: 카드 수가 아니라 배의 색을 세어요.
    miss:
      en: Count only ships. The green Trader is a person, so he is not a fourth colour.
      fr: Ne comptez que les Navires. Le Négociant vert est un Personnage, pas une quatrième couleur.
      ko: 배만 세어요. 초록색 상인은 인물이라 네 번째 색이 아니에요.
    done:
      en: Three colours, so { COUNT($few, "cards") }. Persons widen your choice, but not your share.
      fr: Trois couleurs, donc { COUNT($few, "cards") }. Les Personnages élargissent le choix, pas votre part.
      ko: 세 가지 색이니 { $few }장이에요. 인물은 선택지만 늘릴 뿐 장수는 늘리지 않아요.

  - id: counted-once
    rules: [ROY-trade-1]
    position:
      players: 2
      harbour: [yellow-1s-1c, blue-2s-3c, green-3s-2c, red-1s-1c, black-7s-3c]
    zones: [harbour]
    say:
      en: All five colours! You stop and take two ships, which leaves only three colours. **How many more cards may you take?**
      fr: "Les cinq couleurs ! Vous vous arrêtez et prenez deux Navires : il ne reste que trois couleurs. **Combien de cartes pouvez-vous encore prendre ?**"
      ko: 다섯 색이 다 모였어요! 멈추고 배 두 척을 가져오니 세 색만 남아요. **몇 장을 더 가져올 수 있을까요?**
    then: [stop, take blue-2s-3c, take black-7s-3c]
    ask: picks if to_move == A else 0
    options: [0, 1, 2, 3]
    traps:
      - answer: 0
        say:
          en: What matters is the colours that were there when you stopped. Taking ships does not shrink your share.
          fr: On compte les couleurs une seule fois, en s’arrêtant. Prendre des Navires ne réduit pas votre part.
          ko: 색은 멈출 때 한 번만 세어요. 배를 가져와도 장수는 줄지 않아요.
    miss:
      en: Five colours give { COUNT($five, "cards") } in all, and you have taken two.
      fr: Cinq couleurs donnent { COUNT($five, "cards") } en tout, et vous en avez pris deux.
      ko: 다섯 색이면 모두 { $five }장인데, 이미 두 장을 가져왔어요.
    done:
      en: Once you have stopped, you never count the colours again.
      fr: Une fois la Découverte finie, on ne recompte plus les couleurs.
      ko: 한번 멈춘 뒤에는 색을 다시 세지 않아요.

  - id: cash-first
    rules: [ROY-trade-2, ROY-trade-1]
    position:
      players: [{coins: 2}, {}]
      harbour: [yellow-1s-2c, pirate-5, blue-1s-1c, green-5s-3c, black-2s-1c]
    moves: [stop]
    zones: [harbour, purses]
    say:
      en: Four colours, but a light purse. You take your cards one at a time, in any order. **Hire the Pirate.**
      fr: Quatre couleurs, mais une bourse légère. Les cartes se prennent une par une, dans l’ordre de votre choix. **Recrutez le Pirate.**
      ko: 색은 네 가지인데 금화가 적어요. 카드는 원하는 순서로 한 장씩 가져와요. **해적을 고용해 보세요.**
    goal: '"pirate-5" in A.cards'
    until: to_move != A
    solution: [take green-5s-3c, take pirate-5]
    traps: [take pirate-5]
    miss:
      en: No Pirate this time. Your first card must bring in enough to pay for him.
      fr: Pas de Pirate cette fois. Votre première carte doit rapporter de quoi le payer.
      ko: 해적을 놓쳤어요. 첫 장으로 해적 값을 마련해야 해요.
    done:
      en: The ship is discarded, and its coins are yours to spend at once. So it often pays to take it first.
      fr: Le Navire est défaussé, et ses pièces peuvent servir aussitôt. Mieux vaut donc souvent le prendre en premier.
      ko: 배는 버리고, 받은 금화는 곧바로 쓸 수 있어요. 그래서 배부터 가져오면 좋을 때가 많아요.

  - id: go-for-four
    rules: [ROY-trade-1, ROY-trade-2]
    position:
      players: [{coins: 0}, {}]
      harbour: [red-6s-3c, sailor-3, blue-1s-1c, yellow-1s-1c]
      deck: [jester-7, black-2s-1c, blue-2s-2c]
    zones: [harbour, purses]
    say:
      en: You have no coins at all, and are still discovering. Luck is with you, for a while. **Hire the Sailor this turn.**
      fr: Vous n’avez pas un sou, et la Découverte n’est pas finie. La chance vous sourit, pour un temps. **Recrutez le Matelot ce tour-ci.**
      ko: 금화는 하나도 없고 아직 발견 중이에요. 당분간은 운이 따라요. **이번 차례에 선원을 고용해 보세요.**
    goal: '"sailor-3" in A.cards'
    until: to_move != A
    solution: [draw, draw, stop, take red-6s-3c, take sailor-3]
    traps:
      - moves: [draw, draw, draw]
        say:
          en: Too greedy. Four colours were all that you needed.
          fr: Trop gourmand ! Quatre couleurs suffisaient.
          ko: 욕심이 과했어요. 네 가지 색이면 충분했어요.
      - moves: [draw, stop]
        mistake: picks-count-cards
        say:
          en: Five cards, but still three colours. That is one card to take, and you need two.
          fr: "Cinq cartes, mais toujours trois couleurs : une seule carte à prendre, et il vous en faut deux."
          ko: 카드는 다섯 장이지만 색은 여전히 세 가지예요. 두 장이 필요한데 한 장만 가져올 수 있어요.
    miss:
      en: You need two cards, the red ship and then the Sailor. That takes a fourth colour.
      fr: Il vous faut deux cartes, le Navire rouge puis le Matelot. Donc une quatrième couleur.
      ko: 빨간색 배와 선원, 두 장이 필요해요. 그러려면 네 번째 색이 있어야 해요.
    hints:
      - highlight: [deck]
        say:
          en: How many colours give you a second card?
          fr: Combien de couleurs faut-il pour une seconde carte ?
          ko: 두 장을 가져오려면 색이 몇 가지여야 하나요?
    done:
      en: From an empty purse to a point and a sword. That is why players risk the fourth colour.
      fr: "D’une bourse vide à un point et une Épée : voilà pourquoi on risque la quatrième couleur."
      ko: 빈손에서 승점과 칼을 얻었어요. 그래서 다들 네 번째 색에 도전하는 거예요.
    chart: sankey

recap:
  - en: Up to three ship colours give **{ COUNT($few, "cards") }**, four give **{ $four }**, and five give **{ $five }**.
    fr: Jusqu’à trois couleurs de Navires, **{ COUNT($few, "cards") }** ; quatre couleurs, **{ $four }** ; cinq couleurs, **{ $five }**.
    ko: 배 색깔이 세 가지까지는 **{ $few }장**, 네 가지면 **{ $four }장**, 다섯 가지면 **{ $five }장**이에요.
  - en: Count the colours once, as you stop.
    fr: Les couleurs se comptent une fois, en s’arrêtant.
    ko: 색은 멈출 때 한 번만 세어요.
  - en: A ship pays and is discarded. A person costs and stays. Take them in any order, or take nothing.
    fr: Un Navire s’encaisse, puis se défausse ; un Personnage se paie, puis reste devant vous. Prenez-les dans l’ordre voulu, ou ne prenez rien.
    ko: 배는 금화를 받은 뒤 버리고, 인물은 비용을 내고 내 앞에 둬요. 순서는 자유이고 안 가져와도 돼요.

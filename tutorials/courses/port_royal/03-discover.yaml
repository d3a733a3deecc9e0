format: 1
game: port-royal
title: {en: Discover, fr: La Découverte, ko: 발견}
summary:
  en: Turn up cards for as long as you dare.
  fr: Retournez des cartes tant que vous l’osez.
  ko: 배짱껏 카드를 펼쳐요.
icon: cards
chapter: {en: Filling the harbour, fr: Remplir la réserve, ko: 항구 채우기}

steps:
  - id: one-by-one
    rules: [ROY-discover-1, ROY-discover-2]
    position: {players: 2, deck: [sailor-3, yellow-2s-2c, priest+priest]}
    zones: [harbour, expeditions]
    say:
      en: Every turn opens with **Discover**. The player whose turn it is turns up cards, one at a time.
      fr: "Chaque tour commence par la **Découverte** : le joueur actif retourne des cartes, une par une."
      ko: 차례는 언제나 **발견**으로 시작해요. 현재 플레이어가 카드를 한 장씩 펼쳐요.
    watch:
      - draw
      - draw
      - move: draw
        say:
          en: Persons and ships line up in the **harbour**. After each card, A chooses to draw again or to stop.
          fr: "Personnages et Navires s’alignent dans la **réserve portuaire**. Après chaque carte, A choisit : piocher encore ou s’arrêter."
          ko: 인물과 배는 **항구**에 늘어놓아요. A는 한 장 펼칠 때마다 더 펼칠지 멈출지 정해요.
      - move: stop
        say:
          en: An **Expedition** goes in a row of its own, and waits there until someone claims it. A has seen enough.
          fr: Une **Expédition** se place à part, et y attend que quelqu’un la réalise. A en a assez vu.
          ko: "**원정**은 따로 놓고, 누군가 완수할 때까지 그대로 둬요. A는 이만 멈춰요."
    done:
      en: Stopping opens the second half of the turn, **Trade**, when cards are taken.
      fr: S’arrêter ouvre la seconde moitié du tour, le **Commerce**, où l’on prend des cartes.
      ko: 멈추면 차례의 후반인 **거래와 고용**으로 넘어가 카드를 가져와요.
    chart: sankey

  - id: first-card
    rules: [ROY-discover-1]
    position: {players: 2, deck: [green-1s-2c, settler]}
    zones: [harbour]
    say:
      en: Your turn, and you feel cautious. **Get to Trade with as few cards as the rules allow.**
      fr: À vous, et vous êtes d’humeur prudente. **Passez au Commerce en retournant le moins de cartes possible.**
      ko: 내 차례예요. 이번에는 조심해 볼까요? **규칙이 허락하는 한 가장 적게 펼치고 거래로 넘어가세요.**
    goal: phase == "trade"
    solution: [draw, stop]
    traps: [stop]
    miss:
      en: You could have stopped sooner. Only the first card is compulsory.
      fr: "Vous pouviez vous arrêter plus tôt : seule la première carte est obligatoire."
      ko: 더 일찍 멈출 수 있었어요. 꼭 펼쳐야 하는 건 첫 장뿐이에요.
    done:
      en: One card is a must. Every card after that is your own choice.
      fr: La première carte est obligatoire. Pour les suivantes, c’est vous qui décidez.
      ko: 첫 장은 의무이고, 그다음부터는 내 선택이에요.

  - id: own-row
    rules: [ROY-discover-2]
    position: {players: 2, harbour: [red-3s-2c, captain], deck: [settler+settler]}
    zones: [harbour, expeditions]
    say:
      en: Let us peek. The next card is an Expedition. **Once you draw it, how many cards will be in the harbour?**
      fr: "Trichons un peu : la prochaine carte est une Expédition. **Quand vous l’aurez retournée, combien de cartes comptera la réserve portuaire ?**"
      ko: 살짝 엿볼게요. 다음 카드는 원정이에요. **펼치고 나면 항구의 카드는 몇 장일까요?**
    then: [draw]
    ask: len(harbour)
    options: [1, 2, 3]
    miss:
      en: Only ships and persons lie in the harbour, and none of them leaves.
      fr: La réserve n’accueille que Navires et Personnages, et aucun ne s’en va.
      ko: 항구에는 배와 인물만 놓이고, 있던 카드는 그대로예요.
    done:
      en: Expeditions never count as harbour cards.
      fr: Une Expédition ne compte jamais parmi les cartes de la réserve.
      ko: 원정은 항구의 카드로 세지 않아요.

  - id: bust
    rules: [ROY-discover-5]
    position:
      players: 2
      harbour: [blue-2s-3c]
      deck: [pirate-5, blue-1s-1c]
    zones: [harbour]
    say:
      en: So why ever stop? A has a fine blue ship in the harbour, and wants more.
      fr: Mais alors, pourquoi s’arrêter ? Un beau Navire bleu attend dans la réserve, mais A espère mieux.
      ko: 그럼 왜 멈출까요? 항구에 좋은 파란색 배가 있는데도 A는 더 욕심을 내요.
    watch:
      - draw
      - move: draw
        say:
          en: A Pirate. Just one more card…
          fr: Un Pirate. Allez, une dernière…
          ko: 해적이네요. 딱 한 장만 더…
    done:
      en: "**Bust!** Two ships that share a colour sink the whole harbour. Nobody takes anything, and the next player starts a turn."
      fr: "**Tour perdu !** Un second Navire de même couleur envoie toute la réserve à la défausse. Personne ne prend rien, et c’est au joueur suivant."
      ko: "**차례 실패!** 같은 색 배가 두 척이 되면 항구의 카드를 모두 버려요. 아무도 가져가지 못하고 다음 사람 차례가 돼요."
    chart: sankey

  - id: twins
    rules: [ROY-discover-5]
    position: {players: 2, harbour: [green-1s-2c, priest, black-4s-2c], deck: [priest]}
    zones: [harbour]
    say:
      en: You draw again, and it is **a second Priest**. **Do you bust?**
      fr: Vous piochez encore, et c’est **un second Prêtre**. **Votre tour est-il perdu ?**
      ko: 한 장 더 펼쳤더니 **사제가 또** 나왔어요. **차례 실패일까요?**
    then: [draw]
    ask: happened("ROY-discover-5") > 0
    miss:
      en: Twins are harmless among persons. Look only at the colours of the ships.
      fr: Deux Personnages identiques sont sans danger. Seule compte la couleur des Navires.
      ko: 인물은 겹쳐도 괜찮아요. 배의 색만 보세요.
    done:
      en: Only ships can bust you. Here, the danger is another green or another black.
      fr: Seuls les Navires font perdre le tour. Ici, le danger, c’est un autre vert ou un autre noir.
      ko: 차례 실패는 배 때문에만 생겨요. 지금은 초록색이나 검은색 배가 또 나오면 위험해요.

  - id: what-sinks
    rules: [ROY-discover-5, ROY-discover-2]
    position:
      players: 2
      harbour: [yellow-2s-3c, jester-5, settler]
      expeditions: [captain+captain]
      deck: [yellow-1s-1c]
    zones: [harbour, expeditions]
    say:
      en: Three cards in the harbour, one Expedition, and you draw a second yellow ship. **How many cards stay face up?**
      fr: Trois cartes dans la réserve, une Expédition, et vous piochez un second Navire jaune. **Combien de cartes restent visibles ?**
      ko: 항구에 세 장, 원정이 한 장 있는데 노란색 배가 또 나와요. **펼쳐진 채로 남는 카드는 몇 장일까요?**
    then: [draw]
    ask: len(harbour) + len(expeditions)
    options: [0, 1, 3]
    traps:
      - answer: 0
        mistake: bust-clears-everything
        say:
          en: A bust empties the harbour, but the Expedition is not in the harbour.
          fr: La réserve portuaire est vidée, mais l’Expédition n’en fait pas partie.
          ko: 항구는 비우지만 원정은 항구에 있는 카드가 아니에요.
    miss:
      en: The whole harbour is discarded, persons too. What lies outside it?
      fr: Toute la réserve est défaussée, Personnages compris. Que reste-t-il en dehors ?
      ko: 인물까지 항구의 카드는 모두 버려요. 항구 밖에는 무엇이 있나요?
    done:
      en: Expeditions stay, from turn to turn, whatever happens in the harbour.
      fr: Les Expéditions restent là, de tour en tour, quoi qu’il arrive dans la réserve.
      ko: 원정은 항구에서 무슨 일이 생기든, 차례가 바뀌어도 남아요.

  - id: purse-is-safe
    rules: [ROY-discover-5]
    position:
      players: [{coins: 6, cards: [priest]}, {}]
      harbour: [red-6s-3c, captain]
      deck: [red-3s-2c]
    zones: [harbour, purses]
    values: {coins: start(A.coins)}
    say:
      en: You hold { COUNT($coins, "coins") }, and are about to bust on a red ship. **How many will you have left?**
      fr: Vous avez { COUNT($coins, "coins") }, et un Navire rouge va vous faire perdre le tour. **Combien vous en restera-t-il ?**
      ko: '{ COUNT($coins, "coins", josa: "이") } 있는데 빨간색 배가 또 나와 차례에 실패해요. **금화는 몇 개 남을까요?**'
    then: [draw]
    ask: A.coins
    traps:
      - answer: 0
        mistake: bust-clears-everything
        say:
          en: It is not that cruel. You lose the harbour, not your purse.
          fr: "Ce n’est pas si cruel : vous perdez la réserve, pas votre bourse."
          ko: 그렇게 가혹하지는 않아요. 잃는 것은 항구뿐이에요.
    miss:
      en: There is no fine for a bust, and none of your cards pays you for one.
      fr: Un tour perdu n’entraîne aucune amende, et aucune de vos cartes ne vous en dédommage.
      ko: 차례에 실패해도 벌금은 없고, 지금 내 카드로는 받을 금화도 없어요.
    done:
      en: Your coins and your persons are safe. All that a bust costs you is this turn.
      fr: Vos pièces et vos Personnages ne risquent rien. Vous ne perdez que ce tour.
      ko: 내 금화와 인물은 안전해요. 이번 차례만 날릴 뿐이에요.

  - id: push-your-luck
    rules: [ROY-discover-1, ROY-discover-5]
    position: {players: 2, deck: [yellow-1s-1c, priest, green-5s-4c, yellow-2s-2c]}
    zones: [harbour, purses]
    values: {wanted: end(gain(A.coins))}
    say:
      en: A whole turn, all yours. **Draw until a ship pays { COUNT($wanted, "coins") }, then stop and take it.**
      fr: Un tour entier, rien qu’à vous. **Piochez jusqu’à voir un Navire à { COUNT($wanted, "coins") }, puis arrêtez-vous et prenez-le.**
      ko: 한 차례를 처음부터 해 봐요. **{ COUNT($wanted, "coins") }짜리 배가 나올 때까지 펼친 뒤, 멈추고 가져오세요.**
    goal: gain(A.coins) >= 4
    until: to_move != A
    solution: [draw, draw, draw, stop, take green-5s-4c]
    traps:
      - moves: [draw, draw, draw, draw]
        say:
          en: One card too many! The green ship was already there, and a second yellow has sunk it.
          fr: Une carte de trop ! Le Navire vert était déjà là, et un second jaune l’a coulé.
          ko: 한 장을 더 욕심냈네요! 초록색 배가 이미 나와 있었는데, 두 번째 노란색 배 때문에 놓쳤어요.
    miss:
      en: That is legal, but not rich enough. Keep drawing until the big ship shows up, and take that one.
      fr: C’est permis, mais trop maigre. Piochez jusqu’au gros Navire, et prenez celui-là.
      ko: 그래도 되지만 금화가 모자라요. 큰 배가 나올 때까지 펼친 뒤 그 배를 가져오세요.
    done:
      en: Well stopped. The very next card was a second yellow ship.
      fr: "Bien joué : la carte suivante était un second Navire jaune."
      ko: 잘 멈췄어요. 바로 다음 카드가 두 번째 노란색 배였어요.
    chart: sankey

recap:
  - en: Turn up **at least one card**, then go on or stop as you like.
    fr: Retournez **au moins une carte**, puis continuez ou arrêtez-vous à votre guise.
    ko: "**적어도 한 장**은 펼치고, 그다음은 더 펼치든 멈추든 자유예요."
  - en: Ships and persons go in the harbour. Expeditions have their own row.
    fr: Navires et Personnages vont dans la réserve portuaire, les Expéditions à part.
    ko: 배와 인물은 항구에, 원정은 따로 놓아요.
  - en: "**Two ships of one colour** are a bust. You lose the whole harbour, and Trade is skipped."
    fr: "**Deux Navires de même couleur**, et le tour est perdu : réserve défaussée, pas de Commerce."
    ko: "**같은 색 배 두 척**이면 차례 실패예요. 항구를 비우고 아무도 거래하지 못해요."
  - en: A bust costs you no coins and no hired persons, and Expeditions stay.
    fr: Un tour perdu ne vous coûte ni pièce ni Personnage recruté, et les Expéditions restent.
    ko: 차례에 실패해도 금화와 고용한 인물은 잃지 않고, 원정도 남아요.

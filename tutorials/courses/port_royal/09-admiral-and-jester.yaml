format: 1
game: port-royal
title: {en: Admiral and Jester, fr: Amiral et Saltimbanque, ko: 제독과 광대}
summary:
  en: One loves a full harbour, the other an empty one.
  fr: L’un aime la réserve pleine, l’autre la préfère vide.
  ko: 한 명은 붐비는 항구를, 한 명은 빈 항구를 좋아해요.
icon: admiral
values:
  busy: rules.figures.admiral_cards
  pay: rules.figures.admiral_coins

steps:
  - id: admiral
    rules: [ROY-person-3]
    position:
      players: [{coins: 1, cards: [admiral-5]}, {}]
      harbour: [blue-1s-1c, priest, sailor-3, red-3s-2c]
      deck: [captain]
    zones: [harbour, player:A]
    say:
      en: An **Admiral** pays { COUNT($pay, "coins") } if the harbour holds **{ COUNT($busy, "cards") } or more** when your chance to take comes. A is one card short.
      fr: Un **Amiral** rapporte { COUNT($pay, "coins") } si la réserve compte **au moins { COUNT($busy, "cards") }** quand c’est à vous de vous servir. Il en manque une à A.
      ko: '**제독**은 내가 가져올 순서가 됐을 때 항구에 **카드가 { $busy }장 이상**이면 { COUNT($pay, "coins", josa: "을") } 줘요. A는 한 장이 모자라요.'
    watch:
      - draw
      - move: stop
        say:
          en: That makes { $busy }. A stops, and Trade begins.
          fr: Cela fait { $busy }. A s’arrête, et le Commerce commence.
          ko: "{ $busy }장이 됐어요. A가 멈추고 거래를 시작해요."
    done:
      en: The Admiral has already paid { COUNT($pay, "coins") }. A may spend them now, or take nothing and still keep them.
      fr: L’Amiral a déjà versé { COUNT($pay, "coins") }. A peut les dépenser tout de suite, ou ne rien prendre et les garder.
      ko: '제독이 벌써 { COUNT($pay, "coins", josa: "을") } 줬어요. 바로 써도 되고, 아무것도 가져오지 않아도 금화는 그대로예요.'

  - id: fill-it
    rules: [ROY-person-3]
    position:
      players: [{coins: 1, cards: [admiral-5]}, {}]
      harbour: [yellow-2s-2c, settler, trader-red-3, green-1s-1c]
      deck: [priest+priest, jack, green-3s-2c]
    zones: [harbour, expeditions, purses]
    say:
      en: The Admiral is yours now. **Earn his coins.**
      fr: L’Amiral est maintenant à vous. **Touchez sa prime.**
      ko: 이제 나에게 제독이 있어요. **제독의 능력으로 금화를 받아 보세요.**
    goal: happened("ROY-person-3") > 0
    until: phase != "discover" or to_move != A
    solution: [draw, draw, stop]
    traps:
      - moves: [draw, stop]
        say:
          en: The Expedition is not in the harbour, so you were still a card short.
          fr: "L’Expédition n’est pas dans la réserve : il vous manquait encore une carte."
          ko: 원정은 항구의 카드가 아니라서 아직 한 장이 모자랐어요.
      - moves: [draw, draw, draw]
        mistake: admiral-timing
        say:
          en: The harbour did hold { COUNT($busy, "cards") }, but after a bust nobody gets a chance to take.
          fr: La réserve a bien compté { COUNT($busy, "cards") }, mais après un tour perdu, personne ne se sert.
          ko: 항구에 { $busy }장이 모이긴 했지만, 차례에 실패하면 가져올 순서가 오지 않아요.
    miss:
      en: Count the harbour. It needs { COUNT($busy, "cards") } when you stop.
      fr: 'Comptez les cartes de la réserve : il faut { COUNT($busy, "cards") } quand vous vous arrêtez.'
      ko: 항구의 카드를 세어 보세요. 멈출 때 { $busy }장이 있어야 해요.
    done:
      en: Ships and persons count, and Expeditions do not.
      fr: Navires et Personnages comptent, les Expéditions non.
      ko: 배와 인물은 세고, 원정은 세지 않아요.

  - id: one-too-few
    rules: [ROY-person-3]
    position:
      players: [{}, {cards: [admiral-7]}]
      harbour: [blue-2s-2c, priest, sailor-3, red-1s-1c, captain]
    you: B
    zones: [harbour, player:B]
    say:
      en: You are B, with an Admiral. A stops with these cards, and takes the blue ship. You are next. **What does your Admiral pay?**
      fr: Vous êtes B, avec un Amiral. A s’arrête sur ces cartes et prend le Navire bleu. C’est ensuite à vous. **Combien rapporte votre Amiral ?**
      ko: 나는 제독이 있는 B예요. A가 여기서 멈추고 파란색 배를 가져가면 내 순서예요. **제독은 금화를 몇 개 줄까요?**
    then: [stop, take blue-2s-2c]
    ask: gain(B.coins)
    options: [0, 1, 2, 3, 4]
    traps:
      - answer: rules.figures.admiral_coins
        mistake: admiral-timing
        say:
          en: There were { COUNT($busy, "cards") } for A. Count again when your own chance comes.
          fr: Il y avait { COUNT($busy, "cards") } pour A. Recomptez au moment où c’est à vous.
          ko: A 순서에는 { $busy }장이었죠. 내 순서가 됐을 때 다시 세어 보세요.
    miss:
      en: An Admiral pays { COUNT($pay, "coins") } or nothing. How many cards does A leave you?
      fr: Un Amiral paie { COUNT($pay, "coins") } ou rien. Combien de cartes A vous laisse-t-il ?
      ko: 제독은 { $pay }개를 주거나 아예 안 줘요. A가 가져간 뒤 몇 장이 남나요?
    done:
      en: Nothing. Each player counts what is left **when their own chance comes**.
      fr: Rien. Chacun compte ce qui reste **au moment de se servir**.
      ko: 하나도 없어요. **각자 자기 순서가 됐을 때** 남은 카드를 세어요.

  - id: two-admirals
    rules: [ROY-person-3]
    position:
      players: [{}, {cards: [admiral-5, admiral-7]}]
      harbour: [blue-2s-2c, priest, sailor-3, red-1s-1c, captain, jester-7]
    you: B
    zones: [harbour, player:B]
    say:
      en: This time the harbour is fuller, and you have two Admirals. A stops and takes the blue ship. **What do they pay you?**
      fr: Cette fois, la réserve est mieux garnie et vous avez deux Amiraux. A s’arrête et prend le Navire bleu. **Combien vous rapportent-ils ?**
      ko: 이번에는 카드가 더 많고 제독도 두 명이에요. A가 멈추고 파란색 배를 가져가요. **제독들은 금화를 몇 개 줄까요?**
    then: [stop, take blue-2s-2c]
    ask: gain(B.coins)
    options: [0, 1, 2, 3, 4]
    traps:
      - answer: 0
        mistake: powers-only-when-active
        say:
          en: Admirals serve in other players’ turns too, and enough cards are left.
          fr: Les Amiraux servent aussi pendant le tour des autres, et il reste assez de cartes.
          ko: 제독은 남의 차례에도 일하고, 카드도 충분히 남아 있어요.
      - answer: rules.figures.admiral_coins
        mistake: copies-do-not-stack
        say:
          en: That is one Admiral’s pay. You have two.
          fr: C’est ce que rapporte un Amiral. Vous en avez deux.
          ko: 그건 제독 한 명 몫이에요. 나에게는 두 명이 있어요.
    miss:
      en: Each Admiral pays { COUNT($pay, "coins") }, once, if { COUNT($busy, "cards") } or more are left.
      fr: Chaque Amiral paie { COUNT($pay, "coins") }, une fois, s’il reste au moins { COUNT($busy, "cards") }.
      ko: "{ $busy }장 이상 남아 있으면 제독마다 { $pay }개를 한 번 줘요."
    done:
      en: A fine income, for a risk that A took.
      fr: Un joli revenu, pour un risque que A a pris à votre place.
      ko: 위험은 A가 감수하고 금화는 내가 벌었네요.

  - id: jester
    rules: [ROY-discover-6]
    position:
      players: [{cards: [jester-5]}, {}]
      harbour: [green-3s-2c, settler]
      deck: [green-1s-1c]
    zones: [harbour, player:A]
    say:
      en: A **Jester** laughs at bad luck. A has one, and is about to draw a second green ship.
      fr: Le **Saltimbanque** se rit de la malchance. A en possède un, et va retourner un second Navire vert.
      ko: "**광대**는 불운을 웃어넘겨요. 광대가 있는 A가 곧 두 번째 초록색 배를 펼쳐요."
    watch: [draw]
    done:
      en: The turn is lost, but on a bust **you get a coin for each Jester that you own**.
      fr: Le tour est perdu, mais dans ce cas **on touche une pièce par Saltimbanque recruté**.
      ko: 차례는 날렸지만, 차례 실패가 나오면 **모든 광대가 주인에게 금화를 1개씩** 줘요.

  - id: their-bust
    rules: [ROY-discover-6]
    position:
      players: [{}, {cards: [jester-5, jester-7]}, {}]
      harbour: [black-4s-2c, priest]
      deck: [black-2s-1c]
    you: B
    zones: [harbour, player:B]
    say:
      en: You are B, with two Jesters. It is A who busts. **How many coins do you get?**
      fr: Vous êtes B, avec deux Saltimbanques. C’est A qui perd son tour. **Combien de pièces gagnez-vous ?**
      ko: 나는 광대가 두 명인 B예요. 차례에 실패하는 사람은 A고요. **나는 금화를 몇 개 받을까요?**
    then: [draw]
    ask: gain(B.coins)
    options: [0, 1, 2, 3, 4]
    traps:
      - answer: 0
        mistake: jester-half-rule
        say:
          en: Jesters laugh at anyone’s bust, not just your own.
          fr: Les Saltimbanques rient du malheur de tous, pas seulement du vôtre.
          ko: 광대는 내 실패뿐 아니라 누구의 실패에든 웃어요.
      - answer: 1
        mistake: copies-do-not-stack
        say:
          en: Each Jester pays, and you have two.
          fr: Chaque Saltimbanque paie, et vous en avez deux.
          ko: 광대마다 주는데, 나에게는 두 명이 있어요.
    miss:
      en: It is one coin for each Jester, once for each bust.
      fr: C’est une pièce par Saltimbanque, une fois par tour perdu.
      ko: 차례 실패 한 번에 광대마다 1개예요.
    done:
      en: Whoever busts, every Jester at the table pays.
      fr: "Peu importe qui perd son tour : tous les Saltimbanques de la table paient."
      ko: 누가 실패하든 테이블의 모든 광대가 금화를 줘요.

  - id: nothing-left
    rules: [ROY-person-4]
    position:
      players: [{}, {cards: [jester-7]}]
      harbour: [yellow-2s-3c]
    moves: [stop]
    you: B
    zones: [harbour, player:B]
    say:
      en: Nobody busts this time. A takes the only card, which leaves **an empty harbour** for you. **Does your Jester pay?**
      fr: Pas de tour perdu, cette fois. A prend l’unique carte et vous laisse **une réserve vide**. **Votre Saltimbanque paie-t-il ?**
      ko: 이번에는 아무도 실패하지 않았어요. A가 하나뿐인 카드를 가져가서 내 순서에는 **항구가 비어요**. **광대가 금화를 줄까요?**
    then: [take yellow-2s-3c]
    ask: gain(B.coins) > 0
    traps:
      - answer: "no"
        mistake: jester-half-rule
        say:
          en: A Jester has a second trick. He also pays when the others leave you an empty harbour.
          fr: "Le Saltimbanque a un second numéro : il paie aussi quand les autres vous laissent une réserve vide."
          ko: 광대에게는 재주가 하나 더 있어요. 남의 차례에 내 순서가 왔는데 항구가 비어 있을 때도 금화를 줘요.
    done:
      en: In another’s turn, if the harbour is empty when your chance comes, each Jester pays a coin.
      fr: Pendant le tour d’un autre, si la réserve est vide quand c’est à vous, chaque Saltimbanque rapporte une pièce.
      ko: 남의 차례에 내 순서가 왔는데 항구가 비어 있으면 광대마다 금화 1개를 받아요.

  - id: no-laughing
    rules: [ROY-person-4, ROY-discover-6]
    position:
      players: [{}, {cards: [jester-5, jester-7]}]
      harbour: [blue-5s-4c]
      deck: [governor, blue-1s-1c]
    zones: [harbour, player:B]
    say:
      en: Now you are A, and it is B who has the Jesters. The next card is a person. **Take this ship without letting them earn a coin.**
      fr: Vous voici A, et c’est B qui a les Saltimbanques. La prochaine carte est un Personnage. **Prenez ce Navire sans leur laisser gagner une seule pièce.**
      ko: 이제 내가 A이고 광대는 B에게 있어요. 다음 카드는 인물이에요. **광대가 한 푼도 못 벌게 하면서 이 배를 가져오세요.**
    goal: played("take blue-5s-4c") and gain(B.coins) == 0
    until: to_move != A
    solution: [draw, stop, take blue-5s-4c]
    traps:
      - moves: [stop, take blue-5s-4c]
        mistake: jester-half-rule
        say:
          en: You left the harbour empty, and both Jesters paid B. Leave something behind.
          fr: Vous avez vidé la réserve, et les deux Saltimbanques ont payé B. Laissez-y quelque chose.
          ko: 항구를 비워 버려서 광대 두 명이 B에게 금화를 줬어요. 뭐라도 남겨 두세요.
    miss:
      en: You need the ship, no bust, and a card left over for B.
      fr: Il faut prendre le Navire, ne pas perdre le tour et laisser une carte à B.
      ko: 배를 가져오고, 차례에 실패하지 않고, B에게 카드 한 장을 남겨야 해요.
    done:
      en: B cannot afford the Governor, but a harbour with a card in it is not empty.
      fr: B n’a pas de quoi payer le Gouverneur, mais une réserve qui contient une carte n’est pas vide.
      ko: B는 총독을 고용할 금화가 없지만, 카드가 남아 있으니 빈 항구는 아니에요.

recap:
  - en: '**Admiral**: { COUNT($pay, "coins") } if the harbour holds { COUNT($busy, "cards") } or more when your chance to take comes, in anyone’s turn.'
    fr: '**Amiral** : { COUNT($pay, "coins") } si la réserve compte au moins { COUNT($busy, "cards") } quand c’est à vous de vous servir, au tour de n’importe qui.'
    ko: '**제독**: 누구의 차례든 내가 가져올 순서에 항구에 { $busy }장 이상 있으면 { COUNT($pay, "coins", josa: "을") } 받아요.'
  - en: "**Jester**: a coin whenever anyone busts."
    fr: "**Saltimbanque** : une pièce chaque fois qu’un joueur perd son tour."
    ko: "**광대**: 누군가 차례에 실패할 때마다 금화 1개를 받아요."
  - en: A Jester also pays a coin when, in another’s turn, you find the harbour empty.
    fr: Il rapporte aussi une pièce quand, au tour d’un autre, vous trouvez la réserve vide.
    ko: 남의 차례에 내 순서가 왔을 때 항구가 비어 있어도 광대가 1개를 줘요.

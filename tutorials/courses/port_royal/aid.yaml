format: 1
values:
  purse: rules.figures.coins
  target: rules.figures.target
  limit: rules.figures.taxed_from
  fee: rules.figures.fee
  few: rules.figures.picks[3]
  four: rules.figures.picks[4]
  five: rules.figures.picks[5]
  busy: rules.figures.admiral_cards
  pay: rules.figures.admiral_coins

sections:
  - title: {en: Set-up, fr: Mise en place, ko: 게임 준비}
    icon: coin
    lines:
      - say:
          en: Two to five players. Each takes **{ COUNT($purse, "cards") } face down** as coins, unseen.
          fr: 'De 2 à 5 joueurs. Chacun prend **{ COUNT($purse, "cards") } face cachée**, sans les regarder : ses pièces.'
          ko: '2~5명. 각자 **{ COUNT($purse, "cards", josa: "을") } 뒷면으로** 받아 보지 않고 금화로 써요.'
      - say:
          en: The Captain + Priest + Settler Expedition starts face up with five players. With fewer, leave it out.
          fr: L’Expédition Capitaine + Prêtre + Colon est visible d’emblée à cinq. Sinon, retirez-la.
          ko: 선장 + 사제 + 정착민 원정은 5인이면 펼쳐 놓고, 아니면 빼요.
      - say:
          en: Coins come off the deck, and are spent onto the discards. Empty deck? Shuffle the discards.
          fr: Les pièces viennent de la pioche et vont à la défausse. Pioche vide ? Mélangez la défausse.
          ko: 금화는 더미에서 받고 쓰면 버려요. 더미가 비면 버린 카드를 섞어요.

  - title: {en: 1. Discover, fr: 1. Découverte, ko: 1. 발견}
    icon: cards
    lines:
      - say:
          en: Turn up a card, then another for as long as you like.
          fr: Retournez les cartes une à une, au moins une. Arrêtez-vous quand vous voulez.
          ko: 한 장씩, 적어도 한 장을 펼치고 원할 때 멈춰요.
      - icon: swords
        say:
          en: You may **repel** the ship just drawn with at least its swords. Never a skull. Swords are not spent.
          fr: Vous pouvez **repousser** le Navire tout juste retourné avec au moins autant d’Épées. Sauf Crâne. Les Épées resservent.
          ko: 칼이 배의 칼 이상이면 방금 펼친 배를 **격퇴**할 수 있어요. 해골 배는 안 되고, 칼은 소모되지 않아요.
      - icon: burst
        say:
          en: "**Two ships of one colour**: bust. Discard the harbour; nobody trades. Expeditions stay."
          fr: "**Deux Navires de même couleur** : tour perdu. Réserve défaussée, pas de Commerce. Les Expéditions restent."
          ko: "**같은 색 배 두 척**이면 차례 실패. 항구를 비우고 거래는 없어요. 원정은 남아요."
      - thing: tax
        say:
          en: Everyone with { COUNT($limit, "coins") } or more loses half, rounded down. Then a coin for most swords or fewest points, to all who tie.
          fr: Dès { COUNT($limit, "coins") }, on en rend la moitié, arrondie en sa faveur. Puis une pièce à qui a le plus d’Épées ou le moins de points, ex aequo compris.
          ko: 금화가 { $limit }개 이상이면 절반(내림)을 잃어요. 이어서 칼 최다 또는 승점 최저인 사람이 1개를 받아요(동률이면 모두).

  - title: {en: 2. Trade, fr: 2. Commerce, ko: 2. 거래와 고용}
    icon: ship
    lines:
      - say:
          en: Take **{ COUNT($few, "cards") }** with up to three ship colours, **{ $four }** with four, **{ $five }** with five.
          fr: Prenez **{ COUNT($few, "cards") }** jusqu’à trois couleurs de Navires, **{ $four }** avec quatre, **{ $five }** avec cinq.
          ko: 배가 세 색까지는 **{ $few }장**, 네 색이면 **{ $four }장**, 다섯 색이면 **{ $five }장**을 가져와요.
      - say:
          en: A ship pays its coins and is discarded. A person costs coins and stays.
          fr: Un Navire s’encaisse et se défausse. Un Personnage se paie et reste.
          ko: 배는 금화를 받은 뒤 버려요. 인물은 비용을 내고 내 앞에 둬요.
      - say:
          en: Then each other player may take one card, for a fee of **{ COUNT($fee, "coins") }** to you; a ship’s income may cover it. Discard the rest.
          fr: Puis chacun peut prendre une carte contre **{ COUNT($fee, "coins") }** de commission pour vous, payable sur le revenu du Navire. Défaussez le reste.
          ko: '이어서 다른 사람도 나에게 수수료로 **{ COUNT($fee, "coins", josa: "을") }** 내고 한 장씩 가져가요(배는 받은 금화로 내도 돼요). 나머지는 버려요.'

  - title: {en: Persons, fr: Personnages, ko: 인물}
    icon: person
    lines:
      - say:
          en: Powers work at once, and copies add up. All but swords work in others’ turns too.
          fr: Les pouvoirs agissent aussitôt et se cumulent. Hormis les Épées, ils servent aussi au tour des autres.
          ko: 능력은 즉시 적용되고 중첩돼요. 칼 말고는 남의 차례에도 써요.
      - thing: sailor
        say: {en: One sword., fr: Une Épée., ko: 칼 1개.}
      - thing: pirate
        say: {en: Two swords., fr: Deux Épées., ko: 칼 2개.}
      - thing: trader
        say:
          en: One more coin for each ship of his colour that you take.
          fr: Une pièce de plus par Navire de sa couleur encaissé.
          ko: 같은 색 배를 가져올 때 금화 +1.
      - thing: mademoiselle
        say:
          en: Hiring costs one less, down to zero. The fee stays.
          fr: Recruter coûte une pièce de moins, jusqu’à zéro. La commission reste due.
          ko: 고용 비용 −1(0까지). 수수료는 그대로.
      - thing: governor
        say:
          en: One more card to take. Whether in the turn of hiring is disputed; we say yes.
          fr: Une carte de plus. Dès le tour du recrutement ? C’est discuté ; pour nous, oui.
          ko: 한 장 더 가져오기. 고용한 차례에도 되는지는 해석이 갈리며, 여기서는 돼요.
      - thing: admiral
        say:
          en: '{ COUNT($pay, "coins") } if the harbour holds { COUNT($busy, "cards") } or more as your chance to take comes.'
          fr: '{ COUNT($pay, "coins") } si la réserve compte au moins { COUNT($busy, "cards") } quand c’est à vous de vous servir.'
          ko: 내가 가져올 순서에 항구에 { $busy }장 이상이면 { COUNT($pay, "coins") }.
      - thing: jester
        say:
          en: A coin on anyone’s bust, or if you find the harbour empty in another’s turn.
          fr: Une pièce quand quiconque perd son tour, ou si vous trouvez la réserve vide au tour d’un autre.
          ko: 누구든 차례에 실패하거나, 남의 차례에 내 순서에서 항구가 비어 있으면 금화 1개.

  - title: {en: Expeditions, fr: Expéditions, ko: 원정}
    icon: expedition
    lines:
      - say:
          en: At any moment of your own turn, give up the persons shown for the card and its coins. This is on top of the cards you take.
          fr: À tout moment de votre tour, cédez les Personnages demandés contre la carte et ses pièces. Cela s’ajoute à vos cartes à prendre.
          ko: 내 차례 중 언제든 필요한 인물을 버리고 카드와 금화를 받아요. 가져오는 장수에는 들어가지 않아요.
      - thing: jack
        say:
          en: Replaces a Settler, a Captain or a Priest.
          fr: Tient lieu de Colon, de Capitaine ou de Prêtre.
          ko: 정착민, 선장, 사제 중 한 명을 대신해요.

  - title: {en: The end, fr: Fin de partie, ko: 게임 종료}
    icon: crown
    lines:
      - say:
          en: At **{ COUNT($target, "points") }**, finish the round, up to the start player’s right-hand neighbour.
          fr: À **{ COUNT($target, "points") }**, finissez le tour de table, jusqu’au voisin de droite du premier joueur.
          ko: 누군가 **{ $target }점**이면 시작 플레이어의 오른쪽 사람까지 해요.
      - say:
          en: The highest score wins. Coins break a tie; if they cannot, share the win.
          fr: Le meilleur score gagne. Les pièces départagent ; à défaut, victoire commune.
          ko: 승점, 그다음 금화 순으로 가려요. 모두 같으면 공동 승리예요.

format: 1
game: port-royal
title: {en: Set-up and coins, fr: Mise en place et pièces, ko: 게임 준비와 금화}
summary:
  en: One deck, and its cards are the money too.
  fr: Une seule pioche, qui sert aussi de monnaie.
  ko: 카드 더미 하나가 돈 노릇까지 해요.
icon: coin
values:
  purse: rules.figures.coins
  most: most_players()

steps:
  - id: deal
    rules: [ROY-setup-1, ROY-setup-3]
    position: {players: 3}
    zones: [harbour, purses]
    say:
      en: Two to { $most } can play. Shuffle the deck, pick a start player, and deal everyone **{ COUNT($purse, "cards") } face down**. Those are their **coins**. Nobody may look at the other side, not even the owner.
      fr: 'Port Royal se joue de 2 à { $most } joueurs. Mélangez la pioche, désignez un premier joueur et donnez à chacun **{ COUNT($purse, "cards") } face cachée** : ce sont ses **pièces**. Personne n’en regarde le recto, pas même leur propriétaire.'
      ko: '2명부터 { $most }명까지 할 수 있어요. 카드를 섞고 시작 플레이어를 정한 뒤, 각자 **{ COUNT($purse, "cards", josa: "을") } 뒷면으로** 받아요. 이것이 **금화**예요. 앞면은 주인도 볼 수 없어요.'
    chart: sankey

  - id: six-friends
    rules: [ROY-setup-1]
    position: {players: 5}
    zones: [purses]
    say:
      en: Six of you turn up for game night. **How many must sit this game out?**
      fr: Vous êtes six à la soirée jeux. **Combien devront regarder les autres jouer ?**
      ko: 게임 모임에 여섯 명이 왔어요. **몇 명이 이번 판을 쉬어야 할까요?**
    ask: 6 - most_players()
    options: [0, 1, 2]
    miss:
      en: The game takes up to { $most } players.
      fr: Le jeu accueille jusqu’à { $most } joueurs.
      ko: 이 게임은 { $most }명까지 할 수 있어요.
    done:
      en: A full table is { $most }, and then set-up has one extra touch.
      fr: À { $most }, la table est complète, et un détail de la mise en place change.
      ko: 최대 { $most }명이에요. 이때는 준비할 것이 하나 더 있어요.

  - id: five-players
    rules: [ROY-setup-2]
    position: {players: 5}
    zones: [expeditions]
    highlight: [expeditions]
    say:
      en: An **Expedition** is a prize for collecting certain persons. This one, for a Captain, a Priest and a Settler, is special. With five players it starts face up. With fewer, it stays in the box.
      fr: "Une **Expédition** récompense celui qui réunit certains Personnages. Celle-ci, pour un Capitaine, un Prêtre et un Colon, est à part : à cinq, on la pose face visible dès le début ; sinon, elle reste dans la boîte."
      ko: "**원정**은 정해진 인물을 모으면 받는 보상이에요. 선장, 사제, 정착민이 필요한 이 원정은 특별해서, 5인 게임에서는 펼쳐 놓고 시작하고 그보다 적으면 상자에 넣어 둬요."

  - id: four-players
    rules: [ROY-setup-2, ROY-setup-3]
    position: {players: 4}
    zones: [purses]
    values: {box: box(), dealt: len(players) * A.coins, left: len(deck)}
    say:
      en: The box holds { COUNT($box, "cards") }. You set up for **four players**, coins and all. **How many cards are left in the deck?**
      fr: La boîte contient { COUNT($box, "cards") }. Vous installez une partie à **quatre**, pièces comprises. **Combien de cartes reste-t-il dans la pioche ?**
      ko: '상자에는 { COUNT($box, "cards", josa: "이") } 있어요. 금화까지 나눠 주고 **4인 게임** 준비를 마쳤어요. **카드 더미에는 몇 장이 남을까요?**'
    ask: len(deck)
    options: [107, 108, 119, 120]
    traps:
      - answer: len(deck) + 1
        say:
          en: Nearly. The five-player Expedition stays in the box.
          fr: Presque ! L’Expédition pour cinq joueurs reste dans la boîte.
          ko: 거의 맞았어요. 5인용 원정은 상자에 넣어 둬야 해요.
    miss:
      en: There is no pile of money. Everyone’s coins come off this deck.
      fr: "Il n’y a pas de monnaie à part : les pièces de chacun sortent de cette pioche."
      ko: 돈은 따로 없어요. 모두의 금화가 이 더미에서 나와요.
    done:
      en: One card stays in the box, and { $dealt } become coins. You are ready to play.
      fr: Une carte reste dans la boîte et { $dealt } deviennent des pièces. La partie peut commencer.
      ko: 한 장은 상자에 남고 { $dealt }장은 금화가 돼요. 이제 시작할 수 있어요.
    chart: sankey

  - id: no-bank
    rules: [ROY-setup-4]
    position: {players: 2, harbour: [green-3s-3c, priest]}
    moves: [stop]
    zones: [harbour, purses]
    highlight: [deck]
    values: {before: start(len(deck)), after: len(deck), paid: gain(A.coins)}
    say:
      en: There is no bank. The deck holds { COUNT($before, "cards") }; keep an eye on it as A takes the ship.
      fr: 'Il n’y a pas de banque. La pioche compte { COUNT($before, "cards") } : surveillez-la pendant que A prend le Navire.'
      ko: '은행은 따로 없어요. 더미에 { COUNT($before, "cards", josa: "이") } 있는데, A가 배를 가져올 때 어떻게 되는지 보세요.'
    watch: [take green-3s-3c]
    done:
      en: Down to { $after }. A’s { COUNT($paid, "coins") } came **face down off the deck**, so any card you have not seen may be in someone’s purse.
      fr: 'Plus que { $after }. Les { COUNT($paid, "coins") } de A viennent **de la pioche, face cachée** : toute carte que vous n’avez pas vue dort peut-être dans une bourse.'
      ko: '{ $after }장으로 줄었어요. A의 { COUNT($paid, "coins", josa: "은") } **더미에서 뒷면 그대로** 가져온 거예요. 아직 못 본 카드는 누군가의 금화일지도 몰라요.'
    chart: sankey

  - id: spend
    rules: [ROY-setup-4]
    position:
      players: [{coins: 6}, {}]
      harbour: [yellow-4s-4c, settler, sailor-3]
    moves: [stop]
    zones: [harbour, purses]
    values: {n: end(-gain(A.coins))}
    say:
      en: Coins that you spend go on the discard pile. **Send exactly { COUNT($n, "coins") } there.**
      fr: Les pièces dépensées vont à la défausse. **Envoyez-y exactement { COUNT($n, "coins") }.**
      ko: 쓴 금화는 버린 카드 더미로 가요. **금화를 정확히 { $n }개 써 보세요.**
    goal: moved(kind="coins", target="discard") == 4
    solution: [take settler]
    traps:
      - moves: [take yellow-4s-4c]
        say:
          en: Those coins went the other way, from the deck to you. It is hiring that costs.
          fr: Ces pièces ont fait le chemin inverse, de la pioche à votre bourse. C’est recruter qui coûte.
          ko: 그 금화는 반대로 더미에서 나에게 왔어요. 금화를 쓰는 건 고용할 때예요.
    miss:
      en: Look for the person whose cost is { $n }.
      fr: Cherchez le Personnage qui coûte { $n }.
      ko: 비용이 { $n }인 인물을 찾아보세요.
    done:
      en: From deck to purse to discard pile. A coin is just a card on its travels.
      fr: "De la pioche à la bourse, puis à la défausse : une pièce n’est qu’une carte en voyage."
      ko: 더미에서 내 앞으로, 다시 버린 카드 더미로. 금화는 돌고 도는 카드일 뿐이에요.
    chart: sankey

  - id: reshuffle
    rules: [ROY-setup-5]
    position:
      players: [{coins: 3}, {coins: 106}]
      harbour: [blue-2s-3c, priest]
      discard: [settler, captain, sailor-3, red-1s-1c, green-1s-1c, jack, governor]
    moves: [stop]
    zones: [harbour]
    say:
      en: The deck is down to its last card, but there are discards. You take the blue ship. **How many coins do you get?**
      fr: Il ne reste qu’une carte dans la pioche, mais la défausse est garnie. Vous prenez le Navire bleu. **Combien de pièces touchez-vous ?**
      ko: 더미에는 한 장만 남았고, 버린 카드는 있어요. 파란색 배를 가져오면 **금화를 몇 개 받을까요?**
    then: [take blue-2s-3c]
    ask: gain(A.coins)
    traps:
      - answer: start(len(deck))
        say:
          en: An empty deck stops nothing. The discards can be used again.
          fr: "Une pioche vide n’arrête rien : la défausse peut resservir."
          ko: 더미가 비어도 괜찮아요. 버린 카드를 다시 쓸 수 있어요.
    miss:
      en: The ship pays what it shows, as long as there are cards to pay with.
      fr: Le Navire paie ce qu’il indique, tant qu’il reste des cartes pour payer.
      ko: 줄 카드가 있는 한, 배에 적힌 만큼 받아요.
    done:
      en: When you need a card and the deck is empty, **shuffle the discards** into a new deck and carry on.
      fr: S’il vous faut une carte et que la pioche est vide, **mélangez la défausse** pour en refaire une, et continuez.
      ko: 카드가 필요한데 더미가 비었다면 **버린 카드를 섞어** 새 더미를 만들고 계속해요.

  - id: no-cards
    rules: [ROY-setup-6]
    position:
      players: [{coins: 3}, {coins: 113}]
      harbour: [blue-2s-3c, priest]
    moves: [stop]
    zones: [harbour]
    say:
      en: A very rare case. One card is left in the deck, and **none** in the discard pile. You take the same ship. **How many coins can it pay?**
      fr: "Un cas rarissime : une carte dans la pioche, et **aucune** dans la défausse. Vous prenez le même Navire. **Combien de pièces peut-il vous verser ?**"
      ko: 아주 드문 경우예요. 더미에는 한 장, 버린 카드는 **하나도 없어요**. 같은 배를 가져오면 **금화를 몇 개 받을 수 있을까요?**
    then: [take blue-2s-3c]
    ask: gain(A.coins)
    miss:
      en: Every coin is a card. Count the cards that are left to be had.
      fr: Chaque pièce est une carte. Comptez celles qui restent à prendre.
      ko: 금화 하나가 카드 한 장이에요. 가져올 수 있는 카드를 세어 보세요.
    done:
      en: The rest is lost. If a round ends with both piles empty, score the game. **This is our own ruling**, as we found no source for it.
      fr: "Le reste est perdu. Si un tour de table s’achève avec les deux piles vides, comptez les points. **Cet arbitrage est le nôtre** : nous n’avons trouvé aucune source."
      ko: 나머지는 받지 못해요. 라운드가 끝날 때 두 더미가 모두 비어 있으면 점수를 계산해요. 근거 자료를 찾지 못해 **저희가 정한 판정**이에요.

recap:
  - en: Two to { $most } players, each with **{ COUNT($purse, "cards") } face down** as coins.
    fr: De 2 à { $most } joueurs, chacun avec **{ COUNT($purse, "cards") } face cachée** en guise de pièces.
    ko: '2~{ $most }명이 각자 **{ COUNT($purse, "cards", josa: "을") } 뒷면으로** 받아 금화로 써요.'
  - en: The Expedition for a Captain, a Priest and a Settler starts face up with five players, and is left out otherwise.
    fr: "L’Expédition Capitaine, Prêtre et Colon ne sert qu’à cinq joueurs : elle est alors visible dès le début."
    ko: 선장·사제·정착민 원정은 5인일 때만 펼쳐 놓고, 아니면 빼요.
  - en: Coins come **off the deck**, and are spent **onto the discard pile**.
    fr: Les pièces gagnées viennent **de la pioche** ; les pièces dépensées vont **à la défausse**.
    ko: 금화는 **더미에서** 받고, 쓰면 **버린 카드 더미로** 가요.
  - en: When the deck runs out, shuffle the discards.
    fr: Quand la pioche est vide, mélangez la défausse.
    ko: 더미가 떨어지면 버린 카드를 섞어요.

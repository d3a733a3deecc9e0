format: 1
game: port-royal
title: {en: In another’s turn, fr: Pendant le tour d’un autre, ko: 남의 차례에 가져오기}
summary:
  en: Everyone may take a card, for a fee.
  fr: Chacun peut se servir, contre une commission.
  ko: 수수료만 내면 누구나 가져올 수 있어요.
icon: scales
values:
  fee: rules.figures.fee

steps:
  - id: leftovers
    rules: [ROY-trade-3]
    position:
      players: [{coins: 4}, {coins: 1}, {coins: 5}]
      harbour: [settler, green-3s-3c, sailor-3]
    moves: [stop]
    zones: [harbour, purses]
    say:
      en: You never just wait in Port Royal. A is the **active player**, whose turn it is, and takes first.
      fr: "À Port Royal, on n’attend jamais les bras croisés. A est le **joueur actif** : c’est son tour, il se sert en premier."
      ko: 포트로얄에서는 남의 차례에도 할 일이 있어요. 지금은 **현재 플레이어**인 A가 먼저 가져와요.
    watch:
      - take settler
      - move: take green-3s-3c
        say:
          en: Going clockwise, the others may now take **one card** each, and pay A a **fee of { COUNT($fee, "coins") }** for it. B wants the ship.
          fr: Puis chacun des autres, dans le sens horaire, peut prendre **une carte**, en versant à A une **commission de { COUNT($fee, "coins") }**. B veut le Navire.
          ko: '이제 나머지 사람이 시계 방향으로 **한 장씩** 가져올 수 있고, A에게 **수수료로 { COUNT($fee, "coins", josa: "을") }** 내요. B는 배를 골라요.'
      - move: pass
        say:
          en: B took the ship’s coins, and handed one to A. C would rather save, and passes.
          fr: B a encaissé le Navire et remis une pièce à A. C préfère économiser, et passe.
          ko: B는 배로 받은 금화에서 1개를 A에게 줬어요. C는 금화를 아끼려고 패스해요.
    done:
      en: Whatever is left is discarded. The next turn is B’s, with an empty harbour.
      fr: Ce qui reste est défaussé. C’est au tour de B, avec une réserve vide.
      ko: 남은 카드는 버려요. 이제 빈 항구에서 B의 차례가 시작돼요.
    chart: {name: sankey, kinds: [coins]}

  - id: price-and-fee
    rules: [ROY-trade-3]
    position:
      players: [{}, {coins: 7}, {}]
      harbour: [priest, blue-1s-2c]
    moves: [stop, pass]
    zones: [harbour, purses]
    say:
      en: You are B, and it is A’s turn. You hire the Priest. **How many coins leave your purse?**
      fr: Vous êtes B, et c’est le tour de A. Vous recrutez le Prêtre. **Combien de pièces quittent votre bourse ?**
      ko: 나는 B이고 지금은 A의 차례예요. 사제를 고용하면 **내 금화는 몇 개 줄어들까요?**
    then: [take priest]
    ask: -gain(B.coins)
    traps:
      - answer: card("priest").cost
        say:
          en: That is the Priest’s cost. A wants something too.
          fr: C’est le coût du Prêtre. Mais A réclame aussi son dû.
          ko: 그건 사제의 비용이에요. A에게도 낼 것이 있어요.
    miss:
      en: Add the fee to the cost on the card.
      fr: Ajoutez la commission au coût de la carte.
      ko: 카드에 적힌 비용에 수수료를 더하세요.
    done:
      en: The cost goes to the discard pile, and the fee to A.
      fr: Le coût va à la défausse, la commission à A.
      ko: 비용은 버린 카드 더미로, 수수료는 A에게 가요.

  - id: just-short
    rules: [ROY-trade-3]
    position:
      players: [{}, {coins: 4}, {}]
      harbour: [captain, red-3s-2c, trader-blue-3]
    moves: [stop, pass]
    zones: [harbour, purses]
    values: {coins: start(B.coins)}
    say:
      en: A’s turn again, and you have { COUNT($coins, "coins") }. **Score a point.**
      fr: C’est encore le tour de A, et vous avez { COUNT($coins, "coins") }. **Marquez un point.**
      ko: 이번에도 A의 차례이고 내 금화는 { $coins }개예요. **1점을 얻어 보세요.**
    goal: gain(B.score) > 0
    solution: [take trader-blue-3]
    traps: [take captain]
    miss:
      en: Only persons score. Which one can you afford, fee included?
      fr: Seuls les Personnages rapportent des points. Lequel pouvez-vous payer, commission comprise ?
      ko: 승점은 인물만 줘요. 수수료까지 낼 수 있는 인물은 누구일까요?
    done:
      en: To hire, you need the cost and the fee in hand.
      fr: Pour recruter, il faut de quoi payer à la fois le coût et la commission.
      ko: 고용하려면 비용과 수수료가 모두 있어야 해요.

  - id: penniless
    rules: [ROY-trade-3]
    position:
      players: [{}, {coins: 0}, {}]
      harbour: [yellow-1s-1c, sailor-3, black-7s-3c]
    moves: [stop, pass]
    zones: [harbour, purses]
    say:
      en: This time you have no coins, not even for the fee. **Come out of A’s turn richer, if you can.**
      fr: Cette fois, vous n’avez rien, pas même de quoi payer la commission. **Sortez plus riche du tour de A, si c’est possible.**
      ko: 이번에는 수수료 낼 금화조차 없어요. **할 수 있다면 A의 차례에 금화를 벌어 보세요.**
    goal: gain(B.coins) > 0
    solution: [take black-7s-3c]
    traps:
      - moves: [pass]
        mistake: fee-to-bank
        say:
          en: You did not have to pass. For a ship, you may pay the fee out of what it brings.
          fr: "Rien ne vous forçait à passer : pour un Navire, la commission peut se payer sur son revenu."
          ko: 패스하지 않아도 됐어요. 배는 받은 금화로 수수료를 낼 수 있어요.
    miss:
      en: That ship’s only coin went straight to A. Try a richer one.
      fr: L’unique pièce de ce Navire a filé chez A. Essayez-en un plus riche.
      ko: 그 배로 받은 금화 1개가 그대로 A에게 갔어요. 더 큰 배를 골라 보세요.
    done:
      en: Collect first, then pay. An empty purse never keeps you from a ship.
      fr: On encaisse d’abord, on paie ensuite. Une bourse vide n’empêche jamais de prendre un Navire.
      ko: 먼저 받고 나중에 내요. 금화가 없어도 배는 가져올 수 있어요.

  - id: not-your-colours
    rules: [ROY-trade-3, ROY-trade-1]
    position:
      players: [{}, {coins: 9}, {}]
      harbour: [yellow-1s-2c, blue-2s-2c, green-3s-2c, red-3s-2c, black-4s-2c]
    moves: [stop]
    you: B
    zones: [harbour]
    say:
      en: A reached all five colours, yet is about to pass. You are next, with coins to spare. **How many cards may you take?**
      fr: A a réuni les cinq couleurs, et va pourtant passer. Vous venez ensuite, la bourse pleine. **Combien de cartes pouvez-vous prendre ?**
      ko: A가 다섯 색을 다 모으고도 패스하려고 해요. 다음은 금화가 넉넉한 내 순서예요. **몇 장을 가져올 수 있을까요?**
    then: [pass]
    ask: picks
    options: [1, 2, 3, 5]
    traps:
      - answer: len(harbour)
        mistake: buy-all-you-can
        say:
          en: Paying more fees does not buy more cards.
          fr: Payer plus de commissions ne donne pas droit à plus de cartes.
          ko: 수수료를 더 낸다고 더 가져올 수는 없어요.
    miss:
      en: The colours reward only the active player, who took the risk.
      fr: Les couleurs ne récompensent que le joueur actif, qui a pris le risque.
      ko: 색깔 보너스는 위험을 무릅쓴 현재 플레이어만 받아요.
    done:
      en: In another’s turn it is one card, whatever the colours.
      fr: Pendant le tour d’un autre, c’est une carte, quelles que soient les couleurs.
      ko: 남의 차례에는 색과 상관없이 한 장이에요.

  - id: harbour-master
    rules: [ROY-trade-3]
    position:
      players: [{coins: 1}, {coins: 2}, {coins: 5}]
      harbour: [blue-2s-3c, red-3s-2c, settler]
    moves: [stop]
    zones: [harbour, purses]
    say:
      en: Now you are A, the active player. You take the blue ship, B takes the red, and C hires the Settler. **How many coins do you gain in all?**
      fr: Vous voici A, le joueur actif. Vous prenez le Navire bleu, B le rouge, et C recrute le Colon. **Combien de pièces gagnez-vous en tout ?**
      ko: 이제 내가 현재 플레이어 A예요. 나는 파란색 배를, B는 빨간색 배를 가져오고 C는 정착민을 고용해요. **내가 버는 금화는 모두 몇 개일까요?**
    then: [take blue-2s-3c, take red-3s-2c, take settler]
    ask: gain(A.coins)
    traps:
      - answer: card("blue-2s-3c").coins
        mistake: fee-to-bank
        say:
          en: That is just your ship. The fees are not discarded; they come to you.
          fr: "Ce n’est que votre Navire. Les commissions ne vont pas à la défausse : elles sont pour vous."
          ko: 그건 배로 받은 금화만 센 거예요. 수수료는 버리는 것이 아니라 내가 받아요.
    miss:
      en: Count your ship, and one fee for each card that the others take. The Settler’s cost is discarded.
      fr: Comptez votre Navire, plus une commission par carte prise par les autres. Le coût du Colon, lui, est défaussé.
      ko: 배로 받은 금화에, 남이 가져간 카드마다 수수료를 더하세요. 정착민의 비용은 버린 카드 더미로 가요.
    done:
      en: A tempting harbour pays you twice, once in cards and once in fees.
      fr: "Une belle réserve vous paie deux fois : en cartes, puis en commissions."
      ko: 항구를 잘 차려 놓으면 카드로 한 번, 수수료로 또 한 번 벌어요.
    chart: {name: sankey, kinds: [coins]}

recap:
  - en: "Once the active player is done, the harbour is offered clockwise: **one card** each."
    fr: Après le joueur actif, chacun peut prendre **une carte**, dans le sens horaire.
    ko: 현재 플레이어 다음에는 시계 방향으로 각자 **한 장**을 가져올 수 있어요.
  - en: Each such card costs a fee of **{ COUNT($fee, "coins") }, paid to the active player**.
    fr: Chacune de ces cartes coûte **{ COUNT($fee, "coins") }, versée au joueur actif**.
    ko: '한 장마다 **현재 플레이어에게 { COUNT($fee, "coins", josa: "을") }** 내요.'
  - en: A ship’s income can pay the fee. To hire, you must hold both cost and fee.
    fr: Le revenu d’un Navire peut payer la commission. Pour un Personnage, il faut le coût et la commission.
    ko: 배는 받은 금화로 수수료를 내도 되고, 인물은 비용과 수수료가 모두 있어야 해요.
  - en: Cards that nobody took go to the discard pile.
    fr: Les cartes dont personne n’a voulu vont à la défausse.
    ko: 남은 카드는 버려요.

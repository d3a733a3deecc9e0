format: 1
game: port-royal
title: {en: Taxes, fr: La Taxation, ko: 세금 인상}
summary:
  en: Hoard coins, and lose half.
  fr: Qui amasse trop perd la moitié.
  ko: 금화를 쌓아 두면 절반을 잃어요.
icon: tax
values:
  limit: rules.figures.taxed_from

steps:
  - id: the-collector
    rules: [ROY-discover-7]
    position:
      players: [{coins: 4}, {coins: 14}, {coins: 2, cards: [sailor-3]}]
      deck: [tax-swords]
    zones: [harbour, purses]
    values: {had: start(B.coins), lost: -gain(B.coins)}
    say:
      en: A **Tax Increase** takes effect the moment it is turned up. Everyone with **{ COUNT($limit, "coins") } or more** loses half. B is sitting on { $had }.
      fr: 'Une **Taxation** agit dès qu’on la retourne : toute bourse d’**au moins { COUNT($limit, "coins") }** fond de moitié. Or celle de B en contient { $had }.'
      ko: "**세금 인상**은 펼치는 즉시 적용돼요. 금화가 **{ $limit }개 이상**인 사람은 모두 절반을 잃어요. B는 { $had }개나 쌓아 뒀네요."
    watch: [draw]
    done:
      en: B loses { $lost }. Then the card pays a coin, here to C for the **most swords**. It is discarded, and A’s turn goes on.
      fr: B en perd { $lost }. Puis la carte offre une pièce, ici à C, qui a **le plus d’Épées**. On la défausse, et le tour de A continue.
      ko: B는 { $lost }개를 잃었어요. 이어서 **칼이 가장 많은** C가 금화 1개를 받아요. 카드는 버리고 A의 차례가 계속돼요.
    chart: {name: sankey, kinds: [coins]}

  - id: on-the-line
    rules: [ROY-discover-7]
    position:
      players: [{coins: 12}, {cards: [sailor-3]}, {}]
      deck: [tax-swords]
    zones: [purses]
    values: {had: start(A.coins), under: rules.figures.taxed_from - 1}
    say:
      en: You hold exactly { COUNT($had, "coins") }, and turn up a Tax Increase. **How many do you lose?**
      fr: Vous avez exactement { COUNT($had, "coins") } et retournez une Taxation. **Combien en perdez-vous ?**
      ko: 금화가 딱 { $had }개인데 세금 인상을 펼쳤어요. **몇 개를 잃을까요?**
    then: [draw]
    ask: -gain(A.coins)
    traps:
      - answer: 0
        mistake: tax-threshold
        say:
          en: The tax starts at { $limit }, not above it.
          fr: La Taxation frappe dès { $limit }, pas seulement au-delà.
          ko: 세금은 { $limit }개를 넘어야 내는 것이 아니라 { $limit }개부터 내요.
    miss:
      en: You lose half of all your coins, not just the excess.
      fr: Vous perdez la moitié de toutes vos pièces, pas seulement l’excédent.
      ko: 넘는 만큼만이 아니라 가진 금화 전체의 절반을 잃어요.
    done:
      en: With { $under }, you would have kept them all.
      fr: Avec { $under }, vous auriez tout gardé.
      ko: "{ $under }개였다면 하나도 잃지 않았을 거예요."

  - id: odd-coin
    rules: [ROY-discover-7]
    position:
      players: [{cards: [sailor-3]}, {coins: 13}, {}]
      deck: [tax-swords]
    zones: [purses]
    values: {had: start(B.coins), lost: end(-gain(B.coins))}
    say:
      en: You turn up another. B, who was only watching, has { COUNT($had, "coins") }. **How many does B keep?**
      fr: Vous en retournez une autre. B, qui ne faisait que regarder, a { COUNT($had, "coins") }. **Combien B en garde-t-il ?**
      ko: 세금 인상이 또 나왔어요. 구경만 하던 B는 금화가 { $had }개예요. **B에게 몇 개가 남을까요?**
    then: [draw]
    ask: B.coins
    options: [6, 7, 12, 13]
    traps:
      - answer: start(B.coins)
        mistake: tax-threshold
        say:
          en: The tax hits everyone who is rich enough, whoever drew it.
          fr: La Taxation frappe tous les riches, peu importe qui l’a retournée.
          ko: 누가 펼쳤든 금화가 많은 사람은 모두 세금을 내요.
      - answer: -gain(B.coins)
        say:
          en: It is the loss that is rounded down, so the odd coin stays with B.
          fr: "C’est la perte qu’on arrondit vers le bas : la pièce qui ne se partage pas reste à B."
          ko: 잃는 개수를 내림해요. 반으로 나누고 남는 1개는 B가 가져요.
    miss:
      en: B loses half of the whole purse.
      fr: B perd la moitié de toute sa bourse.
      ko: B는 가진 금화 전체의 절반을 잃어요.
    done:
      en: The loss is rounded down, to { $lost }. The odd coin stays with its owner.
      fr: La perte est arrondie vers le bas, à { $lost }. L’arrondi profite toujours au joueur.
      ko: 잃는 수는 내림해서 { $lost }개예요. 반으로 나누고 남는 1개는 잃지 않아요.

  - id: underdog
    rules: [ROY-discover-7]
    position:
      players: [{coins: 1, cards: [pirate-7]}, {coins: 8, cards: [priest]}, {coins: 4, cards: [admiral-9]}]
      deck: [tax-points]
    zones: [purses]
    say:
      en: The other kind of tax card pays its coin for the **fewest points**. One is about to come up. **Who gets the coin?**
      fr: L’autre sorte de Taxation offre sa pièce à qui a **le moins de points**. En voici une. **Qui touche la pièce ?**
      ko: 다른 종류의 세금 인상은 **승점이 가장 낮은** 사람에게 금화를 줘요. 이번에 그 카드가 나와요. **누가 받을까요?**
    then: [draw]
    ask: A if gain(A.coins) else B if gain(B.coins) else C
    options: [A, B, C]
    traps:
      - answer: A
        say:
          en: A has the fewest coins and the most swords, but this card looks at points.
          fr: A possède le moins de pièces et le plus d’Épées, mais ici seuls les points comptent.
          ko: A는 금화가 가장 적고 칼이 가장 많지만, 이 카드는 승점을 봐요.
    miss:
      en: C leads on points. This coin is a consolation for whoever trails.
      fr: C mène aux points. Cette pièce console celui qui est à la traîne.
      ko: C는 승점이 가장 높아요. 이 금화는 뒤처진 사람을 위한 거예요.
    done:
      en: The bonus is paid even when nobody was rich enough to be taxed.
      fr: La prime est versée même si personne n’était assez riche pour payer.
      ko: 세금을 낸 사람이 없어도 보너스는 줘요.

  - id: all-tied
    rules: [ROY-discover-7]
    position: {players: 3, deck: [tax-swords]}
    zones: [purses]
    say:
      en: The first card of the game is the tax that rewards the most swords. Nobody has any. **How many players get a coin?**
      fr: La toute première carte est la Taxation qui récompense le joueur le mieux armé. Or personne n’a d’Épée. **Combien de joueurs gagnent une pièce ?**
      ko: 게임의 첫 카드로 칼이 가장 많은 사람에게 금화를 주는 세금 인상이 나왔어요. 칼을 가진 사람은 아무도 없어요. **몇 명이 금화를 받을까요?**
    then: [draw]
    ask: moved(kind="coins", source="deck")
    options: [0, 1, 2, 3]
    traps:
      - answer: 0
        mistake: tax-bonus-ties
        say:
          en: A tie cancels nothing, even a tie at zero.
          fr: Une égalité n’annule rien, même à zéro.
          ko: 동률이어도, 0으로 동률이어도 보너스는 사라지지 않아요.
    miss:
      en: There is no tie-break. Everyone who ties is paid.
      fr: "On ne départage pas : tous les ex aequo sont payés."
      ko: 따로 순위를 가리지 않아요. 동률인 사람은 모두 받아요.
    done:
      en: All tied players get the coin, and zero is a tie like any other.
      fr: Chaque ex aequo a sa pièce, même quand l’égalité est à zéro.
      ko: 동률이면 모두 받아요. 0도 엄연한 동률이에요.

  - id: stay-under
    rules: [ROY-discover-7]
    position:
      players: [{coins: 9}, {}, {}]
      harbour: [yellow-1s-1c, red-6s-3c, green-3s-2c]
    moves: [stop]
    zones: [harbour, purses]
    values: {coins: A.coins}
    say:
      en: You are saving up, and a tax could come in anyone’s turn. **Get as rich as you can while staying out of its reach.**
      fr: Vous économisez, et une Taxation peut tomber au tour de n’importe qui. **Enrichissez-vous au maximum tout en restant hors d’atteinte.**
      ko: 금화를 모으는 중인데, 세금 인상은 누구 차례에든 나올 수 있어요. **세금을 내지 않는 선에서 최대한 벌어 보세요.**
    goal: A.coins == rules.figures.taxed_from - 1
    solution: [take green-3s-2c]
    traps:
      - moves: [take red-6s-3c]
        mistake: tax-threshold
        say:
          en: That makes { $coins }, just enough to lose half.
          fr: Cela fait { $coins }, juste assez pour en perdre la moitié.
          ko: 그러면 { $coins }개, 딱 세금에 걸려서 절반을 잃게 돼요.
    miss:
      en: With { $coins } you are safe, but you could be richer and still safe.
      fr: Avec { $coins }, vous êtes à l’abri, mais vous pouviez l’être avec davantage.
      ko: "{ $coins }개면 안전하지만, 더 벌어도 안전했어요."
    done:
      en: '{ COUNT($coins, "coins") } is the largest safe purse. Beyond that, it is time to spend.'
      fr: '{ COUNT($coins, "coins") } : c’est la plus grosse bourse sans risque. Au-delà, il est temps de dépenser.'
      ko: 금화는 { $coins }개까지 안전해요. 그보다 많아지면 쓸 때가 된 거예요.

recap:
  - en: '**Everyone with { COUNT($limit, "coins") } or more** loses half, and keeps the odd coin.'
    fr: '**Toute bourse d’au moins { COUNT($limit, "coins") }** fond de moitié, et l’arrondi profite au joueur.'
    ko: "**금화가 { $limit }개 이상인 사람은 모두** 절반을 잃고, 반으로 나누고 남는 1개는 잃지 않아요."
  - en: Next, the card rewards the **most swords** or the **fewest points** with a coin. Everyone in a tie is paid.
    fr: La carte offre ensuite une pièce à qui a **le plus d’Épées** ou **le moins de points**. Chaque ex aequo a la sienne.
    ko: 이어서 카드에 따라 **칼이 가장 많거나 승점이 가장 낮은** 사람이 1개를 받아요. 동률이면 모두 받아요.
  - en: A tax does not end the turn. Discard it and carry on.
    fr: "Une Taxation ne met pas fin au tour : défaussez-la et continuez."
    ko: 세금 인상이 나와도 차례는 끝나지 않아요. 카드를 버리고 계속해요.

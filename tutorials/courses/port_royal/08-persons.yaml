format: 1
game: port-royal
title: {en: Persons and powers, fr: Personnages et pouvoirs, ko: 인물과 능력}
summary:
  en: Trader, Mademoiselle and Governor improve what you take.
  fr: "Négociant, Demoiselle et Gouverneur : pour mieux se servir."
  ko: 상인, 아가씨, 총독은 카드를 가져올 때 도움이 돼요.
icon: mademoiselle
chapter: {en: Your crew, fr: Votre équipage, ko: 인물 고용하기}

steps:
  - id: trader
    rules: [ROY-person-1]
    position:
      players: [{coins: 0, cards: [trader-blue-3]}, {}]
      harbour: [blue-2s-2c, settler]
    moves: [stop]
    zones: [harbour, player:A]
    values: {paid: gain(A.coins), ship: 'card("blue-2s-2c").coins'}
    say:
      en: Each **Trader** has a colour, and adds a coin whenever you take a ship of that colour. A has a blue one.
      fr: Chaque **Négociant** a sa couleur, et ajoute une pièce quand vous prenez un Navire de cette couleur. A en a un bleu.
      ko: "**상인**에게는 저마다 색이 있어요. 그 색 배를 가져올 때마다 금화를 1개 더 줘요. A의 상인은 파란색이에요."
    watch: [take blue-2s-2c]
    done:
      en: The ship paid { $ship }, and the Trader made it { $paid }.
      fr: Le Navire rapportait { $ship } ; avec le Négociant, cela fait { $paid }.
      ko: 배에서 { $ship }개, 상인 덕에 모두 { $paid }개를 받았어요.

  - id: wrong-colour
    rules: [ROY-person-1]
    position:
      players: [{cards: [trader-blue-3]}, {}]
      harbour: [red-3s-2c, priest]
    moves: [stop]
    zones: [harbour, player:A]
    say:
      en: You have the same blue Trader, and take the red ship. **How many coins do you get?**
      fr: Avec ce même Négociant bleu, vous prenez le Navire rouge. **Combien de pièces touchez-vous ?**
      ko: 같은 파란색 상인을 두고 빨간색 배를 가져와요. **금화를 몇 개 받을까요?**
    then: [take red-3s-2c]
    ask: gain(A.coins)
    traps:
      - answer: gain(A.coins) + 1
        mistake: trader-any-ship
        say:
          en: Your Trader deals only with blue ships.
          fr: Votre Négociant ne traite qu’avec les Navires bleus.
          ko: 내 상인은 파란색 배하고만 거래해요.
    miss:
      en: Read the coins on the ship, then check the Trader’s colour.
      fr: Lisez les pièces du Navire, puis vérifiez la couleur du Négociant.
      ko: 배에 적힌 금화를 보고, 상인의 색을 확인해 보세요.
    done:
      en: Wrong colour, no bonus.
      fr: Pas la bonne couleur, pas de bonus.
      ko: 색이 다르면 보너스도 없어요.

  - id: two-traders
    rules: [ROY-person-1]
    position:
      players: [{coins: 0, cards: [trader-green-3, trader-green-3]}, {}]
      harbour: [yellow-4s-3c, green-3s-2c, black-2s-1c]
    moves: [stop]
    zones: [harbour, player:A]
    values: {paid: gain(A.coins)}
    say:
      en: Now two green Traders work for you. **Take the ship that pays you most.**
      fr: Deux Négociants verts travaillent maintenant pour vous. **Prenez le Navire qui vous rapporte le plus.**
      ko: 이제 초록색 상인이 두 명이에요. **나에게 금화를 가장 많이 주는 배를 가져오세요.**
    goal: gain(A.coins) >= 4
    solution: [take green-3s-2c]
    traps:
      - moves: [take yellow-4s-3c]
        mistake: copies-do-not-stack
        say:
          en: That paid { $paid }. On a green ship, each of your Traders would add a coin.
          fr: Cela rapporte { $paid }. Sur un Navire vert, chacun de vos Négociants ajouterait sa pièce.
          ko: "{ $paid }개를 받았어요. 초록색 배였다면 상인 두 명이 1개씩 더해 줬을 거예요."
    miss:
      en: Work out each ship’s coins with your Traders counted in.
      fr: Calculez ce que rapporte chaque Navire, Négociants compris.
      ko: 상인까지 넣어서 배마다 받을 금화를 계산해 보세요.
    done:
      en: '{ COUNT($paid, "coins") } from a small ship. **Copies add up**, for every kind of person.'
      fr: '{ COUNT($paid, "coins") } pour un petit Navire ! **Les pouvoirs identiques se cumulent**, quel que soit le Personnage.'
      ko: '작은 배로 { COUNT($paid, "coins", josa: "을") } 벌었어요. 어떤 인물이든 **여러 명이면 효과가 중첩돼요**.'

  - id: mademoiselles
    rules: [ROY-person-2]
    position:
      players: [{coins: 8, cards: [mademoiselle-7, mademoiselle-7]}, {}]
      harbour: [pirate-7, yellow-1s-1c]
    moves: [stop]
    zones: [harbour, player:A]
    say:
      en: A **Mademoiselle** makes every hire a coin cheaper. You have two. **What does this Pirate cost you?**
      fr: Une **Demoiselle** vous fait économiser une pièce à chaque recrutement. Vous en avez deux. **Combien vous coûte ce Pirate ?**
      ko: "**아가씨**가 있으면 고용할 때마다 금화 1개를 덜 내요. 나에게는 두 명이 있어요. **이 해적은 얼마일까요?**"
    then: [take pirate-7]
    ask: -gain(A.coins)
    traps:
      - answer: 1 - gain(A.coins)
        mistake: copies-do-not-stack
        say:
          en: That is with one Mademoiselle. The second haggles too.
          fr: C’est le prix avec une seule Demoiselle. La seconde marchande aussi.
          ko: 그건 아가씨가 한 명일 때예요. 두 번째 아가씨도 값을 깎아요.
    miss:
      en: Start from the cost on the card, and take off one for each Mademoiselle.
      fr: Partez du coût de la carte et retirez une pièce par Demoiselle.
      ko: 카드의 비용에서 아가씨 한 명마다 1씩 빼 보세요.
    done:
      en: Each takes a coin off. At best, the person is free.
      fr: Chacune obtient une pièce de rabais. Au mieux, le Personnage est gratuit.
      ko: 한 명마다 1개씩 깎아요. 다만 0보다 내려가지는 않아요.

  - id: not-the-fee
    rules: [ROY-person-2, ROY-trade-3]
    position:
      players: [{}, {coins: 5, cards: [mademoiselle-7, mademoiselle-7, mademoiselle-9, mademoiselle-9]}]
      harbour: [sailor-3]
    moves: [stop, pass]
    zones: [harbour, player:B]
    say:
      en: You are B, with all four Mademoiselles, and hire this Sailor **in A’s turn**. **How many coins leave your purse?**
      fr: Vous êtes B, avec les quatre Demoiselles, et recrutez ce Matelot **pendant le tour de A**. **Combien de pièces quittent votre bourse ?**
      ko: 나는 아가씨 네 명을 모두 가진 B예요. **A의 차례에** 이 선원을 고용하면 **금화는 몇 개 줄어들까요?**
    then: [take sailor-3]
    ask: -gain(B.coins)
    traps:
      - answer: 0
        say:
          en: The Sailor is free, but no Mademoiselle can charm away A’s fee.
          fr: Le Matelot est gratuit, mais A réclame sa commission, Demoiselles ou pas.
          ko: 선원은 공짜지만, 아가씨도 A의 수수료는 못 깎아요.
      - answer: card("sailor-3").cost + rules.figures.fee
        mistake: powers-only-when-active
        say:
          en: Your Mademoiselles haggle in other players’ turns too.
          fr: Vos Demoiselles marchandent aussi pendant le tour des autres.
          ko: 아가씨는 남의 차례에도 값을 깎아 줘요.
    miss:
      en: Bring the cost down, no further than zero. Then add the fee.
      fr: Réduisez le coût, sans passer sous zéro, puis ajoutez la commission.
      ko: 비용을 0까지만 깎은 다음 수수료를 더하세요.
    done:
      en: The cost stops at zero, and the fee is never reduced.
      fr: Le coût s’arrête à zéro, et la commission ne baisse jamais.
      ko: 비용은 0에서 멈추고, 수수료는 줄지 않아요.

  - id: at-once
    rules: [ROY-trade-4, ROY-person-2]
    position:
      players: [{coins: 10}, {}]
      harbour: [settler, yellow-1s-1c, blue-1s-1c, mademoiselle-7, green-1s-1c, red-1s-1c]
    moves: [stop]
    zones: [harbour, purses]
    values: {coins: start(A.coins)}
    say:
      en: Four colours give you two cards, and you have { COUNT($coins, "coins") }. It looks one short. **Hire both persons.**
      fr: Quatre couleurs, donc deux cartes, et vous avez { COUNT($coins, "coins") }. Il semble en manquer une. **Recrutez les deux Personnages.**
      ko: 네 가지 색이라 두 장을 가져올 수 있고 금화는 { $coins }개예요. 하나 모자라 보이네요. **두 인물을 모두 고용해 보세요.**
    goal: len(A.cards) == 2
    until: to_move != A
    solution: [take mademoiselle-7, take settler]
    traps:
      - moves: [take settler]
        say:
          en: Now the Mademoiselle is out of reach. Which of the two makes the other cheaper?
          fr: La Demoiselle est désormais trop chère. Lequel des deux fait baisser le prix de l’autre ?
          ko: 이제 아가씨를 고용할 금화가 없어요. 둘 중 누가 다른 한 명의 값을 깎아 주나요?
    miss:
      en: You have only two cards to take, and both must be persons.
      fr: "Vous n’avez que deux cartes à prendre : gardez-les pour les Personnages."
      ko: 가져올 수 있는 두 장을 모두 인물에 써야 해요.
    done:
      en: She haggles **as soon as she is hired**. Powers need not wait for your next turn.
      fr: "Elle marchande **dès son recrutement** : un pouvoir n’attend pas votre prochain tour."
      ko: 아가씨는 **고용하자마자** 값을 깎아 줘요. 능력은 다음 차례까지 기다리지 않아도 돼요.

  - id: governor
    rules: [ROY-trade-1]
    position:
      players: [{cards: [governor]}, {}]
      harbour: [yellow-2s-2c, blue-1s-2c, green-1s-1c, black-4s-2c]
    zones: [harbour, player:A]
    say:
      en: A **Governor** is worth no points, but lets you take **one more card**. You stop here. **How many may you take?**
      fr: Un **Gouverneur** ne vaut aucun point, mais donne droit à **une carte de plus**. Vous vous arrêtez là. **Combien pouvez-vous en prendre ?**
      ko: "**총독**은 승점이 없는 대신 **카드를 한 장 더** 가져오게 해 줘요. 여기서 멈추면 **몇 장을 가져올 수 있을까요?**"
    then: [stop]
    ask: picks
    options: [1, 2, 3, 4]
    miss:
      en: Work out your share from the ship colours, then add one.
      fr: Calculez votre part d’après les couleurs de Navires, puis ajoutez une carte.
      ko: 배 색깔로 장수를 정한 뒤 한 장을 더하세요.
    done:
      en: Two for four colours, and one for the Governor.
      fr: Deux pour les quatre couleurs, une pour le Gouverneur.
      ko: 네 가지 색으로 두 장, 총독으로 한 장이에요.

  - id: always-on-duty
    rules: [ROY-trade-3, ROY-person-1]
    position:
      players: [{}, {coins: 0, cards: [governor, trader-red-3]}]
      harbour: [red-3s-2c, blue-2s-3c, captain]
    moves: [stop, pass]
    zones: [harbour, player:B]
    say:
      en: You are B, in A’s turn. Your Governor lets you take both ships, with a fee for each. Mind your red Trader. **How many coins will you end with?**
      fr: Vous êtes B, au tour de A. Grâce au Gouverneur, vous prenez les deux Navires, avec une commission pour chacun. Pensez à votre Négociant rouge. **Avec combien de pièces finissez-vous ?**
      ko: 나는 B이고 A의 차례예요. 총독 덕에 배 두 척을 가져오고 한 척마다 수수료를 내요. 빨간색 상인도 잊지 마세요. **내 금화는 몇 개가 될까요?**
    then: [take red-3s-2c, take blue-2s-3c]
    ask: B.coins
    traps:
      - answer: B.coins - 1
        mistake: powers-only-when-active
        say:
          en: Your Trader adds his coin in other players’ turns too.
          fr: Votre Négociant ajoute sa pièce même pendant le tour des autres.
          ko: 상인은 남의 차례에도 금화를 더해 줘요.
      - answer: B.coins + 1
        say:
          en: The fee is for each card, so you pay it twice.
          fr: "La commission est due par carte : vous la payez deux fois."
          ko: 수수료는 카드마다 내니까 두 번이에요.
    miss:
      en: Add both ships and the Trader’s coin, then take off two fees.
      fr: Additionnez les deux Navires et la pièce du Négociant, puis retirez deux commissions.
      ko: 배 두 척과 상인의 금화를 더하고, 수수료를 두 번 빼세요.
    done:
      en: Traders, Mademoiselles and Governors work **in everyone’s turn**.
      fr: Négociants, Demoiselles et Gouverneurs agissent **quel que soit le joueur actif**.
      ko: 상인, 아가씨, 총독은 **누구의 차례에든** 일해요.
    chart: {name: sankey, kinds: [coins]}

  - id: new-governor
    rules: [ROY-trade-4]
    position:
      players: [{coins: 11}, {}]
      harbour: [sailor-3, governor, black-2s-1c]
    moves: [stop]
    zones: [harbour, purses]
    say:
      en: One colour, so only one card to take. And yet… **Hire two persons.**
      fr: Une seule couleur, donc une seule carte à prendre. Et pourtant… **Recrutez deux Personnages.**
      ko: 색이 하나뿐이라 한 장만 가져올 수 있어요. 그래도… **두 명을 고용해 보세요.**
    goal: len(A.cards) == 2
    until: to_move != A
    solution: [take governor, take sailor-3]
    miss:
      en: As we play it, even a Governor works as soon as he is hired. Who should come first, and who second?
      fr: Ici, même un Gouverneur agit dès son recrutement. Qui prendre en premier, et qui ensuite ?
      ko: 여기서는 총독의 능력도 고용하자마자 적용돼요. 누구를 먼저, 누구를 나중에 고용해야 할까요?
    done:
      en: Here a new Governor gives his card at once. **This is disputed**, and some tables make him wait. Agree before you play.
      fr: "Ici, un Gouverneur tout juste recruté donne aussitôt sa carte. **Ce point est discuté** : certaines tables le font attendre. Mettez-vous d’accord avant de jouer."
      ko: 여기서는 방금 고용한 총독으로 바로 한 장을 더 가져와요. **해석이 갈리는 부분**이라 다음부터 적용하는 모임도 있으니 미리 정해 두세요.

recap:
  - en: "**Trader**: one more coin from each ship of his colour."
    fr: "**Négociant** : une pièce de plus par Navire de sa couleur."
    ko: "**상인**: 같은 색 배에서 금화 1개를 더 받아요."
  - en: "**Mademoiselle**: hiring costs a coin less, down to zero. The fee stays."
    fr: "**Demoiselle** : recruter coûte une pièce de moins, jusqu’à zéro. La commission reste due."
    ko: "**아가씨**: 고용 비용이 1 줄어요(0까지). 수수료는 그대로예요."
  - en: "**Governor**: one more card to take."
    fr: "**Gouverneur** : une carte de plus à prendre."
    ko: "**총독**: 카드를 한 장 더 가져와요."
  - en: They work in everyone’s turn, and copies add up. They also work at once, though that is disputed for the Governor.
    fr: Tous se cumulent et agissent aussi pendant le tour des autres. Leur effet est immédiat, même si ce point est discuté pour le Gouverneur.
    ko: 모두 누구의 차례에든 적용되고 중첩돼요. 고용 즉시 적용되지만, 총독만은 해석이 갈려요.

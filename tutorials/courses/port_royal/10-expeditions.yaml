format: 1
game: port-royal
title: {en: Expeditions, fr: Les Expéditions, ko: 원정}
summary:
  en: Swap a few persons for a lot of points.
  fr: Quelques Personnages contre beaucoup de points.
  ko: 인물 몇 명을 큰 승점과 바꿔요.
icon: expedition

steps:
  - id: set-sail
    rules: [ROY-expedition-1, ROY-person-5]
    position:
      players: [{coins: 1, cards: [settler, settler]}, {}]
      expeditions: [settler+settler]
    zones: [expeditions, player:A]
    values: {before: start(A.score), points: A.score, paid: gain(A.coins)}
    say:
      en: "**Settlers, Captains and Priests** have no power. You collect them for **Expeditions**. This one asks for two Settlers, and A has them."
      fr: "**Colons, Capitaines et Prêtres** n’ont pas de pouvoir : on les réunit pour les **Expéditions**. Celle-ci demande deux Colons, et A les possède."
      ko: "**정착민, 선장, 사제**는 능력이 없는 대신 **원정**에 필요해요. 이 원정에는 정착민 두 명이 필요한데, 마침 A에게 있어요."
    watch: [claim settler+settler settler settler]
    done:
      en: The Settlers are discarded. A keeps the Expedition, goes from { $before } points to { $points }, and collects { COUNT($paid, "coins") }.
      fr: Les Colons sont défaussés. A garde l’Expédition, passe de { $before } à { $points } points et encaisse { COUNT($paid, "coins") }.
      ko: 정착민은 버려요. A는 원정 카드를 가져와 { $before }점에서 { $points }점이 되고 { COUNT($paid, "coins") }도 받아요.
    chart: {name: sankey, kinds: [coins, points]}

  - id: farewell
    rules: [ROY-expedition-1]
    position:
      players: [{cards: [priest, priest, sailor-3]}, {}]
      expeditions: [priest+priest]
    zones: [expeditions, player:A]
    values: {before: start(A.score)}
    say:
      en: You have { COUNT($before, "points") }, and claim this Expedition with your Priests. **What is your score afterwards?**
      fr: Vous avez { COUNT($before, "points") } et réalisez cette Expédition avec vos Prêtres. **Quel est votre score ensuite ?**
      ko: 지금 { $before }점이에요. 사제들로 이 원정을 완수하면 **몇 점이 될까요?**
    then: [claim priest+priest priest priest]
    ask: A.score
    traps:
      - answer: start(A.score) + card("priest+priest").points
        mistake: expedition-keeps-crew
        say:
          en: The Priests really leave, and their points go with them.
          fr: Les Prêtres partent pour de bon, et leurs points avec eux.
          ko: 사제들은 정말로 떠나고, 그 승점도 함께 사라져요.
    miss:
      en: Count what is left in front of you, the Sailor and the Expedition.
      fr: "Comptez ce qui reste devant vous : le Matelot et l’Expédition."
      ko: 내 앞에 남는 선원과 원정의 승점을 더해 보세요.
    done:
      en: Always subtract the persons that you send away. It is still a fine bargain.
      fr: Pensez toujours à retirer les Personnages qui partent. L’affaire reste excellente.
      ko: 떠나보내는 인물의 승점은 꼭 빼세요. 그래도 남는 장사예요.

  - id: jack
    rules: [ROY-person-5, ROY-expedition-1]
    position:
      players: [{cards: [captain, jack, settler]}, {}]
      expeditions: [priest+priest+settler, settler+settler, captain+captain+settler]
      drawn: true
    moves: [stop]
    zones: [expeditions, player:A]
    values: {wanted: end(A.score), points: A.score}
    say:
      en: A **Jack of all Trades** can sail as a Settler, a Captain or a Priest. **Reach { COUNT($wanted, "points") } with one claim.**
      fr: Il vous manque un Colon, un Capitaine ou un Prêtre ? Un **Touche-à-tout** fera l’affaire. **Atteignez { COUNT($wanted, "points") } en une seule Expédition.**
      ko: "**만능 일꾼**은 정착민, 선장, 사제 중 한 명을 대신해요. **원정 한 번으로 { $wanted }점을 만들어 보세요.**"
    goal: A.score >= 6
    solution: [claim captain+captain+settler captain jack settler]
    traps: [claim priest+priest+settler priest priest settler]
    miss:
      en: You are on { $points }. Which large Expedition lacks just one of its persons?
      fr: Vous êtes à { $points }. À quelle grande Expédition ne manque-t-il qu’un seul Personnage ?
      ko: 지금 { $points }점이에요. 딱 한 명만 모자란 큰 원정은 어느 것일까요?
    done:
      en: The Jack sailed as your second Captain, and is discarded with the others.
      fr: "Le Touche-à-tout est parti comme second Capitaine : on le défausse avec les autres."
      ko: 만능 일꾼이 두 번째 선장이 되어 떠났어요. 다른 인물과 함께 버려요.

  - id: no-pick
    rules: [ROY-expedition-2]
    position:
      players: [{cards: [captain, captain]}, {}]
      harbour: [green-3s-2c, sailor-3]
      expeditions: [captain+captain]
    moves: [stop]
    zones: [expeditions, player:A]
    say:
      en: You have stopped, with one card to take. First you claim this Expedition. **How many harbour cards may you still take?**
      fr: Vous venez de vous arrêter, avec une carte à prendre. Vous réalisez d’abord cette Expédition. **Combien de cartes de la réserve pouvez-vous encore prendre ?**
      ko: 방금 멈춰서 카드를 한 장 가져올 수 있어요. 먼저 이 원정을 완수하면 **항구에서 몇 장을 더 가져올 수 있을까요?**
    then: [claim captain+captain captain captain]
    ask: picks if to_move == A else 0
    options: [0, 1, 2]
    traps:
      - answer: 0
        mistake: expedition-uses-a-pick
        say:
          en: An Expedition is not taken from the harbour, so it uses none of your share.
          fr: "Une Expédition ne se prend pas dans la réserve : elle n’entame pas votre part."
          ko: 원정은 항구에서 가져오는 것이 아니라서 장수에 들어가지 않아요.
    miss:
      en: A claim neither uses a card nor gives one.
      fr: Une Expédition ne change rien au nombre de cartes à prendre.
      ko: 원정을 완수해도 가져올 장수는 줄지도 늘지도 않아요.
    done:
      en: Claims are extra. Make as many as you can, at any moment of your own turn.
      fr: "Les Expéditions viennent en plus : vous pouvez en réaliser plusieurs, à tout moment de votre tour."
      ko: 원정은 덤이에요. 내 차례 중이라면 언제든 몇 장이든 완수할 수 있어요.

  - id: not-your-turn
    rules: [ROY-expedition-2]
    position:
      players: [{}, {cards: [priest, priest]}, {}]
      harbour: [red-3s-2c]
      expeditions: [priest+priest]
    moves: [stop]
    you: B
    zones: [expeditions, player:B]
    say:
      en: You are B, with two Priests. It is A’s turn, and you are about to get your chance to take a card. **May you claim the Expedition then?**
      fr: Vous êtes B, avec deux Prêtres. C’est le tour de A, et vous allez pouvoir prendre une carte. **Pourrez-vous en profiter pour réaliser l’Expédition ?**
      ko: 나는 사제가 두 명인 B예요. 지금은 A의 차례이고, 곧 내가 카드를 가져올 순서예요. **그때 원정을 완수해도 될까요?**
    then: [pass]
    ask: legal("claim *") > 0
    miss:
      en: Only the active player claims. You may take a card, but no more.
      fr: Seul le joueur actif réalise des Expéditions. Vous pouvez prendre une carte, sans plus.
      ko: 원정은 현재 플레이어만 완수해요. 나는 카드만 가져올 수 있어요.
    done:
      en: You must wait for your own turn, and hope that nobody gets there first.
      fr: Il faut attendre votre tour, en espérant que personne ne vous devance.
      ko: 누가 먼저 가져가지 않기를 바라며 내 차례를 기다려야 해요.

  - id: claim-first
    rules: [ROY-expedition-2]
    position:
      players: [{cards: [settler, settler]}, {cards: [settler, jack]}]
      harbour: [red-3s-2c, blue-1s-1c, green-1s-1c]
      expeditions: [settler+settler]
      deck: [red-skull-3c, red-6s-3c, red-skull-4c]
    zones: [harbour, expeditions]
    say:
      en: You have two Settlers, and are set on risking one more card. **Draw it, but make sure of the Expedition too.**
      fr: Vous avez deux Colons, et tenez à risquer encore une carte. **Piochez-la, mais assurez-vous aussi l’Expédition.**
      ko: 정착민이 두 명 있고, 한 장은 꼭 더 펼쳐 보고 싶어요. **한 장 더 펼치되 원정도 확실히 챙기세요.**
    goal: played("draw") and played("claim *")
    until: to_move != A or phase != "discover"
    solution: [claim settler+settler settler settler, draw]
    traps:
      - moves: [draw]
        mistake: expedition-uses-a-pick
        say:
          en: A bust ends your turn at once, with no claim. You need not wait for Trade to claim.
          fr: Un tour perdu s’arrête net, sans Expédition. Inutile d’attendre le Commerce pour la réaliser.
          ko: 차례에 실패하면 원정을 완수할 틈도 없이 끝나요. 원정은 거래까지 기다리지 않아도 돼요.
    miss:
      en: Safe, but you were to draw a card as well. You can claim in the middle of Discover.
      fr: C’est prudent, mais il fallait aussi piocher. On peut réaliser une Expédition en pleine Découverte.
      ko: 안전하지만 한 장을 더 펼치기로 했죠. 원정은 발견 도중에도 완수할 수 있어요.
    done:
      en: A bust, but the Expedition is already yours. **Claim before you take a risk.**
      fr: Tour perdu, mais l’Expédition est déjà à vous. **Réalisez-la avant de prendre un risque.**
      ko: 차례는 실패했지만 원정은 이미 내 것이에요. **모험하기 전에 먼저 완수하세요.**

  - id: grand-tour
    rules: [ROY-expedition-1, ROY-expedition-2, ROY-trade-4]
    position:
      players: [{coins: 2, cards: [captain, captain, priest]}, {}]
      harbour: [priest, yellow-2s-2c]
      expeditions: [priest+priest, captain+captain]
    moves: [stop]
    zones: [harbour, expeditions, player:A]
    values: {points: A.score, before: start(A.score)}
    say:
      en: A challenge. You have one card to take, and too few coins for the Priest. **Claim both Expeditions this turn.**
      fr: "Un défi : une seule carte à prendre, et pas assez de pièces pour le Prêtre. **Réalisez les deux Expéditions ce tour-ci.**"
      ko: 도전 과제예요. 가져올 카드는 한 장이고 사제를 고용할 금화는 모자라요. **이번 차례에 원정 두 장을 모두 완수하세요.**
    goal: len(expeditions) == 0
    until: to_move != A or len(expeditions) == 0
    solution: [claim captain+captain captain captain, take priest, claim priest+priest priest priest]
    traps: [take priest]
    miss:
      en: You need that Priest, so he must be your one card. Where else can coins come from?
      fr: "Il vous faut ce Prêtre : ce sera donc votre unique carte. D’où peuvent venir les pièces qui manquent ?"
      ko: 그 사제가 꼭 필요하니 한 장은 사제에게 써야 해요. 금화는 또 어디서 구할 수 있을까요?
    hints:
      - highlight: [expeditions]
        say:
          en: An Expedition pays coins as well as points.
          fr: Une Expédition rapporte aussi des pièces.
          ko: 원정은 승점뿐 아니라 금화도 줘요.
    done:
      en: From { $before } points to { $points } in one turn. Games are often won like this.
      fr: De { $before } à { $points } points en un tour. Bien des parties se gagnent ainsi.
      ko: 한 차례에 { $before }점에서 { $points }점이 됐어요. 승부는 흔히 이렇게 갈려요.
    chart: {name: sankey, kinds: [coins, points]}

recap:
  - en: An Expedition brings points and coins. The persons that it asks for are **discarded**, and no longer score.
    fr: Une Expédition rapporte des points et des pièces. Les Personnages demandés sont **défaussés**, et ne comptent plus.
    ko: 필요한 인물을 **버리고** 원정 카드와 금화를 받아요. 버린 인물의 승점은 사라져요.
  - en: Short of a Settler, a Captain or a Priest? Send a Jack of all Trades.
    fr: Un Touche-à-tout peut embarquer comme Colon, Capitaine ou Prêtre.
    ko: 만능 일꾼은 정착민, 선장, 사제 중 한 명을 대신해요.
  - en: Claim any number **in your own turn**. They do not count as cards taken.
    fr: Vous pouvez en réaliser plusieurs **pendant votre tour**, en plus des cartes que vous prenez.
    ko: "**내 차례에** 몇 장이든 완수할 수 있고, 가져오는 장수에 들어가지 않아요."
  - en: No claim after a bust, nor while you are deciding whether to repel a ship.
    fr: Pas d’Expédition après un tour perdu, ni pendant que vous décidez de repousser ou non un Navire.
    ko: 차례 실패 뒤나 배를 격퇴할지 정하는 도중에는 완수할 수 없어요.

format: 1
game: port-royal
title: {en: Quick start, fr: Démarrage rapide, ko: 빠른 시작}
summary:
  en: Just enough for your first game.
  fr: Juste ce qu’il faut pour une première partie.
  ko: 첫 판에 필요한 만큼만 배워요.
icon: play
values:
  target: rules.figures.target
  purse: rules.figures.coins
  limit: rules.figures.taxed_from

steps:
  - id: the-race
    position: {players: 3}
    zones: [harbour, purses]
    say:
      en: Port Royal is a race to **{ COUNT($target, "points") }**. Shuffle the deck and deal everyone { COUNT($purse, "cards") } face down; those are **coins**. You earn more from the deck, and spend them onto the discard pile.
      fr: 'Port Royal est une course aux **{ COUNT($target, "points") }**. Mélangez et donnez à chacun { COUNT($purse, "cards") } face cachée : ce sont les **pièces**. On en gagne dans la pioche, on les dépense à la défausse.'
      ko: 포트로얄은 **{ $target }점**을 향한 경주예요. 카드를 섞어 각자 뒷면으로 { $purse }장을 받는데, 이것이 **금화**예요. 금화는 더미에서 받고, 쓰면 버려요.

  - use: goal/a-turn
    say:
      en: On your turn, turn up cards into the **harbour**, one by one, until you choose to stop. Then take your pick. Watch A do it.
      fr: À votre tour, retournez des cartes une à une dans la **réserve portuaire**, jusqu’à décider de vous arrêter. Puis servez-vous. Regardez A.
      ko: 내 차례에는 멈추고 싶을 때까지 **항구**에 카드를 한 장씩 펼친 뒤 골라 가져와요. A의 차례를 지켜보세요.

  - use: discover/bust

  - use: trade/crowded
    say:
      en: Stop in time, and you take one card. **Four ship colours** in the harbour make it two, and **five** make it three. You stop here. **How many may you take?**
      fr: En vous arrêtant à temps, vous prenez une carte ; deux avec **quatre couleurs de Navires**, trois avec **cinq**. Vous vous arrêtez là. **Combien pouvez-vous en prendre ?**
      ko: 제때 멈추면 한 장을 가져와요. 항구의 배가 **네 색**이면 두 장, **다섯 색**이면 세 장이고요. 여기서 멈추면 **몇 장일까요?**

  - use: trade/cash-first

  - use: repelling/save-it
    say:
      en: Your Sailor and Pirate bring three **swords**. With at least as many as a ship shows, you may repel it as it appears, unless it bears a skull. **Save your turn.**
      fr: Votre Matelot et votre Pirate totalisent trois **Épées**. Si vous en avez au moins autant qu’un Navire, vous pouvez le repousser dès qu’il paraît, sauf s’il porte un Crâne. **Sauvez votre tour.**
      ko: 내 선원과 해적의 **칼**은 모두 3개예요. 칼이 배에 적힌 수 이상이면 그 배가 나온 순간 격퇴할 수 있어요. 해골 배만 빼고요. **내 차례를 지켜 내세요.**

  - use: expeditions/jack
    say:
      en: "**Expeditions** wait in their own row. In your turn, discard the persons shown to claim one. A Jack of all Trades replaces any one of them. **Claim the best that you can.**"
      fr: Les **Expéditions** attendent à part. À votre tour, défaussez les Personnages demandés pour en réaliser une ; un Touche-à-tout remplace l’un d’eux. **Réalisez la meilleure possible.**
      ko: "**원정**은 따로 놓여요. 내 차례에 필요한 인물을 버리면 완수하고, 만능 일꾼은 그중 한 명을 대신해요. **가능한 가장 좋은 원정을 완수하세요.**"

  - id: first-round
    rules: [ROY-discover-1, ROY-trade-2, ROY-trade-3]
    position:
      players: 2
      deck: [blue-2s-3c, sailor-3, captain, priest, settler, tax-swords, jack, governor, green-3s-2c, settler]
    zones: [harbour, purses]
    values: {points: A.score}
    say:
      en: Now a real first round, against B. You start. **Tap the deck.**
      fr: "Place à un vrai premier tour de table, contre B. Vous commencez : **touchez la pioche.**"
      ko: 이제 B와 진짜 첫 라운드를 해 봐요. 내가 먼저예요. **카드 더미를 누르세요.**
    guide:
      - draw
      - move: draw
        say:
          en: A rich ship. One colour is little risk, so **draw again**.
          fr: "Un beau Navire. Avec une seule couleur, le risque est faible : **piochez encore**."
          ko: 좋은 배네요. 색이 하나면 위험이 작으니 **한 장 더 펼치세요**.
      - move: stop
        say:
          en: A Sailor that you can afford. **Stop.**
          fr: Un Matelot dans vos moyens. **Arrêtez-vous.**
          ko: 지금 금화로 고용할 수 있는 선원이에요. **멈추세요.**
      - move: take sailor-3
        say:
          en: "**Hire the Sailor.**"
          fr: "**Recrutez le Matelot.**"
          ko: "**선원을 고용하세요.**"
      - move: take blue-2s-3c
        say:
          en: Then each other player may take one card, **paying you a coin** for it.
          fr: Chacun des autres peut ensuite prendre une carte, **en vous versant une pièce**.
          ko: 이어서 다른 사람도 한 장씩 가져갈 수 있는데, **나에게 금화 1개를 내요**.
      - draw
      - move: draw
        say:
          en: B’s turn opens with a **tax**. Anyone with { COUNT($limit, "coins") } or more would lose half. This card also pays a coin for the most swords, and that is you.
          fr: 'Le tour de B s’ouvre sur une **Taxation** : quiconque aurait { COUNT($limit, "coins") } ou plus en perdrait la moitié. Celle-ci offre aussi une pièce au plus d’Épées : à vous !'
          ko: B의 첫 카드는 **세금 인상**이에요. 금화가 { $limit }개 이상이면 절반을 잃어요. 이 카드는 칼이 가장 많은 사람에게 금화도 주는데, 바로 나예요.
      - draw
      - draw
      - stop
      - take settler
      - move: take green-3s-2c
        say:
          en: B has hired a Settler. Now you may take a card, for a coin. **Take the ship.**
          fr: B a recruté un Colon. À vous de prendre une carte, contre une pièce. **Prenez le Navire.**
          ko: B가 정착민을 고용했어요. 이제 나도 금화 1개를 내고 한 장 가져올 수 있어요. **배를 가져오세요.**
    done:
      en: One round played. When someone has { COUNT($target, "points") }, finish the round; most points wins, then most coins. You are ready!
      fr: 'Voilà un tour de table. Dès que quelqu’un a { COUNT($target, "points") }, on finit celui en cours : le plus de points gagne, puis le plus de pièces. À vous de jouer !'
      ko: 이렇게 한 라운드예요. 누군가 { $target }점이 되면 그 라운드까지 하고 승점, 그다음 금화 순으로 승자를 가려요. 이제 준비 끝!
    chart: sankey

recap:
  - en: Draw, then stop before **two ships of one colour**.
    fr: Piochez, et arrêtez-vous avant **deux Navires de même couleur**.
    ko: "**같은 색 배 두 척**이 나오기 전에 멈추세요."
  - en: Keep the player aid at hand for the persons’ powers and the five-player Expedition.
    fr: Gardez l’aide de jeu sous la main pour les pouvoirs et l’Expédition à cinq joueurs.
    ko: 인물의 능력과 5인용 원정은 요약표를 곁에 두고 보세요.

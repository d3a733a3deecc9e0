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
      en: 'Port Royal is a race to **{ COUNT($target, "points") }**. Shuffle the deck and deal everyone { COUNT($purse, "cards") } face down, unseen: those are **coins**. You earn more from the deck, and spend them onto the discard pile. Empty deck? Shuffle the discards.'
      fr: 'Port Royal est une course aux **{ COUNT($target, "points") }**. Mélangez et donnez à chacun { COUNT($purse, "cards") } face cachée, que personne ne regarde : ce sont les **pièces**. Vos gains viennent de la pioche, vos dépenses vont à la défausse. Pioche vide ? Mélangez la défausse.'
      ko: 포트로얄은 **{ $target }점**을 목표로 겨루는 게임이에요. 카드를 섞어 각자 뒷면으로 { $purse }장을 받는데, 이것이 **금화**이고 앞면은 보지 않아요. 금화는 더미에서 받고, 쓰면 버려요. 더미가 떨어지면 버린 카드를 섞어요.

  - use: goal/a-turn
    say:
      en: On your turn, turn up cards into the **harbour**, one by one, until you choose to stop. Then take your pick. Watch A do it.
      fr: "À votre tour, retournez des cartes une à une : elles forment la **réserve portuaire**. Arrêtez-vous quand vous voulez, puis servez-vous. Regardez jouer A."
      ko: 내 차례에는 멈추고 싶을 때까지 **항구**에 카드를 한 장씩 펼친 뒤 골라 가져와요. A의 차례를 지켜보세요.

  - use: discover/bust

  - use: trade/crowded
    say:
      en: Stop in time, and you may take one card. **Four ship colours** in the harbour make it two, and **five** make it three. You stop here. **How many may you take?**
      fr: Si vous vous arrêtez à temps, vous avez droit à une carte ; deux avec **quatre couleurs de Navires**, trois avec **cinq**. Vous vous arrêtez là. **Combien pouvez-vous en prendre ?**
      ko: 제때 멈추면 한 장을 가져올 수 있어요. 항구의 배가 **네 색**이면 두 장, **다섯 색**이면 세 장이고요. 여기서 멈추면 **몇 장일까요?**

  - use: trade/cash-first

  - use: repelling/save-it
    say:
      en: Your Sailor and Pirate bring three **swords**. With at least as many as a ship shows, you may repel it as it appears, unless it bears a skull. Swords are never spent. **Save your turn.**
      fr: Votre Matelot et votre Pirate totalisent trois **Épées**. Avec au moins autant d’Épées qu’un Navire, vous pouvez le repousser au moment où il sort, sauf s’il porte un Crâne. Vos Épées ne s’usent jamais. **Sauvez votre tour.**
      ko: 내 선원과 해적의 **칼**은 모두 3개예요. 칼이 배에 적힌 수 이상이면 그 배가 나온 순간 격퇴할 수 있어요. 해골 배만 빼고요. 칼은 써도 줄지 않아요. **차례 실패를 막아 보세요.**

  - use: expeditions/jack
    say:
      en: "**Expeditions** wait in their own row. In your turn, besides taking cards, you may discard the persons that one asks for, and win its points and coins. A Jack of all Trades replaces any one of them. **Claim the best that you can.**"
      fr: "Les **Expéditions** attendent à part. À votre tour, en plus de vous servir, vous pouvez en réaliser une : ses points et ses pièces sont à vous, contre les Personnages demandés, que vous défaussez. Un Touche-à-tout peut remplacer l’un d’eux. **Réalisez la meilleure possible.**"
      ko: "**원정**은 따로 놓여요. 내 차례에 필요한 인물을 버리면 완수해서 승점과 금화를 얻고, 가져오는 장수에는 들어가지 않아요. 만능 일꾼은 그중 한 명을 대신해요. **가능한 가장 좋은 원정을 완수하세요.**"

  - id: powers
    position:
      players: [{cards: [trader-blue-3, mademoiselle-7, governor, admiral-5, jester-5]}, {}]
    zones: [player:A]
    you: A
    say:
      en: These five persons have **powers**, written on them here. They work in other players’ turns too, and copies add up. No need to learn them yet; the **player aid** spells each one out.
      fr: "Ces cinq Personnages ont un **pouvoir**, résumé ici sur leur carte. Il agit aussi pendant le tour des autres, et les pouvoirs identiques se cumulent. Inutile de tout retenir : l’**aide de jeu** les détaille."
      ko: 이 다섯 인물에게는 카드에 적힌 **능력**이 있어요. 남의 차례에도 적용되고, 같은 인물이 여럿이면 중첩돼요. 자세한 내용은 **요약표**에 있으니 지금 외우지 않아도 돼요.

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
          en: Going clockwise, the others may now take one card each, **paying you a coin** for it. A ship’s coins can cover that. Any leftovers are then discarded.
          fr: Dans le sens horaire, chacun des autres peut alors prendre une carte, **en vous versant une pièce**, au besoin sur ce que rapporte son Navire. On défausse ensuite le reste.
          ko: 이어서 다른 사람도 시계 방향으로 한 장씩 가져갈 수 있는데, **나에게 금화 1개를 내요**. 배로 받은 금화로 내도 돼요. 그러고도 남은 카드는 버려요.
      - draw
      - move: draw
        say:
          en: B’s turn opens with a **tax**. Anyone with { COUNT($limit, "coins") } or more would lose half, keeping any odd coin. Then it pays a coin for the most swords, and that is you. Some taxes pay for the fewest points instead. Everyone in a tie is paid.
          fr: 'Le tour de B s’ouvre sur une **Taxation** : quiconque aurait { COUNT($limit, "coins") } ou plus en rendrait la moitié, arrondie en sa faveur. Celle-ci offre ensuite une pièce à qui a le plus d’Épées : vous ! D’autres l’offrent à qui a le moins de points. Les ex aequo sont tous payés.'
          ko: B의 첫 카드는 **세금 인상**이에요. 금화가 { $limit }개 이상이면 누구든 절반(내림)을 잃어요. 이어서 칼이 가장 많은 사람이 금화 1개를 받는데, 바로 나예요. 승점이 가장 낮은 사람에게 주는 카드도 있고, 동률이면 모두 받아요.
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
      en: One turn each makes a **round**. Once someone has { COUNT($target, "points") }, play that round to its end. The highest score wins, and coins break a tie. You are ready!
      fr: 'Chacun a joué une fois : c’est un **tour de table**. Dès que quelqu’un a { COUNT($target, "points") }, celui en cours est le dernier. Le meilleur score l’emporte, et les pièces départagent les ex aequo. À vous de jouer !'
      ko: 모두 한 차례씩 하면 한 **라운드**예요. 누군가 { $target }점이 되면 그 라운드까지 하고 끝내요. 승점이 가장 높은 사람이 이기고, 동점이면 금화로 가려요. 이제 준비 끝!
    chart: sankey

recap:
  - en: Draw, then stop before **two ships of one colour**.
    fr: Piochez, mais arrêtez-vous avant d’avoir **deux Navires de même couleur**.
    ko: "**같은 색 배 두 척**이 나오기 전에 멈추세요."
  - en: Before you shuffle, take out the **Captain + Priest + Settler Expedition**. With five players, lay it face up; with fewer, play without it.
    fr: Avant de mélanger, retirez l’**Expédition Capitaine + Prêtre + Colon**. À cinq, posez-la face visible ; sinon, jouez sans elle.
    ko: 섞기 전에 **선장 + 사제 + 정착민 원정**을 빼세요. 5인이면 펼쳐 놓고, 그보다 적으면 쓰지 않아요.

format: 1
game: port-royal
title: {en: When to stop, fr: Savoir s’arrêter, ko: 언제 멈출까}
summary:
  en: The real odds of one more card.
  fr: Le vrai risque d’une carte de plus.
  ko: 한 장 더 펼칠 때의 진짜 확률이에요.
icon: chart
values:
  each: copies("blue")
  risk: risk()
  threats: threats()
  unseen: unseen()

steps:
  - id: rising-water
    rules: [ROY-discover-5]
    position: {players: 2, deck: [blue-2s-2c, priest, red-3s-2c, yellow-1s-2c]}
    zones: [harbour]
    say:
      en: There are **{ $each } ships of each colour**, so the risk can be counted. For all you know, any card that you have not seen may come next.
      fr: "Il y a **{ $each } Navires de chaque couleur** : le risque se calcule donc. Pour autant que vous sachiez, toute carte encore inconnue peut être la prochaine."
      ko: 배는 **색마다 { $each }척**이라 위험을 계산할 수 있어요. 아직 못 본 카드는 무엇이든 다음에 나올 수 있다고 보면 돼요.
    watch:
      - draw
      - move: draw
        say:
          en: One blue ship is out. Of the { $unseen } unseen cards, { $threats } are blue ships, so the next card busts **{ $risk }%** of the time.
          fr: "Un Navire bleu est sorti. Sur { $unseen } cartes inconnues, { $threats } sont des Navires bleus : **{ $risk } %** de risque à la carte suivante."
          ko: 파란색 배가 한 척 나왔어요. 못 본 { $unseen }장 중 { $threats }장이 파란색 배이니 다음 한 장의 실패 확률은 **{ $risk }%**예요.
      - move: draw
        say:
          en: A person adds no danger. It is still { $threats } cards, or **{ $risk }%**.
          fr: "Un Personnage n’ajoute aucun danger : toujours { $threats } cartes, soit **{ $risk } %**."
          ko: 인물은 위험을 더하지 않아요. 여전히 { $threats }장, **{ $risk }%**예요.
      - move: draw
        say:
          en: A second colour doubles it, to { $threats } cards and **{ $risk }%**.
          fr: "Une deuxième couleur double le danger : { $threats } cartes, soit **{ $risk } %**."
          ko: 두 번째 색이 나오자 위험이 두 배가 됐어요. { $threats }장, **{ $risk }%**예요.
    done:
      en: Three colours, and **{ $risk }%**. Each colour in the harbour adds about the same.
      fr: Trois couleurs, **{ $risk } %**. Chaque couleur de la réserve en ajoute à peu près autant.
      ko: 세 가지 색이면 **{ $risk }%**예요. 색이 하나 늘 때마다 거의 같은 만큼 올라요.
    chart: bust

  - id: count-them
    rules: [ROY-discover-5]
    position: {players: 2, harbour: [green-3s-2c, sailor-3, captain, black-4s-2c, jester-7]}
    zones: [harbour]
    say:
      en: Nothing has been discarded yet, and you have no swords. **How many of the unseen cards would bust you?**
      fr: Rien n’a encore été défaussé, et vous n’avez pas d’Épée. **Combien de cartes inconnues vous feraient perdre le tour ?**
      ko: 아직 버린 카드는 없고 내 칼도 없어요. **못 본 카드 중 차례 실패를 부르는 것은 몇 장일까요?**
    ask: threats()
    options: [9, 18, 20, 45]
    traps:
      - answer: copies("green") + copies("black")
        say:
          en: Nearly. Two of those ships are in the harbour already.
          fr: Presque ! Deux de ces Navires sont déjà dans la réserve.
          ko: 거의 맞았어요. 그중 두 척은 이미 항구에 있어요.
    miss:
      en: Count the colours, not the cards. Each colour has { $each } ships, less the one that you see.
      fr: Comptez les couleurs, pas les cartes. Chacune a { $each } Navires, moins celui que vous voyez.
      ko: 카드가 아니라 색을 세어요. 색마다 { $each }척에서 보이는 한 척을 빼요.
    done:
      en: "{ $threats } in { $unseen }, or { $risk }%. A long harbour is not a risky one; a colourful one is."
      fr: "{ $threats } sur { $unseen }, soit { $risk } %. Ce n’est pas la longueur de la réserve qui est dangereuse, ce sont ses couleurs."
      ko: "{ $unseen }장 중 { $threats }장, { $risk }%예요. 카드가 많아서가 아니라 배 색깔이 많아서 위험한 거예요."

  - id: swords-help
    rules: [ROY-discover-3, ROY-discover-5]
    position:
      players: [{cards: [pirate-5]}, {}]
      harbour: [yellow-1s-2c]
    zones: [harbour, player:A]
    values:
      strong: copies("yellow", 2)
      weak: copies("yellow") - copies("yellow", 2)
    say:
      en: Of the { $each } yellow ships, { $weak } show one or two swords, and the others more. You have a Pirate. **How many unseen cards would bust you now?**
      fr: Sur les { $each } Navires jaunes, { $weak } affichent une ou deux Épées, les autres davantage. Vous avez un Pirate. **Combien de cartes inconnues vous feraient perdre le tour ?**
      ko: 노란색 배 { $each }척 중 { $weak }척은 칼이 1~2개이고 나머지는 더 많아요. 나에게는 해적이 있어요. **이제 차례 실패를 부르는 카드는 몇 장일까요?**
    ask: threats()
    traps:
      - answer: copies("yellow") - 1
        say:
          en: That is without swords. Leave out the ships that your Pirate can repel.
          fr: C’est le compte sans Épée. Retirez les Navires que votre Pirate peut repousser.
          ko: 그건 칼이 없을 때예요. 해적이 격퇴할 수 있는 배는 빼세요.
    miss:
      en: Only the yellow ships that are too strong for two swords are a danger.
      fr: Seuls les Navires jaunes trop forts pour deux Épées sont dangereux.
      ko: 칼 2개로 못 막는 노란색 배만 위험해요.
    done:
      en: Just { $risk }%. Swords let you draw on where others must stop.
      fr: À peine { $risk } %. Les Épées permettent de continuer là où d’autres doivent s’arrêter.
      ko: 겨우 { $risk }%예요. 칼이 있으면 남들이 멈출 곳에서도 더 갈 수 있어요.

  - id: it-adds-up
    rules: [ROY-discover-5]
    position: {players: 2, harbour: [blue-2s-2c, red-3s-2c]}
    zones: [harbour]
    values: {three: risk(3)}
    say:
      en: Two colours and no swords, so { $risk }% for the next card. You decide to turn up **three more**. **Roughly how often will you bust?**
      fr: "Deux couleurs et pas d’Épée : { $risk } % à la prochaine carte. Vous décidez d’en retourner **trois de plus**. **Quel est, en gros, le risque de perdre le tour ?**"
      ko: 두 가지 색에 칼은 없으니 다음 한 장은 { $risk }%예요. **세 장을 더** 펼치기로 했어요. **실패할 확률은 대략 얼마일까요?**
    ask: '"low" if risk(3) < 30 else "half" if risk(3) < 65 else "high"'
    options:
      low: {en: One time in six, fr: Une fois sur six, ko: 여섯 번에 한 번}
      half: {en: Nearly half the time, fr: Presque une fois sur deux, ko: 거의 두 번에 한 번}
      high: {en: Four times in five, fr: Quatre fois sur cinq, ko: 다섯 번에 네 번}
    traps:
      - answer: low
        say:
          en: That is the risk of one card. You run it three times, and it grows with each new colour.
          fr: C’est le risque d’une seule carte. Vous le courez trois fois, et il grandit à chaque nouvelle couleur.
          ko: 그건 한 장의 위험이에요. 세 번을 감수해야 하고, 새 색이 나올 때마다 더 커져요.
    miss:
      en: It is not that bad. More than half of the deck is not a ship at all.
      fr: "Pas à ce point : plus de la moitié des cartes ne sont pas des Navires."
      ko: 그 정도는 아니에요. 카드의 절반 이상은 배가 아니에요.
    done:
      en: It is { $three }%. Small risks pile up quickly.
      fr: C’est { $three } %. Les petits risques s’accumulent vite.
      ko: "{ $three }%예요. 작은 위험도 금세 쌓여요."
    chart: bust

  - id: fourth-colour
    rules: [ROY-trade-1, ROY-discover-5]
    position: {players: 2, harbour: [blue-2s-2c, red-3s-2c, yellow-2s-3c]}
    zones: [harbour]
    values: {fourth: colour_chance(4)}
    say:
      en: Three colours and no swords. A fourth would give you a second card. **Which is likelier on the next card?**
      fr: Trois couleurs, pas d’Épée. Une quatrième vous donnerait une seconde carte. **Qu’est-ce qui est le plus probable à la prochaine ?**
      ko: 세 가지 색에 칼은 없어요. 네 번째 색이 나오면 두 장을 가져와요. **다음 한 장에서 어느 쪽이 더 잘 나올까요?**
    ask: '"sunk" if risk() > colour_chance(4) else "fourth"'
    options:
      fourth: {en: A fourth colour, fr: Une quatrième couleur, ko: 네 번째 색}
      sunk: {en: A bust, fr: Un tour perdu, ko: 차례 실패}
    miss:
      en: Two colours would help you, and three would sink you.
      fr: Deux couleurs vous arrangent, trois vous coulent.
      ko: 반가운 색은 두 가지, 위험한 색은 세 가지예요.
    done:
      en: It is { $risk }% for a bust, against { $fourth }% for a new colour. Without swords, chase the fourth only when the harbour offers you little.
      fr: Tour perdu à { $risk } %, nouvelle couleur à { $fourth } %. Sans Épée, ne courez après la quatrième que si la réserve vous offre peu.
      ko: 실패가 { $risk }%, 새 색이 { $fourth }%예요. 칼이 없다면 항구가 시원찮을 때만 네 번째 색을 노리세요.

  - id: enough
    rules: [ROY-discover-1, ROY-trade-1]
    position:
      players: [{coins: 3}, {}]
      harbour: [green-5s-4c, blue-1s-1c, admiral-7, red-1s-1c, black-2s-1c]
      deck: [blue-2s-2c]
    zones: [harbour, purses]
    values: {risk: start(risk()), fifth: start(colour_chance(5))}
    say:
      en: The next card busts { $risk }% of the time, and brings a fifth colour { $fifth }%. Weigh what you could lose. **Score this turn.**
      fr: La prochaine carte, c’est { $risk } % de tour perdu et { $fifth } % de cinquième couleur. Pesez ce que vous avez à perdre. **Marquez des points ce tour-ci.**
      ko: 다음 한 장은 실패가 { $risk }%, 다섯 번째 색이 { $fifth }%예요. 잃을 것을 따져 보세요. **이번 차례에 승점을 얻어 보세요.**
    goal: gain(A.score) > 0
    until: to_move != A
    solution: [stop, take green-5s-4c, take admiral-7]
    traps:
      - moves: [draw]
        say:
          en: Sunk. It will not always happen, but you had everything to lose and little to gain.
          fr: Coulé ! Cela n’arrive pas à chaque fois, mais vous aviez tout à perdre et peu à gagner.
          ko: 실패예요. 늘 이렇지는 않지만, 잃을 것은 많고 얻을 것은 적었어요.
    miss:
      en: Stopping was right. Now find the ship that pays for the Admiral.
      fr: S’arrêter était le bon choix. Trouvez maintenant le Navire qui paie l’Amiral.
      ko: 멈춘 것은 잘했어요. 이제 제독 값을 마련해 줄 배를 찾아보세요.
    done:
      en: Before each card, ask what you would take if you stopped now. The better that is, the sooner you stop.
      fr: Avant chaque carte, demandez-vous ce que vous prendriez en vous arrêtant là. Plus le butin est beau, plus il faut s’arrêter tôt.
      ko: 펼치기 전에 지금 멈추면 무엇을 가져올지 생각하세요. 가져올 카드가 좋을수록 일찍 멈추는 게 좋아요.

recap:
  - en: With no swords, each ship colour adds about **one chance in thirteen** of a bust. Persons add none.
    fr: Sans Épée, chaque couleur de Navire ajoute environ **une chance sur treize** de perdre le tour. Les Personnages, aucune.
    ko: 칼이 없으면 배 색깔 하나마다 실패 확률이 약 **13분의 1**씩 늘어요. 인물은 상관없어요.
  - en: Swords cut the risk, and so do ships of that colour already in the discard pile.
    fr: Les Épées réduisent le risque, tout comme les Navires de cette couleur déjà défaussés.
    ko: 칼이 있거나 그 색 배가 이미 많이 버려졌다면 위험은 줄어요.
  - en: Draw on while you have little to lose. **Stop when the harbour has what you want.**
    fr: Piochez tant que vous avez peu à perdre. **Arrêtez-vous dès que la réserve offre ce que vous voulez.**
    ko: 잃을 것이 적을 때는 더 펼치고, **원하는 카드가 나오면 멈추세요.**

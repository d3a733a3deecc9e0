format: 1
game: port-royal
title:
  en: The end, and who wins
  fr: Fin de partie et vainqueur
  ko: 게임 종료와 승자
summary:
  en: Finish the round, then count.
  fr: On finit le tour de table, puis on compte.
  ko: 라운드를 마치고 점수를 세어요.
icon: crown
chapter: {en: Winning, fr: Gagner, ko: 이기는 법}
values:
  target: rules.figures.target

steps:
  - id: last-round
    rules: [ROY-end-1]
    position:
      active: B
      players:
        - {coins: 1, cards: [pirate-9, jester-9, sailor-7]}
        - {coins: 5, cards: [captain+captain+settler, priest+priest]}
        - {coins: 2, cards: [settler+settler, admiral-9]}
      harbour: [sailor-5]
      deck: [priest, red-3s-2c]
    moves: [stop]
    zones: [harbour, purses]
    values: {points: B.score}
    say:
      en: A started this game, so each round goes A, B, C. B is about to reach **{ COUNT($target, "points") }**.
      fr: 'A a ouvert la partie : chaque tour de table va donc de A à C. B est sur le point d’atteindre **{ COUNT($target, "points") }**.'
      ko: 시작 플레이어는 A라서 라운드마다 A, B, C 순서로 해요. B가 곧 **{ $target }점**이 돼요.
    watch:
      - take sailor-5
      - move: draw
        say:
          en: B has { $points }, but has not won yet. **The round is played to its end**, or C would be a turn short. So C still plays.
          fr: B est à { $points }, mais n’a pas encore gagné. **Le tour de table va à son terme**, sinon C aurait un tour de moins. C joue donc encore.
          ko: B는 { $points }점이지만 아직 이긴 것이 아니에요. 모두 같은 횟수만큼 하도록 **라운드를 끝까지** 해요. C의 차례가 남았어요.
      - draw
      - stop
      - take red-3s-2c
    done:
      en: C was the last of the round, so the game is over. B has the most points, and wins.
      fr: "C fermait le tour de table : la partie est finie. B a le plus de points et l’emporte."
      ko: C가 라운드의 마지막이라 게임이 끝났어요. 승점이 가장 높은 B가 이겼어요.

  - id: who-is-last
    rules: [ROY-end-1]
    position:
      active: C
      players:
        - {coins: 2, cards: [pirate-9, sailor-7]}
        - {coins: 1, cards: [settler+settler, admiral-9]}
        - {coins: 5, cards: [captain+captain+settler, priest+priest]}
        - {coins: 0, cards: [captain+captain, mademoiselle-7]}
      harbour: [sailor-5]
      deck: [governor]
    moves: [stop]
    zones: [purses]
    say:
      en: Four players, and A started. C is about to reach { COUNT($target, "points") }, in C’s own turn. **Who takes the last turn of the game?**
      fr: Vous êtes quatre, et A a commencé. C va atteindre { COUNT($target, "points") } pendant son propre tour. **Qui joue le dernier tour de la partie ?**
      ko: 4인 게임이고 A가 시작했어요. C가 자기 차례에 { $target }점이 돼요. **게임의 마지막 차례는 누구일까요?**
    then: [take sailor-5, draw, stop]
    ask: active if over else to_move
    options: [A, B, C, D]
    traps:
      - answer: C
        mistake: first-to-twelve-wins
        say:
          en: The game does not stop on the spot. D has had one turn fewer than the others.
          fr: "La partie ne s’arrête pas net : D a joué un tour de moins que les autres."
          ko: 그 자리에서 끝나지 않아요. D는 남들보다 한 차례 덜 했어요.
      - answer: B
        mistake: everyone-gets-last-turn
        say:
          en: Not everyone gets another turn. A and B have had theirs in this round.
          fr: "Tout le monde ne rejoue pas : A et B ont déjà joué dans ce tour de table."
          ko: 모두가 한 번씩 더 하는 것이 아니에요. A와 B는 이번 라운드에 이미 했어요.
    miss:
      en: A’s turn would open a new round.
      fr: Le tour de A ouvrirait un nouveau tour de table.
      ko: A의 차례는 새 라운드의 시작이에요.
    done:
      en: The start player’s right-hand neighbour always has the last turn.
      fr: Le dernier tour revient toujours au voisin de droite du premier joueur.
      ko: 마지막 차례는 언제나 시작 플레이어의 오른쪽 사람이에요.

  - id: overtake
    rules: [ROY-end-1, ROY-end-2]
    position:
      active: B
      players:
        - {coins: 2, cards: [captain+captain+settler, priest+priest, sailor-5]}
        - {coins: 4, cards: [pirate-9, sailor-7, admiral-9, priest, priest]}
      harbour: [captain, blue-5s-4c]
      expeditions: [priest+priest+settler]
      deck: [settler, blue-1s-1c]
    zones: [harbour, expeditions, player:B]
    values: {rival: A.score, mine: B.score}
    say:
      en: A has reached { COUNT($rival, "points") }. You are B, with { $mine } and two Priests, in the very last turn. The next card is a Settler. **Win outright.**
      fr: A est à { COUNT($rival, "points") }. Vous êtes B, à { $mine }, avec deux Prêtres, et c’est le tout dernier tour. La prochaine carte est un Colon. **Gagnez la partie.**
      ko: A가 { $rival }점이 됐어요. 나는 사제 두 명에 { $mine }점인 B이고 이번이 마지막 차례예요. 다음 카드는 정착민이에요. **역전해 보세요.**
    goal: winners == ["B"]
    until: over or B.score > A.score
    solution: [draw, stop, take settler, claim priest+priest+settler priest priest settler]
    traps:
      - moves: [stop, take captain]
        say:
          en: Level on points, but A has more coins. Look at what the Expedition needs.
          fr: Égalité aux points, mais A possède plus de pièces. Regardez ce que demande l’Expédition.
          ko: 승점은 같아졌지만 금화는 A가 더 많아요. 원정에 누가 필요한지 보세요.
    miss:
      en: A wins, { $rival } to { $mine }. Your two Priests need only a Settler to set sail.
      fr: A l’emporte, { $rival } à { $mine }. Il ne manque qu’un Colon à vos deux Prêtres pour partir.
      ko: "{ $rival } 대 { $mine }, A의 승리예요. 사제 두 명에 정착민만 있으면 원정을 떠날 수 있어요."
    done:
      en: "{ $mine } beats { $rival }. Getting there first only makes the round the last; **the highest score** wins."
      fr: "{ $mine } contre { $rival } ! Arriver le premier ne fait que déclencher la fin de partie : c’est **le meilleur score** qui gagne."
      ko: "{ $mine } 대 { $rival }! 먼저 도달하면 그 라운드가 마지막이 될 뿐, **점수가 가장 높은** 사람이 이겨요."

  - id: by-a-coin
    rules: [ROY-end-2]
    position:
      active: B
      players:
        - {coins: 5, cards: [captain+captain+settler, priest+priest, sailor-5]}
        - {coins: 9, cards: [priest+priest+settler, pirate-9, pirate-7]}
      harbour: [jester-5, trader-red-3, captain]
    moves: [stop]
    zones: [harbour, purses]
    values: {theirs: A.coins, mine: B.coins}
    say:
      en: The last turn again, and you are a point behind. A tie goes to whoever has **more coins**. **Take the card that leaves you alone in the lead.**
      fr: C’est de nouveau le dernier tour, et vous avez un point de retard. À égalité, **le plus riche** l’emporte. **Prenez la carte qui vous met seul en tête.**
      ko: 또 마지막 차례이고 1점 뒤지고 있어요. 동점이면 **금화가 많은** 쪽이 이겨요. **단독 선두가 되는 카드를 가져오세요.**
    goal: winners == ["B"]
    solution: [take trader-red-3]
    traps:
      - moves: [take captain]
        say:
          en: Level on points, and on coins too. That would be a shared win; you can do better.
          fr: "Égalité aux points, et aux pièces aussi. La victoire serait partagée : vous pouvez faire mieux."
          ko: 승점도 금화도 같아졌어요. 이러면 공동 승리인데, 더 좋은 수가 있어요.
    miss:
      en: Draw level on points, and keep more than A’s { COUNT($theirs, "coins") }.
      fr: Revenez à égalité de points en gardant plus que les { COUNT($theirs, "coins") } de A.
      ko: 승점을 맞추면서 금화는 A의 { $theirs }개보다 많이 남기세요.
    done:
      en: Level on points, and ahead by { $mine } coins to { $theirs }.
      fr: Égalité aux points, et { $mine } pièces contre { $theirs }.
      ko: 승점은 같고, 금화가 { $mine } 대 { JOSA($theirs, "으로") } 앞서요.

  - id: dead-heat
    rules: [ROY-end-2]
    position:
      phase: over
      players:
        - {coins: 4, cards: [captain+captain+settler, priest+priest, sailor-5]}
        - {coins: 4, cards: [priest+priest+settler, pirate-9, sailor-7]}
        - {coins: 9, cards: [settler+settler, admiral-9, jester-9, priest]}
    zones: [purses]
    say:
      en: This game is over. **How many players have won?**
      fr: Cette partie est terminée. **Combien de joueurs ont gagné ?**
      ko: 게임이 끝났어요. **이긴 사람은 몇 명일까요?**
    ask: len(winners)
    options: [0, 1, 2, 3]
    miss:
      en: Compare points first, then coins among those who tie. There is no further tie-break.
      fr: Comparez les points, puis les pièces des ex aequo. Il n’y a pas d’autre départage.
      ko: 승점을 먼저 보고, 동점인 사람끼리 금화를 비교해요. 그다음 기준은 없어요.
    done:
      en: A and B share the win. C’s coins would have mattered only in a tie.
      fr: A et B se partagent la victoire. Les pièces de C n’auraient compté qu’en cas d’égalité.
      ko: A와 B의 공동 승리예요. C의 금화는 동점일 때만 의미가 있어요.

  - id: stay-at-home
    rules: [ROY-end-3, ROY-end-2]
    position:
      active: B
      players:
        - {coins: 2, cards: [pirate-9, sailor-7, admiral-9, mademoiselle-9]}
        - {coins: 3, cards: [priest+priest+settler, captain+captain, priest]}
      harbour: [governor]
    zones: [player:A, player:B]
    values: {a: A.score, b: B.score}
    say:
      en: The last turn is ending. A has { COUNT($a, "points") }, but never claimed an Expedition. B has { $b }, with two Expeditions. **Who wins?**
      fr: Le dernier tour s’achève. A compte { COUNT($a, "points") }, sans aucune Expédition. B en a { $b }, avec deux Expéditions. **Qui gagne ?**
      ko: 마지막 차례가 끝나 가요. A는 원정 없이 { $a }점, B는 원정 두 장으로 { $b }점이에요. **누가 이길까요?**
    then: [stop]
    ask: winners
    options: [A, B]
    traps:
      - answer: B
        mistake: expedition-needed-to-win
        say:
          en: In the standard game you need no Expedition. Points are points.
          fr: "Dans la règle de base, aucune Expédition n’est exigée : un point est un point."
          ko: 기본 규칙에서는 원정이 없어도 돼요. 승점은 다 같은 승점이에요.
    done:
      en: A wins with persons alone. If you have heard otherwise, that is an optional variant.
      fr: A gagne avec ses seuls Personnages. Si l’on vous a dit le contraire, il s’agit d’une variante facultative.
      ko: A가 인물만으로 이겼어요. 다르게 들었다면 그건 원할 때만 쓰는 변형 규칙이에요.

  - id: the-variant
    rules: [ROY-end-3]
    position:
      active: B
      options: {expedition-to-win: true}
      players:
        - {coins: 2, cards: [pirate-9, sailor-7, admiral-9, mademoiselle-9]}
        - {coins: 3, cards: [priest+priest+settler, captain+captain, priest]}
      harbour: [governor]
    zones: [player:A, player:B]
    say:
      en: The same table, with that **variant**. Without an Expedition, your points now neither end the game nor win it. **Does the game end with this round?**
      fr: "Même table, avec cette **variante** : seul un joueur qui a une Expédition peut terminer la partie, ou la gagner. **La partie s’arrête-t-elle après ce tour de table ?**"
      ko: 같은 상황에 그 **변형 규칙**을 써 볼게요. 원정이 있는 사람만 게임을 끝내거나 이길 수 있어요. **이번 라운드로 게임이 끝날까요?**
    then: [stop]
    ask: over
    miss:
      en: A has the points but no Expedition, and B has Expeditions but not the points.
      fr: Il manque une Expédition à A, et des points à B.
      ko: A는 승점은 되지만 원정이 없고, B는 원정은 있지만 승점이 모자라요.
    done:
      en: Play goes on. Use this variant only if everyone has agreed to it beforehand.
      fr: La partie continue. N’utilisez cette variante que si tout le monde en a convenu avant.
      ko: 게임은 계속돼요. 이 변형은 미리 모두 합의했을 때만 쓰세요.

recap:
  - en: When someone has **{ COUNT($target, "points") }**, finish the round. The start player’s right-hand neighbour goes last.
    fr: Dès que quelqu’un a **{ COUNT($target, "points") }**, on finit le tour de table, jusqu’au voisin de droite du premier joueur.
    ko: 누군가 **{ $target }점**이 되면 시작 플레이어의 오른쪽 사람까지 하고 끝내요.
  - en: The **highest score** wins, and **coins** break a tie. Players level on both win together.
    fr: Le **meilleur score** l’emporte, et les **pièces** départagent les ex aequo. À bourses égales, ils gagnent ensemble.
    ko: "**승점**이 높은 사람, 같으면 **금화**가 많은 사람이 이겨요. 그것도 같으면 공동 승리예요."
  - en: You need no Expedition to win, unless you agreed on that variant.
    fr: Pas besoin d’Expédition pour gagner, sauf si vous jouez cette variante.
    ko: 변형 규칙을 쓰기로 한 것이 아니라면 원정 없이도 이겨요.

format: 1
game: puerto-rico
title: {en: The three endings, fr: Les trois fins de partie, ko: 게임이 끝나는 세 가지 조건}
summary:
  en: Chips, workers or a full city. See the end coming.
  fr: "Jetons, ouvriers ou Ville pleine : voyez venir la fin."
  ko: 승점 칩, 일꾼, 건설 부지를 보며 끝을 내다봐요.
icon: flag
chapter: {en: The end of the game, fr: La fin de la partie, ko: 게임 종료}

steps:
  - id: last-chip
    rules: [PR-end-1, PR-end-2]
    position:
      round: 15
      players: [{points: 25, goods: {corn: 2}}, {points: 24}, {points: 23}]
    moves: [role captain]
    zones: [supply, ships, players]
    values: {left: start(supply.points)}
    say:
      en: Three things can end the game. The first is **the point chips running out**. Only { $left } are left, and A, the Captain, is about to load.
      fr: "Trois événements peuvent mettre fin à la partie. Le premier : **les jetons PV s’épuisent**. Il n’en reste que { $left }, et A, Capitaine, va charger."
      ko: 세 가지 종료 조건을 하나씩 볼게요. 첫째는 **승점 칩이 바닥나는 것**이에요. 칩은 { $left }점 남았고 선장 A가 실으려고 해요.
    watch:
      - ship corn 4
      - move: role craftsman
        zones: [roles, purses]
        say:
          en: A took the very last chip, and that is enough. But **the round is played to its end**, so B and C still choose their roles.
          fr: "A a pris le tout dernier jeton, et cela suffit. Mais **on finit toujours le tour** : B et C choisissent encore leur personnage."
          ko: A가 마지막 칩을 가져갔으니 종료 조건을 채웠어요. 하지만 **그 라운드는 끝까지 해요.** B와 C도 역할을 골라요.
      - role trader
    done:
      en: Now the round is complete, and the game is over.
      fr: "Le tour est complet : la partie est terminée."
      ko: 라운드가 끝났고, 이제 게임도 끝났어요.

  - id: no-chips-left
    rules: [PR-captain-17]
    position:
      round: 15
      players: [{points: 25, goods: {sugar: 4}}, {points: 25}, {points: 23}]
    moves: [role captain]
    zones: [supply, ships, player:A]
    values: {left: start(supply.points), held: start(A.goods.sugar)}
    say:
      en: You are the Captain with { COUNT($held, "sugar") }, but the supply has only { COUNT($left, "points") } in chips. **How many points does your load score?**
      fr: Vous êtes Capitaine avec { COUNT($held, "sugar") }, mais il ne reste que { COUNT($left, "points") } en jetons. **Combien de points rapporte votre chargement ?**
      ko: >-
        선장인 나에게 { COUNT($held, "sugar", josa: "이") } 있는데 승점 칩은 { $left }점뿐이에요. **실으면 몇 점을 받을까요?**
    then: [ship sugar 4]
    ask: gain(A.points)
    traps:
      - answer: start(supply.points)
        mistake: no-chips-no-points
        say:
          en: The chips run out, but the points don’t.
          fr: Les jetons s’épuisent, pas les points.
          ko: 칩이 떨어져도 점수는 사라지지 않아요.
    miss:
      en: Score as usual, a point a barrel and one for the Captain.
      fr: "Comptez comme d’habitude : un point par baril, et un pour le Capitaine."
      ko: 평소처럼 상품마다 1점, 선장 혜택 1점이에요.
    done:
      en: Everyone scores in full until the round ends. Write down what the chips can’t cover.
      fr: Chacun marque tous ses points jusqu’à la fin du tour. Notez sur un papier ce qui manque en jetons.
      ko: 라운드가 끝날 때까지 점수는 모두 인정돼요. 모자란 만큼은 종이에 적어 두세요.

  - id: full-city
    rules: [PR-builder-9, PR-builder-6, PR-end-1]
    position:
      round: 14
      players:
        - coins: 9
          buildings: [small-fruit-depot, small-sugar-mill, large-sugar-mill, tobacco-storage, small-market, hacienda,
            large-market, factory, residence]
        - {coins: 4}
        - {coins: 5}
    moves: [role builder]
    zones: [market, player:A]
    values: {spaces: rules.figures.city_spaces, n: len(A.buildings), used: "state.players[0].city"}
    say:
      en: The second ending is **a city with all { $spaces } spaces filled**. You are the Builder, well ahead, and have filled { $used }. **Make this the last round.**
      fr: "Deuxième fin : **une Ville dont les { $spaces } cases sont bâties**. Vous êtes Bâtisseur, largement en tête, et en avez rempli { $used }. **Faites de ce tour le dernier.**"
      ko: 둘째는 누군가 **건설 부지 { $spaces }칸을 다 채우는 것**이에요. 건축가인 나는 { $used }칸을 채웠고 크게 앞서 있어요. **이번을 마지막 라운드로 만들어 보세요.**
    goal: last_round
    solution: [build city-hall]
    miss:
      en: You have two spaces to fill, and one building to do it with.
      fr: Il vous reste deux cases à remplir, avec un seul bâtiment.
      ko: 두 칸이 남았는데 건물은 하나만 지을 수 있어요.
    done:
      en: You have only { $n } buildings, but **spaces** are what count.
      fr: Vous n’avez que { $n } bâtiments, mais ce sont les **cases** qui comptent.
      ko: 건물은 { $n }채뿐이지만 중요한 건 **칸 수**예요.

  - id: play-it-out
    rules: [PR-end-1, PR-builder-9]
    from: full-city
    zones: [roles, purses]
    say:
      en: You are the Governor, and chose first. B and C still get their turn to build. **How many more roles will be chosen in this game?**
      fr: Vous êtes Gouverneur et avez choisi en premier. B et C peuvent encore bâtir. **Combien de personnages seront encore choisis dans cette partie ?**
      ko: 주지사인 내가 첫 역할을 골랐어요. B와 C도 건설 기회는 그대로 있어요. **이 게임에서 역할은 앞으로 몇 번 더 고를까요?**
    then: [build large-fruit-depot, build tobacco-storage, role craftsman, role captain]
    ask: played("role *")
    traps:
      - answer: 0
        mistake: game-ends-at-once
        say:
          en: The game never stops in the middle of a round.
          fr: La partie ne s’arrête jamais au milieu d’un tour.
          ko: 게임은 라운드 도중에 끝나지 않아요.
    miss:
      en: Finish this round, and start no other. Who hasn’t chosen yet?
      fr: On finit ce tour, sans en commencer d’autre. Qui n’a pas encore choisi ?
      ko: 이번 라운드까지만 해요. 아직 안 고른 사람이 누구죠?
    done:
      en: B and C each choose once. So ending the game is safest when you choose last.
      fr: B et C choisissent chacun une fois. Le plus sûr est donc de déclencher la fin quand on choisit en dernier.
      ko: B와 C가 한 번씩 골라요. 그래서 게임을 끝내려면 내가 마지막 순서일 때가 가장 안전해요.

  - id: too-few-workers
    rules: [PR-recruiter-7, PR-end-1]
    position: {round: 16, supply: {workers: 3}}
    zones: [register, supply]
    values: {left: start(supply.workers), need: len(players)}
    say:
      en: The third ending is **too few workers to refill the Register**. The refill will take { $need }, and the supply has { $left }. You choose the Recruiter and use your advantage. **Is this the last round?**
      fr: "Troisième fin : **plus assez d’ouvriers pour regarnir le Registre**. Il en faudra { $need }, et la réserve en compte { $left }. Vous prenez le Recruteur et son privilège. **Est-ce le dernier tour ?**"
      ko: 셋째는 **인력 시장을 채울 일꾼이 모자라는 것**이에요. 보충에는 { $need }명이 필요하고 공급처에는 { $left }명이 있어요. 내가 모집관을 골라 혜택을 받아요. **이번이 마지막 라운드일까요?**
    then: [role recruiter]
    ask: last_round
    miss:
      en: Your advantage comes out of the supply first. How many are left for the refill?
      fr: L’ouvrier de votre privilège sort d’abord de la réserve. Combien en reste-t-il pour le Registre ?
      ko: 혜택으로 공급처에서 한 명을 먼저 데려가요. 보충할 일꾼은 몇 명 남나요?
    done:
      en: Your extra worker left the refill one short. What there is goes on the Register.
      fr: À cause de votre privilège, il en manque un. On pose sur le Registre ce qui reste.
      ko: 혜택 때문에 한 명이 모자라게 됐어요. 남은 일꾼만 인력 시장에 올려요.

  - id: just-enough
    rules: [PR-recruiter-7, PR-recruiter-1]
    position: {round: 16, supply: {workers: 4}}
    zones: [register, supply]
    values: {left: start(supply.workers)}
    say:
      en: The same again, but with { COUNT($left, "workers") } in the supply. The refill takes the very last one. **Is this the last round?**
      fr: Même situation, mais avec { COUNT($left, "workers") } en réserve. Le Registre les prend tous, jusqu’au dernier. **Est-ce le dernier tour ?**
      ko: >-
        같은 상황인데 공급처에 { COUNT($left, "workers", josa: "이") } 있어요. 보충하고 나면 딱 바닥나요. **이번이 마지막 라운드일까요?**
    then: [role recruiter]
    ask: last_round
    miss:
      en: Workers are not like chips. An empty supply isn’t enough, as the refill has to fall short.
      fr: "Ce n’est pas comme les jetons : une réserve vide ne suffit pas, il faut qu’il manque un ouvrier."
      ko: 승점 칩과 달라요. 공급처가 비는 것만으로는 안 되고, 보충할 일꾼이 모자라야 해요.
    done:
      en: The Register is full, so play goes on. The next Recruiter will get no extra worker, and will make that round the last.
      fr: "Le Registre est complet : on continue. Le prochain Recruteur n’aura pas son ouvrier en plus, et déclenchera la fin."
      ko: 인력 시장을 다 채웠으니 계속해요. 다음 모집관은 혜택을 못 받고, 그 라운드가 마지막이 돼요.

  - id: false-alarm
    rules: [PR-end-3, PR-planter-3]
    position:
      round: 12
      supply: {quarry: 1}
      players: [{land: [corn*, corn*, corn, fruit*, fruit, sugar*, sugar, tobacco, coffee, quarry*, quarry]}, {}, {}]
    moves: [role planter]
    zones: [offer, player:A]
    say:
      en: You take the last quarry, and it fills your last land space. **Is this the last round?**
      fr: Vous prenez la dernière Carrière, qui remplit votre dernière Parcelle. **Est-ce le dernier tour ?**
      ko: 마지막 채석장을 가져와 내 토지의 마지막 칸을 채워요. **이번이 마지막 라운드일까요?**
    then: [plant quarry]
    ask: last_round
    miss:
      en: A full city ends the game. A full countryside doesn’t.
      fr: Une Ville pleine met fin à la partie. Des Parcelles pleines, non.
      ko: 게임을 끝내는 건 건설 부지예요. 토지는 다 채워도 상관없어요.
    done:
      en: Quarries, estates, goods and buildings may all run out, and the game goes on without them.
      fr: "Carrières, plantations, marchandises et bâtiments peuvent s’épuiser : la partie continue sans eux."
      ko: 채석장, 농장, 상품, 건물은 바닥나도 없는 채로 계속해요.

recap:
  - en: The end comes when **the chips run out**, **a city is full**, or **the Register cannot be refilled**.
    fr: La fin arrive quand **les jetons s’épuisent**, qu’**une Ville est pleine** ou qu’**on ne peut plus regarnir le Registre**.
    ko: "**승점 칩이 바닥나거나**, **건설 부지가 다 차거나**, **인력 시장을 못 채우면** 끝나요."
  - en: Whichever it is, **finish the round**, and play no other.
    fr: Dans tous les cas, **on finit le tour**, sans en jouer d’autre.
    ko: 어느 경우든 **그 라운드까지만** 마저 해요.
  - en: Points earned after the last chip still count. Write them down.
    fr: Les points gagnés après le dernier jeton comptent. Notez-les.
    ko: 칩이 떨어진 뒤에 얻은 점수도 인정돼요. 적어 두세요.

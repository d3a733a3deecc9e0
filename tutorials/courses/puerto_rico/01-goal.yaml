format: 1
game: puerto-rico
title: {en: The goal, fr: Le but du jeu, ko: 게임의 목표}
summary:
  en: From a field of corn to a winning score.
  fr: Du champ de maïs à la victoire.
  ko: 옥수수밭에서 승리까지, 한 바퀴 둘러봐요.
icon: point
chapter: {en: First steps, fr: Premiers pas, ko: 첫걸음}

steps:
  - id: your-board
    position:
      players: [{land: [corn*, sugar*, fruit], buildings: [small-sugar-mill*]}, {}, {}]
    zones: [player:A]
    say:
      en: Welcome to Puerto Rico! This board is yours. Crops grow on **estates** in the countryside, **buildings** stand in the city, and **workers** fill their circles. Whoever has the **most points** at the end wins.
      fr: "Bienvenue à Porto Rico ! Voici votre domaine : des **plantations** à la campagne, des **bâtiments** en ville, et des **ouvriers** sur les cercles pour faire tourner le tout. À la fin, celui qui a **le plus de points** gagne."
      ko: 푸에르토리코에 잘 오셨어요! 이게 내 개인판이에요. 토지에는 **농장**을, 건설 부지에는 **건물**을 놓고, 동그란 칸에는 **일꾼**을 올려요. 게임이 끝났을 때 **승점이 가장 높은** 사람이 이겨요.

  - id: field-to-ship
    rules: [PR-craftsman-2, PR-captain-8]
    position:
      governor: B
      players: [{land: [corn*, corn*]}, {}, {}]
    zones: [ships, player:A]
    values: {corn: A.goods.corn, points: gain(A.points)}
    say:
      en: You are A, with a worker on each corn estate. **Watch your corn turn into points.** First comes the harvest.
      fr: Vous jouez A, et chacune de vos plantations de maïs a son ouvrier. **Voyez comment le maïs devient des points.** D’abord, la récolte.
      ko: 나는 A예요. 옥수수 농장마다 일꾼이 있어요. **옥수수가 승점이 되는 과정을 지켜보세요.** 먼저 수확부터 해요.
    watch:
      - role craftsman
      - move: role captain
        say:
          en: You now hold { COUNT($corn, "corn") }. Barrels like these are called **goods**. Next, they go down to the ships.
          fr: Vous voilà avec { COUNT($corn, "corn") }. Ces barils sont vos **marchandises**. Direction les navires !
          ko: >-
            { COUNT($corn, "corn", josa: "이") } 생겼어요. 이렇게 생산한 것을 **상품**이라고 해요. 이제 배에 실으러 가요.
      - ship corn 4
    done:
      en: Each good shipped scores a point, so you earned { $points }. You take them as **point chips**.
      fr: "Chaque baril expédié vaut un point : vous en gagnez { $points }, que vous prenez en **jetons PV** (points de victoire)."
      ko: 배에 실은 상품 하나가 1점이라 { $points }점을 얻었어요. 이 점수는 **승점 칩**으로 받아요.

  - id: empty-estate
    rules: [PR-tile-1, PR-craftsman-2]
    position:
      governor: B
      players: [{land: [corn*, corn*, corn*, corn]}, {}, {}]
    zones: [player:A]
    say:
      en: Your farm has grown. Look closely at the circles. **How much corn will the next harvest bring?**
      fr: Votre domaine s’est agrandi. Regardez bien les cercles. **Combien de barils de maïs donnera la prochaine récolte ?**
      ko: 농장이 늘었어요. 동그란 칸을 잘 보세요. **다음 수확 때 옥수수가 몇 개 나올까요?**
    then: [role craftsman]
    ask: gain(A.goods.corn)
    traps:
      - answer: len(A.land)
        mistake: works-without-worker
        say:
          en: One of those estates has nobody to work it.
          fr: Il n’y a personne pour cultiver l’une de ces plantations.
          ko: 일할 사람이 없는 농장이 하나 있어요.
    miss:
      en: Each corn estate with a worker gives one barrel.
      fr: Chaque plantation de maïs qui a un ouvrier donne un baril.
      ko: 일꾼이 있는 옥수수 농장마다 하나씩 나와요.
    done:
      en: "**No worker, no work.** A tile with a worker on it is called **staffed**, and only staffed tiles do anything."
      fr: "**Sans ouvrier, rien ne tourne.** Une tuile qui porte un ouvrier est dite **occupée**, et seules les tuiles occupées fonctionnent."
      ko: "**일꾼이 없으면 아무 일도 일어나지 않아요.** 농장이든 건물이든 일꾼이 있어야 가동돼요."

  - id: make-sugar
    rules: [PR-craftsman-3, PR-tile-1]
    position:
      governor: B
      players: [{land: [fruit, sugar], buildings: [small-sugar-mill], idle: 1}, {}, {}]
    moves: [role recruiter]
    zones: [player:A]
    values: {n: A.idle}
    say:
      en: Corn is ready as it grows. Every other crop needs both its estate and its building. You have { COUNT($n, "workers") }. **Tap the tiles that will make sugar.**
      fr: Le maïs se passe de transformation. Les autres cultures demandent à la fois la plantation et le bâtiment. Vous avez { COUNT($n, "workers") }. **Touchez les tuiles qui feront du sucre.**
      ko: >-
        옥수수는 거두면 바로 상품이지만, 다른 작물은 농장과, 그 작물을 가공하는 건물인 공장이 모두 필요해요. { COUNT($n, "workers", josa: "이") } 있어요. **설탕이 나오도록 타일을 눌러 배치하세요.**
    goal: output(A, "sugar") >= 1
    solution: [staff sugar, staff small-sugar-mill]
    then: [role craftsman]
    traps:
      - moves: [staff sugar, staff fruit]
        mistake: plantation-alone-produces
        say:
          en: The cane grows, but nobody is in the mill to turn it into sugar.
          fr: La canne pousse, mais il n’y a personne à la raffinerie pour en faire du sucre.
          ko: 사탕수수는 자라는데 공장에서 설탕으로 만들 사람이 없어요.
    miss:
      en: Sugar takes one worker on the sugar estate and one in the mill.
      fr: Pour du sucre, il faut un ouvrier sur la plantation de sucre et un à la raffinerie.
      ko: 설탕 농장에 한 명, 설탕 공장에 한 명이 있어야 해요.
    done:
      en: One worker grows it, one mills it, and the harvest brings you sugar.
      fr: L’un cultive, l’autre raffine, et la récolte vous donne du sucre.
      ko: 한 명은 기르고 한 명은 가공해서 설탕이 나왔어요.
    chart: {name: production, player: A}

  - id: make-money
    rules: [PR-trader-2]
    position:
      governor: B
      players: [{coins: 1, goods: {corn: 1, sugar: 1}}, {}, {}]
    moves: [role trader]
    zones: [shop, player:A]
    values: {n: gain(A.coins)}
    say:
      en: Why take that trouble? Because goods can also be sold for **coins** at the Trading House, which shows its prices. **Sell the good that pays more.**
      fr: Pourquoi tant de peine ? Parce qu’on peut aussi vendre ses marchandises contre des **Pesos**, à la Maison de Commerce, qui affiche ses prix. **Vendez celle qui rapporte le plus.**
      ko: 왜 굳이 가공까지 할까요? 상품은 상점에 팔아 **주화**로 바꿀 수도 있거든요. 가격표를 보고 **더 비싼 상품을 팔아 보세요.**
    goal: gain(A.coins) >= 2
    solution: [sell sugar]
    traps:
      - moves: [sell corn]
        say:
          en: Corn is easy to grow, and sells for nothing.
          fr: Le maïs pousse tout seul, mais il ne vaut rien à la vente.
          ko: 옥수수는 기르기 쉬운 대신 팔아도 값이 없어요.
    miss:
      en: No sale, no coins. Tap a barrel.
      fr: Sans vente, pas de Pesos. Touchez un baril.
      ko: 팔지 않으면 주화도 없어요. 상품을 눌러 보세요.
    done:
      en: That paid { COUNT($n, "coins") }. Each good gives you this choice, points from a ship or coins from a sale.
      fr: >-
        Cela vous rapporte { COUNT($n, "coins") }. Pour chaque baril, c’est l’un ou l’autre : des points en mer, ou des Pesos à terre.
      ko: >-
        { COUNT($n, "coins", josa: "을") } 벌었어요. 상품은 배에 실으면 승점, 상점에 팔면 주화가 돼요.

  - id: spend-it
    rules: [PR-builder-1, PR-score-1]
    position:
      governor: B
      players: [{coins: 3}, {coins: 0}, {coins: 0}]
    moves: [role builder, pass]
    zones: [market, player:A]
    values: {coins: start(A.coins), target: end(gain(A.score)), got: gain(A.score)}
    say:
      en: Coins buy buildings. Each shows its cost on a coin, and the points it is worth. You have { COUNT($coins, "coins") }. **Buy a building worth { COUNT($target, "points") }.**
      fr: Les Pesos servent à bâtir. Chaque bâtiment indique son coût, sur une pièce, et les points qu’il vaut. Vous avez { COUNT($coins, "coins") }. **Achetez un bâtiment à { COUNT($target, "points") }.**
      ko: 주화로는 건물을 지어요. 건물마다 가격과 승점이 적혀 있어요. { COUNT($coins, "coins") }로 **{ $target }점짜리 건물을 지어 보세요.**
    goal: gain(A.score) >= 2
    solution: [build large-fruit-depot]
    traps: [build harbor]
    miss:
      en: That adds { COUNT($got, "points") }. Look further down, for a building that takes your whole purse.
      fr: Cela vous donne { COUNT($got, "points") }. Cherchez plus loin un bâtiment qui vide tout juste votre bourse.
      ko: 그러면 { $got }점이에요. 가진 주화를 딱 다 쓰는 건물을 더 찾아보세요.
    done:
      en: Buildings are the other road to points, and they help you make more goods and coins on the way.
      fr: Bâtir, c’est l’autre façon de marquer. Et en chemin, vos bâtiments vous aident à produire et à gagner davantage.
      ko: 건물을 지어도 승점을 얻어요. 게임 중에는 상품과 주화를 더 벌게 도와줘요.

  - id: who-wins
    rules: [PR-score-1]
    position:
      phase: over
      players: [{coins: 20, points: 10}, {coins: 0, points: 9, buildings: [coffee-roaster]}, {coins: 3, points: 11}]
    zones: [purses, player:B]
    values: {chips: B.points, built: printed(B)}
    say:
      en: A very short game has ended. A is rich, B has built, and C has the most point chips. **Who wins?**
      fr: Une toute petite partie s’achève. A roule sur l’or, B a bâti, C a le plus de jetons PV. **Qui gagne ?**
      ko: 아주 짧은 게임이 끝났어요. A는 부자이고, B는 건물을 지었고, C는 승점 칩이 가장 많아요. **누가 이길까요?**
    ask: winners
    options: [A, B, C]
    traps:
      - answer: A
        mistake: leftovers-score
        say:
          en: Coins are worth no points. A should have spent them!
          fr: Les Pesos ne valent aucun point. A aurait dû les dépenser !
          ko: 주화는 승점이 아니에요. A는 진작 썼어야 했어요!
    miss:
      en: Chips are not everything. Add the points printed on buildings.
      fr: Il n’y a pas que les jetons. Ajoutez les points imprimés sur les bâtiments.
      ko: 승점 칩이 전부는 아니에요. 건물에 적힌 점수도 더해 보세요.
    done:
      en: B has { $chips } in chips and { $built } for the building. Coins matter early, and points matter in the end.
      fr: B a { $chips } points en jetons et { $built } pour son bâtiment. L’argent compte au début ; à la fin, seuls les points comptent.
      ko: B는 칩 { $chips }점에 건물 { $built }점이에요. 초반에는 주화가, 마지막에는 승점이 중요해요.

recap:
  - en: Points come from **shipping goods** and from **buildings**. The most points wins.
    fr: On marque en **expédiant des marchandises** et en **bâtissant**. Le meilleur total l’emporte.
    ko: 승점은 **상품 선적**과 **건물**로 얻어요. 승점이 가장 높으면 이겨요.
  - en: A tile works only with **a worker** on it.
    fr: Une tuile ne fonctionne qu’avec **un ouvrier**.
    ko: 타일은 **일꾼**이 있어야 가동돼요.
  - en: Corn needs only an estate. Other goods need **an estate and a building**.
    fr: Pour le maïs, une plantation suffit. Pour les autres marchandises, il faut **une plantation et un bâtiment**.
    ko: 옥수수는 농장만 있으면 되고, 다른 상품은 **농장과 공장**이 모두 필요해요.
  - en: Selling goods brings coins, and coins buy buildings.
    fr: Vendre rapporte des Pesos, et les Pesos paient les bâtiments.
    ko: 상품을 팔아 주화를 벌고, 주화로 건물을 지어요.

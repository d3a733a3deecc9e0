format: 1
game: puerto-rico
title: {en: The Festival, fr: Le Festival, ko: 축제}
summary:
  en: Three races, each with one winner.
  fr: Trois courses, et un seul gagnant pour chacune.
  ko: 한 사람만 이기는 세 가지 경주예요.

steps:
  - id: three-estates
    rules: [PR-festival-2, PR-festival-1]
    position:
      players: [{land: [sugar, sugar], buildings: [large-sugar-mill]}, {}, {}]
      offer: [corn, fruit, sugar, coffee]
      festival: {estate: sugar, goods: [corn, corn, fruit], building: harbor}
      options: {modules: [festival]}
    moves: [role planter]
    zones: [festival, offer, player:A]
    say:
      en: For the **Festival**, you draw three goals at set-up. Each rewards only the first player to meet it. One asks for three estates of the crop that it shows, staffed or not. **Meet it.**
      fr: Pour le **Festival**, on tire trois objectifs à la mise en place. Chacun ne récompense que le premier joueur qui l’atteint. L’un demande trois plantations de la culture indiquée, occupées ou non. **Atteignez-le.**
      ko: >-
        **축제**에서는 게임을 준비할 때 목표 세 가지를 뽑고, 목표마다 가장 먼저 달성한 사람만 보상을 받아요. 하나는 정해진 작물의 농장 3개를 모으는 것이고, 일꾼은 없어도 돼요. **달성해 보세요.**
    goal: happened("PR-festival-2") > 0
    solution: [plant sugar]
    miss:
      en: The first card shows which crop the Festival wants.
      fr: La première carte indique la culture demandée.
      ko: 첫 번째 카드에 축제가 원하는 작물이 그려져 있어요.
    done:
      en: You win 3 workers from the supply.
      fr: Vous gagnez 3 ouvriers de la réserve.
      ko: 공급처에서 일꾼 3명을 받았어요.

  - id: at-once
    rules: [PR-festival-2]
    from: three-estates
    zones: [player:A]
    say:
      en: These workers do not wait for the Recruiter. They go at once on empty slots, or on your portrait. **Place two so that you can produce sugar.**
      fr: Ces ouvriers n’attendent pas le Recruteur. Ils vont aussitôt sur des emplacements libres, ou sur votre Portrait. **Placez-en deux de façon à produire du sucre.**
      ko: 이 일꾼들은 모집관을 기다리지 않고 곧바로 빈 일꾼 칸이나 초상화로 가요. **설탕을 생산할 수 있게 두 명을 놓아 보세요.**
    goal: output(A, "sugar") > 0
    solution: [staff sugar, staff large-sugar-mill]
    miss:
      en: Sugar takes a worker on an estate and another in the mill.
      fr: Pour produire du sucre, il faut un ouvrier sur une plantation et un autre à la raffinerie.
      ko: 설탕을 만들려면 농장에 한 명, 공장에 한 명이 필요해요.
    done:
      en: You could be producing before this round is out.
      fr: Vous pourriez produire avant même la fin du tour.
      ko: 이번 라운드 안에 바로 생산할 수도 있어요.

  - id: one-phase
    rules: [PR-festival-3, PR-open-17]
    position:
      players: [{}, {land: [corn*, corn*], goods: {fruit: 2}}, {land: [corn*, corn*, fruit*], buildings: [small-fruit-depot*]}]
      festival: {estate: sugar, goods: [corn, corn, fruit], building: harbor}
      options: {modules: [festival]}
    zones: [festival, player:B, player:C]
    say:
      en: The second goal pays 3 coins for **producing** its three goods in one Craftsman phase. A chooses the Craftsman, and B produces before C. **Who wins the coins?**
      fr: Le deuxième objectif rapporte 3 Pesos à qui **produit** ses trois barils en une seule phase du Producteur. A choisit le Producteur, et B produit avant C. **Qui gagne les Pesos ?**
      ko: 두 번째 목표는 한 번의 생산 단계에 상품 3개를 모두 **생산**하면 주화 3개를 줘요. A가 생산자를 골랐고 B가 C보다 먼저 생산해요. **주화는 누가 받을까요?**
    then: [role craftsman]
    ask: festival.met.goods
    options: [A, B, C]
    miss:
      en: Goods that a player already holds do not count. Who makes all three now?
      fr: Les barils déjà en stock ne comptent pas. Qui produit les trois maintenant ?
      ko: 이미 가지고 있던 상품은 세지 않아요. 지금 셋을 모두 생산하는 사람은 누구일까요?
    done:
      en: C keeps the goods too. **Disputed:** we follow two computer versions. An English tutorial speaks of a turn, and a French one uses a word that can mean a whole round.
      fr: C garde aussi ses barils. **Point discuté :** nous suivons deux versions informatiques. Un tutoriel anglais parle d’un tour de joueur, et un tutoriel français emploie un mot qui peut désigner un tour de jeu entier.
      ko: C는 상품도 그대로 가져요. **이견 있음:** 컴퓨터 버전 두 가지를 따랐어요. 영어 해설은 한 차례라고 하고, 프랑스어 해설의 표현은 한 라운드로도 읽혀요.

  - id: extra-good
    rules: [PR-festival-3, PR-open-10]
    position:
      players: [{land: [corn*, fruit*], buildings: [small-fruit-depot*]}, {}, {}]
      festival: {estate: sugar, goods: [corn, corn, fruit], building: harbor}
      options: {modules: [festival]}
    moves: [role craftsman]
    zones: [festival, supply, player:A]
    say:
      en: You are the Craftsman, and have produced one corn and one fruit. **Win the goal with your extra good.**
      fr: Vous êtes Producteur, et venez de produire un baril de maïs et un de fruits. **Atteignez l’objectif grâce à votre baril en plus.**
      ko: 생산자인 나는 옥수수 1개와 과일 1개를 생산했어요. **추가 상품으로 목표를 달성해 보세요.**
    goal: gain(A.coins) > 0
    solution: [extra corn]
    miss:
      en: >-
        Compare with the middle card: which kind does it show twice?
      fr: >-
        Comparez avec la carte du milieu : quelle sorte y figure deux fois ?
      ko: 가운데 카드와 비교해 보세요. 두 번 나오는 종류는 무엇인가요?
    done:
      en: >-
        **Disputed:** only a computer version of the Special Edition says that the extra good counts. The other reading counts only what your tiles made.
      fr: >-
        **Point discuté :** seule une version informatique de l’Édition Spéciale dit que ce baril compte. L’autre lecture ne compte que ce que vos tuiles ont produit.
      ko: >-
        **이견 있음:** 추가 상품도 센다고 하는 것은 스페셜 에디션의 컴퓨터 버전뿐이에요. 타일로 생산한 것만 센다는 해석도 가능해요.

  - id: second-is-too-late
    rules: [PR-festival-4, PR-festival-1, PR-festival-5]
    position:
      players: [{coins: 7}, {coins: 8}, {}]
      festival: {estate: sugar, goods: [corn, corn, fruit], building: harbor}
      options: {modules: [festival]}
    moves: [role builder, build harbor]
    zones: [festival, purses]
    values: {a: A.score}
    say:
      en: The third goal is a 3-point building, which pays 3 more points in chips. A has just built it, and scored { $a } in all. B builds a Harbor too, in the same phase. **How much does B score?**
      fr: Le troisième objectif est un bâtiment à 3 points, qui en rapporte 3 de plus en jetons. A vient de le construire, et marque { $a } en tout. B construit aussi un Port, dans la même phase. **Combien marque B ?**
      ko: 세 번째 목표는 3점짜리 건물이고, 칩으로 3점을 더 줘요. A가 방금 지어서 모두 { $a }점을 얻었어요. 같은 단계에 B도 항구를 지어요. **B는 몇 점을 얻을까요?**
    then: [build harbor]
    ask: gain(B.score)
    miss:
      en: Each goal pays once. B gets only what is printed on the building.
      fr: Chaque objectif ne rapporte qu’une fois. B n’a que les points imprimés sur le bâtiment.
      ko: 목표마다 보상은 한 번뿐이에요. B는 건물에 적힌 승점만 얻어요.
    done:
      en: B’s Harbor is the very tile that marked the goal. Markers are borrowed from the pieces in play, and put back when their goal is met.
      fr: Le Port de B est la tuile même qui marquait l’objectif. Les marqueurs sont pris dans le matériel de la partie, et y retournent une fois l’objectif atteint.
      ko: B의 항구는 목표를 표시하던 바로 그 타일이에요. 목표 표시에 쓰는 것은 이번 게임의 구성물에서 빼 오고, 달성되면 돌려놓아요.

  - id: markers
    rules: [PR-festival-5]
    position:
      players: [{}, {}, {}]
      festival: {estate: sugar, goods: [coffee, coffee, coffee], building: harbor}
      options: {modules: [festival]}
    zones: [festival]
    values: {box: 'rules.figures.goods["coffee"]'}
    say:
      en: The goal’s goods are drawn from three of each kind, so they may all be alike. This game has { $box } coffee in all, and nobody has produced yet. **How many are in the supply?**
      fr: >-
        Les barils de l’objectif sont tirés parmi trois de chaque sorte : ils peuvent être tous pareils. Cette partie compte { COUNT($box, "coffee") } en tout, et personne n’a encore produit. **Combien y en a-t-il dans la réserve ?**
      ko: 목표 상품은 종류마다 3개씩 모아 뽑으므로 셋이 모두 같을 수도 있어요. 이번 게임의 커피는 모두 { $box }개이고 아직 아무도 생산하지 않았어요. **공급처에는 몇 개가 있을까요?**
    ask: supply.coffee
    miss:
      en: The three on the card are real barrels, taken from the supply.
      fr: Les trois de la carte sont de vrais barils, pris dans la réserve.
      ko: 카드 위의 3개는 공급처에서 빼 온 진짜 상품이에요.
    done:
      en: Until someone meets the goal, coffee is that much scarcer.
      fr: Tant que personne n’atteint l’objectif, le café est d’autant plus rare.
      ko: 누군가 목표를 달성할 때까지 커피는 그만큼 귀해요.

  - id: only-copy
    rules: [PR-open-16, PR-festival-4]
    position:
      players: [{coins: 7}, {}]
      festival: {estate: sugar, goods: [corn, corn, fruit], building: factory}
      options: {modules: [festival]}
    moves: [role builder]
    zones: [festival, market]
    say:
      en: A two-player game has a single copy of each commercial building, so a spare from the box marks the goal. **Win the building goal.**
      fr: >-
        À deux joueurs, un seul exemplaire de chaque bâtiment beige est en jeu : on marque donc l’objectif avec celui qui est resté dans la boîte. **Atteignez l’objectif de construction.**
      ko: 2인 게임에는 상업 건물이 1채씩뿐이라, 목표는 상자의 여분으로 표시해요. **건물 목표를 달성해 보세요.**
    goal: gain(A.points) > 0
    solution: [build factory]
    miss:
      en: The third card names the building.
      fr: La troisième carte indique le bâtiment.
      ko: 세 번째 카드에 건물 이름이 있어요.
    done:
      en: >-
        **Disputed:** the spare comes from the French tutorial. The Special Edition’s booklet is said to contradict itself: read literally, the only copy would be stuck on the card.
      fr: >-
        **Point discuté :** le recours à l’exemplaire de la boîte vient du tutoriel français. Le livret de l’Édition Spéciale se contredirait : pris à la lettre, il bloquerait l’unique exemplaire sur l’objectif.
      ko: >-
        **이견 있음:** 여분을 쓰는 것은 프랑스어 해설을 따랐어요. 스페셜 에디션 규칙서는 앞뒤가 맞지 않는다고 해요. 글자 그대로라면 하나뿐인 건물이 카드에 묶여요.

  - id: with-other-modules
    rules: [PR-open-15, PR-modules-1]
    position:
      players: [{coins: 5}, {}, {}]
      festival: {estate: sugar, goods: [corn, corn, fruit], building: coffee-roaster}
      options: {modules: [citizens, festival]}
    moves: [role builder]
    zones: [festival, purses]
    say:
      en: Modules combine. With the New Buildings or the Citizens, the 3-point building may even be a production one, as here. You build it first. **By how much does your score rise?**
      fr: Les modules se combinent. Avec les Nouveaux bâtiments ou les Bourgeois, le bâtiment à 3 points peut même être industriel, comme ici. Vous le construisez avant les autres. **De combien votre score augmente-t-il ?**
      ko: 모듈은 섞어 쓸 수 있어요. 새로운 건물이나 시민 모듈과 함께라면 지금처럼 3점짜리 생산 건물도 목표가 될 수 있어요. 내가 가장 먼저 지어요. **내 점수는 몇 점 오를까요?**
    then: [build coffee-roaster]
    ask: gain(A.score)
    miss:
      en: Add the goal’s reward to the printed points.
      fr: Ajoutez la récompense de l’objectif aux points imprimés.
      ko: 건물의 승점에 목표의 보상을 더해요.
    done:
      en: >-
        **Disputed:** we follow the tutorials, and redraw only a building that processes the estate goal’s crop. One computer version never draws a production building; another rules out those that make a good of the production goal.
      fr: >-
        **Point discuté :** nous suivons les tutoriels, et ne refaisons le tirage que si le bâtiment transforme la culture de l’objectif de plantations. Une version informatique ne tire jamais de bâtiment industriel ; une autre écarte ceux qui fabriquent une marchandise de l’objectif de production.
      ko: >-
        **이견 있음:** 해설을 따라 농장 목표의 작물을 가공하는 건물일 때만 다시 뽑아요. 한 컴퓨터 버전은 생산 건물을 아예 뽑지 않고, 다른 버전은 생산 목표의 상품을 만드는 건물을 빼요.

recap:
  - en: >-
      Three estates of the goal’s kind: 3 workers, placed at once.
    fr: >-
      Trois plantations de la sorte demandée : 3 ouvriers, placés aussitôt.
    ko: 목표 농장 3개를 모으면 일꾼 3명을 받아 곧바로 놓아요.
  - en: >-
      The goal’s three goods, produced in one phase: 3 coins.
    fr: >-
      Les trois barils demandés, produits en une phase : 3 Pesos.
    ko: 목표 상품 3개를 한 단계에 생산하면 주화 3개예요.
  - en: >-
      The goal’s building: 3 points.
    fr: >-
      Le bâtiment demandé : 3 points.
    ko: 목표 건물을 지으면 3점이에요.
  - en: Each goal pays only the first player, and its markers then go back.
    fr: Chaque objectif ne récompense que le premier à l’atteindre, puis ses marqueurs sont remis en jeu.
    ko: 목표마다 처음 달성한 사람만 보상을 받고, 표시에 쓴 구성물은 돌려놓아요.

format: 1
game: puerto-rico
title: {en: Where printings differ, fr: D’une édition à l’autre, ko: 판본에 따른 차이}
summary:
  en: Your friend’s booklet may disagree. Here is where.
  fr: Le livret de vos amis dit parfois autre chose. Voici où.
  ko: 친구의 규칙서와 다를 수 있는 곳을 짚어 봐요.
icon: book

steps:
  - id: either-tile
    rules: [PR-diff-1]
    position:
      options: {hospital-on-either-tile: true}
      offer: [fruit, sugar, tobacco, coffee]
      stack: [corn]
      players: [{buildings: [hacienda*, hospital*]}, {}, {}]
    moves: [role planter]
    zones: [offer, player:A]
    say:
      en: Most tables in this lesson follow **another printing**. In the Special Edition, the Hospital may staff the Hacienda’s tile instead of the one you pick. You staff the drawn tile, then pick sugar. **How many workers do you gain?**
      fr: Ici, la plupart des tables suivent **une autre édition**. Dans l’Édition Spéciale, l’ouvrier de l’Hôpital peut aller sur la tuile de l’Hacienda plutôt que sur la tuile choisie. Vous l’y placez, puis prenez le sucre. **Combien d’ouvriers gagnez-vous ?**
      ko: 여기서는 **다른 판본**의 규칙으로 해 봐요. 스페셜 에디션에서는 병원의 일꾼을 고른 타일 대신 대규모 농장으로 뽑은 타일에 놓아도 돼요. 그렇게 한 뒤 설탕을 골라요. **일꾼을 모두 몇 명 받을까요?**
    then: [draw, plant sugar]
    ask: gain(stars(A.land))
    traps:
      - answer: gain(len(A.land))
        mistake: hospital-staffs-hacienda-tile
        say:
          en: It is one tile or the other. No printing that we know of staffs both.
          fr: C’est l’une ou l’autre. À notre connaissance, aucune édition ne donne deux ouvriers.
          ko: 둘 중 하나예요. 두 타일에 다 놓는 판본은 찾지 못했어요.
    miss:
      en: The Hospital still brings its one worker. Only the tile changes.
      fr: L’Hôpital amène toujours son unique ouvrier. Seule la tuile change.
      ko: 병원이 주는 일꾼은 그대로 한 명이고 놓는 타일만 달라져요.
    done:
      en: Still one. This course, like our Korean and French sources, allows it only on the tile that you pick.
      fr: Toujours un seul. Ce cours, comme nos sources françaises et coréennes, ne l’autorise que sur la tuile choisie.
      ko: 여전히 한 명이에요. 우리 레슨에서는 한국어·프랑스어 자료를 따라 고른 타일에만 놓아요.

  - id: largest-ship
    rules: [PR-diff-2]
    position:
      options: {largest-empty-ship: true}
      players: [{goods: {corn: 2}}, {}, {}]
    moves: [role captain]
    zones: [ships, player:A]
    say:
      en: One French account of the rules says that a new kind must always go on **the largest empty ship**. **Load your corn by that rule.**
      fr: Selon une présentation française des règles, une nouvelle sorte va toujours sur **le plus grand navire vide**. **Chargez votre maïs selon cette règle.**
      ko: 어느 프랑스어 해설에서는 새 종류를 늘 **가장 큰 빈 배**에 실으라고 해요. **그 규칙대로 옥수수를 실어 보세요.**
    goal: played("ship *")
    solution: [ship corn 6]
    traps: [ship corn 4]
    done:
      en: In our other sources, and in this course, any of the three would do, as each takes all your corn.
      fr: Selon nos autres sources, et dans ce cours, les trois conviendraient, puisque chacun prend tout votre maïs.
      ko: 다른 자료와 우리 레슨에서는 옥수수가 다 실리니 세 척 중 어느 배든 괜찮아요.

  - id: sudden-end
    rules: [PR-diff-3, PR-diff-8]
    position:
      options: {end-with-the-phase: true}
      round: 15
      players: [{points: 25, goods: {corn: 2}}, {points: 24}, {points: 23}]
    moves: [role captain]
    zones: [roles, supply]
    say:
      en: As first printed, the Special Edition stops at the end of the **phase**. A, the Governor, is the Captain, and takes the last chip. **By that booklet, does B still choose a role?**
      fr: Dans son livret d’origine, l’Édition Spéciale s’arrête à la fin de la **phase**. A, Gouverneur et Capitaine, prend le dernier jeton. **Selon ce livret, B choisit-il encore un personnage ?**
      ko: 스페셜 에디션의 초판 규칙서는 그 **단계**가 끝나면 게임을 끝내요. 주지사 A가 선장으로 마지막 칩을 가져가요. **이 규칙서대로면 B는 역할을 고를 수 있을까요?**
    then: [ship corn 4]
    ask: not over
    miss:
      en: That is the usual rule. This booklet doesn’t wait for the round to end.
      fr: Ça, c’est la règle habituelle. Ce livret n’attend pas la fin du tour.
      ko: 그건 보통 규칙이에요. 이 규칙서는 라운드가 끝나기를 기다리지 않아요.
    done:
      en: Its errata withdraw this, so finish the round. Some booklets check the chips only in the Captain phase. That changes nothing, as no other phase gives any.
      fr: "Ses errata reviennent là-dessus : finissez le tour. Certains livrets ne vérifient les jetons qu’à la phase du Capitaine ; cela ne change rien, aucune autre n’en donne."
      ko: 정오표에서 철회됐으니 라운드는 끝까지 하세요. 칩을 선적 단계에만 확인하는 규칙서도 있지만, 다른 단계에서는 칩을 받지 않으니 결과는 같아요.

  - id: factory-or-school
    rules: [PR-builder-10, PR-diff-4]
    position:
      players: [{coins: 6}, {}, {}]
    moves: [role builder]
    zones: [market, player:A]
    values: {factory: cost("factory"), school: cost("school")}
    say:
      en: You may hear that 1897 swapped the costs of the Factory and the School. This table has the real, printed costs. You are the Builder. **Buy whichever of the two you can afford.**
      fr: On entend dire que l’édition 1897 a inversé les coûts de l’Usine et de l’École. Cette table-ci a les vrais coûts imprimés. Vous êtes Bâtisseur. **Achetez celle des deux qui est à votre portée.**
      ko: 1897판에서 공업소와 학교의 가격이 서로 바뀌었다는 말이 있어요. 이 테이블은 실제 인쇄된 가격 그대로예요. 내가 건축가예요. **둘 중 살 수 있는 것을 지으세요.**
    goal: count(A.buildings, "factory") == 1
    solution: [build factory]
    traps: [build school]
    miss:
      en: Choose between the Factory and the School.
      fr: Choisissez entre l’Usine et l’École.
      ko: 공업소와 학교 중에서 고르세요.
    done:
      en: Factory { $factory } and School { $school }, in every edition. The Special Edition merely offers swapping them, for tables that want to.
      fr: Usine { $factory }, École { $school }, dans toutes les éditions. L’inversion n’est qu’une variante facultative de l’Édition Spéciale.
      ko: 어느 판본이든 공업소는 주화 { $factory }개, 학교는 { $school }개예요. 가격 교환은 스페셜 에디션의 선택 규칙일 뿐이에요.

  - id: poorer-corn
    rules: [PR-diff-5]
    position: {players: 4, options: {corn-starts-poorer: true}}
    zones: [player:A]
    values: {usual: A.coins}
    say:
      en: Corn makes a quick start, so another optional variant gives those who begin with it a coin less. Four are playing, and A starts with { COUNT($usual, "coins") }. **How many does C get?**
      fr: >-
        Le maïs démarre vite : une autre variante facultative donne donc un Peso de moins à ceux qui commencent avec. Vous êtes quatre, et A reçoit { COUNT($usual, "coins") }. **Combien en reçoit C ?**
      ko: >-
        옥수수는 출발이 빨라서, 옥수수로 시작하는 사람에게 주화를 하나 덜 주는 선택 규칙도 있어요. 4인 게임에서 A는 { COUNT($usual, "coins", josa: "을") } 받아요. **C는 몇 개를 받을까요?**
    ask: C.coins
    miss:
      en: With four players, the last two seats start with corn.
      fr: À quatre, les deux derniers joueurs commencent avec du maïs.
      ko: 4인 게임에서는 마지막 두 명이 옥수수로 시작해요.
    done:
      en: Without the variant, everyone starts with the same purse.
      fr: Sans cette variante, tout le monde commence avec la même bourse.
      ko: 이 규칙을 쓰지 않으면 모두 같은 주화로 시작해요.

  - id: old-chips
    rules: [PR-diff-6]
    position: {players: 5, options: {chips-of-2002: true}}
    zones: [supply]
    say:
      en: This supply is for five players, from the edition of 2002. With 1897, five players use all { $box } points in the box. **How many more points is that?**
      fr: Voici la réserve pour cinq joueurs dans l’édition de 2002. Dans l’édition 1897, on utilise à cinq les { $box } points de la boîte. **Combien cela fait-il de points en plus ?**
      ko: 2002년판의 5인용 공급처예요. 1897판은 5인일 때 승점 칩 { $box }점을 모두 써요. **몇 점이 더 많을까요?**
    values: {box: figures(5).chips}
    ask: figures(5).chips - supply.points
    miss:
      en: Find the point chips in this supply, and take them from { $box }.
      fr: Repérez les jetons PV de cette réserve, et retirez-les de { $box }.
      ko: 공급처의 승점 칩을 찾아 { $box }에서 빼 보세요.
    done:
      en: About one more load before the end.
      fr: À peu près un chargement de plus avant la fin.
      ko: 끝나기 전에 한 번쯤 더 실을 수 있는 차이예요.

  - id: wharf-waits
    rules: [PR-diff-7]
    position:
      options: {wharf-unloads-last: true}
      players: [{buildings: [wharf*], goods: {sugar: 4}}, {goods: {corn: 1}}, {}]
    moves: [role captain]
    zones: [supply, player:A]
    say:
      en: In the Special Edition, goods stay on the Wharf until the phase ends. You ship all your sugar that way, then B loads. **How much sugar has the supply gained when the next role is chosen?**
      fr: Dans l’Édition Spéciale, les barils restent au Chantier Naval jusqu’à la fin de la phase. Vous y chargez tout votre sucre, puis B charge. **Au moment de choisir le personnage suivant, combien de barils de sucre la réserve a-t-elle récupérés ?**
      ko: 스페셜 에디션에서는 조선소에 실은 상품이 단계 끝까지 남아 있어요. 내가 설탕을 전부 조선소에 싣고 B도 실어요. **다음 역할을 고를 때 공급처의 설탕은 몇 개 늘어 있을까요?**
    then: [ship sugar wharf, ship corn 4]
    ask: gain(supply.sugar)
    miss:
      en: By then the phase has ended, and the Wharf has been emptied.
      fr: À ce moment-là, la phase est finie et le Chantier Naval a été vidé.
      ko: 그때는 단계가 끝나서 조선소도 비운 뒤예요.
    done:
      en: All of it, just as usual. In the base game, this difference changes nothing.
      fr: Tous, comme d’habitude. Dans le jeu de base, cette différence ne change rien.
      ko: 평소와 똑같이 전부예요. 기본 게임에서는 아무 차이가 없어요.

  - id: row-first
    rules: [PR-diff-9]
    position: {players: 3, options: {offer-first: true}}
    zones: [offer]
    say:
      en: One account of the Special Edition turns up the row **before** handing out the first estates, as was done here. **What does C, the last of three, start with?**
      fr: Selon une présentation de l’Édition Spéciale, on révèle la rangée **avant** de distribuer les premières plantations, comme ici. **Avec quoi commence C, dernier des trois ?**
      ko: 어느 스페셜 에디션 해설에서는 지금처럼 첫 농장을 나눠 주기 **전에** 농장을 펼쳐요. **세 명 중 마지막인 C의 첫 농장은 무엇일까요?**
    ask: C.land[0]
    options: [corn, fruit, coffee]
    miss:
      en: The order doesn’t change who gets what. Remember the last seat’s crop.
      fr: L’ordre ne change pas ce que chacun reçoit. Rappelez-vous la culture du dernier joueur.
      ko: 순서가 달라도 받는 농장은 같아요. 마지막 순서의 작물을 떠올려 보세요.
    done:
      en: The same as ever. Only the odds of the first row shift a little.
      fr: Comme toujours. Seules les probabilités de la première rangée bougent un peu.
      ko: 늘 같아요. 처음 펼쳐지는 농장의 확률만 조금 달라져요.

  - id: misprint
    rules: [PR-diff-10, PR-parts-1]
    position: {players: 3, options: {misprinted-estates: true}}
    zones: [offer]
    values:
      fruit: rules.figures.estates.fruit
      coffee: rules.figures.estates.coffee
      good_fruit: figures(3).estates.fruit
      good_coffee: figures(3).estates.coffee
    say:
      en: Check your box! The first English and French run, of 2022, came with { $fruit } fruit and { $coffee } coffee estates. The total is right, but there should be { $good_fruit } of fruit. **How many coffee estates should there be?**
      fr: Vérifiez votre boîte ! Le premier tirage français et anglais, de 2022, contenait { $fruit } plantations de fruits et { $coffee } de café. Le total est bon, mais il en faut { $good_fruit } de fruits. **Combien en faut-il de café ?**
      ko: 상자를 확인해 보세요! 2022년 영어판과 프랑스어판 초판에는 과일 농장이 { $fruit }개, 커피 농장이 { $coffee }개였어요. 합계는 맞지만 과일은 { $good_fruit }개여야 해요. **커피 농장은 몇 개여야 할까요?**
    ask: figures(3).estates.coffee
    miss:
      en: Each fruit estate too many should have been coffee.
      fr: Chaque plantation de fruits en trop aurait dû être du café.
      ko: 더 들어간 과일 농장만큼 커피 농장이 모자라요.
    done:
      en: That run’s summary also lists the School under the Planter. It works in the Builder phase.
      fr: Le résumé de ce tirage range aussi l’École sous le Paysan. Elle agit à la phase du Bâtisseur.
      ko: 그 판의 요약에는 학교가 개척 단계에 적혀 있는데, 학교는 건설 단계에 쓰는 건물이에요.

recap:
  - en: "Agree beforehand on three things: the **Hospital with the Hacienda**, the **choice of empty ship**, and **finishing the last round**."
    fr: "Accordez-vous d’avance sur trois points : **l’Hôpital avec l’Hacienda**, **le choix du navire vide** et **la fin du dernier tour**."
    ko: 세 가지는 미리 맞춰 두세요. **병원과 대규모 농장**, **빈 배 고르기**, **마지막 라운드를 끝까지 하는지**예요.
  - en: Swapped costs and a poorer corn seat are **optional variants**.
    fr: Les coûts inversés et le Peso en moins pour le maïs sont des **variantes facultatives**.
    ko: 두 건물의 가격을 맞바꾸는 것과 옥수수로 시작할 때 주화를 덜 받는 것은 **선택 규칙**이에요.
  - en: The other differences hardly matter, unless your box is misprinted.
    fr: Les autres différences comptent à peine, sauf si votre boîte est mal imprimée.
    ko: 나머지 차이는 잘못 인쇄된 상자만 아니면 거의 영향이 없어요.

format: 1
game: puerto-rico
title: {en: Production buildings, fr: Les bâtiments industriels, ko: 생산 건물}
summary:
  en: Read a building, and run all six that make goods.
  fr: Apprenez à lire les tuiles, et faites tourner les six bâtiments qui produisent.
  ko: 건물 읽는 법을 배우고 생산 건물 여섯 가지를 돌려 봐요.
icon: large-sugar-mill
chapter: {en: The buildings, fr: Les bâtiments, ko: 건물}

steps:
  - id: for-sale
    rules: [PR-parts-5]
    zones: [market]
    values: {kinds: len(rules.figures.buildings)}
    say:
      en: Here are all { $kinds } buildings. Six are **production buildings**, in the colour of their crop. All others are **commercial buildings**, and each gives its owner a power or a bonus. Every one needs a worker to work.
      fr: Voici les { $kinds } bâtiments. Six sont des **bâtiments industriels**, aux couleurs de leur culture. Tous les autres sont des **bâtiments beiges**, qui donnent chacun un pouvoir ou un bonus à leur propriétaire. Aucun ne fonctionne sans ouvrier.
      ko: 건물은 모두 { $kinds }가지예요. 작물 색깔의 여섯 가지가 **생산 건물**이고, 나머지는 주인에게 특별한 능력을 주는 **상업 건물**이에요. 모두 일꾼이 있어야 가동돼요.

  - id: fruit-depots
    rules: [PR-craftsman-3, PR-tile-2]
    position:
      governor: C
      players: [{land: [fruit*, fruit*, fruit*, fruit*], buildings: [small-fruit-depot*, large-fruit-depot**]}, {}, {}]
    zones: [player:A]
    say:
      en: Fruit has the cheapest production buildings. You own both the **Small** and the **Large Fruit Depot**. **How much fruit do you get when C chooses the Craftsman?**
      fr: Les bâtiments industriels les moins chers sont ceux des fruits. Vous avez la **Petite** et la **Grande Exploitation de Fruits**. **Combien de barils recevez-vous si C choisit le Producteur ?**
      ko: 공장은 과일 공장이 가장 싸요. 내게는 **소형 과일 공장**과 **대형 과일 공장**이 다 있어요. **C가 생산자를 고르면 과일을 몇 개 받을까요?**
    then: [role craftsman]
    ask: A.goods.fruit
    traps:
      - answer: stars(A.land)
        mistake: works-without-worker
        say:
          en: One slot of the large depot is empty. Count workers, not slots.
          fr: Un emplacement de la Grande Exploitation est vide. Comptez les ouvriers, pas les emplacements.
          ko: 대형 공장에 빈칸이 하나 있어요. 칸이 아니라 일꾼을 세어 보세요.
    miss:
      en: Add up the workers in both depots, and compare with those on the estates.
      fr: Additionnez les ouvriers des deux bâtiments, puis comparez avec ceux des plantations.
      ko: 두 공장의 일꾼을 합해서 농장의 일꾼과 비교해 보세요.
    done:
      en: Small and large add up, and a building need not be full to work.
      fr: Le petit et le grand s’additionnent, et un bâtiment n’a pas besoin d’être complet pour tourner.
      ko: 소형과 대형은 합산하고, 칸을 다 채우지 않아도 가동돼요.
    chart: {name: production, player: A}

  - id: sugar-mills
    rules: [PR-craftsman-3, PR-tile-2]
    position:
      governor: C
      players: [{land: [sugar*, sugar*, corn], buildings: [small-sugar-mill*, large-sugar-mill]}, {}, {}]
    moves: [role recruiter]
    zones: [player:A]
    values: {n: start(A.idle), target: 'end(output(A, "sugar"))'}
    say:
      en: Sugar has two sizes too. The **Small Sugar Mill** has one slot, and the **Large Sugar Mill** three. **Place your { COUNT($n, "workers") } to produce { COUNT($target, "sugar") }.**
      fr: >-
        La raffinerie aussi existe en deux tailles : un emplacement à la **Petite Raffinerie**, trois à la **Grande**. **Placez vos { COUNT($n, "workers") } pour produire { COUNT($target, "sugar") }.**
      ko: >-
        설탕도 두 가지예요. **소형 설탕 공장**은 한 칸, **대형 설탕 공장**은 세 칸이에요. **{ COUNT($n, "workers", josa: "을") } 배치해 { COUNT($target, "sugar", josa: "을") } 만들어 보세요.**
    goal: output(A, "sugar") >= 2
    solution: [staff sugar, staff sugar, staff small-sugar-mill, staff large-sugar-mill]
    miss:
      en: You need as many workers in the mills as on the sugar estates.
      fr: Il faut autant d’ouvriers aux raffineries que sur les plantations de sucre.
      ko: 설탕 농장과 공장에 일꾼이 같은 수만큼 있어야 해요.
    done:
      en: Two in the fields and two in the mills. Which mill makes no difference.
      fr: Deux aux champs, deux aux raffineries, peu importe laquelle.
      ko: 농장에 둘, 공장에 둘이에요. 어느 공장이든 상관없어요.
    chart: {name: production, player: A}

  - id: cash-crops
    rules: [PR-craftsman-3, PR-recruiter-3]
    position:
      governor: C
      players: [{land: [tobacco*, tobacco*, coffee], buildings: [tobacco-storage*, coffee-roaster]}, {}, {}]
    moves: [role recruiter]
    zones: [player:A]
    values: {n: start(A.idle)}
    say:
      en: The **Tobacco Storage** and the **Coffee Roaster** are dear, and so are their goods. **Place your { COUNT($n, "workers") } to produce both tobacco and coffee.**
      fr: Le **Séchoir à Tabac** et la **Brûlerie de Café** coûtent cher, mais leurs marchandises se vendent cher aussi. **Placez vos { COUNT($n, "workers") } pour produire du tabac et du café.**
      ko: >-
        **담배 공장**과 **커피 공장**은 비싼 만큼 상품도 비싸요. **{ COUNT($n, "workers", josa: "을") } 배치해 담배와 커피를 모두 만들어 보세요.**
    goal: output(A, "tobacco") >= 1 and output(A, "coffee") >= 1
    solution: [staff tobacco, staff tobacco-storage, staff coffee, staff coffee-roaster]
    miss:
      en: Each crop needs one worker on its estate and one in its own building.
      fr: Chaque culture demande un ouvrier sur sa plantation et un dans son propre bâtiment.
      ko: 작물마다 농장에 한 명, 그 작물의 공장에 한 명이 필요해요.
    done:
      en: With two kinds to offer, you are harder to block at the Trading House.
      fr: Avec deux sortes à proposer, on vous bloquera moins facilement à la Maison de Commerce.
      ko: 두 종류가 있으면 상점에서 막힐 걱정이 줄어요.
    chart: {name: production, player: A}

  - id: coffee-limit
    rules: [PR-tile-2, PR-builder-5]
    position:
      governor: C
      players: [{land: [coffee*, coffee*, coffee*], buildings: [coffee-roaster**], idle: 2}, {}, {}]
    zones: [player:A]
    say:
      en: You have three coffee estates, and workers to spare. C will choose the Recruiter, and you place them as well as you can. **How much coffee can you then produce?**
      fr: Vous avez trois plantations de café et des ouvriers en trop. C va choisir le Recruteur, et vous les placerez au mieux. **Combien de barils de café pourrez-vous produire ?**
      ko: 커피 농장이 셋이고 일꾼도 남아요. C가 모집관을 고르면 가장 좋게 배치할 거예요. **그러면 커피를 몇 개 생산할 수 있을까요?**
    then: [role recruiter]
    ask: output(A, "coffee")
    miss:
      en: Count the slots in the Coffee Roaster. Each holds one worker.
      fr: "Comptez les emplacements de la Brûlerie : un ouvrier sur chacun."
      ko: 커피 공장의 칸을 세어 보세요. 한 칸에 한 명이에요.
    done:
      en: The Roaster has only two slots, and you may not own a second. So a third coffee estate adds no coffee.
      fr: La Brûlerie n’a que deux emplacements, et l’on ne peut pas en posséder deux. Une troisième plantation de café ne produit donc rien.
      ko: 커피 공장은 두 칸뿐이고 두 채를 가질 수도 없어요. 세 번째 커피 농장으로는 커피가 늘지 않아요.

  - id: sold-out
    rules: [PR-parts-5, PR-parts-6, PR-builder-1]
    position:
      players:
        - {coins: 6, land: [fruit, tobacco, coffee]}
        - {buildings: [coffee-roaster]}
        - {buildings: [coffee-roaster]}
        - {buildings: [coffee-roaster]}
    moves: [role builder]
    zones: [market, player:A]
    values: {small: 'rules.figures.copies["small-sugar-mill"]', large: 'rules.figures.copies["coffee-roaster"]', beige: rules.figures.copies.office}
    say:
      en: You grow fruit, tobacco and coffee, but coffee is in fashion at this table of four. **Buy the building for your dearest crop, or else the next dearest.**
      fr: Vous cultivez des fruits, du tabac et du café, mais le café est à la mode à cette table de quatre. **Achetez le bâtiment de votre culture la plus chère ou, à défaut, de la suivante.**
      ko: 내 농장은 과일, 담배, 커피예요. 그런데 이 4인 게임에서는 다들 커피에 뛰어들었네요. **가장 비싼 작물의 공장을, 안 되면 그다음 작물의 공장을 지으세요.**
    goal: count(A.buildings, "tobacco-storage") == 1
    solution: [build tobacco-storage]
    traps: [build coffee-roaster]
    miss:
      en: After coffee, your dearest crop is tobacco.
      fr: Après le café, votre culture la plus chère est le tabac.
      ko: 커피 다음으로 비싼 내 작물은 담배예요.
    done:
      en: Buildings run out. There are { $small } of each small production building and { $large } of each large one. Commercial buildings have { $beige } copies, and the five dearest are unique.
      fr: "Les bâtiments s’épuisent : { $small } exemplaires de chaque petit bâtiment industriel, { $large } de chaque grand, { $beige } de chaque bâtiment beige. Les cinq plus chers sont uniques."
      ko: 건물은 수량이 정해져 있어요. 소형 생산 건물은 { $small }채, 대형은 { $large }채, 상업 건물은 { $beige }채씩이고 고급 건물은 하나씩뿐이에요.

recap:
  - en: Each **worker in a production building** processes one barrel from a staffed estate.
    fr: Chaque **ouvrier d’un bâtiment industriel** traite un baril venu d’une plantation occupée.
    ko: "**생산 건물의 일꾼** 한 명이 농장에서 나온 작물 하나를 가공해요."
  - en: Fruit and sugar have a small and a large building, which add up. Tobacco and coffee have one each.
    fr: Fruits et sucre ont un petit et un grand bâtiment, qui s’additionnent. Tabac et café n’en ont qu’un.
    ko: 과일과 설탕은 소형과 대형이 있고 합산해요. 담배와 커피는 한 가지씩이에요.
  - en: Copies are few. When they are gone, they are gone.
    fr: "Les exemplaires sont comptés : quand il n’y en a plus, il n’y en a plus."
    ko: 건물은 다 팔리면 더는 지을 수 없어요.

format: 1
game: puerto-rico
title: {en: Storing goods, fr: Le stockage, ko: 상품 저장}
summary:
  en: What misses the boat spoils, unless you have a warehouse.
  fr: Ce qui reste à quai est perdu, sauf en entrepôt.
  ko: 싣지 못한 상품은 창고가 없으면 버려요.
icon: small-warehouse
values:
  kept: sum(A.goods)

steps:
  - id: left-behind
    rules: [PR-captain-14]
    position:
      ships: {4: {corn: 1}, 5: {fruit: 2}, 6: {tobacco: 2}}
      players: [{goods: {corn: 1, sugar: 2, coffee: 1}}, {}, {}]
    moves: [role captain]
    zones: [ships, player:A]
    say:
      en: The Captain’s phase has a sting in its tail. A loads the corn, but no ship can take the sugar or the coffee.
      fr: La phase du Capitaine finit sur une mauvaise surprise. A charge son maïs, mais aucun navire ne peut prendre son sucre ni son café.
      ko: 선적 단계 끝에는 뼈아픈 규칙이 하나 있어요. A는 옥수수를 싣지만 설탕과 커피를 실을 배는 없어요.
    watch:
      - ship corn 4
      - move: keep 1 coffee
        say:
          en: Loading is over. Now each player may keep **one single barrel**, and the rest spoils. A picks the coffee.
          fr: Le chargement est terminé. Chacun ne peut garder qu’**un seul baril** ; le reste est perdu. A choisit le café.
          ko: 선적이 끝났어요. 이제 각자 **상품을 딱 하나만** 남기고 나머지는 버려요. A는 커피를 남겨요.
    done:
      en: The sugar is lost, for no points. This happens only after the Captain. At other times you may hold any number of goods.
      fr: "Le sucre est perdu, sans un point. Cela n’arrive qu’après le Capitaine : le reste du temps, on garde autant de barils qu’on veut."
      ko: 설탕은 점수도 없이 사라졌어요. 선적 단계 끝에만 이렇고, 평소에는 상품을 얼마든지 가져도 돼요.
    chart: sankey

  - id: one-barrel
    rules: [PR-captain-14]
    position:
      governor: C
      ships: {4: {corn: 1}, 5: {fruit: 2}, 6: {tobacco: 2}}
      players: [{goods: {sugar: 3, coffee: 1}}, {}, {}]
    moves: [role captain]
    zones: [player:A]
    say:
      en: C chose the Captain, and you could load nothing at all. **Keep as much sugar as you may.**
      fr: C a choisi le Capitaine, et vous n’avez rien pu charger. **Gardez autant de sucre que possible.**
      ko: C가 선장을 골랐는데 나는 하나도 싣지 못했어요. **설탕을 최대한 남겨 보세요.**
    goal: played() and A.goods.sugar >= 1
    solution: [keep 1 sugar]
    traps:
      - {moves: [keep 3 sugar], mistake: keep-one-kind}
    miss:
      en: That keeps no sugar at all.
      fr: Ainsi, vous ne gardez aucun sucre.
      ko: 그러면 설탕이 하나도 안 남아요.
    done:
      en: "**One barrel, not one kind.** Having loaded nothing doesn’t spare you."
      fr: "**Un baril, pas une sorte.** Et cela vaut pour tous, même ceux qui n’ont rien chargé."
      ko: "**한 종류가 아니라 한 개예요.** 아무것도 싣지 못한 사람도 예외가 아니에요."

  - id: where-it-goes
    rules: [PR-captain-14, PR-parts-6]
    position:
      governor: C
      ships: {4: {corn: 1}, 5: {fruit: 2}, 6: {tobacco: 2}}
      players: [{goods: {coffee: 4}}, {}, {}]
    moves: [role captain]
    zones: [supply, player:A]
    values: {left: start(supply.coffee), held: start(A.goods.coffee)}
    say:
      en: You are stuck with { COUNT($held, "coffee") }, and keep what you may. The supply has { $left }. **How many will it have afterwards?**
      fr: Il vous reste { COUNT($held, "coffee") } sur les bras, et vous gardez ce qui est permis. La réserve en compte { $left }. **Combien en aura-t-elle ensuite ?**
      ko: 싣지 못한 { COUNT($held, "coffee") } 중 남길 수 있는 만큼만 남겨요. 공급처에는 커피가 { $left }개 있어요. **그 뒤 공급처의 커피는 몇 개일까요?**
    then: [keep 1 coffee]
    ask: supply.coffee
    traps:
      - answer: start(supply.coffee)
        mistake: used-goods-leave-game
        say:
          en: Spoiled goods are lost to you, but they don’t leave the game.
          fr: Ces barils sont perdus pour vous, mais ils ne quittent pas le jeu.
          ko: 버린 상품은 내 손을 떠날 뿐 게임에서 빠지지는 않아요.
    miss:
      en: You keep one barrel. All the others go to the supply.
      fr: Vous gardez un baril. Tous les autres vont à la réserve.
      ko: 하나만 남기고 나머지는 모두 공급처로 가요.
    done:
      en: Spoiled, sold or shipped, every good finds its way back to the supply, to be produced again.
      fr: Perdu, vendu ou expédié, tout baril finit par revenir à la réserve, prêt à être produit de nouveau.
      ko: 버리든 팔든 싣든, 상품은 결국 공급처로 돌아가서 다시 생산돼요.

  - id: small-warehouse
    rules: [PR-captain-15]
    position:
      governor: C
      ships: {4: {corn: 1}, 5: {fruit: 2}, 6: {tobacco: 2}}
      players: [{buildings: [small-warehouse*], goods: {sugar: 3, coffee: 2}}, {}, {}]
    moves: [role captain]
    zones: [player:A]
    values: {target: end(sum(A.goods))}
    say:
      en: A staffed **Small Warehouse** saves all your goods of one kind, besides the single barrel. **Keep { $target } barrels.**
      fr: Un **Petit Entrepôt** occupé sauve tous vos barils d’une sorte, en plus du baril habituel. **Gardez { $target } barils.**
      ko: 일꾼이 있는 **소형 창고**는 기본 한 개와 별도로 한 종류를 전부 보관해 줘요. **상품 { $target }개를 남겨 보세요.**
    goal: played() and sum(A.goods) >= 4
    solution: [keep 3 sugar 1 coffee]
    traps: [keep 3 sugar 2 coffee]
    miss:
      en: That keeps { $kept }. Put your biggest pile in the warehouse.
      fr: Vous en gardez { $kept }. Mettez votre plus gros tas à l’entrepôt.
      ko: 그러면 { $kept }개예요. 가장 많은 종류를 창고에 넣으세요.
    done:
      en: All the sugar goes in the warehouse, and a coffee is your single barrel.
      fr: Tout le sucre va à l’entrepôt, et le baril auquel chacun a droit sera un café.
      ko: 설탕은 전부 창고에 넣고, 기본 한 개로는 커피를 남겼어요.

  - id: large-warehouse
    rules: [PR-captain-15, PR-tile-1]
    position:
      governor: C
      ships: {4: {corn: 3}, 5: {fruit: 2}, 6: {tobacco: 2}}
      players:
        - {buildings: [small-warehouse, large-warehouse*], goods: {corn: 3, sugar: 3, coffee: 4}}
        - {}
        - {}
    moves: [role captain, ship corn 4]
    zones: [player:A]
    values: {target: end(sum(A.goods))}
    say:
      en: A staffed **Large Warehouse** saves two kinds. Check which of your warehouses has a worker. **Keep as many barrels as you can.**
      fr: Un **Grand Entrepôt** occupé sauve deux sortes. Regardez lequel de vos entrepôts a un ouvrier. **Gardez le plus de barils possible.**
      ko: 일꾼이 있는 **대형 창고**는 두 종류를 보관해요. 어느 창고에 일꾼이 있는지 보세요. **상품을 최대한 많이 남기세요.**
    goal: played() and sum(A.goods) >= 8
    solution: [keep 1 corn 3 sugar 4 coffee]
    traps:
      - {moves: [keep 2 corn 3 sugar 4 coffee], mistake: works-without-worker}
    miss:
      en: That keeps { $kept }, and { $target } is possible. Store your two biggest piles.
      fr: Vous en gardez { $kept }, alors que vous pourriez en garder { $target }. Stockez vos deux plus gros tas.
      ko: 그러면 { $kept }개인데 { $target }개까지 남길 수 있어요. 가장 많은 두 종류를 보관하세요.
    done:
      en: Two kinds and a barrel. With a worker in each warehouse, you would have saved three kinds and a barrel.
      fr: Deux sortes et un baril. Avec un ouvrier dans chaque entrepôt, vous auriez sauvé trois sortes et un baril.
      ko: 두 종류와 한 개예요. 두 창고에 모두 일꾼이 있었다면 세 종류와 한 개를 남겼을 거예요.

  - id: no-hiding
    rules: [PR-captain-2, PR-captain-15]
    position:
      governor: C
      players: [{buildings: [small-warehouse*], goods: {coffee: 2}}, {}, {}]
    moves: [role captain]
    zones: [ships, player:A]
    say:
      en: It is your turn to load. You would rather sell that coffee later, and your warehouse has room. **May you pass and store it?**
      fr: À vous de charger. Vous préféreriez vendre ce café plus tard, et votre entrepôt a de la place. **Pouvez-vous passer et le stocker ?**
      ko: 내가 실을 차례예요. 커피는 나중에 팔고 싶고 창고도 있어요. **패스하고 창고에 넣어도 될까요?**
    ask: legal("pass") > 0
    traps:
      - answer: "yes"
        mistake: shipping-is-optional
        say:
          en: A ship can take your coffee, and whoever can load must.
          fr: Un navire peut prendre votre café, et qui peut charger doit charger.
          ko: 커피를 실을 배가 있어요. 실을 수 있으면 반드시 실어야 해요.
    done:
      en: A warehouse saves only what you **could not** load.
      fr: Un entrepôt ne sauve que ce qu’on **n’a pas pu** charger.
      ko: 창고는 **싣지 못한** 상품만 지켜 줘요.

recap:
  - en: After loading, everyone keeps **one single barrel**. The rest goes back to the supply.
    fr: Après le chargement, chacun garde **un seul baril**. Le reste retourne à la réserve.
    ko: 선적이 끝나면 각자 **상품 하나만** 남기고 나머지는 공급처로 돌려보내요.
  - en: A Small Warehouse also saves **one whole kind**, a Large Warehouse **two**, and both together three.
    fr: Un Petit Entrepôt sauve en plus **une sorte entière**, un Grand **deux**, et les deux ensemble trois.
    ko: 소형 창고는 **한 종류**, 대형 창고는 **두 종류**, 둘 다 있으면 세 종류를 더 보관해요.
  - en: A warehouse is no excuse for not loading.
    fr: Un entrepôt ne dispense jamais de charger.
    ko: 창고가 있어도 선적 의무는 그대로예요.

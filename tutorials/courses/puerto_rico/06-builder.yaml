format: 1
game: puerto-rico
title: {en: The Builder, fr: Le Bâtisseur, ko: 건축가}
summary:
  en: Buy a building, and pay as little as you can.
  fr: Achetez un bâtiment, au meilleur prix.
  ko: 건물을 되도록 싸게 지어요.
values:
  paid: -gain(A.coins)

steps:
  - id: going-up
    rules: [PR-builder-1, PR-builder-2]
    position:
      players: [{coins: 3}, {coins: 3}, {coins: 1}]
    moves: [role builder]
    zones: [purses, player:A, player:B]
    values: {big: cost("large-sugar-mill"), b: -gain(B.coins)}
    say:
      en: A has chosen the **Builder**, so everyone may buy **one building**. A wants the Large Sugar Mill, which costs { $big }, and is a coin short. Or so it seems.
      fr: "A a choisi le **Bâtisseur** : chacun peut acheter **un bâtiment**. A veut la Grande Raffinerie de Sucre, qui coûte { $big }, et il lui manque un Peso. En apparence…"
      ko: A가 **건축가**를 골라서 모두 **건물 하나**를 지을 수 있어요. A는 주화 { $big }개짜리 대형 설탕 공장을 원하는데 주화가 하나 모자라 보이네요.
    watch:
      - build large-sugar-mill
      - move: build large-fruit-depot
        say:
          en: A paid only { $paid }, because the Builder’s advantage is **one coin off**. B now buys the Large Fruit Depot.
          fr: "A n’a payé que { $paid } : le privilège du Bâtisseur, c’est **un Peso de réduction**. B achète maintenant la Grande Exploitation de Fruits."
          ko: A는 { $paid }개만 냈어요. 건축가의 혜택이 **주화 1 할인**이거든요. 이제 B가 대형 과일 공장을 지어요.
      - move: pass
        say:
          en: B paid the full { $b }. C prefers to save up, and passes.
          fr: B a payé plein tarif, soit { $b }. C préfère économiser et passe.
          ko: B는 제값인 { $b }개를 냈어요. C는 돈을 모으려고 패스해요.
    done:
      en: New buildings arrive empty. They will do nothing until a Recruiter brings workers.
      fr: Les bâtiments arrivent vides. Ils ne feront rien tant qu’un Recruteur n’y aura pas amené d’ouvriers.
      ko: 새 건물은 비어 있어요. 모집 단계에 일꾼을 놓아야 가동돼요.

  - id: quarry-price
    rules: [PR-builder-3, PR-builder-2, PR-builder-4, PR-tile-1]
    position:
      players: [{coins: 6, land: [tobacco, quarry*, quarry]}, {}, {}]
    moves: [role builder]
    zones: [player:A]
    values: {cost: cost("tobacco-storage")}
    say:
      en: Each staffed quarry takes off another coin. You are the Builder, and the Tobacco Storage costs { $cost }. **What do you pay?**
      fr: Chaque Carrière occupée réduit encore le prix d’un Peso. Vous êtes Bâtisseur, et le Séchoir à Tabac coûte { $cost }. **Combien payez-vous ?**
      ko: 일꾼이 있는 채석장마다 1씩 더 깎아 줘요. 내가 건축가이고 담배 공장의 가격은 { COUNT($cost, "coins") }예요. **얼마를 낼까요?**
    then: [build tobacco-storage]
    ask: -gain(A.coins)
    traps:
      - answer: -gain(A.coins) - 1
        mistake: works-without-worker
        say:
          en: One of your quarries has no worker, so it takes nothing off.
          fr: "L’une de vos Carrières n’a pas d’ouvrier : elle ne retire rien."
          ko: 채석장 하나에는 일꾼이 없어서 할인이 안 돼요.
    miss:
      en: Take off one for the staffed quarry, and one for being the Builder.
      fr: Retirez un Peso pour la Carrière occupée, et un pour le Bâtisseur.
      ko: 일꾼이 있는 채석장으로 1, 건축가 혜택으로 1을 빼 보세요.
    done:
      en: One off for the quarry, one for the Builder. Your quarries work no matter who chose the role, and are never used up.
      fr: Un de moins pour la Carrière, un pour le Bâtisseur. Les Carrières servent quel que soit le Bâtisseur, et ne s’épuisent jamais.
      ko: 채석장으로 1, 건축가로 1을 깎았어요. 채석장은 누가 건축가를 골랐든 쓸 수 있고 닳지도 않아요.

  - id: quarry-limit
    rules: [PR-builder-3, PR-builder-4]
    position:
      governor: C
      players: [{coins: 6, land: [quarry*, quarry*, quarry*]}, {}, {}]
    moves: [role builder, pass]
    zones: [player:A]
    values: {cost: cost("office"), worth: rules.figures.buildings.office.points}
    say:
      en: >-
        There is a limit: a building accepts **only as many quarries as it has points**. C is the Builder. You buy the Office, which costs { $cost } and is worth { COUNT($worth, "points") }. **What do you pay?**
      fr: >-
        Il y a une limite : un bâtiment n’accepte **pas plus de Carrières qu’il ne vaut de points**. C est Bâtisseur. Vous achetez le Comptoir, qui coûte { $cost } et vaut { COUNT($worth, "points") }. **Combien payez-vous ?**
      ko: 한도가 있어요. 채석장은 **건물의 승점 수까지만** 적용돼요. 건축가는 C이고, 나는 주화 { $cost }개짜리 영업소(승점 { $worth }점)를 지어요. **얼마를 낼까요?**
    then: [build office]
    ask: -gain(A.coins)
    traps:
      - answer: cost("office") - stars(A.land, "quarry")
        mistake: quarries-uncapped
        say:
          en: You used all your quarries, but the Office accepts only { $worth }.
          fr: Vous avez compté toutes vos Carrières, mais le Comptoir n’en accepte que { $worth }.
          ko: 채석장을 전부 적용했네요. 영업소에는 { $worth }개까지만 돼요.
    miss:
      en: Take off { $worth } for quarries, and nothing more. The advantage is C’s.
      fr: "Retirez { $worth } pour les Carrières, et rien d’autre : le privilège est à C."
      ko: 채석장으로 { $worth }만 빼세요. 건축가 혜택은 C의 것이에요.
    done:
      en: The buildings for sale are grouped by this limit, from one quarry to four. The Builder’s coin comes off on top of it.
      fr: Les bâtiments à vendre sont rangés selon cette limite, d’une à quatre Carrières. La réduction du Bâtisseur vient en plus.
      ko: 건물은 이 한도(채석장 1~4개)에 따라 나뉘어 놓여 있어요. 건축가 할인은 한도와 별개예요.

  - id: stretch
    rules: [PR-builder-4, PR-builder-1, PR-builder-5]
    position:
      players: [{coins: 2, land: [fruit, quarry*, quarry*]}, {}, {}]
    moves: [role builder]
    zones: [market, player:A]
    values: {coins: start(A.coins), target: end(gain(A.score)), got: gain(A.score)}
    say:
      en: You are the Builder, with two staffed quarries and just { COUNT($coins, "coins") }. **Buy a building worth { COUNT($target, "points") }.**
      fr: Vous êtes Bâtisseur, avec deux Carrières occupées et seulement { COUNT($coins, "coins") }. **Achetez un bâtiment à { COUNT($target, "points") }.**
      ko: >-
        나는 건축가이고, 일꾼이 있는 채석장 둘과 { COUNT($coins, "coins", josa: "이") } 전부예요. **{ $target }점짜리 건물을 지어 보세요.**
    goal: gain(A.score) >= 3
    solution: [build tobacco-storage]
    traps: [build coffee-roaster]
    miss:
      en: That adds { COUNT($got, "points") }. With all your discounts, you can aim higher.
      fr: Cela vous donne { COUNT($got, "points") }. Avec toutes vos réductions, vous pouvez viser plus haut.
      ko: 그러면 { $got }점이에요. 할인을 모두 받으면 더 좋은 건물도 지을 수 있어요.
    hints:
      - highlight: [market]
        say:
          en: Add your discounts to your coins. That is the highest cost you can reach.
          fr: "Ajoutez vos réductions à vos Pesos : c’est le coût maximal à votre portée."
          ko: 가진 주화에 할인을 더하면 지을 수 있는 최고 가격이 나와요.
    done:
      en: You paid { $paid }. You have no tobacco estate, and need none to build this. It can come later.
      fr: "Vous avez payé { $paid }. Pas besoin d’avoir déjà la plantation de tabac : elle viendra plus tard."
      ko: "{ $paid }개를 냈어요. 담배 농장이 없어도 지을 수 있어요. 농장은 나중에 구하면 돼요."

  - id: free-of-charge
    rules: [PR-builder-4, PR-builder-2]
    position:
      players: [{coins: 2, land: [fruit, quarry*]}, {}, {}]
    moves: [role builder]
    zones: [player:A]
    values: {cost: cost("small-fruit-depot"), coins: start(A.coins)}
    say:
      en: You are the Builder, with a staffed quarry and { COUNT($coins, "coins") }. You buy the Small Fruit Depot, which costs { $cost }. **How many coins do you have afterwards?**
      fr: Vous êtes Bâtisseur, avec une Carrière occupée et { COUNT($coins, "coins") }. Vous achetez la Petite Exploitation de Fruits, qui coûte { $cost }. **Combien de Pesos avez-vous ensuite ?**
      ko: >-
        건축가인 나에게 일꾼이 있는 채석장과 { COUNT($coins, "coins", josa: "이") } 있어요. 주화 { $cost }개짜리 소형 과일 공장을 지어요. **주화는 몇 개가 될까요?**
    then: [build small-fruit-depot]
    ask: A.coins
    traps:
      - answer: A.coins + 1
        say:
          en: Nice try! Discounts stop at zero, and the bank pays you nothing.
          fr: "Bien tenté ! Les réductions s’arrêtent à zéro : la Banque ne vous verse rien."
          ko: 그러면 좋겠지만 할인은 0까지만이에요. 거스름돈은 없어요.
    miss:
      en: Your discounts cover the whole cost.
      fr: Vos réductions couvrent tout le prix.
      ko: 할인만으로도 건물값이 0이 돼요.
    done:
      en: A building can be free, but never better than free. And a Builder who builds nothing gets no coin.
      fr: Un bâtiment peut être gratuit, mais on ne vous paie jamais pour bâtir. Et un Bâtisseur qui ne bâtit pas ne touche rien.
      ko: 공짜는 돼도 돈을 받지는 못해요. 짓지 않은 건축가도 주화를 받지 않아요.

  - id: no-twins
    rules: [PR-builder-5]
    position:
      players: [{coins: 3, land: [sugar*, sugar*, sugar], buildings: [small-sugar-mill*]}, {}, {}]
    moves: [role builder]
    zones: [market, player:A]
    say:
      en: You grow more cane than your Small Sugar Mill can handle. **Buy another building that makes sugar.**
      fr: Vous cultivez plus de canne que votre Petite Raffinerie de Sucre ne peut en traiter. **Achetez un autre bâtiment qui fait du sucre.**
      ko: 사탕수수가 남아도는데 소형 설탕 공장 하나로는 벅차요. **설탕을 만드는 건물을 하나 더 지으세요.**
    goal: count(A.buildings, "*sugar-mill") == 2
    solution: [build large-sugar-mill]
    traps:
      - {moves: [build small-sugar-mill], mistake: duplicate-buildings}
    miss:
      en: That makes no sugar. The mill comes in two sizes.
      fr: Cela ne fait pas de sucre. La raffinerie existe en deux tailles.
      ko: 그걸로는 설탕을 못 만들어요. 설탕 공장은 크기가 두 가지예요.
    done:
      en: "**Never two of the same building.** The small and the large mill are different buildings, so you may own both."
      fr: "**Jamais deux fois le même bâtiment.** Mais la petite et la grande raffinerie sont deux bâtiments différents."
      ko: "**같은 건물은 두 채 가질 수 없어요.** 소형과 대형은 서로 다른 건물이라 둘 다 가져도 돼요."

  - id: last-space
    rules: [PR-builder-6]
    position:
      players:
        - coins: 10
          buildings: [small-fruit-depot, small-sugar-mill, large-fruit-depot, large-sugar-mill, small-market, hacienda,
            builders-yard, small-warehouse, hospital, residence]
        - {}
        - {}
    moves: [role builder]
    zones: [market, player:A]
    values: {spaces: rules.figures.city_spaces, used: "state.players[0].city", got: gain(A.score)}
    say:
      en: You have filled { $used } of your { $spaces } city spaces. The five dearest buildings take **two spaces each**, and all others one. **Buy a building worth as many points as you can.**
      fr: Vous avez rempli { $used } des { $spaces } cases de votre Ville. Les cinq bâtiments les plus chers en prennent **deux chacun** ; les autres, une seule. **Achetez un bâtiment qui rapporte le plus de points possible.**
      ko: 건설 부지 { $spaces }칸 중 { $used }칸을 채웠어요. 가장 비싼 고급 건물 다섯 가지는 **두 칸**, 나머지는 한 칸을 차지해요. **지을 수 있는 건물 중 승점이 가장 높은 것을 지으세요.**
    goal: gain(A.score) >= 3
    solution: [build harbor]
    traps:
      - {moves: [build fortress], mistake: twelve-buildings}
    miss:
      en: That adds only { COUNT($got, "points") }. You can afford the best of the one-space buildings.
      fr: Cela ne donne que { COUNT($got, "points") }. Vous avez de quoi payer les meilleurs bâtiments d’une case.
      ko: "{ $got }점뿐이에요. 한 칸짜리 중 가장 좋은 건물도 살 수 있어요."
    done:
      en: One space was too little for the dearest five. Your city is now full, which makes this the game’s last round.
      fr: "Une case, c’était trop peu pour les cinq plus chers. Votre Ville est pleine : ce tour sera le dernier de la partie."
      ko: 한 칸에는 고급 건물이 들어가지 않아요. 이제 건설 부지가 다 찼으니 이번이 마지막 라운드예요.

recap:
  - en: Everyone may buy **one building**, never one that they already own.
    fr: Chacun peut acheter **un bâtiment**, sauf s’il le possède déjà.
    ko: 모두 **건물 하나**를 지을 수 있어요. 이미 가진 건물은 안 돼요.
  - en: The Builder pays **one less**. Each staffed quarry also takes off one, up to the building’s points.
    fr: Le Bâtisseur paie **un Peso de moins**. Chaque Carrière occupée en retire un aussi, dans la limite des points du bâtiment.
    ko: 건축가는 **1 할인**을 받아요. 일꾼이 있는 채석장도 건물의 승점 수까지 1씩 깎아 줘요.
  - en: No price falls below zero. The five dearest buildings need **two spaces**.
    fr: Un prix ne descend pas sous zéro. Les cinq bâtiments les plus chers prennent **deux cases**.
    ko: 가격은 0 아래로 내려가지 않아요. 고급 건물 다섯 가지는 **두 칸**이 필요해요.

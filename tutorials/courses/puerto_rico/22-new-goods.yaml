format: 1
game: puerto-rico
title: {en: New ways with goods, fr: Produire et expédier autrement, ko: 상품을 다루는 새 건물}
icon: lighthouse
summary:
  en: The New Buildings that produce, sell, ship and double.
  fr: Les Nouveaux bâtiments qui produisent, vendent, expédient et doublent.
  ko: 생산, 판매, 선적을 돕고 혜택을 두 배로 만드는 새로운 건물이에요.

steps:
  - id: canal
    rules: [PR-new-10]
    position:
      players: [{}, {land: [fruit*, sugar*, sugar*], buildings: [canal*, small-fruit-depot*, large-sugar-mill**]}, {}]
      options: {modules: [new-buildings]}
    zones: [player:B]
    say:
      en: The **Canal** adds one fruit or one sugar, but only to what a **large** building produces. A chooses the Craftsman. **How many goods does B produce in all?**
      fr: Le **Canal** ajoute un baril de fruits ou de sucre, mais seulement à ce que produit un **grand** bâtiment. A choisit le Producteur. **Combien de barils B produit-il en tout ?**
      ko: >-
        **운하**는 과일이나 설탕을 하나 더 주지만, **대형** 공장에서 생산할 때만이에요. A가 생산자를 골랐어요. **B는 상품을 모두 몇 개 생산할까요?**
    then: [role craftsman]
    ask: sum(B.goods)
    miss:
      en: Count the usual goods first. Then see which of B’s two production buildings is a large one.
      fr: Comptez d’abord la production habituelle, puis voyez lequel des deux bâtiments industriels de B est grand.
      ko: 먼저 평소대로 세고, B의 생산 건물 둘 중 어느 것이 대형인지 보세요.
    done:
      en: The Large Sugar Mill gets the extra barrel, with no estate for it. The Small Fruit Depot does not.
      fr: La Grande Raffinerie de Sucre donne un baril de plus, sans qu’il faille une plantation de plus. La Petite Exploitation de Fruits n’y a pas droit.
      ko: 대형 설탕 공장은 농장이 더 없어도 하나를 더 받아요. 소형 과일 공장은 받지 못해요. 모듈 건물의 한국어 이름은 비공식 번역이에요.

  - id: distillery
    rules: [PR-new-19, PR-new-5, PR-open-9, PR-open-10]
    position:
      players: [{coins: 0, land: [corn*, corn*, corn*, sugar*], buildings: [distillery*, publishing-house*, small-sugar-mill*]}, {}, {}]
      options: {modules: [new-buildings]}
    moves: [role craftsman]
    zones: [supply, player:A]
    values: {target: end(A.coins)}
    say:
      en: >-
        The **Distillery** pays for the kind you produce most, corn aside: its count, less 1. The **Publishing House** doubles any advantage, so as Craftsman you take two extra goods. **Earn { COUNT($target, "coins") }.**
      fr: >-
        L’**Atelier** paie la sorte que vous produisez le plus, maïs exclu : autant de Pesos que de barils, moins 1. La **Maison d’Édition** double votre privilège : comme Producteur, vous prenez deux barils en plus. **Gagnez { COUNT($target, "coins") }.**
      ko: >-
        **증류소**는 옥수수를 빼고 가장 많이 생산한 종류의 개수보다 1개 적게 주화를 줘요. **출판사**가 있으면 혜택이 두 배라서, 생산자인 나는 상품을 2개 더 받아요. **주화 { $target }개를 벌어 보세요.**
    goal: A.coins >= 2
    solution: [extra sugar, extra sugar]
    miss:
      en: Corn never counts for the Distillery. Pile up the other kind.
      fr: Le maïs ne compte jamais pour l’Atelier. Accumulez l’autre sorte.
      ko: 옥수수는 증류소에서 세지 않아요. 다른 종류를 모아 보세요.
    done:
      en: >-
        **Disputed, twice:** the tutorials are silent, so we follow a computer version of the Special Edition. A digest of the classic rules wants two different extra goods; and one could also leave extra goods out of the Distillery’s count.
      fr: >-
        **Deux points discutés :** les tutoriels n’en disent rien, et nous suivons une version informatique de l’Édition Spéciale. Un résumé des règles classiques exige deux barils différents ; on pourrait aussi ne pas compter ces barils pour l’Atelier.
      ko: >-
        **이견이 둘 있어요.** 해설에 언급이 없어 스페셜 에디션의 컴퓨터 버전을 따랐어요. 구판 규칙 요약은 추가 상품 2개가 서로 달라야 한다고 해요. 또 추가 상품은 증류소에서 세지 않는다고 볼 수도 있어요.

  - id: second-tile
    rules: [PR-new-6, PR-new-5]
    position:
      players: [{buildings: [publishing-house*, hospital*]}, {}, {}]
      offer: [corn, fruit, sugar, coffee]
      options: {modules: [new-buildings]}
    moves: [role planter, plant quarry, plant corn, plant fruit]
    zones: [offer, player:A]
    say:
      en: As Planter you took a quarry, and the others have picked. The Publishing House now gives you a second turn. **Take another tile.**
      fr: Comme Paysan, vous avez pris une Carrière, puis les autres se sont servis. La Maison d’Édition vous fait maintenant rejouer. **Prenez une autre tuile.**
      ko: 개척자인 나는 채석장을 가져왔고 다른 사람도 모두 골랐어요. 이제 출판사 덕분에 한 번 더 골라요. **타일을 하나 더 가져와 보세요.**
    goal: gain(len(A.land)) == 1
    solution: [plant coffee]
    traps: [plant quarry]
    miss:
      en: >-
        The tile is free: take one of those left.
      fr: >-
        La tuile est gratuite : prenez une de celles qui restent.
      ko: 공짜 타일이에요. 남은 것 중 하나를 가져오세요.
    done:
      en: To take a quarry this time, you would need a Builder’s Yard. And your Hospital staffed only the first tile.
      fr: Pour prendre une Carrière cette fois-ci, il faudrait un Dépôt de Matériaux. Et votre Hôpital n’a fourni d’ouvrier qu’à la première tuile.
      ko: 이번에 채석장을 가져오려면 건설막이 있어야 해요. 병원의 일꾼도 첫 번째 타일에만 놓였어요.

  - id: guest
    rules: [PR-new-14]
    position:
      players: [{land: [corn, sugar, coffee*], buildings: [bohio*, coffee-roaster]}, {}, {}]
      options: {modules: [new-buildings]}
    moves: [role craftsman]
    zones: [player:A]
    say:
      en: >-
        Workers in the **Bohio** need not wait for the Recruiter: each may move once, in any other phase, and works at once. Production is about to start. **Produce coffee.**
      fr: >-
        Les ouvriers du **Bohio** n’attendent pas le Recruteur : chacun peut se déplacer une fois, dans toute autre phase, et travaille aussitôt. La production va commencer. **Produisez du café.**
      ko: >-
        **보히오**의 일꾼은 모집관을 기다리지 않아요. 다른 단계에서 한 번 옮길 수 있고, 옮기면 바로 일해요. 곧 생산이 시작돼요. **커피를 생산해 보세요.**
    goal: A.goods.coffee > 0
    solution: [move coffee-roaster]
    miss:
      en: Your coffee estate has its worker. What else does coffee need?
      fr: Votre plantation de café a son ouvrier. Que faut-il encore pour produire du café ?
      ko: 커피 농장에는 일꾼이 있어요. 커피를 만들려면 또 무엇이 필요할까요?
    done:
      en: The guest now stays there until the next Recruiter. The Bohio holds two, ready for a tile that you have not even built yet.
      fr: Cet ouvrier y reste jusqu’au prochain Recruteur. Le Bohio en loge deux, prêts à occuper un bâtiment que vous n’avez pas encore construit.
      ko: 옮긴 일꾼은 다음 모집 단계까지 그 자리에 있어요. 보히오에는 2명이 머물 수 있으니, 아직 짓지 않은 건물에도 대비할 수 있어요.

  - id: trading-post
    rules: [PR-new-15]
    position:
      players: [{coins: 0, goods: {fruit: 1, coffee: 1}, buildings: [trading-post*, large-market*]}, {}, {}]
      shop: [coffee]
      options: {modules: [new-buildings]}
    moves: [role trader]
    zones: [shop, player:A]
    values: {target: end(A.coins), got: A.coins}
    say:
      en: You may make your one sale at your **Trading Post**, which buys any kind, even when the Trading House will not. You are the Trader. **Earn { COUNT($target, "coins") }.**
      fr: Vous pouvez faire votre unique vente à votre **Commerce**, qui achète tout, même ce que la Maison de Commerce refuse. Vous êtes Marchand. **Gagnez { COUNT($target, "coins") }.**
      ko: 한 번뿐인 판매를 내 **무역 전초기지**에서 할 수 있어요. 상점이 받지 않는 상품도 사 줘요. 나는 상인이에요. **주화 { $target }개를 벌어 보세요.**
    goal: A.coins >= 5
    solution: [sell coffee trading-post]
    traps: [sell coffee]
    miss:
      en: That made { COUNT($got, "coins") }. Which is your dearest good, and who will take it?
      fr: Cela fait { COUNT($got, "coins") }. Quel est votre baril le plus cher, et où pouvez-vous le vendre ?
      ko: 주화 { $got }개뿐이에요. 가장 비싼 상품은 무엇이고, 어디서 사 줄까요?
    done:
      en: >-
        Coffee’s price, and the Trader’s coin. Your Large Market added nothing: Markets work only at the Trading House.
      fr: >-
        Le prix du café, plus le Peso du Marchand. Votre Grand Marché n’a rien ajouté : les Marchés ne jouent qu’à la Maison de Commerce.
      ko: 커피값에 상인의 혜택을 더했어요. 대형 상가는 상점에 팔 때만 주화를 더 주므로 이번에는 소용없어요.

  - id: assembly-hall
    rules: [PR-new-20]
    position:
      players: [{}, {goods: {corn: 5, sugar: 3, coffee: 1}, buildings: [assembly-hall*]}, {}]
      options: {modules: [new-buildings]}
    zones: [player:B]
    say:
      en: Before anyone loads, the **Assembly Hall** scores 1 point for every two goods that match. A chooses the Captain. **How many points does B get from it?**
      fr: Avant tout chargement, le **Syndicat** donne 1 point par paire de barils identiques. A choisit le Capitaine. **Combien de points en tire B ?**
      ko: >-
        **회관**은 선적을 시작하기 전에 같은 상품 한 쌍마다 1점을 줘요. A가 선장을 골랐어요. **B는 회관으로 몇 점을 받을까요?**
    then: [role captain]
    ask: gain(B.points)
    miss:
      en: Pair each kind on its own. An odd corn and an odd sugar make no pair.
      fr: Formez les paires sorte par sorte. Le maïs et le sucre qui restent ne font pas une paire.
      ko: 종류별로 따로 짝을 지어요. 남는 옥수수와 설탕은 한 쌍이 아니에요.
    done:
      en: B keeps all the goods, and can score with them again by loading.
      fr: B garde tous ses barils, qui pourront rapporter des points une seconde fois au chargement.
      ko: 상품은 그대로 남으므로, B는 배에 실어서 점수를 또 받을 수 있어요.

  - id: lighthouse
    rules: [PR-new-18, PR-new-9]
    position:
      players: [{goods: {corn: 3, sugar: 1}, buildings: [lighthouse*]}, {}, {}]
      options: {modules: [new-buildings]}
    zones: [ships, player:A]
    say:
      en: The **Lighthouse** pays 1 coin for each load, and 1 more if you chose the Captain. You choose it, and load both your kinds. **How many coins do you gain?**
      fr: Le **Phare** rapporte 1 Peso par chargement, et 1 de plus si vous avez choisi le Capitaine. Vous le choisissez, et chargez vos deux sortes. **Combien de Pesos gagnez-vous ?**
      ko: >-
        **등대**는 선적할 때마다 주화 1개를 주고, 선장을 골랐다면 1개를 더 줘요. 내가 선장을 골라 두 종류를 모두 실어요. **주화를 몇 개 받을까요?**
    then: [role captain, ship corn 4, ship sugar 5]
    ask: gain(A.coins)
    miss:
      en: Count loads, not goods, then add the Captain’s coin.
      fr: Comptez les chargements, pas les barils, puis ajoutez le Peso du Capitaine.
      ko: 상품 수가 아니라 선적 횟수를 세고, 선장의 주화를 더해요.
    done:
      en: The Captain’s coin comes first, even with nothing to load. Like the others, it needs a worker on the Lighthouse.
      fr: Le Peso du Capitaine est versé d’emblée, même sans rien à charger. Comme pour les autres, il faut un ouvrier sur le Phare.
      ko: 선장의 주화는 실을 것이 없어도 먼저 받아요. 이 주화도 등대에 일꾼이 있어야 해요.

  - id: small-wharf
    rules: [PR-new-17, PR-open-11]
    position:
      players: [{goods: {corn: 1, fruit: 1, sugar: 2}, buildings: [small-wharf*]}, {}, {}]
      ships: {4: {corn: 4}, 5: {tobacco: 1}, 6: {coffee: 1}}
      options: {modules: [new-buildings]}
    moves: [role captain]
    zones: [ships, player:A]
    values: {target: end(A.points)}
    say:
      en: No ship will take your goods. Once a phase, the **Small Wharf** ships any mix that you like, at 1 point for every 2. You are the Captain. **Score { COUNT($target, "points") }.**
      fr: Aucun navire ne veut de vos barils. Une fois par phase, le **Petit Chantier Naval** expédie le mélange de votre choix, à 1 point pour 2 barils. Vous êtes Capitaine. **Marquez { COUNT($target, "points") }.**
      ko: 내 상품을 받아 줄 배가 없어요. **소형 부두**로는 단계마다 한 번, 종류를 마음대로 섞어 보내고 2개마다 1점을 받아요. 나는 선장이에요. **{ $target }점을 받아 보세요.**
    goal: A.points >= 3
    until: phase != "small-wharf" and played() > 0
    solution: [ship corn small-wharf, ship fruit small-wharf, ship sugar small-wharf, ship sugar small-wharf]
    miss:
      en: The boat sails only once, and an odd good earns nothing. Put everything aboard first.
      fr: Le bateau ne part qu’une fois, et un baril tout seul ne rapporte rien. Embarquez tout avant d’appareiller.
      ko: 배는 한 번만 떠나고, 짝이 없는 상품은 점수가 없어요. 모두 실은 뒤에 보내세요.
    done:
      en: Two pairs, and the Captain’s point. **Disputed:** like a computer version of the Special Edition, we treat this as a full load, which also meets the duty to load and earns a Harbor’s point. A stricter reading gives only the pairs.
      fr: Deux paires, plus le point du Capitaine. **Point discuté :** comme une version informatique de l’Édition Spéciale, nous y voyons un vrai chargement, qui satisfait à l’obligation de charger et donne droit au point du Port. Une lecture plus stricte ne compte que les paires.
      ko: 두 쌍의 점수에 선장의 1점을 더했어요. **이견 있음:** 스페셜 에디션의 컴퓨터 버전처럼 보통의 선적으로 쳐서, 의무 선적을 대신하고 항구 점수도 받아요. 더 엄격하게 해석하면 2개마다 1점만 받아요.

  - id: storehouse
    rules: [PR-new-13]
    position:
      players: [{goods: {corn: 3, sugar: 2, coffee: 1}, buildings: [storehouse*]}, {}, {}]
      ships: {4: {corn: 4}, 5: {tobacco: 1}, 6: {fruit: 1}}
      options: {modules: [new-buildings]}
    zones: [player:A]
    say:
      en: No ship will take your goods. The **Storehouse** has room for 3 extra barrels, alike or not. **How many goods will you have after the Captain?**
      fr: Aucun navire ne peut prendre vos marchandises. Le **Hangar** conserve 3 barils de plus, de la même sorte ou non. **Combien de barils aurez-vous après le Capitaine ?**
      ko: 내 상품은 어느 배에도 실을 수 없어요. **저장고**는 종류에 상관없이 낱개 상품 3개를 더 보관해요. **선적 단계가 끝나면 상품이 몇 개 남을까요?**
    then: [role captain, keep 1 corn 2 sugar 1 coffee]
    ask: sum(A.goods)
    miss:
      en: Everyone keeps one good anyway. The Storehouse’s come on top.
      fr: Tout le monde garde déjà un baril. Ceux du Hangar s’y ajoutent.
      ko: 누구나 1개는 남길 수 있어요. 저장고의 3개는 별도예요.
    done:
      en: Your usual one, and three more. A warehouse keeps a whole kind; the Storehouse counts barrels.
      fr: Votre baril habituel, plus trois. Un entrepôt garde une sorte entière ; le Hangar compte les barils.
      ko: 기본 1개에 3개를 더해요. 창고는 종류 단위로, 저장고는 낱개 단위로 보관해요.

recap:
  - en: The Canal needs a large building, and the Distillery ignores corn.
    fr: Le Canal demande un grand bâtiment, et l’Atelier ignore le maïs.
    ko: 운하에는 대형 공장이 필요하고, 증류소는 옥수수를 세지 않아요.
  - en: The Publishing House doubles your advantage. The Bohio’s guests move when you need them.
    fr: La Maison d’Édition double votre privilège. Les ouvriers du Bohio se déplacent au moment voulu.
    ko: 출판사가 있으면 혜택이 두 배이고, 보히오의 일꾼은 필요할 때 옮겨요.
  - en: The Trading Post buys anything, without the Markets’ coins.
    fr: Le Commerce achète tout, sans les Pesos des Marchés.
    ko: 무역 전초기지는 무엇이든 사 주지만 상가의 추가 주화는 없어요.
  - en: >-
      With the Captain: the Assembly Hall first, the Lighthouse and Small Wharf while loading, the Storehouse last.
    fr: >-
      Avec le Capitaine : le Syndicat d’abord, le Phare et le Petit Chantier Naval pendant le chargement, le Hangar à la fin.
    ko: 선적 단계에서는 회관이 먼저, 싣는 동안 등대와 소형 부두, 마지막에 저장고예요.

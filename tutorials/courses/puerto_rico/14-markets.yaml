format: 1
game: puerto-rico
title: {en: Buildings that earn, fr: Les bâtiments qui rapportent, ko: 돈을 버는 건물}
summary:
  en: The two Markets, the Office and the Factory.
  fr: Les deux Marchés, le Comptoir et l’Usine.
  ko: 두 상가와 영업소, 공업소를 써 봐요.
icon: small-market
values:
  earned: gain(A.coins)

steps:
  - id: small-market
    rules: [PR-trader-7]
    position:
      governor: C
      players: [{buildings: [small-market*], goods: {corn: 1}}, {}, {}]
    moves: [role trader]
    zones: [shop, player:A]
    say:
      en: A staffed **Small Market** adds a coin to each sale you make. C is the Trader, and you have only corn. **Earn something.**
      fr: Un **Petit Marché** occupé ajoute un Peso à chacune de vos ventes. C est Marchand, et vous n’avez que du maïs. **Gagnez quelque chose.**
      ko: 일꾼이 있는 **소형 상가**는 팔 때마다 주화 하나를 더 줘요. 상인은 C이고 내게는 옥수수뿐이에요. **주화를 벌어 보세요.**
    goal: gain(A.coins) >= 1
    solution: [sell corn]
    miss:
      en: A Market pays only when you sell, but it pays on anything.
      fr: Un Marché ne rapporte que si vous vendez, mais il rapporte sur tout.
      ko: 상가는 팔아야만 주화를 줘요. 대신 무엇을 팔든 줘요.
    done:
      en: Even corn pays now. Not bad, for one of the cheapest buildings.
      fr: Même le maïs rapporte. Pas mal, pour l’un des bâtiments les moins chers !
      ko: 이제 옥수수도 돈이 돼요. 가장 싼 건물치고는 훌륭하죠.

  - id: both-markets
    rules: [PR-trader-7, PR-trader-3]
    position:
      players: [{buildings: [small-market*, large-market*], goods: {sugar: 1}}, {}, {}]
    moves: [role trader]
    zones: [shop, player:A]
    say:
      en: The **Large Market** adds two coins. You are the Trader, with both Markets staffed. **What does your sugar earn?**
      fr: Le **Grand Marché** ajoute deux Pesos. Vous êtes Marchand, et vos deux Marchés sont occupés. **Combien rapporte votre sucre ?**
      ko: "**대형 상가**는 주화 둘을 더 줘요. 내가 상인이고 두 상가에 모두 일꾼이 있어요. **설탕을 팔면 얼마를 받을까요?**"
    then: [sell sugar]
    ask: gain(A.coins)
    traps:
      - answer: gain(A.coins) - moved("*", kind="coins", via="small-market")
        mistake: markets-do-not-stack
        say:
          en: One coin is missing. Both Markets pay, and so does the Trader’s advantage.
          fr: Il manque un Peso. Les deux Marchés rapportent, et le privilège du Marchand aussi.
          ko: 하나가 모자라요. 두 상가 모두 적용되고 상인 혜택도 받아요.
    miss:
      en: Add up the price, the Trader’s coin and both Markets.
      fr: Additionnez le prix, le Peso du Marchand et les deux Marchés.
      ko: 설탕값, 상인 혜택, 두 상가를 모두 더해 보세요.
    done:
      en: Everything adds up, and humble sugar outsells coffee.
      fr: Tout se cumule, et un simple sucre rapporte plus qu’un café.
      ko: 전부 더해져서 설탕이 커피보다 비싸게 팔렸어요.
    chart: sankey

  - id: office
    rules: [PR-trader-8]
    position:
      governor: C
      shop: [sugar, coffee]
      players: [{buildings: [office*], goods: {fruit: 1, coffee: 1}}, {}, {}]
    moves: [role trader]
    zones: [shop, player:A]
    say:
      en: With a staffed **Office**, the Trading House buys from you even a kind that it has. **Make your best sale.**
      fr: Avec un **Comptoir** occupé, vous pouvez vendre une sorte que la Maison de Commerce a déjà. **Faites votre meilleure vente.**
      ko: "**영업소**에 일꾼이 있으면 상점에 이미 있는 종류도 팔 수 있어요. **가장 많이 벌어 보세요.**"
    goal: gain(A.coins) >= 4
    solution: [sell coffee]
    miss:
      en: The coffee in the House doesn’t block you any more.
      fr: Le café de la Maison ne vous bloque plus.
      ko: 영업소가 있으니 상점에 커피가 있어도 팔 수 있어요.
    done:
      en: A second coffee, at the full { COUNT($earned, "coins") }.
      fr: >-
        Un second café, payé plein tarif : { COUNT($earned, "coins") }.
      ko: >-
        두 번째 커피도 제값인 { COUNT($earned, "coins", josa: "을") } 받아요.

  - id: office-shut
    rules: [PR-trader-8, PR-trader-5]
    position:
      governor: C
      shop: [corn, sugar, coffee]
      players: [{buildings: [office*], goods: {coffee: 1}}, {}, {goods: {fruit: 1}}]
    moves: [role trader]
    zones: [shop, purses, player:A]
    say:
      en: C sells fruit first, and then it is your turn. **Does your Office let you sell your coffee?**
      fr: C vend d’abord ses fruits, puis c’est à vous. **Votre Comptoir vous permet-il de vendre votre café ?**
      ko: C가 먼저 과일을 팔고 그다음이 내 차례예요. **영업소가 있으니 커피를 팔 수 있을까요?**
    then: [sell fruit]
    ask: legal("sell coffee") > 0
    miss:
      en: C’s fruit takes the last place, and an Office makes no extra room.
      fr: Les fruits de C prennent la dernière place, et le Comptoir n’en ajoute pas.
      ko: C의 과일이 마지막 칸을 채워요. 영업소가 칸을 늘려 주지는 않아요.
    done:
      en: An Office gets you past a duplicate, but never into a full House.
      fr: Le Comptoir autorise les doublons, mais n’ouvre pas une Maison pleine.
      ko: 영업소는 중복만 허용해요. 가득 찬 상점에는 못 팔아요.

  - id: factory
    rules: [PR-craftsman-6]
    position:
      governor: C
      players:
        - {land: [corn*, corn*, fruit*, sugar*], buildings: [small-fruit-depot*, small-sugar-mill, factory*]}
        - {}
        - {}
    zones: [player:A]
    values: {two: factory_pays(2), three: factory_pays(3), four: factory_pays(4), five: factory_pays(5)}
    say:
      en: "A staffed **Factory** pays for variety when you produce: { $two }, { $three }, { $four } or { $five } coins for two, three, four or five **kinds**. C chooses the Craftsman. **What does your Factory pay?**"
      fr: "Une **Usine** occupée récompense la variété : { $two }, { $three }, { $four } ou { $five } Pesos quand vous produisez deux, trois, quatre ou cinq **sortes**. C choisit le Producteur. **Combien rapporte votre Usine ?**"
      ko: 일꾼이 있는 **공업소**는 생산한 상품이 2·3·4·5**종류**일 때 주화를 { $two }·{ $three }·{ $four }·{ $five }개 줘요. C가 생산자를 골라요. **공업소로 몇 개를 받을까요?**
    then: [role craftsman]
    ask: gain(A.coins)
    miss:
      en: Count the kinds that you really produce, not the barrels. Is anyone in your Sugar Mill?
      fr: Comptez les sortes réellement produites, pas les barils. Y a-t-il quelqu’un dans votre raffinerie ?
      ko: 개수가 아니라 실제로 생산한 종류를 세어 보세요. 설탕 공장에 일꾼이 있나요?
    done:
      en: Corn and fruit make two kinds. A kind counts only if you really receive some.
      fr: Maïs et fruits, cela fait deux sortes. Une sorte ne compte que si vous en recevez vraiment.
      ko: 옥수수와 과일, 두 종류예요. 실제로 받은 종류만 쳐요.

  - id: full-range
    rules: [PR-craftsman-6, PR-recruiter-3]
    position:
      governor: C
      players:
        - {land: [corn*, corn*, fruit*, sugar*], buildings: [small-fruit-depot*, small-sugar-mill, factory]}
        - {}
        - {}
    moves: [role recruiter]
    zones: [player:A]
    values: {n: start(A.idle), target: end(gain(A.coins))}
    say:
      en: Time to reorganise. **Place your { COUNT($n, "workers") } so that the Factory pays { COUNT($target, "coins") } at the next harvest.**
      fr: Réorganisons tout cela. **Placez vos { COUNT($n, "workers") } pour que l’Usine rapporte { COUNT($target, "coins") } à la prochaine récolte.**
      ko: >-
        다시 배치해 볼까요? **다음 생산 때 공업소로 { COUNT($target, "coins", josa: "을") } 받도록 { COUNT($n, "workers", josa: "을") } 놓아 보세요.**
    goal: stars(A.buildings, "factory") and min(output(A, "corn"), output(A, "fruit"), output(A, "sugar")) > 0
    solution: [staff factory, staff corn, staff fruit, staff small-fruit-depot, staff sugar, staff small-sugar-mill]
    then: [role craftsman]
    traps:
      - moves: [staff corn, staff corn, staff fruit, staff small-fruit-depot, staff sugar, staff small-sugar-mill]
        when: phase != "recruiter" and not stars(A.buildings, "factory")
        mistake: works-without-worker
        say:
          en: A fine harvest, but nobody is in the Factory!
          fr: Belle récolte, mais il n’y a personne à l’Usine !
          ko: 수확은 좋은데 공업소에 아무도 없어요!
    miss:
      en: You need three kinds. One corn is enough.
      fr: Il vous faut trois sortes. Un seul maïs suffit.
      ko: 세 종류가 필요해요. 옥수수는 하나면 충분해요.
    done:
      en: No more barrels than before, but more kinds, and so more coins.
      fr: Pas plus de barils qu’avant, mais plus de sortes, et donc plus de Pesos.
      ko: 상품 수는 아까와 같아도 종류가 늘어 주화를 더 받았어요.
    chart: sankey

recap:
  - en: The **Small Market** adds one coin to a sale and the **Large Market** two. They add up.
    fr: Le **Petit Marché** ajoute un Peso à une vente, le **Grand Marché** deux. Ils se cumulent.
    ko: 팔 때 **소형 상가**는 1, **대형 상가**는 2를 더 줘요. 둘 다 있으면 합해요.
  - en: The **Office** sells duplicates, but still needs a free place.
    fr: Le **Comptoir** permet de vendre des doublons, s’il reste une place.
    ko: "**영업소**는 중복 판매가 되지만 빈칸은 있어야 해요."
  - en: The **Factory** pays for the number of kinds that you produce.
    fr: L’**Usine** rapporte selon le nombre de sortes produites.
    ko: "**공업소**는 생산한 종류 수에 따라 주화를 줘요."

format: 1
game: puerto-rico
title: {en: The Trader, fr: Le Marchand, ko: 상인}
summary:
  en: Turn a good into coins, if there is room.
  fr: Changez un baril en Pesos, s’il reste de la place.
  ko: 자리가 있을 때 상품을 팔아 주화를 벌어요.
values:
  earned: gain(A.coins)

steps:
  - id: market-day
    rules: [PR-trader-1, PR-trader-2, PR-trader-3, PR-trader-4]
    position:
      players: [{goods: {coffee: 2}}, {goods: {sugar: 1}}, {goods: {sugar: 1}}]
    moves: [role trader]
    zones: [shop, purses]
    values: {price: rules.figures.prices.coffee, b: gain(B.coins)}
    say:
      en: A has chosen the **Trader**. The Trading House buys **one good** from each player who wants to sell, at the price shown. A starts, with coffee.
      fr: A a choisi le **Marchand**. Chacun peut vendre **un seul baril** à la Maison de Commerce, au prix affiché. A commence, avec du café.
      ko: A가 **상인**을 골랐어요. 모두 상점에 **상품 하나**를 적힌 값에 팔 수 있어요. A가 먼저 커피를 팔아요.
    watch:
      - sell coffee
      - move: sell sugar
        say:
          en: A got { COUNT($earned, "coins") }, which is { $price } for the coffee and **one more as the Trader**. B and C both have sugar, and B is next.
          fr: >-
            A touche { COUNT($earned, "coins") } : { $price } pour le café, et **un de plus en tant que Marchand**. B et C ont tous deux du sucre, et c’est à B.
          ko: >-
            A는 커피값 { $price }에 **상인 혜택 1**을 더해 { COUNT($earned, "coins", josa: "을") } 받았어요. B와 C 둘 다 설탕이 있는데 B가 먼저예요.
    done:
      en: B got { $b }, and C nothing. The Trading House **refuses a kind that it already has**.
      fr: "B touche { $b }, et C rien du tout : la Maison **refuse une sorte de marchandise qu’elle a déjà**."
      ko: B는 { $b }개를 받았고 C는 못 팔았어요. 상점은 **이미 있는 종류는 사지 않아요.**
    chart: sankey

  - id: what-it-pays
    rules: [PR-trader-2, PR-trader-3, PR-trader-1]
    position:
      players: [{goods: {tobacco: 2}}, {}, {}]
    moves: [role trader]
    zones: [shop, player:A]
    values: {held: start(A.goods.tobacco)}
    say:
      en: You are the Trader, with { COUNT($held, "tobacco") }. **How many coins can you earn in this phase?**
      fr: Vous êtes Marchand, avec { COUNT($held, "tobacco") }. **Combien de Pesos pouvez-vous gagner dans cette phase ?**
      ko: >-
        상인인 나에게 { COUNT($held, "tobacco", josa: "이") } 있어요. **이번 단계에 주화를 몇 개 벌 수 있을까요?**
    then: [sell tobacco]
    ask: gain(A.coins)
    traps:
      - answer: gain(A.coins) + rules.figures.prices.tobacco
        say:
          en: Each player sells only one good.
          fr: Chacun ne vend qu’un seul baril.
          ko: 한 사람이 하나만 팔 수 있어요.
      - answer: rules.figures.prices.tobacco
        say:
          en: That is the price. Add your advantage.
          fr: Ça, c’est le prix. Ajoutez votre privilège.
          ko: 그건 담뱃값이에요. 혜택도 더하세요.
    miss:
      en: Read the price of tobacco, and add the Trader’s coin.
      fr: Lisez le prix du tabac et ajoutez le Peso du Marchand.
      ko: 담배 가격에 상인 혜택을 더해 보세요.
    done:
      en: One sale each, and the phase is over.
      fr: Une vente chacun, et la phase est finie.
      ko: 한 사람이 한 번씩 팔면 단계가 끝나요.

  - id: best-sale
    rules: [PR-trader-4, PR-trader-2]
    position:
      governor: C
      shop: [coffee]
      players: [{goods: {fruit: 1, sugar: 1, coffee: 1}}, {}, {}]
    moves: [role trader]
    zones: [shop, player:A]
    say:
      en: C chose the Trader, and it is your turn. **Make the best sale that you can.**
      fr: C a choisi le Marchand, et c’est à vous. **Faites la meilleure vente possible.**
      ko: C가 상인을 골랐고 내 차례예요. **가장 많이 벌 수 있는 상품을 파세요.**
    goal: gain(A.coins) >= 2
    solution: [sell sugar]
    traps: [sell coffee]
    miss:
      en: You can do better. Find the dearest good that is not in the House yet.
      fr: Vous pouvez faire mieux. Cherchez la marchandise la plus chère que la Maison n’a pas encore.
      ko: 더 벌 수 있어요. 상점에 없는 것 중 가장 비싼 상품을 찾아보세요.
    done:
      en: An earlier sale of coffee blocks yours, so sugar it is, for { COUNT($earned, "coins") }.
      fr: Un café déjà vendu bloque le vôtre. Va pour le sucre, à { COUNT($earned, "coins") }.
      ko: >-
        먼저 팔린 커피 때문에 내 커피는 못 팔아요. 설탕으로 { COUNT($earned, "coins", josa: "을") } 벌었어요.

  - id: worthless-corn
    rules: [PR-trader-3, PR-trader-2]
    position: {players: [{coins: 0, goods: {corn: 1, coffee: 1}}, {}, {}], shop: [coffee]}
    moves: [role trader]
    zones: [shop, player:A]
    say:
      en: The House already has coffee, and you, the Trader, are penniless. **Find a way to earn a coin.**
      fr: La Maison a déjà du café, et vous êtes Marchand sans un sou en poche. **Trouvez le moyen de gagner un Peso.**
      ko: 상점에는 이미 커피가 있고, 상인인 나는 빈털터리예요. **한 푼이라도 벌 방법을 찾아보세요.**
    goal: gain(A.coins) >= 1
    solution: [sell corn]
    traps: [sell coffee]
    miss:
      en: The Trader’s coin comes only with a sale.
      fr: Le Peso du Marchand ne vient qu’avec une vente.
      ko: 상인 혜택은 팔아야만 받아요.
    done:
      en: Corn is worth nothing, but it may be sold, and the Trader gets the extra coin on any sale.
      fr: Le maïs ne vaut rien, mais on peut le vendre, et le Marchand touche son Peso de plus quoi qu’il vende.
      ko: 옥수수는 값이 없어도 팔 수는 있어요. 상인은 무엇을 팔든 혜택을 받아요.

  - id: shut-the-door
    rules: [PR-trader-5, PR-trader-6]
    position:
      shop: [corn, sugar, tobacco]
      players: [{goods: {fruit: 1}}, {goods: {coffee: 1}}, {}]
    moves: [role trader]
    zones: [shop, purses]
    say:
      en: You, A, are about to sell your fruit. B comes next with coffee, which the House does not have. **How many coins will B earn?**
      fr: Vous, A, allez vendre vos fruits. B vient ensuite avec du café, que la Maison n’a pas. **Combien de Pesos B va-t-il gagner ?**
      ko: A인 내가 과일을 팔려고 해요. 다음 차례인 B에게는 상점에 없는 커피가 있어요. **B는 주화를 몇 개 벌까요?**
    then: [sell fruit]
    ask: gain(B.coins)
    miss:
      en: Count the free places after your sale. The House is not emptied until the phase is over.
      fr: Comptez les places libres après votre vente. On ne vide la Maison qu’une fois la phase finie.
      ko: 내가 판 뒤에 빈칸이 있나요? 상점은 단계가 끝나야 비워요.
    done:
      en: You took the last place, and B was shut out. Only then was the **full** House emptied into the supply.
      fr: Vous avez pris la dernière place, et B reste à la porte. C’est seulement ensuite qu’on vide la Maison **pleine** dans la réserve.
      ko: 내가 마지막 칸을 채워서 B는 못 팔았어요. **가득 찬** 상점의 상품은 그 뒤에야 공급처로 돌아가요.

  - id: left-on-the-shelf
    rules: [PR-trader-6]
    position:
      shop: [fruit, tobacco]
      players: [{goods: {sugar: 1}}, {}, {}]
    moves: [role trader]
    zones: [shop, purses]
    say:
      en: You sell your sugar, and nobody else has anything to sell. **How many goods are in the House after the phase?**
      fr: Vous vendez votre sucre, et les autres n’ont rien à vendre. **Combien de barils y a-t-il dans la Maison après la phase ?**
      ko: 내가 설탕을 팔고, 다른 사람은 팔 것이 없어요. **단계가 끝난 뒤 상점에는 상품이 몇 개 있을까요?**
    then: [sell sugar]
    ask: len(shop)
    traps:
      - answer: 0
        mistake: trading-house-always-clears
        say:
          en: The House is emptied only when it is full, and a place is still free.
          fr: On ne vide la Maison que si elle est pleine. Or il reste une place.
          ko: 상점은 가득 찼을 때만 비워요. 아직 빈칸이 있어요.
    miss:
      en: Add your sugar to what is there. Is the House then full?
      fr: Ajoutez votre sucre à ce qui s’y trouve. La Maison est-elle pleine ?
      ko: 지금 있는 것에 설탕을 더해 보세요. 가득 차나요?
    done:
      en: They stay, and keep blocking their kinds until somebody fills the House.
      fr: Ils restent là, et bloquent leur sorte jusqu’à ce que quelqu’un remplisse la Maison.
      ko: 누군가 상점을 채울 때까지 그대로 남아서 같은 종류를 막아요.

recap:
  - en: Everyone may sell **one good**, of a kind that is not in the House, while it has room.
    fr: Chacun peut vendre **un baril**, d’une sorte absente de la Maison, tant qu’il y a de la place.
    ko: 빈칸이 있으면 상점에 없는 종류로 **상품 하나**를 팔 수 있어요.
  - en: The Trader earns **one more coin**, but only by selling.
    fr: Le Marchand gagne **un Peso de plus**, à condition de vendre.
    ko: 상인은 팔았을 때만 **주화 하나를 더** 받아요.
  - en: After the phase, the House is emptied **only if it is full**.
    fr: Après la phase, on ne vide la Maison **que si elle est pleine**.
    ko: 단계가 끝나면 **가득 찼을 때만** 상점을 비워요.

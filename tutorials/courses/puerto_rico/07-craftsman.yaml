format: 1
game: puerto-rico
title: {en: The Craftsman, fr: Le Producteur, ko: 생산자}
summary:
  en: Bring in the harvest, for the whole table.
  fr: Lancez la récolte, pour toute la table.
  ko: 모두가 함께 상품을 생산해요.

steps:
  - id: harvest
    rules: [PR-craftsman-1, PR-craftsman-2, PR-craftsman-3, PR-craftsman-5]
    position:
      players:
        - {land: [corn*, sugar*], buildings: [small-sugar-mill*]}
        - {land: [fruit*], buildings: [small-fruit-depot*]}
        - {land: [corn*, corn*]}
    zones: [purses, player:A, player:B]
    say:
      en: A chooses the **Craftsman**. Everyone takes what their workers produce from the supply, A first.
      fr: A choisit le **Producteur**. Chacun prend dans la réserve ce que produisent ses ouvriers, A en premier.
      ko: A가 **생산자**를 골라요. A부터 각자 일꾼이 생산한 상품을 공급처에서 가져와요.
    watch:
      - role craftsman
      - move: extra sugar
        say:
          en: "Corn came straight from the estates. Sugar and fruit also needed a worker in their **production building**. Now for A’s advantage: one more good, of a kind just produced."
          fr: "Le maïs vient tout droit des plantations. Le sucre et les fruits demandaient aussi un ouvrier dans leur **bâtiment industriel**. Reste le privilège de A : un baril de plus, d’une sorte qu’il vient de produire."
          ko: 옥수수는 농장에서 바로 나왔고, 설탕과 과일은 **생산 건물**에도 일꾼이 필요했어요. 이제 A의 혜택이에요. 방금 생산한 종류 중 하나를 더 받아요.
    done:
      en: Everyone has goods now, and the next player gets the first chance to sell or ship. Choose the Craftsman with care!
      fr: Tout le monde a des marchandises, et c’est le joueur suivant qui pourra vendre ou expédier le premier. Le Producteur se choisit avec prudence !
      ko: 모두에게 상품이 생겼고, 먼저 팔거나 실을 기회는 다음 사람에게 가요. 생산자는 신중하게 고르세요!
    chart: sankey

  - id: bottleneck
    rules: [PR-craftsman-3, PR-craftsman-1]
    position:
      governor: C
      players: [{land: [sugar*, sugar*, sugar*], buildings: [large-sugar-mill**]}, {}, {}]
    zones: [player:A]
    say:
      en: C is about to choose the Craftsman. Count the workers on your estates, then those in your mill. **How much sugar do you get?**
      fr: C va choisir le Producteur. Comptez les ouvriers de vos plantations, puis ceux de votre raffinerie. **Combien de barils de sucre recevez-vous ?**
      ko: C가 생산자를 고르려고 해요. 농장의 일꾼과 공장의 일꾼을 각각 세어 보세요. **나는 설탕을 몇 개 받을까요?**
    then: [role craftsman]
    ask: A.goods.sugar
    traps:
      - answer: stars(A.land)
        mistake: plantation-alone-produces
        say:
          en: That much cane grows, but each worker in the mill handles only one barrel.
          fr: C’est ce qui pousse, mais chaque ouvrier de la raffinerie ne traite qu’un baril.
          ko: 농장에서는 그만큼 자라지만 공장의 일꾼 한 명은 하나만 가공해요.
    miss:
      en: Each barrel takes a pair of workers, one on an estate and one in the mill.
      fr: "Chaque baril demande une paire d’ouvriers : un à la plantation, un à la raffinerie."
      ko: 상품 하나에 농장 한 명, 공장 한 명이 짝을 이뤄야 해요.
    done:
      en: Count both sides, and take **the smaller number**. Here the mill holds you back.
      fr: On compte des deux côtés, et l’on garde **le plus petit nombre**. Ici, c’est la raffinerie qui vous freine.
      ko: 양쪽을 세어 **작은 쪽**만큼 받아요. 여기서는 공장이 발목을 잡네요.
    chart: {name: production, player: A}

  - id: whole-harvest
    rules: [PR-craftsman-2, PR-craftsman-3]
    position:
      governor: C
      players:
        - {land: [corn*, corn, fruit*, tobacco*, coffee*], buildings: [large-fruit-depot**, tobacco-storage]}
        - {}
        - {}
    zones: [player:A]
    say:
      en: A messier board. Go through it crop by crop. **How many goods do you get in all when C chooses the Craftsman?**
      fr: Un domaine plus brouillon. Passez les cultures en revue une par une. **Combien de barils recevez-vous en tout si C choisit le Producteur ?**
      ko: 조금 복잡한 개인판이에요. 작물별로 하나씩 따져 보세요. **C가 생산자를 고르면 나는 상품을 모두 몇 개 받을까요?**
    then: [role craftsman]
    ask: sum(A.goods)
    traps:
      - answer: stars(A.land)
        mistake: plantation-alone-produces
        say:
          en: Only corn needs no building. Your coffee has none, and your Tobacco Storage is empty.
          fr: Seul le maïs se passe de bâtiment. Votre café n’en a pas, et votre Séchoir est vide.
          ko: 공장이 필요 없는 건 옥수수뿐이에요. 커피는 공장이 없고 담배 공장은 비어 있어요.
    miss:
      en: Corn needs just a staffed estate. For each other crop, count pairs of workers, one on an estate and one in its building.
      fr: "Pour le maïs, une plantation occupée suffit. Pour le reste, comptez les paires d’ouvriers : un à la plantation, un dans le bâtiment."
      ko: 옥수수는 일꾼이 있는 농장만 세고, 나머지는 농장과 공장의 일꾼이 몇 쌍인지 세어 보세요.
    done:
      en: A corn and a fruit. Three of your workers toiled for nothing!
      fr: Un maïs et un baril de fruits. Trois de vos ouvriers ont travaillé pour rien !
      ko: 옥수수 하나, 과일 하나예요. 일꾼 세 명은 헛수고했네요!
    chart: {name: production, player: A}

  - id: one-more
    rules: [PR-craftsman-5]
    position:
      players: [{land: [corn*, sugar*, coffee*], buildings: [small-sugar-mill*], goods: {coffee: 1}}, {}, {}]
    moves: [role craftsman]
    zones: [supply, player:A]
    say:
      en: You are the Craftsman, and all have produced. Coffee sells best, then tobacco, sugar, fruit and corn. **Take the dearest extra good that you may.**
      fr: Vous êtes Producteur, et chacun a produit. Le café se vend le mieux, puis le tabac, le sucre, les fruits et le maïs. **Pour votre baril en plus, prenez le plus cher auquel vous avez droit.**
      ko: 내가 생산자이고 모두 생산을 마쳤어요. 값은 커피, 담배, 설탕, 과일, 옥수수 순이에요. **혜택으로 받을 수 있는 가장 비싼 상품을 고르세요.**
    goal: gain(A.goods.sugar) == 1
    solution: [extra sugar]
    traps: [extra coffee, extra tobacco]
    miss:
      en: You could have had better. Which goods did you just produce?
      fr: Vous pouviez avoir mieux. Que venez-vous de produire ?
      ko: 더 좋은 것을 받을 수 있었어요. 방금 무엇을 생산했나요?
    done:
      en: The extra good must be a kind that you **produced in this phase**. Your coffee was left from earlier.
      fr: Le baril en plus doit être d’une sorte **produite dans cette phase**. Votre café datait d’avant.
      ko: 혜택은 **이번 단계에 생산한** 종류로만 받아요. 커피는 전부터 있던 것이에요.

  - id: running-short
    rules: [PR-craftsman-4, PR-parts-2, PR-parts-6]
    position:
      players: [{land: [corn*, corn*]}, {land: [corn*, corn*, corn*]}, {goods: {corn: 3}}]
      ships: {5: {corn: 4}}
    zones: [supply, player:A, player:B]
    values: {all: rules.figures.goods.corn, left: start(supply.corn)}
    say:
      en: The game has only { COUNT($all, "corn") }. Most of it is aboard a ship or with C, and { $left } are left. A chooses the Craftsman. **How much corn does B get?**
      fr: Le jeu ne compte que { COUNT($all, "corn") }. La plupart sont à bord ou chez C, et il en reste { $left }. A choisit le Producteur. **Combien B en reçoit-il ?**
      ko: 옥수수는 통틀어 { $all }개뿐인데 대부분 배에 실려 있거나 C가 가지고 있어서 { $left }개만 남았어요. A가 생산자를 골라요. **B는 옥수수를 몇 개 받을까요?**
    then: [role craftsman]
    ask: B.goods.corn
    traps:
      - answer: 0
        mistake: craftsman-bonus-first
        say:
          en: A’s extra good doesn’t come yet. It waits until everyone has produced.
          fr: "A ne prend pas encore son baril en plus : il faut que tout le monde ait produit."
          ko: A의 혜택은 아직이에요. 모두가 생산한 다음에 받아요.
      - answer: output(B, "corn")
        say:
          en: B could grow that much, but A is served first, and the supply is nearly empty.
          fr: B pourrait en produire autant, mais A se sert d’abord, et la réserve est presque vide.
          ko: B의 생산력은 그만큼이지만 A가 먼저 가져가고 공급처는 거의 비었어요.
    miss:
      en: A takes a full harvest first. B gets what is then left.
      fr: A prend d’abord toute sa récolte. B a ce qui reste.
      ko: A가 자기 몫을 다 가져간 뒤 남은 것을 B가 받아요.
    done:
      en: Nothing replaces a missing good. The Craftsman’s extra comes **last of all**, so A goes without it.
      fr: "Rien ne remplace un baril manquant. Et le baril en plus du Producteur vient **en tout dernier** : A s’en passera."
      ko: 모자라서 못 받은 상품은 보상받지 못해요. 생산자의 혜택은 **맨 마지막**이라 A도 못 받아요.

  - id: no-thanks
    rules: [PR-craftsman-7, PR-round-4]
    position:
      players: [{land: [corn*, corn*]}, {land: [corn*, corn*]}, {goods: {corn: 3}}]
      ships: {5: {corn: 4}}
    zones: [supply, player:B]
    say:
      en: Here production is automatic, but at a real table you may decline it. Suppose that A chooses the Craftsman and declines. **How much corn would B then get?**
      fr: Ici, la production est automatique, mais autour d’une vraie table, on peut y renoncer. Supposons que A choisisse le Producteur et renonce. **Combien de barils de maïs B recevrait-il ?**
      ko: 여기서는 생산이 자동이지만 실제 게임에서는 포기할 수도 있어요. A가 생산자를 고르고 생산을 포기한다고 해 봐요. **B는 옥수수를 몇 개 받을까요?**
    ask: output(B, "corn")
    miss:
      en: If A takes nothing, the supply has enough for all B’s workers, and B gets no advantage.
      fr: Si A ne prend rien, la réserve suffit pour tous les ouvriers de B, qui n’a pas de privilège.
      ko: A가 안 가져가면 B의 몫은 넉넉해요. 물론 B에게 혜택은 없어요.
    done:
      en: Declining mostly just leaves more for the others, so it is very rare.
      fr: "Renoncer en laisse surtout davantage aux autres : c’est donc très rare."
      ko: 포기하면 남들 몫만 늘어나니 그럴 일은 거의 없어요.

recap:
  - en: Each staffed corn estate gives **one corn**.
    fr: Chaque plantation de maïs occupée donne **un baril**.
    ko: 일꾼이 있는 옥수수 농장마다 **옥수수 하나**가 나와요.
  - en: For other goods, count workers on estates and workers in buildings, and take **the smaller number**.
    fr: Pour le reste, comptez les ouvriers des plantations et ceux des bâtiments, et gardez **le plus petit nombre**.
    ko: 다른 상품은 농장의 일꾼 수와 공장의 일꾼 수 중 **작은 쪽**만큼 나와요.
  - en: The supply can run out. First come, first served.
    fr: "La réserve peut s’épuiser : premier arrivé, premier servi."
    ko: 공급처는 바닥날 수 있어요. 순서가 빠른 사람이 먼저예요.
  - en: Last of all, the Craftsman takes **one more** of a kind just produced.
    fr: En dernier, le Producteur prend **un baril de plus**, d’une sorte qu’il vient de produire.
    ko: 맨 마지막에 생산자는 방금 생산한 종류를 **하나 더** 받아요.

format: 1
game: puerto-rico
title: {en: Harbor and Wharf, fr: Port et Chantier Naval, ko: 항구와 조선소}
summary:
  en: Two buildings for those who live by shipping.
  fr: Deux bâtiments pour qui vit de la mer.
  ko: 선적으로 승부하는 사람을 위한 두 건물이에요.
icon: harbor
values:
  points: gain(A.points)

steps:
  - id: harbor-dues
    rules: [PR-captain-10]
    position:
      governor: C
      players: [{buildings: [harbor*], goods: {corn: 1, sugar: 1}}, {}, {}]
    moves: [role captain]
    zones: [ships, player:A]
    say:
      en: C is the Captain, with nothing to load. A has only two barrels, but also a staffed **Harbor**.
      fr: C est Capitaine, mais n’a rien à charger. A n’a que deux barils, et un **Port** occupé.
      ko: 선장인 C는 실을 것이 없어요. A는 상품이 둘뿐이지만 **항구**에 일꾼이 있어요.
    watch:
      - ship corn 4
      - move: ship sugar 5
        say:
          en: One barrel made { COUNT($points, "points") }, because a Harbor adds **a point to each of its owner’s loads**. And A has a second load to come.
          fr: >-
            Un seul baril, et déjà { COUNT($points, "points") } : le Port rapporte à son propriétaire **un point par chargement**. Et A va charger une seconde fois.
          ko: 하나를 싣고 { $points }점을 받았어요. 항구는 **실을 때마다 1점**을 더 주거든요. A는 한 번 더 실을 수 있어요.
    done:
      en: That is { COUNT($points, "points") } from two barrels. A Harbor loves many small loads.
      fr: Soit { COUNT($points, "points") } pour deux barils. Le Port aime les petits chargements répétés.
      ko: 상품 둘로 { $points }점이에요. 항구는 조금씩 여러 번 실을수록 좋아요.

  - id: harbor-captain
    rules: [PR-captain-10, PR-captain-9]
    position:
      players: [{buildings: [harbor*], goods: {corn: 3, fruit: 1}}, {}, {}]
    moves: [role captain]
    zones: [ships, player:A]
    values: {goods: start(sum(A.goods))}
    say:
      en: You are the Captain, with a Harbor. You load your corn, and on your next turn your fruit. **How many points is that in all?**
      fr: Vous êtes Capitaine et avez un Port. Vous chargez votre maïs, puis vos fruits. **Combien de points en tout ?**
      ko: 항구가 있는 내가 선장이에요. 옥수수를 싣고, 다음 차례에 과일을 실어요. **모두 몇 점일까요?**
    then: [ship corn 4, ship fruit 5]
    ask: gain(A.points)
    traps:
      - answer: gain(A.points) + 1
        mistake: captain-bonus-every-load
        say:
          en: The Harbor pays on each load, but the Captain’s point comes only once.
          fr: Le Port rapporte à chaque chargement, mais le point du Capitaine ne vient qu’une fois.
          ko: 항구는 실을 때마다 주지만 선장 혜택은 한 번뿐이에요.
    miss:
      en: Count a point for each barrel, one for each load, and one for the Captain.
      fr: Comptez un point par baril, un par chargement, et un pour le Capitaine.
      ko: 상품마다 1점, 실을 때마다 1점, 선장 혜택 1점을 더해 보세요.
    done:
      en: "{ $goods } for the barrels, two for the Harbor and one for the Captain."
      fr: "{ $goods } pour les barils, deux pour le Port et un pour le Capitaine."
      ko: 상품으로 { $goods }점, 항구로 2점, 선장으로 1점이에요.
    chart: sankey

  - id: own-ship
    rules: [PR-captain-11]
    position:
      governor: C
      ships: {4: {corn: 3}, 5: {fruit: 2}, 6: {tobacco: 2}}
      players: [{buildings: [wharf*], goods: {corn: 7}}, {}, {}]
    moves: [role captain]
    zones: [ships, player:A]
    values: {target: end(gain(A.points))}
    say:
      en: A staffed **Wharf** is a ship of your own, of any size. Once a phase, you can send off your whole stock of one kind. **Score { COUNT($target, "points") } with one load.**
      fr: Un **Chantier Naval** occupé, c’est un navire rien qu’à vous, sans limite de place. Une fois par phase, il emporte tous vos barils d’une sorte. **Marquez { COUNT($target, "points") } en un chargement.**
      ko: 일꾼이 있는 **조선소**는 크기 제한이 없는 나만의 배예요. 단계마다 한 번, 한 종류를 전부 실어요. **한 번에 { $target }점을 받아 보세요.**
    goal: gain(A.points) >= 7
    solution: [ship corn wharf]
    miss:
      en: The cargo ship had room for only { $points }. Your Wharf has room for everything.
      fr: Le Navire de Transport n’avait de place que pour { $points }. Votre Chantier Naval prend tout.
      ko: 수송선에는 { $points }개밖에 안 들어가요. 조선소에는 전부 실려요.
    done:
      en: It doesn’t matter what the cargo ships carry. The goods go straight back to the supply.
      fr: Il accepte toutes les sortes, même celles qui sont déjà sur un Navire de Transport. Les barils retournent aussitôt à la réserve.
      ko: 수송선에 이미 실린 종류도 괜찮아요. 실은 상품은 바로 공급처로 돌아가요.

  - id: save-the-coffee
    rules: [PR-captain-12]
    position:
      governor: C
      ships: {4: {corn: 3}, 5: {fruit: 2}, 6: {tobacco: 2}}
      players: [{buildings: [wharf*], goods: {coffee: 1}}, {}, {}]
    moves: [role captain]
    zones: [ships, player:A]
    say:
      en: No cargo ship can take your coffee, and you would love to sell it next round. **Take your turn and keep it.**
      fr: Aucun Navire de Transport ne peut prendre votre café, et vous aimeriez le vendre au prochain tour. **Jouez en le gardant.**
      ko: 커피를 실을 수송선은 없고, 다음 라운드에 팔고 싶어요. **커피를 지키면서 차례를 마치세요.**
    goal: played() and A.goods.coffee == 1
    solution: [pass]
    traps:
      - moves: [ship coffee wharf]
        mistake: wharf-is-compulsory
        say:
          en: You didn’t have to! Only the cargo ships are compulsory.
          fr: Rien ne vous y obligeait ! Seuls les Navires de Transport sont obligatoires.
          ko: 그럴 필요 없었어요! 의무인 것은 수송선뿐이에요.
    done:
      en: "**The Wharf is never compulsory.** The coffee stays as your single barrel."
      fr: "**Le Chantier Naval n’est jamais obligatoire.** Le café sera le baril que vous gardez."
      ko: "**조선소는 의무가 아니에요.** 커피는 기본 한 개로 남겨요."

  - id: second-thoughts
    rules: [PR-captain-13]
    position:
      ships: {4: {corn: 3}, 5: {fruit: 2}, 6: {tobacco: 2}}
      players: [{buildings: [wharf*], goods: {sugar: 2}}, {goods: {fruit: 1}}, {}]
    moves: [role captain, pass]
    zones: [ships, purses]
    say:
      en: You, A, passed instead of using your Wharf, and already regret it. Now B loads some fruit. **Can you still use it in this phase?**
      fr: Vous, A, avez passé au lieu d’utiliser votre Chantier Naval, et le regrettez déjà. B charge maintenant ses fruits. **Pouvez-vous encore vous en servir dans cette phase ?**
      ko: A인 나는 조선소를 쓰지 않고 패스했는데 벌써 후회돼요. 이제 B가 과일을 실어요. **이번 단계에 조선소를 아직 쓸 수 있을까요?**
    then: [ship fruit 5]
    ask: legal("ship sugar wharf") > 0
    miss:
      en: Passing doesn’t take you out of the phase. B has loaded, so the turn comes round again.
      fr: Passer ne vous exclut pas de la phase. B a chargé, donc vous rejouez.
      ko: 패스했다고 단계에서 빠지는 건 아니에요. B가 실었으니 차례가 다시 와요.
    done:
      en: It takes a full circle of passes to stop the loading. This ruling comes from computer versions of the game.
      fr: Le chargement s’arrête quand tous ont passé l’un après l’autre. Cette interprétation vient des versions informatiques du jeu.
      ko: 선적은 모두가 연달아 패스해야 끝나요. 이 게임의 컴퓨터 버전을 따른 판정이에요.

  - id: shipping-magnate
    rules: [PR-captain-10, PR-captain-11, PR-captain-12]
    position:
      ships: {4: {corn: 3}, 5: {fruit: 2}, 6: {tobacco: 2}}
      players: [{buildings: [harbor*, wharf*], goods: {corn: 4, fruit: 1}}, {}, {}]
    moves: [role captain]
    zones: [ships, player:A]
    values: {target: end(gain(A.points))}
    say:
      en: You are the Captain, with both buildings. The Harbor pays for a Wharf load too. **Score { COUNT($target, "points") } in this phase.**
      fr: Vous êtes Capitaine, avec les deux bâtiments. Le Port rapporte aussi quand vous chargez au Chantier Naval. **Marquez { COUNT($target, "points") } dans cette phase.**
      ko: 두 건물을 다 가진 내가 선장이에요. 조선소로 실어도 항구 점수를 받아요. **이번 단계에 { $target }점을 받아 보세요.**
    goal: gain(A.points) >= 9
    until: phase != "captain"
    solution: [ship corn 4, ship fruit 5, ship corn wharf]
    miss:
      en: That made { $points }. Load every barrel, in as many loads as you can.
      fr: Cela fait { $points }. Chargez tous vos barils, en autant de fois que possible.
      ko: "{ $points }점이에요. 상품을 전부, 되도록 여러 번에 나눠 실어 보세요."
    hints:
      - highlight: [ships]
        say:
          en: Your corn could make two loads, if the Wharf waits.
          fr: Votre maïs peut faire deux chargements, si le Chantier Naval attend.
          ko: 조선소를 나중에 쓰면 옥수수를 두 번에 나눠 실을 수 있어요.
    done:
      en: Three loads, three Harbor points. That is how shippers win.
      fr: Trois chargements, trois points de Port. C’est ainsi que gagnent les armateurs.
      ko: 세 번 실어서 항구 점수도 세 번 받았어요. 선적 전략은 이렇게 이겨요.
    chart: sankey

recap:
  - en: The **Harbor** adds a point to each of your loads, even with the Wharf.
    fr: Le **Port** ajoute un point à chacun de vos chargements, même au Chantier Naval.
    ko: "**항구**는 실을 때마다 1점을 더 줘요. 조선소로 실을 때도요."
  - en: The **Wharf** ships all your goods of one kind, once a phase, as one of your turns.
    fr: Le **Chantier Naval** expédie tous vos barils d’une sorte, une fois par phase, et cela compte comme un chargement.
    ko: "**조선소**는 단계마다 한 번, 내 차례에 한 종류를 전부 실어요."
  - en: You never have to use the Wharf.
    fr: Rien n’oblige à utiliser le Chantier Naval.
    ko: 조선소는 쓰지 않아도 돼요.

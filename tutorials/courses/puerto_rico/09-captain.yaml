format: 1
game: puerto-rico
title: {en: The Captain, fr: Le Capitaine, ko: 선장}
summary:
  en: Load goods on ships, and score for each.
  fr: Chargez les navires, marquez des points.
  ko: 상품을 배에 싣고 승점을 얻어요.
values:
  points: gain(A.points)

steps:
  - id: all-aboard
    rules: [PR-captain-1, PR-captain-8, PR-captain-9]
    position:
      players: [{goods: {corn: 3}}, {goods: {sugar: 2}}, {goods: {corn: 2, fruit: 1}}]
    moves: [role captain]
    zones: [ships, players]
    values:
      a: gain(A.points)
      b: gain(B.points)
      corn: start(A.goods.corn)
      fits: gain(C.points)
    say:
      en: Goods become points when they sail. A has chosen the **Captain**, so everyone will load the ships in turn, A first.
      fr: Les marchandises rapportent des points en prenant la mer. A a choisi le **Capitaine** ; tous vont donc charger l’un après l’autre, A en premier.
      ko: 상품은 배에 실어야 승점이 돼요. A가 역할로 **선장**을 골랐으니 A부터 모두 돌아가며 상품을 실어요.
    watch:
      - ship corn 4
      - move: ship sugar 5
        say:
          en: A loaded { COUNT($corn, "corn") } and scored { $a }. That is **a point for each good**, and one more for being the Captain. Now B has sugar.
          fr: A a chargé { COUNT($corn, "corn") } et marque { $a } points, soit **un point par baril**, plus un pour le Capitaine. À B, avec son sucre.
          ko: >-
            A는 { COUNT($corn, "corn", josa: "을") } 싣고 { $a }점을 받았어요. **상품 하나에 1점**이고 선장 혜택으로 1점이 더 붙었어요. 이제 설탕을 가진 B 차례예요.
      - move: ship corn 4
        say:
          en: "**A ship carries one kind only**, so B started another and scored { $b }. C has corn, which must join the corn already aboard."
          fr: "**Un navire ne porte qu’une sorte de marchandise** : B en a donc entamé un autre, pour { $b } points. Le maïs de C doit rejoindre celui qui est déjà à bord."
          ko: "**배 한 척에는 한 종류만** 실어요. 그래서 B는 다른 배에 싣고 { $b }점을 받았어요. C의 옥수수는 이미 옥수수가 실린 배로 가야 해요."
    done:
      en: There was room for only { $fits } of C’s corn. Turns go round and round like this until nobody can load.
      fr: Il ne restait de place que pour { COUNT($fits, "corn") }. On tourne ainsi autour de la table tant que quelqu’un peut charger.
      ko: C의 옥수수는 { $fits }개만 들어갔어요. 아무도 실을 수 없을 때까지 이렇게 계속 돌아요.

  - id: first-load
    rules: [PR-captain-8, PR-captain-5, PR-captain-9]
    position:
      players: [{goods: {corn: 3, coffee: 1}}, {goods: {fruit: 1}}, {}]
    moves: [role captain]
    zones: [ships, player:A]
    values: {target: end(gain(A.points)), corn: start(A.goods.corn)}
    say:
      en: Now you are the Captain, and the kind you load is up to you. **Score { COUNT($target, "points") } with one load.**
      fr: À vous d’être Capitaine. Vous chargez la sorte que vous voulez. **Marquez { COUNT($target, "points") } en un seul chargement.**
      ko: 이번에는 내가 선장이에요. 어떤 종류를 실을지는 내가 골라요. **한 번 실어서 { $target }점을 받아 보세요.**
    goal: gain(A.points) >= 4
    solution: [ship corn 4]
    traps:
      - moves: [ship coffee 4]
        when: played("ship coffee *")
        say:
          en: That made only { COUNT($points, "points") }. Coffee sells dear, but on a ship every good is worth the same.
          fr: Cela ne fait que { COUNT($points, "points") }. Le café se vend cher, mais à bord, tous les barils se valent.
          ko: >-
            { $points }점뿐이에요. 커피는 비싸게 팔리지만 배에서는 어떤 상품이든 똑같이 1점이에요.
    hints:
      - highlight: [player:A]
        say:
          en: Which kind do you have the most of?
          fr: De quelle sorte avez-vous le plus de barils ?
          ko: 어떤 종류를 가장 많이 가지고 있나요?
    done:
      en: A point for each of your { $corn } corn, and the Captain’s extra one. Any of the ships would have done.
      fr: Un point pour chacun de vos { $corn } barils, plus celui du Capitaine. N’importe quel navire faisait l’affaire.
      ko: 옥수수 { $corn }개로 { $corn }점, 선장 혜택으로 1점을 받았어요. 어느 배에 실어도 괜찮았어요.

  - id: what-fits
    rules: [PR-captain-6, PR-captain-3, PR-captain-9]
    position:
      players: [{goods: {tobacco: 5}}, {goods: {fruit: 1}}, {}]
      ships: {4: {tobacco: 2}}
    moves: [role captain]
    zones: [ships, player:A]
    values:
      held: start(A.goods.tobacco)
      fits: end(gain(ships[4].tobacco))
    say:
      en: You are the Captain, with { COUNT($held, "tobacco") }. One ship already has some aboard. **How many points will your load score?**
      fr: Vous êtes Capitaine, avec { COUNT($held, "tobacco") }. Un navire en transporte déjà. **Combien de points rapporte votre chargement ?**
      ko: >-
        선장인 나에게 { COUNT($held, "tobacco", josa: "이") } 있고, 배 한 척에는 이미 담배가 실려 있어요. **이번에 실으면 몇 점을 받을까요?**
    then: [ship tobacco 4]
    ask: gain(A.points)
    traps:
      - answer: start(A.goods.tobacco) + 1
        mistake: same-good-on-two-ships
        say:
          en: That would take an empty ship. Tobacco has its ship already, and may not go on another.
          fr: Il faudrait pour cela un navire vide. Or le tabac a déjà le sien, et ne peut pas en occuper un autre.
          ko: 그러려면 빈 배에 실어야 하는데, 담배는 이미 실린 배가 있어서 다른 배에는 실을 수 없어요.
      - answer: gain(ships[4].tobacco)
        say:
          en: That is what the goods score. Remember who chose the Captain.
          fr: C’est ce que rapportent les barils. N’oubliez pas qui a choisi le Capitaine.
          ko: 그건 상품으로 받는 점수예요. 선장을 고른 사람이 누구였죠?
    miss:
      en: Count the free holds on the tobacco ship, then add the Captain’s point.
      fr: Comptez les cales libres du navire de tabac, puis ajoutez le point du Capitaine.
      ko: 담배가 실린 배의 빈칸을 세고, 선장 혜택을 더해 보세요.
    done:
      en: You load all that fits, here { $fits }, and add the Captain’s point. The rest stays with you for now.
      fr: On charge tout ce qui tient, ici { $fits } barils, et le Capitaine ajoute son point. Le reste vous attend à quai.
      ko: 들어가는 만큼, 여기서는 { $fits }개를 모두 싣고 선장 혜택을 더해요. 나머지는 일단 내게 남아요.

  - id: one-ship-a-kind
    rules: [PR-captain-4, PR-captain-3]
    position:
      players: [{goods: {fruit: 1, sugar: 3}}, {goods: {corn: 1}}, {}]
      ships: {4: {sugar: 4}, 5: {corn: 1}}
    moves: [role captain]
    zones: [ships, player:A]
    say:
      en: You have plenty of sugar, and a big ship lies empty. **Make a load.**
      fr: Vous avez du sucre à revendre, et un grand navire est vide. **Chargez ce que vous pouvez.**
      ko: 설탕은 넉넉하고 큰 배 한 척이 비어 있어요. **상품을 실어 보세요.**
    goal: played("ship *")
    solution: [ship fruit 6]
    traps:
      - {moves: [ship sugar 6], mistake: same-good-on-two-ships}
      - {moves: [ship sugar 4], mistake: ships-empty-at-wrong-time}
      - ship fruit 5
    done:
      en: Two ships never carry the same kind, even when the first is full. Your sugar has missed the boat.
      fr: Jamais la même sorte sur deux navires, même si le premier est plein. Votre sucre reste à quai.
      ko: 먼저 실은 배가 가득 찼더라도 같은 종류를 두 배에 실을 수는 없어요. 설탕은 이번에 실을 수 없어요.

  - id: room-for-all
    rules: [PR-captain-7, PR-captain-6]
    position:
      players: [{goods: {corn: 5}}, {goods: {fruit: 1}}, {}]
    moves: [role captain]
    zones: [ships, player:A]
    values: {held: start(A.goods.corn)}
    say:
      en: Filling a small ship would shut your rivals’ corn out. You hold { COUNT($held, "corn") }. **Load it on the smallest ship that you may.**
      fr: Remplir un petit navire bloquerait le maïs de vos rivaux. Vous avez { COUNT($held, "corn") }. **Chargez-les sur le plus petit navire possible.**
      ko: >-
        작은 배를 가득 채우면 다른 사람은 옥수수를 못 실어요. { COUNT($held, "corn", josa: "을") } **실을 수 있는 배 중 가장 작은 배에 실어 보세요.**
    goal: ships[5].corn > 0
    solution: [ship corn 5]
    traps:
      - {moves: [ship corn 4], mistake: any-ship-any-amount}
    miss:
      en: That is allowed, but it leaves room for a rival. A smaller ship takes all your corn too.
      fr: C’est permis, mais il reste de la place pour un rival. Un navire plus petit prend aussi tout votre maïs.
      ko: 그렇게 해도 되지만 남에게 빈칸을 남겨 줘요. 더 작은 배에도 옥수수가 전부 들어가요.
    done:
      en: Of the empty ships, **you must use one that takes the most** of your kind. If several take it all, you choose.
      fr: Parmi les navires vides, **il faut en choisir un qui prend le plus** de vos barils. Si plusieurs prennent tout, à vous de voir.
      ko: 빈 배 중에서는 **내 상품이 가장 많이 실리는 배**를 골라야 해요. 전부 실리는 배가 여럿이면 마음대로 골라요.

  - id: no-passing
    rules: [PR-captain-2, PR-captain-5]
    position:
      players: [{goods: {corn: 1, coffee: 1}}, {goods: {fruit: 1}}, {}]
      ships: {4: {fruit: 1}, 5: {tobacco: 2}}
    moves: [role captain]
    zones: [ships, player:A]
    say:
      en: Your coffee would fetch a good price from the Trader later. **Take your turn, and keep the coffee off the ships.**
      fr: Votre café se vendrait bien chez le Marchand. **Jouez sans le laisser partir.**
      ko: 커피는 나중에 거래 단계에서 비싸게 팔 수 있어요. **커피를 싣지 않고 내 차례를 마쳐 보세요.**
    goal: played() and A.goods.coffee == 1
    solution: [ship corn 6]
    traps:
      - {moves: [pass], mistake: shipping-is-optional}
    miss:
      en: There goes the coffee. You had to load, but the kind was yours to choose.
      fr: Adieu, le café. Il fallait charger, mais vous aviez le choix de la sorte.
      ko: 커피가 떠나 버렸네요. 싣는 것은 의무지만 종류는 고를 수 있었어요.
    done:
      en: "**Whoever can load must.** But your corn took the last empty ship, so no ship can take your coffee now."
      fr: "**Qui peut charger doit charger.** Mais votre maïs occupe le dernier navire vide : plus aucun ne peut prendre votre café."
      ko: "**실을 수 있으면 반드시 실어야 해요.** 하지만 옥수수가 마지막 빈 배를 차지했으니 이제 커피를 실을 배는 없어요."

  - id: second-load
    rules: [PR-captain-9, PR-captain-1]
    position:
      players: [{goods: {corn: 2, sugar: 3}}, {goods: {corn: 1, fruit: 1}}, {}]
    moves: [role captain, ship corn 4, ship corn 4]
    zones: [ships, player:A]
    values: {held: start(A.goods.sugar)}
    say:
      en: You are the Captain, and have loaded corn. The turn has come round to you again. **What will your { COUNT($held, "sugar") } score?**
      fr: Vous êtes Capitaine et avez chargé du maïs. C’est de nouveau à vous. **Combien rapportent vos { COUNT($held, "sugar") } ?**
      ko: 선장인 나는 옥수수를 이미 실었고, 다시 내 차례가 왔어요. **{ COUNT($held, "sugar") }로 몇 점을 받을까요?**
    then: [ship sugar 5]
    ask: gain(A.points)
    traps:
      - answer: gain(A.points) + 1
        mistake: captain-bonus-every-load
        say:
          en: You had the Captain’s extra point with your corn. It comes only once.
          fr: Vous avez déjà eu le point du Capitaine avec le maïs. Il ne compte qu’une fois.
          ko: 선장 혜택은 옥수수를 실을 때 이미 받았어요. 한 번뿐이에요.
    miss:
      en: All your sugar fits on an empty ship, and each good scores the same.
      fr: Tout votre sucre tient sur un navire vide, et chaque baril rapporte autant.
      ko: 설탕은 빈 배에 전부 들어가고, 상품마다 점수는 같아요.
    done:
      en: The Captain’s extra point comes with the first load only.
      fr: Le Capitaine ne marque son point de plus qu’à son premier chargement.
      ko: 선장 혜택은 처음 실을 때만 받아요.

  - id: full-ships-sail
    rules: [PR-captain-16]
    position:
      players: [{goods: {corn: 1}}, {}, {}]
      ships: {4: {corn: 3}, 5: {sugar: 3}}
    moves: [role captain]
    zones: [ships, player:A]
    say:
      en: Your corn is the last good anyone can load, so the phase will then end. **How many goods will still be on the ships afterwards?**
      fr: Votre maïs est le dernier baril à charger ; ensuite, la phase s’achève. **Combien de barils restera-t-il alors sur les navires ?**
      ko: 내 옥수수를 실으면 더 실을 사람이 없어서 단계가 끝나요. **그 뒤 배에 남는 상품은 모두 몇 개일까요?**
    then: [ship corn 4]
    ask: sum(ships[4]) + sum(ships[5]) + sum(ships[6])
    traps:
      - answer: 0
        mistake: ships-empty-at-wrong-time
        say:
          en: Not every ship sails. One with room left waits for the next Captain.
          fr: Tous les navires ne partent pas. Celui où il reste de la place attend le prochain Capitaine.
          ko: 모든 배가 떠나지는 않아요. 빈칸이 있는 배는 다음 선장을 기다려요.
    miss:
      en: At the end of the phase, full ships are emptied. Which one will be full?
      fr: À la fin de la phase, on vide les navires pleins. Lequel le sera ?
      ko: 단계가 끝나면 가득 찬 배를 비워요. 어느 배가 가득 찰까요?
    done:
      en: Only full ships sail, and their goods go back to the supply. The sugar waits for the next Captain.
      fr: Seuls les navires pleins partent, et leurs barils retournent à la réserve. Le sucre attend le prochain Capitaine.
      ko: 가득 찬 배만 떠나고, 그 상품은 공급처로 돌아가요. 설탕은 다음 선장을 기다려요.

  - id: blockade
    rules: [PR-captain-1, PR-captain-3, PR-captain-5]
    position:
      players: [{goods: {corn: 1, sugar: 3}}, {goods: {coffee: 5}}, {goods: {fruit: 2}}]
      ships: {4: {fruit: 1}, 5: {sugar: 1}}
    moves: [role captain]
    zones: [ships, player:A, player:B]
    values: {coffee: start(B.goods.coffee), rival: gain(B.points)}
    say:
      en: A last challenge. B is waiting with { COUNT($coffee, "coffee") }. **Load all your goods, and let B score nothing.**
      fr: Un dernier défi. B attend avec { COUNT($coffee, "coffee") }. **Chargez tous vos barils sans laisser B marquer un seul point.**
      ko: >-
        마지막 도전이에요. B가 { COUNT($coffee, "coffee", josa: "을") } 들고 기다려요. **내 상품은 모두 싣고, B는 한 점도 못 받게 하세요.**
    goal: gain(B.points) == 0 and sum(A.goods) == 0
    until: phase != "captain" or gain(B.points) > 0
    solution: [ship corn 6, ship sugar 5]
    miss:
      en: You left a ship empty, and B scored { $rival } with it. The order of your loads matters.
      fr: Vous avez laissé un navire vide, et B y a marqué { $rival } points. L’ordre des chargements compte.
      ko: 빈 배를 남겨 두는 바람에 B가 { $rival }점을 받았어요. 싣는 순서가 중요해요.
    hints:
      - highlight: [ships]
        say:
          en: Which ship could take B’s coffee? Your sugar can wait a turn.
          fr: Quel navire pourrait prendre le café de B ? Votre sucre peut attendre votre prochain chargement.
          ko: B의 커피는 어느 배에 실릴까요? 설탕은 한 차례 뒤에 실어도 돼요.
    done:
      en: One barrel of corn took a whole ship, and you still scored { $points }. B’s coffee is left on the quay, where most of it will spoil.
      fr: Un seul baril de maïs a pris tout un navire, et vous marquez quand même { $points } points. Le café de B reste à quai, où presque tout sera perdu.
      ko: 옥수수 하나로 배 한 척을 차지하고도 { $points }점을 받았어요. 싣지 못한 B의 커피는 대부분 버려야 해요.
    chart: sankey

recap:
  - en: In turn, load **one kind on one ship**, as much as fits. Whoever can load must.
    fr: À tour de rôle, on charge **une sorte sur un navire**, autant que possible. Qui peut charger doit charger.
    ko: 돌아가며 **한 종류를 배 한 척에** 들어가는 만큼 실어요. 실을 수 있으면 반드시 실어야 해요.
  - en: Each good scores **a point**. The Captain scores one more, once.
    fr: Chaque baril rapporte **un point**. Le Capitaine en marque un de plus, une seule fois.
    ko: 상품 하나에 **1점**이에요. 선장은 한 번만 1점을 더 받아요.
  - en: A ship carries one kind, and a kind goes on one ship. Of the empty ships, use one that takes the most.
    fr: Une sorte par navire, un navire par sorte. Parmi les navires vides, il faut en choisir un qui prend le plus de barils.
    ko: 배 한 척에 한 종류, 한 종류는 배 한 척에만 실어요. 빈 배는 가장 많이 실리는 배로 골라요.
  - en: At the end, **only full ships** are emptied.
    fr: À la fin, on ne vide que **les navires pleins**.
    ko: 단계가 끝나면 **가득 찬 배만** 비워요.

format: 1
game: puerto-rico
title: {en: Scoring, fr: Le décompte, ko: 점수 계산}
summary:
  en: Add it all up, and break a tie.
  fr: Faites les comptes, départagez les ex æquo.
  ko: 점수를 더하고 동점을 가려요.
icon: point
values:
  chips: A.points
  built: printed(A)

steps:
  - id: the-sum
    rules: [PR-score-1]
    position:
      phase: over
      players:
        - {points: 18, coins: 4, land: [corn*, sugar*, tobacco*], buildings: [small-sugar-mill*, tobacco-storage*, harbor*]}
        - {points: 20, buildings: [large-sugar-mill, small-market*]}
        - {points: 15, coins: 7, buildings: [coffee-roaster*, factory*]}
    zones: [player:A]
    values: {total: A.score}
    say:
      en: The game is over, and everyone turns their chips face up. A has { $chips } in **chips**, and { $built } **printed on buildings**, which makes { $total }. Estates, workers, goods and coins add nothing.
      fr: La partie est finie, chacun révèle ses jetons. A compte { $chips } points en **jetons** et { $built } **imprimés sur ses bâtiments**, soit { $total }. Plantations, ouvriers, marchandises et Pesos n’ajoutent rien.
      ko: 게임이 끝나면 모두 승점 칩을 공개해요. A는 **칩** { $chips }점에 **건물에 적힌 점수** { $built }점을 더해 { $total }점이에요. 농장, 일꾼, 상품, 주화는 점수가 없어요.

  - id: your-score
    rules: [PR-score-1, PR-tile-1]
    position:
      phase: over
      players:
        - {points: 20, coins: 6, goods: {sugar: 1}, land: [sugar*], buildings: [large-sugar-mill*, small-market*, wharf]}
        - {}
        - {}
    zones: [player:A]
    say:
      en: Your turn to count. You bought the Wharf in the last round, and never staffed it. **What is your score?**
      fr: À vous de compter. Vous avez acheté le Chantier Naval au dernier tour, sans jamais l’occuper. **Quel est votre score ?**
      ko: 이번에는 직접 세어 보세요. 조선소는 마지막 라운드에 지어서 일꾼을 놓지 못했어요. **내 점수는 몇 점일까요?**
    ask: A.score
    traps:
      - answer: A.score - rules.figures.buildings.wharf.points
        say:
          en: Count the Wharf too. Printed points are the one thing that needs no worker.
          fr: Comptez aussi le Chantier Naval. Les points imprimés sont la seule chose qui se passe d’ouvrier.
          ko: 조선소 점수도 더하세요. 건물에 적힌 점수만은 일꾼이 없어도 인정돼요.
      - answer: A.score + sum(A.goods)
        mistake: leftovers-score
        say:
          en: A good scores only when it is shipped. Leftovers are worth nothing.
          fr: Un baril ne rapporte que s’il est expédié. Les restes ne valent rien.
          ko: 상품은 배에 실어야 점수예요. 남은 상품은 점수가 없어요.
      - answer: A.score + A.coins + sum(A.goods)
        mistake: leftovers-score
        say:
          en: Coins and goods are worth no points.
          fr: Les Pesos et les marchandises ne valent aucun point.
          ko: 주화와 상품은 점수가 아니에요.
    miss:
      en: Add your chips to the points printed on all three buildings.
      fr: Ajoutez à vos jetons les points imprimés sur vos trois bâtiments.
      ko: 승점 칩에 세 건물에 적힌 점수를 더해 보세요.
    done:
      en: "{ $chips } in chips and { $built } in buildings, staffed or not."
      fr: "{ $chips } en jetons et { $built } en bâtiments, occupés ou non."
      ko: 칩 { $chips }점과 건물 { $built }점이에요. 일꾼이 없는 건물도 포함해요.

  - id: last-choice
    rules: [PR-score-1, PR-end-2]
    position:
      round: 16
      governor: B
      last_round: true
      taken: [recruiter, craftsman]
      roles: {trader: 2}
      players: [{points: 24, coins: 0, goods: {coffee: 2}}, {points: 26, coins: 0}, {points: 20, coins: 0}]
    zones: [roles, ships, purses]
    values: {behind: start(B.score - A.score), held: start(A.goods.coffee)}
    say:
      en: The game’s last role is yours to choose. You hold { COUNT($held, "coffee") }, and are { COUNT($behind, "points") } behind B. **Win the game.**
      fr: Le dernier personnage de la partie vous revient. Vous avez { COUNT($held, "coffee") }, et B a { COUNT($behind, "points") } d’avance. **Gagnez la partie.**
      ko: >-
        게임의 마지막 역할을 내가 골라요. { COUNT($held, "coffee", josa: "이") } 있고 B에게 { $behind }점 뒤져 있어요. **역전해 보세요.**
    goal: over and winners == ["A"]
    solution: [role captain, ship coffee 4]
    traps:
      - moves: [role trader]
        when: played("role trader")
        mistake: leftovers-score
        say:
          en: You would end up rich, and second. Coins are worth no points.
          fr: Vous finiriez riche, mais deuxième. Les Pesos ne valent aucun point.
          ko: 부자 2등으로 끝나겠네요. 주화는 점수가 아니에요.
      - moves: [role builder]
        when: played("role builder") or played("role planter")
        say:
          en: That cannot bring enough points. What could your coffee do?
          fr: Cela ne rapportera pas assez de points. Que pourrait faire votre café ?
          ko: 그걸로는 점수가 모자라요. 커피로 무엇을 할 수 있을까요?
    done:
      en: By a single point! In the last round, turn everything you can into points.
      fr: À un point près ! Au dernier tour, changez tout ce que vous pouvez en points.
      ko: 딱 1점 차예요! 마지막 라운드에는 무엇이든 점수로 바꾸세요.
    chart: sankey

  - id: a-tie
    rules: [PR-score-7]
    position:
      phase: over
      players:
        - {points: 25, coins: 3}
        - {points: 25, coins: 1, goods: {corn: 3}}
        - {points: 24, coins: 9}
    zones: [players]
    values: {a: A.coins + sum(A.goods), b: B.coins + sum(B.goods)}
    say:
      en: Nobody has buildings here, and A and B are level. They compare their **coins and goods together**, and more wins. **Who wins?**
      fr: Ici, personne n’a de bâtiment, et A et B sont à égalité. On départage au total des **Pesos et des barils**. **Qui gagne ?**
      ko: 여기서는 아무도 건물이 없고 A와 B가 동점이에요. 동점이면 **주화와 상품을 합한 수**가 많은 쪽이 이겨요. **누가 이길까요?**
    ask: winners
    options: [A, B, C]
    traps:
      - answer: C
        mistake: leftovers-score
        say:
          en: C has the most coins, but is a point behind. Coins only settle a tie.
          fr: C a le plus de Pesos, mais un point de retard. Les Pesos ne servent qu’à départager.
          ko: C는 주화가 가장 많지만 1점이 모자라요. 주화는 동점일 때만 따져요.
    miss:
      en: Each barrel counts as one coin, even corn.
      fr: Chaque baril compte pour un Peso, même le maïs.
      ko: 상품은 옥수수라도 하나에 주화 하나로 쳐요.
    done:
      en: B has { $b } against { $a }. Each barrel counts one, whatever its price.
      fr: B totalise { $b }, contre { $a }. Chaque baril compte pour un, quel que soit son prix.
      ko: >-
        { $b } 대 { JOSA($a, "으로") } B가 이겨요. 상품은 가격과 상관없이 하나에 1로 쳐요.

  - id: dead-heat
    rules: [PR-score-8, PR-score-7]
    position:
      phase: over
      players:
        - {points: 25, coins: 2, goods: {coffee: 1}}
        - {points: 25, coins: 1, goods: {corn: 2}}
        - {points: 21, coins: 4}
    zones: [players]
    say:
      en: Another close finish, again with no buildings. **How many players win?**
      fr: Encore une arrivée serrée, toujours sans bâtiments. **Combien y a-t-il de vainqueurs ?**
      ko: 또 접전이에요. 이번에도 건물은 없어요. **승자는 몇 명일까요?**
    ask: len(winners)
    options: [0, 1, 2, 3]
    miss:
      en: A and B are level on points. Add up their coins and barrels. If those are level too, nothing else separates them.
      fr: "A et B ont autant de points. Additionnez leurs Pesos et leurs barils : s’ils sont encore à égalité, plus rien ne les sépare."
      ko: A와 B는 동점이에요. 주화와 상품을 합해 보세요. 그것도 같으면 더 가릴 방법이 없어요.
    done:
      en: Level on both counts, so A and B share the win.
      fr: "Égalité sur toute la ligne : A et B se partagent la victoire."
      ko: 둘 다 같으니 A와 B의 공동 승리이에요.

recap:
  - en: Add your **chips** and the **points printed on your buildings**, staffed or not.
    fr: Additionnez vos **jetons** et les **points imprimés sur vos bâtiments**, occupés ou non.
    ko: "**승점 칩**과 **건물에 적힌 점수**를 더해요. 일꾼이 없는 건물도 포함해요."
  - en: The five large buildings add a **bonus if staffed**. They are the next lesson.
    fr: Les cinq grands bâtiments ajoutent un **bonus s’ils sont occupés**. C’est la prochaine leçon.
    ko: 고급 건물은 **일꾼이 있으면 추가 점수**를 줘요. 바로 다음에 배워요.
  - en: Level on points? Compare **coins plus goods**. Still level? Share the win.
    fr: En cas d’égalité, on compare le total des **Pesos et des barils** ; si elle persiste, la victoire est partagée.
    ko: 동점이면 **주화와 상품의 합**으로 가리고, 그것도 같으면 공동 승리이에요.

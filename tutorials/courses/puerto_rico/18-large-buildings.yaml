format: 1
game: puerto-rico
title: {en: The five large buildings, fr: Les cinq grands bâtiments, ko: 다섯 가지 고급 건물}
summary:
  en: Bonus points at the end, if a worker is inside.
  fr: Des points en plus à la fin, s’ils sont occupés.
  ko: 일꾼이 있으면 마지막에 추가 점수를 줘요.
icon: city-hall

steps:
  - id: residence
    rules: [PR-score-3]
    position:
      phase: over
      players:
        - land: [corn*, corn*, corn, fruit*, fruit, sugar*, sugar, tobacco, coffee, quarry*, quarry]
          buildings: [residence*]
        - {}
        - {}
    zones: [player:A]
    values: {each: rules.figures.buildings.residence.points}
    say:
      en: Each of the five dearest buildings is worth { COUNT($each, "points") }, plus a **bonus if staffed** at the end. The **Residence** adds 4 for up to nine land tiles, and one more for each tile beyond. **What is your bonus?**
      fr: Chacun des cinq bâtiments les plus chers vaut { COUNT($each, "points") }, plus un **bonus s’il est occupé** à la fin. La **Résidence** ajoute 4 points jusqu’à neuf Parcelles remplies, et un de plus par Parcelle au-delà. **Quel est votre bonus ?**
      ko: 고급 건물은 기본 { $each }점에, 끝날 때 **일꾼이 있으면 추가 점수**를 줘요. **주거지**는 토지를 아홉 칸까지 채우면 4점, 그보다 한 칸 더 채울 때마다 1점씩 더 줘요. **추가 점수는 몇 점일까요?**
    ask: bonus(A, "residence")
    miss:
      en: Count every land tile, quarries and empty ones included.
      fr: Comptez toutes vos tuiles de terrain, y compris les Carrières et celles sans ouvrier.
      ko: 채석장과 일꾼 없는 타일까지 토지의 타일을 모두 세어 보세요.
    done:
      en: Quarries count, and the tiles need no workers. Only the Residence itself does.
      fr: Les Carrières comptent, et les tuiles n’ont pas besoin d’ouvriers. Seule la Résidence en demande un.
      ko: 채석장도 세고, 타일에는 일꾼이 없어도 돼요. 주거지에만 있으면 돼요.

  - id: fire-station
    rules: [PR-score-2]
    position:
      phase: over
      players:
        - buildings: [small-fruit-depot*, small-sugar-mill, large-sugar-mill*, coffee-roaster, small-market*, fire-station*]
        - {}
        - {}
    zones: [player:A]
    say:
      en: The **Fire Station** adds a point for each small production building, and two for each large one. Those for tobacco and coffee are large. **What is your bonus?**
      fr: La **Caserne de Pompiers** ajoute un point par petit bâtiment industriel, et deux par grand. Ceux du tabac et du café sont des grands. **Quel est votre bonus ?**
      ko: "**소방서**는 소형 생산 건물마다 1점, 대형 생산 건물마다 2점을 줘요. 담배 공장과 커피 공장은 대형이에요. **추가 점수는 몇 점일까요?**"
    ask: bonus(A, "fire-station")
    miss:
      en: Count the empty ones too, but not the Market, which produces nothing.
      fr: Comptez aussi ceux qui sont vides, mais pas le Marché, qui ne produit rien.
      ko: 일꾼 없는 공장도 포함하세요. 상가는 생산 건물이 아니니 빼고요.
    done:
      en: Two small and two large, staffed or not.
      fr: Deux petits et deux grands, occupés ou non.
      ko: 소형 둘, 대형 둘이에요. 일꾼이 없어도 포함해요.

  - id: fortress
    rules: [PR-score-4]
    position:
      phase: over
      players:
        - {land: [corn*, corn*, sugar*, sugar*], buildings: [large-sugar-mill***, fortress*], idle: 3}
        - {}
        - {}
    zones: [player:A]
    values: {n: stars(A.land) + stars(A.buildings) + A.idle}
    say:
      en: The **Fortress** adds a point for every three workers that you have, wherever they are. **What is your bonus?**
      fr: La **Forteresse** ajoute un point par groupe de trois ouvriers, où qu’ils soient. **Quel est votre bonus ?**
      ko: "**요새**는 어디에 있든 내 일꾼 세 명마다 1점을 줘요. **추가 점수는 몇 점일까요?**"
    ask: bonus(A, "fortress")
    miss:
      en: Count those on your portrait and in the Fortress too. Divide by three, and round down.
      fr: Comptez aussi ceux du Portrait et celui de la Forteresse. Divisez par trois, en arrondissant à l’inférieur.
      ko: 초상화와 요새의 일꾼도 포함하세요. 셋으로 나누고 나머지는 버려요.
    done:
      en: You have { COUNT($n, "workers") }, and only full groups of three count.
      fr: Vous avez { COUNT($n, "workers") }, et seuls les groupes complets comptent.
      ko: >-
        { COUNT($n, "workers") }이에요. 셋이 안 되는 나머지는 세지 않아요.

  - id: customs-house
    rules: [PR-score-5]
    position:
      phase: over
      players: [{points: 23, buildings: [harbor*, customs-house*]}, {}, {}]
    zones: [player:A]
    say:
      en: The **Customs House** adds a point for every four points that you have in chips. **What is your bonus?**
      fr: La **Douane** ajoute un point par tranche de quatre points en jetons. **Quel est votre bonus ?**
      ko: "**세관**은 승점 칩 4점마다 1점을 줘요. **추가 점수는 몇 점일까요?**"
    ask: bonus(A, "customs-house")
    traps:
      - answer: (A.points + printed(A)) // 4
        say:
          en: The points on buildings don’t count here. Only chips do.
          fr: Les points des bâtiments ne comptent pas ici, seulement les jetons.
          ko: 건물 점수는 빼고 승점 칩만 따져요.
    miss:
      en: Divide your chips by four, and round down.
      fr: Divisez vos points en jetons par quatre, en arrondissant à l’inférieur.
      ko: 승점 칩을 4로 나누고 나머지는 버려요.
    done:
      en: One more chip would have been worth two points!
      fr: Un point de plus en jetons vous en aurait valu deux !
      ko: 칩이 1점만 더 있었다면 2점이 올랐겠네요!

  - id: city-hall
    rules: [PR-score-6]
    position:
      phase: over
      players:
        - buildings: [small-sugar-mill*, small-market*, hacienda, office, residence, city-hall*]
        - {}
        - {}
    zones: [player:A]
    say:
      en: The **City Hall** adds a point for each commercial building, which means every one that is not a production building. **What is your bonus?**
      fr: Le **Palais du Gouverneur** ajoute un point par bâtiment beige, c’est-à-dire par bâtiment qui n’est pas industriel. **Quel est votre bonus ?**
      ko: "**시청**은 상업 건물마다 1점을 줘요. 생산 건물이 아니면 모두 상업 건물이에요. **추가 점수는 몇 점일까요?**"
    ask: bonus(A, "city-hall")
    traps:
      - answer: bonus(A, "city-hall") - 1
        say:
          en: One is missing. The five dearest are commercial too, the City Hall included.
          fr: Il en manque un. Les cinq bâtiments les plus chers sont beiges aussi, Palais compris.
          ko: 하나가 빠졌어요. 시청을 비롯한 고급 건물도 상업 건물이에요.
    miss:
      en: Leave out only the mill. Empty buildings count, and two spaces still make one building.
      fr: Comptez tout sauf la raffinerie, occupé ou non. Un grand bâtiment ne compte qu’une fois.
      ko: 설탕 공장만 빼고 일꾼과 상관없이 모두 세어 보세요. 고급 건물도 한 채로 쳐요.
    done:
      en: It counts itself, and the empty ones too.
      fr: Le Palais compte lui aussi, tout comme les bâtiments vides.
      ko: 시청 자체도, 일꾼 없는 건물도 포함해요.

  - id: the-right-one
    rules: [PR-score-2, PR-score-6, PR-score-3, PR-score-4, PR-score-5]
    position:
      round: 14
      players:
        - coins: 9
          points: 10
          land: [corn*, fruit*, sugar*, tobacco*, coffee]
          buildings: [small-fruit-depot*, small-sugar-mill*, large-sugar-mill, tobacco-storage*, coffee-roaster, small-market]
        - {}
        - {}
    moves: [role builder]
    zones: [market, player:A]
    values: {best: 'bonus(A, "fire-station")'}
    say:
      en: You own five production buildings, a Market, five estates and a few chips. You can afford any large building, at the end of the list. **Build the one with the best bonus for you.**
      fr: Vous avez cinq bâtiments industriels, un Marché, cinq plantations et quelques jetons. Tous les grands bâtiments, en fin de liste, sont à votre portée. **Bâtissez celui qui vous donne le meilleur bonus.**
      ko: 내게는 생산 건물 다섯 채, 상가 하나, 농장 다섯 개와 승점 칩이 조금 있어요. 목록 맨 끝의 고급 건물은 모두 살 수 있어요. **추가 점수가 가장 큰 것을 지으세요.**
    goal: count(A.buildings, "fire-station") == 1
    solution: [build fire-station]
    miss:
      en: Another would bring more. What do you have plenty of?
      fr: Un autre rapporterait davantage. Qu’avez-vous en abondance ?
      ko: 더 많이 주는 건물이 있어요. 내게 유난히 많은 것이 무엇인가요?
    hints:
      - highlight: [player:A]
        say:
          en: Nearly all your buildings are production buildings.
          fr: Presque tous vos bâtiments sont industriels.
          ko: 내 건물은 거의 다 생산 건물이에요.
    done:
      en: It will add { COUNT($best, "points") }, once it has a worker.
      fr: Il ajoutera { COUNT($best, "points") }, dès qu’il aura un ouvrier.
      ko: 일꾼만 놓으면 { $best }점을 더 받아요.

  - id: staff-it
    rules: [PR-score-1, PR-tile-1]
    position:
      round: 16
      governor: B
      last_round: true
      taken: [builder, captain]
      register: 0
      players:
        - {points: 20, land: [corn*], buildings: [customs-house, harbor]}
        - {points: 30}
        - {points: 25}
    moves: [role recruiter]
    zones: [player:A, purses]
    values: {n: start(A.idle), extra: 'bonus(A, "customs-house")'}
    say:
      en: This is the game’s last phase, and B is just ahead. **Place your { COUNT($n, "workers") } to win.**
      fr: C’est la dernière phase de la partie, et B vous devance de peu. **Placez vos { COUNT($n, "workers") } pour gagner.**
      ko: >-
        게임의 마지막 단계이고 B가 조금 앞서 있어요. **{ COUNT($n, "workers", josa: "을") } 배치해서 이겨 보세요.**
    goal: over and winners == ["A"]
    solution: [staff customs-house, staff corn]
    miss:
      en: An empty large building scores its printed points, but no bonus.
      fr: Vide, un grand bâtiment rapporte ses points imprimés, mais aucun bonus.
      ko: 일꾼 없는 고급 건물은 기본 점수만 받고 추가 점수는 없어요.
    done:
      en: That one worker was worth { COUNT($extra, "points") }. Buy large buildings while a Recruiter is still to come!
      fr: Cet ouvrier valait { COUNT($extra, "points") } à lui seul. Achetez vos grands bâtiments tant qu’il reste un Recruteur à venir !
      ko: 일꾼 한 명이 { $extra }점을 벌었어요. 고급 건물은 모집 단계가 남아 있을 때 지으세요!

recap:
  - en: A large building’s **bonus needs a worker**. What it counts needs none.
    fr: Le **bonus** d’un grand bâtiment **exige un ouvrier**. Les tuiles qu’il compte peuvent, elles, rester vides.
    ko: 고급 건물의 **추가 점수에는 일꾼이 필요해요.** 세는 대상에는 없어도 돼요.
  - en: The **Residence** counts land, the **Fortress** workers, and the **Customs House** chips.
    fr: La **Résidence** compte les Parcelles, la **Forteresse** les ouvriers, la **Douane** les jetons.
    ko: "**주거지**는 토지, **요새**는 일꾼, **세관**은 승점 칩을 세요."
  - en: The **Fire Station** counts production buildings, and the **City Hall** all the others.
    fr: La **Caserne** compte les bâtiments industriels, le **Palais du Gouverneur** tous les autres.
    ko: "**소방서**는 생산 건물, **시청**은 나머지 건물을 세요."

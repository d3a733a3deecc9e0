format: 1
game: puerto-rico
title: {en: Setting up, fr: La mise en place, ko: 게임 준비}
summary:
  en: Lay out the table for two to five players.
  fr: Installez la table, de deux à cinq joueurs.
  ko: 2인부터 5인까지, 인원에 맞게 준비해요.
icon: puerto-rico
values:
  coins: A.coins
  workers: supply.workers
  chips: supply.points

steps:
  - id: boards
    rules: [PR-setup-1, PR-setup-2, PR-setup-3]
    position: {players: 3}
    zones: [purses, player:A, player:C]
    say:
      en: >-
        Let’s set up for three. Pick anyone to start: they take the **Governor** tile, here a crown. Everyone gets a board, { COUNT($coins, "coins") } and one estate. The first seats get fruit, and the last gets corn.
      fr: >-
        Installons une partie à trois. Désignez un premier joueur : il prend la tuile **Gouverneur**, ici une couronne. Chacun reçoit un plateau, { COUNT($coins, "coins") } et une plantation : des fruits pour les premiers, du maïs pour le dernier.
      ko: 3인 게임을 준비해 볼게요. 시작 플레이어를 정해 **주지사** 타일(여기서는 왕관)을 줘요. 각자 개인판, { COUNT($coins, "coins") }, 농장 하나를 받아요. 앞의 두 명은 과일, 마지막 사람은 옥수수예요.
    chart: sankey

  - id: no-workers
    rules: [PR-setup-3]
    position: {players: 3}
    zones: [player:C]
    say:
      en: C has corn, which needs no building. **If the game opened with a harvest, how much corn would C get?**
      fr: C a du maïs, qui se passe de bâtiment. **Si la partie s’ouvrait sur une récolte, combien de barils recevrait C ?**
      ko: C의 옥수수는 공장이 필요 없어요. **시작하자마자 수확한다면 C는 옥수수를 몇 개 받을까요?**
    then: [role craftsman]
    ask: C.goods.corn
    traps:
      - answer: len(C.land)
        mistake: works-without-worker
        say:
          en: Look at the estate’s circle. Has anyone been given a worker?
          fr: Regardez le cercle de la plantation. A-t-on distribué des ouvriers ?
          ko: 농장의 동그란 칸을 보세요. 일꾼을 받은 적이 있나요?
    miss:
      en: Only a staffed estate produces.
      fr: Seule une plantation occupée produit.
      ko: 일꾼이 있는 농장만 생산해요.
    done:
      en: Nobody starts with a worker, nor with any building, good or point.
      fr: Personne ne commence avec un ouvrier, ni avec un bâtiment, une marchandise ou un point.
      ko: 처음에는 일꾼도, 건물도, 상품도, 승점도 없어요.

  - id: estates
    rules: [PR-parts-1, PR-setup-2]
    position: {players: 3}
    zones: [offer]
    values: {all: sum(rules.figures.estates), up: len(offer), quarries: supply.quarry}
    say:
      en: The box has { $all } estates. Shuffle those not handed out into a face-down stack, and turn up **one more than there are players**. Beside them go all { $quarries } **quarries**, grey tiles that make buildings cheaper.
      fr: La boîte contient { $all } plantations. Mélangez celles qui restent en une pile face cachée, et révélez-en **une de plus qu’il n’y a de joueurs**. À côté, posez les { $quarries } **Carrières**, qui font baisser le prix des bâtiments.
      ko: 농장 타일은 모두 { $all }개예요. 나눠 주고 남은 것을 섞어 뒷면으로 쌓고, **인원수보다 하나 더** 펼쳐요. 건물값을 깎아 주는 **채석장** { $quarries }개는 그 옆에 둬요.

  - id: stack-for-five
    rules: [PR-setup-2, PR-parts-1]
    position: {players: 5}
    zones: [purses]
    values: {all: sum(rules.figures.estates), up: len(offer), n: len(players)}
    say:
      en: Now five sit down. Each takes a first estate from the { $all }, and then you turn up the row. **How many estates stay in the stack?**
      fr: Vous voici cinq. Chacun prend sa première plantation parmi les { $all }, puis vous révélez la rangée. **Combien en reste-t-il dans la pile ?**
      ko: 이번에는 다섯 명이에요. 농장 { $all }개 가운데 각자 하나씩 받고, 공개할 농장을 펼쳐요. **더미에는 몇 개가 남을까요?**
    ask: len(stack)
    options: [38, 39, 40, 44]
    traps:
      - answer: len(stack) + 1
        say:
          en: Turn up one more than there are players.
          fr: On en révèle une de plus qu’il n’y a de joueurs.
          ko: 인원수보다 하나 더 펼쳐야 해요.
    miss:
      en: Take away one for each player, and then the { $up } that lie face up.
      fr: Retirez-en une par joueur, puis les { $up } de la rangée.
      ko: 한 사람에 하나씩 빼고, 펼쳐 놓는 { $up }개도 빼 보세요.
    done:
      en: That is { $n } handed out and { $up } face up. With five players, everyone starts with { COUNT($coins, "coins") }.
      fr: Soit { $n } distribuées et { $up } visibles. À cinq, chacun commence avec { COUNT($coins, "coins") }.
      ko: >-
        { $n }개는 나눠 주고 { $up }개는 펼쳤어요. 5인 게임에서는 { COUNT($coins, "coins") }씩 받고 시작해요.

  - id: corn-seats
    rules: [PR-setup-2, PR-setup-1]
    position: {players: 4, seed: 1}
    zones: [offer]
    say:
      en: With two or three players, only the last seat starts with corn. With four or five, the last two do. Four play, A to D, and A is Governor. **What does C start with?**
      fr: À deux ou trois, seul le dernier joueur commence avec du maïs ; à quatre ou cinq, les deux derniers. Vous êtes quatre, de A à D, et A est Gouverneur. **Que reçoit C ?**
      ko: 2~3인은 마지막 한 명이, 4~5인은 마지막 두 명이 옥수수로 시작해요. A부터 D까지 네 명이고 A가 주지사예요. **C의 첫 농장은 무엇일까요?**
    ask: C.land[0]
    options: [corn, fruit, sugar]
    miss:
      en: C is third of four, so one of the last two.
      fr: C est troisième sur quatre, donc parmi les deux derniers.
      ko: C는 네 명 중 세 번째, 곧 마지막 두 명 가운데 하나예요.
    done:
      en: A and B get fruit, C and D corn. With four players, everyone starts with { COUNT($coins, "coins") }.
      fr: Des fruits pour A et B, du maïs pour C et D. À quatre, chacun commence avec { COUNT($coins, "coins") }.
      ko: A와 B는 과일, C와 D는 옥수수예요. 4인 게임에서는 { COUNT($coins, "coins") }씩 받고 시작해요.

  - id: roles
    rules: [PR-parts-4, PR-setup-1]
    position: {players: 3}
    zones: [roles]
    values: {n: len(rules.figures.roles)}
    say:
      en: "These **role** tiles are the game’s actions. Three players use these { $n }. The box also has two Adventurers: add one for four players, and both for five. **When each player has taken one role, how many are left?**"
      fr: "Ces **personnages** sont les actions du jeu. À trois, on utilise ces { $n }-là. La boîte contient aussi deux Aventuriers : on en ajoute un à quatre joueurs, et les deux à cinq. **Une fois que chaque joueur a pris un personnage, combien en reste-t-il ?**"
      ko: 이 **역할** 타일이 게임의 행동이에요. 3인은 이 { $n }개를 쓰고, 4인은 탐험가 하나, 5인은 탐험가 둘을 더해요. **각자 역할을 하나씩 가져가면 몇 개가 남을까요?**
    ask: len(rules.figures.roles) - len(players)
    miss:
      en: Count the tiles, and take away the three players. Each further player brings one more tile.
      fr: Comptez les tuiles et retirez-en une par joueur. Chaque joueur de plus amène une tuile de plus.
      ko: 타일 수에서 세 명이 가져간 만큼 빼 보세요. 한 명이 늘 때마다 타일도 하나 늘어요.
    done:
      en: That is a handy check for three to five players. Two players use one Adventurer, and have a lesson of their own.
      fr: Voilà un bon moyen de vérifier, de trois à cinq joueurs. À deux, on garde un Aventurier ; une leçon y est consacrée.
      ko: 3~5인 게임에서 확인하기 좋은 방법이에요. 2인 게임은 탐험가를 하나 쓰는데, 따로 배울 거예요.

  - id: ships
    rules: [PR-parts-3, PR-setup-1]
    position: {players: 3}
    zones: [ships, shop]
    say:
      en: Put out the empty Trading House and three of the five ships. Here are those for three players. Each further player makes every ship one **hold** bigger. **With five players, how many holds has the largest?**
      fr: Sortez la Maison de Commerce et trois des cinq navires, à vide. Voici ceux d’une partie à trois. Chaque joueur de plus ajoute une **cale** à chaque navire. **À cinq, combien de cales a le plus grand ?**
      ko: 빈 상점과, 수송선 다섯 척 중 세 척을 놓아요. 지금은 3인용이고, 한 명이 늘 때마다 배가 모두 한 **칸**씩 커져요. **5인 게임에서 가장 큰 배는 몇 칸일까요?**
    ask: max(figures(5).ships)
    values: {small: min(figures(2).ships), large: max(figures(2).ships)}
    miss:
      en: Start from the largest ship here, and add a hold for each of the two further players.
      fr: Partez du plus grand navire et ajoutez une cale pour chacun des deux joueurs en plus.
      ko: 지금 가장 큰 배에서 두 명이 늘어난 만큼 칸을 더해 보세요.
    done:
      en: That is the biggest ship in the box. Two players use only two ships, of { $small } and { $large } holds.
      fr: C’est le plus grand navire de la boîte. À deux, on n’en garde que deux, de { $small } et { $large } cales.
      ko: 상자에서 가장 큰 배예요. 2인 게임은 { $small }칸과 { $large }칸, 두 척만 써요.

  - id: supply
    rules: [PR-setup-1, PR-parts-2]
    position: {players: 3}
    zones: [register, supply]
    values: {w4: figures(4).workers, w5: figures(5).workers, c4: figures(4).chips, c5: figures(5).chips}
    say:
      en: Set out all buildings, coins and goods. For three, four or five players, the **supply** also gets { $workers }, { $w4 } or { $w5 } workers, and { $chips }, { $c4 } or { $c5 } points in chips. On top of that, one worker per player waits on the **Work Register**.
      fr: Sortez tous les bâtiments, les Pesos et les marchandises. À trois, quatre ou cinq, la **réserve** reçoit aussi { $workers }, { $w4 } ou { $w5 } ouvriers, et { $chips }, { $c4 } ou { $c5 } points en jetons. En plus, un ouvrier par joueur attend sur le **Registre du Personnel**.
      ko: 건물, 주화, 상품은 모두 꺼내요. **공급처**에는 3·4·5인일 때 일꾼을 { $workers }·{ $w4 }·{ $w5 }명, 승점 칩을 { $chips }·{ $c4 }·{ $c5 }점 둬요. 이와 별도로 **인력 시장**에 일꾼을 인원수만큼 올려요.

  - id: back-in-the-box
    rules: [PR-setup-4, PR-setup-1, PR-parts-3]
    position: {players: 4}
    zones: [register, supply]
    values: {box: figures(5).workers + figures(5).register}
    say:
      en: Here is the table for four. The box holds { $box } workers. **How many of them stay in the box?**
      fr: Voici la table pour quatre. La boîte contient { $box } ouvriers. **Combien restent dans la boîte ?**
      ko: 4인 게임 준비를 마쳤어요. 상자에 든 일꾼은 모두 { $box }명이에요. **상자에 남는 일꾼은 몇 명일까요?**
    ask: figures(5).workers + figures(5).register - supply.workers - register
    options: [0, 21, 25, 29]
    traps:
      - answer: figures(5).workers + figures(5).register - supply.workers
        say:
          en: The workers on the Register come on top of those in the supply.
          fr: Les ouvriers du Registre s’ajoutent à ceux de la réserve.
          ko: 인력 시장의 일꾼은 공급처와 별도로 꺼내요.
    miss:
      en: Take away those in the supply, and those on the Register.
      fr: Retirez ceux de la réserve et ceux du Registre.
      ko: 공급처의 일꾼과 인력 시장의 일꾼을 빼 보세요.
    done:
      en: Spare workers and chips never come in. Count them with care, because these two piles decide how long the game lasts.
      fr: "Les ouvriers et jetons en trop ne serviront jamais. Comptez bien : ces deux tas décident de la durée de la partie."
      ko: 남는 일꾼과 승점 칩은 끝까지 쓰지 않아요. 이 둘이 게임의 길이를 정하니 정확히 세어 주세요.
    chart: sankey

  - id: secrets
    rules: [PR-parts-7]
    position: {players: [{goods: {corn: 2}}, {coins: 5}, {}], discard: [fruit, sugar]}
    zones: [offer, purses]
    say:
      en: Almost everything in this game lies in the open. **Which of these may nobody look through?**
      fr: Dans ce jeu, presque tout est visible. **Qu’est-ce que personne n’a le droit d’examiner ?**
      ko: 이 게임은 거의 모든 것이 공개돼요. **다음 중 아무도 들여다볼 수 없는 것은 무엇일까요?**
    ask: unseen()
    options: [coins, goods, stack]
    miss:
      en: Coins and goods are always open. You will need to know what your rivals hold.
      fr: Pesos et marchandises restent toujours visibles. Vous aurez besoin de savoir ce qu’ont vos rivaux.
      ko: 주화와 상품은 늘 공개해요. 다른 사람이 무엇을 가졌는지 알아야 하니까요.
    done:
      en: "There is just one other secret: you may keep your point chips face down."
      fr: "Il n’y a qu’un autre secret : vous pouvez garder vos jetons PV face cachée."
      ko: 비밀은 하나 더 있어요. 내 승점 칩은 뒤집어 두어도 돼요.

recap:
  - en: Each player gets a board, coins and **one estate**, fruit for early seats and corn for late ones. No workers yet.
    fr: "Chacun reçoit un plateau, des Pesos et **une plantation** : fruits pour les premiers, maïs pour les derniers. Aucun ouvrier."
    ko: 각자 개인판, 주화, **농장 하나**를 받아요. 앞 순서는 과일, 뒤 순서는 옥수수예요. 일꾼은 아직 없어요.
  - en: Turn up **one more estate** than there are players. Put **one worker per player** on the Register.
    fr: Révélez **une plantation de plus** qu’il n’y a de joueurs. Posez **un ouvrier par joueur** sur le Registre.
    ko: 농장은 **인원수보다 하나 더** 펼치고, 인력 시장에는 일꾼을 **인원수만큼** 올려요.
  - en: Coins, ships, Adventurers, workers and chips depend on the number of players. The player aid has the table.
    fr: Pesos, navires, Aventuriers, ouvriers et jetons dépendent du nombre de joueurs. Le tableau est dans l’aide de jeu.
    ko: 주화, 수송선, 탐험가, 일꾼, 승점 칩은 인원에 따라 달라요. 요약표에 정리해 두었어요.

format: 1
game: puerto-rico
title: {en: The round, fr: Le tour de jeu, ko: 라운드와 역할}
summary:
  en: One player chooses, and everybody plays.
  fr: Un joueur choisit, tout le monde joue.
  ko: 한 사람이 고르면 모두가 함께 해요.
icon: crown

steps:
  - id: one-round
    rules: [PR-round-1, PR-round-3, PR-round-5]
    position:
      players: [{goods: {sugar: 1}}, {goods: {fruit: 1}}, {land: [corn*]}]
    zones: [roles, purses]
    values: {a: gain(A.coins), b: gain(B.coins), corn: C.goods.corn}
    say:
      en: In a **round**, each player chooses one role, starting with the Governor. That is A, who wants to sell and so takes the Trader.
      fr: À chaque **tour**, chacun choisit un personnage, en commençant par le Gouverneur. C’est A, qui veut vendre et prend donc le Marchand.
      ko: 한 **라운드**에는 주지사부터 한 사람씩 역할을 하나 골라요. 주지사 A는 상품을 팔고 싶어서 상인을 골라요.
    watch:
      - role trader
      - move: sell sugar
        zones: [shop, purses]
        say:
          en: "Here is the heart of the game: **everybody plays the chosen role**, the chooser first, then clockwise. This is called a **phase**."
          fr: "Voici le cœur du jeu : **tout le monde joue le personnage choisi**, d’abord celui qui l’a pris, puis dans le sens horaire. C’est une **phase**."
          ko: 이 게임의 핵심이에요. **고른 역할은 모두가 함께 해요.** 고른 사람부터 시계 방향으로요. 이것을 **단계**라고 불러요.
      - sell fruit
      - move: role craftsman
        zones: [roles, purses]
        say:
          en: "B sold too, at the plain price. Only the chooser gets the role’s **advantage**, here an extra coin. Now B chooses: the Craftsman, who brings the harvest."
          fr: "B a vendu aussi, au prix normal. Seul celui qui choisit a le **privilège** du personnage, ici un Peso de plus. À B de choisir : le Producteur, qui lance la récolte."
          ko: B도 팔았지만 제값만 받았어요. 역할의 **혜택**(여기서는 주화 하나)은 고른 사람만 받아요. 이제 B가 상품을 생산하는 역할인 생산자를 골라요.
      - move: role captain
        say:
          en: Oops! Only C had a worker, so only C produced. C now takes the Captain, to ship that corn.
          fr: Aïe ! Seul C avait un ouvrier, donc seul C a produit. Et C prend le Capitaine pour expédier ce maïs.
          ko: 이런! 일꾼이 있는 C만 생산했네요. C는 그 옥수수를 실으려고 선장을 골라요.
      - ship corn 4
    done:
      en: All have chosen, so the round ends. **Each role left over gains a coin**, the roles go back, and the next player becomes Governor.
      fr: "Chacun a choisi : le tour s’achève. **Chaque personnage délaissé reçoit un Peso**, on remet les autres en place, et le joueur suivant devient Gouverneur."
      ko: 모두 골랐으니 라운드가 끝나요. **남은 역할마다 주화를 하나씩** 올리고, 역할을 돌려놓고, 주지사를 왼쪽 사람에게 넘겨요.
    chart: sankey

  - id: who-starts
    rules: [PR-round-3]
    position:
      taken: [builder]
      players: [{goods: {sugar: 1}}, {goods: {sugar: 1}}, {goods: {sugar: 1}}]
    zones: [roles, purses]
    say:
      en: A is Governor and has had a role. Now B chooses the Trader, and all three have sugar to sell. **Who sells first?**
      fr: A, le Gouverneur, a déjà joué son personnage. B choisit maintenant le Marchand, et tous trois ont du sucre à vendre. **Qui vend en premier ?**
      ko: 주지사 A의 역할은 끝났고 이제 B가 상인을 골라요. 셋 다 팔 설탕이 있어요. **누가 먼저 팔까요?**
    then: [role trader]
    ask: to_move
    options: [A, B, C]
    traps:
      - answer: A
        mistake: governor-acts-first
        say:
          en: The Governor only chooses first. A phase starts elsewhere.
          fr: Le Gouverneur est seulement le premier à choisir. Ce n’est pas lui qui ouvre chaque phase.
          ko: 주지사는 역할을 먼저 고를 뿐이에요. 단계를 시작하는 사람은 따로 있어요.
    miss:
      en: C comes second. Who chose the role?
      fr: C vient en deuxième. Qui a choisi le personnage ?
      ko: C는 두 번째예요. 역할을 고른 사람이 누구였죠?
    done:
      en: The chooser goes first, then C, and the Governor last. Going first is often worth more than the advantage.
      fr: Celui qui a choisi commence, puis vient C, et le Gouverneur en dernier. Jouer en premier vaut souvent plus que le privilège.
      ko: 고른 사람이 먼저, 다음이 C, 주지사는 마지막이에요. 먼저 하는 것이 혜택보다 값질 때도 많아요.

  - id: pick-up-coins
    rules: [PR-round-1, PR-round-2]
    position:
      governor: C
      taken: [trader]
      roles: {planter: 1, captain: 2}
    zones: [roles, player:A]
    values: {target: end(gain(A.coins))}
    say:
      en: Your turn to choose, and you must. Coins lying on a role go to whoever takes it. **Collect { COUNT($target, "coins") }.**
      fr: À vous de choisir, et c’est obligatoire. Les Pesos posés sur un personnage vont à qui le prend. **Ramassez { COUNT($target, "coins") }.**
      ko: >-
        내가 고를 차례예요. 건너뛸 수는 없어요. 역할 위의 주화는 고른 사람이 가져요. **{ COUNT($target, "coins", josa: "을") } 챙겨 보세요.**
    goal: gain(A.coins) >= 2
    solution: [role captain]
    traps: [role trader, pass]
    miss:
      en: Another tile has more coins on it.
      fr: Il y a plus de Pesos sur une autre tuile.
      ko: 주화가 더 많이 쌓인 타일이 있어요.
    done:
      en: You had nothing to ship, and the coins are yours all the same. Sooner or later, every role gets tempting.
      fr: Vous n’aviez rien à expédier, mais les Pesos sont à vous quand même. Tôt ou tard, chaque personnage devient tentant.
      ko: 실을 상품이 없어도 주화는 내 것이에요. 그래서 어떤 역할이든 언젠가는 탐나게 돼요.

  - id: spend-at-once
    rules: [PR-round-2]
    position:
      roles: {builder: 2, trader: 3}
      players: [{coins: 0}, {}, {}]
    zones: [roles, market]
    say:
      en: Your purse is empty, yet you want the **Small Sugar Mill**. The Builder is the role that lets everyone buy a building. **Choose a role, then build the mill.**
      fr: Votre bourse est vide, mais la **Petite Raffinerie de Sucre** vous fait envie. Le Bâtisseur permet à chacun d’acheter un bâtiment. **Choisissez un personnage, puis bâtissez-la.**
      ko: 주화는 없지만 **소형 설탕 공장**을 갖고 싶어요. 건물을 짓는 역할은 건축가예요. **역할을 고른 다음 그 공장을 지어 보세요.**
    goal: count(A.buildings, "small-sugar-mill") == 1
    solution: [role builder, build small-sugar-mill]
    traps:
      - moves: [role trader]
        when: played("role *") and not played("role builder")
        say:
          en: Nobody builds in that phase. And the Builder has coins of its own.
          fr: Personne ne bâtit dans cette phase. Et il y a aussi des Pesos sur le Bâtisseur.
          ko: 그 단계에서는 건물을 짓지 않아요. 건축가 위에도 주화가 있어요.
    miss:
      en: Right role! Now look for the Small Sugar Mill among the cheapest buildings.
      fr: C’était le bon personnage ! Cherchez la Petite Raffinerie de Sucre parmi les bâtiments les moins chers.
      ko: 역할은 맞았어요! 가장 싼 건물들 사이에서 소형 설탕 공장을 찾아보세요.
    done:
      en: The coins on a role come first, so you can spend them in that very phase.
      fr: "On prend d’abord les Pesos du personnage : on peut donc les dépenser dans la phase même."
      ko: 역할 위의 주화를 먼저 받으니 그 단계에서 바로 쓸 수 있어요.

  - id: you-may-pass
    rules: [PR-round-4]
    position:
      governor: C
      players: [{goods: {corn: 1}}, {}, {}]
    moves: [role trader]
    zones: [shop, player:A]
    say:
      en: C chose the Trader. Your corn would sell for nothing, but could score on a ship later. **Take your turn and keep your corn.**
      fr: C a choisi le Marchand. Votre maïs ne rapporterait rien, alors qu’il vaudra un point sur un navire. **Jouez en gardant votre maïs.**
      ko: C가 상인을 골랐어요. 옥수수는 팔아도 값이 없지만 나중에 배에 실으면 승점이 돼요. **옥수수를 지키면서 차례를 마치세요.**
    goal: played() and A.goods.corn == 1
    solution: [pass]
    miss:
      en: You gave it away for nothing. Nobody can make you sell.
      fr: Vous l’avez donné pour rien. Personne ne vous oblige à vendre.
      ko: 공짜로 넘겨 버렸네요. 꼭 팔아야 하는 건 아니에요.
    done:
      en: "You may decline any action or advantage, with two exceptions that you will meet soon: placing workers and loading ships."
      fr: "On peut renoncer à toute action et à tout privilège, à deux exceptions près, que vous verrez bientôt : il faut placer ses ouvriers et charger les navires."
      ko: 행동과 혜택은 포기해도 돼요. 예외는 곧 배울 일꾼 배치와 선적, 둘뿐이에요.

  - id: coins-pile-up
    rules: [PR-round-5]
    position:
      taken: [planter, builder]
      roles: {trader: 2, recruiter: 1}
    zones: [roles]
    say:
      en: C makes the last choice of this round, the Craftsman. **How many coins will lie on the Trader when the next round begins?**
      fr: "C fait le dernier choix du tour : le Producteur. **Combien de Pesos y aura-t-il sur le Marchand au début du tour suivant ?**"
      ko: C가 이번 라운드의 마지막 역할로 생산자를 골라요. **다음 라운드가 시작될 때 상인 위의 주화는 몇 개일까요?**
    then: [role craftsman]
    ask: roles.trader
    miss:
      en: The coins already there stay, and every role left over gains one more.
      fr: Les Pesos déjà posés restent, et chaque personnage délaissé en reçoit un de plus.
      ko: 있던 주화는 그대로 두고, 남은 역할마다 하나씩 더 올려요.
    done:
      en: Coins pile up without limit, until somebody gives in.
      fr: Les Pesos s’accumulent sans limite, jusqu’à ce que quelqu’un craque.
      ko: 누군가 가져갈 때까지 주화는 끝없이 쌓여요.

  - id: next-governor
    rules: [PR-round-5, PR-round-1]
    position: {governor: B, taken: [planter, builder]}
    zones: [roles, purses]
    say:
      en: B is Governor. B and C have chosen, and A now ends the round. **Who chooses first in the next one?**
      fr: B est Gouverneur. B et C ont choisi, et A termine le tour. **Qui choisira en premier au tour suivant ?**
      ko: 주지사는 B예요. B와 C는 이미 골랐고 A가 라운드를 마무리해요. **다음 라운드에는 누가 먼저 고를까요?**
    then: [role craftsman]
    ask: to_move
    options: [A, B, C]
    miss:
      en: The Governor tile moves one seat clockwise from B.
      fr: La tuile Gouverneur quitte B et avance d’une place dans le sens horaire.
      ko: 주지사 타일은 B에게서 시계 방향으로 한 자리 옮겨 가요.
    done:
      en: So B, who chose first this time, will choose last.
      fr: B, qui avait choisi en premier, choisira donc en dernier.
      ko: 이번에 먼저 골랐던 B는 다음에는 맨 마지막에 골라요.

recap:
  - en: From the Governor clockwise, each player **chooses one free role** and takes its coins.
    fr: En partant du Gouverneur, chacun **choisit un personnage libre** et prend ses Pesos.
    ko: 주지사부터 시계 방향으로 **남은 역할을 하나씩** 고르고, 그 위의 주화를 가져요.
  - en: "**Everybody plays it**, the chooser first. Only the chooser gets the advantage."
    fr: "**Tout le monde le joue**, à commencer par celui qui l’a choisi, seul à avoir le privilège."
    ko: 고른 사람부터 **모두가 그 역할을 해요.** 혜택은 고른 사람만 받아요.
  - en: Then each role left over **gains a coin**, and the next player clockwise becomes Governor.
    fr: Puis chaque personnage délaissé **reçoit un Peso**, et le Gouverneur passe à gauche.
    ko: 라운드가 끝나면 남은 역할에 **주화를 하나씩** 올리고 주지사를 왼쪽으로 넘겨요.

format: 1
game: puerto-rico
title: {en: Two players, fr: À deux joueurs, ko: 2인 게임}
summary:
  en: Fewer pieces, and three roles each.
  fr: Moins de matériel, et trois personnages chacun.
  ko: 구성물은 줄이고 역할은 세 번씩 골라요.
icon: puerto-rico
chapter: {en: Other tables, fr: D’autres tables, ko: 달라지는 규칙}

steps:
  - id: smaller-island
    rules: [PR-two-1]
    position: {players: 2}
    zones: [ships, register, supply, purses]
    values:
      coins: A.coins
      workers: supply.workers
      chips: supply.points
      small: min(rules.figures.ships)
      large: max(rules.figures.ships)
    say:
      en: For two, use the ships of { $small } and { $large } holds, one Adventurer, { $chips } points in chips and { COUNT($workers, "workers") }, plus two on the Register. Each takes { COUNT($coins, "coins") }. The Governor gets fruit, the other corn.
      fr: À deux, prenez les navires de { $small } et { $large } cales, un Aventurier, { $chips } points en jetons et { COUNT($workers, "workers") }, plus deux sur le Registre. Chacun reçoit { COUNT($coins, "coins") }. Des fruits pour le Gouverneur, du maïs pour l’autre.
      ko: >-
        2인 게임은 { $small }칸과 { $large }칸 배, 탐험가 하나, 승점 칩 { $chips }점, { COUNT($workers, "workers", josa: "을") } 쓰고 인력 시장에 두 명을 따로 올려요. 주화는 { $coins }개씩, 주지사는 과일, 상대는 옥수수로 시작해요.
    chart: sankey

  - id: put-some-away
    rules: [PR-two-1]
    position: {players: 2}
    zones: [supply]
    values:
      tiles: figures(3).estates.corn - rules.figures.estates.corn
      goods: figures(3).goods.corn - rules.figures.goods.corn
      box: figures(3).quarries
    say:
      en: Put away { $goods } barrels of each good, and { $tiles } of each kind of land tile. The box has { $box } quarries. **How many are in play?**
      fr: Laissez dans la boîte { $goods } barils de chaque marchandise et { $tiles } tuiles de terrain de chaque sorte. La boîte contient { $box } Carrières. **Combien en reste-t-il en jeu ?**
      ko: 상품은 종류마다 { $goods }개, 토지에 놓는 타일은 종류마다 { $tiles }개씩 빼요. 상자에 채석장은 { $box }개예요. **게임에는 몇 개를 쓸까요?**
    ask: supply.quarry
    miss:
      en: Quarries are land tiles too, so { $tiles } of them go.
      fr: "Les Carrières sont aussi des tuiles de terrain : on en retire { $tiles }."
      ko: 채석장도 토지에 놓는 타일이니 { $tiles }개를 빼요.
    done:
      en: Everything is scarcer, so that two players still get in each other’s way.
      fr: Tout est plus rare, pour qu’à deux aussi on se marche sur les pieds.
      ko: 둘이서도 경쟁이 되도록 모든 것이 줄어요.

  - id: only-one
    rules: [PR-two-2]
    position: {players: [{coins: 5}, {buildings: [small-market]}]}
    moves: [role builder]
    zones: [market, player:A]
    say:
      en: Keep two of each production building, and **only one** of each commercial building. B has been shopping. **Buy a Market.**
      fr: Gardez deux exemplaires de chaque bâtiment industriel, et **un seul** de chaque bâtiment beige. B a déjà fait ses courses. **Achetez un Marché.**
      ko: 생산 건물은 두 채씩, 상업 건물은 **한 채씩만** 써요. B는 벌써 건물을 하나 지었어요. **상가를 지어 보세요.**
    goal: count(A.buildings, "*market") == 1
    solution: [build large-market]
    traps: [build small-market]
    miss:
      en: There are two sizes of Market, and one is still for sale.
      fr: Le Marché existe en deux tailles, et l’une est encore à vendre.
      ko: 상가는 두 가지이고 하나는 아직 남아 있어요.
    done:
      en: Each commercial building that you buy is one that your rival can never have.
      fr: Chaque bâtiment beige que vous achetez, votre adversaire ne l’aura jamais.
      ko: 내가 지은 상업 건물은 상대가 영영 가질 수 없어요.

  - id: three-each
    rules: [PR-two-3]
    position: {players: 2, taken: [planter, builder]}
    zones: [roles]
    say:
      en: You take turns to choose until **each has had three roles**, and you both play every one. The Governor, A, is about to choose again. **How many tiles will be left over at the round’s end?**
      fr: Vous choisissez à tour de rôle jusqu’à avoir **trois personnages chacun**, et chaque personnage vous fait jouer tous les deux. A, Gouverneur, va de nouveau choisir. **Combien de tuiles seront délaissées à la fin du tour ?**
      ko: 번갈아 가며 **각자 역할을 세 번** 고르고, 모든 역할을 둘 다 해요. 주지사 A가 다시 고를 차례예요. **라운드가 끝나면 타일이 몇 개 남을까요?**
    then: [role adventurer, role craftsman, role trader, role captain]
    ask: len(roles)
    miss:
      en: Count all the tiles, and take away three for each player.
      fr: Comptez toutes les tuiles, et retirez-en trois par joueur.
      ko: 전체 타일에서 한 사람에 세 개씩 빼 보세요.
    done:
      en: That one gains a coin, and the Governor changes.
      fr: Celle-là reçoit un Peso, et le Gouverneur change.
      ko: 남은 하나에 주화를 올리고 주지사를 넘겨요.

  - id: twice-running
    rules: [PR-two-4, PR-two-3]
    position:
      governor: B
      taken: [planter, recruiter, builder, adventurer, trader]
      players: [{land: [corn*, corn*]}, {}]
    zones: [roles, ships, supply, player:A]
    values: {target: end(gain(A.points))}
    say:
      en: You make this round’s last choice. Then you become Governor, and **choose again at once**. You have two staffed corn estates, and no goods. **Score { COUNT($target, "points") } before B can choose.**
      fr: Le dernier choix du tour vous revient. Puis vous devenez Gouverneur et **choisissez aussitôt de nouveau**. Vous avez deux plantations de maïs occupées, et aucun baril. **Marquez { COUNT($target, "points") } avant que B ne choisisse.**
      ko: 이번 라운드의 마지막 역할을 내가 골라요. 그러면 내가 주지사가 되어 **곧바로 또 골라요.** 일꾼이 있는 옥수수 농장이 둘이고 상품은 없어요. **B가 고르기 전에 { $target }점을 받아 보세요.**
    goal: gain(A.points) >= 4
    until: phase == "role" and to_move == B
    within: 4
    solution: [role craftsman, extra corn, role captain, ship corn 4]
    miss:
      en: Produce first, take your extra barrel, and then ship it all.
      fr: Produisez d’abord, prenez votre baril en plus, puis expédiez le tout.
      ko: 먼저 생산하고 혜택까지 받은 다음 전부 실어 보세요.
    done:
      en: Two roles in a row are the great weapon of the two-player game. Your rival gets the same chance next round.
      fr: Deux personnages d’affilée, c’est la grande arme du jeu à deux. Votre adversaire aura la même au tour suivant.
      ko: 연속 선택은 2인 게임의 가장 큰 무기예요. 다음 라운드에는 상대에게 같은 기회가 와요.
    chart: sankey

  - id: the-rest
    rules: [PR-two-5, PR-recruiter-6]
    position: {players: [{land: [fruit], buildings: [small-fruit-depot]}, {}], register: 4}
    zones: [register, player:A]
    say:
      en: Every other rule stays as it is. A chooses the Recruiter, and every slot gets filled. **How many workers go on the Register?**
      fr: Toutes les autres règles sont inchangées. A choisit le Recruteur, et tous les emplacements sont pourvus. **Combien d’ouvriers met-on sur le Registre ?**
      ko: 나머지 규칙은 그대로예요. A가 모집관을 골라 모든 칸이 채워져요. **인력 시장에는 몇 명을 올릴까요?**
    then: [role recruiter]
    ask: register
    miss:
      en: As ever, at least one for each player.
      fr: Comme toujours, au moins un par joueur.
      ko: 늘 그렇듯 적어도 인원수만큼이에요.
    done:
      en: The Trading House keeps its four places too, and the last round runs to its sixth role.
      fr: La Maison de Commerce garde aussi ses quatre places, et le dernier tour va jusqu’au sixième personnage.
      ko: 상점도 네 칸 그대로이고, 마지막 라운드도 여섯 번째 역할까지 해요.

recap:
  - en: Use two ships and fewer pieces, with **one of each commercial building**.
    fr: Deux navires, moins de matériel, et **un seul exemplaire de chaque bâtiment beige**.
    ko: 배는 두 척, 구성물은 줄이고 **상업 건물은 한 채씩만** 써요.
  - en: Take turns to choose, **three roles each**. The seventh gains a coin.
    fr: On choisit en alternance, **trois personnages chacun**. Le septième reçoit un Peso.
    ko: 번갈아 **역할을 세 번씩** 골라요. 남은 하나에 주화를 올려요.
  - en: Whoever chooses last in a round **chooses first in the next**.
    fr: Qui choisit en dernier dans un tour **choisit en premier au suivant**.
    ko: 마지막에 고른 사람이 **다음 라운드에 먼저** 골라요.

format: 1
game: puerto-rico
title: {en: Quick start, fr: Démarrage rapide, ko: 빠른 시작}
summary:
  en: Just enough for your first game, and a first round together.
  fr: L’essentiel pour votre première partie, et un premier tour ensemble.
  ko: 첫 게임에 꼭 필요한 것만 배우고 첫 라운드를 함께 해요.
icon: play

steps:
  - use: goal/your-board
  - use: goal/field-to-ship
  - use: goal/empty-estate
  - use: goal/make-sugar

  - use: round/one-round
    say:
      en: The game’s actions are **roles**. In a **round**, each player chooses one, starting with the **Governor**, who has the crown. That is A, who wants to sell goods for coins and so takes the Trader.
      fr: Les actions du jeu sont des **personnages**. À chaque **tour**, chacun en choisit un, à commencer par le **Gouverneur**, qui a la couronne. C’est A, qui veut vendre sa marchandise et prend donc le Marchand.
      ko: 이 게임의 행동은 **역할**이에요. 한 **라운드**에 왕관을 가진 **주지사**부터 역할을 하나씩 골라요. 주지사 A는 상품을 팔아 주화를 벌려고 상인을 골라요.
  - use: round/pick-up-coins

  - use: planter/new-land
  - use: planter/not-your-quarry
  - use: recruiter/new-hands
    say:
      en: Workers come with the **Recruiter**, and move at no other time. A chooses it, and as the advantage takes one from the supply. Then those waiting on the **Work Register** are dealt like cards.
      fr: Les ouvriers arrivent avec le **Recruteur**, et ne bougent à aucun autre moment. A le choisit et, par privilège, en prend un dans la réserve. Puis ceux du **Registre du Personnel** sont distribués comme des cartes.
      ko: 일꾼은 **모집관**이 데려오고, 그때만 옮길 수 있어요. A가 모집관을 골라 혜택으로 공급처에서 한 명을 받아요. 그다음 **인력 시장**의 일꾼을 카드 돌리듯 나눠요.
  - use: recruiter/rearrange
  - use: recruiter/no-holding-back
  - use: recruiter/refill
    say:
      en: The Register gets **a worker per empty slot on everyone’s buildings**, and at least one per player. A and B have { $others } such slots. C’s last worker goes on the corn. **How many go on the Register?**
      fr: Le Registre reçoit **un ouvrier par emplacement libre sur les bâtiments de tous**, et au moins un par joueur. A et B ont { $others } emplacements libres. Le dernier ouvrier de C va sur le maïs. **Combien d’ouvriers le Registre reçoit-il ?**
      ko: 인력 시장은 **모든 사람의 건물 빈칸만큼**, 적어도 인원수만큼 채워요. A와 B는 합쳐서 { $others }칸이 비었고, C의 마지막 일꾼은 옥수수로 가요. **몇 명을 올릴까요?**

  - use: builder/going-up
  - use: builder/quarry-limit
    say:
      en: Each staffed quarry takes off a coin, but a building accepts **only as many quarries as it has points**. C is the Builder. You buy the Office, which costs { $cost } and is worth { COUNT($worth, "points") }. **What do you pay?**
      fr: Chaque Carrière occupée réduit le prix d’un Peso, mais un bâtiment n’accepte **pas plus de Carrières qu’il ne vaut de points**. C est Bâtisseur. Vous achetez le Comptoir, qui coûte { $cost } et vaut { COUNT($worth, "points") }. **Combien payez-vous ?**
      ko: 일꾼이 있는 채석장마다 값이 1씩 깎이지만 **건물의 승점 수까지만** 적용돼요. 건축가는 C이고, 나는 주화 { $cost }개짜리 영업소(승점 { $worth }점)를 지어요. **얼마를 낼까요?**
  - use: builder/stretch

  - use: craftsman/harvest
  - use: craftsman/bottleneck
  - use: trader/market-day
  - use: trader/best-sale
  - use: trader/left-on-the-shelf
    say:
      en: After the phase, the Trading House is emptied **only if it is full**. You sell your sugar, and nobody else can sell. **How many goods stay in the House?**
      fr: Après la phase, on ne vide la Maison de Commerce **que si elle est pleine**. Vous vendez votre sucre, et personne d’autre ne peut vendre. **Combien de barils y restent ?**
      ko: 상점은 단계가 끝났을 때 **가득 차 있어야만** 비워요. 내가 설탕을 팔고 다른 사람은 팔 것이 없어요. **상점에 상품이 몇 개 남을까요?**

  - use: captain/all-aboard
  - use: captain/first-load
  - use: captain/one-ship-a-kind
  - use: captain/room-for-all
  - use: captain/full-ships-sail
    say:
      en: Whoever can load **must**, and as much as fits. When nobody can, **full** ships are emptied. Your corn is the last load. **How many goods will stay on the ships?**
      fr: Qui peut charger **doit** charger, et tout ce qui tient. Quand plus personne ne peut, on vide les navires **pleins**. Votre maïs est le dernier chargement. **Combien de barils resteront à bord ?**
      ko: 실을 수 있으면 들어가는 만큼 **반드시** 실어요. 아무도 못 싣게 되면 **가득 찬** 배를 비워요. 내 옥수수가 마지막이에요. **배에 남는 상품은 몇 개일까요?**
  - use: storage/one-barrel
    say:
      en: After the Captain, goods that were not loaded spoil, and each player keeps just **one barrel**. You could load nothing. **Keep as much sugar as you may.**
      fr: "Après le Capitaine, ce qui n’a pas été chargé est perdu : chacun ne garde qu’**un baril**. Vous n’avez rien pu charger. **Gardez autant de sucre que possible.**"
      ko: 선적이 끝나면 싣지 못한 상품은 **하나만** 남기고 버려요. 나는 하나도 싣지 못했어요. **설탕을 최대한 남겨 보세요.**

  - id: the-end
    position: {round: 15, supply: {workers: 2}, players: [{points: 25}, {points: 24}, {points: 23}]}
    zones: [register, supply]
    values: {spaces: rules.figures.city_spaces}
    say:
      en: When the **point chips run out**, or someone fills all { $spaces } **city spaces**, or there are **too few workers** to refill the Register, play that round to its end. Then add your chips to the points on your buildings. Coins plus goods break a tie.
      fr: Quand les **jetons PV s’épuisent**, qu’un joueur remplit ses { $spaces } **cases Ville** ou qu’il **manque des ouvriers** pour regarnir le Registre, on finit le tour. Puis chacun ajoute à ses jetons les points de ses bâtiments. Pesos et barils départagent les ex æquo.
      ko: "**승점 칩이 바닥나거나**, 누군가 **건설 부지** { $spaces }칸을 다 채우거나, 인력 시장을 채울 **일꾼이 모자라면** 그 라운드를 끝까지 한 뒤 승점 칩과 건물 점수를 더해요. 동점이면 주화와 상품의 합으로 가려요."
  - use: goal/who-wins

  - id: first-round
    rules: [PR-round-1, PR-round-3, PR-round-5]
    position: {players: 3, offer: [corn, fruit, sugar, coffee]}
    you: C
    zones: [roles, purses]
    values: {coins: start(C.coins)}
    say:
      en: Let’s play a real first round. You are C, with { COUNT($coins, "coins") } and a corn estate. A is Governor, and opens with the Planter.
      fr: Jouons un vrai premier tour. Vous êtes C, avec { COUNT($coins, "coins") } et une plantation de maïs. A, Gouverneur, ouvre avec le Paysan.
      ko: >-
        이제 진짜 첫 라운드를 해 봐요. 나는 C이고 { COUNT($coins, "coins", josa: "과") } 옥수수 농장이 있어요. 주지사 A가 개척자로 시작해요.
    guide:
      - role planter
      - {move: plant quarry, zones: [offer, purses]}
      - plant sugar
      - move: plant corn
        zones: [offer, player:C]
        say:
          en: A took a quarry and B the sugar. **Take the corn**, which will produce without a building.
          fr: "A a pris une Carrière, B le sucre. **Prenez le maïs** : il produira sans bâtiment."
          ko: A는 채석장을, B는 설탕을 가져갔어요. 공장 없이도 생산하는 **옥수수를 가져오세요.**
      - move: role builder
        zones: [roles, purses]
        say:
          en: That phase is over, so B chooses. B wants a mill for the sugar, and takes the Builder.
          fr: "La phase est finie, à B de choisir. Il lui faut une raffinerie pour son sucre : ce sera le Bâtisseur."
          ko: 단계가 끝나서 B가 고를 차례예요. B는 설탕 공장이 필요해서 건축가를 골라요.
      - build small-sugar-mill
      - move: build small-market
        zones: [market, purses]
        say:
          en: Everyone may build or pass, you included. Buildings that make no goods each give a power, once staffed. **Buy the Small Market**, which adds a coin to each of your sales.
          fr: Chacun peut bâtir ou passer, vous aussi. Les bâtiments qui ne produisent rien donnent un pouvoir, une fois occupés. **Achetez le Petit Marché**, qui ajoute un Peso à chacune de vos ventes.
          ko: 나도 짓거나 패스할 수 있어요. 상품을 만들지 않는 건물은 일꾼을 놓으면 특별한 능력을 줘요. 팔 때마다 주화 하나를 더 주는 **소형 상가를 지으세요.**
      - {move: build small-fruit-depot, zones: [purses]}
      - move: role recruiter
        zones: [roles, player:C]
        say:
          en: Now you choose. You have three tiles, and nobody to work them. **Take the Recruiter.**
          fr: À vous de choisir. Vous avez trois tuiles, et personne pour y travailler. **Prenez le Recruteur.**
          ko: 내가 고를 차례예요. 타일은 셋인데 일할 사람이 없네요. **모집관을 고르세요.**
      - move: staff corn
        zones: [player:C]
        say:
          en: You get one worker as your advantage, and one from the Register. **Put the first on your corn.**
          fr: Vous recevez un ouvrier par privilège, et un du Registre. **Placez le premier sur votre maïs.**
          ko: 혜택으로 한 명, 인력 시장에서 한 명을 받았어요. **첫 일꾼은 옥수수 농장에 놓으세요.**
      - move: staff corn
        also: [staff small-market]
        say:
          en: "**The second is up to you.** More corn means points from ships, and the Market means coins from sales."
          fr: "**Pour le second, à vous de voir** : plus de maïs pour marquer des points, ou le Marché pour gagner des Pesos."
          ko: "**두 번째는 마음대로 놓으세요.** 옥수수에 놓으면 선적 점수를, 상가에 놓으면 판매 수입을 노릴 수 있어요."
      - {move: staff quarry, zones: [roles, purses]}
      - staff sugar
    done:
      en: That was a whole round! The roles left over have gained a coin, and B is Governor. Every round goes like this one. You are ready to play.
      fr: "Et voilà un tour complet ! Les personnages délaissés ont reçu un Peso, et B devient Gouverneur. Tous les tours se déroulent ainsi : vous pouvez vous lancer."
      ko: 한 라운드를 마쳤어요! 남은 역할에 주화가 올라갔고 이제 B가 주지사예요. 매 라운드가 이렇게 흘러가요. 이제 게임을 시작해도 좋아요.
    chart: sankey

recap:
  - en: Choose a role. **Everybody plays it**, you first, and only you get its advantage. The action is optional, except for placing workers and loading ships.
    fr: "Choisissez un personnage : **tout le monde le joue**, vous d’abord, et le privilège n’est que pour vous. L’action est facultative, sauf placer ses ouvriers et charger les navires."
    ko: 역할을 고르면 나부터 **모두가 함께 하고**, 혜택은 나만 받아요. 일꾼 배치와 선적이 아닌 행동은 패스해도 돼요.
  - en: Nothing works without **a worker**. Goods other than corn need an estate and a building.
    fr: Rien ne fonctionne sans **ouvrier**. Hormis le maïs, toute marchandise demande une plantation et un bâtiment.
    ko: "**일꾼**이 없으면 아무것도 가동되지 않아요. 옥수수 말고는 농장과 공장이 모두 필요해요."
  - en: "**Sell** for coins, **build** and **ship** for points. After shipping, keep only one barrel."
    fr: "**Vendez** pour les Pesos, **bâtissez** et **expédiez** pour les points. Après le Capitaine, on ne garde qu’un baril."
    ko: "**팔아서** 주화를, **짓고 실어서** 승점을 얻어요. 선적 뒤에는 상품을 하나만 남겨요."
  - en: Never build the same building twice. The five dearest fill two spaces, and add **bonus points** if staffed.
    fr: Jamais deux fois le même bâtiment. Les cinq plus chers prennent deux cases et, occupés, ajoutent des **points bonus**.
    ko: 같은 건물은 두 번 못 지어요. 가장 비싼 다섯 가지는 두 칸을 차지하고, 일꾼이 있으면 **추가 점수**를 줘요.
  - en: Keep the **player aid** at hand for the set-up, the buildings, and the Adventurer, who simply gives you a coin.
    fr: Gardez l’**aide de jeu** sous la main pour la mise en place, les bâtiments et l’Aventurier, qui vous donne simplement un Peso.
    ko: 게임 준비와 건물 능력은 **요약표**를 곁에 두고 보세요. 남은 역할인 탐험가는 고른 사람에게 주화 하나를 줄 뿐이에요.

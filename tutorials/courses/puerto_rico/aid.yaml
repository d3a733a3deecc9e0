format: 1
values:
  corn: rules.figures.prices.corn
  fruit: rules.figures.prices.fruit
  sugar: rules.figures.prices.sugar
  tobacco: rules.figures.prices.tobacco
  coffee: rules.figures.prices.coffee
  places: rules.figures.shop_spaces
  spaces: rules.figures.city_spaces
  two: factory_pays(2)
  three: factory_pays(3)
  four: factory_pays(4)
  five: factory_pays(5)
  tiles: figures(3).quarries - figures(2).quarries
  goods: figures(3).goods.corn - figures(2).goods.corn

sections:
  - title: {en: Set-up, fr: Mise en place, ko: 게임 준비}
    icon: puerto-rico
    by-players:
      - say: {en: Coins each, fr: Pesos chacun, ko: 각자 주화}
        value: A.coins
      - say: {en: Last seats with corn, fr: Maïs (derniers joueurs), ko: 옥수수로 시작(뒤 순서)}
        value: count(rules.figures.first_estates, "corn")
      - say: {en: Face-up estates, fr: Plantations visibles, ko: 공개 농장}
        value: len(offer)
      - say: {en: Adventurers, fr: Aventuriers, ko: 탐험가}
        value: count(rules.figures.roles, "adventurer*")
      - say: {en: Ships, fr: Navires, ko: 수송선}
        value: holds()
      - say: {en: Workers in supply, fr: Ouvriers en réserve, ko: 공급처 일꾼}
        value: supply.workers
      - say: {en: On the Register, fr: Sur le Registre, ko: 인력 시장 일꾼}
        value: register
      - say: {en: Points in chips, fr: Points en jetons, ko: 승점 칩}
        value: supply.points
    lines:
      - icon: fruit
        say:
          en: The other seats start with a fruit estate.
          fr: Les autres ont une plantation de fruits.
          ko: 나머지는 과일 농장으로 시작해요.
      - icon: person
        say:
          en: "**Two players**: remove { $tiles } of each land tile and { $goods } of each good. Keep 2 of each production building, 1 of the others. Three roles each a round."
          fr: "**À deux** : retirez { $tiles } tuiles de chaque terrain et { $goods } barils de chaque sorte. Bâtiments : 2 de chaque industriel, 1 de chaque beige. Trois personnages chacun par tour."
          ko: "**2인**: 농장·채석장은 { $tiles }개씩, 상품은 { $goods }개씩 빼요. 생산 건물 2채씩, 상업 건물 1채씩. 역할은 각자 세 번 골라요."

  - title: {en: A round, fr: Un tour, ko: 라운드}
    icon: crown
    lines:
      - say:
          en: From the Governor, each takes a free role and its coins. **All play it, the chooser first.** Only the chooser gets the advantage (★).
          fr: Gouverneur en tête, chacun prend un personnage libre et ses Pesos. **Tous le jouent, qui l’a pris d’abord.** Lui seul a le privilège (★).
          ko: 주지사부터 남은 역할과 그 위의 주화를 가져요. **고른 사람부터 모두가 해요.** 혜택(★)은 고른 사람만 받아요.
      - say:
          en: Then put a coin on each role left over, and pass the Governor left.
          fr: Puis un Peso sur chaque personnage délaissé ; le Gouverneur passe à gauche.
          ko: 남은 역할에 주화를 하나씩 올리고 주지사를 왼쪽으로 넘겨요.

  - title: {en: The roles, fr: Les personnages, ko: 역할}
    icon: cards
    lines:
      - thing: planter
        say:
          en: Take a face-up estate. ★ Or a quarry. Then replace the whole row.
          fr: Prenez une plantation visible. ★ Ou une Carrière. Puis on renouvelle toute la rangée.
          ko: 공개 농장 하나를 가져와요. ★ 대신 채석장도 돼요. 끝나면 전부 새로 펼쳐요.
      - thing: recruiter
        say:
          en: ★ One worker from the supply. Deal out the Register, and rearrange all workers. Refill it with one per empty **building** slot, at least one per player.
          fr: "★ Un ouvrier de la réserve. Partagez ceux du Registre, replacez tous les vôtres. Regarnissez : un par emplacement de **bâtiment** libre, au moins un par joueur."
          ko: ★ 공급처에서 한 명. 인력 시장의 일꾼을 나누고 전부 재배치해요. **건물** 빈칸만큼, 적어도 인원수만큼 다시 채워요.
      - thing: builder
        say:
          en: Buy one building, never a duplicate. ★ 1 off. Each staffed quarry takes 1 off, up to the building’s points.
          fr: Achetez un bâtiment, jamais en double. ★ −1 Peso. −1 par Carrière occupée, dans la limite des points du bâtiment.
          ko: 내게 없는 건물 하나를 지어요. ★ 1 할인. 일꾼이 있는 채석장마다 1 할인(건물 승점 수까지).
      - thing: craftsman
        say:
          en: One good per pair of workers, estate and building. Corn needs only the estate. ★ Last, one more of a kind you produced.
          fr: Un baril par paire d’ouvriers (plantation + bâtiment) ; pour le maïs, la plantation suffit. ★ À la fin, un de plus d’une sorte produite.
          ko: 농장과 공장의 일꾼 한 쌍마다 상품 하나, 옥수수는 농장만으로 돼요. ★ 마지막에 생산한 종류 하나 더.
      - thing: trader
        say:
          en: "Sell one good of a kind not in the House: corn { $corn }, fruit { $fruit }, sugar { $sugar }, tobacco { $tobacco }, coffee { $coffee }. ★ +1. Afterwards empty the House if it has { $places }."
          fr: "Vendez un baril d’une sorte absente : maïs { $corn }, fruits { $fruit }, sucre { $sugar }, tabac { $tobacco }, café { $coffee }. ★ +1. À la fin, videz la Maison si elle en a { $places }."
          ko: 상점에 없는 상품 하나를 팔아요. 옥수수 { $corn }, 과일 { $fruit }, 설탕 { $sugar }, 담배 { $tobacco }, 커피 { $coffee }. ★ +1. { $places }칸이 차면 끝에 비워요.
      - thing: captain
        say:
          en: In turns, you **must** load as much of one kind as you can, for a point each. One kind a ship, one ship a kind. ★ +1, once. Then keep **one barrel**, and empty full ships.
          fr: "Tour à tour, chacun **doit** charger le plus possible d’une sorte : un point par baril. Une sorte par navire, un navire par sorte. ★ +1, une fois. Puis gardez **un baril** et videz les navires pleins."
          ko: 돌아가며 한 종류를 최대한 **반드시** 싣고 개당 1점. 배 하나에 한 종류, 한 종류는 배 하나에만. ★ 한 번 +1점. 끝나면 **상품 하나**만 남기고 가득 찬 배를 비워요.
      - thing: adventurer
        say:
          en: ★ One coin. Nobody else acts.
          fr: ★ Un Peso. Personne d’autre ne joue.
          ko: ★ 주화 하나. 다른 사람은 쉬어요.

  - title:
      en: Buildings, when staffed
      fr: Bâtiments, s’ils sont occupés
      ko: 건물 능력(일꾼 필요)
    icon: building
    lines:
      - thing: small-market
        say: {en: +1 coin on a sale., fr: +1 Peso par vente., ko: 팔 때 주화 +1.}
      - thing: hacienda
        say:
          en: Draw an estate before you pick.
          fr: Piochez une plantation avant de choisir.
          ko: 고르기 전에 농장 하나를 뽑아요.
      - thing: builders-yard
        say:
          en: A quarry instead of an estate.
          fr: Une Carrière au lieu d’une plantation.
          ko: 농장 대신 채석장도 돼요.
      - thing: small-warehouse
        say: {en: Also store one whole kind., fr: Stocke en plus une sorte., ko: 한 종류를 더 보관해요.}
      - thing: hospital
        say:
          en: A worker on the tile you pick.
          fr: Un ouvrier sur la tuile choisie.
          ko: 고른 타일에 일꾼 한 명.
      - thing: office
        say:
          en: You may sell a duplicate kind.
          fr: Vendez une sorte déjà présente.
          ko: 상점에 있는 종류도 팔아요.
      - thing: large-market
        say: {en: +2 coins on a sale., fr: +2 Pesos par vente., ko: 팔 때 주화 +2.}
      - thing: large-warehouse
        say: {en: Also store two whole kinds., fr: Stocke en plus deux sortes., ko: 두 종류를 더 보관해요.}
      - thing: factory
        say:
          en: "{ $two }, { $three }, { $four }, { $five } coins for 2, 3, 4, 5 kinds produced."
          fr: "{ $two }, { $three }, { $four }, { $five } Pesos pour 2, 3, 4, 5 sortes produites."
          ko: 2·3·4·5종류 생산에 주화 { $two }·{ $three }·{ $four }·{ $five }개.
      - thing: school
        say:
          en: One worker on each new building.
          fr: Un ouvrier sur chaque nouveau bâtiment.
          ko: 새 건물에 일꾼 한 명.
      - thing: harbor
        say: {en: +1 point on each load., fr: +1 point par chargement., ko: 실을 때마다 +1점.}
      - thing: wharf
        say:
          en: Once a phase, you may ship all of one kind.
          fr: "Une fois par phase, vous pouvez expédier toute une sorte."
          ko: 원하면 단계마다 한 번 한 종류를 전부 실어요.

  - title:
      en: "Large buildings: two spaces, bonus points if staffed"
      fr: "Grands bâtiments : deux cases, bonus si occupés"
      ko: 고급 건물(두 칸, 일꾼이 있으면 추가 점수)
    icon: city-hall
    lines:
      - thing: fire-station
        say:
          en: 1 per small production building, 2 per large.
          fr: 1 par petit bâtiment industriel, 2 par grand.
          ko: 생산 건물마다 소형 1점, 대형 2점.
      - thing: residence
        say:
          en: 4, 5, 6, 7 for up to 9, 10, 11, 12 land tiles.
          fr: 4 jusqu’à 9 Parcelles remplies ; 5, 6, 7 pour 10, 11, 12.
          ko: 토지 9칸 이하·10·11·12칸에 4·5·6·7점.
      - thing: fortress
        say: {en: 1 per 3 workers., fr: 1 pour 3 ouvriers., ko: 일꾼 3명마다 1점.}
      - thing: customs-house
        say: {en: 1 per 4 points in chips., fr: 1 pour 4 points en jetons., ko: 승점 칩 4점마다 1점.}
      - thing: city-hall
        say:
          en: 1 per commercial building, itself too.
          fr: 1 par bâtiment beige, lui compris.
          ko: 상업 건물마다 1점(시청 포함).

  - title: {en: The end, fr: La fin, ko: 게임 종료}
    icon: flag
    lines:
      - say:
          en: "**Finish the round** once the chips run out (note further points), a city has all { $spaces } spaces filled, or the Register can’t be refilled."
          fr: "**Finissez le tour** dès que les jetons s’épuisent (notez les points suivants), qu’une Ville a ses { $spaces } cases bâties ou qu’on ne peut regarnir le Registre."
          ko: 승점 칩이 바닥나거나(이후 점수는 기록), 건설 부지 { $spaces }칸이 차거나, 인력 시장을 못 채우면 **그 라운드까지** 해요.
      - say:
          en: "**Score** chips, all buildings’ printed points, and bonuses. Coins plus goods break a tie."
          fr: "**Comptez** jetons, points de tous les bâtiments et bonus. Égalité : le plus de Pesos et de barils."
          ko: "**점수**는 칩, 모든 건물의 승점, 추가 점수의 합이에요. 동점이면 주화와 상품의 합으로 가려요."

  - title: {en: Easily forgotten, fr: Souvent oublié, ko: 자주 잊는 규칙}
    icon: warning
    lines:
      - say:
          en: No tile works without a worker, and workers move only with the Recruiter. None may wait while a slot is empty.
          fr: Aucune tuile ne fonctionne sans ouvrier, et les ouvriers ne bougent qu’avec le Recruteur. Aucun n’attend s’il reste un emplacement libre.
          ko: 일꾼이 없는 타일은 가동되지 않고, 일꾼은 모집 단계에만 옮겨요. 빈칸이 있으면 놀릴 수 없어요.
      - say:
          en: Tiles are never removed from a board, and no price falls below zero.
          fr: On ne retire jamais une tuile de son plateau, et aucun prix ne descend sous zéro.
          ko: 놓은 타일은 뺄 수 없고, 건물값은 0 아래로 내려가지 않아요.
      - say:
          en: Goods can run out. Used ones go back to the supply.
          fr: Les barils peuvent manquer. Ceux qui ont servi retournent à la réserve.
          ko: 상품은 바닥날 수 있어요. 쓴 상품은 공급처로 돌아가요.
      - say:
          en: The Hospital skips the Hacienda’s tile (printings differ).
          fr: L’Hôpital ignore la tuile de l’Hacienda (sauf variante).
          ko: 대규모 농장으로 뽑은 타일에는 병원을 못 써요(판본 차이 있음).

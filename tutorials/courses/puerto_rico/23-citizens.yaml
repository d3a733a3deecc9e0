format: 1
game: puerto-rico
title: {en: The Citizens, fr: Les Bourgeois, ko: 시민}
summary:
  en: A second kind of worker, worth a point.
  fr: Une seconde sorte d’ouvrier, qui vaut un point.
  ko: 한 명에 1점인 또 다른 일꾼이에요.

steps:
  - id: first-call
    rules: [PR-citizens-6, PR-citizens-2, PR-citizens-4]
    position:
      players: 3
      options: {modules: [citizens]}
    moves: [role recruiter]
    zones: [register, purses]
    say:
      en: >-
        With this module, the Work Register is filled with one **citizen** in place of a worker. Players pick in turn, the Recruiter first: that is you. A citizen is worth 1 point at the end. **Raise your score.**
      fr: >-
        Avec ce module, on pose sur le Registre du Personnel un **bourgeois** à la place d’un ouvrier. On se sert à tour de rôle, le Recruteur d’abord : c’est vous. Un bourgeois vaut 1 point en fin de partie. **Augmentez votre score.**
      ko: 이 모듈에서는 인력 시장을 채울 때 일꾼 한 명 대신 **시민**을 놓아요. 모집관인 나부터 차례로 골라 데려와요. 시민은 게임이 끝날 때 1점이에요. **내 점수를 올려 보세요.**
    goal: gain(A.score) > 0
    solution: [recruit citizen]
    miss:
      en: A worker scores nothing, and now the next player may take the citizen.
      fr: Un ouvrier ne vaut rien, et le joueur suivant peut maintenant prendre le bourgeois.
      ko: 일꾼은 점수가 없고, 이제 다음 사람이 시민을 데려갈 수 있어요.
    done:
      en: The point counts wherever the citizen stands, even on your portrait. Each refill brings another citizen, until all 20 are gone.
      fr: Le point compte où que soit le bourgeois, même sur votre Portrait. Chaque remplissage du Registre en apporte un autre, jusqu’à épuisement des 20.
      ko: 시민은 어디에 있든, 초상화에 있어도 1점이에요. 20명이 다 떨어질 때까지 인력 시장을 채울 때마다 한 명씩 나와요.

  - id: refill
    rules: [PR-citizens-2]
    position:
      players: [{buildings: [large-fruit-depot]}, {buildings: [large-sugar-mill]}, {buildings: [tobacco-storage]}]
      options: {modules: [citizens]}
    moves: [role recruiter, recruit citizen, staff fruit, staff large-fruit-depot citizen, staff fruit]
    zones: [register, players]
    values: {wanted: 'after("staff corn", register)'}
    say:
      en: C is placing the last worker, on corn. The empty building slots then call for { $wanted } on the Register. **How many of those are plain workers?**
      fr: C place le dernier ouvrier, sur son maïs. D’après les emplacements libres des bâtiments, il faut alors { $wanted } recrues sur le Registre. **Combien seront de simples ouvriers ?**
      ko: C가 마지막 일꾼을 옥수수에 놓아요. 그러면 건물의 빈칸 수에 따라 인력 시장에 { $wanted }명이 필요해요. **그중 일반 일꾼은 몇 명일까요?**
    then: [staff corn]
    ask: register - register_citizens
    miss:
      en: Exactly one is a citizen, who replaces a worker rather than joining them.
      fr: Un seul est un bourgeois, et il remplace un ouvrier au lieu de s’y ajouter.
      ko: 시민은 딱 한 명이고, 더해지는 것이 아니라 일꾼 한 명을 대신해요.
    done:
      en: The total is as in the base game, with one citizen among them, however large it is.
      fr: Le total est le même que dans le jeu de base et, si élevé soit-il, ne compte qu’un bourgeois.
      ko: 전체 수는 기본 게임과 같고, 아무리 많아도 그중 시민은 한 명이에요.

  - id: a-worker-too
    rules: [PR-citizens-3, PR-citizens-4]
    position:
      players: [{land: [corn^, corn*, quarry^], idle: 2, idle_citizens: 1, buildings: [fortress*]}, {}, {}]
      options: {modules: [citizens]}
    zones: [player:A]
    say:
      en: A citizen does everything that a worker does, on any tile. The Fortress scores 1 point for every 3 workers. **What is its bonus here?**
      fr: Un bourgeois fait tout ce que fait un ouvrier, sur n’importe quelle tuile. La Forteresse rapporte 1 point pour 3 ouvriers. **Quel est son bonus ici ?**
      ko: 시민은 어느 타일에서든 일꾼이 하는 일을 모두 해요. 요새는 일꾼 3명마다 1점이에요. **여기서 요새의 추가 점수는 몇 점일까요?**
    ask: bonus(A, "fortress")
    miss:
      en: >-
        Count every head: workers and citizens, placed or idle.
      fr: >-
        Comptez tout le monde : ouvriers et bourgeois, placés ou non.
      ko: 일꾼과 시민, 배치된 사람과 쉬는 사람을 모두 세어요.
    done:
      en: Citizens count as workers there, and each still scores its own point.
      fr: Les bourgeois y comptent comme des ouvriers, et chacun rapporte en plus son propre point.
      ko: 요새에서는 시민도 일꾼으로 세고, 시민 자신의 1점도 따로 받아요.

  - id: who-goes-where
    rules: [PR-citizens-7, PR-citizens-9]
    position:
      players: [{land: [corn], buildings: [chapel]}, {}, {}]
      options: {modules: [citizens]}
    moves: [role recruiter, recruit citizen]
    zones: [player:A]
    say:
      en: Four buildings tell the two apart. In each Craftsman phase, the **Chapel** pays a coin with a worker, but a point with a citizen. **Place your two so that it earns points.**
      fr: Quatre bâtiments font la différence. À chaque phase du Producteur, la **Chapelle** rapporte un Peso avec un ouvrier, mais un point avec un bourgeois. **Placez vos deux recrues pour qu’elle rapporte des points.**
      ko: 일꾼과 시민을 구별하는 건물이 4종 있어요. **예배당**은 생산 단계마다 일꾼이 있으면 주화 1개를, 시민이 있으면 1점을 줘요. **예배당에서 승점이 나오도록 두 명을 배치해 보세요.**
    goal: '"chapel^" in A.buildings'
    until: to_move != A or phase != "recruiter"
    solution: [staff corn, staff chapel citizen]
    miss:
      en: With a worker, the Chapel pays coins. Put the worker on the corn.
      fr: Avec un ouvrier, la Chapelle rapporte des Pesos. Mettez l’ouvrier sur le maïs.
      ko: 일꾼을 놓으면 예배당은 주화를 줘요. 일꾼은 옥수수에 놓아 보세요.
    done:
      en: >-
        It is one effect or the other, never both. You can swap them at the next Recruiter: coins early, points late.
      fr: >-
        C’est un effet ou l’autre, jamais les deux. Vous pourrez les échanger au prochain Recruteur : des Pesos au début, des points à la fin.
      ko: 효과는 둘 중 하나만 받아요. 다음 모집 단계에 자리를 바꿀 수 있으니 초반에는 주화, 후반에는 승점을 노려 보세요.

  - id: no-shortage
    rules: [PR-citizens-5, PR-open-2]
    position:
      players: 3
      supply: {workers: 1, citizens: 0}
      options: {modules: [citizens]}
    moves: [role recruiter]
    zones: [supply, purses]
    say:
      en: The supply is empty, so the Register cannot be refilled after this Recruiter. In the base game, that would make this the last round. **With the Citizens, is it?**
      fr: >-
        La réserve est vide : on ne pourra pas remplir le Registre après ce Recruteur. Dans le jeu de base, la partie s’achèverait avec ce tour. **Avec les Bourgeois, est-ce le dernier tour ?**
      ko: 공급처가 비어서 이번 모집 뒤에는 인력 시장을 채울 수 없어요. 기본 게임이라면 종료 조건이에요. **시민 모듈에서도 이번이 마지막 라운드일까요?**
    then: [recruit citizen]
    ask: last_round
    miss:
      en: This module removes one of the three endings.
      fr: Ce module supprime une des trois conditions de fin de partie.
      ko: 이 모듈은 세 가지 종료 조건 중 하나를 없애요.
    done:
      en: Only a full city or the last chip ends the game now. **Disputed:** like the tutorials based on alea’s booklets, we use all 100 workers at any player count. A computer version of the Special Edition uses as many as the base game.
      fr: Seuls une Ville pleine ou le dernier jeton PV déclenchent désormais la fin. **Point discuté :** comme les tutoriels tirés des livrets alea, nous utilisons toujours les 100 ouvriers. Une version informatique de l’Édition Spéciale en utilise autant que le jeu de base.
      ko: 이제 건설 부지를 다 채우거나 승점 칩이 떨어져야만 끝나요. **이견 있음:** alea판 해설을 따라 인원수와 상관없이 일꾼 100명을 모두 써요. 스페셜 에디션의 컴퓨터 버전은 기본 게임과 같은 수를 써요.

  - id: all-eight
    rules: [PR-citizens-1, PR-open-1]
    position:
      players: [{coins: 3}, {}, {}]
      options: {modules: [citizens]}
    moves: [role builder]
    zones: [market]
    say:
      en: The module’s 8 buildings join the usual ones, and replace none. You are the Builder, with 3 coins. **Build one of the new ones.**
      fr: Les 8 bâtiments du module s’ajoutent aux bâtiments habituels, sans en remplacer aucun. Vous êtes Bâtisseur, avec 3 Pesos. **Construisez un des nouveaux.**
      ko: 이 모듈의 건물 8종은 기존 건물을 빼지 않고 그대로 더해요. 나는 건축가이고 주화가 3개 있어요. **새로 들어온 건물 하나를 지어 보세요.**
    goal: played("build zoning-office") + played("build chapel") + played("build park-authority") > 0
    solution: [build chapel]
    traps: [build villa]
    miss:
      en: Look for a building whose text speaks of a worker and a citizen.
      fr: Cherchez un bâtiment dont le texte parle d’ouvrier et de bourgeois.
      ko: 설명에 일꾼과 시민이 함께 나오는 건물을 찾아보세요.
    done:
      en: Their Korean names are unofficial. **Disputed:** we always add all 8. With module I, an English tutorial adds seven picks to the draft instead, one per cost from 2 to 8. In one computer version, they always compete for the draft’s 17 places.
      fr: Leurs noms coréens ne sont pas officiels. **Point discuté :** nous ajoutons toujours les 8. Avec le module I, un tutoriel anglais ajoute plutôt sept choix à la sélection, un par coût de 2 à 8. Dans une version informatique, ils sont toujours en concurrence pour les 17 places de la sélection.
      ko: 이 건물들의 한국어 이름은 비공식 번역이에요. **이견 있음:** 여기서는 언제나 8종을 모두 더해요. 영어 해설은 모듈 I과 함께 쓸 때 비용 2부터 8까지 한 종씩 더 고르게 하고, 한 컴퓨터 버전은 늘 기존 17자리 안에서 함께 고르게 해요.

recap:
  - en: Each refill of the Register has one citizen in place of a worker, and the Recruiter picks first.
    fr: À chaque remplissage du Registre, un bourgeois remplace un ouvrier. Le Recruteur se sert le premier.
    ko: 인력 시장을 채울 때마다 일꾼 한 명 대신 시민을 놓고, 모집관이 먼저 골라요.
  - en: A citizen is a worker, and is worth 1 point wherever it stands.
    fr: Un bourgeois est un ouvrier, et vaut 1 point où qu’il soit.
    ko: 시민은 일꾼이면서, 어디에 있든 1점이에요.
  - en: The game goes on even when the workers run out.
    fr: La partie continue même quand les ouvriers viennent à manquer.
    ko: 일꾼이 떨어져도 게임은 끝나지 않아요.

format: 1
game: puerto-rico
title: {en: Buildings that grow, fr: Les bâtiments de développement, ko: 성장을 돕는 건물}
summary:
  en: The Builder’s Yard, the Hacienda, the Hospital and the School.
  fr: Le Dépôt de Matériaux, l’Hacienda, l’Hôpital et l’École.
  ko: 건설막, 대규모 농장, 병원, 학교를 써 봐요.
icon: hacienda

steps:
  - id: builders-yard
    rules: [PR-planter-6]
    position:
      governor: C
      offer: [corn, fruit, sugar, coffee]
      players: [{buildings: [builders-yard*]}, {}, {}]
    moves: [role planter, plant coffee]
    zones: [offer, player:A]
    say:
      en: C chose the Planter, but you have a staffed **Builder’s Yard**. **Take the tile that is usually for the chooser alone.**
      fr: C a choisi le Paysan, mais vous avez un **Dépôt de Matériaux** occupé. **Prenez la tuile d’ordinaire réservée au Paysan.**
      ko: 개척자는 C가 골랐지만 내 **건설막**에 일꾼이 있어요. **원래 개척자만 가져갈 수 있는 타일을 가져오세요.**
    goal: count(A.land, "quarry") == 1
    solution: [plant quarry]
    miss:
      en: You don’t need a building for that. What is the Planter’s advantage?
      fr: Pour cela, pas besoin de bâtiment. Quel est le privilège du Paysan ?
      ko: 그건 건물 없이도 돼요. 개척자의 혜택이 무엇이었죠?
    done:
      en: With the Yard, your pick may be a quarry **rather than** an estate in any Planter phase. As the Planter, you still get only one.
      fr: Le Dépôt permet de prendre une Carrière **au lieu** d’une plantation, quel que soit le Paysan. Si c’est vous, vous n’en prenez pas deux pour autant.
      ko: 건설막이 있으면 누가 개척자든 농장 **대신** 채석장을 가져올 수 있어요. 내가 개척자여도 하나만 받아요.

  - id: hacienda
    rules: [PR-planter-7]
    position:
      governor: C
      offer: [corn, fruit, sugar, coffee]
      stack: [tobacco]
      players: [{buildings: [hacienda*]}, {}, {}]
    moves: [role planter, plant coffee]
    zones: [offer, player:A]
    say:
      en: With a staffed **Hacienda**, you may draw an estate from the stack **before** your usual pick. **Gain two estates in this turn.**
      fr: Avec une **Hacienda** occupée, vous pouvez piocher une plantation dans la pile **avant** votre choix habituel. **Gagnez deux plantations d’un coup.**
      ko: "**대규모 농장**에 일꾼이 있으면 평소처럼 고르기 **전에** 더미에서 농장을 하나 뽑을 수 있어요. **이번 차례에 농장 두 개를 얻어 보세요.**"
    goal: gain(len(A.land)) == 2
    until: to_move != A
    solution: [draw, plant corn]
    miss:
      en: Tap the stack first, then a face-up estate. Once you pick or pass, your turn is over.
      fr: Touchez d’abord la pile, puis une plantation visible. Dès que vous choisissez ou passez, c’est fini.
      ko: 더미를 먼저 누르고 공개된 농장을 고르세요. 고르거나 패스하면 차례가 끝나요.
    done:
      en: Drawing is optional, but you must keep what you draw. It can’t be swapped for a quarry.
      fr: Piocher est facultatif, mais il faut garder ce qu’on pioche. Pas question de l’échanger contre une Carrière.
      ko: 뽑는 것은 자유지만 뽑은 타일은 꼭 놓아야 해요. 채석장으로 바꿀 수도 없어요.

  - id: hospital
    rules: [PR-planter-9]
    position:
      offer: [corn, fruit, sugar, coffee]
      players: [{buildings: [hospital*]}, {}, {}]
    moves: [role planter]
    zones: [offer, player:A]
    say:
      en: With a staffed **Hospital**, the tile you pick comes with a worker from the supply. B is about to choose the Craftsman. **Take a tile that will produce at once.**
      fr: Avec un **Hôpital** occupé, la tuile que vous choisissez arrive avec un ouvrier de la réserve. B s’apprête à prendre le Producteur. **Prenez une tuile qui produira tout de suite.**
      ko: "**병원**에 일꾼이 있으면 고른 타일에 공급처의 일꾼을 바로 올려요. 곧 B가 생산자를 고를 거예요. **바로 생산할 수 있는 타일을 가져오세요.**"
    goal: output(A, "corn") >= 1
    solution: [plant corn]
    then: [pass, pass, role craftsman]
    miss:
      en: You have no production building. Which crop needs none?
      fr: Vous n’avez aucun bâtiment industriel. Quelle culture s’en passe ?
      ko: 내게는 생산 건물이 없어요. 공장이 필요 없는 작물은 무엇이죠?
    done:
      en: Planted, staffed and harvested, with no wait for a Recruiter. It works for a quarry too.
      fr: Plantée, occupée, récoltée, sans attendre le Recruteur. Cela marche aussi pour une Carrière.
      ko: 모집관을 기다리지 않고 바로 수확했어요. 채석장을 가져올 때도 똑같아요.

  - id: hacienda-and-hospital
    rules: [PR-planter-9, PR-planter-7]
    position:
      offer: [corn, fruit, sugar, coffee]
      stack: [tobacco]
      players: [{buildings: [hacienda*, hospital*]}, {}, {}]
    moves: [role planter]
    zones: [offer, player:A]
    say:
      en: Now you have both. You draw with the Hacienda, then pick the corn. **How many workers does the Hospital bring?**
      fr: Vous avez maintenant les deux. Vous piochez grâce à l’Hacienda, puis choisissez le maïs. **Combien d’ouvriers l’Hôpital vous amène-t-il ?**
      ko: 이번에는 둘 다 있어요. 대규모 농장으로 하나 뽑고 옥수수를 골라요. **병원으로 받는 일꾼은 몇 명일까요?**
    then: [draw, plant corn]
    ask: gain(stars(A.land))
    traps:
      - answer: gain(len(A.land))
        mistake: hospital-staffs-hacienda-tile
        say:
          en: The Hospital does nothing for the tile that the Hacienda draws.
          fr: L’Hôpital ne fait rien pour la tuile piochée grâce à l’Hacienda.
          ko: 대규모 농장으로 뽑은 타일에는 병원이 적용되지 않아요.
    miss:
      en: The Hospital staffs the tile that you pick in the usual way.
      fr: L’Hôpital fournit un ouvrier à la tuile choisie normalement.
      ko: 병원은 평소처럼 고른 타일에 일꾼을 놓아 줘요.
    done:
      en: Only the tile that you pick is staffed. The drawn one stays empty. Some printings let you choose which of the two gets the worker.
      fr: Seule la tuile choisie reçoit un ouvrier. La tuile piochée reste vide. Certaines éditions laissent choisir laquelle des deux reçoit l’ouvrier.
      ko: 고른 타일에만 일꾼이 와요. 뽑은 타일은 비어 있어요. 둘 중 어디에 놓을지 고르게 하는 판본도 있어요.

  - id: school
    rules: [PR-builder-7]
    position:
      players: [{coins: 5, land: [fruit*, tobacco*, coffee], buildings: [school*]}, {}, {}]
    moves: [role builder]
    zones: [market, player:A]
    say:
      en: With a staffed **School**, each new building comes with a worker. Your tobacco estate is staffed, and your coffee estate isn’t. **Build so that you can produce one of the two at once.**
      fr: Avec une **École** occupée, chaque nouveau bâtiment arrive avec un ouvrier. Votre plantation de tabac est occupée, celle de café non. **Bâtissez de quoi produire tout de suite l’un des deux.**
      ko: 일꾼이 있는 **학교**는 새로 지은 건물에 일꾼을 놓아 줘요. 내 담배 농장에는 일꾼이 있고 커피 농장에는 없어요. **둘 중 하나를 바로 생산할 수 있게 지어 보세요.**
    goal: output(A, "tobacco") >= 1
    solution: [build tobacco-storage]
    miss:
      en: The School staffs only the building. Which of your estates already have workers?
      fr: L’École ne fournit que l’ouvrier du bâtiment. Lesquelles de vos plantations sont déjà occupées ?
      ko: 학교는 건물에만 일꾼을 줘요. 이미 일꾼이 있는 농장은 무엇인가요?
    done:
      en: "**One worker only**, however many slots the building has. And the School itself arrives empty."
      fr: "**Un seul ouvrier**, quel que soit le nombre d’emplacements. Quant à l’École, elle arrive vide."
      ko: 칸이 몇 개든 **일꾼은 한 명만** 와요. 학교 자체를 지을 때는 받지 못해요.

  - id: empty-supply
    rules: [PR-builder-8]
    position:
      supply: {workers: 0}
      players: [{coins: 5, buildings: [school*]}, {}, {}]
    moves: [role builder]
    zones: [register, supply, player:A]
    say:
      en: Three rare cases to finish. When the supply has no workers, the School takes one from the Register. You build the Large Sugar Mill. **How many workers stay on the Register?**
      fr: Trois cas rares pour finir. Si la réserve n’a plus d’ouvriers, l’École se sert sur le Registre. Vous bâtissez la Grande Raffinerie. **Combien d’ouvriers reste-t-il sur le Registre ?**
      ko: 끝으로 드문 경우 세 가지예요. 공급처에 일꾼이 없으면 학교는 인력 시장에서 데려와요. 대형 설탕 공장을 지어요. **인력 시장에는 몇 명이 남을까요?**
    then: [build large-sugar-mill]
    ask: register
    miss:
      en: The School brings one worker, even for a building with three slots.
      fr: L’École n’amène qu’un ouvrier, même pour un bâtiment à trois emplacements.
      ko: 세 칸짜리 건물이라도 학교는 한 명만 데려와요.
    done: {en: The Hospital does the same., fr: L’Hôpital fait de même., ko: 병원도 똑같이 해요.}

  - id: nobody-left
    rules: [PR-planter-10, PR-parts-6]
    position:
      supply: {workers: 0}
      register: 0
      offer: [corn, fruit, sugar, coffee]
      players: [{buildings: [hospital*], idle: 1}, {}, {}]
    moves: [role planter]
    zones: [register, supply, player:A]
    say:
      en: Now the Register is empty too, though a worker waits on your portrait. You pick a corn estate. **Does your Hospital staff it?**
      fr: Cette fois, le Registre est vide aussi, mais un ouvrier patiente sur votre Portrait. Vous prenez une plantation de maïs. **Votre Hôpital lui fournit-il un ouvrier ?**
      ko: 이번에는 인력 시장도 비었고, 내 초상화에만 일꾼이 한 명 있어요. 옥수수 농장을 가져와요. **병원이 일꾼을 놓아 줄까요?**
    then: [plant corn]
    ask: stars(A.land, "corn") > 0
    miss:
      en: The Hospital looks in the supply, then on the Register, and nowhere else.
      fr: L’Hôpital cherche dans la réserve, puis sur le Registre, et nulle part ailleurs.
      ko: 병원은 공급처, 그다음 인력 시장에서만 일꾼을 데려와요.
    done:
      en: With both empty, there is no worker to bring.
      fr: Si les deux sont vides, il n’y a personne à amener.
      ko: 둘 다 비었으면 데려올 일꾼이 없어요.

  - id: empty-stack
    rules: [PR-planter-8]
    position:
      offer: [corn, fruit, sugar, coffee]
      discard: [corn, corn, corn, corn, corn, corn, corn, corn, fruit, fruit, fruit, fruit, fruit, fruit, fruit, fruit, fruit,
        sugar, sugar, sugar, sugar, sugar, sugar, sugar, sugar, sugar, sugar, tobacco, tobacco, tobacco, tobacco, tobacco,
        tobacco, tobacco, tobacco, tobacco, coffee, coffee, coffee, coffee, coffee, coffee, coffee]
      players: [{buildings: [hacienda*]}, {}, {}]
    moves: [role planter]
    zones: [offer, player:A]
    say:
      en: Last, the stack is empty, and the discard pile is high. **Can your Hacienda still draw?**
      fr: Enfin, la pile est épuisée et la défausse bien garnie. **Votre Hacienda peut-elle encore piocher ?**
      ko: 마지막으로, 더미는 바닥났고 버린 타일은 많아요. **대규모 농장으로 여전히 뽑을 수 있을까요?**
    then: [draw]
    ask: gain(len(A.land)) > 0
    miss:
      en: Remember what happens when the stack runs out while you turn up a new row.
      fr: Rappelez-vous ce qu’on fait quand la pile s’épuise au moment de renouveler la rangée.
      ko: 농장을 펼치다 더미가 떨어지면 어떻게 했는지 떠올려 보세요.
    done:
      en: Shuffle the discards and draw. We know of no booklet that covers this, so we follow a computer version of the game.
      fr: "On mélange la défausse et l’on pioche. À notre connaissance, aucun livret ne tranche : nous suivons une version informatique du jeu."
      ko: 버린 타일을 섞어서 뽑아요. 이 경우를 다룬 규칙서는 찾지 못해서 이 게임의 한 컴퓨터 버전을 따랐어요.

recap:
  - en: "**Builder’s Yard**: a quarry instead of an estate, whoever is the Planter."
    fr: "**Dépôt de Matériaux** : une Carrière au lieu d’une plantation, quel que soit le Paysan."
    ko: "**건설막**: 누가 개척자든 농장 대신 채석장을 가져올 수 있어요."
  - en: "**Hacienda**: an extra estate from the stack, before you pick."
    fr: "**Hacienda** : une plantation de plus, piochée avant de choisir."
    ko: "**대규모 농장**: 고르기 전에 더미에서 농장을 하나 더 뽑아요."
  - en: "**Hospital**: a worker on the tile that you pick, not on the Hacienda’s."
    fr: "**Hôpital** : un ouvrier sur la tuile choisie, pas sur celle de l’Hacienda."
    ko: "**병원**: 고른 타일에 일꾼 한 명을 놓아요. 뽑은 타일에는 안 돼요."
  - en: "**School**: one worker on each building that you buy."
    fr: "**École** : un ouvrier sur chaque bâtiment acheté."
    ko: "**학교**: 새로 지은 건물에 일꾼 한 명을 놓아요."

format: 1
game: puerto-rico
title: {en: The Recruiter, fr: Le Recruteur, ko: 모집관}
summary:
  en: Share out new workers, and put them to work.
  fr: Répartissez les nouveaux ouvriers et mettez-les au travail.
  ko: 새 일꾼을 나눠 받고 일터에 배치해요.

steps:
  - id: new-hands
    rules: [PR-recruiter-1, PR-recruiter-2, PR-recruiter-3]
    position:
      players: [{land: [fruit, corn], buildings: [small-fruit-depot]}, {}, {}]
    zones: [register, player:A]
    values: {n: A.idle}
    say:
      en: A chooses the **Recruiter**, and as the advantage takes one worker from the supply. Then the workers on the Register are dealt like cards, starting with A.
      fr: A choisit le **Recruteur** et, par privilège, prend un ouvrier dans la réserve. Puis on distribue ceux du Registre du Personnel comme des cartes, en commençant par A.
      ko: A가 **모집관**을 골라 혜택으로 공급처에서 일꾼 한 명을 받아요. 그다음 인력 시장의 일꾼을 A부터 한 명씩 카드 돌리듯 나눠요.
    watch:
      - role recruiter
      - move: staff fruit
        say:
          en: A has { COUNT($n, "workers") } to place. Each circle is a **slot** for one worker. A staffs the fruit estate and its building.
          fr: A a { COUNT($n, "workers") } à placer. Chaque cercle est un **emplacement** pour un seul ouvrier. A occupe la plantation de fruits et son bâtiment.
          ko: >-
            A는 { COUNT($n, "workers", josa: "을") } 배치해요. 동그란 **일꾼 칸** 하나에 한 명씩이에요. 과일 농장과 과일 공장에 놓을게요.
      - staff small-fruit-depot
    done:
      en: B and C staffed their estates too. Last, the Register was refilled from the supply, ready for the next Recruiter.
      fr: B et C ont aussi occupé leur plantation. Pour finir, on a regarni le Registre depuis la réserve, pour le prochain Recruteur.
      ko: B와 C도 농장에 일꾼을 놓았어요. 끝으로 공급처의 일꾼으로 인력 시장을 다시 채웠어요. 다음 모집 단계에 나눌 일꾼이에요.
    chart: sankey

  - id: your-share
    rules: [PR-recruiter-2, PR-recruiter-1]
    position: {players: 4, register: 6}
    zones: [register, player:A]
    values: {n: start(register), b: 'moved(kind="workers", target="player:1")', c: 'moved(kind="workers", target="player:2")'}
    say:
      en: Four are playing, and { COUNT($n, "workers") } wait on the Register. You, A, choose the Recruiter. **How many workers do you get in all?**
      fr: Vous êtes quatre, et { COUNT($n, "workers") } attendent sur le Registre. Vous, A, choisissez le Recruteur. **Combien d’ouvriers recevez-vous en tout ?**
      ko: >-
        4인 게임이고 인력 시장에 { COUNT($n, "workers", josa: "이") } 있어요. A인 내가 모집관을 골라요. **나는 일꾼을 모두 몇 명 받을까요?**
    then: [role recruiter]
    ask: stars(A.land) + A.idle
    traps:
      - answer: moved(rule="PR-recruiter-2", player="A")
        say:
          en: That is your share of the Register. Add your advantage, which comes from the supply.
          fr: C’est votre part du Registre. Ajoutez l’ouvrier de votre privilège, pris dans la réserve.
          ko: 그건 인력 시장에서 받는 몫이에요. 공급처에서 받는 혜택도 더하세요.
    miss:
      en: Take one from the supply. Then deal the Register one at a time, you first, until it is empty.
      fr: Prenez-en un dans la réserve, puis distribuez ceux du Registre un par un, vous d’abord, jusqu’au dernier.
      ko: 공급처에서 한 명을 받은 뒤, 인력 시장이 빌 때까지 나부터 한 명씩 돌려 보세요.
    done:
      en: B gets { $b }, and C and D only { $c } each. Workers with no slot wait on their owner’s **portrait** until the next Recruiter.
      fr: B en reçoit { $b }, C et D seulement { $c } chacun. Les ouvriers sans emplacement patientent sur le **Portrait** de leur joueur jusqu’au prochain Recruteur.
      ko: B는 { $b }명, C와 D는 { $c }명씩 받아요. 놓을 칸이 없는 일꾼은 다음 모집 단계까지 **초상화** 위에서 기다려요.

  - id: rearrange
    rules: [PR-recruiter-3, PR-tile-2]
    position:
      governor: C
      players: [{land: [fruit*, corn*, coffee, coffee], buildings: [small-fruit-depot*, coffee-roaster]}, {}, {}]
    moves: [role recruiter]
    zones: [player:A]
    values: {n: A.idle, target: 'end(output(A, "coffee"))', got: 'output(A, "coffee")'}
    say:
      en: You get only one new worker, but you may **move all your old ones** too, which makes { $n }. **Place them to produce { COUNT($target, "coffee") }.**
      fr: Vous ne recevez qu’un ouvrier, mais vous pouvez aussi **déplacer tous les anciens**, ce qui en fait { $n }. **Placez-les pour produire { COUNT($target, "coffee") }.**
      ko: >-
        새 일꾼은 한 명뿐이지만 **원래 있던 일꾼도 모두 옮길 수** 있어서 { $n }명이에요. **{ COUNT($target, "coffee", josa: "이") } 나오도록 배치하세요.**
    goal: output(A, "coffee") >= 2
    solution: [staff coffee, staff coffee, staff coffee-roaster, staff coffee-roaster]
    miss:
      en: Each barrel of coffee takes one worker on an estate and one in the Coffee Roaster. You need everyone for that.
      fr: Chaque baril de café demande un ouvrier sur une plantation et un à la Brûlerie. Il vous faut donc tout le monde.
      ko: 커피 하나마다 농장에 한 명, 커피 공장에 한 명이 필요해요. 전원을 투입해야 해요.
    done:
      en: A building with several slots takes one worker in each. Your fruit and corn will rest for now.
      fr: Un bâtiment à plusieurs emplacements accueille un ouvrier sur chacun. Les fruits et le maïs attendront.
      ko: 칸이 여럿인 건물에는 칸마다 한 명씩 놓아요. 과일과 옥수수는 잠시 쉬어요.

  - id: no-holding-back
    rules: [PR-recruiter-4]
    position:
      governor: C
      players: [{land: [corn*, fruit, tobacco]}, {}, {}]
    moves: [role recruiter, staff corn]
    zones: [player:A]
    say:
      en: Your corn is staffed, and one worker is left. Your other estates are useless without buildings, so you would rather save that worker. **Finish your turn.**
      fr: "Votre maïs est occupé, et il vous reste un ouvrier. Sans bâtiment, vos autres plantations ne servent à rien : vous aimeriez garder cet ouvrier de côté. **Finissez de jouer.**"
      ko: 옥수수에는 일꾼을 놓았고 한 명이 남았어요. 다른 농장은 공장이 없어 쓸모가 없으니 아껴 두고 싶네요. **차례를 마쳐 보세요.**
    goal: A.idle == 0
    solution: [staff fruit]
    traps:
      - {moves: [pass], mistake: workers-may-idle}
    done:
      en: "**While you have an empty slot, you must fill it.** No harm done, as you can move that worker at the next Recruiter."
      fr: "**Tant qu’il reste un emplacement libre, il faut l’occuper.** Rien de grave : vous déplacerez cet ouvrier au prochain Recruteur."
      ko: "**빈칸이 있으면 반드시 놓아야 해요.** 다음 모집 단계에 옮기면 되니 손해는 없어요."

  - id: wait-for-it
    rules: [PR-tile-4]
    position:
      offer: [corn, fruit, sugar, coffee]
      players: [{land: [fruit*], idle: 2}, {}, {}]
    moves: [role planter, plant corn, pass, pass]
    zones: [player:A]
    say:
      en: You have just taken a corn estate, and have workers waiting on your portrait. B now calls the harvest. **How much corn do you get?**
      fr: Vous venez de prendre une plantation de maïs, et des ouvriers patientent sur votre Portrait. B lance la récolte. **Combien de barils de maïs recevez-vous ?**
      ko: 방금 옥수수 농장을 가져왔고 초상화에는 쉬는 일꾼이 있어요. 이제 B가 생산자를 골라요. **나는 옥수수를 몇 개 받을까요?**
    then: [role craftsman]
    ask: A.goods.corn
    traps:
      - answer: count(A.land, "corn")
        mistake: workers-may-idle
        say:
          en: Tempting, but your waiting workers may not step onto the new estate yet.
          fr: C’est tentant, mais vos ouvriers n’ont pas encore le droit de rejoindre la nouvelle plantation.
          ko: 그러고 싶지만 쉬는 일꾼은 아직 새 농장에 올라갈 수 없어요.
    miss:
      en: Is there a worker on the corn estate?
      fr: Y a-t-il un ouvrier sur la plantation de maïs ?
      ko: 옥수수 농장에 일꾼이 있나요?
    done:
      en: "**Workers move only in the Recruiter phase**, even those who have nothing to do."
      fr: "**Les ouvriers ne bougent que pendant la phase du Recruteur**, même ceux qui n’ont rien à faire."
      ko: "**일꾼은 모집 단계에만 움직여요.** 쉬는 일꾼도 마찬가지예요."

  - id: who-places-first
    rules: [PR-recruiter-5]
    position:
      taken: [planter]
      players: [{land: [fruit, corn, sugar]}, {land: [fruit, corn, coffee]}, {land: [corn, tobacco]}]
    zones: [roles, purses]
    say:
      en: At a real table, everyone places workers at once. But B chooses the Recruiter, and C wants to see the others decide first, so you take turns. **Who starts?**
      fr: "Autour d’une vraie table, tous placent leurs ouvriers en même temps. Mais B choisit le Recruteur et C veut voir ce que font les autres : on joue donc l’un après l’autre. **Qui commence ?**"
      ko: 실제로는 모두 동시에 배치해요. 그런데 B가 모집관을 고르자 C가 남들 하는 것을 보고 정하겠대요. 그러면 차례대로 해요. **누구부터일까요?**
    then: [role recruiter]
    ask: to_move
    options: [A, B, C]
    traps:
      - answer: A
        mistake: governor-acts-first
        say:
          en: Being Governor makes no difference within a phase.
          fr: Être Gouverneur ne change rien à l’ordre d’une phase.
          ko: 단계 안의 순서는 주지사와 상관없어요.
    miss:
      en: It is the usual order of a phase, whoever asked.
      fr: C’est l’ordre habituel d’une phase, peu importe qui l’a demandé.
      ko: 누가 요청했든 평소의 단계 순서대로예요.
    done:
      en: The chooser, then clockwise. On this screen, players always take turns.
      fr: Celui qui a choisi, puis dans le sens horaire. Sur cet écran, on joue toujours l’un après l’autre.
      ko: 고른 사람부터 시계 방향이에요. 이 화면에서는 늘 차례대로 해요.

  - id: refill
    rules: [PR-recruiter-6]
    position:
      players:
        - {land: [fruit, corn], buildings: [small-market]}
        - {land: [fruit], buildings: [hacienda]}
        - {land: [corn, sugar, quarry], buildings: [large-sugar-mill]}
    moves: [role recruiter, staff fruit, staff corn, staff fruit]
    zones: [player:C, register]
    values: {others: rules.recruiter.vacancies(A) + rules.recruiter.vacancies(B)}
    say:
      en: To refill the Register, count **the empty slots on everyone’s buildings**. A and B have { $others } between them. C’s last worker goes on the corn. **How many workers go on the Register?**
      fr: Pour regarnir le Registre, on compte **les emplacements libres sur les bâtiments de tous**. A et B en ont { $others } à eux deux. Le dernier ouvrier de C va sur le maïs. **Combien d’ouvriers met-on sur le Registre ?**
      ko: 인력 시장은 **모든 사람의 건물에 있는 빈칸만큼** 채워요. A와 B는 합쳐서 { $others }칸이 비었고, C의 마지막 일꾼은 옥수수로 가요. **몇 명을 올릴까요?**
    then: [staff corn]
    ask: register
    traps:
      - answer: register + len(C.land) - stars(C.land)
        mistake: refill-counts-plantations
        say:
          en: You counted the empty estate and quarry too. Only buildings count.
          fr: Vous avez aussi compté la plantation et la Carrière vides. Seuls les bâtiments comptent.
          ko: 빈 농장과 채석장까지 셌네요. 건물의 빈칸만 세어야 해요.
    miss:
      en: Add the empty circles on C’s Large Sugar Mill to the { $others } of A and B.
      fr: Aux { $others } emplacements libres de A et B, ajoutez ceux de la Grande Raffinerie de C.
      ko: A와 B의 { $others }칸에 C의 대형 설탕 공장 빈칸을 더해 보세요.
    done:
      en: Empty buildings call for workers. Empty estates and quarries don’t.
      fr: Les bâtiments vides attirent les ouvriers ; les plantations et Carrières vides, non.
      ko: 건물이 비어 있으면 일꾼이 더 오지만, 농장과 채석장은 비어 있어도 상관없어요.

  - id: at-least
    rules: [PR-recruiter-6]
    position:
      players: [{land: [fruit], buildings: [small-fruit-depot]}, {}, {land: [corn], buildings: [small-market]}]
    moves: [role recruiter]
    zones: [player:C, register]
    say:
      en: The refill is **never less than the number of players**. A and B have no empty slots, and C’s worker goes on the corn. **How many go on the Register now?**
      fr: On n’en met **jamais moins que le nombre de joueurs**. A et B n’ont aucun emplacement libre, et l’ouvrier de C va sur le maïs. **Combien en met-on cette fois ?**
      ko: 보충은 **적어도 인원수만큼** 해요. A와 B는 빈칸이 없고, C의 일꾼은 옥수수로 가요. **이번에는 몇 명을 올릴까요?**
    then: [staff corn]
    ask: register
    traps:
      - answer: len(players) + rules.recruiter.vacancies(C)
        say:
          en: Don’t add the two numbers. Take the larger.
          fr: "N’additionnez pas les deux nombres : gardez le plus grand."
          ko: 두 수를 더하지 말고 큰 쪽을 택하세요.
    miss:
      en: Only one building slot is empty, and three are playing. Take the larger number.
      fr: Un seul emplacement de bâtiment est libre, et vous êtes trois. Gardez le plus grand nombre.
      ko: 건물의 빈칸은 하나, 인원은 세 명이에요. 큰 쪽을 택하세요.
    done:
      en: So there is always at least one worker for everyone, as long as the supply lasts.
      fr: Il y a donc toujours au moins un ouvrier pour chacun, tant que la réserve suit.
      ko: 그래서 공급처가 바닥나지 않는 한 누구나 한 명은 받아요.

recap:
  - en: The Recruiter takes **one worker from the supply**. Then the Register is dealt out, one at a time.
    fr: Le Recruteur prend **un ouvrier dans la réserve**. Puis on distribue ceux du Registre, un par un.
    ko: 모집관은 **공급처에서 한 명**을 먼저 받아요. 그다음 인력 시장의 일꾼을 한 명씩 나눠요.
  - en: Everyone rearranges **all** their workers, now and at no other time. None may wait while a slot is empty.
    fr: Chacun replace **tous** ses ouvriers, à ce moment seulement. Aucun n’attend s’il reste un emplacement libre.
    ko: 일꾼은 이때만 **전부** 다시 배치해요. 빈칸이 있으면 놀릴 수 없어요.
  - en: Refill the Register with one worker per **empty building slot**, and at least one per player.
    fr: On regarnit le Registre d’un ouvrier par **emplacement de bâtiment libre**, et d’au moins un par joueur.
    ko: 인력 시장은 **건물의 빈칸**만큼, 적어도 인원수만큼 채워요.

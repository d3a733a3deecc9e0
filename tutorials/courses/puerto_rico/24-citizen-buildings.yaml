format: 1
game: puerto-rico
title: {en: The Citizens’ buildings, fr: Les bâtiments des Bourgeois, ko: 시민 건물}
icon: villa
summary:
  en: Seven more ways to put citizens to work.
  fr: Sept autres façons d’employer vos bourgeois.
  ko: 시민을 활용하는 일곱 가지 건물을 더 배워요.

steps:
  - id: zoning-office
    rules: [PR-citizens-8, PR-open-12]
    position:
      players: [{coins: 0, land: [corn*, quarry, tobacco*], buildings: [zoning-office^]}, {}, {}]
      options: {modules: [citizens]}
    moves: [role trader]
    zones: [player:A]
    say:
      en: In the Trader phase, besides any sale, the **Zoning Office** deals in land. With a worker, you may buy the top estate of the stack for 1 coin; with a citizen, give up an estate and take 1 coin. **Earn a coin, and keep your corn.**
      fr: Pendant la phase du Marchand, en plus de la vente, le **Cadastre** sert à négocier des terres. Avec un ouvrier, vous pouvez acheter 1 Peso la première plantation de la pile ; avec un bourgeois, défausser une des vôtres et gagner 1 Peso. **Gagnez un Peso en gardant votre maïs.**
      ko: >-
        **도시계획청**으로는 거래 단계에 판매와 별도로 땅을 사고팔아요. 일꾼이 있으면 주화 1개로 더미 맨 위의 농장을 살 수 있고, 시민이 있으면 내 농장을 버리고 주화 1개를 받을 수 있어요. **옥수수는 남기고 주화를 벌어 보세요.**
    goal: A.coins == 1 and count(A.land, "corn") == 1
    solution: [discard tobacco]
    traps: [discard quarry]
    miss:
      en: Your corn has to stay. Let the other estate go.
      fr: Votre maïs doit rester. Séparez-vous de l’autre plantation.
      ko: 옥수수는 남겨야 해요. 다른 농장을 버려 보세요.
    done:
      en: Its worker went to your portrait and the tile to the discards; a quarry can never go. **Disputed:** only a computer version of the Special Edition covers all three points. The other sources leave gaps.
      fr: Son ouvrier est allé sur votre Portrait, et la tuile dans la défausse ; on ne défausse jamais de Carrière. **Point discuté :** seule une version informatique de l’Édition Spéciale règle ces trois points. Les autres sources sont incomplètes.
      ko: 일꾼은 초상화로, 타일은 버린 타일 더미로 갔어요. 채석장은 버릴 수 없어요. **이견 있음:** 이 세 가지를 모두 다루는 것은 스페셜 에디션의 컴퓨터 버전뿐이고, 다른 자료에는 빠진 내용이 있어요.

  - id: park-authority
    rules: [PR-citizens-10]
    position:
      players: [{land: [corn*, fruit], buildings: [park-authority^]}, {land: [fruit, sugar]}, {land: [corn, corn, sugar]}]
      offer: [corn, fruit, sugar, coffee]
      taken: [trader]
      options: {modules: [citizens]}
    moves: [role planter, plant coffee, plant sugar]
    zones: [offer, players]
    say:
      en: After the Planter, a worker on the **Park Authority** lets you discard an estate or a forest. A citizen there scores 2 points if you have more empty land than anyone else. You pick last. **Score them.**
      fr: Après le Paysan, un ouvrier sur le **Bureau des Terres** permet de défausser une plantation ou une Forêt. Un bourgeois y rapporte 2 points si vous avez plus de cases Parcelle libres que chaque adversaire. Vous jouez en dernier. **Marquez ces 2 points.**
      ko: 개척 단계가 끝날 때 **공원 관리청**에 일꾼이 있으면 농장이나 숲 하나를 버릴 수 있어요. 시민이 있으면 빈 토지가 다른 누구보다 많을 때 2점이에요. 내가 마지막 차례예요. **2점을 받아 보세요.**
    goal: gain(A.points) > 0
    solution: [pass]
    miss:
      en: Now you are level with B, and a tie gives nothing.
      fr: Vous voilà à égalité avec B, et une égalité ne rapporte rien.
      ko: 이제 B와 같아졌어요. 동률이면 점수가 없어요.
    done:
      en: Taking nothing kept you strictly ahead.
      fr: En ne prenant rien, vous restez seul en tête.
      ko: 아무것도 가져오지 않아서 빈 토지가 단독 1위예요. 모듈 건물의 한국어 이름은 비공식 번역이에요.

  - id: notary
    rules: [PR-citizens-11, PR-citizens-7]
    position:
      players: [{}, {coins: 8, buildings: [notary^]}, {}]
      options: {modules: [citizens]}
    moves: [role builder, pass]
    zones: [player:B]
    values: {cost: cost("harbor")}
    say:
      en: With a worker, the **Notary** takes 1 off a one-space building. With a citizen, it takes 2 off a two-space one. B, who is not the Builder, wants the Harbor, which costs { $cost }. **What does B pay?**
      fr: Avec un ouvrier, le **Cabinet d’Architecte** donne 1 Peso de réduction sur un bâtiment d’une case ; avec un bourgeois, 2 Pesos sur un bâtiment de deux cases. B, qui n’est pas Bâtisseur, veut le Port, qui coûte { $cost }. **Combien paie B ?**
      ko: >-
        **공증소**에 일꾼이 있으면 한 칸짜리 건물에 주화 1개를, 시민이 있으면 두 칸짜리 건물에 주화 2개를 덜 내요. 건축가가 아닌 B가 비용 { $cost }인 항구를 지으려 해요. **B는 얼마를 낼까요?**
    then: [build harbor]
    ask: 0 - gain(B.coins)
    miss:
      en: A citizen stands on the Notary, and the Harbor fills only one space.
      fr: C’est un bourgeois qui occupe le Cabinet, et le Port ne prend qu’une case.
      ko: 공증소에는 시민이 있고, 항구는 한 칸짜리 건물이에요.
    done:
      en: Full price. Here a citizen is not a better worker, only a different one.
      fr: Le plein tarif. Ici, un bourgeois n’est pas un meilleur ouvrier, seulement un ouvrier différent.
      ko: 제값을 다 내요. 여기서 시민은 더 좋은 일꾼이 아니라 다른 일을 하는 일꾼이에요.

  - id: pension-office
    rules: [PR-citizens-12]
    position:
      players: [{land: [corn^, sugar^], goods: {corn: 3, sugar: 1}, buildings: [pension-office*]}, {}, {}]
      ships: {4: {fruit: 1}, 5: {tobacco: 1}, 6: {coffee: 1}}
      options: {modules: [citizens]}
    moves: [role captain]
    zones: [player:A]
    values: {target: end(A.points)}
    say:
      en: Before loading, the **Pension Office** takes one good for each citizen that you own, at 1 point each. Anyone may staff it. **Score { COUNT($target, "points") }.**
      fr: Avant le chargement, l’**Office des Exportations** prend un baril par bourgeois que vous possédez, à 1 point pièce. Peu importe qui l’occupe. **Marquez { COUNT($target, "points") }.**
      ko: >-
        **연금 사무소**에는 선적 전에 내 시민 수만큼 상품을 내고 하나에 1점을 받을 수 있어요. 건물에는 일꾼이 있든 시민이 있든 상관없어요. **{ $target }점을 받아 보세요.**
    goal: A.points >= 2
    solution: [return corn, return sugar]
    traps: [{moves: [return corn, return corn]}]
    miss:
      en: You have two citizens, so you may give two goods.
      fr: >-
        Vous avez deux bourgeois : vous pouvez remettre deux barils.
      ko: 시민이 두 명이니 상품을 2개 낼 수 있어요.
    done:
      en: The kinds must differ. This is not a load, so neither the Captain nor a Harbor adds a point.
      fr: >-
        Les sortes doivent être différentes. Ce n’est pas un chargement : ni le Capitaine ni un Port n’ajoutent de point.
      ko: 종류는 서로 달라야 해요. 선적이 아니라서 선장이나 항구의 점수는 붙지 않아요.

  - id: villa
    rules: [PR-citizens-13, PR-open-5]
    position:
      players: [{}, {land: [], buildings: [villa*]}, {}]
      options: {modules: [citizens]}
    zones: [register, player:B]
    say:
      en: At the start of each Recruiter phase, the **Villa** brings a citizen from the supply. A chooses the Recruiter, and takes the Register’s citizen. **How many newcomers does B get in all?**
      fr: Au début de chaque phase du Recruteur, la **Villa** apporte un bourgeois de la réserve. A choisit le Recruteur, et prend le bourgeois du Registre. **Combien de recrues B reçoit-il en tout ?**
      ko: >-
        **별장**은 모집 단계를 시작할 때마다 공급처에서 시민을 데려와요. A가 모집관을 골라 인력 시장의 시민을 가져가요. **B는 모두 몇 명을 새로 받을까요?**
    then: [role recruiter, recruit citizen]
    ask: moved(kind="workers", player="B")
    miss:
      en: B is dealt from the Register as usual, and the Villa adds to that.
      fr: B reçoit sa part du Registre comme d’habitude, et la Villa s’y ajoute.
      ko: B는 평소대로 인력 시장에서 받고, 별장의 시민은 따로 더 받아요.
    done:
      en: Once the citizens run out, the Villa brings a worker. **Disputed:** in our 1897 sources the Villa’s citizen is an extra, but a digest of the classic rules has it replace a worker.
      fr: Quand il n’y a plus de bourgeois, la Villa fournit un ouvrier. **Point discuté :** son bourgeois vient en plus dans nos sources sur l’édition 1897, mais remplace un ouvrier dans un résumé des règles classiques.
      ko: 시민이 떨어지면 별장으로 일꾼을 받아요. **이견 있음:** 1897판 자료에서는 별장의 시민을 추가로 받지만, 구판 규칙 요약은 일꾼 한 명을 대신한다고 해요.

  - id: tailor-shop
    rules: [PR-citizens-14, PR-open-3]
    position:
      players: [{}, {land: [fruit^, sugar^], idle_citizens: 1, buildings: [tailor-shop*]}]
      options: {modules: [citizens]}
    zones: [player:B]
    say:
      en: In each Craftsman phase, the **Tailor Shop** pays 1 coin for each citizen that its owner has. A chooses the Craftsman, and B produces nothing. **How many coins does B gain?**
      fr: À chaque phase du Producteur, l’**Atelier de Couture** rapporte à son propriétaire 1 Peso par bourgeois qu’il possède. A choisit le Producteur, et B ne produit rien. **Combien de Pesos gagne B ?**
      ko: >-
        **대형 재단소**는 생산 단계마다 주인의 시민 한 명에 주화 1개를 줘요. A가 생산자를 골랐고 B는 생산하는 상품이 없어요. **B는 주화를 몇 개 받을까요?**
    then: [role craftsman]
    ask: gain(B.coins)
    miss:
      en: Every citizen counts, the one on the portrait too, and no goods are needed.
      fr: Tous les bourgeois comptent, celui du Portrait aussi, et nul besoin de produire.
      ko: 초상화의 시민까지 모두 세고, 상품은 생산하지 않아도 돼요.
    done:
      en: In this two-player game, A cannot build one too. **Disputed:** like a computer version of the Special Edition, we use one copy of each. As a production building, the Tailor Shop could be read as having two.
      fr: Dans cette partie à deux, il n’en reste pas pour A. **Point discuté :** comme une version informatique de l’Édition Spéciale, nous mettons un seul exemplaire de chaque bâtiment du module. En tant que bâtiment industriel, l’Atelier de Couture pourrait en avoir deux.
      ko: 2인 게임이라 A가 지을 재단소는 남아 있지 않아요. **이견 있음:** 스페셜 에디션의 컴퓨터 버전처럼 시민 건물은 모두 1채씩 써요. 대형 재단소는 생산 건물이므로 2채라고 볼 수도 있어요.

  - id: production-building
    rules: [PR-open-4, PR-citizens-14]
    position:
      players: [{buildings: [tailor-shop*, chapel, villa, city-hall*]}, {}, {}]
      options: {modules: [citizens]}
    zones: [player:A]
    say:
      en: The Tailor Shop is a large **production** building, worth 2 to a Fire Station. City Hall counts your commercial buildings at 1 point each, and is one itself. **What is City Hall’s bonus here?**
      fr: L’Atelier de Couture est un grand bâtiment **industriel**, qui vaut 2 pour la Caserne de Pompiers. Le Palais du Gouverneur rapporte 1 par bâtiment beige, lui compris. **Quel est le bonus du Palais ici ?**
      ko: 대형 재단소는 대형 **생산** 건물이라 소방서를 계산할 때 2점이에요. 시청은 시청을 포함한 상업 건물마다 1점이에요. **여기서 시청의 추가 점수는 몇 점일까요?**
    ask: bonus(A, "city-hall")
    miss:
      en: Count City Hall itself and the other commercial buildings, staffed or not, but not the Tailor Shop.
      fr: Comptez le Palais et les autres bâtiments beiges, occupés ou non, mais pas l’Atelier de Couture.
      ko: 시청과 다른 상업 건물은 일꾼이 없어도 세고, 대형 재단소는 빼요.
    done:
      en: >-
        **Disputed:** we follow the classic rules and a computer version of the Special Edition. The tutorials speak only of the Fire Station, so one could let City Hall count the Tailor Shop too.
      fr: >-
        **Point discuté :** nous suivons les règles classiques et une version informatique de l’Édition Spéciale. Les tutoriels ne parlent que de la Caserne : on pourrait donc laisser le Palais compter aussi l’Atelier de Couture.
      ko: >-
        **이견 있음:** 구판과 스페셜 에디션의 컴퓨터 버전을 따랐어요. 해설은 소방서만 언급하므로 대형 재단소가 시청 점수에도 들어간다고 볼 수 있어요.

  - id: town-square
    rules: [PR-citizens-15, PR-citizens-4]
    position:
      players: [{land: [corn^, fruit^], idle_citizens: 1, buildings: [town-square*]}, {}, {}]
      options: {modules: [citizens]}
    zones: [player:A]
    say:
      en: At the end, a staffed **Town Square** gives 1 more point for each of your citizens. You have no chips. **What is your whole score?**
      fr: En fin de partie, une **Place Centrale** occupée donne 1 point de plus par bourgeois. Vous n’avez aucun jeton. **Quel est votre score total ?**
      ko: 게임이 끝나면 일꾼이 놓인 **마을 광장**은 내 시민마다 1점을 더 줘요. 승점 칩은 없어요. **내 총점은 몇 점일까요?**
    ask: A.score
    miss:
      en: >-
        Add three things: the printed points, the citizens’ own points, and the bonus.
      fr: >-
        Additionnez trois choses : les points imprimés, ceux des bourgeois, et le bonus.
      ko: 건물에 적힌 승점, 시민 자신의 점수, 추가 점수 세 가지를 더해요.
    done:
      en: With the Town Square, each citizen is worth 2.
      fr: Avec la Place Centrale, chaque bourgeois vaut 2.
      ko: 마을 광장이 있으면 시민 한 명이 2점이에요.

recap:
  - en: Zoning Office, Chapel, Park Authority and Notary depend on who stands there.
    fr: L’effet du Cadastre, de la Chapelle, du Bureau des Terres et du Cabinet d’Architecte dépend de leur occupant.
    ko: 도시계획청, 예배당, 공원 관리청, 공증소는 누가 있느냐에 따라 효과가 달라요.
  - en: Pension Office, Tailor Shop and Town Square count all your citizens, whoever staffs them.
    fr: Office des Exportations, Atelier de Couture et Place Centrale comptent tous vos bourgeois, quel que soit leur occupant.
    ko: 연금 사무소, 대형 재단소, 마을 광장은 누가 놓여 있든 내 시민 수 전체를 따져요.
  - en: The Villa brings an extra citizen at every Recruiter.
    fr: La Villa apporte un bourgeois de plus à chaque Recruteur.
    ko: 별장은 모집 단계마다 시민을 한 명 더 데려와요.

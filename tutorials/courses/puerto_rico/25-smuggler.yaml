format: 1
game: puerto-rico
title: {en: The Smuggler, fr: Le Contrebandier, ko: 밀수꾼}
summary:
  en: A role that helps nobody but you.
  fr: Un personnage qui ne profite qu’à vous.
  ko: 나에게만 이로운 역할이에요.

steps:
  - id: plunder
    rules: [PR-smuggler-1, PR-smuggler-3]
    position:
      players: 3
      shop: [corn, sugar, coffee]
      ships: {4: {fruit: 2}}
      options: {modules: [smuggler]}
    moves: [role smuggler]
    zones: [purses]
    values: {points: A.points}
    say:
      en: The **Smuggler** is one more role. Only its chooser acts, and does just one of four things. You have chosen it. **Score points at once.**
      fr: Le **Contrebandier** est un personnage de plus. Seul celui qui le choisit agit, et ne fait qu’une de ses quatre actions. Vous l’avez choisi. **Marquez des points tout de suite.**
      ko: >-
        **밀수꾼**은 새로 더해지는 역할이에요. 고른 사람만, 네 가지 중 하나만 해요. 내가 밀수꾼을 골랐어요. **곧바로 승점을 받아 보세요.**
    goal: A.points > 0
    solution: [plunder]
    miss:
      en: That may pay later, but only one of the four gives points.
      fr: Cela rapportera peut-être plus tard, mais une seule des quatre actions donne des points.
      ko: 나중에 이득이 될 수는 있지만, 승점을 바로 주는 것은 하나뿐이에요.
    done:
      en: >-
        **Plunder** scores a point for every good in the Trading House, { $points } here, and sends them all to the supply. Nobody follows, and the next player chooses a role.
      fr: Le **pillage** rapporte un point par baril de la Maison de Commerce, { $points } ici, et les renvoie tous à la réserve. Les autres ne font rien, et le joueur suivant choisit un personnage.
      ko: >-
        **상점 약탈**은 상점의 상품을 공급처로 보내고 하나에 1점, 여기서는 { $points }점을 줘요. 아무도 따라 하지 않고 다음 사람이 역할을 골라요.

  - id: raid
    rules: [PR-smuggler-2]
    position:
      players: 3
      ships: {6: {coffee: 5}}
      options: {modules: [smuggler]}
    zones: [ships, purses]
    say:
      en: In a **raid**, you clear out one ship, but can carry off only 3 barrels. You raid the coffee. **How many are left on the ship?**
      fr: Lors d’une **attaque**, vous videz un navire, mais n’emportez que 3 barils au plus. Vous attaquez celui du café. **Combien de barils reste-t-il à bord ?**
      ko: >-
        **수송선 습격**을 하면 배 한 척을 비우고 그 상품을 3개까지 가져와요. 커피가 실린 배를 습격해요. **배에는 몇 개가 남을까요?**
    then: [role smuggler, raid 6]
    ask: ships[6].coffee
    miss:
      en: The ship is emptied, even of what you cannot keep.
      fr: Le navire est vidé, même de ce que vous ne pouvez pas garder.
      ko: 내가 갖지 못하는 상품까지 배를 모두 비워요.
    done:
      en: The rest goes to the supply, and the ship is free for any kind again.
      fr: Le reste retourne à la réserve, et le navire peut de nouveau prendre n’importe quelle sorte.
      ko: 나머지는 공급처로 가고, 그 배에는 다시 어떤 종류든 실을 수 있어요.

  - id: poach
    rules: [PR-smuggler-4]
    position:
      players: [{land: [corn, sugar]}, {}, {}]
      register: 7
      options: {modules: [smuggler]}
    zones: [register, player:A]
    say:
      en: >-
        **Poaching** cuts the Register down to the number of players, here 3. You keep up to 3 of those removed, but only on empty slots. **How many workers can you gain?**
      fr: Le **débauchage** ramène le Registre au nombre de joueurs, ici 3. Vous gardez jusqu’à 3 des ouvriers retirés, mais seulement sur des emplacements libres. **Combien d’ouvriers pouvez-vous gagner ?**
      ko: >-
        **포획**을 하면 인력 시장에 인원수만큼, 여기서는 3명만 남겨요. 빼낸 일꾼 중 3명까지 데려오되 빈 일꾼 칸에만 놓을 수 있어요. **일꾼을 몇 명 얻을 수 있을까요?**
    then: [role smuggler, poach, staff corn, staff sugar]
    ask: stars(A.land) + A.idle
    miss:
      en: >-
        Count your empty slots: a poached worker never waits on the portrait.
      fr: >-
        Comptez vos emplacements libres : un ouvrier débauché n’attend jamais sur le Portrait.
      ko: 내 빈 일꾼 칸을 세어 보세요. 포획한 일꾼은 초상화에 둘 수 없어요.
    done:
      en: They work at once. The other two go back to the supply, so the next Recruiter has less to give.
      fr: Ils travaillent aussitôt. Les deux autres retournent à la réserve, et le prochain Recruteur aura moins à distribuer.
      ko: 데려온 일꾼은 바로 일해요. 나머지 2명은 공급처로 가서, 다음 모집관이 나눌 일꾼이 줄어요.

  - id: ransom
    rules: [PR-smuggler-5, PR-open-13]
    position:
      players: 3
      roles: {builder: 2}
      options: {modules: [smuggler]}
    zones: [roles, purses]
    say:
      en: You may **capture** a role that is still free, and take the coins on it. Others can still choose it, but the bank then pays you 3 coins. You capture the Builder, and B chooses it. **How many coins do you gain?**
      fr: Le **changement de rôle** vous réserve un personnage encore libre, avec ses Pesos. Les autres peuvent toujours le choisir, mais la Banque vous verse alors 3 Pesos. Vous réservez le Bâtisseur, et B le choisit. **Combien de Pesos gagnez-vous ?**
      ko: >-
        **역할 납치**를 하면 남은 역할 하나를 잡아 두고 그 위의 주화를 가져요. 다른 사람도 그 역할을 고를 수 있지만, 그러면 내가 은행에서 주화 3개를 받아요. 건축가를 납치했는데 B가 골랐어요. **나는 주화를 모두 몇 개 받을까요?**
    then: [role smuggler, capture builder, role builder]
    ask: gain(A.coins)
    miss:
      en: Add the coins that lay on the Builder to the bank’s.
      fr: Ajoutez aux Pesos de la Banque ceux qui étaient sur le Bâtisseur.
      ko: 건축가 위에 있던 주화와 은행이 주는 주화를 더해요.
    done:
      en: B pays nothing. **Disputed:** the tutorials based on alea’s booklets have you take the tile with its coins, and we let you keep them. In two computer versions, they go to the player who ends up playing that role.
      fr: B ne paie rien. **Point discuté :** dans les tutoriels tirés des livrets alea, on prend la tuile avec ses Pesos, et nous vous les laissons. Dans deux versions informatiques, ils vont à celui qui joue finalement ce personnage.
      ko: B는 아무것도 내지 않아요. **이견 있음:** alea판 해설은 타일을 주화와 함께 가져온다고 해서 여기서는 그 주화를 밀수꾼이 가져요. 컴퓨터 버전 두 가지에서는 결국 그 역할을 맡는 사람이 가져요.

  - id: played-last
    rules: [PR-smuggler-5]
    position:
      players: [{goods: {coffee: 1}}, {goods: {sugar: 1}}, {}]
      taken: [smuggler, planter]
      smuggler: {captured: trader}
      options: {modules: [smuggler]}
    zones: [roles, purses]
    say:
      en: A has captured the Trader, and B left it alone. C, the last to choose, takes the Craftsman. **Who acts next?**
      fr: A a réservé le Marchand, et B n’y a pas touché. C, dernier à choisir, prend le Producteur. **Qui joue ensuite ?**
      ko: A가 상인을 납치했고 B는 고르지 않았어요. 마지막 차례인 C는 생산자를 골라요. **그다음에는 누가 행동할까요?**
    then: [role craftsman]
    ask: to_move
    options: [A, B, C]
    miss:
      en: >-
        The round is not over: a captured role that nobody chose is still to be played.
      fr: >-
        Le tour n’est pas fini : un personnage réservé que personne n’a choisi doit encore être joué.
      ko: 라운드는 아직 끝나지 않았어요. 납치된 역할을 아무도 고르지 않았으니 그 단계가 남아 있어요.
    done:
      en: There is now a normal Trader phase for everyone, and A has the advantage. Only then does the round end.
      fr: Tout le monde joue maintenant une phase du Marchand ordinaire, et A en a le privilège. Le tour ne se termine qu’ensuite.
      ko: 이제 모두가 평소처럼 거래 단계를 진행하고, 혜택은 A가 받아요. 그 뒤에야 라운드가 끝나요.

  - id: two-players
    rules: [PR-open-14]
    position:
      players: 2
      taken: [smuggler, craftsman]
      smuggler: {captured: trader}
      options: {modules: [smuggler]}
    zones: [roles, purses]
    say:
      en: With two players you choose three times a round, so you may pick the role that you captured. The 3 coins are for when **another** player picks it. **Do you gain coins by choosing your Trader now?**
      fr: >-
        À deux, on choisit trois fois par tour : vous pouvez donc prendre le personnage que vous avez réservé. Les 3 Pesos sont dus quand un **autre** joueur le prend. **Gagnez-vous des Pesos en choisissant votre Marchand maintenant ?**
      ko: 2인 게임은 라운드마다 세 번 고르므로 납치한 역할을 직접 고를 수도 있어요. 주화 3개는 **다른** 사람이 골랐을 때 받는 거예요. **지금 내가 상인을 고르면 주화를 받을까요?**
    then: [role trader]
    ask: gain(A.coins) > 0
    miss:
      en: The bank pays only when someone else takes the role from you.
      fr: La Banque ne paie que si quelqu’un d’autre vous prend le personnage.
      ko: 은행은 다른 사람이 그 역할을 가져갈 때만 주화를 줘요.
    done:
      en: >-
        **Disputed:** we found no booklet that covers this. A computer version of the Special Edition pays the 3 coins even here, though its help says “another player”.
      fr: >-
        **Point discuté :** à notre connaissance, aucun livret ne traite ce cas. Une version informatique de l’Édition Spéciale verse les 3 Pesos même ici, bien que son aide parle d’un « autre joueur ».
      ko: >-
        **이견 있음:** 이 경우를 다룬 규칙서는 찾지 못했어요. 스페셜 에디션의 컴퓨터 버전은 도움말에 ‘다른 플레이어’라고 적혀 있는데도 이때 주화 3개를 줘요.

  - id: no-coins
    rules: [PR-smuggler-6]
    position:
      players: 3
      taken: [planter, builder]
      options: {modules: [smuggler]}
    zones: [roles]
    say:
      en: C takes the Trader, and the round ends with four roles left over. **How many coins are put on them in all?**
      fr: C prend le Marchand, et le tour se termine avec quatre personnages délaissés. **Combien de Pesos pose-t-on sur eux en tout ?**
      ko: C가 상인을 고르면 역할 네 개가 남은 채 라운드가 끝나요. **남은 역할 위에 올리는 주화는 모두 몇 개일까요?**
    then: [role trader]
    ask: sum(roles)
    miss:
      en: One of the four is tempting enough without a coin.
      fr: L’un des quatre est bien assez tentant sans Peso.
      ko: 넷 중 하나는 주화가 없어도 충분히 매력적이에요.
    done:
      en: The Smuggler never gathers coins.
      fr: Le Contrebandier n’accumule jamais de Pesos.
      ko: 밀수꾼 위에는 주화가 쌓이지 않아요.

  - id: marker
    rules: [PR-smuggler-7]
    position:
      players: [{goods: {corn: 1}}, {}, {}]
      round: 4
      shop: [fruit, sugar, coffee]
      smuggler: {marker: A}
      options: {modules: [smuggler]}
    zones: [roles, shop, purses]
    say:
      en: You were the last to choose the Smuggler, two rounds ago, and still have its marker. The Trading House looks tempting. **Choose a role.**
      fr: Personne n’a choisi le Contrebandier depuis vous, il y a deux tours, et vous avez encore son marqueur. La Maison de Commerce est tentante. **Choisissez un personnage.**
      ko: 두 라운드 전에 내가 밀수꾼을 고른 뒤로 아무도 고르지 않아서 마커가 아직 나에게 있어요. 상점이 탐나네요. **역할을 골라 보세요.**
    goal: played("role *") > 0
    solution: [role trader]
    traps: [role smuggler]
    done:
      en: While you hold the marker, the Smuggler is closed to you, however many rounds pass. It opens again once someone else has chosen it.
      fr: Tant que vous avez le marqueur, le Contrebandier vous est interdit, même plusieurs tours plus tard. Vous pourrez le reprendre une fois qu’un autre l’aura choisi.
      ko: 마커를 가진 동안에는 몇 라운드가 지나도 밀수꾼을 고를 수 없어요. 다른 사람이 고르고 나면 다시 고를 수 있어요.

recap:
  - en: >-
      Only the chooser acts: raid a ship, plunder the Trading House, poach workers, or capture a role.
    fr: >-
      Seul celui qui le choisit agit : attaquer un navire, piller la Maison de Commerce, débaucher, ou réserver un personnage.
    ko: 고른 사람만 행동해요. 수송선 습격, 상점 약탈, 포획, 역할 납치 중 하나예요.
  - en: A captured role pays you 3 coins if another player chooses it. Otherwise you play it last.
    fr: Un personnage réservé vous vaut 3 Pesos si un autre le choisit. Sinon, vous le jouez en dernier.
    ko: 납치한 역할을 다른 사람이 고르면 주화 3개를 받고, 아니면 라운드 끝에 내가 맡아요.
  - en: The Smuggler gathers no coins, and nobody has it twice running.
    fr: Le Contrebandier n’accumule pas de Pesos, et personne ne l’a deux fois de suite.
    ko: 밀수꾼에는 주화가 쌓이지 않고, 한 사람이 연달아 고를 수 없어요.

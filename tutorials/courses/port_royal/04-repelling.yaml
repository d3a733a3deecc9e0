format: 1
game: port-royal
title: {en: Repelling ships, fr: Repousser un Navire, ko: 배 격퇴하기}
summary:
  en: Sailors and Pirates keep a bust away.
  fr: Matelots et Pirates éloignent le danger.
  ko: 선원과 해적이 차례 실패를 막아 줘요.
icon: swords
values:
  swords: start(rules.discover.swords(state, A))

steps:
  - id: to-arms
    rules: [ROY-discover-3]
    position:
      players: [{cards: [sailor-3, pirate-5]}, {}]
      harbour: [blue-5s-4c, settler]
      deck: [blue-2s-2c]
    zones: [harbour, player:A]
    values: {needs: 'card("blue-2s-2c").swords'}
    say:
      en: A **Sailor** brings one sword, and a **Pirate** two. A has both, so { COUNT($swords, "swords") }, and draws with more confidence.
      fr: Un **Matelot** apporte une Épée, un **Pirate** deux. Avec les deux, A totalise { COUNT($swords, "swords") } et pioche le cœur plus léger.
      ko: '**선원**은 칼 1개, **해적**은 2개예요. 둘 다 고용한 A는 { COUNT($swords, "swords", josa: "을") } 믿고 카드를 펼쳐요.'
    watch:
      - draw
      - move: repel
        say:
          en: A second blue ship! But it shows only { COUNT($needs, "swords") }, so A can **repel** it before it enters.
          fr: 'Un second Navire bleu ! Mais il n’affiche que { COUNT($needs, "swords") } : A peut le **repousser** avant qu’il n’entre.'
          ko: 두 번째 파란색 배예요! 하지만 칼이 { $needs }개뿐이라 항구에 들어오기 전에 **격퇴**할 수 있어요.
    done:
      en: The ship is discarded, the harbour is safe, and A’s turn goes on.
      fr: Le Navire est défaussé, la réserve est sauve, et le tour de A continue.
      ko: 배는 버리고, 항구는 그대로예요. A의 차례는 계속돼요.

  - id: equal
    rules: [ROY-discover-3]
    position:
      players: [{cards: [sailor-3, pirate-5]}, {}]
      harbour: [green-1s-2c, captain]
      deck: [green-3s-2c]
    zones: [harbour, player:A]
    values: {needs: 'card("green-3s-2c").swords'}
    say:
      en: You have { COUNT($swords, "swords") }. The next card is a green ship that also shows { $needs }. **Can you repel it?**
      fr: Vous avez { COUNT($swords, "swords") }. La prochaine carte est un Navire vert qui en affiche { $needs } aussi. **Pouvez-vous le repousser ?**
      ko: 내 칼은 { $swords }개이고, 다음 카드는 똑같이 칼이 { $needs }개인 초록색 배예요. **격퇴할 수 있을까요?**
    then: [draw]
    ask: legal("repel") > 0
    traps:
      - answer: "no"
        mistake: repel-any-ship
        say:
          en: You need not beat the ship’s number, only match it.
          fr: "Inutile d’avoir plus d’Épées que le Navire : il suffit d’en avoir autant."
          ko: 칼이 배의 칼보다 많을 필요는 없어요. 같기만 하면 돼요.
    done: {en: Equal is enough., fr: L’égalité suffit., ko: 같으면 충분해요.}

  - id: save-it
    rules: [ROY-discover-3, ROY-discover-4]
    from: equal
    zones: [harbour, player:A]
    say:
      en: There it is, at the mouth of the harbour. **Save your turn.**
      fr: Le voici à l’entrée du port. **Sauvez votre tour.**
      ko: 배가 항구 앞까지 왔어요. **차례 실패를 막아 보세요.**
    goal: played("repel")
    solution: [repel]
    miss:
      en: You may let it in, but it is a second green ship, so you bust.
      fr: "Vous avez le droit de le laisser entrer, mais c’est un second Navire vert : tour perdu."
      ko: 들여도 되지만 두 번째 초록색 배라서 차례 실패예요.
    done:
      en: Gone. It pays you nothing, but you may draw again or stop.
      fr: Bon débarras. Il ne rapporte rien, mais vous pouvez encore piocher ou vous arrêter.
      ko: 쫓아냈어요. 금화는 못 받지만 더 펼치거나 멈출 수 있어요.

  - id: still-sharp
    rules: [ROY-discover-3]
    from: save-it
    zones: [harbour]
    say:
      en: That fight took all the swords of your Sailor and your Pirate. **How many can you use against the next ship this turn?**
      fr: Ce combat a mobilisé toutes les Épées de votre Matelot et de votre Pirate. **Combien en avez-vous contre le prochain Navire de ce tour ?**
      ko: 방금 선원과 해적의 칼을 모두 동원했어요. **이번 차례에 다음 배가 오면 칼을 몇 개 쓸 수 있을까요?**
    ask: rules.discover.swords(state, A)
    traps:
      - answer: 0
        mistake: swords-are-spent
        say:
          en: Swords are never spent. You only have to own them.
          fr: "Les Épées ne se dépensent pas : il suffit de les avoir."
          ko: 칼은 소모되지 않아요. 가지고 있기만 하면 돼요.
    miss:
      en: Nothing was used up. A Sailor still has one sword, and a Pirate two.
      fr: "Rien ne s’est usé : toujours une Épée pour le Matelot, deux pour le Pirate."
      ko: 칼은 줄지 않았어요. 여전히 선원은 칼 1개, 해적은 2개예요.
    done:
      en: The same swords repel ship after ship, all game long.
      fr: Les mêmes Épées repoussent Navire après Navire, toute la partie.
      ko: 같은 칼로 게임 내내 몇 척이든 격퇴해요.

  - id: skull
    rules: [ROY-discover-3]
    position:
      players: [{cards: [pirate-5, pirate-7, pirate-9, sailor-3]}, {}]
      harbour: [black-4s-2c]
      deck: [red-skull-4c]
    zones: [harbour, purses]
    say:
      en: Now you command { COUNT($swords, "swords") }. The next ship shows **a skull** where its swords should be. **Can you repel it?**
      fr: Vous alignez maintenant { COUNT($swords, "swords") }. Le prochain Navire porte **un Crâne** à la place des Épées. **Pouvez-vous le repousser ?**
      ko: 이제 칼이 { $swords }개나 돼요. 다음 배에는 칼 대신 **해골**이 그려져 있어요. **격퇴할 수 있을까요?**
    then: [draw]
    ask: legal("repel") > 0
    traps:
      - answer: "yes"
        mistake: repel-any-ship
        say:
          en: A skull does not mean no swords. It means that no number is enough.
          fr: Un Crâne ne veut pas dire zéro Épée, mais qu’aucun nombre ne suffit.
          ko: 해골은 칼이 0개라는 뜻이 아니라, 몇 개로도 안 된다는 뜻이에요.
    done:
      en: A skull ship always gets in. Only red and black have them, so fear those colours most.
      fr: "Un Navire à Crâne entre toujours. Il n’en existe qu’en rouge et en noir : méfiez-vous de ces couleurs."
      ko: 해골 배는 무조건 들어와요. 빨간색과 검은색에만 있으니 이 두 색을 특히 조심하세요.

  - id: let-it-in
    rules: [ROY-discover-4]
    position:
      players: [{coins: 1, cards: [pirate-5]}, {}]
      harbour: [yellow-1s-1c]
      deck: [blue-2s-3c, priest, settler]
    moves: [draw]
    zones: [harbour, purses]
    values: {wanted: end(gain(A.coins))}
    say:
      en: Your Pirate could chase this ship away. But you are short of money. **Earn { COUNT($wanted, "coins") } this turn.**
      fr: Votre Pirate pourrait chasser ce Navire. Mais vous êtes à court d’argent. **Gagnez { COUNT($wanted, "coins") } ce tour-ci.**
      ko: '해적으로 이 배를 쫓아낼 수 있어요. 그런데 금화가 부족하네요. **이번 차례에 { COUNT($wanted, "coins", josa: "을") } 벌어 보세요.**'
    goal: gain(A.coins) >= 3
    solution: [admit, stop, take blue-2s-3c]
    traps:
      - moves: [repel]
        say:
          en: There go your coins. A repelled ship pays nothing, and this colour was no danger.
          fr: Vos pièces repartent avec lui. Un Navire repoussé ne rapporte rien, et cette couleur était sans danger.
          ko: 금화를 놓쳤네요. 격퇴한 배는 아무것도 주지 않고, 이 색은 위험하지도 않았어요.
    miss:
      en: Let the blue ship in, stop at once, and take it.
      fr: Laissez entrer le Navire bleu, arrêtez-vous aussitôt et prenez-le.
      ko: 파란색 배를 들인 뒤 바로 멈추고 가져오세요.
    done:
      en: Repelling is always a choice. Let in the ships that you want.
      fr: Repousser est toujours un choix. Laissez entrer les Navires qui vous intéressent.
      ko: 격퇴는 언제나 선택이에요. 갖고 싶은 배는 들이세요.

  - id: too-late
    rules: [ROY-discover-3]
    position:
      players: [{cards: [pirate-5]}, {}]
      deck: [green-1s-1c, green-5s-3c]
    moves: [draw, admit]
    zones: [harbour, purses]
    say:
      en: You let this weak green ship in. The next card is a green one too strong for you. **Can you save your turn by repelling the weak one instead?**
      fr: Vous avez laissé entrer ce petit Navire vert. Le suivant est vert aussi, et trop fort pour vous. **Pouvez-vous sauver votre tour en repoussant plutôt le petit ?**
      ko: 약한 초록색 배를 들였어요. 다음 카드도 초록색 배인데 너무 강해요. **대신 약한 배를 격퇴해서 차례를 지킬 수 있을까요?**
    then: [draw]
    ask: active == A
    traps:
      - answer: "yes"
        mistake: repel-any-ship
        say:
          en: Too late. A ship can be repelled only at the moment when it is turned up.
          fr: "Trop tard : un Navire ne se repousse qu’au moment où on le retourne."
          ko: 이미 늦었어요. 배는 펼친 그 순간에만 격퇴할 수 있어요.
    done:
      en: So it can pay to repel a poor ship at once, just to keep its colour out.
      fr: "Repousser d’emblée un Navire sans intérêt peut donc payer : sa couleur reste dehors."
      ko: 그래서 시시한 배는 바로 격퇴해 그 색을 항구에 두지 않는 것도 좋은 수예요.

  - id: gauntlet
    rules: [ROY-discover-3, ROY-discover-4]
    position:
      players: [{coins: 7, cards: [pirate-5]}, {}]
      harbour: [blue-5s-3c]
      deck: [blue-2s-2c, red-1s-1c, red-skull-3c, admiral-7]
    zones: [harbour, purses]
    say:
      en: A challenge. An Admiral lies four cards down, behind three ships. One of them is a red skull. **Bring the Admiral into the harbour.**
      fr: "Un défi : l’Amiral est la quatrième carte, derrière trois Navires, dont un rouge à Crâne. **Amenez l’Amiral dans la réserve.**"
      ko: 도전 과제예요. 배 세 척 뒤, 네 번째 카드가 제독이에요. 그중 한 척은 빨간색 해골 배예요. **제독을 항구까지 데려오세요.**
    goal: '"admiral-7" in harbour'
    until: to_move != A or phase != "discover" or "admiral-7" in harbour
    solution: [draw, repel, draw, repel, draw, draw]
    traps:
      - moves: [draw, repel, draw, admit, draw]
        say:
          en: The skull could not be stopped, and a red ship was already in. The little one had to go.
          fr: Impossible d’arrêter le Crâne, et un Navire rouge était déjà là. Il fallait chasser le petit.
          ko: 해골 배는 막을 수 없는데 빨간색 배가 이미 있었어요. 작은 배를 먼저 쫓아냈어야 해요.
    miss:
      en: The Admiral never arrived. Keep drawing, and repel every ship that could lead to a pair.
      fr: L’Amiral n’est jamais arrivé. Continuez à piocher, en repoussant tout Navire qui pourrait former une paire.
      ko: 제독이 오지 못했어요. 색이 겹칠 만한 배는 격퇴하면서 계속 펼치세요.
    done:
      en: One Pirate, two ships repelled, and room left for the skull.
      fr: Un seul Pirate, deux Navires repoussés, et de la place pour le Crâne.
      ko: 해적 한 명으로 두 척을 격퇴하고 해골 배가 들어올 자리까지 남겼어요.
    chart: sankey

recap:
  - en: Repel a ship if your swords **equal or beat** its own. A Sailor has one, a Pirate two.
    fr: "Repoussez un Navire si vos Épées **égalent ou dépassent** les siennes : une par Matelot, deux par Pirate."
    ko: 내 칼이 배의 칼 **이상**이면 격퇴할 수 있어요. 선원은 1개, 해적은 2개예요.
  - en: Only the ship **just turned up**, and never a **skull**.
    fr: Seul le Navire **tout juste retourné** se repousse, et jamais s’il porte un **Crâne**.
    ko: "**방금 펼친 배**만 되고, **해골 배**는 안 돼요."
  - en: Swords are never spent, and repelling is always a choice.
    fr: Les Épées ne se dépensent pas, et repousser reste un choix.
    ko: 칼은 소모되지 않고, 격퇴는 언제나 선택이에요.

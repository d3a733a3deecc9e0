format: 1
game: puerto-rico
title: {en: New Buildings, fr: Les Nouveaux bâtiments, ko: 새로운 건물}
summary:
  en: Draft the buildings, plant forests, and build for less.
  fr: Composez le plateau, plantez des Forêts, bâtissez moins cher.
  ko: 건물을 골라 게임판을 꾸미고, 숲을 가꿔 더 싸게 지어요.
chapter: {en: The four modules, fr: Les quatre modules, ko: 네 가지 확장 모듈}

steps:
  - id: your-pick
    rules: [PR-new-2, PR-new-3, PR-new-1, PR-modules-1]
    position:
      players: 3
      drafted: [canal, lumberyard, storehouse]
      options: {modules: [new-buildings]}
    zones: [draft]
    say:
      en: The box has four modules, to play alone or together. The first adds 14 buildings, so you take turns to **draft** which ones the game has. Each cost has only so many places. **Pick a building that costs 1 or 2.**
      fr: >-
        La boîte contient quatre modules, à jouer seuls ou ensemble. Le premier ajoute 14 bâtiments : on **retient** donc à tour de rôle ceux de la partie. Pour chaque coût, les places sont comptées. **Retenez un bâtiment qui coûte 1 ou 2.**
      ko: 상자에는 따로 써도, 섞어 써도 되는 모듈이 네 가지 있어요. 첫 모듈은 건물 14종을 더하므로, 이번 게임에 쓸 건물을 돌아가며 **골라요**. 비용마다 자리 수가 정해져 있어요. **비용이 1이나 2인 건물을 골라 보세요.**
    goal: played("draft hacienda") + played("draft black-market") + played("draft builders-yard") > 0
    solution: [draft hacienda]
    traps: [draft small-market]
    miss:
      en: >-
        That one costs more. Look at the first two rows: which still has a free place?
      fr: >-
        Celui-là coûte davantage. Regardez les deux premières rangées : laquelle a encore une place libre ?
      ko: 그 건물은 더 비싸요. 위의 두 줄 중 아직 빈자리가 있는 줄은 어디인가요?
    done:
      en: It is now for sale to everyone; it is not yours. After 17 picks, the rest go back in the box. We know the modules only at second hand, from tutorials based on the booklets of the publisher, alea, and from computer versions. The buildings’ Korean names are unofficial.
      fr: Il est maintenant en vente pour tous, et ne vous appartient pas. Après 17 choix, les autres retournent dans la boîte. Nous ne connaissons les modules que de seconde main, par des tutoriels tirés des livrets de l’éditeur, alea, et par des versions informatiques. Les noms coréens des bâtiments ne sont pas officiels.
      ko: 내 것이 된 게 아니라 이제 누구나 지을 수 있는 거예요. 17종을 고르면 나머지는 상자에 넣어요. 모듈 규칙은 제작사 alea의 규칙서를 풀이한 해설과 컴퓨터 버전, 곧 2차 자료를 따랐어요. **모듈 건물의 한국어 이름은 비공식 번역이에요.**

  - id: copies
    rules: [PR-new-4]
    position:
      players: 2
      options: {modules: [new-buildings]}
    zones: [purses]
    say:
      en: A small building normally enters with both its copies. This is a two-player game, and A picks the Church. **How many Churches go on the board?**
      fr: Un petit bâtiment entre d’ordinaire en jeu en deux exemplaires. Ici, on joue à deux, et A retient l’Église. **Combien d’Églises vont sur le plateau ?**
      ko: 일반 건물은 보통 2채가 함께 들어와요. 지금은 2인 게임이고 A가 교회를 골랐어요. **게임판에 교회를 몇 채 올릴까요?**
    then: [draft church]
    ask: moved("church")
    miss:
      en: Two-player games have a single copy of every commercial building.
      fr: À deux joueurs, chaque bâtiment beige n’existe qu’en un exemplaire.
      ko: 2인 게임에서는 상업 건물이 모두 1채씩이에요.
    done:
      en: >-
        Only one, as for the old commercial buildings. Production buildings are never drafted: all of them are laid out.
      fr: Une seule, comme pour les anciens bâtiments beiges. Les bâtiments industriels, eux, sont tous installés sans sélection.
      ko: 기존 상업 건물처럼 1채뿐이에요. 생산 건물은 고르지 않고 언제나 모두 놓아요.

  - id: first-forest
    rules: [PR-new-11]
    position:
      players: [{land: [corn*, forest], buildings: [lumberyard*]}, {}, {}]
      offer: [fruit, sugar, sugar, coffee]
      options: {modules: [new-buildings]}
    moves: [role planter]
    zones: [offer, player:A]
    say:
      en: With a **Lumberyard**, you may lay the estate that you take face down, as a **forest**. It grows nothing, but every two forests take 1 off each building. **Complete a pair.**
      fr: >-
        Avec une **Scierie**, vous pouvez retourner la plantation que vous prenez : c’est une **Forêt**. Rien n’y pousse, mais chaque paire de Forêts réduit de 1 le prix de tout bâtiment. **Complétez une paire.**
      ko: >-
        **제재소**가 있으면 가져온 농장을 뒤집어 **숲**으로 놓을 수 있어요. 숲에서는 아무것도 자라지 않지만, 2개마다 건물이 1씩 싸져요. **숲 한 쌍을 완성해 보세요.**
    goal: count(A.land, "forest") == 2
    solution: [plant coffee forest]
    miss:
      en: That is no forest. Choose an estate in the Lumberyard’s row, to turn it over.
      fr: Ce n’est pas une Forêt. Choisissez une plantation dans la rangée de la Scierie pour la retourner.
      ko: 그건 숲이 아니에요. 제재소 줄에서 뒤집을 농장을 골라 보세요.
    done:
      en: It stays a forest for good, and never needs a worker. Turning over the only coffee also keeps it from the others.
      fr: C’est une Forêt pour de bon, et elle n’aura jamais besoin d’ouvrier. Retourner l’unique café est aussi un moyen d’en priver les autres.
      ko: 한번 숲이 되면 되돌릴 수 없고, 일꾼도 필요 없어요. 하나뿐인 커피를 뒤집으면 다른 사람이 못 가져가게 막을 수도 있어요.

  - id: forest-price
    rules: [PR-new-11, PR-open-6, PR-modules-3]
    position:
      players: [{}, {coins: 3, land: [quarry*, quarry*, forest, forest, forest], buildings: [lumberyard]}, {}]
      options: {modules: [new-buildings]}
    moves: [role builder, pass]
    zones: [player:B]
    values: {cost: cost("storehouse")}
    say:
      en: >-
        B, who is not the Builder, wants the Storehouse: cost { $cost }, worth 1 point. As usual, quarries take off no more than its points. Forests have no such limit, and need no worker. **What does B pay?**
      fr: >-
        B, qui n’est pas Bâtisseur, veut le Hangar : il coûte { $cost } et vaut 1 point. Comme toujours, la réduction des Carrières ne dépasse pas ses points imprimés. Les Forêts échappent à cette limite et se passent d’ouvrier. **Combien paie B ?**
      ko: 건축가가 아닌 B가 저장고(비용 { $cost }, 1점)를 지으려 해요. 채석장 할인은 평소처럼 건물의 승점까지예요. 숲은 그런 한도도 없고 일꾼도 필요 없어요. **B는 얼마를 낼까요?**
    then: [build storehouse]
    ask: 0 - gain(B.coins)
    miss:
      en: Only one quarry counts for a 1-point building, and three forests make only one pair.
      fr: Une seule Carrière compte pour un bâtiment à 1 point, et trois Forêts ne font qu’une paire.
      ko: 1점짜리 건물에는 채석장이 하나만 적용되고, 숲 3개는 한 쌍이에요.
    done:
      en: One quarry and one pair of forests. **Disputed:** we follow the French tutorial, which gives the discount even with this empty Lumberyard. A computer version of the Special Edition requires a worker on it.
      fr: Une Carrière et une paire de Forêts. **Point discuté :** nous suivons le tutoriel français, qui accorde la réduction même avec cette Scierie inoccupée. Une version informatique de l’Édition Spéciale y exige un ouvrier.
      ko: 채석장 하나와 숲 한 쌍이에요. **이견 있음:** 프랑스어 해설을 따라 제재소가 비어 있어도 할인해요. 스페셜 에디션의 컴퓨터 버전에서는 제재소에 일꾼이 있어야 해요.

  - id: look-first
    rules: [PR-new-7, PR-open-7]
    position:
      players: [{land: [corn*], buildings: [lumberyard*, hacienda*]}, {}, {}]
      offer: [corn, fruit, fruit, sugar]
      stack: [tobacco]
      options: {modules: [new-buildings]}
    moves: [role planter]
    zones: [offer, player:A]
    say:
      en: You have a Hacienda too, and may look at its tile before you decide. You want nothing but corn. **Draw from the stack, and make a forest of anything else.**
      fr: Vous avez aussi une Hacienda, et pouvez regarder sa tuile avant de décider. Vous ne voulez que du maïs. **Piochez, et faites une Forêt de toute autre plantation.**
      ko: 대규모 농장도 있으면 뽑은 타일을 보고 나서 정할 수 있어요. 나는 옥수수만 원해요. **더미에서 뽑고, 옥수수가 아니면 숲으로 만들어 보세요.**
    goal: played("plant forest") > 0
    solution: [draw, plant forest]
    miss:
      en: Tap the stack first. Then turn over the tile that comes.
      fr: Touchez d’abord la pile, puis retournez la tuile obtenue.
      ko: 먼저 더미를 누르고, 나온 타일을 뒤집어 보세요.
    done:
      en: Your usual pick is still to come. If that is a forest, a Hospital’s worker goes to your portrait. **Disputed:** our 1897 sources allow Hacienda and Lumberyard together; in the 2004 expansion, a game has only one of the two.
      fr: Il vous reste à choisir votre tuile habituelle. Si vous en faites une Forêt, l’ouvrier que donnerait un Hôpital va sur votre Portrait. **Point discuté :** nos sources sur l’édition 1897 autorisent l’Hacienda avec la Scierie ; l’extension de 2004 n’admet que l’une des deux par partie.
      ko: 평소대로 고를 타일은 아직 남아 있어요. 그 타일을 숲으로 놓으면 병원으로 받는 일꾼은 초상화로 가요. **이견 있음:** 1897판 자료는 대규모 농장과 제재소를 함께 쓰지만, 2004년 확장은 한 게임에 둘 중 하나만 써요.

  - id: short-of-coins
    rules: [PR-new-12]
    position:
      players: [{coins: 2, points: 4, goods: {corn: 2}, buildings: [black-market*]}, {}, {}]
      options: {modules: [new-buildings]}
    moves: [role builder, build church]
    zones: [player:A]
    say:
      en: You want the Church, but lack coins. At the **Black Market**, a worker, a good and a point can each stand in for one missing coin. **Raise the rest.**
      fr: Vous voulez l’Église, mais il vous manque des Pesos. Au **Marché Noir**, un ouvrier, un baril et un point peuvent chacun remplacer un Peso manquant. **Trouvez le reste.**
      ko: 교회를 짓고 싶은데 주화가 모자라요. **암시장**에서는 일꾼 1명, 상품 1개, 승점 1점을 각각 모자란 주화 1개 대신 낼 수 있어요. **나머지를 마련해 보세요.**
    goal: count(A.buildings, "church") == 1
    solution: [return corn, return point]
    traps: [dismiss black-market, {moves: [return corn, return corn]}]
    done:
      en: No more than one worker, one good and one point, and never the Black Market’s own worker. It only covers what is missing, so your purse always ends up empty.
      fr: >-
        Pas plus d’un ouvrier, d’un baril et d’un point, et jamais l’ouvrier du Marché Noir. Il ne fournit que ce qui manque : votre bourse finit donc toujours vide.
      ko: 일꾼, 상품, 승점 각각 하나씩만 되고, 암시장에 놓인 일꾼은 낼 수 없어요. 모자란 만큼만 채워 주므로 지은 뒤에는 주화가 늘 0개예요.

  - id: statue
    rules: [PR-new-22, PR-new-16, PR-new-8, PR-open-8]
    position:
      players: [{coins: 9, buildings: [church*, school*]}, {}, {}]
      options: {modules: [new-buildings]}
    moves: [role builder]
    zones: [player:A]
    values: {statue: 'rules.figures.buildings["statue"].points'}
    say:
      en: >-
        The **Church** pays 1 point when you build something worth 2 or 3, and 2 for a large commercial building. You build such a one: the **Statue**, worth { $statue }. **By how much does your score rise?**
      fr: >-
        L’**Église** rapporte 1 point quand vous construisez un bâtiment qui en vaut 2 ou 3, et 2 points pour un grand bâtiment beige. Vous en construisez justement un : la **Statue**, à { $statue } points. **De combien votre score augmente-t-il ?**
      ko: >-
        **교회**는 2~3점짜리 건물을 지으면 1점, 고급 건물을 지으면 2점을 줘요. 고급 건물인 { $statue }점짜리 **기념비**를 지어요. **내 점수는 몇 점 오를까요?**
    then: [build statue]
    ask: gain(A.score)
    miss:
      en: Add the Church’s points for a large building to the Statue’s own.
      fr: Ajoutez aux points de la Statue ceux que l’Église donne pour un grand bâtiment beige.
      ko: 기념비의 승점에, 고급 건물을 지을 때 교회가 주는 점수를 더해 보세요.
    done:
      en: The Statue does nothing else and has no slot, so your School’s worker went to the portrait. **Disputed:** one computer version gives it a slot.
      fr: >-
        La Statue ne fait rien d’autre et n’a pas d’emplacement : l’ouvrier fourni par votre École est allé sur votre Portrait. **Point discuté :** une version informatique lui donne un emplacement.
      ko: 기념비는 다른 기능도 일꾼 칸도 없어서 학교로 받은 일꾼은 초상화로 갔어요. **이견 있음:** 한 컴퓨터 버전에는 일꾼 칸이 하나 있어요.

  - id: last-chip
    rules: [PR-modules-2]
    position:
      players: [{coins: 5, buildings: [church*]}, {}, {}]
      supply: {points: 1}
      options: {modules: [new-buildings]}
    moves: [role builder]
    zones: [supply, player:A]
    say:
      en: One point chip is left, and your Church is about to earn it. This is not the Captain’s phase. **Does that make this the last round?**
      fr: Il reste un seul jeton PV, et votre Église va vous le rapporter. Nous ne sommes pas dans la phase du Capitaine. **Ce tour sera-t-il quand même le dernier ?**
      ko: 승점 칩이 하나 남았는데 교회 덕분에 내가 그 칩을 받게 돼요. 지금은 선적 단계가 아니에요. **그래도 이번이 마지막 라운드가 될까요?**
    then: [build small-wharf]
    ask: last_round
    miss:
      en: What counts is that the chips run out, not in which phase.
      fr: Ce qui compte, c’est que les jetons s’épuisent, peu importe dans quelle phase.
      ko: 어느 단계인지가 아니라 칩이 떨어졌는지가 중요해요.
    done:
      en: Points that a module gives during play are chips too, so the end can now be set off in any phase.
      fr: >-
        Les points qu’un module rapporte en cours de partie sont aussi des jetons PV : la fin peut donc se déclencher dans n’importe quelle phase.
      ko: 게임 중에 모듈로 받는 승점도 칩으로 받으므로, 이제 어느 단계에서든 종료 조건이 채워질 수 있어요.

  - id: cathedral
    rules: [PR-new-21]
    position:
      players: [{land: [corn*, corn, corn, corn, forest, forest, forest, quarry*, quarry, quarry, sugar, sugar], buildings: [cathedral*]}, {}, {}]
      options: {modules: [new-buildings]}
    zones: [player:A]
    say:
      en: The **Cathedral** rewards land tiles that come in threes of a kind. At the end, one set scores 1 point, two score 3, three score 6 and four score 10. **What is its bonus here?**
      fr: La **Cathédrale** récompense les séries de trois tuiles identiques sur vos Parcelles. En fin de partie, une série vaut 1 point, deux en valent 3, trois 6 et quatre 10. **Quel est son bonus ici ?**
      ko: >-
        **대성당**은 같은 토지 타일 3개를 한 묶음으로 세요. 게임이 끝날 때 한 묶음이면 1점, 두 묶음이면 3점, 세 묶음이면 6점, 네 묶음이면 10점이에요. **여기서 추가 점수는 몇 점일까요?**
    ask: bonus(A, "cathedral")
    miss:
      en: Group the quarries and the forests as well, with or without workers. A fourth like tile adds nothing.
      fr: Groupez aussi les Carrières et les Forêts, avec ou sans ouvriers. Une quatrième tuile identique n’ajoute rien.
      ko: 채석장과 숲도 일꾼과 상관없이 묶음이 돼요. 네 번째 타일은 점수에 보탬이 되지 않아요.
    done:
      en: Corn, forests and quarries make three sets. The two sugar estates fall one short.
      fr: Maïs, Forêts et Carrières font trois séries. Pour le sucre, il manque une plantation.
      ko: 옥수수, 숲, 채석장으로 세 묶음이에요. 설탕은 하나가 모자라요.

recap:
  - en: Take turns to draft 17 commercial buildings, by cost. Picking is not buying.
    fr: On retient à tour de rôle 17 bâtiments beiges, selon leur coût. Retenir n’est pas acheter.
    ko: 상업 건물 17종을 비용에 맞춰 돌아가며 골라요. 고른다고 사는 것은 아니에요.
  - en: Every two forests take 1 off, beyond the quarry limit.
    fr: Chaque paire de Forêts réduit le prix de 1, même au-delà de la limite des Carrières.
    ko: 숲은 2개마다 1씩, 채석장 한도와 별개로 깎아 줘요.
  - en: >-
      The Black Market covers up to three missing coins: a worker, a good, a point.
    fr: Le Marché Noir fournit jusqu’à trois Pesos manquants, contre un ouvrier, un baril et un point.
    ko: 암시장은 일꾼, 상품, 승점으로 모자란 주화를 3개까지 채워 줘요.
  - en: Points that buildings earn during play are chips, and can end the game.
    fr: Les points que les bâtiments rapportent en cours de partie sont des jetons PV, et peuvent déclencher la fin.
    ko: 게임 중에 건물 기능으로 받는 승점도 칩에서 나가므로 게임을 끝낼 수 있어요.

format: 1
game: puerto-rico
title: {en: The Planter, fr: Le Paysan, ko: 개척자}
summary:
  en: Take a new estate, or a quarry.
  fr: Prenez une plantation, ou une Carrière.
  ko: 새 농장이나 채석장을 가져와요.
chapter: {en: The seven roles, fr: Les sept personnages, ko: 일곱 가지 역할}

steps:
  - id: new-land
    rules: [PR-planter-1, PR-planter-2, PR-planter-4]
    position: {offer: [corn, fruit, sugar, coffee], stack: [tobacco, tobacco, fruit, corn]}
    moves: [role planter]
    zones: [offer, player:A]
    say:
      en: A has chosen the **Planter**. Everyone may take one face-up estate, for free. A’s advantage is to take a **quarry** instead.
      fr: "A a choisi le **Paysan**. Chacun peut prendre une plantation visible, gratuitement. Le privilège de A : prendre une **Carrière** à la place."
      ko: A가 **개척자**를 골랐어요. 모두 공개된 농장을 하나씩 공짜로 가져갈 수 있어요. A에게는 농장 말고 **채석장**을 고를 수 있는 혜택이 있어요.
    watch:
      - plant quarry
      - move: plant coffee
        say:
          en: A quarry grows nothing, but once staffed it makes buildings cheaper. Now B and C pick from the row.
          fr: Une Carrière ne produit rien, mais une fois occupée, elle réduit le prix des bâtiments. B et C se servent maintenant dans la rangée.
          ko: 채석장에서는 상품이 나오지 않지만 일꾼을 놓으면 건물값이 싸져요. 이제 B와 C가 농장을 골라요.
      - move: plant corn
        zones: [offer, player:B]
        say:
          en: B took the coffee, and C will take the corn. Keep an eye on the estates that are left.
          fr: B a pris le café, C va prendre le maïs. Gardez un œil sur les plantations qui restent.
          ko: B는 커피를 가져갔고 C는 옥수수를 가져갈 거예요. 남는 농장이 어떻게 되는지 보세요.
    done:
      en: The leftovers were discarded, and a whole new row was turned up, with one more estate than there are players.
      fr: Les plantations restantes sont défaussées, et l’on en révèle de nouvelles, une de plus qu’il n’y a de joueurs.
      ko: 남은 농장은 모두 버리고 인원수보다 하나 많게 새로 펼쳤어요.

  - id: last-pick
    rules: [PR-planter-1]
    position: {offer: [corn, fruit, sugar, coffee]}
    moves: [role planter]
    zones: [offer]
    say:
      en: A is about to take the coffee, and B the corn. **How many estates will C have to choose from?**
      fr: A va prendre le café, et B le maïs. **Entre combien de plantations C pourra-t-il choisir ?**
      ko: A는 커피를, B는 옥수수를 가져가려고 해요. **C는 농장 몇 개 중에서 고르게 될까요?**
    then: [plant coffee, plant corn]
    ask: len(offer)
    traps:
      - answer: start(len(offer))
        mistake: plantations-refill-at-once
        say:
          en: A tile that is taken is not replaced. New ones come only after the phase.
          fr: Une tuile prise n’est pas remplacée. Les nouvelles n’arrivent qu’après la phase.
          ko: 가져간 자리는 바로 채우지 않아요. 새 농장은 단계가 끝난 뒤에 펼쳐요.
    miss:
      en: Count the face-up estates, and take away the two that go.
      fr: Comptez les plantations visibles et retirez les deux qui partent.
      ko: 공개된 농장에서 가져간 두 개를 빼 보세요.
    done:
      en: The later you sit, the less choice you have.
      fr: Plus on joue tard, moins on a le choix.
      ko: 순서가 늦을수록 고를 것이 줄어요.

  - id: take-a-quarry
    rules: [PR-planter-2]
    position: {offer: [corn, fruit, sugar, tobacco]}
    moves: [role planter]
    zones: [offer, player:A]
    say:
      en: Now you are the Planter, and you plan to build a great deal. **Use your advantage.**
      fr: À vous d’être Paysan, et vous comptez beaucoup bâtir. **Profitez de votre privilège.**
      ko: 이번에는 내가 개척자예요. 건물을 많이 지을 계획이에요. **혜택을 써 보세요.**
    goal: count(A.land, "quarry") == 1
    solution: [plant quarry]
    miss:
      en: Anyone could do that. The quarries lie next to the stack.
      fr: Cela, tout le monde peut le faire. Les Carrières sont à côté de la pile.
      ko: 그건 누구나 할 수 있어요. 채석장은 더미 옆에 있어요.
    done:
      en: The quarry comes **instead of** an estate. Like every new tile, it arrives with no worker.
      fr: La Carrière **remplace** la plantation. Comme toute nouvelle tuile, elle arrive sans ouvrier.
      ko: 채석장은 농장 **대신** 받는 거예요. 새 타일이 다 그렇듯 일꾼 없이 들어와요.

  - id: not-your-quarry
    rules: [PR-planter-2, PR-planter-1]
    position:
      governor: C
      offer: [corn, fruit, sugar, tobacco]
      players: [{buildings: [small-sugar-mill]}, {}, {}]
    moves: [role planter, plant quarry]
    zones: [offer, player:A]
    say:
      en: C chose the Planter and took a quarry. You would like one too, or else a crop for your building. **Take the best tile that you may.**
      fr: C a choisi le Paysan et pris une Carrière. Vous en voudriez une aussi ou, à défaut, de quoi alimenter votre bâtiment. **Prenez la meilleure tuile à laquelle vous avez droit.**
      ko: C가 개척자를 골라 채석장을 가져갔어요. 나도 채석장이 탐나고, 안 되면 내 공장에 맞는 작물이 필요해요. **가져올 수 있는 가장 좋은 타일을 고르세요.**
    goal: count(A.land, "sugar") == 1
    solution: [plant sugar]
    traps:
      - {moves: [plant quarry], mistake: anyone-takes-quarry}
    miss:
      en: That leaves your mill with nothing to work on. Which crop does it need?
      fr: Votre raffinerie n’aura rien à traiter. De quelle culture a-t-elle besoin ?
      ko: 그러면 공장에서 가공할 것이 없어요. 어떤 작물이 필요한 공장인가요?
    done:
      en: Quarries are the chooser’s advantage. But your mill now has its cane.
      fr: La Carrière est le privilège de celui qui a choisi. Mais votre raffinerie a maintenant sa canne.
      ko: 채석장은 개척자를 고른 사람의 혜택이에요. 그래도 설탕 공장에 맞는 농장이 생겼네요.

  - id: fresh-row
    rules: [PR-planter-4]
    position: {players: 4, offer: [corn, fruit, fruit, sugar, coffee]}
    moves: [role planter, plant quarry, plant coffee, plant corn]
    zones: [offer]
    say:
      en: Four are playing. D, the last, takes the sugar, and you tidy up. **How many new estates do you turn up?**
      fr: Vous jouez à quatre. D, le dernier, prend le sucre, et c’est vous qui rangez. **Combien de nouvelles plantations révélez-vous ?**
      ko: 4인 게임이에요. 마지막으로 D가 설탕을 가져가면 내가 정리해요. **농장을 새로 몇 개 펼칠까요?**
    then: [plant sugar]
    ask: moved(kind="land", source="stack", target="offer")
    traps:
      - answer: len(offer) - moved(kind="land", target="discard")
        say:
          en: Don’t just fill the gaps. The leftovers are discarded first.
          fr: "Il ne s’agit pas de boucher les trous : on défausse d’abord ce qui reste."
          ko: 빈자리만 채우는 게 아니에요. 남은 농장부터 버려요.
    miss:
      en: A new row has one more estate than there are players.
      fr: Une nouvelle rangée compte une plantation de plus qu’il n’y a de joueurs.
      ko: 새로 펼치는 농장은 인원수보다 하나 많아요.
    done:
      en: Always a whole new row, so an estate that you leave will not wait for you.
      fr: "La rangée est toujours renouvelée en entier : la plantation que vous laissez ne vous attendra pas."
      ko: 늘 전부 새로 펼쳐요. 이번에 놓친 농장은 기다려 주지 않아요.

  - id: short-stack
    rules: [PR-planter-5]
    position:
      offer: [corn, fruit, sugar, coffee]
      stack: [tobacco]
      discard: [corn, corn, corn, corn, corn, corn, corn, corn, fruit, fruit, fruit, fruit, fruit, fruit, fruit, fruit,
        fruit, sugar, sugar, sugar, sugar, sugar, sugar, sugar, sugar, sugar, sugar, tobacco, tobacco, tobacco, tobacco,
        tobacco, tobacco, tobacco, tobacco, coffee, coffee, coffee, coffee, coffee, coffee, coffee]
    moves: [role planter, plant coffee, plant corn]
    zones: [offer]
    say:
      en: Later in a three-player game, the stack is down to its last tile. C takes the sugar and ends the phase. **How many estates will the new row have?**
      fr: Plus tard, à trois joueurs, il ne reste qu’une tuile dans la pile. C prend le sucre et clôt la phase. **Combien de plantations comptera la nouvelle rangée ?**
      ko: 3인 게임 후반, 더미에 타일이 하나만 남았어요. C가 설탕을 가져가면 단계가 끝나요. **새로 펼쳐지는 농장은 몇 개일까요?**
    then: [plant sugar]
    ask: len(offer)
    miss:
      en: The discards are not gone for good. They can make a new stack.
      fr: "La défausse n’est pas perdue : elle peut former une nouvelle pile."
      ko: 버린 타일도 다시 써요. 섞어서 새 더미를 만들 수 있어요.
    done:
      en: Use up the stack, then shuffle all the discards and carry on. If even those run out, the row stays short.
      fr: On épuise la pile, puis on mélange toute la défausse pour continuer. S’il en manque encore, la rangée reste incomplète.
      ko: 더미를 다 쓰면 버린 타일을 모두 섞어 이어서 펼쳐요. 그래도 모자라면 모자란 대로 진행해요.

  - id: no-room
    rules: [PR-planter-3, PR-tile-3]
    position:
      offer: [corn, sugar, tobacco, coffee]
      players: [{land: [corn*, corn*, corn, fruit*, fruit, fruit, fruit, sugar*, sugar, sugar, quarry*, quarry]}, {}, {}]
    zones: [offer, player:A]
    values: {spaces: rules.figures.land_spaces}
    say:
      en: All { $spaces } of your land spaces are filled. You choose the Planter, hoping to swap an empty fruit estate for that coffee. **May you?**
      fr: Vos { $spaces } Parcelles sont prises. Vous choisissez le Paysan dans l’espoir d’échanger une plantation de fruits vide contre ce café. **En avez-vous le droit ?**
      ko: 토지 { $spaces }칸이 다 찼어요. 개척자를 골라서 빈 과일 농장을 커피 농장으로 바꾸고 싶어요. **그래도 될까요?**
    then: [role planter]
    ask: to_move == A and legal("plant coffee") > 0
    miss:
      en: A tile, once placed, never leaves your board.
      fr: Une tuile posée ne quitte plus jamais votre plateau.
      ko: 한번 놓은 타일은 개인판에서 뺄 수 없어요.
    done:
      en: You may slide tiles around, but never remove one. With no free space, you take nothing.
      fr: On peut déplacer ses tuiles, jamais en retirer. Sans Parcelle libre, on ne prend rien.
      ko: 타일은 자리를 옮길 수는 있어도 뺄 수는 없어요. 빈칸이 없으면 아무것도 못 가져와요.

recap:
  - en: Everyone may take **one face-up estate**. The row is not topped up in between.
    fr: Chacun peut prendre **une plantation visible**. On ne complète pas la rangée entre deux joueurs.
    ko: 모두 **공개된 농장 하나**를 가져갈 수 있어요. 중간에 채우지 않아요.
  - en: The Planter may take **a quarry instead**, while any are left.
    fr: Le Paysan peut prendre **une Carrière à la place**, tant qu’il en reste.
    ko: 개척자는 **채석장**이 남아 있으면 농장 대신 고를 수 있어요.
  - en: Afterwards, discard the rest and turn up **one more than there are players**.
    fr: Ensuite, on défausse le reste et l’on en révèle **une de plus qu’il n’y a de joueurs**.
    ko: 끝나면 남은 농장을 버리고 **인원수보다 하나 더** 펼쳐요.

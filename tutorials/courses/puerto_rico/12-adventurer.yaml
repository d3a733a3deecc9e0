format: 1
game: puerto-rico
title: {en: The Adventurer, fr: L’Aventurier, ko: 탐험가}
summary:
  en: A coin for you, and nothing for anyone else.
  fr: Un Peso pour vous, et rien pour les autres.
  ko: 나만 주화를 받고 끝나요.
values:
  earned: gain(A.coins)

steps:
  - id: strike-gold
    rules: [PR-adventurer-1]
    position: {players: 4}
    zones: [roles, purses]
    say:
      en: With two, four or five players there is one more role, and it is the simplest. A chooses the **Adventurer**.
      fr: À deux, quatre ou cinq joueurs, il y a un personnage de plus, le plus simple de tous. A choisit l’**Aventurier**.
      ko: 2인, 4인, 5인 게임에는 가장 간단한 역할이 하나 더 있어요. A가 **탐험가**를 골라요.
    watch: [role adventurer]
    done:
      en: A took { COUNT($earned, "coins") } from the bank, and that was the whole phase.
      fr: A prend { COUNT($earned, "coins") } à la Banque, et la phase est déjà finie.
      ko: >-
        A가 은행에서 { COUNT($earned, "coins", josa: "을") } 받고 단계가 바로 끝났어요.

  - id: and-the-others
    rules: [PR-adventurer-1]
    position: {players: 4, taken: [planter], roles: {adventurer: 1}}
    zones: [roles, purses]
    say:
      en: Now B chooses the Adventurer. **How many coins does C gain?**
      fr: Cette fois, B choisit l’Aventurier. **Combien de Pesos C gagne-t-il ?**
      ko: 이번에는 B가 탐험가를 골라요. **C는 주화를 몇 개 받을까요?**
    then: [role adventurer]
    ask: gain(C.coins)
    traps:
      - answer: moved(rule="PR-adventurer-1")
        mistake: prospector-pays-all
        say:
          en: Everybody plays the other roles, but this one is only an advantage.
          fr: Tout le monde joue les autres personnages, mais celui-ci n’est qu’un privilège.
          ko: 다른 역할은 모두가 함께 하지만 탐험가에는 혜택만 있어요.
    miss:
      en: Every coin here goes to the player who chose the role.
      fr: Ici, tous les Pesos vont à celui qui a choisi le personnage.
      ko: 주화는 모두 역할을 고른 사람이 가져요.
    done:
      en: It is the one role that gives your rivals nothing.
      fr: C’est le seul personnage qui n’offre rien à vos rivaux.
      ko: 남에게 아무것도 주지 않는 유일한 역할이에요.

  - id: best-purse
    rules: [PR-adventurer-1, PR-round-2]
    position: {players: 4, roles: {captain: 2, adventurer: 2, trader: 1}}
    zones: [roles, player:A]
    values: {target: end(gain(A.coins))}
    say:
      en: You have no goods, and need money. **Gain { COUNT($target, "coins") } with one choice.**
      fr: Vous n’avez pas de marchandises, et il vous faut de l’argent. **Gagnez { COUNT($target, "coins") } en un seul choix.**
      ko: >-
        상품은 없고 돈은 급해요. **역할 하나로 { COUNT($target, "coins", josa: "을") } 벌어 보세요.**
    goal: gain(A.coins) >= 3
    solution: [role adventurer]
    miss:
      en: That brought { COUNT($earned, "coins") }. One role adds a coin to those lying on it.
      fr: Cela rapporte { COUNT($earned, "coins") }. L’un des personnages ajoute un Peso à ceux posés sur sa tuile.
      ko: 그러면 { COUNT($earned, "coins") }예요. 쌓인 주화에 하나를 더 얹어 주는 역할이 있어요.
    done:
      en: The coins on the tile, and one from the bank.
      fr: Les Pesos de la tuile, plus un de la Banque.
      ko: 타일 위의 주화에 은행에서 하나를 더 받았어요.
    chart: sankey

  - id: two-adventurers
    rules: [PR-round-6]
    position: {players: 5, governor: E, roles: {adventurer: 3, adventurer2: 1, builder: 1}}
    moves: [role adventurer]
    zones: [roles, player:A]
    values: {target: end(gain(A.coins))}
    say:
      en: Five are playing, and E has just snatched an Adventurer from under your nose. **Gain { COUNT($target, "coins") } anyway.**
      fr: Vous êtes cinq, et E vient de vous souffler un Aventurier. **Gagnez quand même { COUNT($target, "coins") }.**
      ko: >-
        5인 게임인데 E가 탐험가를 먼저 채 갔어요. **그래도 { COUNT($target, "coins", josa: "을") } 벌어 보세요.**
    goal: gain(A.coins) >= 2
    solution: [role adventurer2]
    traps: [role adventurer]
    miss:
      en: Look again. A game of five has two Adventurers.
      fr: "Regardez bien : à cinq, il y a deux Aventuriers."
      ko: 다시 보세요. 5인 게임에는 탐험가가 둘이에요.
    done:
      en: Each Adventurer gathers its own coins, and taking one leaves the other free.
      fr: Ce sont deux personnages distincts, chacun avec ses Pesos. Les deux peuvent être pris dans le même tour.
      ko: 둘은 서로 다른 역할이라 주화도 따로 쌓이고, 한 라운드에 둘 다 고를 수 있어요.

recap:
  - en: Choose the Adventurer for **one coin**, plus whatever lies on it. The others sit this phase out.
    fr: L’Aventurier rapporte **un Peso** à qui le choisit, en plus de ceux de la tuile. Personne d’autre ne joue.
    ko: 탐험가를 고른 사람만 타일 위의 주화와 함께 **주화 하나**를 받아요. 다른 사람은 아무것도 하지 않아요.
  - en: There is none with three players, one with two or four, and two with five.
    fr: Il n’y en a pas à trois joueurs ; il y en a un à deux ou quatre, et deux à cinq.
    ko: 3인에는 없고, 2인과 4인에는 하나, 5인에는 둘이에요.

format: 1
tagline:
  en: Grow it, build it, ship it.
  fr: Cultivez, bâtissez, expédiez.
  ko: 기르고, 짓고, 실어 보내요.
about:
  en: Whichever role you choose, everybody plays it. The art is to choose the one that helps you most.
  fr: Le personnage que vous choisissez fait jouer toute la table. Tout l’art est d’en profiter plus que les autres.
  ko: 내가 고른 역할을 모두가 함께 해요. 나에게 가장 이로운 역할을 고르는 것이 실력이에요.
credit:
  en: Puerto Rico 1897 is a game by Andreas Seyfarth.
  fr: Puerto Rico 1897 est un jeu d’Andreas Seyfarth.
  ko: 푸에르토리코 1897은 안드레아스 자이파르트의 게임이에요.

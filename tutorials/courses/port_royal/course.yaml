# The text of this course is model-written, its French and Korean included.
format: 1
tagline:
  en: One more card?
  fr: Encore une carte ?
  ko: 한 장만 더?
about:
  en: Turn up ships and people for as long as you dare, then take the best of the harbour.
  fr: Retournez navires et personnages tant que vous l’osez, puis faites votre choix.
  ko: 배짱껏 배와 인물을 펼친 뒤, 항구에서 가장 좋은 카드를 가져와요.
credit:
  en: Port Royal is a game by Alexander Pfister.
  fr: Port Royal est un jeu d’Alexander Pfister.
  ko: 포트로얄은 알렉산더 피스터의 게임이에요.

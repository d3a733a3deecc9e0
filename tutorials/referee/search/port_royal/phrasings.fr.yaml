# Ways of asking about each rule, one to a line (model-written). Under `none`: what no rule answers.
ROY-setup-1: |
  combien de joueurs
  peut-on jouer à deux
  jouable en solo
  on peut jouer à six
  nombre maximum de joueurs
ROY-setup-2: |
  combien de cartes dans le jeu
  quelle expédition pour cinq joueurs
  faut-il retirer une carte à 3 joueurs
  mise en place
  que change-t-on à 5 joueurs
ROY-setup-3: |
  avec combien de pièces on commence
  peut-on regarder le recto de ses pièces
  argent de départ
  une carte face cachée vaut combien
  combien de cartes distribue-t-on au début
ROY-setup-4: |
  d'où viennent les pièces
  où vont les pièces dépensées
  il n'y a pas de jetons de pièces
  on prend l'argent dans la pioche
  les cartes servent de monnaie
ROY-setup-5: |
  la pioche est vide
  on remélange la défausse
  plus de cartes à piocher
  quand mélange-t-on
ROY-setup-6: |
  la pioche et la défausse sont vides toutes les deux
  plus aucune carte ni pioche ni défausse
ROY-discover-1: |
  combien de cartes puis-je retourner
  dois-je piocher au moins une carte
  quand puis-je m'arrêter
  comment se déroule un tour
  phase de découverte
  puis-je continuer à piocher
ROY-discover-2: |
  où met-on une expédition retournée
  les expéditions restent en jeu à la fin du tour
  c'est quoi la réserve portuaire
  je pioche une expédition, que se passe-t-il
ROY-discover-3: |
  comment repousser un navire
  les épées sont dépensées
  peut-on repousser un navire avec un crâne
  faut-il autant d'épées ou plus
  repousser un bateau déjà dans le port
  à quoi servent les matelots
  combien de fois peut-on repousser
  où va le navire repoussé
  que signifie la tête de mort
ROY-discover-4: |
  suis-je obligé de repousser
  repousser est facultatif
  laisser entrer un navire malgré mes épées
  perdre son tour volontairement
ROY-discover-5: |
  deux navires de la même couleur
  que se passe-t-il si je perds mon tour
  les expéditions sont défaussées en cas d'échec
  les autres peuvent acheter après un bust
  je retourne un deuxième bateau bleu
  je n'arrive pas à repousser le second navire
ROY-discover-6: |
  le saltimbanque rapporte quand un joueur perd son tour
  mon bouffon paie si c'est moi qui bust
  qui gagne une pièce en cas d'échec
ROY-discover-7: |
  comment marche la taxation
  j'ai 13 pièces, j'en perds combien
  l'impôt arrondi inférieur ou supérieur
  qui paie la taxe
  égalité pour le plus d'épées
  celui qui a le moins de points gagne une pièce
  12 pièces ou plus on perd la moitié
ROY-trade-1: |
  combien de cartes puis-je prendre
  quatre couleurs de navires différentes
  avec 5 couleurs combien de cartes
  à quoi sert le gouverneur
  puis-je acheter plusieurs cartes
  deux gouverneurs se cumulent
ROY-trade-2: |
  que rapporte un navire
  comment recruter un personnage
  on garde le bateau après l'avoir pris
  suis-je obligé de prendre une carte
  comment gagner de l'argent
  faut-il payer pour prendre un navire
  phase de commerce
ROY-trade-3: |
  puis-je acheter pendant le tour d'un autre
  à qui paie-t-on la pièce
  faut-il payer le joueur actif
  prendre un navire sans argent hors de mon tour
  que deviennent les cartes restantes
  les autres joueurs peuvent prendre une carte
  payer après avoir encaissé le navire
ROY-trade-4: |
  un personnage agit dès son recrutement
  le gouverneur que je viens d'acheter donne une carte tout de suite
  la demoiselle compte immédiatement dans le même tour
ROY-person-1: |
  à quoi sert le négociant
  deux marchands de la même couleur se cumulent
  le négociant marche sur tous les navires
  négociant pendant le tour d'un autre
ROY-person-2: |
  à quoi sert la demoiselle
  les demoiselles se cumulent
  le coût peut descendre sous zéro
  la demoiselle réduit la pièce due au joueur actif
  réduction sur le recrutement
ROY-person-3: |
  à quoi sert l'amiral
  quand l'amiral rapporte 2 pièces
  les expéditions comptent pour l'amiral
  amiral pendant le tour des autres
  5 cartes dans le port
ROY-person-4: |
  à quoi sert le saltimbanque
  le bouffon rapporte si le port est vide
  plus aucune carte à prendre quand vient mon tour
  les saltimbanques se cumulent
ROY-person-5: |
  à quoi sert le touche-à-tout
  à quoi servent le colon, le prêtre et le capitaine
  le joker remplace un prêtre pour une expédition
  le capitaine a un pouvoir
ROY-expedition-1: |
  comment réaliser une expédition
  on défausse les personnages pour l'expédition
  je perds les points des personnages utilisés
  que rapporte une expédition
  je garde mes colons après l'expédition
ROY-expedition-2: |
  quand peut-on réaliser une expédition
  une expédition pendant le tour d'un autre
  l'expédition compte comme une carte prise
  plusieurs expéditions dans le même tour
  expédition après avoir perdu mon tour
ROY-end-1: |
  quand se termine la partie
  à 12 points on gagne tout de suite
  tout le monde rejoue un dernier tour
  combien de points pour finir
  qui joue en dernier
  on termine le tour de table
ROY-end-2: |
  qui gagne en cas d'égalité
  comment départager
  les pièces valent des points
  victoire partagée
  comment compte-t-on les points
ROY-end-3: |
  faut-il une expédition pour gagner
  peut-on gagner sans expédition
  variante de fin de partie
none: |
  combien de temps dure le jeu
  ce jeu est-il difficile
  où se trouve port royal
  qui a fait ce jeu
  peut-on voler un adversaire
  qui était barbe noire

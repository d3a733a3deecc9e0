# Ways of asking about each rule, one to a line (model-written). Under `none`: what no rule answers.
PR-parts-1: |
  combien de tuiles plantation dans la boîte
  il y a combien de carrières en tout
  nombre de plantations de chaque sorte
  combien de plantations de sucre existe-t-il
PR-parts-2: |
  combien de barils de chaque marchandise
  il y a combien de tonneaux de sucre dans le jeu
  quelles sont les marchandises du jeu
  nombre total de marchandises
PR-parts-3: |
  combien d'ouvriers dans la boîte
  contenu de la boîte
  combien de navires y a-t-il en tout
  combien de jetons PV dans le matériel
PR-parts-4: |
  quels sont les personnages
  combien de rôles y a-t-il
  combien de cases sur le plateau individuel
  liste des rôles du jeu
PR-parts-5: |
  combien d'exemplaires de chaque bâtiment
  combien de bâtiments en tout
  les grands bâtiments sont-ils uniques
  deux joueurs différents peuvent-ils avoir le même bâtiment
PR-parts-6: |
  la banque n'a plus de pesos
  l'argent est-il illimité
  le matériel est-il limité
  il manque des pièces dans la banque, on remplace
PR-parts-7: |
  les points de victoire sont-ils cachés
  peut-on cacher son argent
  dois-je montrer mes jetons
  peut-on regarder la pile de plantations
PR-setup-1: |
  mise en place
  mise en place à 4 joueurs
  combien de pesos au départ
  quels bateaux à 3 joueurs
  combien d'ouvriers dans la réserve à cinq
  combien de jetons PV à 4
  utilise-t-on l'aventurier à trois joueurs
  avec combien d'argent on commence à 5 joueurs
  à combien de joueurs peut-on jouer
PR-setup-2: |
  qui commence la partie
  comment désigner le premier gouverneur
  quelle plantation au départ
  qui reçoit du maïs au début
  le premier joueur commence avec de l'indigo ou du maïs
PR-setup-3: |
  commence-t-on avec un ouvrier
  a-t-on des bâtiments au départ
  y a-t-il des pièces sur les rôles au début
  la plantation de départ est-elle occupée
PR-setup-4: |
  que faire des ouvriers et jetons en trop à la mise en place
  le surplus reste dans la boîte
  les jetons non utilisés servent-ils
PR-round-1: |
  comment se déroule un tour
  peut-on choisir un rôle déjà pris
  est-on obligé de prendre un personnage
  dans quel ordre choisit-on les rôles
  à quoi sert le gouverneur
  deux joueurs peuvent choisir le même personnage
PR-round-2: |
  je prends les pièces posées sur le personnage
  peut-on dépenser tout de suite les pesos du rôle
  je garde l'argent sur le rôle si je ne fais pas l'action
  quand récupère-t-on les doublons sur la tuile
PR-round-3: |
  tout le monde fait l'action du rôle
  qui joue en premier dans une phase
  qui a droit au privilège
  la phase commence par le gouverneur ou celui qui a choisi
  les autres joueurs profitent-ils du personnage
PR-round-4: |
  peut-on renoncer à une action
  le privilège est-il obligatoire
  suis-je obligé d'utiliser l'effet d'un bâtiment
  quelles actions sont facultatives
PR-round-5: |
  que fait-on à la fin du tour
  on met une pièce sur les rôles non choisis
  qui devient gouverneur ensuite
  les pesos s'accumulent sur un personnage sans limite
  quand le gouverneur change-t-il
PR-round-6: |
  les deux aventuriers peuvent être pris dans le même tour
  les deux chercheurs d'or ont des pièces séparées
  pourquoi deux aventuriers
PR-tile-1: |
  un bâtiment fonctionne sans ouvrier
  faut-il un colon pour activer un bâtiment
  une carrière inoccupée marche
  que veut dire occupé
  mon port a un effet sans ouvrier dessus
PR-tile-2: |
  combien d'ouvriers par tuile
  peut-on mettre deux ouvriers sur une plantation
  combien de colons sur un bâtiment
  plusieurs ouvriers sur le même emplacement
PR-tile-3: |
  peut-on détruire un bâtiment
  puis-je retirer une plantation
  peut-on déplacer ses tuiles sur le plateau
  remplacer un bâtiment par un autre
  la position des bâtiments compte
PR-tile-4: |
  quand peut-on déplacer ses ouvriers
  puis-je bouger un colon n'importe quand
  mettre un ouvrier du portrait sur le bâtiment que je viens de construire
  déplacer un ouvrier en dehors de la phase du recruteur
PR-planter-1: |
  que fait le paysan
  comment obtenir une plantation
  combien de plantations peut-on prendre
  suis-je obligé de prendre une plantation
  on remplace tout de suite la plantation prise
  les plantations sont payantes
PR-planter-2: |
  qui peut prendre une carrière
  quel est le privilège du paysan
  comment obtenir une carrière
  le paysan prend une carrière en plus ou à la place
  tout le monde peut prendre une carrière
PR-planter-3: |
  mes 12 parcelles sont pleines
  combien de plantations au maximum
  il n'y a plus de carrières
  plus de place pour une plantation
PR-planter-4: |
  que deviennent les plantations restantes
  combien de plantations face visible
  quand renouvelle-t-on les plantations
  on défausse les tuiles non prises après le paysan
  combien de plantations révèle-t-on
PR-planter-5: |
  la pile de plantations est vide
  on remélange les plantations défaussées
  plus assez de tuiles plantation à révéler
  la pioche est épuisée
PR-planter-6: |
  à quoi sert le dépôt de matériaux
  le dépôt de matériaux permet de prendre une carrière
  deux carrières si je suis paysan avec le dépôt
PR-planter-7: |
  comment marche l'hacienda
  dois-je garder la tuile piochée avec l'hacienda
  l'hacienda donne une plantation en plus
  peut-on prendre une carrière avec l'hacienda
PR-planter-8: |
  hacienda avec la pile vide
  plus de tuiles dans la pioche pour l'hacienda
PR-planter-9: |
  à quoi sert l'hôpital
  l'hospice donne un colon sur la carrière
  l'hôpital marche sur la tuile de l'hacienda
  un ouvrier sur la nouvelle plantation avec l'hôpital
PR-planter-10: |
  hôpital quand la réserve d'ouvriers est vide
  plus d'ouvriers pour l'hospice, je prends sur le registre
PR-recruiter-1: |
  quel est le privilège du recruteur
  le maire a un colon en plus
  l'ouvrier bonus vient de la réserve ou du registre
  privilège du recruteur si la réserve est vide
PR-recruiter-2: |
  comment distribue-t-on les ouvriers
  que fait le recruteur
  combien de colons chacun reçoit
  comment obtenir des ouvriers
  répartition des ouvriers du registre
PR-recruiter-3: |
  puis-je réorganiser tous mes ouvriers au recruteur
  peut-on déplacer les colons déjà placés
  déplacer un ouvrier d'une plantation vers un bâtiment
PR-recruiter-4: |
  dois-je placer tous mes ouvriers
  que faire des ouvriers en trop
  puis-je garder un colon sur le portrait s'il reste un emplacement libre
  je n'ai pas de place pour mes ouvriers
PR-recruiter-5: |
  on place les ouvriers en même temps
  dans quel ordre place-t-on les colons
  puis-je attendre de voir le placement des autres
PR-recruiter-6: |
  combien d'ouvriers remet-on sur le registre
  comment remplir le bateau des colons
  les plantations vides comptent pour le registre
  minimum d'ouvriers sur le registre
  on compte les emplacements libres des bâtiments
PR-recruiter-7: |
  pas assez d'ouvriers pour remplir le registre
  il n'y a plus de colons dans la réserve
  la partie finit s'il reste pile assez d'ouvriers
  ouvriers épuisés
PR-builder-1: |
  combien de bâtiments peut-on construire par phase
  puis-je acheter deux bâtiments d'un coup
  que fait le bâtisseur
  suis-je obligé de construire
  comment construire un bâtiment
PR-builder-2: |
  quel est le privilège du bâtisseur
  le bâtisseur paie moins cher
  je gagne un peso si je ne construis pas en tant que bâtisseur
  réduction du bâtisseur
PR-builder-3: |
  à quoi servent les carrières
  combien de carrières puis-je utiliser pour un bâtiment
  la réduction des carrières est-elle limitée
  les carrières se cumulent
  réduction maximum par colonne
PR-builder-4: |
  un bâtiment peut-il être gratuit
  le privilège du bâtisseur se cumule avec les carrières
  comment calculer le prix d'un bâtiment
  le coût peut descendre sous zéro
PR-builder-5: |
  peut-on construire deux fois le même bâtiment
  avoir deux bâtiments identiques
  puis-je avoir le petit et le grand entrepôt
  faut-il la plantation pour construire le bâtiment industriel
  bâtiment en double
PR-builder-6: |
  un grand bâtiment prend combien de cases
  il me reste une case, puis-je construire un grand bâtiment
  combien de bâtiments au maximum dans ma ville
  les grands bâtiments occupent deux cases
PR-builder-7: |
  à quoi sert l'école
  l'université donne combien de colons sur le nouveau bâtiment
  l'école reçoit un ouvrier elle-même quand je la construis
PR-builder-8: |
  école quand la réserve d'ouvriers est vide
  plus d'ouvriers pour l'université, je prends sur le registre
PR-builder-9: |
  que se passe-t-il quand ma ville est pleine
  un joueur remplit ses 12 cases ville, les autres construisent encore
  la douzième case de bâtiment termine la partie
PR-builder-10: |
  les coûts de l'usine et de l'école sont inversés dans 1897
  l'usine coûte 7 ou 8
  le prix de l'université a changé
PR-craftsman-1: |
  que fait le producteur
  dans quel ordre produit-on
  tout le monde produit
  qui prend ses marchandises en premier
PR-craftsman-2: |
  le maïs a besoin d'un bâtiment
  comment produire du maïs
  pas de bâtiment industriel pour le maïs
PR-craftsman-3: |
  combien de marchandises je produis
  faut-il un bâtiment pour produire du sucre
  deux plantations de café et un ouvrier dans la brûlerie
  une plantation seule suffit pour produire
  comment calculer la production
  produire sans plantation
PR-craftsman-4: |
  pas assez de marchandises dans la réserve
  il n'y a plus de sucre quand je produis
  pénurie de barils
PR-craftsman-5: |
  quel est le privilège du producteur
  quand prend-on la marchandise supplémentaire
  le baril bonus peut être n'importe lequel
  bonus du producteur si je n'ai rien produit
PR-craftsman-6: |
  combien rapporte l'usine
  l'usine compte les sortes de marchandises produites
  l'usine avec cinq types différents
PR-craftsman-7: |
  suis-je obligé de produire
  peut-on refuser de produire
  puis-je produire moins
  ne produire qu'une partie de mes marchandises
PR-trader-1: |
  combien de marchandises peut-on vendre
  suis-je obligé de vendre
  que fait le marchand
  vendre plusieurs barils
  peut-on échanger des marchandises entre joueurs
PR-trader-2: |
  combien se vend le café
  prix de vente des marchandises
  peut-on vendre du maïs
  combien vaut le tabac
  combien rapporte la vente d'indigo
PR-trader-3: |
  quel est le privilège du marchand
  le marchand touche son bonus sans vendre
  un peso de plus pour le marchand
PR-trader-4: |
  puis-je vendre une marchandise déjà dans la maison de commerce
  deux marchandises identiques au magasin
  un autre joueur a déjà vendu du café
PR-trader-5: |
  peut-on vendre si la maison de commerce est pleine
  combien de places dans la maison de commerce
PR-trader-6: |
  quand vide-t-on la maison de commerce
  les marchandises restent dans la maison de commerce si elle n'est pas pleine
  on vide le magasin à chaque phase
PR-trader-7: |
  les deux marchés se cumulent
  à quoi sert le petit marché
  le grand marché s'applique au maïs
  petit et grand marché ensemble
PR-trader-8: |
  à quoi sert le comptoir
  avec le comptoir je vends une marchandise déjà présente
  comptoir et maison de commerce pleine
PR-captain-1: |
  comment se déroule la phase du capitaine
  peut-on charger plusieurs fois
  charger deux sortes de marchandises à mon tour
  dans quel ordre charge-t-on
PR-captain-2: |
  suis-je obligé de charger
  peut-on passer au capitaine
  puis-je refuser d'expédier pour garder mon café
  le chargement est obligatoire même avec un entrepôt
PR-captain-3: |
  un navire peut transporter plusieurs sortes de marchandises
  peut-on mélanger maïs et sucre sur un bateau
  deux marchandises différentes sur le même navire
PR-captain-4: |
  la même marchandise sur deux navires
  le bateau de maïs est plein, puis-je en charger sur un autre
  deux bateaux avec du sucre
PR-captain-5: |
  puis-je choisir la marchandise à charger
  dois-je charger celle dont j'ai le plus
  quelle marchandise charger en premier
PR-captain-6: |
  dois-je charger tous mes barils
  puis-je ne charger qu'une partie de mon sucre
  garder un baril en chargeant le reste
  faut-il charger le maximum
PR-captain-7: |
  quel navire dois-je choisir
  puis-je prendre un bateau plus petit
  faut-il choisir le plus grand navire vide
  plusieurs bateaux vides
PR-captain-8: |
  combien de points par marchandise chargée
  le café rapporte plus de points que le maïs
  que gagne-t-on en expédiant
PR-captain-9: |
  quel est le privilège du capitaine
  le capitaine a un point bonus à chaque chargement
  bonus du capitaine sans charger
PR-captain-10: |
  à quoi sert le port
  le port donne un point à chaque chargement
  le port fonctionne avec le chantier naval
PR-captain-11: |
  comment marche le chantier naval
  le chantier naval a une limite de capacité
  utiliser le chantier naval plusieurs fois
  chantier naval avec une marchandise déjà sur un navire
PR-captain-12: |
  suis-je obligé d'utiliser le chantier naval
  le chantier naval est facultatif
  utiliser le chantier à la place d'un navire qui a de la place
PR-captain-13: |
  puis-je utiliser le chantier naval après avoir passé
  quand s'arrête le chargement
  quand finit la phase du capitaine
PR-captain-14: |
  combien de marchandises garde-t-on après le capitaine
  que deviennent les barils non chargés
  je garde un baril ou une sorte
  les marchandises pourrissent
  limite de stockage sans entrepôt
  dois-je jeter mes marchandises restantes
PR-captain-15: |
  à quoi sert l'entrepôt
  combien de sortes garde le grand entrepôt
  les deux entrepôts se cumulent
  un baril en plus de l'entrepôt
PR-captain-16: |
  quand vide-t-on les navires
  un bateau pas plein est déchargé
  un navire plein part tout de suite
  les marchandises restent sur le bateau
  les barils expédiés retournent à la réserve
PR-captain-17: |
  on marque encore quand il n'y a plus de jetons PV
  pas assez de jetons pour mes points
  on note les points sur papier
PR-adventurer-1: |
  que fait l'aventurier
  tout le monde gagne un peso avec le chercheur d'or
  combien rapporte l'aventurier
PR-end-1: |
  quand se termine la partie
  conditions de fin de partie
  on finit le tour ou on s'arrête tout de suite
  combien de tours dans une partie
PR-end-2: |
  prendre pile le dernier jeton termine la partie
  plus de jetons PV, la partie est finie
  les joueurs restants choisissent encore un rôle au dernier tour
PR-end-3: |
  la partie se termine s'il n'y a plus de plantations
  remplir mes 12 parcelles déclenche la fin de partie
  plus de marchandises, fin du jeu
PR-score-1: |
  comment on gagne
  comment compte-t-on les points
  un bâtiment inoccupé rapporte ses points
  l'argent vaut des points à la fin
  faut-il un ouvrier pour le bonus d'un grand bâtiment
  comment gagner
  les marchandises restantes valent des points
  décompte final
PR-score-2: |
  combien rapporte la caserne de pompiers
  bonus de la guilde par bâtiment industriel
  la caserne compte les bâtiments inoccupés
PR-score-3: |
  combien rapporte la résidence
  les carrières comptent pour la résidence
  résidence avec 12 parcelles
PR-score-4: |
  combien rapporte la forteresse
  les ouvriers du portrait comptent pour la forteresse
PR-score-5: |
  combien rapporte la douane
  la douane compte les points des bâtiments ou les jetons
PR-score-6: |
  combien rapporte le palais du gouverneur
  l'hôtel de ville se compte lui-même
  quels bâtiments comptent pour le palais
PR-score-7: |
  qui gagne en cas d'égalité
  comment départager les ex aequo
  même score à la fin
PR-score-8: |
  toujours à égalité après le départage
  victoire partagée
  égalité de points et aussi d'argent et de marchandises
PR-two-1: |
  mise en place à deux
  peut-on jouer à 2 joueurs
  que retire-t-on à deux joueurs
  combien de pesos au départ à deux
  quels navires à 2 joueurs
PR-two-2: |
  combien d'exemplaires de bâtiments à deux
  quels bâtiments à 2 joueurs
PR-two-3: |
  combien de rôles chacun à deux joueurs
  comment choisit-on les personnages à 2
PR-two-4: |
  à deux, on choisit deux fois de suite
  à deux joueurs le gouverneur change quand
  pièce sur le rôle restant à 2 joueurs
PR-two-5: |
  la maison de commerce a toujours 4 places à deux
  minimum d'ouvriers sur le registre à deux joueurs
  les autres règles changent à deux
PR-diff-1: |
  les éditions diffèrent sur l'hôpital et l'hacienda
PR-diff-2: |
  le livret français dit toujours le plus grand navire
PR-diff-3: |
  l'édition spéciale finit la partie à la fin de la phase ou du tour
PR-diff-4: |
  variante qui inverse le coût de l'usine et de l'école
PR-diff-5: |
  ceux qui commencent avec du maïs ont un peso de moins
  variante d'équilibrage pour le maïs
PR-diff-6: |
  122 ou 126 points à cinq joueurs selon l'édition
PR-diff-7: |
  quand les barils du chantier naval retournent à la réserve
PR-diff-8: |
  les jetons épuisés dans une autre phase que le capitaine déclenchent la fin
PR-diff-9: |
  on distribue les plantations de départ avant ou après avoir révélé les visibles
PR-diff-10: |
  ma boîte a 16 plantations de fruits et 4 de café
  erreurs d'impression du premier tirage
none: |
  combien de temps dure le jeu
  ce jeu est-il difficile
  où se trouve porto rico
  qui a fait ce jeu
  quel bâtiment devrais-je viser
  peut-on voler un adversaire
  comment faire un bon café

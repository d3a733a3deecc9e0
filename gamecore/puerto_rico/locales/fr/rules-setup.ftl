topic = Mise en place

PR-setup-1 = À 3, 4 ou 5 joueurs, chacun part avec 2, 3 ou 4 Pesos, et la réserve compte 55, 75 ou 95 ouvriers et 75, 100 ou 126 points ; à 2 joueurs, 3 Pesos, 40 ouvriers et 65 points. Le Registre reçoit un ouvrier par joueur.
    .title = Mise en place selon le nombre de joueurs

PR-setup-2 = Désignez le premier Gouverneur comme vous voulez. Les premiers joueurs reçoivent une plantation de fruits, les derniers du maïs (un seul à 2 ou 3 joueurs, deux à 4 ou 5) ; mélangez ensuite le reste et révélez une tuile de plus qu’il n’y a de joueurs.
    .title = Premier Gouverneur et premières plantations

PR-setup-3 = Vous commencez avec vos Pesos et une plantation inoccupée : ni ouvrier, ni bâtiment, ni marchandise, ni point. Rien non plus sur les navires, la Maison de Commerce ou les personnages.
    .title = Ce qui commence vide

PR-setup-4 = Comptez les ouvriers et les jetons PV prévus pour votre nombre de joueurs et laissez le surplus dans la boîte. Il ne servira jamais : ces deux réserves sont l’horloge de la partie.
    .title = Matériel en trop

topic = Mise en place

PR-setup-1 = À 3, 4 ou 5 joueurs, chacun part avec 2, 3 ou 4 Pesos ; la réserve compte 55, 75 ou 95 ouvriers et 75, 100 ou 126 points, et le Registre reçoit en plus un ouvrier par joueur. Prenez les navires de 4-5-6, 5-6-7 ou 6-7-8 cales, et 0, 1 ou 2 Aventuriers ; le jeu à deux a sa propre mise en place.
    .title = Mise en place selon le nombre de joueurs

PR-setup-2 = Désignez le premier Gouverneur comme vous voulez. Les premiers joueurs reçoivent une plantation de fruits, les derniers du maïs (un seul à 2 ou 3 joueurs, deux à 4 ou 5) ; mélangez ensuite le reste et révélez une tuile de plus qu’il n’y a de joueurs.
    .title = Premier Gouverneur et premières plantations

PR-setup-3 = Vous commencez avec vos Pesos et une plantation inoccupée : ni ouvrier, ni bâtiment, ni marchandise, ni point. Rien non plus sur les navires, la Maison de Commerce ou les personnages.
    .title = Ce qui commence vide

PR-setup-4 = Comptez les ouvriers et les jetons PV prévus pour votre nombre de joueurs et laissez le surplus dans la boîte. Il ne servira jamais : ces deux réserves sont l’horloge de la partie.
    .title = Matériel en trop

topic = Matériel

PR-parts-1 = La boîte contient 50 plantations (10 de maïs, 12 de fruits, 11 de sucre, 9 de tabac, 8 de café) et 8 Carrières.
    .title = Tuiles plantation et Carrière

PR-parts-2 = Il y a 50 barils en tout : 11 de fruits, 11 de sucre, 10 de maïs, 9 de tabac et 9 de café.
    .title = Marchandises de la boîte

PR-parts-3 = Vous devez trouver 100 ouvriers, 126 points en jetons PV, le Registre du Personnel, une Maison de Commerce à 4 places et cinq Navires de Transport de 4, 5, 6, 7 et 8 cales.
    .title = Ouvriers, jetons et navires de la boîte

PR-parts-4 = Les personnages sont le Paysan, le Recruteur, le Bâtisseur, le Producteur, le Marchand, le Capitaine et deux Aventuriers ; une autre tuile désigne le Gouverneur. Chacun des 5 plateaux Domaine compte 12 cases Parcelle et 12 cases Ville.
    .title = Personnages et plateaux

PR-parts-5 = Les 23 bâtiments font 49 tuiles. Un petit bâtiment industriel existe en 4 exemplaires, un grand en 3, un petit bâtiment beige en 2, et chacun des cinq grands bâtiments beiges est unique.
    .title = Exemplaires de chaque bâtiment

PR-parts-6 = Quand les marchandises, les ouvriers, les tuiles ou les bâtiments sont épuisés, rien ne les remplace. Seule la Banque est illimitée : si les Pesos manquent, prenez autre chose à la place.
    .title = Ce qui peut s’épuiser
    .note = Un seul résumé du livret coréen dit que les Pesos sont illimités ; les versions informatiques du jeu le supposent aussi.

PR-parts-7 = Vous pouvez cacher vos jetons PV, mais ni vos Pesos ni vos marchandises. Personne ne regarde dans la pile de plantations.
    .title = Ce qui est secret

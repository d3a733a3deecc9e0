topic = Producteur

PR-craftsman-1 = Pendant la phase du Producteur, tout le monde produit. Le Producteur prend d’abord toutes ses marchandises dans la réserve, puis chacun fait de même en sens horaire.
    .title = Produire

PR-craftsman-2 = Chaque plantation de maïs occupée donne 1 baril de maïs. C’est la seule marchandise sans bâtiment industriel.
    .title = Le maïs se passe de bâtiment

PR-craftsman-3 = Chaque baril de fruits, de sucre, de tabac ou de café demande deux ouvriers : un sur une plantation, un dans un bâtiment industriel de cette marchandise. Comptez les deux côtés, petit et grand bâtiment réunis, et retenez le plus petit nombre.
    .title = Plantation et bâtiment

PR-craftsman-4 = Si la réserve a moins de barils que vous n’en produiriez, prenez ce qui reste ; le surplus est perdu, sans compensation. Les premiers dans l’ordre sont servis d’abord.
    .title = Pénurie d’une marchandise

PR-craftsman-5 = Une fois que tous ont produit, le Producteur peut prendre 1 baril de plus d’une marchandise qu’il vient de produire. S’il n’a rien produit, ou si ces marchandises sont épuisées, il n’a rien.
    .title = Le baril en plus du Producteur

PR-craftsman-6 = Une Usine occupée récompense la variété de votre production : 1 Peso pour deux sortes de marchandises, 2 pour trois, 3 pour quatre, 5 pour les cinq. Le nombre de barils est sans effet, et une sorte dont vous n’avez rien reçu ne compte pas.
    .title = Usine

PR-craftsman-7 = Autour d’une vraie table, vous pouvez choisir de ne pas produire. Ici, la production est automatique.
    .title = Renoncer à produire
    .note = Le droit de ne prendre qu’une partie de sa production est discuté : une version informatique l’accorde, une autre non.

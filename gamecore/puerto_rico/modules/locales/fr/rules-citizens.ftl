topic = Module II : Les Bourgeois

PR-citizens-1 = Le module des Bourgeois ajoute 20 bourgeois et 8 bâtiments : sept en deux exemplaires, et une Place Centrale.
    .title = Le matériel des Bourgeois
    .note = Les noms coréens de ces bâtiments ne sont pas officiels, et peuvent différer de ceux de la boîte coréenne.

PR-citizens-2 = Chaque fois que l’on remplit le Registre du Personnel, mise en place comprise, un bourgeois y remplace un des ouvriers, tant qu’il en reste.
    .title = Un bourgeois sur chaque Registre

PR-citizens-3 = Un bourgeois est un ouvrier pour toutes les règles, Forteresse comprise, sauf quand un bâtiment les distingue.
    .title = Un bourgeois est un ouvrier

PR-citizens-4 = Chacun de vos bourgeois vaut 1 point en fin de partie, qu’il soit sur une tuile ou sur votre Portrait.
    .title = Un point par bourgeois

PR-citizens-5 = Avec les Bourgeois, le manque d’ouvriers ne met pas fin à la partie. Une Ville pleine ou le dernier jeton PV, si.
    .title = Pas de fin faute d’ouvriers

PR-citizens-6 = Lors du partage du Registre du Personnel, chacun choisit un ouvrier ou le bourgeois. Le Recruteur peut donc prendre le bourgeois avant les autres.
    .title = Qui reçoit le bourgeois
    .note = Seul le programme de l’Édition Spéciale le précise.

PR-citizens-7 = Chaque bâtiment des Bourgeois a un emplacement. Cadastre, Chapelle, Bureau des Terres et Cabinet d’Architecte ont un effet avec un ouvrier et un autre avec un bourgeois, jamais les deux. Les quatre autres fonctionnent avec l’un ou l’autre.
    .title = Ouvrier ou bourgeois sur un bâtiment

PR-citizens-8 = Une fois par phase du Marchand, en plus de la vente : avec un ouvrier sur le Cadastre, vous pouvez payer 1 Peso pour la première plantation de la pile ; avec un bourgeois, défausser une plantation contre 1 Peso.
    .title = Cadastre
    .note = Dans le jeu classique, le bâtiment qui porte le même nom anglais correspond au Cabinet d’Architecte de 1897.

PR-citizens-9 = À chaque phase du Producteur, la Chapelle vous donne 1 Peso si un ouvrier l’occupe, ou 1 point si c’est un bourgeois.
    .title = Chapelle

PR-citizens-10 = À la fin de la phase du Paysan : avec un ouvrier sur le Bureau des Terres, vous pouvez défausser une plantation ou une Forêt ; avec un bourgeois, vous gagnez 2 points si vous avez plus de cases Parcelle libres que chacun des autres. Une égalité ne rapporte rien.
    .title = Bureau des Terres

PR-citizens-11 = Avec un ouvrier, le Cabinet d’Architecte réduit de 1 le prix d’un bâtiment d’une case. Avec un bourgeois, il réduit de 2 celui d’un grand bâtiment, et rien pour les autres.
    .title = Cabinet d’Architecte

PR-citizens-12 = Avant le chargement, l’Office des Exportations vous laisse rendre un baril par bourgeois que vous possédez, tous de sortes différentes. Chacun rapporte 1 point, sans aucun autre bonus.
    .title = Office des Exportations

PR-citizens-13 = Au début de chaque phase du Recruteur, la Villa vous apporte un bourgeois de la réserve, ou un ouvrier s’il n’en reste plus. Elle ne prend jamais sur le Registre du Personnel.
    .title = Villa

PR-citizens-14 = À chaque phase du Producteur, l’Atelier de Couture vous rapporte 1 Peso par bourgeois que vous possédez. La Caserne de Pompiers le compte comme un grand bâtiment industriel.
    .title = Atelier de Couture

PR-citizens-15 = En fin de partie, une Place Centrale occupée rapporte 1 point de plus par bourgeois. C’est un grand bâtiment.
    .title = Place Centrale

PR-open-1 = Nous jouons que les 8 bâtiments des Bourgeois s’ajoutent tous au plateau, avec ou sans la sélection des Nouveaux bâtiments.
    .title = Comment entrent les bâtiments des Bourgeois
    .note = C’est ce que disent le tutoriel français et les règles classiques. Avec le module I, l’anglais fait retenir un bâtiment de plus par coût, de 2 à 8. Le programme de l’Édition Spéciale les met toujours en concurrence pour les 17 emplacements.

PR-open-2 = Avec les Bourgeois, nous utilisons les 100 ouvriers, quel que soit le nombre de joueurs.
    .title = Combien d’ouvriers avec les Bourgeois
    .note = C’est ce que disent les tutoriels alea et les règles classiques. Le programme de l’Édition Spéciale garde le nombre habituel.

PR-open-3 = À deux joueurs, nous mettons un seul exemplaire de chaque bâtiment des Bourgeois, Atelier de Couture compris.
    .title = Les bâtiments des Bourgeois à deux joueurs
    .note = Seul le programme de l’Édition Spéciale tranche. En tant que bâtiment industriel, l’Atelier de Couture pourrait en avoir deux.

PR-open-4 = Nous jouons que le Palais du Gouverneur ne compte pas l’Atelier de Couture, qui est un bâtiment industriel.
    .title = Palais du Gouverneur et Atelier de Couture
    .note = Les règles classiques et l’Édition Spéciale le classent ainsi. Les tutoriels alea ne le disent que pour la Caserne de Pompiers : le Palais pourrait donc le compter aussi.

PR-open-5 = Nous jouons que le bourgeois de la Villa vient en plus de tout ce que vous recevez.
    .title = Le bourgeois de la Villa vient en plus
    .note = Toutes les sources de 1897 s’accordent. Un résumé des règles classiques lui fait remplacer un ouvrier.

PR-open-12 = Nous jouons qu’une tuile défaussée va dans la défausse, et son ouvrier sur votre Portrait. On ne défausse jamais une Carrière, et une Forêt seulement par le Bureau des Terres.
    .title = Les terrains défaussés
    .note = Seul le programme de l’Édition Spéciale règle tout cela. Les autres sources ne disent pas entièrement quelles tuiles peuvent partir, ni où elles vont avec leur ouvrier.

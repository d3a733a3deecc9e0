topic = Module II : Les Bourgeois

PR-citizens-1 = Le module des Bourgeois ajoute 20 bourgeois et 8 bâtiments : sept en deux exemplaires, et une Place Centrale.
    .title = Le matériel des Bourgeois
    .note = Les noms coréens de ces bâtiments ne sont pas officiels, et peuvent différer de ceux de la boîte coréenne.

PR-citizens-2 = À la mise en place, puis chaque fois qu’on le remplit, le Registre du Personnel reçoit un bourgeois à la place d’un ouvrier. Une fois les bourgeois épuisés, il ne reçoit plus que des ouvriers.
    .title = Un bourgeois à chaque remplissage

PR-citizens-3 = Les bourgeois occupent les tuiles et se comptent comme des ouvriers, même pour la Forteresse. Seuls les bâtiments qui les mentionnent font la différence.
    .title = Un bourgeois est un ouvrier
    .note = Quand une règle vous donne un ouvrier de la réserve, comme le privilège du Recruteur ou l’Hôpital, ce n’est ici jamais un bourgeois.

PR-citizens-4 = Chacun de vos bourgeois vaut 1 point en fin de partie, qu’il soit sur une tuile ou sur votre Portrait.
    .title = Un point par bourgeois

PR-citizens-5 = Avec les Bourgeois, la partie continue même s’il n’y a plus assez d’ouvriers pour remplir le Registre du Personnel. Seuls une Ville pleine ou le dernier jeton PV y mettent fin.
    .title = Pas de fin faute d’ouvriers

PR-citizens-6 = Le Registre du Personnel se partage dans l’ordre habituel, et chacun peut prendre le bourgeois s’il y est encore. Servi le premier, le Recruteur peut donc toujours l’avoir.
    .title = Qui reçoit le bourgeois
    .note = Seule une version informatique de l’Édition Spéciale le précise.

PR-citizens-7 = Chaque bâtiment des Bourgeois a un emplacement. Cadastre, Chapelle, Bureau des Terres et Cabinet d’Architecte ont un effet avec un ouvrier et un autre avec un bourgeois, jamais les deux. Les quatre autres fonctionnent avec l’un ou l’autre.
    .title = Ouvrier ou bourgeois sur un bâtiment

PR-citizens-8 = Le Cadastre sert une fois par phase du Marchand, en plus de votre vente. Si un ouvrier l’occupe, vous pouvez acheter à l’aveugle, pour 1 Peso, la première plantation de la pile. Si c’est un bourgeois, vous pouvez défausser une de vos plantations et gagner 1 Peso.
    .title = Cadastre
    .note = En anglais, le Cadastre s’appelle Zoning Office. Dans le jeu classique, ce nom désigne un autre bâtiment : l’actuel Cabinet d’Architecte.

PR-citizens-9 = À chaque phase du Producteur, la Chapelle vous donne 1 Peso si un ouvrier l’occupe, ou 1 point si c’est un bourgeois.
    .title = Chapelle

PR-citizens-10 = Le Bureau des Terres agit à la fin de la phase du Paysan. Si un ouvrier l’occupe, vous pouvez défausser une plantation ou une Forêt. Si c’est un bourgeois, vous gagnez 2 points à condition d’avoir strictement plus de cases Parcelle libres que chaque adversaire.
    .title = Bureau des Terres

PR-citizens-11 = Occupé par un ouvrier, le Cabinet d’Architecte réduit de 1 Peso le prix de tout bâtiment d’une case. Occupé par un bourgeois, il donne 2 Pesos de réduction, mais seulement sur un grand bâtiment beige.
    .title = Cabinet d’Architecte

PR-citizens-12 = Avant tout chargement, l’Office des Exportations vous reprend des barils à 1 point pièce : un seul par sorte, et pas plus que vous n’avez de bourgeois. Ce n’est pas un chargement : aucun bonus ne s’y ajoute.
    .title = Office des Exportations

PR-citizens-13 = Au début de chaque phase du Recruteur, la Villa vous donne un bourgeois, pris dans la réserve et non sur le Registre du Personnel. Quand la réserve n’a plus de bourgeois, vous recevez un ouvrier.
    .title = Villa

PR-citizens-14 = À chaque phase du Producteur, l’Atelier de Couture vous rapporte autant de Pesos que vous avez de bourgeois. Il vaut 2 points pour la Caserne de Pompiers, comme tout grand bâtiment industriel.
    .title = Atelier de Couture

PR-citizens-15 = En fin de partie, avec une Place Centrale occupée, chacun de vos bourgeois vaut 1 point de plus. C’est un grand bâtiment beige, qui occupe deux cases Ville.
    .title = Place Centrale

PR-open-1 = Ici, les 8 bâtiments des Bourgeois s’ajoutent tous au plateau, avec ou sans la sélection des Nouveaux bâtiments.
    .title = La mise en jeu des bâtiments des Bourgeois
    .note = Nous suivons le tutoriel français et les règles classiques. Avec le module I, le tutoriel anglais ajoute sept choix à la sélection, un par coût de 2 à 8. Dans une version informatique de l’Édition Spéciale, ils sont toujours en concurrence pour les 17 places.

PR-open-2 = Avec les Bourgeois, nous utilisons les 100 ouvriers, quel que soit le nombre de joueurs.
    .title = Combien d’ouvriers avec les Bourgeois
    .note = Nous suivons les tutoriels tirés des livrets alea, et les règles classiques. Une version informatique de l’Édition Spéciale en utilise autant que le jeu de base.

PR-open-3 = À deux joueurs, nous mettons un seul exemplaire de chaque bâtiment des Bourgeois, Atelier de Couture compris.
    .title = Les bâtiments des Bourgeois à deux joueurs
    .note = Notre seule source est une version informatique de l’Édition Spéciale. En tant que bâtiment industriel, l’Atelier de Couture pourrait avoir deux exemplaires.

PR-open-4 = Ici, le Palais du Gouverneur ne compte pas l’Atelier de Couture, qui est un bâtiment industriel.
    .title = Palais du Gouverneur et Atelier de Couture
    .note = Les règles classiques et une version informatique de l’Édition Spéciale le classent ainsi. Les tutoriels tirés des livrets alea ne le disent que pour la Caserne de Pompiers : le Palais pourrait donc le compter aussi.

PR-open-5 = Ici, le bourgeois de la Villa s’ajoute à tout ce que vous recevez par ailleurs.
    .title = Le bourgeois de la Villa vient en plus
    .note = Les sources sur l’édition 1897 qui en parlent sont unanimes. Dans un résumé des règles classiques, il prend la place d’un de vos ouvriers.

PR-open-12 = Ici, la tuile dont vous vous séparez rejoint la défausse, et son ouvrier votre Portrait. On ne défausse jamais de Carrière, et seul le Bureau des Terres permet de défausser une Forêt.
    .title = Les tuiles défaussées
    .note = Seule une version informatique de l’Édition Spéciale règle tous ces cas. Les autres sources ne précisent pas toujours quelles tuiles peuvent partir, ni ce qu’elles deviennent, elles et leur ouvrier.

topic = Capitaine

PR-captain-1 = En sens horaire à partir du Capitaine, chacun charge une seule sorte de marchandise sur un seul navire. On refait le tour de la table tant que quelqu’un peut charger.
    .title = Charger l’un après l’autre

PR-captain-2 = Si un Navire de Transport peut prendre une de vos marchandises, vous devez charger : impossible de passer pour les garder, même avec un entrepôt. Utiliser votre Chantier Naval tient lieu de chargement.
    .title = Charger est obligatoire

PR-captain-3 = On ne mélange jamais les marchandises sur un Navire de Transport. Vide, il accepte toute sorte absente des autres navires, puis uniquement celle-là jusqu’à son déchargement.
    .title = Une seule sorte par navire

PR-captain-4 = Une marchandise déjà à bord d’un Navire de Transport ne peut pas aller sur un autre. Si son navire est plein, on ne peut plus en charger sur les Navires de Transport dans cette phase.
    .title = Un seul navire par sorte

PR-captain-5 = Si plusieurs de vos marchandises peuvent être chargées, c’est vous qui décidez laquelle. Rien n’oblige à choisir celle dont vous avez le plus.
    .title = Vous choisissez la marchandise

PR-captain-6 = Une fois la marchandise choisie, vous en chargez tous les barils que le navire peut prendre. Vous ne pouvez pas en garder une partie.
    .title = Charger tout ce qui tient

PR-captain-7 = Si plusieurs navires sont vides, vous devez en choisir un qui prend le plus possible de votre marchandise. Si le 4 et le 6 sont vides, 5 barils de maïs vont sur le 6, mais 2 barils vont sur l’un ou l’autre.
    .title = Le choix du navire vide
    .note = Une présentation française des règles impose toujours le plus grand navire vide.

PR-captain-8 = Chaque baril chargé vous rapporte 1 point. Ici, le maïs vaut autant que le café.
    .title = Un point par baril

PR-captain-9 = Le joueur qui a choisi le Capitaine marque 1 point de plus, une seule fois, à son premier chargement. S’il ne charge rien, il n’a rien.
    .title = Le point en plus du Capitaine
    .note = Comme les versions informatiques, nous comptons le Chantier Naval comme premier chargement ; à notre connaissance, aucun livret ne le précise.

PR-captain-10 = Un Port occupé rapporte 1 point de plus chaque fois que vous chargez, sur un Navire de Transport ou par votre Chantier Naval. Il paie par chargement, pas par baril.
    .title = Port

PR-captain-11 = Un Chantier Naval occupé est un navire privé sans limite de taille, utilisable une fois par phase du Capitaine : remettez dans la réserve tous vos barils d’une sorte et marquez les points comme pour un chargement. Toute sorte convient, même déjà présente sur un autre navire.
    .title = Chantier Naval

PR-captain-12 = Rien ne vous oblige à utiliser votre Chantier Naval, et vous pouvez le faire même si un Navire de Transport a de la place. Cela tient lieu de chargement ; quand vous rejouez, vous devez de nouveau charger si vous le pouvez.
    .title = Le Chantier Naval est facultatif

PR-captain-13 = Le chargement s’arrête quand tous les joueurs ont passé l’un après l’autre. Si quelqu’un charge après que vous avez passé, vous rejouez et pouvez encore utiliser votre Chantier Naval.
    .title = Passer, et la fin du chargement
    .note = Nous suivons ici les versions informatiques du jeu.

PR-captain-14 = Le chargement terminé, chaque joueur garde un seul baril de son choix, et non une sorte entière ; les autres retournent à la réserve, à moins d’avoir un entrepôt. Le reste du temps, vous gardez autant de marchandises que vous voulez.
    .title = Les marchandises restantes sont perdues

PR-captain-15 = Après le chargement, un Petit Entrepôt occupé conserve tous vos barils d’une sorte, un Grand Entrepôt ceux de deux sortes, et les deux réunis ceux de trois. Vous gardez en plus le baril habituel.
    .title = Entrepôts

PR-captain-16 = Seuls les navires pleins sont déchargés, dans la réserve, et seulement tout à la fin de la phase du Capitaine. Un navire où il reste de la place garde sa cargaison jusqu’au prochain Capitaine.
    .title = Décharger les navires

PR-captain-17 = Les chargements rapportent tous leurs points même quand il n’y a plus de jetons PV. Notez ce qui est dû à chacun.
    .title = Des points sans jetons

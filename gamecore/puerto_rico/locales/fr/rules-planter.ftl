topic = Paysan

PR-planter-1 = Pendant la phase du Paysan, vous pouvez prendre gratuitement une des plantations visibles. Elle n’est pas remplacée : les joueurs suivants ont moins de choix.
    .title = Prendre une plantation

PR-planter-2 = Le joueur qui a choisi le Paysan peut prendre une Carrière à la place d’une plantation. Les autres ne le peuvent pas, sauf avec un Dépôt de Matériaux occupé.
    .title = La Carrière du Paysan

PR-planter-3 = Une fois vos 12 cases Parcelle remplies, vous ne prenez plus ni plantation ni Carrière. Quand les Carrières sont épuisées, le Paysan et le propriétaire d’un Dépôt de Matériaux prennent une plantation, comme tout le monde.
    .title = Parcelles pleines, ou plus de Carrière

PR-planter-4 = À la fin de la phase du Paysan, défaussez les plantations que personne n’a prises et révélez-en de nouvelles : une de plus qu’il n’y a de joueurs.
    .title = Nouvelles plantations visibles

PR-planter-5 = Révélez ce qui reste de la pile, puis mélangez toutes les plantations défaussées, y compris les dernières, et complétez. S’il en manque encore, la partie continue avec moins de plantations visibles.
    .title = Pile de plantations épuisée

PR-planter-6 = Avec un Dépôt de Matériaux occupé, vous pouvez prendre une Carrière à la place d’une plantation, quel que soit le Paysan. Être vous-même le Paysan ne vous en donne pas deux.
    .title = Dépôt de Matériaux

PR-planter-7 = Avec une Hacienda occupée, vous pouvez d’abord piocher une plantation face cachée, puis prendre votre tuile habituelle s’il vous reste de la place. Vous devez garder la tuile piochée, et ce n’est jamais une Carrière.
    .title = Hacienda

PR-planter-8 = Si votre Hacienda trouve la pile vide, mélangez les plantations défaussées et piochez parmi elles. S’il n’y en a pas, vous ne piochez rien.
    .title = Hacienda et pile vide
    .note = À notre connaissance, aucun livret ne traite ce cas. Nous suivons une version informatique du jeu.

PR-planter-9 = Avec un Hôpital occupé, la plantation ou la Carrière que vous choisissez pendant la phase du Paysan arrive avec un ouvrier de la réserve. La tuile piochée par l’Hacienda n’en reçoit pas, même si vous n’en prenez pas d’autre.
    .title = Hôpital
    .note = Certaines éditions permettent de poser cet unique ouvrier sur la tuile de l’Hacienda.

PR-planter-10 = Quand la réserve n’a plus d’ouvriers, l’Hôpital en prend un sur le Registre du Personnel. Si les deux sont vides, la tuile reste inoccupée.
    .title = Hôpital et réserve vide

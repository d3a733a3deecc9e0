topic = Marchand

PR-trader-1 = Pendant la phase du Marchand, vous pouvez vendre un seul baril à la Maison de Commerce. Ce n’est jamais obligatoire, et on ne vend pas aux autres joueurs.
    .title = Vendre une marchandise

PR-trader-2 = La Maison de Commerce paie 4 Pesos le café, 3 le tabac, 2 le sucre, 1 les fruits et 0 le maïs. Vous pouvez tout de même vendre du maïs.
    .title = Prix de vente

PR-trader-3 = Le joueur qui a choisi le Marchand gagne 1 Peso de plus sur sa vente. Pas de vente, pas de Peso.
    .title = Le Peso en plus du Marchand

PR-trader-4 = La Maison de Commerce n’achète pas une sorte de marchandise qu’elle contient déjà, sauf si le vendeur a un Comptoir occupé.
    .title = Uniquement des marchandises différentes

PR-trader-5 = La Maison de Commerce a 4 places. Une fois qu’elles sont prises, plus personne ne vend dans cette phase.
    .title = Maison de Commerce pleine

PR-trader-6 = Ne videz la Maison de Commerce dans la réserve qu’à la fin de la phase du Marchand, et seulement si elle contient 4 barils. Sinon, ils y restent et bloquent toujours leur sorte.
    .title = Vider la Maison de Commerce

PR-trader-7 = Quand vous vendez, un Petit Marché occupé ajoute 1 Peso et un Grand Marché occupé 2, soit 3 avec les deux. Cela vaut aussi pour le maïs, et s’ajoute au Peso du Marchand.
    .title = Marchés

PR-trader-8 = Avec un Comptoir occupé, vous pouvez vendre une sorte de marchandise déjà présente dans la Maison de Commerce. Vous ne vendez toujours qu’un baril, et il lui faut une place libre.
    .title = Comptoir

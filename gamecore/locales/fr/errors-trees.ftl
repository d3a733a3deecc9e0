tree-lines = Un arbre contient au plus { $limit } variantes. Supprimez-en une pour en essayer une autre.
tree-moves = Un arbre contient au plus { $limit } coups, toutes variantes confondues.
link-empty = Ce lien ne contient aucune partie. Copiez-le en entier, avec ce qui suit le « # ».
link-damaged = Ce lien est abîmé ou tronqué. Recopiez-le en entier, ou demandez un fichier.
link-size = Un lien contient au plus { $limit } caractères. Utilisez plutôt un fichier.
link-content = Une fois décompressé, ce lien dépasse la limite de { $limit } ko.

# Ways of asking about the modules' rules that the English ones do not cover (model-written).
PR-new-3: |
  combien de bâtiments retient-on à la sélection des bâtiments
PR-new-15: |
  les marchés comptent-ils avec le commerce
PR-citizens-3: |
  un bourgeois peut-il aller sur une plantation
PR-smuggler-5: |
  que devient le personnage réservé si personne ne le prend
PR-smuggler-7: |
  puis-je reprendre le contrebandier au prochain tour

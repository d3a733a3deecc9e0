topic = Décompte

PR-score-1 = Additionnez vos jetons PV (et les points notés), les points imprimés sur tous vos bâtiments, occupés ou non, et le bonus de vos grands bâtiments beiges occupés. Le plus haut total gagne ; les Pesos et marchandises restants ne valent aucun point.
    .title = Votre score final

PR-score-2 = En fin de partie, une Caserne de Pompiers occupée rapporte 2 points par grand bâtiment industriel et 1 par petit, même inoccupés. Le Séchoir à Tabac et la Brûlerie de Café sont des grands.
    .title = Caserne de Pompiers

PR-score-3 = En fin de partie, une Résidence occupée rapporte selon vos cases Parcelle remplies, Carrières et tuiles inoccupées comprises : 7 points pour 12, 6 pour 11, 5 pour 10 et 4 en dessous.
    .title = Résidence

PR-score-4 = En fin de partie, une Forteresse occupée rapporte 1 point par groupe complet de 3 ouvriers, y compris ceux de votre Portrait.
    .title = Forteresse

PR-score-5 = En fin de partie, une Douane occupée rapporte 1 point par tranche complète de 4 points en jetons PV. Les points des bâtiments n’entrent pas dans ce calcul.
    .title = Douane
    .note = Comme les versions informatiques, nous incluons les points notés une fois les jetons épuisés.

PR-score-6 = En fin de partie, un Palais du Gouverneur occupé rapporte 1 point par bâtiment beige, grand ou petit, occupé ou non, lui-même compris. Les bâtiments industriels ne comptent pas.
    .title = Palais du Gouverneur

PR-score-7 = Le plus grand nombre de points l’emporte. Les ex æquo additionnent leurs Pesos et leurs barils, qui valent 1 chacun, et la plus grosse somme gagne.
    .title = Départager une égalité

PR-score-8 = Les joueurs à égalité de points, et aussi de Pesos et marchandises additionnés, gagnent ensemble.
    .title = Victoire partagée

heading = Poser une question
game = Jeu
question = Votre question
placeholder = Posez votre question…
send = Chercher
too-long = Cette question dépasse la limite de { $limit } caractères. Demandez une chose à la fois.
unknown = Je ne sais pas.
    .more = Je n’ai trouvé aucune règle qui y réponde. S’il s’agit des règles, essayez de nommer le personnage, le bâtiment ou la carte.
guessed = Je n’ai compris qu’une partie de la question : cette règle n’y répond peut-être pas.
source = Source : { $source }.
others = Vous cherchiez peut-être
module = Seulement avec les modules
status =
    .single = Une seule source le dit
    .differs = Les éditions diffèrent
    .disputed = Règle discutée
    .ours = Notre propre décision
example = À voir sur la table
try = Essayez pour { $player } : { $move }
again = Recommencer
settle = Appliquer à notre partie
to-setup = Ouvrir la liste de mise en place
to-score = Compter nos points
piece = Voir la fiche : { $piece }
contents = Toutes les règles, par thème
suggestions = Par exemple
    .puerto-rico =
        Suis-je obligé de charger ?
        Combien d’ouvriers remet-on sur le Registre ?
        Les deux marchés se cumulent-ils ?
        Quand vide-t-on la Maison de Commerce ?
        À quoi sert l’École ?
        Quand la partie se termine-t-elle ?
    .port-royal =
        Mes Épées sont-elles dépensées ?
        Puis-je acheter pendant le tour d’un autre ?
        Qui paie la Taxation ?
        Combien de cartes puis-je prendre ?
        À quoi sert le Saltimbanque ?
        Est-ce que je gagne dès 12 points ?

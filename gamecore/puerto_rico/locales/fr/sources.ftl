transcript = un tutoriel vidéo coréen de l’édition 1897 (sa transcription, lue de première main)
accounts = plusieurs sources concordantes, surtout des présentations de seconde main des livrets
booklet = le livret anglais de 1897, page 12 (d’après des notes sur la page imprimée)
programs = des versions informatiques du jeu (seconde main)
editions = des présentations des différentes éditions (seconde main)
news = BoardGameGeek News (seconde main)

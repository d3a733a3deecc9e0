tutorials = des tutoriels anglais et français qui suivent les livrets alea de 1897 (seconde main)
special = une version informatique de l’Édition Spéciale (seconde main)
deluxe = un résumé du livret Deluxe classique (seconde main)
buccaneer = la présentation, par un détaillant, du Boucanier, ancêtre classique du Contrebandier (seconde main)

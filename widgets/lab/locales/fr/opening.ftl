open = Ouvrir dans le labo

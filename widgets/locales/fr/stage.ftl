copied = Copié.
copy-failed = Copiez ceci :
too-big = Ce fichier dépasse { $mb } Mo : il n’a pas été ouvert.
too-long = Ce texte est trop long : il n’a pas été pris en compte.
unreadable = Lecture impossible. Rien n’a changé.
fault = Désolé, un problème est survenu de notre côté. Vous n’avez rien perdu : réessayez ou rechargez la page.
chart-failed = Le graphique n’a pas pu être chargé.
not-stored = Ce navigateur ne conservera pas votre progression. Enregistrez-la dans un fichier avant de partir.

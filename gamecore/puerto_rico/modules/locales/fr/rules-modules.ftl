topic = Les modules

PR-modules-1 = La boîte contient quatre modules : les Nouveaux bâtiments, les Bourgeois, le Contrebandier et le Festival. On peut en jouer un seul, ou les combiner librement.
    .title = Les quatre modules
    .note = Nous n’avons pas pu lire les livrets eux-mêmes : toutes les règles des modules sont de seconde main.

PR-modules-2 = Les points qu’un module rapporte en cours de partie sont pris dans la réserve de jetons PV. Prendre le dernier jeton déclenche le dernier tour, dans n’importe quelle phase.
    .title = Les points des modules épuisent les jetons

PR-modules-3 = Le bâtiment d’un module suit les règles habituelles : il ne fonctionne qu’occupé, et personne ne peut en avoir deux. Les Carrières réduisent son prix d’au plus ses points imprimés, ou de 4 s’il est grand.
    .title = Les règles habituelles valent pour les nouveaux bâtiments

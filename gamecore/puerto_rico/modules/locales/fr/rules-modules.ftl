topic = Les modules

PR-modules-1 = La boîte contient quatre modules : les Nouveaux bâtiments, les Bourgeois, le Contrebandier et le Festival. On peut en jouer un seul, ou les combiner librement.
    .title = Les quatre modules
    .note = Nous n’avons pas pu lire les livrets eux-mêmes : toutes les règles des modules sont de seconde main.

PR-modules-2 = Les points qu’un module vous rapporte en cours de partie se prennent en jetons PV. Si le dernier jeton y passe, quelle que soit la phase, la partie s’achève avec ce tour.
    .title = Les points des modules épuisent les jetons

PR-modules-3 = Les bâtiments des modules sont comme les autres : ils ne fonctionnent qu’occupés, et on ne peut pas posséder deux fois le même. La réduction des Carrières ne dépasse ni leurs points imprimés, ni 4 Pesos.
    .title = Les règles habituelles valent pour les nouveaux bâtiments

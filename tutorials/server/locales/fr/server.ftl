description = Apprenez Puerto Rico 1897 et Port Royal en y jouant.
needs-javascript = Two Ports a besoin de JavaScript. Activez-le, puis rechargez la page.
resume = Reprendre
home = Aller à Two Ports

loading = Two Ports
    .text = Nous installons la table…
away = Reconnexion…
    .text = Votre progression est conservée. La page reprendra toute seule.
idle = Une petite pause ?
    .text = Votre progression est conservée. Reprenez quand vous voulez.
full = Le port est complet
    .text = Toutes les places sont prises pour le moment. Gardez cette page ouverte : vous entrerez dès qu’une place se libère.
failed = Two Ports n’a pas pu démarrer
    .text = Votre progression est conservée et nous réessayons. Si cela dure, prévenez la personne qui gère ce serveur.

missing = Rien à cette adresse
    .text = Le lien est peut-être mal saisi ou incomplet.
forbidden = Cette page est réservée
    .text = Il faut pour l’ouvrir un lien ou une connexion dont ce navigateur ne dispose pas.
refused = Cela n’a pas fonctionné
    .text = Le serveur n’a pas pu répondre à cette demande. Revenez en arrière et réessayez.

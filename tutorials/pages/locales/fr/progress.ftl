intro = Vos leçons et vos parties sont gardées dans ce navigateur, sans aucun compte.
steps-done = { $n } { $n ->
    [one] étape faite
   *[other] étapes faites
} sur { $total }
take = L’emporter avec vous
    .how = Ouvrez le lien ou le fichier sur un autre appareil, et reprenez là où vous en êtes.
    .partial = Tout ne tient pas dans un lien : seul le fichier est complet.
copy = Copier un lien de reprise
download = Enregistrer dans un fichier
bring = La reprendre ici
paste = Collez un lien de reprise
open = Ouvrir
open-file = Ouvrir un fichier de progression
offer = Reprendre cette progression ?
    .adds = Ces étapes s’ajoutent à celles que vous avez faites ici.
    .replaces = Elle remplace ce que vous avez en cours ici :
accept = La reprendre
cancel = Annuler
brought = Votre progression est là. Choisissez un jeu pour continuer.
erase = Effacer ma progression
    .sure = Effacer les leçons, exercices et parties gardés dans ce navigateur ? C’est définitif.
    .yes = Tout effacer
erased = Tout a été effacé.
bad-link = Ce lien est coupé ou abîmé. Copiez-le de nouveau en entier. Rien n’a changé ici.
bad-file = Ce n’est pas un fichier de progression de Two Ports, ou il est abîmé. Rien n’a changé ici.
bad-game = Une partie ou une leçon de cette progression est abîmée : rien n’a été repris.
too-large = C’est trop volumineux pour une progression : rien n’a été ouvert.
later-release = Cette progression vient d’une autre version de Two Ports, que celle-ci ne sait pas lire.

join = Rejoindre la classe
    .button = Rejoindre
code = Code de la classe
nickname = Pseudo
    .hint = La personne qui anime la séance verra ce pseudo, votre avancement et vos réponses.
code-wrong = Ce n’est pas le code de cette classe. Comparez-le à celui qui est affiché.
nickname-missing = Choisissez un pseudo.
nickname-long = Un pseudo compte { $most } caractères au plus.
nickname-taken = Ce pseudo est déjà pris. Ajoutez-y une lettre ou un chiffre.
class-full = Cette classe est complète. Prévenez la personne qui anime la séance.
slow-down = Trop de codes erronés ont été essayés. Patientez une minute, puis réessayez.

class = Votre classe
scan = Scannez, ou ouvrez
open = Ouvrez
qr = Code QR pour rejoindre la classe
show-code = Montrer à la classe
local-only = Seul cet ordinateur peut rejoindre la classe. Pour les téléphones, lancez le serveur avec --network.
offline = Le serveur ne répond pas. Cette page n’est peut-être plus à jour.
joined = { $n ->
    [0] Personne pour l’instant
    [one] 1 élève dans la classe
   *[other] { $n } élèves dans la classe
}
learners = Qui en est où ({ $n })
    .none = Les élèves s’affichent ici dès leur arrivée.
home = Accueil
step = { $lesson }, étape { $n } sur { $total }
progress = { $n } { $n ->
    [one] étape terminée
   *[other] étapes terminées
}
score = { $right } { $right ->
    [one] juste
   *[other] justes
} sur { $n }
stuck = { $n } erreurs de suite
quiet = rien depuis { $n } min
away = hors ligne
remove = Retirer { $name }
    .confirm = Retirer { $name } de la classe et effacer ses réponses ?
mistakes = Leurs idées fausses
    .none = Aucune idée fausse repérée pour l’instant.
rules = Les règles qui posent problème
    .none = Aucune erreur pour l’instant.
questions = Questions ratées au premier essai
    .none = Aucune question ratée pour l’instant.
in-fact = La règle :
troubled = { $n } { $n ->
    [one] élève
   *[other] élèves
} sur { $among }
export = Exporter en CSV
export-questions = Par question
export-answers = Toutes les réponses

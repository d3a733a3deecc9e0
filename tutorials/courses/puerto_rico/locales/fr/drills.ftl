### The drills’ topics, and a question for each kind. Model-written.

topic-round = Le tour
topic-planter = { NAME("planter") }
topic-recruiter = { NAME("recruiter") }
topic-builder = { NAME("builder") }
topic-craftsman = { NAME("craftsman") }
topic-trader = { NAME("trader") }
topic-captain = { NAME("captain") }
topic-storage = Après le chargement
topic-end = Fin de partie et décompte
first-to-act = Qui joue en premier dans cette phase ?
adventurer = Combien de Pesos gagne { $player } en tout ?
role-coins = C’est le dernier personnage du tour. Combien de Pesos y aura-t-il sur { NAME($role, form: "the") } au début du tour suivant ?
next-chooser = C’est le dernier personnage du tour. Qui choisira le prochain ? La couronne désigne le Gouverneur.
plant-which = Que peut faire { $player } ? Cochez tout ce qui est permis.
sell-which = Que peut faire { $player } ? Cochez tout ce qui est permis.
load-which = Que peut faire { $player } ? Cochez tout ce qui est permis.
wharf-which = Que peut faire { $player } ? Cochez tout ce qui est permis.
offer-left = Combien de plantations visibles reste-t-il pour le joueur suivant ?
offer-refill = La phase se termine. Combien de nouvelles plantations révèle-t-on ?
hospital = Combien d’ouvriers reçoit { $player } ?
share = Combien de nouveaux ouvriers reçoit { $player } en tout ?
staff-which = { $player } a encore des ouvriers en main. Cochez tout ce qui lui est permis.
refill = Tous les ouvriers sont placés. Combien en remet-on sur le Registre du Personnel ?
price = Combien paie { $player } pour ce bâtiment ?
may-build = C’est à { $player } de jouer. Cette construction est-elle permise ?
spaces = Combien de cases Ville libres reste-t-il ensuite à { $player } ?
school = Combien d’ouvriers reçoit { $player } ?
output = Combien de { NAME($good, form: "plural") } produit { $player }, sans compter le privilège ?
extra = Au maximum, combien de { NAME($good, form: "plural") } peut obtenir { $player }, privilège compris ?
factory = Combien de Pesos l’Usine rapporte-t-elle à { $player } ?
sale = Combien de Pesos cette vente rapporte-t-elle à { $player } ?
shop-left = Plus personne ne vend ensuite. Combien de barils y a-t-il dans la Maison de Commerce une fois la phase finie ?
load-points = Combien de points ce chargement rapporte-t-il à { $player } ?
keep = Le chargement est fini. Au maximum, combien de barils peut garder { $player } ?
warehouses = Le chargement est fini. Au maximum, combien de barils peut garder { $player } ?
aboard = La phase se termine. Combien de barils reste-t-il ensuite sur les Navires de Transport ?
restock = La phase se termine. Combien de { NAME($good, form: "plural") } y a-t-il ensuite dans la réserve ?
last-round = { $phase ->
        [recruiter] Tous les ouvriers sont alors placés. Ce tour devient-il le dernier ?
       *[other] Ce tour devient-il le dernier ?
    }
roles-left = Cela déclenche la fin de la partie. Combien de personnages seront encore choisis ?
last-chips = Les jetons PV s’épuisent. Combien de points ce chargement rapporte-t-il à { $player } ?
final-score = La partie est finie. Combien de points totalise { $player } ?
bonus = La partie est finie. Quel bonus reçoit { $player } pour { NAME($building, form: "the") }, en plus de ses points imprimés ?
tie-break = La partie est finie. En cas d’égalité, quel serait le total de départage pour { $player } ?
brings = { $unit ->
        [points] Combien de points
       *[coins] Combien de Pesos
    } rapporte { NAME($building, form: "the") } à { $player } ?
storehouse = Le chargement est fini. Au maximum, combien de barils peut garder { $player } ?
forest-which = Que peut faire { $player } ? Cochez tout ce qui est permis.
smuggle-which = Que peut faire { $player } ? Cochez tout ce qui est permis.
role-which = Quels personnages peut choisir { $player } ? Cochez tout ce qui est permis.
citizen-points = La partie est finie. Hors bonus, combien de points les bourgeois rapportent-ils à { $player } ?
raid = Au maximum, combien de barils garde { $player } après cette attaque ?
plunder = Combien de points marque { $player } ?
ransom = Le Contrebandier, { $player }, a réservé { NAME($role, form: "the") }. Combien de Pesos ce choix lui rapporte-t-il ?
festival-workers = Combien d’ouvriers le Festival donne-t-il alors à { $player } ?
festival-coins = Combien de Pesos le Festival rapporte-t-il à { $player } dans cette phase ?
festival-points = Combien de points le Festival rapporte-t-il alors à { $player } ?
unstaffed = Sans ouvrier, { NAME($building, form: "the") } ne rapporte rien à { $player }.
role-emptied = Quelqu’un a choisi { NAME($role, form: "the") } pendant le tour : ce personnage a perdu ses Pesos et n’en reçoit pas.
chain = Plantations occupées : { $estates }. Ouvriers dans les bâtiments correspondants : { $workers }.
leftovers = Pesos : { $coins }. Barils : { $goods }.
goal-gone = Cet objectif a déjà été atteint, et ne rapporte qu’une fois.
goal-missed = { $player } n’atteint pas l’objectif.

### The modules’ moves in words.

draft = Retenir { NAME($a, form: "the") } pour la partie
plant-forest = { $size ->
        [1] En faire une Forêt
       *[other] Prendre { NAME($a, form: "a-tile") } pour en faire une Forêt
    }
sell-trading-post = Vendre { NAME($a, form: "a") } à votre Commerce
ship-small-wharf = Embarquer { NAME($a, form: "a") } au Petit Chantier Naval
move = Déplacer un ouvrier du Bohio vers { NAME($a, form: "the-tile") }
move-citizen = Déplacer un bourgeois du Bohio vers { NAME($a, form: "the-tile") }
dismiss = Rendre un ouvrier : { NAME($a) }
dismiss-citizen = Rendre un bourgeois : { NAME($a) }
return = Rendre { NAME($a, form: "a") }
    .point = Rendre 1 point
recruit = Prendre un ouvrier
    .citizen = Prendre le bourgeois
staff-citizen = Placer un bourgeois sur { NAME($a, form: "the-tile") }
buy = Payer 1 Peso pour la première plantation de la pile
discard = Défausser { NAME($a, form: "a-tile") }
raid = { $size ->
        [1] Attaquer le navire de { $a } cales
       *[other] Attaquer le navire de { $a } cales, et n’en garder que { $b }
    }
plunder = Piller la Maison de Commerce
poach = Débaucher des ouvriers du Registre
capture = Réserver { NAME($a, form: "the") }

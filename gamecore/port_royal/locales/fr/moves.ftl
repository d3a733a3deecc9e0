### Moves in words.

draw = Retourner une carte
stop = S’arrêter et commercer
repel = Repousser le Navire
admit = Laisser entrer le Navire
take = Prendre { NAME($a, form: "the") }
claim = Réaliser { NAME($a, form: "the") } avec { LIST($rest, form: "a") }
pass = Passer

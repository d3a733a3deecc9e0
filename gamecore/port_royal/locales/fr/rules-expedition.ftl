topic = Expéditions

ROY-expedition-1 = Cédez les Personnages que l’Expédition demande : ils sont défaussés et vous perdez leurs points. En échange, vous gardez l’Expédition pour ses points et touchez les pièces qu’elle indique.
    .title = Réaliser une Expédition

ROY-expedition-2 = Réalisez autant d’Expéditions que vous pouvez, à tout moment de votre propre tour ; cela ne compte pas parmi vos cartes à prendre. C’est impossible pendant le tour d’un autre, après un tour perdu, ou pendant que vous décidez de repousser ou non un Navire.
    .title = Quand réaliser une Expédition

transcript = a Korean video tutorial of the 1897 edition (its transcript, read first-hand)
accounts = several sources that agree, mostly second-hand accounts of the booklets
booklet = the English 1897 booklet, page 12 (from notes on the printed page)
programs = computer versions of the game (second-hand)
editions = accounts of the different editions (second-hand)
news = BoardGameGeek News (second-hand)

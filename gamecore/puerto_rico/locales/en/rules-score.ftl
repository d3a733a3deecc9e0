topic = Scoring

PR-score-1 = Add your point chips (with any points written down), the points printed on all your buildings, staffed or not, and the bonuses of those large commercial buildings that have a worker. The highest total wins; leftover coins and goods are worth no points.
    .title = Your final score

PR-score-2 = At the end, a staffed Fire Station scores 2 points per large production building you own and 1 per small one, even empty ones. The Tobacco Storage and Coffee Roaster are large.
    .title = Fire Station

PR-score-3 = At the end, a staffed Residence scores for your land tiles, quarries and empty ones included: 7 points for 12 tiles, 6 for 11, 5 for 10, and 4 for any fewer.
    .title = Residence

PR-score-4 = At the end, a staffed Fortress scores 1 point per full group of 3 workers you own, including those on your portrait.
    .title = Fortress

PR-score-5 = At the end, a staffed Customs House scores 1 point per full 4 points you hold in chips. Points from buildings are left out.
    .title = Customs House
    .note = We include points written down after the chips ran out, as computer versions do.

PR-score-6 = At the end, a staffed City Hall scores 1 point per commercial building you own, large or small, staffed or empty, and counts itself. Production buildings give nothing.
    .title = City Hall

PR-score-7 = The most points wins. Players level on points add their coins and barrels together, each worth 1, and the larger sum wins.
    .title = Breaking a tie

PR-score-8 = Players who are level on points and also on coins plus goods win together.
    .title = A shared win

# The ideas that questions are made of, and the words for each. lexicon.py describes the form.
# These are common to all games; a game's own file takes a word over by listing it again.

article:
  en: the, a, an, my, your, his, her, their, our, ur
  fr: >-
    le, les, l, un, une, des, du, de, d, a, mon, ma, mes, ton, ta, tes, son, ses, leur, votre, vos, notre,
    nos, cet, cette, ces
filler:
  en: >-
    i, me, we, us, you, it, he, she, they, them, him, is, are, am, was, were, be, been, being, do, does, did,
    doing, to, of, in, on, at, for, from, with, by, as, and, that, this, these, those, there, here, so, then,
    than, if, but, about, into, onto, have, has, had, having, ve, ll, re, s, t, d, m, im, ive, u, ur, will,
    would, should, please, pls, plz, hey, hi, hello, thanks, ok, okay, um, lol, really, actually, exactly,
    just, quick question, question, tell, know, wonder*, says, said, say, think*, claims that, insists,
    friend, brother, sister, wife, husband, dad, mom, true, correct, right, sure, thing, stuff, some,
    something, any, also, too, well, like, way, up, out, off, over, now, what, whats, which, how, happen*,
    mean*, rule, rules, get, gets, got, getting, go, goes, going, make, makes, made, one, ones, need to know,
    supposed, remind, help, wait, case, guy, guys, use, used, uses, using, its, own, owns, owned, owning, or,
    very, even, come, comes, came, want*, wanna, ever, around, kinda, btw, let, lets, b, c, because, whos,
    theres, thats, hes, shes, id, ill, gonna, dunno, wtf, help me, again please, around here, mate, buddy,
    dude, kid, sort of, kind of, right now, anyone know, confused, argu*, disagree*, swears, reckon*, down,
    front, side, time, cos, cuz, coz, bc, w, vs, versus, yet, either, maybe, basically, literally,
    technically, currently, seems, feel*, sounds, thought, forgot, forget, remember, told, telling, asking,
    ask, try, tries, trying, tried, sitting, sits, lying, lies, within, become*, anywhere, somewhere, away,
    through, while, until, though, whether, else if, much, lot, lots, little bit, bit, pretty, quite, person
    said, son, daughter, uncle, cousin, girlfriend, boyfriend, gf, bf, partner, group, guess, yes, yeah,
    nope, wrong or, fair, cheating, cheat, situation, example, eg, etc, deal with, handle, today, tonight,
    clarif*, math, beginner, newbie, noob, new to this, first game, first time, on bga, bga, board game
    arena, online, kids, video, youtube, except, apart from, eat, eats, nephew, niece, aunt, grandma,
    grandpa, granny, mother, father, mum, parent, roommate, flatmate, coworker, colleague, family, folks,
    legit, procedure, principle, detail*, explanation, since, yesterday, earlier today, last night,
    apparently, suppose, perhaps, probably, honestly, seriously, obviously, simply, totally, usually,
    normally, generally, officially, almost, nearly, somehow, suddenly, accident*, oops, sorry, damn, heck,
    hell, bro, pal, nobody knows, unsure, unclear, wondering, believe*, assum*, realis*, realiz*, notic*,
    mention*, heard, read, figured, debate*, dispute*, settle this, screwed up, messed up, such, itd, youre,
    theyre, weve, havin, smth, idk, imo, tbh, however, although, unless, upon, along, across, toward*,
    regarding, concerning, given that, scenario, chart, summary, recap, overview, shall, might
  fr: >-
    je, j, me, m, moi, tu, te, t, toi, on, nous, vous, il, ils, elle, elles, lui, y, en, se, s, ce, c, ca,
    cela, ceci, est, sont, suis, es, etre, etait, ete, ai, as, avons, avez, ont, avoir, avait, au, aux, dans,
    sur, pour, par, avec, et, que, qu, quoi, quel, quelle, lequel, laquelle, lesquel*, si, mais, donc, alors,
    ne, n, bonjour, salut, merci, svp, stp, plait, euh, bon, vraiment, exactement, juste, question, petite
    question, dit, dire, dis, sais, savoir, pense*, ami, amie, pote, copain, frere, soeur, femme, mari, vrai,
    bien, chose, truc, quelque, aussi, comme, comment, se passe*, passe t il, arrive t il, regle, fait,
    faire, fais, font, va, vont, vais, utilis*, veux, veut, voudrais, ou, cas, kel, koi, ke, kan, ya, jai,
    cest, estce, possede*, chez, ceux, celui, celle, devien*, concretement, parce, deja eu, eu, dont, tres, d
    accord, sera, serait, sa, keske, kesk, qd, pr, ds, jsais, mec, gars, la, voila, hein, non mais, veut
    dire, signifi*, niveau, genre de, se passe quoi, se deroule, entre nous, normal, pretend*, detre, dun,
    dune, quon, quil, jen, ten, sil, sils, cetait, cette fois, du coup, coup, fois, tant, entre, selon,
    dessus, devant, dedans, vers, car, puisque, parceque, pcq, sinon, enfin, bref, oui, ouais, ok, peu,
    beaucoup, bcp, simplement, forcement pas, crois, croit, semble, parait, affirme*, soutient, demande si,
    triche*, exemple, situation, pere, mere, copine, cousin*, oncle, collegue, groupe, ce soir, hier, gere*,
    essai*, essaye*, etes, etaient, soit, soient, aurai*, fera*, ferai*, faites, faisait, allait, aller,
    voulait, vouloir, veulent, agit il, trouve, present*, sont ils, ils ont, debutant*, premiere partie, bga,
    board game arena, video, a votre avis, a mon avis, a ton avis, sauf, excepte, neveu, niece, tante, mamie,
    papi, papy, maman, papa, fils, fille, parent, famille, coloc, conjoint*, epoux, epouse, compagne,
    compagnon, beau frere, belle soeur, depuis, reglo, procedure, principe, detail*, precis*, resume, recap*,
    rappel*, bareme, tableau, apparemment, normalement, franchement, carrement, officiellement, generalement,
    finalement, actuellement, presque, peut etre, desole*, pardon, oups, zut, mince, mdr, coucou, bonsoir,
    aujourd hui, oubli*, zappe*, engueul*, disput*, debat*, doute*, hesit*, suppos*, imagin*, admettons,
    entendu, concernant, a propos, par contre, pourtant, cependant, sachant, vu que, tandis, qqch, qqchose,
    quelqu, jsuis, chui, jveux, javais, cque, etais, etions, avais, avaient, avions, serai*, seront, ayant,
    etant, faisons, voulais, voulons, aimerai*, souhait*
  ko: >-
    이, 가, 을, 를, 은, 는, 에, 의, 도, 로, 으로, 에서, 에게, 한테, 과, 와, 랑, 이랑, 하고, 요, 나요, 가요,
    까요, 죠, 나, 까, 니, 냐, 지, 고, 면, 으면, 서, 데, 는데, 인데, 은데, 인가, 건가, 인지, 는지, 예요, 에요,
    이에요, 입니까, 합니까, 습니까, 됩니까, 하나, 하나요, 해요, 해, 하, 한, 할, 함, 했, 하면, 하는, 해서, 되,
    돼, 된, 될, 됐, 되는, 되면, 있, 있나, 있으면, 있는, 있어, 있을, 음, 임, 어, 아, 야, 여, 거, 것, 건, 걸,
    게, 수, 뭐, 뭔, 뭘, 무엇, 무슨, 어떻게, 어떡, 어케, 어떤, 어느, 그, 그럼, 그러면, 그냥, 근데, 그런데,
    이거, 그거, 저, 제, 좀, 혹시, 정말, 진짜, 질문, 궁금, 알려, 주세요, 친구, 맞나, 맞아, 맞죠, 맞는, 규칙,
    룰, 경우, 때, 땐, 때는, 사용, 쓰, 써, 쓸, 쓴, 썼, 싶, 들, 중, 다, 라, 던, 었, 았, 였, 겠, 려, 려면, 려고,
    기, 네, 세요, 시, 위, 위에, 가지고, 갖고, 가진, 보유, 상태, 처리, 정확히, 안녕, 이나, 라고, 다고, 던데,
    으, 는게, 는건, 인, 일, 개, 명, 장, 에는, 에도, 맞지, 맞음, 맞나요, 건데, 거야, 건지, 거임, 거예요, 던가,
    어떻, 어떡해, 어떡함, 어찌, 됐는데, 했는데, 있는데, 는데요, 뜻, 의미, 방법, 법, 기준, 대해, 관련, 우리,
    저희, 지금, 이번, 이런, 그게, 이게, 애가, 헷갈, 모르겠, 라는데, 다는데, 우기, 우겨, 어때, 어떰, 어떤가,
    아닌가, 아님요, 거죠, 건가요, 거든, 잖아, 같은데, 같아요, 하네, 한다, 한다고, 된다, 된다고, 하는데,
    하던데, 했다, 했어, 해도, 할때, 할 때, 하려, 하기, 하지, 있음, 있고, 있다, 있을때, 있어도, 있네, 일때,
    이면, 라면, 인가요, 이요, 임요, 대체 뭐, 도대체, 일단, 만약, 예를, 혹은, 아니면, 또는, 그리고, 그래서,
    그렇, 이렇, 저렇, 여기, 거기, 걔, 얘, 형, 누나, 언니, 오빠, 동생, 엄마, 아빠, 남편, 아내, 와이프, 여친,
    남친, 상황, 반칙, 그대로인, 따라, 대한, 대로, 초보, 입문, 첫판, 영상, 유튜브, 보드게임 아레나, 아레나,
    한글판, 빼고, 제외하고, 조카, 삼촌, 이모, 고모, 할머니, 할아버지, 아들, 부모님, 가족, 사촌, 룸메, 지인,
    선배, 후배, 신랑, 절차, 원리, 원칙, 자세히, 간단히, 정리해, 요약, 깜빡, 까먹, 실수로, 어제, 아까, 오늘,
    갑자기, 보통, 거의, 아예, 완전, 너무, 엄청, 되게, 살짝, 슬쩍, 약간, 대충, 결국, 어차피, 솔직히, 확실,
    애매, 하필, 마침, 그러니까, 그니까, 그치만, 하지만, 그래, 그러, 그런, 그걸, 그건, 이걸, 이건, 이럴, 그럴,
    저거, 때문, 땜에, 이것, 그것, 주장, 말로는, 말하, 말해, 들었, 생각, 죄송, 부탁, 제발, 님들, 여러분, 어캄,
    어쩌, 어쩜, 머임, 머야, 나여, 가여, 인가여, 나용, 주셈, 되남, 는거, 는건가, 는거임, 는지요, 거든요, 더니,
    길래, 니까, 으니, 면서, 지만, 다가, 처럼, 보다, 밖에, 조차, 라도, 든지, 끼리, 께서, 였는데, 었는데,
    았는데, 습니다, 입니다, 합니다, 오기, 오면, 왔는데, 왔을, 가면, 갔는데, 갔을
beyond:
  en: >-
    strateg*, tactic*, best, better, worst, optimal*, tips, tip, advice, advise, recommend*, strongest,
    weakest, overpowered, op, underrated, worth it, worth buying, worth building, worth taking, worth hiring,
    worth getting, good idea, good move, good opening, good buy, tier list, opening move, win more, improve,
    beat my, favourite, favorite, fun, boring, review*, rating, rated, bgg rank, ranked, designer*, designed,
    invent*, author, artist, illustrat*, publisher, published, release date, released, award*, amazon, ebay,
    dollar, euro, usd, retail, buy game, buy this game, game cost, box cost, price of game, price of box,
    shipping cost, where can i buy, sleeve*, organizer, minutes, hours, how long does game take, playing
    time, play time, years old, app, steam, android, iphone, tournament*, championship, weather, recipe,
    capital of, population, president, flight*, hotel*, visa, history of, catan, monopoly, chess, poker,
    carcassonne, wingspan, agricola, uno, splendor, ticket to ride, azul, dominion, robber, dice, football,
    pizza, movie, joke, python, warranty, replacement part*, customer service, refund policy, time limit,
    timer, artwork, who drew the, who made, who created, who wrote, ios, kickstarter, near me, restaurant,
    sleeve size, rush, how do i beat, should i buy first, should i build first, should i hire, is it good, 7
    wonders, seven wonders, skull king, scrabble, pandemic, terraforming, gloomhaven, magic, pokemon, mana,
    dixit, codenames, die roll, how long to play, how long is a game, translation, resell*, how heavy,
    complexity, storm*, hurricane, volcano*, earthquake, flood*, plague, kraken, dragon*, monster*, ghost,
    mermaid, parrot, treasure*, mutiny, cannon*, rum, war, army, soldier*, sabotag*, bribe*, auction*, teams,
    in team*, alliance*, event card, zombie*, wizard, lost a piece, what s a good, whats a good, what is a
    good, is it any good, play online, online version, for kids, for beginner*, good for beginner*,
    replacement piece, roll dice, roll die, how long does a game, how long does setup, how long to, how do i
    teach, how to teach, spanish, german, italian, box size, size of box, cover art, lend*, lent, eat,
    eating, drink*, cook*, how old, how tall, real life, homework, burn*, overrated, underpowered,
    overpriced, too good, too powerful, good or bad, useless building, worthwhile, waste of, smart, clever,
    expert*, pro player*, pros, meta, nerf*, replayab*, addictive, worth a buy, painted, painter, photo*,
    pronounc*, pronunciation, etymolog*, historical*, century, museum, sequel, email, phone, download*,
    podcast, waterproof, centimet*, millimet*, mm, cm, inches, weigh*, colorblind, colourblind, calorie*,
    gluten, vitamin*, salary, career, winter, summer, autumn, rain*, snow*, level up, hit points, health,
    poison*, ransom*, kidnap*, spy, spies, prison*, jail, murder*, vote, voting, election*, rent, renting,
    mortgage*, insur*, interest rate, on strike, feed, feeding, starv*, disease*, sick, sleep*, dress*,
    marry, married, repair*, railway*, railroad*, bank account
  fr: >-
    strateg*, tactique, meilleur*, mieux, pire, optimal*, astuce, conseil*, recommand*, plus puissant*,
    rentable, vaut le coup, vaut il le coup, vaut elle le coup, vaut la peine, bonne idee, bon coup, bon
    choix, bonne ouverture, judicieux, plus souvent, ameliorer, prefere, amusant, critique, auteur, createur,
    cree le jeu, invent*, illustr*, editeur, date de sortie, est sorti, amazon, euro, dollar, prix du jeu,
    prix de la boite, coute le jeu, coute la boite, acheter le jeu, acheter ce jeu, ou acheter, boutique,
    protege carte*, sleeve*, minutes, heures, dure une partie, en ligne, appli, application, tournoi,
    championnat, meteo, quel temps, recette, capitale, population, president, hotel a, visa, histoire de,
    catan, catane, monopoly, echecs, poker, carcassonne, belote, tarot, uno, aventuriers du rail, voleur,
    football, pizza, film, blague, garantie, sav, chrono*, limite de temps, 7 wonders, seven wonders, skull
    king, scrabble, pandemi*, terraforming, magic, pokemon, dixit, yams, lancer les des, lance les des,
    lancer de des, jet de des, combien de des, dessin*, youtube, resto*, cocktail, viser, debutant, comment
    battre, pour gagner plus, traduction, fnac, philibert, ludotheque, tempete, ouragan, cyclone, volcan,
    seisme, tremblement, inondation, peste, kraken, dragon, monstre, fantome, sirene, perroquet, tresor,
    mutinerie, canon, rhum, guerre, armee, soldat, sabot*, corromp*, enchere, en equipe, par equipe,
    alliance, evenement, zombie, magicien, rechange, pour debutant*, pour un debutant, carte la plus forte,
    personnage le plus fort, batiment le plus fort, role le plus fort, combien de temps dure, duree d une
    partie, duree du jeu, pour enfant, espagnol, allemand, italien, taille de la boite, preter, prete,
    manger, boire, cuisiner, quel age, vraie vie, devoirs, bruler, surcote*, sous cote*, trop puissant*, plus
    nul*, cheate*, interessant*, perte de temps, malin, expert*, meta, ton avis sur, nerf*, rejouabilite,
    ennuyeu*, peint, peintre, photo*, prononc*, etymolog*, historique*, siecle, musee, vraiment existe, mail,
    telephone, telecharg*, podcast, etanche*, centimetre, millimetre, mm, cm, poids, daltonien*, calorie,
    gluten, vitamine, salaire, hiver, printemps, automne, pluie, neige, point de vie, sante, empoison*,
    rancon, kidnapp*, espion*, prison*, assassin*, vote*, election, louer, loyer, taux d interet, greve,
    nourri*, famine, malad*, dormir, dorment, habill*, marier, mariage, chemin de fer, compte en banque,
    reparer, reparation
  ko: >-
    전략, 전술, 공략, 꿀팁, 팁, 추천, 조언, 최고의, 최선, 최적, 제일 좋, 가장 좋, 더 좋, 좋은, 좋을까, 좋나,
    좋아요, 유리, 나을까, 나은, 낫나, 나아요, 티어, 가성비, 필승, 잘하, 잘 하는, 고수, 제일 센, 가장 센, 가장
    강, 제일 강, 승률, 빌드, 재미, 재밌, 리뷰, 후기, 평점, 디자이너, 작가, 만든 사람, 누가 만들, 일러스트,
    출시, 발매, 수상, 쿠팡, 중고, 정가, 최저가, 게임 가격, 게임 얼마, 박스 가격, 어디서 사, 어디서 구, 어디서
    살, 구매처, 슬리브, 프로텍터, 오거나이저, 몇 분, 몇 시간, 플레이 시간, 플레이 타임, 플탐, 얼마나 걸, 시간
    제한, 제한 시간, 나이, 연령, 몇 살, 온라인, 어플, 앱, 스팀, 대회, 날씨, 레시피, 맛집, 점심, 저녁, 메뉴,
    수도는, 수도가, 인구, 대통령, 항공, 여행, 호텔, 비자, 역사, 카탄, 부루마블, 모노폴리, 체스, 바둑, 포커,
    스플렌더, 루미큐브, 할리갈리, 윙스팬, 아그리콜라, 도둑, 축구, 영화, 농담, 시세, 카페, 근처, 야식, 치킨,
    보겜, 주사위 굴, 주사위를 굴, 주사위 몇, 테라포밍, 테포마, 팬데믹, 세븐 원더스, 스컬킹, 뱅, 다빈치,
    포켓몬, 고스톱, 장기 두, 좋음, 좋냐, 좋은가, 이기는 법, 그린 사람, 웨이트, 난이도, 폭풍, 태풍, 허리케인,
    화산, 지진, 홍수, 전염병, 크라켄, 드래곤, 괴물, 유령, 인어, 앵무새, 보물, 반란, 대포, 럼주, 전쟁, 군대,
    병사, 방해 공작, 뇌물, 경매, 팀전, 팀플, 동맹, 이벤트, 좀비, 마법, 러쉬, 러시, 분실, 사기캐, 사기인,
    사기임, 사기 건물, 초보한테, 초보에게, 배송비, 박스 크기, 상자 크기, 영문판, 독어판, 숙제, 요리, 삶는,
    끓이, 현실에서, 불태, 돈값, 나음, 낫죠, 낫지, 과대평가, 저평가, 사기 아, 너프, 밸붕, 메타, 선호, 취향,
    시간 낭비, 노하우, 비결, 요령, 테크, 꿀잼, 노잼, 지루, 사진, 발음, 어원, 박물관, 실존, 실제로 있, 재입고,
    직구, 택배, 이메일, 전화, 다운로드, 재질, 방수, 센티, 밀리미터, 색약, 색맹, 칼로리, 영양, 다이어트, 연봉,
    월급, 취업, 급식, 겨울, 여름, 장마, 레벨, 체력, 건강, 독살, 몸값, 스파이, 감옥, 암살, 투표, 선거, 임대,
    월세, 담보, 이자율, 파업, 굶, 질병, 수리, 기차, 철도, 계좌, 재산세, 소득세, 살만해, 살만한가, 살만함,
    쓸만해, 쓸만한가, 쓸만함, 할만해, 할만한가, 할만함
can:
  en: >-
    can, could, may, allowed, allow*, able, possible, permitted, legal, ok to, okay to, alright, is it fine
  fr: >-
    peut, peux, peuvent, pouv*, puis je, pourr*, droit, possible, autoris*, permis, permet*, jpeux, jpe, a
    le droit
  ko: 수 있, 가능, 도 되, 도 돼, 도 됨, 도 됩, 도 괜찮, 허용, 도 됌, 도 상관, 도 무방, 되나요, 되나, 됨
can not:
  en: cannot, can t, cant, couldn t, unable, forbidden, illegal, not allowed, impossible
  fr: impossible, interdit*, peut pas, peux pas, peut plus, peux plus
  ko: 수 없, 수가 없, 불가, 금지, 안 되, 안 돼, 안 됨
must:
  en: >-
    must, have to, has to, had to, got to, gotta, need to, needs to, forced, force*, oblig*, mandatory,
    compulsory, required to, hafta, supposed to, stuck
  fr: >-
    doit, dois, doivent, devoir, devons, devez, faut, oblig*, force, forcee, forcement, contraint*, tenu de,
    impose*, fo, faudra, devra*
  ko: >-
    야 하, 야 해, 야 되, 야 돼, 야 함, 야 됨, 야 합, 야 한, 야 할, 야만, 야 됩, 꼭, 반드시, 무조건,
    강제, 의무, 필수, 억지로, 해야, 야 됌, 야 돼요, 야돼
decline:
  en: >-
    optional, declin*, refus*, skip*, opt out, choose not, decide not, rather not, don t want, dont want, do
    not want, voluntar*, forgo, waive, turn down, avoid, not to, on purpose, deliberate*, hold off, sit out
  fr: >-
    facultati*, optionnel*, refus*, renonc*, declin*, ne pas, veux pas, veut pas, pas envie, abstenir,
    saut*, evit*, volontaire*, expres, pas oblig*
  ko: >-
    포기, 거부, 거절, 선택 사항, 안 해도, 안 하고, 않아도, 안 써도, 안 쓰고, 싫, 생략, 건너뛰, 스킵, 일부러,
    버티, 버텨, 안 하면, 안 해, 안 할
pass:
  en: pass, passes, passed, passing
  fr: passer, passe, passes, passent, passez
  ko: 패스, 넘겨도, 넘길, 넘기고
not:
  en: >-
    not, no, don, dont, doesn, doesnt, didn, didnt, isn, isnt, aren, arent, never, won t, wont, haven,
    havent, hasn, non
  fr: pas, non, jamais
  ko: 안, 못, 않, 아니, 아닌, 아님, 아닐, 아냐
none:
  en: nothing, none, anything, zilch, nada
  fr: rien, aucun, aucune, que dalle
  ko: 아무것, 하나도, 전혀, 암것
without: {en: "without", fr: "sans", ko: "없이, 없어도, 없는, 없는데"}
nobody: {en: "nobody, no one, noone", fr: "personne", ko: "아무도"}
need:
  en: need, needs, needed, requir*, necessary, takes to
  fr: besoin, necessaire, necessit*, requis*, exige*, demande*, faut il
  ko: 필요, 있어야, 요구
how-many:
  en: how many, how much, number, amount, quantity
  fr: combien, cb, cmb, nombre, quantite
  ko: 몇, 얼마나, 개수, 갯수, 수량, 장수
when:
  en: when, timing, moment, at what point
  fr: quand, moment, lorsqu*
  ko: 언제, 시점, 타이밍, 순간
anytime when:
  en: any time, anytime, whenever, any moment, any point
  fr: n importe quand, tout moment, quand je veux, quand on veut
  ko: 아무 때, 언제든, 수시로
who: {en: "who, whom, whose, whoever", fr: "qui, ki", ko: "누가, 누구, 누굴"}
where:
  en: where
  fr: ou va, ou vont, ou met*, ou pos*, ou pren*, ou plac*, vient ou, viennent ou
  ko: 어디, 어딨
why: {en: "why", fr: "pourquoi, pk, pq", ko: "왜"}
effect:
  en: >-
    effect, ability, abilities, power, work, works, working, function*, activ*, purpose, point of, explain*,
    good for, used for, benefit*, what does, what do, whats it do, describ*, understand, dont understand, don
    t understand, gimmick, mechanic, mechanism, special, speciality, specialty, skill
  fr: >-
    effet, pouvoir, capacite, fonctionn*, marche comment, comment marche, ca marche, sert, servent, actif,
    active*, expliqu*, utilite, interet, fait quoi, que fait, que font, ca fait quoi, role de, comprends pas,
    decri*, atout, particularite, specialite, mecanique, mecanisme, competence, apporte*
  ko: >-
    효과, 능력, 기능, 작동, 발동, 가동, 활성, 설명, 용도, 뭐 하는, 뭐예요, 뭐야, 뭔가요, 뭐임, 쓸모, 뭐 해,
    뭐 함, 뭐 하나, 어디에 써, 어디다 써, 특성, 특징, 스킬, 특수 능력, 쓰임
first:
  en: first, 1st, first one
  fr: premier, premiere, 1er, 1ere, d abord, en premier, le premier
  ko: 먼저, 첫, 첫 번째, 맨 처음, 선은, 선 정, 첫턴
start:
  en: start*, begin*, began, initial*, outset
  fr: debut*, depart, commenc*, demarr*, initia*
  ko: 시작, 처음, 초기, 최초
setup start:
  en: setup, set up, setting up, prepar*
  fr: mise en place, mettre en place, install*, prepar*, setup
  ko: 준비, 세팅, 셋팅, 셋업
end:
  en: end, ends, ended, ending, finish*, final, is over, conclu*
  fr: fin, fini*, termin*, final*, achev*
  ko: 끝, 종료, 마치, 마친, 마무리, 최종
end game game-end:
  en: >-
    end of game, game end*, end game, ends game, endgame, game over, game is over, game finish*, game stop*,
    finish game, end condition*, trigger end, triggers end, ending condition*, when does it end, is it over,
    does that end it, ends it
  fr: >-
    fin de partie, fin du jeu, partie se termin*, partie s arret*, partie fini*, partie est fini*, jeu s
    arret*, jeu se termin*, termin* la partie, termin* le jeu, arret* la partie, fini* la partie, fin a la
    partie, partie est termin*, declench* la fin, condition de fin, partie est elle fini*, ca fini*, ca se
    termin*, ca s arret*
  ko: >-
    게임 종료, 게임 끝, 게임이 끝, 게임은 끝, 게임이 종료, 종료 조건, 게임을 끝, 끝나는 조건, 겜 끝, 겜 종료,
    언제 끝
trigger: {en: "trigger*, condition*, cause*", fr: "declench*, condition, provoqu*", ko: "조건, 트리거"}
last: {en: "last", fr: "dernier, derniere", ko: "마지막, 막판, 막턴"}
before:
  en: before, prior, earlier, previous*, beforehand
  fr: avant, precedent*, prealable
  ko: 전에, 이전, 앞서, 지난, 미리, 전인
after:
  en: after*, later, next, following, subsequent*
  fr: apres, ensuite, suivant*, prochain*, plus tard, puis
  ko: 후, 후에, 뒤, 뒤에, 다음, 이후, 나중, 고 나서, 고 나면, 담에
at-once:
  en: >-
    immediate*, right away, straight away, instant*, at once, as soon as, on spot, right after, directly,
    straightaway
  fr: >-
    immediat*, tout de suite, aussitot, direct, directement, des que, des qu, sur le champ, dans la foulee
  ko: 바로, 즉시, 곧바로, 자마자, 당장, 곧장
fresh:
  en: >-
    just bought, just built, just hired, just got, just took, just drew, just drawn, just flipped, just
    revealed, newly, freshly, just recruited
  fr: viens, vient de, tout juste, fraichement, a peine, vient, vient d, viens d
  ko: 방금, 막, 갓
new: {en: "new, fresh", fr: "nouveau, nouvel, nouvelle", ko: "새, 새로, 신규"}
already: {en: "already, existing, old", fr: "deja, ancien*, existant*", ko: "이미, 기존, 원래, 벌써"}
still:
  en: still, anyway, anyways, even if, even though, even when, regardless
  fr: quand meme, meme si, meme s, tout de meme, malgre, toujours, encore
  ko: 그래도, 여전히, 아직, 더라도, 어도
continue:
  en: continu*, carry on, keep going, keep playing, go on, goes on, play on, play out, played out
  fr: continu*, poursui*, jusqu au bout
  ko: 계속, 이어서, 끝까지, 마저
again:
  en: >-
    again, twice, repeat*, more than once, multiple times, several times, many times, two times, reus*, in a
    row, back to back, twice running
  fr: >-
    a nouveau, de nouveau, deux fois, 2 fois, plusieurs fois, combien de fois, refai*, rejou*, reutilis*,
    resserv*, d affilee, de suite
  ko: 다시, 또, 두 번, 2번, 여러 번, 몇 번, 반복, 재사용, 연속, 연달아
once: {en: "once, one time, only once", fr: "une fois, seule fois", ko: "한 번, 1번, 1회"}
every: {en: "each, every, per, apiece", fr: "chaque, chacun*", ko: "마다, 매번, 각, 각각, 각자, 씩, 당, 개당"}
every again:
  en: every time, each time, always
  fr: chaque fois, tous les coups, systematique*
  ko: 때마다, 항상
all:
  en: all, whole, entire*, everything, complete*
  fr: tout, tous, toute, entier*, totalite, integral*
  ko: 전부, 모든, 모두, 전체, 몽땅, 싹, 죄다
everyone:
  en: everyone, everybody, all players, every player, whole table, anyone, anybody, all of us
  fr: tout le monde, tous les joueurs, n importe qui, toute la table
  ko: 모두가, 모든 플레이어, 모든 사람, 전원, 다 같이, 누구나, 누구든, 다들, 아무나
only:
  en: only, single, solely, alone, just one, just me
  fr: seul, seule, seulement, uniquement, unique, qu un, qu une
  ko: 만, 뿐, 오직, 딱
several:
  en: several, multiple, more than one, more than 1, many, various
  fr: plusieurs, plus d un, multiple
  ko: 여러, 여럿, 복수
both:
  en: both, together
  fr: a la fois, ensemble, tous les deux, toutes les deux
  ko: 둘 다, 같이, 함께, 모두 있
add-up:
  en: >-
    stack, stacks, stacking, stackable, cumulat*, add up, adds up, combin*, add together, added, sum, on top
    of, piles up, accumulat*, combo, on top, both count, both apply, piling up, pile up, synerg*
  fr: cumul*, addition*, ajoute*, combin*, accumul*, somme, empil*, se cumul*, combo
  ko: >-
    중첩, 누적, 합산, 합쳐, 합치, 더해, 더하, 쌓이, 쌓여, 쌓일, 쌓인, 중복 적용, 겹쳐서, 같이 적용, 둘 다
    적용, 콤보, 시너지
same:
  en: same, identical, matching, match*, correspond*
  fr: meme, identique, pareil*, correspond*
  ko: 같은, 똑같, 동일, 맞는, 해당
same duplicate:
  en: duplicat*, second copy, two of same, 2 of same, double*, dupe*, a second, another copy
  fr: >-
    double, doublon, deux fois le meme, deux fois la meme, deuxieme exemplaire, second exemplaire, un
    deuxieme, un second, une deuxieme, une seconde, en double
  ko: 중복, 겹치, 겹쳐, 겹친, 하나 더 지, 또 지
different:
  en: different, distinct, separate*, variety, apart
  fr: different*, distinct*, separe*, variete, a part
  ko: 서로 다른, 따로, 별도, 별개, 다양
other: {en: "other, another, else", fr: "autre", ko: "다른, 딴"}
other others:
  en: >-
    other player*, another player*, others, opponent*, someone else*, somebody else*, everyone else,
    neighbour*, neighbor*, elses, neighbor, left of me, before me
  fr: autre joueur, adversaire*, adverse, quelqu un d autre, voisin*, autrui, les autres, un autre joueur
  ko: >-
    다른 사람, 다른 플레이어, 상대, 상대방, 남의, 남이, 남들, 남한테, 나머지 사람, 나머지 플레이어, 옆 사람,
    앞사람, 뒷사람, 다른 애, 딴 사람
someone: {en: "someone, somebody", fr: "quelqu un, qqn", ko: "누군가"}
mine:
  en: mine, myself, my own, your own, yourself
  fr: moi meme, propre, mien*, soi
  ko: 내, 내가, 제가, 나도, 나만, 자기, 본인
itself: {en: "itself", fr: "lui meme, elle meme", ko: "자신, 자체, 스스로"}
more:
  en: more, extra, additional, bonus*, plus, another one
  fr: plus, supplement*, bonus, en plus, de plus, davantage, additionnel*
  ko: 더, 추가, 보너스, 덤
fewer:
  en: less, fewer, lower, fewest, least, lowest, below, under, the least, poorest
  fr: moins, inferieur*, dessous, le moins de
  ko: 덜, 적은, 적게, 적으면, 낮은, 이하, 미만, 꼴찌, 꼴등, 낮, 적어서
most:
  en: most, highest, greatest, majority, biggest number, the most
  fr: majorite, plus haut, plus eleve*, le plus de
  ko: 가장, 제일, 많은, 많이, 높은, 최다, 높, 많
limit:
  en: >-
    limit*, max, maximum, cap, capped, at most, up to, unlimited, infinite, as many as, as much as, too many,
    capping, caps, ceiling, bottomless, endless
  fr: limit*, max, maximum, maxi, plafon*, illimit*, infini*, autant, jusqu, trop, inepuisable
  ko: 최대, 제한, 한도, 상한, 무제한, 무한, 까지, 최대한
minimum: {en: "minimum, at least, min", fr: "minimum, au moins, mini", ko: "최소, 적어도, 이상"}
exactly:
  en: exact, exactly enough, just enough, precisely, equal, equals, same number
  fr: pile, tout juste assez, juste assez, exact, egal, egale
  ko: 딱 맞, 정확하게, 같으면, 같아도, 같을
enough: {en: "enough, sufficient, afford", fr: "assez, suffi*, moyens", ko: "충분"}
run-out:
  en: >-
    run out, runs out, ran out, running out, run short, runs short, not enough, t enough, no more, exhaust*,
    deplet*, shortage, gone, none left, out of, used up, insufficient, short, too few, lack*, run dry, runs
    dry, sold out, arent enough, isnt enough, ran dry, all gone, is out, are out, no left, dry, is dry,
    outta, all out, none in
  fr: >-
    epuis*, plus assez, pas assez, manqu*, penurie, a plus, reste plus, plus aucun*, insuffisan*, rupture, a
    court, ai plus, plus de, y a plus, ya plus, n y a plus, plus rien, a sec
  ko: >-
    떨어, 부족, 모자, 바닥, 소진, 고갈, 동나, 동났, 다 쓰, 다 써, 다 썼, 없으면, 없을, 없다면, 없어요,
    없음, 없네, 매진, 품절, 다 나가, 다 나갔, 안 남, 없어서, 동이 나
empty:
  en: empty, vacant, unfilled, open, deserted
  fr: vide, libre, vacant*, desert*
  ko: 빈, 비어, 비었, 비면, 비는, 텅 빈, 텅 비
full:
  en: full, filled, fills, fill up, fills up, no room, no space, jammed, packed, maxed, stuffed
  fr: plein, pleine, complet, complete, rempli, remplie, plus de place, sature*, bouche*, blinde*
  ko: 가득, 꽉, 만선, 다 차, 다 찬, 다 찼, 다 채, 차면, 찼, 만석, 찬
leftover:
  en: >-
    left, leftover*, left over, remain*, rest, unused, spare, surplus, excess, unclaimed, untaken, extras
  fr: reste, restant*, restent, surplus, en trop, excedent*, inutilis*, qui reste, en rab
  ko: 남은, 남는, 남으, 남아, 남았, 나머지, 잔여, 여분, 잉여
keep:
  en: >-
    keep*, kept, hold, holding, hold on, retain*, save, saving, stay*, carry over, carries over, leave, hang
    on to, hang onto, preserv*
  fr: gard*, conserv*, rester, demeur*, laisser, preserv*
  ko: 남기, 남겨, 남길, 유지, 그대로, 간직, 들고, 아끼, 아껴, 놔두, 놔둬, 냅두, 냅둬, 놔둘, 지키, 지켜
discard:
  en: discard*, throw*, thrown, toss*, dump*, trash*, get rid, go away, goes away, chuck*, ditch*, junk*
  fr: defauss*, jet, jete*, jette*, debarrass*, bazard*
  ko: 버리, 버려, 버린, 버릴, 버림, 버렸, 버립, 폐기
lose:
  en: lose, loses, lost, losing, loss, forfeit*, disappear*, penalt*
  fr: perd*, perte, dispar*, penalit*
  ko: 잃, 사라, 없어지, 없어져, 날아가, 날리, 날려, 뺏, 손해, 페널티, 패널티
remove:
  en: remov*, take out, taken out, leave out, left out, exclud*, put away
  fr: retir*, enlev*, supprim*, ecart*, exclu*
  ko: 제거, 빼, 뺄, 뺀, 제외, 없애, 없앨, 치우, 치워
return:
  en: return*, back, put back
  fr: remet*, remis*, rend*, retourne a, retournent, revien*
  ko: 반납, 돌려, 되돌, 돌아가, 반환
take:
  en: take, takes, took, taken, taking, grab*, snag*, snatch*, nab*, hog*, scoop*, swipe*, acquir*, obtain*
  fr: >-
    prend*, pris, prise, prenn*, prene*, prenon*, recuper*, reprend*, chop*, piqu*, rafl*, attrap*, acquer*,
    empar*
  ko: 가져, 가지, 가질, 집어, 먹, 채가, 채갔, 싹쓸이, 쓸어, 챙기, 챙겨, 집으, 집을, 집는
gain:
  en: >-
    gain*, receiv*, earn*, collect*, give, gives, given, giving, gave, grant*, award, yield*, reward*,
    income, payout, pay out, pays out
  fr: >-
    recoi*, recev*, recu*, obtien*, obten*, touch*, rapport*, donn*, gain, encaiss*, revenu, gagne, gagnent,
    recompense, file, empoch*
  ko: 받, 얻, 획득, 주나, 주는, 줘요, 주면, 준다, 줌, 벌, 보상, 수입, 지급, 줘, 주냐, 줌요, 준
choose:
  en: choos*, chose*, choice*, pick*, select*, decid*, went, called
  fr: chois*, choix, selection*, decid*, prend le role, c est moi qui
  ko: >-
    선택, 고르, 고른, 고를, 골라, 골랐, 고름, 정하, 정해, 결정, 잡으, 잡은, 잡아, 잡았, 잡을, 픽, 잡고,
    잡는, 잡음, 고른다, 찍은 사람, 정함, 정할, 정한, 정했, 택
freely:
  en: freely, whichever, whatever, any i want, i like, i want
  fr: librement, n importe, au choix, je veux
  ko: 마음대로, 맘대로, 아무, 자유, 원하는, 임의
instead:
  en: instead, in place of, rather than, substitut*, stand in, replac*
  fr: au lieu, a la place, plutot, remplac*
  ko: 대신, 대체, 말고
place:
  en: place, placed, placing, placement, put, puts, putting, assign*, lay, laid, allocat*, stick, drop
  fr: >-
    placer, placement, placent, placez, pose*, mettre, met, mets, mis, mettent, affect*, assign*, remettre
    sur
  ko: 놓, 배치, 올리, 올려, 올릴, 올라, 두나, 둬, 두는, 두면, 넣, 얹, 놔, 놓아, 올라감, 올림요, 얹어
count:
  en: >-
    count*, includ*, calculat*, comput*, determin*, work out, tally, apply, applies, figure out, matter*,
    counted, go toward*, goes toward*
  fr: compt*, inclu*, compris*, calcul*, determin*, appliqu*, decompt*, ca compte
  ko: >-
    계산, 포함, 세나, 세는, 세어, 세요, 셀, 치나, 쳐요, 쳐주, 치는, 적용, 인정, 카운트, 집계, 상관, 쳐줌,
    쳐줘, 쳐 주, 침, 셈, 센다, 들어감, 들어가나
coins:
  en: coin, money, cash, gold, purse, funds, broke, currency, buck, dough, wealth, treasury
  fr: >-
    piece, argent, sous, monnaie, piece d or, fric, thune, bourse, magot, pognon, oseille, ecu, tresorerie,
    cagnotte
  ko: 돈, 동전, 코인, 금화, 주화, 골드, 원, 자금, 화폐, 현금, 밑천, 잔돈
pay:
  en: pay*, paid, spend*, spent, owe*, hand over, handing, owed
  fr: pay*, paie*, depens*, verse*, debours*, filer, refiler, regler
  ko: 지불, 내나, 내야, 내는, 내고, 내면, 내요, 낸, 낼, 냄, 줘야, 소비, 내도, 낸다, 냅니까
cost:
  en: cost*, price*, expensive, how much is
  fr: cout*, prix, tarif, cher, chere
  ko: 비용, 가격, 값, 얼마, 비싸, 비싼, 코스트
worth: {en: "worth, value*", fr: "vaut, valent, valeur, valoir", ko: "가치, 짜리"}
discount:
  en: discount*, cheap*, reduc*, rebate, lowers
  fr: reduc*, redui*, remise, rabais, ristourne, moins cher*, baiss*, diminu*
  ko: 할인, 깎, 싸게, 싸지, 싸져, 저렴, 감소, 줄어, 줄여, 디스카운트
zero:
  en: zero, 0, free, for nothing, negative
  fr: zero, 0, gratuit*, negati*, gratis
  ko: 0, 공짜, 무료, 마이너스, 음수
points:
  en: point, pts, pt, vp, victory point, influence
  fr: point, pts, pv, point de victoire, influence
  ko: 승점, 점수, 점, 포인트, 영향력
points score: {en: "scor*", fr: "score, marqu*", ko: "득점, 점수 계산, 총점"}
win:
  en: win, wins, winner*, winning, won, victory, goal, aim, objective, object of game
  fr: gagner, gagnant*, qui gagne, comment on gagne, comment gagne t on,
    vainqueur, victoire, emporte*, remport*, but, objectif
  ko: 승리, 이기, 이겨, 이긴, 이길, 이김, 이겼, 우승, 승자, 목표, 목적, 1등, 승패
tie:
  en: >-
    tie, ties, tied, tiebreak*, tie break*, same score, same points, equal points, level on, a draw, draw on
    points, same amount, even on, ties broken, tie broken, break tie
  fr: >-
    egalite, ex aequo, exaequo, ex equo, departag*, meme score, meme nombre de points, match nul, a egalite,
    egaux
  ko: 동점, 동률, 비기, 비겨, 비겼, 무승부, 타이, 점수 같, 승점이 같, 같은 점수, 동일 점수
share:
  en: >-
    share*, joint*, split*, divid*, distribut*, deal, dealt, dealing, hand out, handed out, divvy, dole out,
    allot*
  fr: partag*, distribu*, reparti*, divis*, dispatch*
  ko: 공동, 나누, 나눠, 나눌, 분배, 배분
hidden:
  en: hid*, secret*, conceal*, face down, facedown, private, unseen, blind*
  fr: cach*, secret*, face cachee, dissimul*, aveugle, planqu*, masqu*
  ko: 비밀, 비공개, 숨기, 숨겨, 숨길, 가리, 가려, 뒷면, 엎어, 감추, 감춰
look:
  en: look*, see, seen, peek*, show*, check*, public, inspect*, information, info, glance*, examin*
  fr: >-
    regard*, voir, vois, voit, montr*, consult*, public*, publique*, information, zieut*, verifi*, jeter un
    oeil
  ko: 보여, 봐도, 볼 수, 보면, 보는, 확인, 들여다, 정보, 봐야, 훔쳐보, 훔쳐봐, 구경
face-up:
  en: face up, faceup, visible, display*, available, on offer
  fr: face visible, visible, disponible, dispo, etal*
  ko: 공개, 앞면, 오픈, 깔, 깔린
shuffle:
  en: shuffl*, reshuffl*, random*
  fr: melang*, remelang*, rebat*, hasard, aleatoire*
  ko: 섞, 셔플, 무작위, 랜덤
order:
  en: >-
    order, clockwise, counterclockwise, anticlockwise, direction, sequence, in turn, take turns, goes first,
    who goes, whose go
  fr: ordre, horaire, sens, aiguilles, tour de role, a qui le tour
  ko: 순서, 시계 방향, 방향, 차례대로, 부터, 돌아가며, 돌아가면서, 순번
simultaneous:
  en: simultaneous*, same time, in one go, at one time
  fr: simultan*, en meme temps, d un coup, d un seul coup, en une fois
  ko: 동시, 한꺼번에, 한 번에
turn: {en: "turn, my go, his go, her go, their go, your go", fr: "tour", ko: "차례, 턴"}
round: {en: "round", fr: "manche, tour de table, tour de jeu", ko: "라운드, 바퀴"}
phase:
  en: phase, step, during, mid, midway, in the middle of
  fr: phase, etape, pendant, durant, lors, au milieu de, en cours de
  ko: 단계, 페이즈, 동안, 도중, 중간
play:
  en: play, plays, played, playing, playable
  fr: jouer, joue, jouent, jouable, jouons, jouez
  ko: 플레이, 진행
game:
  en: game, puerto rico, port royal, 1897
  fr: jeu, partie, puerto rico, porto rico, port royal, 1897
  ko: 게임, 푸에르토리코, 푸코, 포트로얄, 포트로열, 1897, 겜
player:
  en: player, people, ppl, player count
  fr: joueur, joueuse, personnes, participant, gens
  ko: 플레이어, 사람, 인원, 인원수, 참가자
solo:
  en: solo, solitaire, by myself, single player, one player game
  fr: solo, solitaire, tout seul
  ko: 혼자, 솔로, 1인
players-2:
  en: >-
    two player, 2 player, 2p, two people, 2 people, two of us, 2 of us, for two, for 2, duel, head to head,
    1v1, 1 v 1, two handed, duo
  fr: >-
    deux joueur, 2 joueur, 2j, a deux, a 2, duel, deux personne, 2 personne, pour deux, est deux, sommes
    deux, est que deux, a 2 joueur, duo, tete a tete
  ko: >-
    2인, 2인플, 2인용, 둘이, 둘이서, 두 명일, 2명일, 두 사람이서, 이인플, 둘이 할, 둘이 하, 2명이서, 두
    명이서, 2명에서, 2명 게임
players-3 head-count:
  en: three player, 3 player, 3p, three people, 3 people, three of us, 3 of us, trio, threesome
  fr: >-
    trois joueur, 3 joueur, 3j, a trois, a 3, trois personne, 3 personne, est trois, sommes trois, est 3,
    trio
  ko: 3인, 3인플, 3인용, 셋이, 셋이서, 세 명이, 3명이, 세 명일, 3명일, 삼인
players-4 head-count:
  en: four player, 4 player, 4p, four people, 4 people, four of us, 4 of us
  fr: >-
    quatre joueur, 4 joueur, 4j, a quatre, a 4, quatre personne, 4 personne, est quatre, sommes quatre, est
    4
  ko: 4인, 4인플, 4인용, 넷이, 넷이서, 네 명이, 4명이, 네 명일, 4명일
players-5 head-count:
  en: five player, 5 player, 5p, five people, 5 people, five of us, 5 of us
  fr: cinq joueur, 5 joueur, 5j, a cinq, a 5, cinq personne, 5 personne, est cinq, sommes cinq, est 5
  ko: 5인, 5인플, 5인용, 다섯이, 다섯 명이, 5명이, 다섯 명일, 5명일
two:
  en: two, 2, second, 2nd, pair, a couple
  fr: deux, 2, second, seconde, deuxieme, 2e, 2eme
  ko: 두, 둘, 2, 두 번째, 두 개, 두 장, 두 명, 두 척, 두 채, 2개, 두 명이면, 2명이면
number:
  en: three, four, five, six, seven, eight, nine, ten, 1, 3, 4, 5, 6, 7, 8, 9, 10, third, fourth, fifth
  fr: trois, quatre, cinq, six, sept, huit, neuf, dix, 1, 3, 4, 5, 6, 7, 8, 9, 10, troisieme
  ko: >-
    1, 3, 4, 5, 6, 7, 8, 9, 10, 세 개, 네 개, 세 장, 네 장, 세 명, 다섯, 여섯, 일곱, 여덟,
    셋, 넷, 한 개, 한 장, 한 명
twelve: {en: "twelve, 12, twelfth, 12th", fr: "douze, 12, douzieme, 12e, 12eme", ko: "12, 열두"}
near-twelve:
  en: 11, 13, 14, 15, 17, eleven, thirteen, 13th, fifteen
  fr: 11, 13, 14, 15, 17, onze, treize, 13e, quinze
  ko: 11, 13, 14, 15, 17
rounding:
  en: round up, round down, rounded, rounding, odd, rounds down, rounds up, fraction*
  fr: arrond*, impair*
  ko: 반올림, 올림, 내림, 홀수, 소수점
kind: {en: "kind, type, sort", fr: "sorte, type, genre, categorie", ko: "종류, 종, 품목"}
box:
  en: >-
    box, component*, contents, contain*, included, in total, total, altogether, come with, comes with,
    exist*, inventory
  fr: boite, materiel, contenu, contien*, composant, en tout, total, exist*, fourni*, composition
  ko: 구성물, 구성품, 구성, 상자, 박스, 총, 들어 있, 들어있, 내용물, 컴포
copies: {en: "copy, copies", fr: "exemplaire, copie", ko: "몇 채, 몇 장씩, 몇 개씩 있, 재고"}
variant:
  en: variant*, house rule, optional rule, alternat* rule, balanc*
  fr: variante, regle optionnelle, regle maison, equilibr*
  ko: 변형, 선택 규칙, 옵션, 하우스 룰, 밸런스, 배리언트
edition:
  en: >-
    edition*, printing*, version*, classic, original, deluxe, special edition, errata, 2002, 2022, awaken
    realms, rulebook*, booklet
  fr: >-
    edition*, tirage, version, classique, original*, deluxe, edition speciale, errata, 2002, 2022, livret
  ko: 판본, 구판, 신판, 에디션, 버전, 초판, 클래식, 원작, 디럭스, 스페셜, 정오표, 2002, 2022, 규칙서, 룰북
change:
  en: chang*, differ, differs, differen*, swap*, switch*, exchang*
  fr: chang*, difference, invers*, echang*, modifi*, permut*
  ko: 바뀌, 바뀐, 바꾸, 바꿔, 바꿀, 달라, 다른가, 다른 점, 차이, 변경, 교환, 교체
half: {en: "half", fr: "moitie", ko: "절반"}

# Puerto Rico's words. A concept that is the id of a piece also answers to that piece's names and aliases.

beyond:
  en: >-
    solo, automa, achievement*, san juan card game, loan*, borrow*, sword*, jester*, admiral*, mademoiselle*,
    expeditions, galleon*, frigate*, tax, taxes, too strong, too weak
  fr: >-
    solo, automa, emprunt*, epee, saltimbanque, amiral, demoiselle, galion, fregate, impot, trop fort*, trop
    faible
  ko: >-
    솔로, 오토마, 업적, 대출, 빌리, 빌려, 빌릴, 광대, 제독, 아가씨, 원정, 갤리온, 프리깃, 격퇴, 너무 세, 너무
    쎄, 너무 강, 너무 약
planter:
  en: planting, settlers, settler
  fr: planteur, fermier, agriculteur, phase du colon, role du colon, phase colon
  ko: 개척, 정착자
recruiter: {en: "recruit*, mayor", fr: "recrut*, maire", ko: "모집, 시장 역할, 시장 단계"}
builder: {en: "builders", fr: "constructeur, architecte", ko: "건설자"}
craftsman produce: {en: "craftsman, craftsmen, producer", fr: "producteur, artisan", ko: "생산자, 장인"}
trader sell: {en: "trader, merchant", fr: "marchand, commercant, negociant", ko: "상인"}
captain: {en: "capt", fr: "capi", ko: "캡틴"}
adventurer:
  en: explorer, gold digger, gold miner, miner
  fr: prospecteur, explorateur, chercheur d or, mineur
  ko: 모험가, 채굴자, 탐광, 탐광자, 금광
governor:
  en: start player, starting player, first player
  fr: premier joueur
  ko: 총독, 시작 플레이어, 선 플레이어, 선플, 선 마커
role:
  en: role card, role tile, character, job
  fr: role, metier, carte role, tuile role
  ko: 직업, 역할 타일, 역할 카드, 캐릭터
action: {en: "action, perform*, act, acts", fr: "action, agir, agit, effectu*", ko: "행동, 액션, 수행"}
advantage: {en: "privileg*, perk, bonus*", fr: "avantage, bonus", ko: "특권, 특혜, 특전, 보너스, 이점"}
unpicked role:
  en: >-
    unpicked, unchosen, unselected, not chosen, not picked, nobody picked, nobody chose, no one picked, no
    one chose, roles not taken, role not taken, unused role, untaken role, leftover role
  fr: >-
    non choisi*, pas choisi*, pas ete choisi*, delaisse*, personne n a choisi*, personne n a pris, role pas
    pris*, role non pris*, personnage pas pris*, personnage non pris*, role restant*
  ko: 안 고른, 안 뽑힌, 선택되지 않, 선택 안 된, 고르지 않은, 선택받지 못, 남은 역할, 남은 직업
corn crop:
  en: corn, maize
  fr: >-
    maize, le mais, du mais, de mais, un mais, mon mais, au mais, en mais, des mais, mes mais, son mais, 1
    mais, 2 mais, 3 mais, 4 mais, 5 mais, 6 mais, deux mais, trois mais, et mais, ou mais
  ko: 옥수수
crop:
  en: fruit, indigo, banana, sugar, tobacco, coffee
  fr: fruit, indigo, banane, sucre, canne, tabac, cafe
  ko: 과일, 인디고, 바나나, 설탕, 사탕수수, 담배, 커피
goods:
  en: good, barrel, crate, resource, crop, product, cargo, commodit*, merchandise
  fr: marchandise, baril, tonneau, caisse, ressource, denree, cargaison, produits, recolte
  ko: 물건, 자원, 작물, 농작물, 화물, 생산품, 생산물, 배럴, 물품, 짐
estate: {en: "farm, field, plantation", fr: "champ, ferme, culture, plantation", ko: "밭, 농지, 플랜테이션"}
tile: {en: "tile, card", fr: "tuile, carte", ko: "타일, 카드, 토큰"}
quarry: {en: "quarr*, mine tile", fr: "carriere, mine", ko: "채석, 광산"}
plant estate: {en: "plant, plants, planted", fr: "planter, plante", ko: "심으, 심을, 심어, 심는"}
land:
  en: land, land space, island space
  fr: parcelle, ile, campagne, terrain
  ko: 땅, 섬, 농장 칸, 농장 자리
city: {en: "town, city space, building space", fr: "cite", ko: "도시, 건물 칸, 부지, 건물 자리, 건물 공간"}
board: {en: "board, mat", fr: "plateau, domaine", ko: "보드, 개인 판"}
space:
  en: space, room, spot, square, fit, fits, fitting, capacity, size, holds, take up, takes up
  fr: >-
    case, de place, espace, taille, capacite, cale, tient, tiennent, rentre*, place libre, places, place sur
  ko: 칸, 자리, 공간, 크기, 차지, 용량, 들어가
slot:
  en: slot, circle, worker space, worker spot
  fr: emplacement, cercle, rond
  ko: 슬롯, 동그라미, 일꾼 자리
stack:
  en: >-
    pile, deck, draw pile, bag, estate stack, plantation stack, tile stack, from stack, stack is, stack
    runs, stack of, face down stack
  fr: pile, pioche, sac, paquet, tas
  ko: 더미, 덱, 주머니
draw:
  en: draw*, drew, flip*, reveal*, turn up, turned up
  fr: piocher, piochee, tire*, revel*, retourner, devoil*
  ko: 뽑, 펼치, 펼쳐, 펼칠, 뒤집
refill:
  en: refill*, replenish*, restock*, refresh*, top up, topped up, fill, renew*, reload*, replaced
  fr: >-
    remplir, remplit, remplis, remplissage, reapprovision*, renouvel*, recomplet*, completer, recharg*,
    regarni*, remplacee
  ko: 채우, 채워, 채울, 채움, 보충, 리필, 충원, 갱신
workers:
  en: meeple, labourer, laborer, settlers token, dude, men, pawn, guys on, colonist, colonists
  fr: travailleur, pion, bonhomme, meeple, main d oeuvre, employe, colon, colons, bonhommes
  ko: 노동자, 인부, 일군, 미플, 이민자, 인력, 사람 올, 이주민
staffed:
  en: staff, staffed, staffing, occupied, manned, worker on, workers on, colonist on, occupy*
  fr: occup*, ouvrier dessus, colon dessus
  ko: 점유, 일꾼이 있, 일꾼 있, 일꾼이 놓, 일꾼 놓인
unstaffed staffed without workers:
  en: >-
    unstaffed, unoccupied, unmanned, without worker, without colonist, no worker on, no colonist on, nobody
    on, no one on, not staffed, not occupied, t staffed, t occupied, no worker, no colonist, nobody in,
    without a guy
  fr: >-
    inoccup*, sans ouvrier, sans colon, non occup*, pas occup*, personne dessus, sans travailleur, pas d
    ouvrier, pas de colon, sans personne
  ko: >-
    일꾼 없이, 일꾼 없는, 일꾼이 없는, 일꾼 없어도, 일꾼이 없어도, 이주민 없이, 이주민 없는, 이주민 없어도, 미점유,
    사람 없는, 사람 안 올, 일꾼 안 올, 일꾼 안 놓아도, 사람 없이, 사람 없어도, 이주민 안 올
register:
  en: register, colony ship, colonist boat, worker ship, labor market, labour market
  fr: registre, bateau des colons, navire des colons, bateau de colon, navire colonial, marche du travail
  ko: 이주민 배, 이주선, 이민선, 이주민 수송선, 노동 시장
portrait:
  en: idle, unemployed, windrose, unplaced, unassigned, in reserve
  fr: san juan, inactif, chomage, oisif, de cote, en attente
  ko: 산후안, 노는, 놀리, 놀려, 대기, 백수
move:
  en: >-
    move, moves, moved, moving, rearrang*, reassign*, relocat*, shift*, redistribut*, reposition*, reorgani*,
    realloc*, juggl*, hop, hops, transfer*
  fr: >-
    deplac*, boug*, reorganis*, redeplo*, reaffect*, reposition*, replac*, redistribu*, rearrang*, jongl*,
    transfer*, rebouge*
  ko: 옮기, 옮겨, 옮길, 옮김, 이동, 재배치, 움직, 위치
supply: {en: "stock, pool, reserve, general supply", fr: "stock, reserve", ko: "공급, 공용"}
chips points:
  en: >-
    chip, vp chip, point chip, point token, vp token, victory point chip, victory point token, shipping
    point
  fr: jeton, jeton pv, jeton de point, jeton de victoire, jeton point de victoire
  ko: 칩, 승점 칩, 점수 칩, 승점 토큰, 점수 토큰
building: {en: "bldg, structure", fr: "edifice, bat", ko: "빌딩"}
build:
  en: build, builds, built, construct*, buy*, bought, purchas*, building phase
  fr: constru*, batir, bati, batit, batis, achet*, achat
  ko: 건설, 건축, 짓, 지을, 지어, 지으, 지은, 지었, 구매, 구입, 사면, 살 수, 사야, 사도, 살 때, 샀
demolish:
  en: >-
    demolish*, destroy*, tear down, raze, overbuild, build over, sell building, sell back, knock down, pull
    down, bulldoz*, scrap
  fr: demol*, detrui*, raser, revendre, vendre batiment, casser, supprimer batiment
  ko: 철거, 부수, 부술, 허물, 파괴, 되팔, 건물을 팔, 건물 팔, 부숴, 헐
production building:
  en: production building, processing building, processing plant, mill, depot, production plant
  fr: batiment industriel, batiment de production, raffinerie, exploitation, teinturerie
  ko: 생산 건물, 공장, 가공 건물, 생산 시설
commercial building:
  en: commercial building, violet building, purple building, beige building, commercial, violet, purple
  fr: batiment beige, batiment violet, batiment commercia*, beige, violet, mauve
  ko: 상업 건물, 보라색 건물, 보라 건물, 특수 건물, 보라색
large-commercial building large:
  en: >-
    large building, big building, large commercial building, large violet building, large purple building,
    10 cost building, big purple
  fr: >-
    grand batiment, gros batiment, grand batiment beige, grand batiment violet, batiment de prestige,
    batiment a 10
  ko: 고급 건물, 대형 건물, 큰 건물, 대형 상업 건물, 10원 건물, 10원짜리 건물
large: {en: "large*, big*", fr: "grand, grande, gros, grosse", ko: "대형, 큰"}
small: {en: "small*, little", fr: "petit, petite", ko: "소형, 작은"}
printed:
  en: printed, base points, column
  fr: imprime*, colonne, indique*, inscrit*
  ko: 적힌, 인쇄, 기본 점수, 기본 승점, 열
produce:
  en: >-
    produce, produces, produced, producing, production, harvest*, craft, crafting, output, grow*, process*
  fr: produi*, production, recolter, fabriqu*, transform*, fabrication
  ko: 생산, 수확, 가공, 만들, 나오, 나와, 나옴, 나온
sell:
  en: sell*, sold, sale, trade, trades, traded, trading
  fr: vend*, vente, commercer, commerce
  ko: 판매, 팔, 파는, 파나, 판다, 거래, 매각
shop:
  en: shop, store, trade house, tradinghouse
  fr: magasin, maison du commerce, maison
  ko: 교역소, 거래소, 상회, 가게, 무역소
load:
  en: >-
    load*, shipping, shipped, shipment, to ship, i ship, you ship, we ship, ship goods, ship all, ship any*,
    ship only, deliver*, export*, put on ship, put on boat, put on the boat, go on ship, go on boat, put on,
    ship it, ship them, ship my, ship some, ship just, ship the, ships goods, send
  fr: >-
    charg*, expedi*, embarqu*, livr*, export*, envoy*, mettre sur le bateau, mettre sur un bateau, mettre
    sur le navire
  ko: >-
    선적, 싣, 실어, 실을, 실으, 실은, 실었, 실린, 실려, 실리, 실음, 적재, 수출, 출하, 실고, 보내, 보낼,
    배에 올, 배에 넣, 태우, 태워, 태울, 배송
ship: {en: "ship, boat, vessel", fr: "navire, bateau, cargo, vaisseau", ko: "배, 선박, 화물선, 척, 보트"}
clear:
  en: >-
    emptied, emptying, clear*, unload*, sail*, depart*, reset*, to empty, we empty, you empty, leave port,
    dumped, wiped, cleaned, flush*
  fr: >-
    vider, videe, vidon*, vident, vide t on, on vide, se vide, decharg*, partent, part, appareill*, partir,
    vidage, vides a la fin
  ko: >-
    비우, 비워, 비울, 비움, 비웁, 비운, 출항, 출발, 하역, 내리, 내려, 초기화, 리셋, 치워, 치우, 치움, 떠나,
    비움요
mix: {en: "mix*", fr: "melanger, mixer, panach*", ko: "섞어, 혼합, 혼적"}
part:
  en: part, partial*, some of, portion, hold back, keep back, only some
  fr: une partie de mes, qu une partie, partiel*, seulement une partie
  ko: 일부, 조금만, 부분
storage:
  en: >-
    stored, storing, to store, i store, can store, spoil*, rot, rots, rotten, perish*, stockpil*, hoard*,
    store my, store goods, stash*
  fr: stocker, stocke, pourri*, perim*, avari*, entrepos*, gaspill*
  ko: 보관, 썩, 상하, 비축, 저장, 쟁여, 쟁이
note-down:
  en: write down, written down, note down, noted, paper, keep track
  fr: noter, note, notes, papier
  ko: 기록, 적어, 메모, 종이
misprint edition:
  en: misprint*, typo, error, mistake, wrong, missing, 16
  fr: erreur, coquille, defaut, 16
  ko: 오류, 오타, 잘못, 불량, 에러, 누락, 16
small-fruit-depot a-building: {fr: "petite exploitation", ko: "작은 과일 공장"}
large-fruit-depot a-building:
  en: fruit depot
  fr: grande exploitation, exploitation de fruits
  ko: 큰 과일 공장, 과일 공장, 인디고 공장
small-sugar-mill a-building: {fr: "petite raffinerie", ko: "작은 설탕 공장"}
large-sugar-mill a-building:
  en: big sugar mill
  fr: grande raffinerie, raffinerie de sucre
  ko: 큰 설탕 공장, 설탕 공장
tobacco-storage a-building: {fr: "sechoir"}
coffee-roaster a-building: {en: "roaster", fr: "brulerie, torrefact*", ko: "로스터"}
market: {en: "market", fr: "marche", ko: "상가, 마켓"}
small-market market a-building:
  en: small market
  fr: petit marche
  ko: 소형 상가, 작은 상가, 소형 시장, 작은 시장
large-market market a-building:
  en: large market, big market
  fr: grand marche
  ko: 대형 상가, 큰 상가, 대형 시장, 큰 시장
warehouse: {en: "warehouse", fr: "entrepot", ko: "창고"}
small-warehouse warehouse a-building:
  en: small warehouse
  fr: petit entrepot
  ko: 소형 창고, 작은 창고
large-warehouse warehouse a-building:
  en: large warehouse, big warehouse
  fr: grand entrepot
  ko: 대형 창고, 큰 창고
hacienda a-building: {ko: "하시엔다, 아시엔다, 대농장"}
builders-yard a-building:
  en: yard, hut
  fr: depot, cabane, baraque de chantier, hutte
  ko: 건설 오두막, 오두막, 건설 막사, 건축막
hospital a-building: {ko: "호스피스, 요양원, 구호소"}
office a-building: {fr: "comptoir, bureau", ko: "사무소, 사무실, 오피스"}
factory a-building: {fr: "manufacture, fabrique", ko: "팩토리"}
school a-building: {en: "uni", fr: "fac"}
harbor a-building: {en: "port", ko: "항만, 하버"}
wharf a-building:
  en: shipyard, dock, private ship, own ship, personal ship
  fr: chantier, quai, navire prive, bateau prive
  ko: 부두, 선창, 개인 배, 전용 배
fire-station a-large: {en: "firehouse, guild", fr: "caserne, pompier", ko: "길드, 조합"}
residence a-large: {ko: "저택, 관저, 레지던스"}
fortress a-large: {en: "fort", ko: "성채"}
city-hall a-large: {fr: "palais, mairie"}
coins: {en: "peso, dubloon", fr: "doublon, peso", ko: "더블론, 두블론, 페소"}
round turn: {fr: "tour"}
not-full full not:
  en: >-
    half full, part full, partly full, partly filled, partially filled, partially full, not full, t full,
    isnt full, arent full, half empty
  fr: pas plein*, moitie plein*, a moitie, non plein*, pas rempli*, pas complet*, incomplet*
  ko: 덜 찬, 덜 차, 덜 찼, 안 찬, 안 차, 안 찼, 다 안 차, 다 안 찬, 반만 찬
warehouse without:
  en: without warehouse, no warehouse
  fr: sans entrepot, pas d entrepot, pas entrepot
  ko: 창고 없
discount: {en: "how much off, off", fr: "de moins"}
leftover: {en: "not taken, nobody took", fr: "pas prise, non prise, pas ete prise", ko: "안 가져간"}
customs-house a-large: {en: "customs", fr: "douane", ko: "세관"}
must load:
  en: >-
    have to ship, has to ship, had to ship, need to ship, needs to ship, forced to ship, required to ship,
    obliged to ship, got to ship, gotta ship, must ship, must i ship, must you ship, must we ship, must he
    ship, must she ship
can load:
  en: >-
    can ship, can i ship, can you ship, can we ship, can he ship, can she ship, may i ship, allowed to ship,
    able to ship, can i still ship, can still ship
not load: {en: "not ship, t ship, dont ship, cant ship, cannot ship, couldnt ship, didnt ship"}
decline load:
  en: not to ship, refuse to ship, don t want to ship, dont want to ship, choose not to ship
new building: {en: "new building", fr: "nouveau batiment, nouveaux batiments", ko: "새로운 건물, 새 건물"}

# Port Royal's words. A concept that is the id of a piece also answers to that piece's names and aliases.

beyond:
  en: >-
    contract*, expansion*, clerk, gunner, vice admiral, big box, cooperative, co op, coop, campaign, cube,
    unterwegs, promo*, gambler, jamaica, loan*, borrow*, quarry, quarries, plantation*, hacienda, wharf,
    trading house
  fr: >-
    contrat, extension, commis, canonnier, vice amiral, big box, cooperati*, coop, campagne, cube, promo*,
    jamaique, emprunt*, carriere, plantation, hacienda, chantier naval
  ko: >-
    계약, 확장, 서기, 포수, 포병, 부제독, 빅박스, 협력, 협동, 캠페인, 큐브, 프로모, 자메이카, 대출, 빌리,
    빌려, 빌릴, 채석장, 농장, 조선소, 모집관
deck:
  en: pile, stack of cards, draw deck
  fr: paquet, talon, pile, la pioche, deck
  ko: 더미, 드로우 더미
discard-pile discard: {en: "discard pile, discards", ko: "버린 카드 더미, 버린 더미, 버림 더미, 버린 카드"}
bank: {en: "bank, supply, token", fr: "banque, jeton", ko: "은행, 공급처, 토큰"}
harbour:
  en: display, row, middle, market, center, centre, table
  fr: reserve, etalage, milieu, centre, marche, table, rangee
  ko: 바닥에, 중앙, 진열, 시장, 테이블
draw:
  en: >-
    draw*, drew, flip*, reveal*, turn over, turned over, turn up, turned up, turning, comes up, came up,
    shows up, appear*, push my luck, push your luck, pull*, flop*
  fr: >-
    piocher, pioches, piochee, piochant, je pioche, on pioche, tire*, revel*, retourn*, devoil*, sort,
    sortent, apparai*, pioche une, pioche un, sortir, sorti*
  ko: >-
    뽑, 펼치, 펼쳐, 펼칠, 펼친, 펼쳤, 뒤집, 드로우, 까, 깠, 나오, 나왔, 나온, 공개, 오픈, 열어, 넘기,
    뜨면, 떴, 뜬, 뜨는, 나옴, 깜
stop: {en: "stop*, quit", fr: "arret*, stop*", ko: "멈추, 멈춰, 멈출, 멈춘, 멈췄, 그만, 스톱, 스탑, 중단"}
discover: {en: "discover*", fr: "decouvr*"}
trade: {en: "trading, trade and hire", ko: "거래"}
ship: {en: "vessel", fr: "vaisseau", ko: "척, 함선"}
colour: {en: "colour*, color*, flag", fr: "couleur, pavillon, drapeau", ko: "색, 색깔, 색상, 컬러, 깃발"}
a-ship =pinnace: {en: "yellow, pinnace, pinace", fr: "jaune, pinasse", ko: "노란색, 노랑, 노란, 피니스"}
a-ship =flute: {en: "blue, flute", fr: "bleu, bleue, flute", ko: "파란색, 파랑, 파란, 플루트"}
a-ship =skiff: {en: "green, skiff", fr: "vert, verte, brigantine", ko: "초록색, 초록, 녹색, 스키프"}
a-ship =frigate: {en: "red, frigate", fr: "rouge, fregate", ko: "빨간색, 빨강, 빨간, 프리깃"}
a-ship =galleon: {en: "black, galleon", fr: "noir, noire, galion", ko: "검은색, 검정, 검은, 까만, 갤리온"}
repel:
  en: >-
    repel*, fight*, fought, attack*, defeat*, fend off, ward off, drive off, drive away, chase*, sink*,
    beat, defend*, block*, send away, scare*, repuls*, beatab*, unbeatab*, fight off, kill*, shoo*, bounce*,
    get rid of ship, send back, turn away
  fr: >-
    repouss*, combat*, attaqu*, vaincre, battre, chass*, coul*, defend*, refoul*, virer, degag*, contrer,
    renvoy*
  ko: >-
    격퇴, 물리치, 물리쳐, 물리칠, 쫓아, 쫒아, 공격, 싸우, 싸워, 싸울, 막을, 막아, 막으, 방어, 퇴치, 격침,
    전투, 막기, 막음, 막나, 막는, 막고, 쫓, 내쫓, 물리침, 튕, 돌려보내
admit:
  en: admit*, let in, let it in, let ship in, accept*, enter*, leave it
  fr: laiss*, entrer, entre, accept*, admet*
  ko: 들이, 들여, 들어오, 들어온, 받아들, 입항
swords: {en: "saber, strength, weapon", fr: "arme, force", ko: "무기, 전투력, 공격력"}
skull: {en: "crossbones, skulls", fr: "tete de mort, crane", ko: "해골"}
used-up:
  en: used up, use up, consum*, tapped, exhausted
  fr: consomm*, uses, usee
  ko: 소모, 닳
bust:
  en: bust*, blow up, blew, fail*, crash*, lose turn, lost turn, forfeit turn, double up, doubled up
  fr: >-
    bust*, perd* tour, tour est perdu, echec, echou*, rate*, saute, explos*, craqu*, foir*, bust, plante,
    perdre son tour, perdu mon tour
  ko: 실패, 터지, 터져, 터졌, 터진, 터질, 터짐, 터뜨, 파산, 꽝, 폭발, 망하, 망했, 버스트, 버스트나, 나가리, 쫑
tax: {en: "tax*", fr: "tax*, impot, fisc", ko: "세금, 과세, 징수"}
half: {en: "half, halv*", fr: "moitie", ko: "절반, 반을, 반으로, 반만, 반띵"}
hire:
  en: hire*, hiring, recruit*, buy*, bought, purchas*, employ*
  fr: recrut*, engag*, embauch*, achet*, achat, prendre un perso
  ko: >-
    고용, 영입, 구매, 구입, 사면, 살 수, 사야, 사도, 살 때, 샀, 산, 사는, 사려, 사고, 사가, 사 갈, 사요,
    사나, 사자, 못 사, 삼, 사 가
take: {en: "pick*, loot*, plunder*", fr: "se servir, me servir, se sert, pill*", ko: "챙기, 챙길, 획득"}
person:
  en: people, crew, crewman, personnel, guy, guys, character, characters, persons
  fr: perso, equipage, personnage, gens
  ko: 캐릭터, 인물 카드, 사람 카드, 동료, 사람들을, 인물
active:
  en: current player, turn player, player whose turn
  fr: joueur dont c est le tour, joueur en cours
  ko: 턴 플레이어, 차례 플레이어, 차례인 플레이어, 활성 플레이어, 턴 주인, 액티브
off-turn others turn:
  en: >-
    not my turn, isn t my turn, isnt my turn, else s turn, elses turn, other player s turn, another player s
    turn, other players turn, another players turn, opponent s turn, opponents turn, out of turn, non
    active, off turn, other turns, their turn, others turn, inactive, else s go, elses go, others go, not my
    go, else turn, opponents go, his turn, her turn, when not active, not active
  fr: >-
    pas mon tour, tour d un autre, tour des autres, tour adverse, tour d un adversaire, hors de mon tour,
    hors tour, dehors de mon tour, non actif, tour de quelqu un, pas le joueur actif, son tour a lui, tour
    de l autre, tour d un autre joueur, pendant leur tour
  ko: >-
    다른 사람 차례, 다른 사람 턴, 다른 사람의 차례, 남의 차례, 남의 턴, 상대 턴, 상대 차례, 내 차례가 아, 내
    턴이 아, 내 차례 아, 내 턴 아, 제 차례가 아, 다른 플레이어 차례, 다른 플레이어 턴, 다른 플레이어의 차례, 남
    턴, 남 차례, 딴 사람 턴, 딴 사람 차례, 남의 턴에, 상대방 턴, 상대방 차례
fee pay:
  en: fee, toll, commission
  fr: commission, frais, dime, pourboire
  ko: 수수료, 통행료, 자릿세, 상납
start-player: {en: "starting player, first player"}
expeditions:
  en: quest, expe, expedition, mission
  fr: quete, expe, expedition, mission
  ko: 미션, 퀘스트, 임무, 탐사, 원정
claim:
  en: >-
    claim*, complet*, fulfil*, launch*, cash in, turn in, achiev*, accomplish*, hand in, handing in, do an
    expedition
  fr: realis*, valid*, accompli*, complet*, rempli*, reclam*, lanc*, reussi*
  ko: 완수, 완료, 달성, 수행, 완성, 성공, 해결, 클리어, 깨, 깰
symbol:
  en: symbol, icon, cross, anchor, hut, house
  fr: symbole, icone, croix, ancre, maison, hutte
  ko: 기호, 아이콘, 십자가, 닻, 문양, 심볼, 그림
reach:
  en: reach*, hit, hits, get to, gets to
  fr: attein*, arriv*
  ko: 도달, 넘으면, 넘기면, 찍으, 찍었, 모으면, 되면
five number: {en: "five, 5", fr: "cinq, 5", ko: "5, 다섯"}
four number: {en: "four, 4", fr: "quatre, 4", ko: "4, 네 가지"}
too-many:
  en: six player, 6 player, six people, 6 people
  fr: six joueur, 6 joueur, a six, a 6
  ko: 6인, 6명, 여섯 명
trader: {fr: "commercant"}
settler goes-abroad: {en: "settler, colonist", fr: "colon", ko: "정착민, 개척자, 이주민"}
captain goes-abroad: {en: "captain", fr: "capitaine", ko: "선장"}
priest goes-abroad: {en: "priest, monk", fr: "pretre, cure, moine", ko: "사제, 성직자, 신부, 목사"}
jack: {en: "jack, wild, wildcard", ko: "만능, 잭, 와일드, 재주꾼, 팔방미인"}
sailor fighter: {en: "sailor", fr: "matelot, marin", ko: "선원"}
pirate fighter: {en: "pirate", fr: "pirate", ko: "해적"}
mademoiselle: {en: "lady, madam*, mlle", fr: "mademoiselle, dame", ko: "마담, 숙녀, 세뇨리타"}
jester: {en: "clown, fool", fr: "fou, clown", ko: "삐에로, 피에로"}
admiral: {fr: "amiraux"}
cards: {en: "card", fr: "carte"}
sell: {en: "sell*, sold", fr: "vend*, revend*", ko: "판매, 팔 수, 팔아, 되팔"}
effect:
  en: perk, privileg*, advantage
  fr: privilege, avantage
  ko: 특권, 혜택

### What things are called, in Korean (model-written where no source gives the term).
### An attribute that is left out reads as the name itself.
###
### .counter      the counting word after a number: 일꾼 2명, 주화 2개
### .estate, .estates   a good as a land tile
### .a-tile, .the-tile  any land tile or building, with its article
### .phase        the phase of a role
### .classic      the name in classic Puerto Rico, where it is known to differ

## Goods and land

corn = 옥수수
    .counter = 개
    .estate = 옥수수 농장
    .estates = 옥수수 농장
    .a-tile = 옥수수 농장
    .the-tile = 옥수수 농장
fruit = 과일
    .counter = 개
    .estate = 과일 농장
    .estates = 과일 농장
    .a-tile = 과일 농장
    .the-tile = 과일 농장
    .classic = 인디고
sugar = 설탕
    .counter = 개
    .estate = 설탕 농장
    .estates = 설탕 농장
    .a-tile = 설탕 농장
    .the-tile = 설탕 농장
tobacco = 담배
    .counter = 개
    .estate = 담배 농장
    .estates = 담배 농장
    .a-tile = 담배 농장
    .the-tile = 담배 농장
coffee = 커피
    .counter = 개
    .estate = 커피 농장
    .estates = 커피 농장
    .a-tile = 커피 농장
    .the-tile = 커피 농장
quarry = 채석장
    .counter = 개

## Buildings

small-fruit-depot = 소형 과일 공장
    .counter = 채
small-sugar-mill = 소형 설탕 공장
    .counter = 채
large-fruit-depot = 대형 과일 공장
    .counter = 채
large-sugar-mill = 대형 설탕 공장
    .counter = 채
tobacco-storage = 담배 공장
    .counter = 채
coffee-roaster = 커피 공장
    .counter = 채
small-market = 소형 상가
    .counter = 채
hacienda = 대규모 농장
    .counter = 채
builders-yard = 건설막
    .counter = 채
small-warehouse = 소형 창고
    .counter = 채
hospital = 병원
    .counter = 채
office = 영업소
    .counter = 채
large-market = 대형 상가
    .counter = 채
large-warehouse = 대형 창고
    .counter = 채
factory = 공업소
    .counter = 채
school = 학교
    .counter = 채
harbor = 항구
    .counter = 채
wharf = 조선소
    .counter = 채
fire-station = 소방서
    .counter = 채
residence = 주거지
    .counter = 채
fortress = 요새
    .counter = 채
customs-house = 세관
    .counter = 채
city-hall = 시청
    .counter = 채

## Roles and phases

planter = 개척자
    .counter = 개
    .phase = 개척 단계
recruiter = 모집관
    .counter = 개
    .phase = 모집 단계
    .classic = 시장
builder = 건축가
    .counter = 개
    .phase = 건설 단계
craftsman = 생산자
    .counter = 개
    .phase = 생산 단계
trader = 상인
    .counter = 개
    .phase = 거래 단계
captain = 선장
    .counter = 개
    .phase = 선적 단계
adventurer = 탐험가
    .counter = 개
    .phase = 탐험가 단계
adventurer2 = 두 번째 탐험가
    .counter = 개
    .phase = 탐험가 단계
role = 역할
    .counter = 개
    .phase = 역할 선택
storage = 저장
    .phase = 상품 저장
over = 게임 종료

## Pieces and places

title = 푸에르토리코 1897
coins = 주화
    .counter = 개
points = 승점
    .counter = 점
chips = 승점 칩
    .counter = 개
workers = 일꾼
    .counter = 명
    .classic = 이주민
goods = 상품
    .counter = 개
roles = 역할
    .counter = 개
buildings = 건물
    .counter = 채
ships = 수송선
    .counter = 척
bank = 은행
supply = 공급처
shop = 상점
register = 인력 시장
offer = 공개된 농장
    .counter = 개
stack = 농장 더미
discard = 버린 타일 더미
portrait = 초상화
ship = 수송선
    .counter = 척
hold = 칸
governor = 주지사
estate = 농장
    .counter = 개
land = 토지
    .counter = 칸
city = 건설 부지
    .counter = 칸
board = 개인판
building = 건물
    .counter = 채
slot = 일꾼 칸
    .counter = 칸
advantage = 혜택
round = 라운드
production = 생산 건물
    .counter = 채
commercial = 상업 건물
    .counter = 채
small-production = 소형 생산 건물
    .counter = 채
large-production = 대형 생산 건물
    .counter = 채
small-commercial = 일반 상업 건물
    .counter = 채
large-commercial = 고급 건물
    .counter = 채

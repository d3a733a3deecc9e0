### What this module’s things are called. names.ftl explains the attributes.
### The names of the buildings and of the forest are not official.

citizens = 시민
    .counter = 명
deal = 인력 시장 나누기
zoning-office = 도시계획청
    .counter = 채
chapel = 예배당
    .counter = 채
park-authority = 공원 관리청
    .counter = 채
notary = 공증소
    .counter = 채
pension-office = 연금 사무소
    .counter = 채
villa = 별장
    .counter = 채
tailor-shop = 대형 재단소
    .counter = 채
town-square = 마을 광장
    .counter = 채

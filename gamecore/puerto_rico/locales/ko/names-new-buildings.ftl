### What this module’s things are called. names.ftl explains the attributes.
### The names of the buildings and of the forest are not official.

new-buildings = 새로운 건물
draft = 건물 선택
canal = 운하
    .counter = 채
lumberyard = 제재소
    .counter = 채
black-market = 암시장
    .counter = 채
storehouse = 저장고
    .counter = 채
bohio = 보히오
    .counter = 채
trading-post = 무역 전초기지
    .counter = 채
church = 교회
    .counter = 채
small-wharf = 소형 부두
    .counter = 채
lighthouse = 등대
    .counter = 채
distillery = 증류소
    .counter = 채
publishing-house = 출판사
    .counter = 채
assembly-hall = 회관
    .counter = 채
cathedral = 대성당
    .counter = 채
statue = 기념비
    .counter = 채
forest = 숲
    .counter = 개

## The strip

referee = 테이블에서
tab-ask = 질문
tab-settle = 판정
tab-setup = 준비
tab-score = 점수
tab-browse = 도감

## Forms

players = 인원
player = 플레이어 { $player }
name = 이름
next-player = 다음: { $player }
modules = 모듈과 변형 규칙
variants = 변형 규칙
clear = 모두 지우기
unclear = 지운 내용 되살리기
disputes = 판정 목록
why = 이유
    .heading = 차근차근 보기
details = 자세히
    .heading = 점수표
choose = 고르기
doubt = 이 판정에는 자료마다 해석이 다른 부분이 있어요.
amount = { COUNT($n, $thing) }

## What cannot be

long-name = 이름은 { $limit }자까지 쓸 수 있어요.
not-a-number = { $low }부터 { $high }까지의 정수를 입력하세요.
same-name = 이름이 같은 사람이 둘이에요({ $player }). 한쪽을 바꿔 주세요.
too-many = { $thing }: 입력한 수를 합치면 { $count }인데, 이 게임에는 { $limit }까지만 있어요.
high-supply = { $thing }: 공급처에 남을 수 있는 수는 { $limit }까지인데 { JOSA($count, "을") } 입력했어요.

## Set up

ticked = { $total }개 중 { $done }개 완료
ready = 준비가 끝났어요. 즐거운 게임 되세요!

## Score

enter-scores = 각자 가진 것을 입력하세요.
still-to-enter = 더 입력할 것: { $players }
if-tied = 동점일 때

## Browse

rules = 규칙서
search-pieces = 어느 언어로든 이름 검색
search-rules = 규칙에서 낱말 검색
nothing-found = 찾는 항목이 없어요. 다른 낱말로 찾아보세요.
no-such-page = 이 링크에 해당하는 구성물이나 규칙이 없어요.
back-to-list = 목록으로
nearby = 앞뒤 규칙
classic = 구판
language = 언어
language-en = 영어
language-fr = 프랑스어
language-ko = 한국어

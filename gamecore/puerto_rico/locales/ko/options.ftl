### The game's options, by id. A printing or a setting has a label and `.about`.
### A misplay is the belief as someone would hold it; `.told` says to that person what went wrong.

## Printings

hospital-on-either-tile = 병원 일꾼은 어느 타일에나
    .about = 스페셜 에디션처럼 병원의 일꾼 한 명을 고른 타일 대신 대규모 농장으로 뽑은 타일에 올려도 돼요.
largest-empty-ship = 언제나 가장 큰 빈 배
    .about = 어느 프랑스어 해설에 나온 대로, 새 종류는 가장 큰 빈 배에 실어야 해요.
end-with-the-phase = 단계가 끝나면 종료
    .about = 정오표 이전의 스페셜 에디션처럼, 종료 조건이 생긴 단계까지만 하고 끝내요.
swap-factory-school = 공업소 8, 학교 7
    .about = 두 건물의 비용을 맞바꿔요. 스페셜 에디션의 선택 규칙이에요.
corn-starts-poorer = 옥수수 시작은 주화 1개 적게
    .about = 옥수수 농장으로 시작하는 사람은 주화를 1개 덜 받아요. 어느 스페셜 에디션 해설에 나온 선택 규칙이에요.
chips-of-2002 = 5인 승점 칩 122점
    .about = 5인 게임에서 2002년판처럼 승점 칩을 126점이 아니라 122점만 써요.
wharf-unloads-last = 조선소 상품은 마지막에 반납
    .about = 조선소로 선적한 상품을 단계가 끝날 때 공급처에 돌려놓아요. 기본 게임에서는 차이가 없어요.
chips-end-in-captain = 칩 종료 조건은 선적 단계에만
    .about = 승점 칩이 바닥나도 선적 단계에서만 종료 조건이 돼요. 기본 게임에서는 차이가 없어요.
offer-first = 공개 농장을 먼저
    .about = 시작 농장을 나눠 주기 전에 공개 농장을 먼저 펼쳐요.
misprinted-estates = 2022년 인쇄 오류판
    .about = 과일 농장 12개와 커피 농장 8개 대신 16개와 4개를 써요.

## House rules

costs = 건물 비용
    .about = 할인을 받기 전의 건물값이에요.
prices = 판매 가격
    .about = 상점이 상품 하나에 주는 주화예요.
starting-coins = 시작 주화
    .about = 각자 가지고 시작하는 주화 수예요.
point-chips = 승점 칩
    .about = 처음 공급처에 놓는 승점이에요. 바닥나면 그 라운드가 마지막이에요.
workers = 공급처의 일꾼
    .about = 인력 시장의 일꾼과 별도로 처음 공급처에 놓는 일꾼 수예요.

## Misplays

governor-acts-first = 모든 단계는 주지사부터 시작해요.
    .told = 주지사부터 시작했네요. 단계는 그 역할을 고른 사람부터 시작해요.
prospector-pays-all = 탐험가는 모두에게 주화를 줘요.
    .told = 모두에게 주화를 줬네요. 탐험가를 고른 사람만 주화를 받아요.
anyone-takes-quarry = 채석장은 누구나 가져올 수 있어요.
    .told = 누구나 채석장을 가져올 수 있다고 봤네요. 개척자를 골랐거나 건설막에 일꾼이 있어야 해요.
plantations-refill-at-once = 가져간 농장 자리는 바로 채워요.
    .told = 농장을 가져갈 때마다 채웠네요. 단계 중에는 채우지 않고, 끝난 뒤 남은 것을 버리고 전부 새로 펼쳐요.
hospital-staffs-hacienda-tile = 병원은 대규모 농장으로 뽑은 타일에도 일꾼을 줘요.
    .told = 대규모 농장으로 뽑은 타일에도 일꾼을 올렸네요. 병원은 직접 고른 타일에만 일꾼을 줘요.
workers-may-idle = 일꾼을 놓지 않고 아껴 둬도 돼요.
    .told = 일꾼을 남겨 뒀네요. 빈 일꾼 칸이 있는 한 일꾼은 모두 놓아야 해요.
refill-counts-plantations = 인력 시장을 채울 때 빈 농장도 포함해요.
    .told = 빈 농장까지 셌네요. 건물의 빈 일꾼 칸만 세어야 해요.
works-without-worker = 채석장과 건물은 갖고만 있으면 가동돼요.
    .told = 일꾼이 없는 타일을 썼네요. 채석장과 건물은 일꾼이 놓여야 가동돼요.
quarries-uncapped = 일꾼이 놓인 채석장은 어느 건물에나 전부 적용돼요.
    .told = 채석장을 전부 셌네요. 건물에 적힌 승점 수까지만 적용돼요.
duplicate-buildings = 같은 건물을 한 채 더 지어도 돼요.
    .told = 같은 건물을 또 지을 수 있다고 봤네요. 같은 건물은 한 사람에 한 채뿐이에요.
plantation-alone-produces = 농장에 일꾼만 있으면 생산돼요.
    .told = 농장만 셌네요. 옥수수가 아니면 상품 1개마다 맞는 생산 건물에도 일꾼이 한 명 있어야 해요.
craftsman-bonus-first = 생산자는 남들이 생산하기 전에 추가 상품을 받아요.
    .told = 추가 상품을 먼저 받았네요. 모두 생산한 뒤, 공급처에 남아 있을 때만 받아요.
markets-do-not-stack = 상가가 둘이면 대형 상가만 적용돼요.
    .told = 대형 상가만 셌네요. 둘 다 일꾼이 있으면 합쳐서 주화 3개를 더 받아요.
trading-house-always-clears = 상점은 거래 단계가 끝날 때마다 비워요.
    .told = 덜 찬 상점을 비웠네요. 4칸이 다 찰 때까지 상품은 그대로 남아요.
shipping-is-optional = 상품을 아끼려고 선적을 패스해도 돼요.
    .told = 선적을 선택 사항으로 봤네요. 수송선에 실을 수 있으면 반드시 실어야 해요.
any-ship-any-amount = 어느 배에 몇 개를 실을지는 내 마음이에요.
    .told = 배나 개수를 마음대로 골랐네요. 상품 종류를 고른 뒤에는 가장 많이 실리는 배에 들어가는 만큼 모두 실어야 해요.
same-good-on-two-ships = 배가 만선이면 같은 상품을 다른 배에 실어도 돼요.
    .told = 같은 상품을 두 번째 배에 실었네요. 만선이어도 한 종류는 수송선 한 척에만 실어요.
captain-bonus-every-load = 선장은 실을 때마다 1점을 더 받아요.
    .told = 실을 때마다 선장의 1점을 더했네요. 첫 선적 때 한 번만 받아요.
wharf-is-compulsory = 조선소가 있으면 반드시 써야 해요.
    .told = 조선소를 의무로 봤네요. 의무는 수송선뿐이고, 조선소는 쓰지 않아도 돼요.
ships-empty-at-wrong-time = 선적 단계가 끝나면 모든 배를 비워요.
    .told = 덜 찬 배까지 비웠네요. 단계가 끝날 때 만선인 배만 비워요.
keep-one-kind = 선적이 끝나면 한 종류는 전부 그냥 남길 수 있어요.
    .told = 한 종류를 통째로 남겼네요. 그냥 남길 수 있는 것은 딱 1개이고, 종류째 남기려면 일꾼이 놓인 창고가 필요해요.
used-goods-leave-game = 선적하거나 버린 상품은 게임에서 빠져요.
    .told = 상품을 게임에서 뺐네요. 공급처로 돌아가서 다시 생산할 수 있어요.
game-ends-at-once = 종료 조건이 되면 게임이 바로 끝나요.
    .told = 게임을 그 자리에서 끝냈네요. 그 라운드는 끝까지 해요.
twelve-buildings = 건설 부지에는 건물 12채가 들어가요.
    .told = 칸이 아니라 건물 수를 셌네요. 건설 부지는 12칸이고, 고급 건물은 2칸을 차지해요.
no-chips-no-points = 승점 칩이 떨어지면 선적해도 점수가 없어요.
    .told = 칩이 떨어진 뒤의 점수를 세지 않았네요. 선적 점수는 전부 받으니 적어 두세요.
leftovers-score = 남은 주화와 상품도 점수가 돼요.
    .told = 남은 주화와 상품을 점수에 넣었네요. 동점일 때만 따져요.

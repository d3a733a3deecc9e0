heading = 규칙 묻기
game = 게임
question = 질문
placeholder = 편하게 적어 보세요
send = 찾기
too-long = 질문이 한도인 { $limit }자보다 길어요. 한 번에 하나씩 물어봐 주세요.
unknown = 잘 모르겠어요.
    .more = 이 질문에 답하는 규칙을 찾지 못했어요. 규칙에 관한 질문이라면 역할, 건물, 카드 이름을 넣어 보세요.
guessed = 질문의 일부만 이해했어요. 아래 규칙은 답이 아닐 수도 있어요.
source = 출처: { $source }
others = 혹시 이 규칙인가요?
module = 모듈을 쓸 때만 적용
status =
    .single = 한 자료에만 나와요
    .differs = 판본마다 달라요
    .disputed = 해석이 갈려요
    .ours = 자체 판정이에요
example = 테이블에서 확인하기
try = { $player } 차례로 해 보기: { $move }
again = 처음부터 다시
settle = 우리 상황으로 판정하기
to-setup = 준비 목록 열기
to-score = 우리 점수 계산하기
piece = 도감에서 보기: { $piece }
contents = 주제별 전체 규칙
suggestions = 이렇게 물어보세요
    .puerto-rico =
        선적은 꼭 해야 하나요?
        인력 시장에 일꾼을 몇 명 채워요?
        소형 상가와 대형 상가는 중첩되나요?
        상점은 언제 비워요?
        학교는 무슨 효과예요?
        게임은 언제 끝나요?
    .port-royal =
        칼은 한 번 쓰면 없어져요?
        다른 사람 차례에도 살 수 있나요?
        세금은 누가 내요?
        카드를 몇 장 가져올 수 있어요?
        광대는 무슨 효과예요?
        12점이면 바로 이기나요?

join = 수업에 참여하기
    .button = 참여하기
code = 수업 코드
nickname = 별명
    .hint = 선생님이 이 별명과 진도, 답을 볼 수 있어요.
code-wrong = 수업 코드가 맞지 않아요. 선생님이 보여 주는 코드와 비교해 보세요.
nickname-missing = 별명을 정해 주세요.
nickname-long = 별명은 { $most }자까지 쓸 수 있어요.
nickname-taken = 이미 쓰고 있는 별명이에요. 글자나 숫자를 덧붙여 보세요.
class-full = 수업 정원이 다 찼어요. 선생님께 알려 주세요.
slow-down = 틀린 코드가 너무 많이 입력됐어요. 1분 뒤에 다시 해 보세요.

class = 우리 반
scan = 스캔하거나 주소를 여세요
open = 주소
qr = 수업 참여용 QR 코드
show-code = 학생들에게 보여 주기
local-only = 지금은 이 컴퓨터에서만 참여할 수 있어요. 휴대폰으로 참여하려면 --network 옵션을 붙여 서버를 시작하세요.
offline = 서버가 응답하지 않아요. 최신 내용이 아닐 수 있어요.
joined = { $n ->
    [0] 아직 아무도 들어오지 않았어요
   *[other] { $n }명이 들어왔어요
}
learners = 학생별 진도 ({ $n }명)
    .none = 학생이 들어오면 여기에 나타나요.
home = 첫 화면
step = { $lesson }, { $total }단계 중 { $n }단계
progress = { $n }단계 완료
score = { $n }개 중 { $right }개 정답
stuck = { $n }번 연속 오답
quiet = { $n }분째 활동 없음
away = 자리 비움
remove = { $name } 학생 내보내기
    .confirm = { $name } 학생을 내보내고 답안도 지울까요?
mistakes = 잘못 알고 있는 것
    .none = 아직 드러난 오해가 없어요.
rules = 어려워하는 규칙
    .none = 아직 오답이 없어요.
questions = 첫 시도에 틀린 문제
    .none = 아직 틀린 문제가 없어요.
in-fact = 맞는 규칙:
troubled = { $among }명 중 { $n }명
export = CSV로 내려받기
export-questions = 문제별 요약
export-answers = 전체 답안

faq = 프랑스어 FAQ(원문을 직접 확인, 규칙서 { $page }쪽 인용)
published = 공식 규칙과 공개된 요약(2차 자료)
ours = 자체 판정

print = 인쇄
players = 인원
none = 이 과정에는 요약표가 없어요.
small-print = Two Ports의 비공식 요약표이며, AI 모델이 작성했어요.

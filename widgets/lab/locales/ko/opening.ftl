open = 실험실에서 열기

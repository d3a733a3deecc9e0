step-minus = { $label } 하나 줄이기
step-plus = { $label } 하나 늘리기

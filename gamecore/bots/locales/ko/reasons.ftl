### Why a bot plays a move, said to the player whose move it is (model-written).

forced = 다른 수가 없어요.
at-random = 무작위로 고른 수예요.
no-opinion = 이 선택에는 정해 둔 요령이 없어서, 둘 수 있는 수 하나를 골랐어요.
looked-ahead = { $reason } 앞을 내다보니 ‘{ $other }’보다 결과가 좋았어요.

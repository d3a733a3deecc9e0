allowed = 할 수 있는 행동이에요.
yes = 예
no = 아니요

### Moves in words.

draw = 카드 펼치기
stop = 멈추고 거래하기
repel = 배 격퇴하기
admit = 배 들이기
take = { NAME($a, form: "the") } 가져오기
claim = { LIST($rest, form: "a", josa: "으로") } { NAME($a, form: "the") } 완수하기
pass = 패스

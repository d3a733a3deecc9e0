### Refusals that hold in every game.

GEN-over = 게임이 끝나서 더 둘 수 없어요.
GEN-notation = 여기서는 읽을 수 없는 수예요(“{ $move }”). “{ $example }”처럼 적어 주세요.
    .meant = 수를 적는 방식과 달라요(“{ $move }”). 혹시 “{ $meant }” 아닌가요?
GEN-phase = { NAME($belongs, form: "phase") } 때 하는 행동이에요. 지금은 { NAME($phase, form: "phase") } 중이고 { $player }의 차례예요.

### Why a move is illegal, with the Festival.

PR-festival-2 =
    .citizen = 농장 목표의 보상은 시민이 아니라 일꾼이에요.
    .decide = { JOSA($player, "은") } 먼저 축제로 받은 일꾼 { $left }명을 배치하거나, 초상화에 두려면 패스해야 해요.

### Why a move is illegal, with the Smuggler.

PR-smuggler-2 =
    .empty = { $size }칸 배는 비어 있어서 습격할 것이 없어요.
    .most = { JOSA($player, "은") } 그 배에서 { $most }개까지만 가질 수 있어요.
PR-smuggler-3 = 상점이 비어 있어서 약탈할 것이 없어요.
PR-smuggler-4 =
    .few = 인력 시장에 인원수만큼인 { $least }명은 남겨야 하는데, 지금 { $size }명뿐이라 포획할 수 없어요.
    .portrait = 포획한 일꾼은 빈 일꾼 칸에만 놓을 수 있어요. 초상화에는 둘 수 없어요.
    .citizen = 인력 시장에 시민이 없어요.
PR-smuggler-5 = { NAME($role, josa: "은") } 이번 라운드에 이미 선택돼서 납치할 수 없어요.
PR-smuggler-7 = { JOSA($player, "은") } 마커를 가지고 있어서, 다른 사람이 밀수꾼을 고르기 전에는 다시 고를 수 없어요.

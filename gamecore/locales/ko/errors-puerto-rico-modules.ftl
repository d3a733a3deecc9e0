### Why a position with one of Puerto Rico’s modules cannot be used.

draft-over = phase: 건물 { $places }종을 다 골랐거나, 역할을 골랐거나, 건물을 지었다면 건물 선택은 이미 끝난 거예요.
draft-places = drafted: 비용이 { $cost }인 건물 자리는 { $limit }개뿐인데 다음 건물이 모두 들어 있어요: { $choices }.
citizens-among = { $where }: { $count }명은 너무 많아요. “{ $key }” 값은 시민까지 센 수인데 { $limit }밖에 안 돼요.
smuggler-coins = roles.smuggler: 밀수꾼 위에는 주화가 쌓이지 않아요.
smuggler-marker = smuggler.marker: 이번 라운드에 밀수꾼을 고른 { JOSA($value, "이") } 마커를 가지고 있어야 해요.
smuggler-captured = smuggler.captured: “{ $value }” 역할을 납치해 두려면, 밀수꾼은 이미 고른 역할이어야 하고 그 역할은 아직 고르지 않았어야 해요.
festival-goods = festival.goods: 목표 상품은 { $count }개가 아니라 3개여야 해요.
festival-marker = { $where }: 이 목표를 뽑을 구성물이 남아 있지 않아요. “festival” 아래에 목표와 달성한 사람을 적어 주세요.

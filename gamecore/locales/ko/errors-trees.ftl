tree-lines = 갈래는 { $limit }개까지 둘 수 있어요. 하나를 지우고 다시 해 보세요.
tree-moves = 모든 갈래를 합쳐 { $limit }수까지 담을 수 있어요.
link-empty = 이 링크에는 게임이 들어 있지 않아요. “#” 뒷부분까지 모두 복사해 주세요.
link-damaged = 링크가 손상되었거나 중간에 잘렸어요. 전체를 다시 복사하거나 파일로 받아 보세요.
link-size = 링크는 { $limit }자까지만 가능해요. 대신 파일을 써 주세요.
link-content = 이 링크는 압축을 풀면 한도인 { $limit }kB를 넘어요.

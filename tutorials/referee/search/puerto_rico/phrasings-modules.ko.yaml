# Ways of asking about the modules' rules that the English ones do not cover (model-written).
PR-new-3: |
  드래프트로 건물을 몇 개 골라요
PR-citizens-3: |
  시민도 일꾼으로 쳐요?
  시민은 일꾼이랑 같아요?
  시민을 농장에 놓아도 돼요
PR-open-4: |
  재단소도 시청 점수에 들어가요
PR-smuggler-7: |
  다음 라운드에 밀수꾼을 또 골라도 돼요
PR-open-17: |
  생산 목표 상품을 나눠서 생산해도 돼요

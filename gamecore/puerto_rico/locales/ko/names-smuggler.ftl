### What this module’s things are called. names.ftl explains the attributes.

smuggler = 밀수꾼
    .counter = 개
    .phase = 밀수 단계
raid = 수송선 습격
plunder = 상점 약탈
poach = 포획
capture = 역할 납치

### What this module’s things are called. names.ftl explains the attributes.

smuggler = Contrebandier
    .the = le Contrebandier
    .a = un Contrebandier
    .of = du Contrebandier
    .to = au Contrebandier
    .plural = Contrebandiers
    .gender = masculine
    .phase = phase du Contrebandier
raid = attaque
plunder = pillage
poach = débauchage
capture = changement de rôle

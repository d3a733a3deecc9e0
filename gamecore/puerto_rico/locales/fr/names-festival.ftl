### What this module’s things are called. names.ftl explains the attributes.

festival = Festival
    .the = le Festival
    .a = un Festival
    .of = du Festival
    .to = au Festival
    .plural = Festivals
    .gender = masculine

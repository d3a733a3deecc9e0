### What this module’s things are called. names.ftl explains the attributes.

festival = 축제

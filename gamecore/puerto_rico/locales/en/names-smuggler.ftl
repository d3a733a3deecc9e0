### What this module’s things are called. names.ftl explains the attributes.

smuggler = Smuggler
    .the = the Smuggler
    .a = a Smuggler
    .plural = Smugglers
    .phase = Smuggler phase
raid = raid
plunder = plunder
poach = poach
capture = capture

print = Print
players = Players
none = This course has no player aid.
small-print = An unofficial, model-written aid from Two Ports.

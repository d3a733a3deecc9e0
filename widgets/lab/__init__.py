"""The what-if lab and the coached game. What differs between games is `KIT` in `widgets/<game>/lab.py`."""

"""Puerto Rico 1897, by Andreas Seyfarth. One file for each role; `rules.py` puts them together."""

"""Port Royal, by Alexander Pfister. One file for each phase; `rules.py` puts them together."""

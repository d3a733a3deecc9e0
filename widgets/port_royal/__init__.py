"""The table of Port Royal."""

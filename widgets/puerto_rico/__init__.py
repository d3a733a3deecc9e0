"""The table of Puerto Rico 1897."""

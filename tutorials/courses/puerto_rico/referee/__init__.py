"""Puerto Rico 1897 at a real table. See `tutorials.referee.parts`."""

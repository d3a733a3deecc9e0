"""Port Royal at a real table. See `tutorials.referee.parts`."""

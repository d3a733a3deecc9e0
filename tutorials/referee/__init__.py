"""Help at a real table."""

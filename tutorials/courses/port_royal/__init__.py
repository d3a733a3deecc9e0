"""The Port Royal course."""

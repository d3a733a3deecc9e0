"""Finds the rule that answers a question: `reading` turns words into ideas, and `index` ranks the rules."""

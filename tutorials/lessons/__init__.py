"""Lessons as data: reading them (`load`), judging a learner (`attempt`), checking them, and showing them."""

"""Courses, the referee, drills, the lab and the app that serves them."""

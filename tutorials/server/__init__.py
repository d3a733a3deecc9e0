"""The web server: Voilà, tuned for a class of phones."""

"""Puerto Rico's rules of thumb. Every worth is in points: what a move should add to the final score."""

from gamecore.puerto_rico.bot.roles import PuertoRicoTactics

TACTICS = PuertoRicoTactics

__all__ = ["TACTICS", "PuertoRicoTactics"]

"""Port Royal's rules of thumb. Every worth is in coins."""

from gamecore.port_royal.bot.discovering import PortRoyalTactics

TACTICS = PortRoyalTactics

__all__ = ["TACTICS", "PortRoyalTactics"]

"""The Puerto Rico 1897 course."""

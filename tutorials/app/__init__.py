"""The app: one screen that routes by address. `App()` in a notebook cell shows it."""

from tutorials.app.frame import App

__all__ = ["App"]

"""What experiments say: their verdicts, and why one cannot be run."""

from pathlib import Path

from gamecore.errors import InputError
from gamecore.text import Catalogue

say = Catalogue(Path(__file__).parent, "experiments")


class ExperimentError(InputError):
    """An experiment cannot be run as it was asked for."""

    words = say


def percent(share: float) -> int:
    return round(100 * share)

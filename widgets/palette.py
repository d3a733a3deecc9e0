"""The colours of things, shared by the tables and the charts."""

__all__ = ["SEA", "colour", "seat_colour"]

THINGS = {
    "coin": "#e0a526",
    "point": "#7a4fb0",
    "worker": "#b5673a",
    "corn": "#f0c93a",
    "fruit": "#4f9d4a",
    "sugar": "#9cc7d6",
    "tobacco": "#c58a45",
    "coffee": "#5d3a26",
    "quarry": "#8d9299",
    "yellow": "#e8b820",
    "blue": "#2b6cb8",
    "green": "#2f7d43",
    "red": "#bf3527",
    "black": "#3b3b45",
}
SEATS = ("#b23f1e", "#1f63ad", "#2c7340", "#7a4fb0", "#8a5f00")  # each carries white text
NEUTRAL = "#a08c6a"
SEA = "#146572"
GOOD = "#3c8a4a"
BAD = "#c2402f"
FONT = 'system-ui, "Segoe UI", Roboto, "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", sans-serif'


def colour(thing: str) -> str:
    """The colour of a good, a ship colour, a coin, a point or a worker; a neutral one for anything else."""
    return THINGS.get(thing) or THINGS.get(thing.removesuffix("s"), NEUTRAL)


def seat_colour(seat: int) -> str:
    return SEATS[seat % len(SEATS)]

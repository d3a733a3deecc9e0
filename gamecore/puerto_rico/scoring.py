"""Points: chips earned in play, the buildings' printed points, and the large buildings' bonuses."""

from typing import Final

from mypy_extensions import mypyc_attr

from gamecore.ledger import ScoreLine
from gamecore.puerto_rico.pieces import LARGE_PRODUCTION, SMALL_PRODUCTION, Figures
from gamecore.puerto_rico.player import Player
from gamecore.puerto_rico.state import State

FIRE_STATION_POINTS: Final = {SMALL_PRODUCTION: 1, LARGE_PRODUCTION: 2}
RESIDENCE_POINTS: Final = {10: 5, 11: 6, 12: 7}  # by land tiles; fewer give 4


@mypyc_attr(allow_interpreted_subclasses=True)
class Scoring:
    def __init__(self, figures: Figures) -> None:
        self.figures = figures

    def award(self, s: State, player: Player, points: int, key: str, via: str) -> None:
        """Points are earned in full, even when the chips run out."""
        left = s.supply["points"]
        player.points += points
        s.supply["points"] = max(0, left - points)
        if s.ledger is not None:
            s.log(key, player.name, points, "points", "", "supply", player.place, via)
            if points > left:
                s.tell("PR-captain-17", player.name, noted=points - left)
        if points >= left:
            self.chips_run_out(s)

    def chips_run_out(self, s: State) -> None:
        if not s.last_round:
            s.last_round = True
            s.tell("PR-end-2")

    def bonus(self, player: Player, building: str) -> tuple[str, int]:
        """The rule and the points that a staffed building adds at the end; no rule if it adds none."""
        tiles = self.figures.buildings
        if building == "fire-station":
            return "PR-score-2", sum([FIRE_STATION_POINTS.get(tiles[b].kind, 0) for b in player.buildings])
        if building == "residence":
            return "PR-score-3", RESIDENCE_POINTS.get(len(player.land), 4)
        if building == "fortress":
            return "PR-score-4", player.workers() // 3
        if building == "customs-house":
            return "PR-score-5", player.points // 4
        if building == "city-hall":
            return "PR-score-6", len([b for b in player.buildings if tiles[b].commercial])
        return "", 0

    def lines(self, player: Player) -> list[ScoreLine]:
        lines = [ScoreLine("PR-score-1", "chips", "", player.points)]
        for building in player.buildings:
            lines.append(
                ScoreLine("PR-score-1", "buildings", building, self.figures.buildings[building].points)
            )
        for building in player.buildings:
            rule, points = self.bonus(player, building)
            if rule and player.staffs(building):
                lines.append(ScoreLine(rule, "bonus", building, points))
        return lines

    def tie_break(self, player: Player) -> int:
        return player.coins + sum(player.goods.values())

    def rank(self, player: Player) -> tuple[int, int]:
        return sum([line.points for line in self.lines(player)]), self.tie_break(player)

"""Help at a real table. `Settle("puerto-rico", "fr")` as a cell's last value shows it in a notebook."""

from typing import TYPE_CHECKING

from widgets.lazy import lazily

if TYPE_CHECKING:
    from tutorials.referee.asking import Ask
    from tutorials.referee.browsing import Browse
    from tutorials.referee.scoring import Score
    from tutorials.referee.setting_up import SetUp
    from tutorials.referee.settling import Settle

__all__ = ["Ask", "Browse", "Score", "SetUp", "Settle"]
__getattr__ = lazily(
    __name__, Ask="asking", Browse="browsing", Score="scoring", SetUp="setting_up", Settle="settling"
)

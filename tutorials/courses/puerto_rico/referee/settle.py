"""Puerto Rico's disputes."""

from tutorials.courses.puerto_rico.referee import building, producing, recruiting, selling, shipping
from tutorials.referee.settling import Dispute

DISPUTES = {
    "ship": Dispute("captain", shipping.ship, ("PR-captain-", "PR-new-17", "PR-open-11")),
    "produce": Dispute("craftsman", producing.produce, ("PR-craftsman-",)),
    "sell": Dispute("trader", selling.sell, ("PR-trader-", "PR-new-15")),
    "price": Dispute(
        "builder",
        building.price,
        ("PR-builder-2", "PR-builder-3", "PR-builder-4", "PR-new-11", "PR-citizens-11"),
    ),
    "register": Dispute(
        "recruiter", recruiting.register, ("PR-recruiter-6", "PR-recruiter-7", "PR-citizens-2")
    ),
}

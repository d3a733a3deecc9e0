"""Puerto Rico's disputes."""

from tutorials.courses.puerto_rico.referee import building, producing, recruiting, shipping
from tutorials.referee.settling import Dispute

DISPUTES = {
    "ship": Dispute("captain", shipping.ship),
    "produce": Dispute("craftsman", producing.produce),
    "price": Dispute("builder", building.price),
    "register": Dispute("recruiter", recruiting.register),
}

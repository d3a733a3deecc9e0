topic = Tiles and workers

PR-tile-1 = A building, estate or quarry does nothing until a worker stands on it. The points printed on a building are the exception: they score even when it is empty.
    .title = No worker, no effect

PR-tile-2 = Each circle on a tile takes a single worker. In the base game only production buildings have more than one circle, up to 3.
    .title = One worker per slot

PR-tile-3 = You can never demolish, sell or replace a building or a land tile. You can slide them around your board freely, so where they lie makes no difference.
    .title = Tiles stay for good

PR-tile-4 = Your workers stay put until somebody picks the Recruiter, even those on your portrait. So a tile you have just gained stays empty until then, unless a Hospital or School staffs it.
    .title = When workers move

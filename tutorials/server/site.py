"""What the request handlers of one server share."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tutorials.server.files import Files

if TYPE_CHECKING:
    from tutorials.classroom.store import Store
    from tutorials.server.options import Options
    from tutorials.server.visits import Pool


@dataclass
class Site:
    options: Options
    port: int
    pool: Pool
    store: Store | None = None
    files: Files = field(default_factory=Files)
    visitors: int = 0
    visits: set[asyncio.Task[None]] = field(default_factory=set)

    @property
    def full(self) -> bool:
        return self.visitors >= self.options.max_visitors

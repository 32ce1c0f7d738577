"""The parts of one running server, as its routes and sockets find them."""

import socket

from starlette.requests import HTTPConnection

from magnate.server.callers import Allowances, caller_of
from magnate.server.hall import Hall
from magnate.server.limits import Limits
from magnate.server.reach import Reach
from magnate.server.reception import Reception
from magnate.server.visitor import Visitor
from magnate.server.workers import Workers
from magnate.store.database import Database
from magnate.tables.sources import Source

# For the coach, imports and the editor. Bots have their own, so that these never hold up a game.
_WORKERS = 4
_WORK_QUEUED = 64


class Context:
    def __init__(self, database: Database, reach: Reach, limits: Limits, source: Source) -> None:
        self.reach = reach
        self.limits = limits
        self.allowances = Allowances(limits)
        self.workers = Workers(_WORKERS, _WORK_QUEUED)
        # Only one process at a time can listen there.
        name = f"{socket.gethostname()[:150]} {reach.address} {reach.port}"
        self.hall = Hall(database, name, limits, source)
        self.reception = Reception(self.hall, limits, self.allowances, self.workers)

    async def visitor(self, connection: HTTPConnection, table_id: str, token: object) -> Visitor:
        table = await self.hall.open(table_id)
        caller = caller_of(connection.scope)
        return Visitor(self.hall, table, token, caller, self.allowances, self.workers)


def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context

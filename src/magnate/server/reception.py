"""Making, finding, joining and deleting tables."""

import asyncio
import secrets
import time
from http import HTTPStatus

from magnate.server import codes
from magnate.server.callers import Allowances
from magnate.server.errors import Refused, busy, no_such_table, report, spend
from magnate.server.hall import TABLE_ID, Hall
from magnate.server.limits import Limits
from magnate.server.messages import Admission, Summaries, TableKey
from magnate.server.room import Room
from magnate.server.storage import to_write
from magnate.server.workers import Workers
from magnate.store.archive import Saved, Write
from magnate.store.database import StoreError, Taken
from magnate.tables.change import Change, TableError
from magnate.tables.sources import Source
from magnate.tables.table import Table
from magnate.wire import Message

MOST_SUMMARIES = 50
_CODE_ATTEMPTS = 5


def _token_in(change: Change) -> str:
    assert change.reply is not None
    return change.reply["token"]


def _new_table(imported: bool, request: object, source: Source) -> tuple[Write, str] | Message:
    """Its first version and its host's token, or the refusal: all of which cross processes."""
    make = Table.import_game if imported else Table.create
    try:
        change = make(request, time.time(), source)
    except TableError as error:
        return error.message
    return to_write(secrets.token_hex(16), change), _token_in(change)


class Reception:
    def __init__(
        self, hall: Hall, limits: Limits, allowances: Allowances, workers: Workers
    ) -> None:
        self._hall = hall
        self._storage = hall.storage
        self._archive = hall.storage.archive
        self._limits = limits
        self._allowances = allowances
        self._workers = workers

    async def create(
        self, request: object, caller: str, *, owners: bool, imported: bool = False
    ) -> Admission:
        spend(self._allowances.new_tables[caller])
        self._hall.make_space()
        if await self._storage.read(self._archive.count) >= self._limits.stored_tables:
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, "server.full")
        # An import replays a whole game.
        run = self._workers.run if imported else asyncio.to_thread
        made = await run(_new_table, imported, request, self._storage.source)
        if not isinstance(made, tuple):
            raise Refused.saying(HTTPStatus.BAD_REQUEST, made)
        first, token = made
        for _ in range(_CODE_ATTEMPTS):
            code = codes.new_code()
            try:
                await self._storage.write(self._archive.create, first, code, owners)
            except Taken:
                continue
            return {"id": first.table_id, "code": code, "token": token}
        raise busy()

    async def find(self, typed: str, caller: str) -> str:
        """The id of the table with this short code."""
        with self._allowances.guess(caller):
            code = codes.read_code(typed)
            since = time.time() - self._limits.code_days * 24 * 3600
            table_id = code and await self._storage.read(self._archive.find_code, code, since)
            if not table_id:
                raise Refused(HTTPStatus.NOT_FOUND, "server.no_such_code")
        return table_id

    async def join(self, table_id: str, request: object, caller: str) -> Admission:
        spend(self._allowances.joins[caller])
        room = (await self._hall.open(table_id)).room
        return _admission(room, await room.change(lambda table, now: table.join(request, now)))

    async def recover(self, table_id: str) -> Admission:
        """A host's token for a table that was made on this machine."""
        room = (await self._hall.open(table_id)).room
        saved = await self._storage.read(self._archive.load, table_id)
        if saved is None or not saved.owners:
            raise no_such_table()
        return _admission(room, await room.change(lambda table, now: table.recover(now)))

    async def delete(self, room: Room, device: str) -> None:
        if room.table.view()["host"] != device:
            raise Refused(HTTPStatus.FORBIDDEN, "server.host_only")
        await self._storage.write(self._archive.delete, room.id)
        room.mark_gone()

    async def summaries(self, keys: list[TableKey]) -> Summaries:
        """Read straight from the database: a glance at a list wakes no table."""
        if len(keys) > MOST_SUMMARIES:
            raise Refused(HTTPStatus.BAD_REQUEST, "server.too_many_tables", most=MOST_SUMMARIES)
        found: Summaries = {"tables": {}}
        for key in keys:
            if TABLE_ID.fullmatch(key["id"]):
                saved = await self._storage.read(self._archive.load, key["id"])
                table = saved and await self._restore(saved)
                if table and table.device(key["token"]) is not None:
                    found["tables"][key["id"]] = table.summary()
        return found

    async def owners_summaries(self) -> Summaries:
        found: Summaries = {"tables": {}}
        for saved in await self._storage.read(self._archive.owners_tables, MOST_SUMMARIES):
            if table := await self._restore(saved):
                found["tables"][saved.id] = table.summary()
        return found

    async def _restore(self, saved: Saved) -> Table | None:
        """One damaged game must not hide the rest of a list."""
        try:
            return await self._storage.restore(saved)
        except StoreError:
            raise
        except Exception as error:
            report(error)
            return None


def _admission(room: Room, change: Change) -> Admission:
    return {"id": room.id, "code": room.code, "token": _token_in(change)}

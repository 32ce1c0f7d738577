"""The tables that this process has in memory: loading them, and letting them go."""

import asyncio
import os
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from http import HTTPStatus

from magnate.server.attendance import Attendance
from magnate.server.chores import Chores
from magnate.server.errors import Refused, no_such_table, report
from magnate.server.limits import Limits
from magnate.server.room import Room
from magnate.server.storage import Storage
from magnate.server.timekeeper import Timekeeper
from magnate.server.workers import Workers, abandon_work
from magnate.store.database import Database, StoreError
from magnate.store.news import GONE, Watcher
from magnate.tables.sources import Source

TABLE_ID = re.compile(r"[0-9a-f]{32}")

_ROUND_SECONDS = 0.5
_RESCUES_A_ROUND = 50
# When memory is short, a table that is not in use may leave this soon.
_CROWDED_IDLE_SECONDS = 5
_QUESTIONS_A_TABLE = 2


@dataclass(eq=False)
class OpenTable:
    room: Room
    timekeeper: Timekeeper
    attendance: Attendance
    # So that one table's coach cannot keep every worker from the others.
    thinking: asyncio.Semaphore = field(
        default_factory=lambda: asyncio.Semaphore(_QUESTIONS_A_TABLE)
    )

    def is_idle(self, seconds: float) -> bool:
        unused = time.monotonic() - self.room.used_at > seconds
        return unused and self.timekeeper.is_idle and self.attendance.is_empty


class Hall:
    """`name` must be the same after a restart, and differ from every other live process's."""

    def __init__(self, database: Database, name: str, limits: Limits, source: Source) -> None:
        self.storage = Storage(database, name, limits.lease_seconds, source)
        self._database = database
        self._name = name
        self._limits = limits
        self._bots = Workers(max(2, min(os.cpu_count() or 1, 8) - 1), limits.open_tables)
        self._chores = Chores()
        self._tables: dict[str, OpenTable] = {}
        self._loading: dict[str, asyncio.Task[OpenTable]] = {}
        self._must_reread = False
        self._is_rereading = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()

        def hear(versions: dict[str, int] | None) -> None:
            loop.call_soon_threadsafe(self._hear, versions)

        # What a killed predecessor held is free at once, instead of when its lease expires.
        await self.storage.leave()
        watcher = Watcher(self._database, self._name, hear)
        self._chores.start(self._keep_house())
        try:
            yield
        finally:
            await asyncio.to_thread(watcher.stop)
            for table in self._tables.values():
                table.timekeeper.stop()
            await self._chores.stop()
            abandon_work()
            self._bots.close()
            await self.storage.close()

    async def open(self, table_id: str) -> OpenTable:
        """A table at its latest version. Refuses if there is none."""
        if not TABLE_ID.fullmatch(table_id):
            raise no_such_table()
        table = self._tables.get(table_id)
        if table is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        table.room.used_at = time.monotonic()
        # The caller may have seen, through another process, what this one has not heard yet.
        await table.room.catch_up()
        if table.room.is_gone:
            raise no_such_table()
        return table

    def wake_all(self) -> None:
        """End every wait for a change, so that a shutdown need not sit them out."""
        for table in self._tables.values():
            table.room.tell()

    def make_space(self) -> None:
        """Refuse if no further table fits in memory."""
        if len(self._tables) >= self._limits.open_tables:
            self._let_go(_CROWDED_IDLE_SECONDS)
        if len(self._tables) >= self._limits.open_tables:
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE, "server.full")

    async def _load(self, table_id: str) -> OpenTable:
        storage = self.storage
        try:
            found = await storage.load(table_id)
            if found is None:
                raise no_such_table()
            self.make_space()
            room = Room(table_id, found[0].code, found[1], storage)
            table = OpenTable(
                room,
                Timekeeper(room, storage, self._bots, self._chores),
                Attendance(room, storage, self._chores),
            )
            await self._attend(table)
            self._tables[table_id] = table
            return table
        finally:
            del self._loading[table_id]

    async def _attend(self, table: OpenTable) -> None:
        try:
            await table.timekeeper.claim()
        except (StoreError, Refused) as error:
            # A game can still be looked at while the disk is full. A later round claims it.
            report(error)
        table.attendance.recount()

    async def _keep_house(self) -> None:
        while True:
            try:
                await self._do_round()
            except Exception as error:
                report(error)
            await asyncio.sleep(_ROUND_SECONDS)

    async def _do_round(self) -> None:
        self._let_go(self._limits.idle_seconds)
        # A server without games writes nothing, so that a laptop's disk can sleep.
        if self._tables:
            await self.storage.stay_alive()
        for table in self._tables.values():
            if table.timekeeper.term != self.storage.term:
                self._chores.start(self._attend(table))
            table.attendance.check()
            if table.room.in_doubt:
                self._chores.start(table.room.catch_up())
        if self._must_reread:
            self._hear(None)
        roster, now = self.storage.roster, time.time()
        orphans = {
            *await self.storage.read(roster.unattended, now, _RESCUES_A_ROUND),
            *await self.storage.read(roster.abandoned, now, _RESCUES_A_ROUND),
        }
        await asyncio.gather(*map(self._rescue, orphans))

    async def _rescue(self, table_id: str) -> None:
        """Take on a table whose process is gone."""
        try:
            was_open = table_id in self._tables
            table = await self.open(table_id)
            if was_open and table.timekeeper.has_lease:
                table.attendance.recount()
            elif was_open:
                await self._attend(table)
        except (StoreError, Refused) as error:
            report(error)
        except Exception as error:
            # A table that cannot be restored is set aside, or every round would trip on it.
            report(error)
            await self.storage.write(self.storage.roster.set_aside, table_id)

    def _let_go(self, idle_seconds: float) -> None:
        for table_id, table in list(self._tables.items()):
            if table.room.is_gone or table.is_idle(idle_seconds):
                del self._tables[table_id]
                if table.timekeeper.has_lease:
                    self._chores.start(self.storage.write(self.storage.roster.release, table_id))
                table.timekeeper.stop()

    def _hear(self, versions: dict[str, int] | None) -> None:
        if versions is None:
            self._must_reread = True
            if not self._is_rereading:
                self._is_rereading = True
                self._chores.start(self._reread())
            return
        for table_id, version in versions.items():
            table = self._tables.get(table_id)
            if table is not None and not 0 <= version <= table.room.table.version:
                self._chores.start(table.room.catch_up(version))

    async def _reread(self) -> None:
        self._must_reread = False
        table_ids = list(self._tables)
        try:
            versions = await self.storage.read(self.storage.archive.versions, table_ids)
        except StoreError:
            self._must_reread = True
            raise
        finally:
            self._is_rereading = False
        self._hear({table_id: versions.get(table_id, GONE) for table_id in table_ids})

"""Many four-seat tables at one action a second each, on loopback.

python -m benchmarks.server_load [--tables 500] [--seconds 30] [--postgres]

Every seat has its own socket. An action's time runs from sending it until the last of the four
seats has its update. The script prints one row of the table in docs/hosting.md.
It is for Linux and macOS: on Windows it would measure the launcher of a virtual environment.
"""

import argparse
import asyncio
import gc
import itertools
import json
import re
import statistics
import sys
import time
from typing import Any

import httpx
import psutil
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.server_kills import fresh_server
from magnate.server.run import allow_open_files
from tests.support.devices import ordinary_move
from tests.support.server import ServerProcess

SEATS = "ABCD"
EDITIONS = ("boutique", "banco")
WARM_UP_SECONDS = 3
SET_UP_AT_ONCE = 16
# Parsing every update would make this script the bottleneck.
UPDATE = re.compile(rb'\{"type":"update","update":\{"view":\{"version":(\d+)')
IDS = itertools.count()


class Seat:
    def __init__(self, socket: ClientConnection, token: str) -> None:
        self.socket = socket
        self.token = token
        self.version = 0
        self._frame = b""

    @property
    def update(self) -> Any:
        return from_json(self._frame)["update"]

    async def read(self) -> Any:
        """Take in a frame, and return it unless it is an update."""
        frame = await self.socket.recv(decode=False)
        if found := UPDATE.match(frame):
            self.version, self._frame = int(found[1]), frame
            return None
        return from_json(frame)

    async def reach(self, version: int) -> None:
        while self.version < version:
            await self.read()

    async def send(self, command: dict[str, Any]) -> int:
        """The version that shows the command."""
        request = {"id": str(next(IDS)), "token": self.token, "seen": self.version}
        await self.socket.send(
            json.dumps({"type": "command", "request": request | {"command": command}})
        )
        while (frame := await self.read()) is None:
            pass
        if frame["type"] != "reply" or frame["reply"]["error"]:
            raise RuntimeError(f"{command} was answered with {frame}")
        version: int = frame["reply"]["version"]
        return version


class Table:
    def __init__(self, seats: list[Seat]) -> None:
        self._seats = seats
        self._mover = seats[0]

    @classmethod
    async def open(cls, http: httpx.AsyncClient, edition: str) -> "Table":
        wish = {"kind": "game", "edition": edition, "settings": {"speed": "instant"}}
        admission = (await http.post("tables", json=wish)).raise_for_status().json()
        path = f"tables/{admission['id']}"
        table = None
        seats: list[Seat] = []
        for _ in SEATS:
            if seats:
                admission = (await http.post(f"{path}/devices", json={})).raise_for_status().json()
            url = f"{http.base_url.copy_with(scheme='ws')}{path}/socket"
            seat = Seat(await connect(url, proxy=None, ping_interval=None), admission["token"])
            await seat.socket.send(json.dumps({"type": "hello", "token": seat.token}))
            await seat.reach(1)
            seats.append(seat)
            table = cls(seats)
            await table.do(seat, {"type": "add_seat", "auto_end": False})
        assert table is not None
        await table.do(seats[0], {"type": "start"})
        return table

    async def do(self, seat: Seat, command: dict[str, Any]) -> float:
        """The seconds until every seat has seen it."""
        began = time.perf_counter()
        version = await seat.send(command)
        for other in self._seats:
            await other.reach(version)
        return time.perf_counter() - began

    async def move(self) -> float:
        update = self._mover.update
        if update["view"]["stage"] != "playing":
            again = "rematch" if update["view"]["stage"] == "over" else "start"
            return await self.do(self._seats[0], {"type": again})
        waiting = update["view"]["match"]["game"]["waiting"]
        if update["you"]["seats"][0] not in waiting:
            self._mover = self._seats[SEATS.index(waiting[0])]
            update = self._mover.update
        return await self.do(self._mover, {"type": "act", "action": ordinary_move(update)})

    @property
    def round(self) -> int:
        number: int = self._mover.update["view"]["match"]["game"]["round"]
        return number


def cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)


async def open_tables(server: ServerProcess, count: int) -> list[Table]:
    turns = asyncio.Semaphore(SET_UP_AT_ONCE)
    base = f"{server.url}api/v1/"
    # Well under the server's five seconds, so that no request meets a closing connection.
    limits = httpx.Limits(keepalive_expiry=1)
    async with httpx.AsyncClient(base_url=base, timeout=60, limits=limits, trust_env=False) as http:

        async def open_one(number: int) -> Table:
            async with turns:
                return await Table.open(http, EDITIONS[number % len(EDITIONS)])

        return await asyncio.gather(*map(open_one, range(count)))


async def play_flat_out(tables: list[Table], moves: int) -> None:
    async def play(table: Table) -> None:
        for _ in range(moves):
            await table.move()

    await asyncio.gather(*map(play, tables))


async def steady_load(server: ServerProcess, count: int, seconds: int, opening: int) -> list[str]:
    process = psutil.Process(server.process.pid)
    tables = await open_tables(server, count)
    await play_flat_out(tables, opening)
    gc.collect()
    gc.disable()
    start = time.perf_counter() + WARM_UP_SECONDS
    times: list[float] = []

    async def play(table: Table, offset: float) -> None:
        for second in range(-WARM_UP_SECONDS, seconds):
            due = start + second + offset
            # Time spent behind schedule counts, or an overloaded server would look quick.
            behind = max(0, time.perf_counter() - due) if second > -WARM_UP_SECONDS else 0
            await asyncio.sleep(due - time.perf_counter())
            took = await table.move()
            if second >= 0:
                times.append(behind + took)

    playing = asyncio.gather(*(play(table, n / count) for n, table in enumerate(tables)))
    await asyncio.sleep(WARM_UP_SECONDS)
    cpu_before, counted_before = cpu_seconds(process), len(times)
    await playing
    gc.enable()
    cpu = (cpu_seconds(process) - cpu_before) / (len(times) - counted_before)
    memory = sum(one.memory_info().rss for one in (process, *process.children()))
    return [
        f"{len(times) / (time.perf_counter() - start):.0f}",
        f"{statistics.median(times) * 1000:.1f} ms",
        f"{statistics.quantiles(times, n=100)[-1] * 1000:.1f} ms",
        f"{cpu * 1000:.2f} ms",
        f"{memory / 1e6:.0f} MB",
    ]


async def late_against_early(server: ServerProcess, late_after: int) -> str:
    """The server's CPU time for an action, in turns, so that the machine's mood cancels out."""
    process = psutil.Process(server.process.pid)
    tables = await open_tables(server, 8)
    early, late = tables[:4], tables[4:]
    await play_flat_out(late, late_after)
    await play_flat_out(early, 200)
    spent = [0.0, 0.0]
    for _ in range(4):
        for index, group in enumerate((early, late)):
            before = cpu_seconds(process)
            await play_flat_out(group, 50)
            spent[index] += cpu_seconds(process) - before
    rounds = [[table.round for table in group] for group in (early, late)]
    print(f"Early tables ended in rounds {rounds[0]}, late ones in {rounds[1]}.", file=sys.stderr)
    return f"{spent[1] / spent[0]:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--opening", type=int, default=100, help="moves played before measuring")
    parser.add_argument("--late", type=int, default=3000, help="moves that make a game long")
    parser.add_argument("--postgres", action="store_true", help="on a private PostgreSQL")
    asked = parser.parse_args()
    allow_open_files(len(SEATS) * asked.tables + 256)
    with fresh_server(asked.postgres) as server:
        row = asyncio.run(steady_load(server, asked.tables, asked.seconds, asked.opening))
        row.append(asyncio.run(late_against_early(server, asked.late)) if asked.late else "")
    print("| database | actions a second | median | p99 | CPU an action | memory | late ÷ early |")
    print(f"| {'PostgreSQL' if asked.postgres else 'SQLite'} | {' | '.join(row)} |")


if __name__ == "__main__":
    main()

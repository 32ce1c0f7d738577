"""Kill the server at random moments under play, and count the acknowledged actions that are lost.

python -m benchmarks.server_kills [--kills 200] [--postgres]
"""

import argparse
import contextlib
import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tests.support.crashes import play_through_kills
from tests.support.postgres import Postgres
from tests.support.server import ServerProcess


@contextlib.contextmanager
def fresh_server(on_postgres: bool, **options: object) -> Iterator[ServerProcess]:
    """A server on an empty database that flushes every commit."""
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="magnate-")))
        db = stack.enter_context(Postgres(durable=True)).new_database() if on_postgres else None
        server = ServerProcess(folder, db=db, **options)
        server.start()
        stack.callback(server.kill)
        yield server
        if "Traceback" in server.log():
            sys.exit(server.log())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--postgres", action="store_true", help="on a private PostgreSQL")
    asked = parser.parse_args()
    with fresh_server(asked.postgres) as server:
        chance = random.Random(asked.seed)
        acknowledged, lost = play_through_kills(server, asked.kills, asked.tables, chance)
    print(f"{asked.kills} kills, {acknowledged} acknowledged actions, {lost} lost")
    return 1 if lost else 0


if __name__ == "__main__":
    sys.exit(main())

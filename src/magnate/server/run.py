"""Running the application under uvicorn."""

import asyncio
import contextlib
import gc
import logging
import socket
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import uvicorn

from magnate.server.app import create_app
from magnate.server.context import Context
from magnate.server.limits import Limits
from magnate.server.page import BUILT_PAGE
from magnate.server.reach import Reach
from magnate.store.database import Database
from magnate.tables.sources import Source

_PING_SECONDS = 15
_SHUTDOWN_SECONDS = 3
_OBJECTS_BETWEEN_COLLECTIONS = 200_000
# Besides its sockets, a process has the database, its workers and the page's files open.
_OTHER_FILES = 256


def serve(
    database: Database,
    reach: Reach,
    limits: Limits,
    on_ready: Callable[[], None],
    source: Source | None = None,
    page: Path = BUILT_PAGE,
) -> None:
    """Serve until the process is told to stop."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s")
    allow_open_files(limits.sockets + _OTHER_FILES)
    context = Context(database, reach, limits, source or Source())
    app = create_app(context, page)

    def configure(*, lifespan: bool) -> uvicorn.Config:
        return uvicorn.Config(
            app,
            lifespan="on" if lifespan else "off",
            workers=1,
            log_config=None,
            # A table's id is its invitation, and must not end up in a log.
            access_log=False,
            server_header=False,
            # Anywhere else, a client could use these headers to pass for many.
            proxy_headers=reach.is_behind_proxy,
            ws_max_size=limits.message_bytes,
            # Compressing the same view again for each socket would cost more than all the rest.
            ws_per_message_deflate=False,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )

    server = _MainServer(configure(lifespan=True), on_ready, context.hall.wake_all)
    reach.on_new_socket = lambda listener: server.add(configure(lifespan=False), listener)
    # A full collection stops every table. What is loaded by now need never be walked again, and
    # since tables make no cycles, a collection is worth it only once memory has really grown.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    server.run(reach.sockets)


class _ExtraServer(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """The main server takes the signals, and stops this one."""
        yield


class _MainServer(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, on_ready: Callable[[], None], on_stop: Callable[[], None]
    ) -> None:
        super().__init__(config)
        self._on_stop = on_stop
        self._on_ready = on_ready
        self._extras: dict[_ExtraServer, asyncio.Task[None]] = {}

    def add(self, config: uvicorn.Config, listener: socket.socket) -> None:
        """Serve the same application on a further socket, without a restart."""
        extra = _ExtraServer(config)
        self._extras[extra] = asyncio.create_task(extra.serve([listener]))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._on_stop()
        for extra in self._extras:
            extra.should_exit = True
        await asyncio.gather(*self._extras.values())
        await super().shutdown(sockets)


def allow_open_files(wanted: int) -> None:
    """The usual allowance is 256 on macOS and 1024 on Linux."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < most:
            with contextlib.suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))

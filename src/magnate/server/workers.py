"""Work that would hold up every table if it ran on the event loop.

Each worker imports this module, so it imports nothing of the server's.
"""

import asyncio
import contextlib
import multiprocessing
import multiprocessing.connection
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

Result = TypeVar("Result")


class Overloaded(Exception):
    """Too much work is waiting, or the worker died."""


class Workers:
    """A pool of processes, started when first needed, with a bounded queue."""

    def __init__(self, size: int, queue_limit: int) -> None:
        self._size = size
        self._queue_limit = queue_limit
        self._queued = 0
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., Result], *arguments: object) -> Result:
        """Call a module's function elsewhere. Raises `Overloaded`."""
        if self._queued >= self._queue_limit:
            raise Overloaded
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._size, context, initializer=_prepare_worker)
        pool = self._pool
        self._queued += 1
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
                pool.shutdown(wait=False)
            raise Overloaded from None
        finally:
            self._queued -= 1

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            pool.shutdown(cancel_futures=True)


def abandon_work() -> None:
    """End every worker now: a server that stops has no use for a half-made review."""
    for worker in multiprocessing.active_children():
        worker.terminate()


def _prepare_worker() -> None:
    # Ctrl-C reaches the whole process group; the server decides when its workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A server that is killed cannot stop its workers, so they watch it."""
    parent = multiprocessing.parent_process()
    if parent is not None:
        multiprocessing.connection.wait([parent.sentinel])
        os._exit(0)

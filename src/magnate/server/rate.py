"""Rate limits, as buckets that refill at a steady pace."""

import time
from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple, Self

_CALLERS_REMEMBERED = 10_000


class Rate(NamedTuple):
    """At most `burst` at once, and `per_minute` in the long run."""

    burst: int
    per_minute: float

    @classmethod
    def a_minute(cls, count: int) -> Self:
        return cls(count, count)

    @classmethod
    def a_second(cls, count: int) -> Self:
        """With room for a burst of two seconds' worth."""
        return cls(2 * count, 60 * count)


class Bucket:
    """One caller's allowance."""

    __slots__ = ("_clock", "_filled_at", "_left", "_rate")

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._clock = clock
        self._left = float(rate.burst)
        self._filled_at = clock()

    def take(self) -> float:
        """Spend one and return 0, or return the seconds until there is one to spend."""
        now = self._clock()
        per_second = self._rate.per_minute / 60
        self._left = min(self._rate.burst, self._left + (now - self._filled_at) * per_second)
        self._filled_at = now
        if self._left < 1:
            return (1 - self._left) / per_second
        self._left -= 1
        return 0

    def pause(self) -> float:
        """How long to wait between calls so as never to be refused. 0 while there is plenty."""
        return 0 if self._left > self._rate.burst / 2 else 60 / self._rate.per_minute

    def give_back(self) -> None:
        self._left += 1


class Buckets:
    """An allowance for each caller. The longest unseen are forgotten, which bounds its memory."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def __getitem__(self, caller: str) -> Bucket:
        if caller not in self._buckets:
            if len(self._buckets) >= _CALLERS_REMEMBERED:
                self._buckets.popitem(last=False)
            self._buckets[caller] = Bucket(self._rate)
        self._buckets.move_to_end(caller)
        return self._buckets[caller]

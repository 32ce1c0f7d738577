"""How a clock is shown."""

from magnate.wire import TypedDict


class Countdown(TypedDict):
    """Show `ends` less the host's time (`Update.now` plus what has passed since), else `left`."""

    total: float
    left: float  # as of `TableView.time`
    ends: float | None  # None while the table is paused, or nobody is there

"""Trying an entry without making it."""

from collections.abc import Sequence

from magnate.tables.banker.books import carry_out, decline, read_entry
from magnate.tables.banker.consent import confirmer
from magnate.tables.banker.privacy import Sight
from magnate.tables.change import TableError
from magnate.tables.protocol.banker import Quote
from magnate.tables.state import State


def rehearse(
    sight: Sight, state: State, device: str, lines: Sequence[str]
) -> tuple[list[str], Quote]:
    """The lines as the engine spells them, and what they would do. Raises `TableError`."""
    banker = sight.trial()
    asked = confirmer(state, device, read_entry(banker, lines))
    done, events = carry_out(banker, lines)
    # An offer that stayed open could be changed under the finger that accepts it.
    if banker.referee.ledger.offers:
        raise decline("trade_in_one_entry")
    if sight.veiled:
        # The winner on a ledger with stand-in cash means nothing.
        events = [event for event in events if event["key"] != "event.won"]
    return done, {"refusal": None, "events": sight.events(events), "confirmer": asked}


def quote(sight: Sight, state: State, device: str, lines: Sequence[str]) -> Quote:
    try:
        return rehearse(sight, state, device, lines)[1]
    except TableError as error:
        return {"refusal": error.message, "events": [], "confirmer": None}

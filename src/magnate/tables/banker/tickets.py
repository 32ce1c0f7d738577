"""An undo needs the history, and only a query is given that.

So the query hands out the earlier books as a signed ticket, and the command takes it back. This
keeps a snapshot small however far back an undo may go.
"""

import hmac
import json
from typing import Any

from magnate.tables.banker.bookkeeper import Notes
from magnate.tables.change import refuse


def write_ticket(notes: Notes, count: int, earlier: dict[str, Any]) -> str:
    content = json.dumps([count, earlier], separators=(",", ":"))
    return f"{_signature(notes, content)} {content}"


def read_ticket(notes: Notes, ticket: str) -> tuple[int, dict[str, Any]]:
    signature, _, content = ticket.partition(" ")
    if not hmac.compare_digest(signature.encode(), _signature(notes, content).encode()):
        raise refuse("stale")
    count, earlier = json.loads(content)
    return count, earlier


def _signature(notes: Notes, content: str) -> str:
    return hmac.new(notes.key.encode(), f"{notes.steps} {content}".encode(), "sha256").hexdigest()

"""A refusal as a message, whose text is in the catalogue."""

from magnate.rules.refusal import Refusal
from magnate.wire import Message


def refusal_message(refusal: Refusal) -> Message:
    return {"key": f"refusal.{refusal.code}", "figures": dict(refusal.figures)}

"""The numbered choices, and reading what a person types."""

import re
from typing import Final

from magnate.editions.spelling import whole_number
from magnate.locales import Speaker
from magnate.views.types import Choice, GameView

# Shown unasked only when cash may be needed; otherwise they wait behind `more`.
_RAISING: Final = ("mortgage", "sell", "surrender")
_TIMES: Final = {"k": 10**3, "mil": 10**3, "duizend": 10**3, "thousand": 10**3}
# A bid, or the cash in an offer.
_SUM: Final = re.compile(
    r"(?:(?P<bid>^bid (?:R?[$€] ?)?)|(?<= )R?[$€] ?)(?P<number>[0-9][0-9.,'’_-]*)"
    rf"(?: ?(?P<times>{'|'.join(_TIMES)}))?(?= |$)",
    re.IGNORECASE,
)


def numbered(choices: list[Choice], view: GameView, *, everything: bool) -> list[Choice]:
    is_short = view["phase"] == "debt" or any(
        choice["verb"] == "buy" and choice["refusal"] for choice in choices
    )

    def is_shown(choice: Choice) -> bool:
        if choice["refusal"] is not None or choice["verb"] == "offer":
            return False
        is_rare = choice["verb"] == "resign" or (choice["verb"] == "use" and choice["amount"])
        return everything or not (is_rare or (choice["verb"] in _RAISING and not is_short))

    return [choice for choice in choices if is_shown(choice)]


def label(choice: Choice, speaker: Speaker) -> str:
    verb = choice["verb"]
    with_square = verb in ("use", "bid") and choice["square"] is not None
    return speaker.text(f"terminal.do.{verb}{'_on' if with_square else ''}", **choice)


def action_line(typed: str, seat: str, people: list[str]) -> str:
    """The notation for a line typed without its seat, or with that of any person at the table."""
    first, _, rest = typed.partition(" ")
    if first.upper() in people and rest:
        seat, typed = first.upper(), rest.strip()
    return f"{seat} {_SUM.sub(_in_digits, typed)}"


def _in_digits(written: re.Match[str]) -> str:
    amount = whole_number(written["number"])
    if amount is None:
        return written[0]
    lead = "bid " if written["bid"] else "$"
    return f"{lead}{amount * _TIMES.get((written['times'] or '').lower(), 1)}"

"""Writing to a terminal or a pipe. Users' text stays text: never markup or a control code."""

import io
import json
import re
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console

# Control codes but for tab and newline, and the marks that reorder the text around them.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def prepare_streams() -> None:
    """Make sure that no name can fail to be read or written, whatever the locale.

    Pipes and files carry UTF-8. A terminal keeps its own encoding, and shows `?` for the rest.
    """
    for stream, encoding in (sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8"):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else encoding, errors="replace")


def printable(text: object) -> str:
    """The text with its control codes spelled out, so that a terminal does not obey them."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], str(text))


def say(text: object = "") -> None:
    """Write a line to standard output."""
    print(printable(text), flush=True)


def warn(text: object) -> None:
    """Write a line to standard error."""
    print(printable(text), file=sys.stderr, flush=True)


def say_json(value: object) -> None:
    """Write JSON to standard output, in ASCII, which every script reads the same."""
    print(json.dumps(value, allow_nan=False), flush=True)


def console(*, stderr: bool = False) -> "Console":
    """A Rich console that reads no markup. Pass users' text through `printable` first."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)

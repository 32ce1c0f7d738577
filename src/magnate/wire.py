"""The types that all JSON sent to a page or a script is built from."""

import sys
from typing import Any

# pydantic makes schemas only of the newer TypedDict.
if sys.version_info >= (3, 12):
    from typing import TypedDict
else:
    from typing_extensions import TypedDict

__all__ = ["Message", "TypedDict", "message"]


class Message(TypedDict):
    """Something to say: a catalogue key, and the figures for its placeholders."""

    key: str
    figures: dict[str, Any]


def message(key: str, /, **figures: Any) -> Message:
    return {"key": key, "figures": figures}

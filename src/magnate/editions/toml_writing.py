"""Values written as TOML, for editions and game logs."""

import json
import re
from collections.abc import Mapping
from typing import Any


def toml_entries(table: Mapping[str, Any]) -> list[str]:
    """A `key = value` for each entry. TOML has no null, so None is left out."""
    return [
        f"{key if re.fullmatch('[A-Za-z0-9_-]+', key) else toml_value(key)} = {toml_value(value)}"
        for key, value in table.items()
        if value is not None
    ]


def toml_value(value: object) -> str:
    if isinstance(value, Mapping):
        return "{ " + ", ".join(toml_entries(value)) + " }" if value else "{}"
    # JSON's texts, whole numbers, flags and lists of those are TOML too.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")

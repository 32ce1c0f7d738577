"""An edition as a TOML file that a person can read and change."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from magnate.editions.document import EditionDocument

_TEXTS = ("name", "description", "title", "text")
_HEAD = ("format", "id", "language", "look", "name", "description", "currency", "notes")


def to_toml(document: EditionDocument) -> str:
    """The whole edition, standing alone. Reading the text gives the same document again."""
    return "\n".join(_lines(document)) + "\n"


def _lines(document: Mapping[str, Any]) -> Iterator[str]:
    language = document["language"]
    yield from _pairs({key: document[key] for key in _HEAD if document[key]}, language)
    for table in ("settings", "options", "words"):
        if document[table]:
            yield from ("", f"[{table}]")
            yield from _pairs(document[table], language)
    for table in ("groups", "decks", "squares", "cards"):
        for number, entry in enumerate(document[table]):
            yield from ("", f"[[squares]] # {number}" if table == "squares" else f"[[{table}]]")
            yield from _pairs({k: v for k, v in entry.items() if _matters(entry, k)}, language)


def _matters(entry: Mapping[str, Any], key: str) -> bool:
    """Whether leaving a field out would hide it or bring in another default."""
    if key == "group":
        return entry["kind"] in ("street", "card")
    if key == "mortgage":
        return bool(entry["price"])
    return bool(entry[key]) or (key == "value" and entry["effect"] == "go")


def _pairs(table: Mapping[str, Any], language: str) -> Iterator[str]:
    for key, value in table.items():
        if key in _TEXTS and list(value) == [language]:
            yield f"{key} = {_value(value[language])}"
        elif key in _TEXTS:
            yield from (f"{key}.{tag} = {_value(text)}" for tag, text in value.items())
        elif key == "notes":
            yield from ("notes = [", *(f"  {_value(note)}," for note in value), "]")
        else:
            yield f"{key} = {_value(value)}"


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_value(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_value, value)) + "]"
    # Checked texts hold no control characters, so JSON's notation is TOML's too.
    return json.dumps(value, ensure_ascii=False)

"""An edition as a TOML file that a person can read and change."""

from collections.abc import Iterator, Mapping
from typing import Any

from magnate.editions.document import EditionDocument
from magnate.editions.toml_writing import toml_value
from magnate.editions.vocabulary import TEXT_KEYS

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
        if key in TEXT_KEYS and list(value) == [language]:
            yield f"{key} = {toml_value(value[language])}"
        elif key in TEXT_KEYS:
            yield from (f"{key}.{tag} = {toml_value(text)}" for tag, text in value.items())
        elif key == "notes":
            yield from ("notes = [", *(f"  {toml_value(note)}," for note in value), "]")
        else:
            yield f"{key} = {toml_value(value)}"

"""The JSON Schema of an edition file, made from the checker's own words and limits.

It describes the clean spelling. The checker also forgives others, and sees what no schema can.
"""

from collections.abc import Iterable
from typing import Any, Final

from magnate.editions import vocabulary as known
from magnate.editions.document import FORMAT
from magnate.editions.loading import BUILTIN
from magnate.rules.options import OPTION_SPECS, OptionSpec

Schema = dict[str, Any]

_FLAG: Final = {"type": "boolean"}


def edition_schema() -> Schema:
    sum_, id_ = _whole(0, known.MAX_SUM), {"type": "string", "maxLength": known.MAX_ID}
    name, story = {"$ref": "#/$defs/name"}, {"$ref": "#/$defs/story"}
    group = {"id": id_, "name": name, "colour": {"type": "string"}, "icon": id_}
    square = {
        "kind": _one_of(known.KINDS),
        "name": name,
        "icon": id_,
        "group": id_,
        "rents": {"type": "array", "items": sum_, "maxItems": known.MAX_SQUARES},
        **dict.fromkeys(("price", "house", "mortgage", "amount"), sum_),
    }
    card = {
        "id": id_,
        "deck": id_,
        "effect": _one_of(known.EFFECTS),
        "value": sum_,
        "hotel_value": sum_,
        "title": name,
        "text": story,
    }
    settings = {
        key: _whole(*known.SETTING_RANGES[key]) if key in known.SETTING_RANGES else _FLAG
        for key in known.DEFAULT_SETTINGS
    }
    currency = {
        "symbol": {"type": "string", "maxLength": known.MAX_SYMBOL},
        "position": _one_of(("before", "after")),
    }
    note = _table(dict.fromkeys(("value", "count"), _whole(1, known.MAX_SUM)))
    options = {spec.name: _option(spec) for spec in OPTION_SPECS if spec.name in known.OPTION_KINDS}
    edition = {
        "format": {"const": FORMAT},
        "extends": _one_of(BUILTIN),
        "id": id_,
        "name": name,
        "description": story,
        "language": {"type": "string", "pattern": "^[a-z]{2,3}(_[A-Z]{2})?$"},
        "look": _one_of(known.LOOKS),
        "currency": _table(currency),
        "settings": _table(settings),
        "options": _table(options),
        "notes": _list(note, ["value", "count"], 0, known.MAX_NOTES),
        "words": _table(dict.fromkeys(known.WORDS, name)),
        "groups": _entries("groups", group, ["id"]),
        "decks": _entries("decks", group, ["id"]),
        "squares": _entries("squares", square, ["kind"]),
        "cards": _entries("cards", card, ["id", "deck", "effect"]),
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A Magnate edition, format {FORMAT}",
        **_table(edition),
        "anyOf": [{"required": ["extends"]}, {"required": ["squares"]}],
        "$defs": {"name": _text(known.MAX_NAME), "story": _text(known.MAX_STORY)},
    }


def _entries(table: str, fields: Schema, required: list[str]) -> Schema:
    """A whole list, or changes to the inherited one by number or id."""
    is_board = table == "squares"
    least, most = known.MIN_SQUARES if is_board else 0, known.MAX_ENTRIES[table]
    change = _table(fields if is_board else fields | {"remove": _FLAG})
    changes = {"type": "object", "additionalProperties": change, "maxProperties": most}
    if is_board:
        changes["propertyNames"] = {"pattern": "^(0|[1-9][0-9]?)$"}
    return {"oneOf": [_list(_table(fields), required, least, most), changes]}


def _option(spec: OptionSpec) -> Schema:
    if spec.kind == "choice":
        return _one_of(spec.choices)
    count = _whole(0, known.MAX_SUM)
    if spec.kind == "squares":
        return {"oneOf": [count, {"type": "array", "items": _whole(1, known.MAX_SQUARES - 1)}]}
    return _FLAG if spec.kind == "flag" else count


def _text(longest: int) -> Schema:
    text = {"type": "string", "maxLength": longest}
    by_language = {
        "type": "object",
        "additionalProperties": text,
        "maxProperties": known.MAX_LANGUAGES,
    }
    return {"oneOf": [text, by_language]}


def _list(item: Schema, required: list[str], least: int, most: int) -> Schema:
    items = item | {"required": required}
    return {"type": "array", "items": items, "minItems": least, "maxItems": most}


def _table(fields: Schema) -> Schema:
    return {"type": "object", "properties": fields, "additionalProperties": False}


def _whole(least: int, most: int) -> Schema:
    return {"type": "integer", "minimum": least, "maximum": most}


def _one_of(words: Iterable[object]) -> Schema:
    return {"enum": list(words)}

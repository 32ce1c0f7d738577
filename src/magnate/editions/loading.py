"""From a name, a file or a stored document to a box."""

import os
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Final, cast

from magnate.editions.box import Box, fingerprint
from magnate.editions.document import EditionDocument

BUILTIN: Final = ("boutique", "banco")
_boxes: dict[str, Box] = {}


def load_box(name_or_path: str | os.PathLike[str]) -> Box:
    if isinstance(name_or_path, str) and name_or_path in BUILTIN:
        return _builtin(name_or_path)
    return box_from_document(tomllib.loads(Path(name_or_path).read_text("utf-8")))


def box_from_document(document: Mapping[str, Any]) -> Box:
    key = fingerprint(document)
    if key not in _boxes:
        _boxes[key] = Box(_fill(document))
    return _boxes[key]


@cache
def _builtin(name: str) -> Box:
    return load_box(Path(__file__).parent / "builtin" / f"{name}.toml")


def _fill(source: Mapping[str, Any]) -> EditionDocument:
    def entry(given: dict[str, Any], **defaults: Any) -> dict[str, Any]:
        full = defaults | given
        for key in ("name", "description", "title", "text"):
            if isinstance(full.get(key), str):
                full[key] = {source["language"]: full[key]}
        return full

    document = entry(dict(source), options={}, words={})
    for table in ("groups", "decks"):
        document[table] = [entry(group, icon="") for group in source[table]]
    sums = {"price": 0, "rents": [], "house": 0, "mortgage": 0, "amount": 0}
    document["squares"] = [
        entry(s, icon="", group=s["kind"] if s.get("price") else "", **sums)
        for s in source["squares"]
    ]
    document["cards"] = [entry(c, value=0, hotel_value=0, title={}) for c in source["cards"]]
    return cast(EditionDocument, document)

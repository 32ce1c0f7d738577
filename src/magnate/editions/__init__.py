"""The built-in editions, and reading and checking anybody's."""

from magnate.editions.box import Box
from magnate.editions.correcting import corrected
from magnate.editions.document import EditionDocument
from magnate.editions.loading import (
    BUILTIN,
    box_from_document,
    builtin_name,
    check_edition,
    load_box,
)
from magnate.editions.problems import InputError

__all__ = [
    "BUILTIN",
    "Box",
    "EditionDocument",
    "InputError",
    "box_from_document",
    "builtin_name",
    "check_edition",
    "corrected",
    "load_box",
]

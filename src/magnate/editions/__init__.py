"""The built-in editions, and reading and checking anybody's."""

from magnate.editions.box import Box
from magnate.editions.document import EditionDocument
from magnate.editions.loading import BUILTIN, box_from_document, load_box

__all__ = ["BUILTIN", "Box", "EditionDocument", "box_from_document", "load_box"]

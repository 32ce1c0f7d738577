"""All styles end up in one sheet, so a class means one thing in the whole page."""

import re
from collections import defaultdict

from builder.project import ROOT

SOURCES = ROOT / "web" / "src"
# A rule for one bare class defines it; `.deed .button` only adjusts it.
DEFINITION = re.compile(r"^\.([\w-]+)(?:,| \{)$", re.MULTILINE)


def test_no_class_is_defined_in_two_parts_of_the_page():
    parts = defaultdict(set)
    for sheet in SOURCES.rglob("*.css"):
        for name in DEFINITION.findall(sheet.read_text(encoding="utf-8")):
            parts[name].add(sheet.relative_to(SOURCES).parts[0])
    assert parts["button"] == {"ui"}
    assert {name: owners for name, owners in parts.items() if len(owners) > 1} == {}

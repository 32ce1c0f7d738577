import re
from pathlib import Path

import magnate.tables
from magnate.locales import catalogue

PACKAGE = Path(magnate.tables.__file__).parent


def test_every_key_that_the_table_names_has_a_text():
    source = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    named = set(re.findall(r'\b(?:refuse|say|announce)\(\s*"(\w+)"', source))
    known = {key.removesuffix(".one") for key in catalogue("en")}
    assert len(named) > 50
    assert {name for name in named if f"table.{name}" not in known} == set()

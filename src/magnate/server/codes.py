"""Short codes: a table's invitation in a form that can be read out and typed."""

import re
import secrets

LENGTH = 6
# No 0, O, 1, I or L to mix up, and no vowels to spell a word with.
ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """A code as it is stored, whatever its case, spaces and dashes. None if it cannot be one."""
    code = re.sub(r"[\s\-.]", "", typed).upper()
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None

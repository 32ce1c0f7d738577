"""The stated limits of a banker's table."""

from typing import Final

ENTRY_ACTIONS: Final = 200
REQUESTS_EACH: Final = 3  # open at once, for one seat
QUOTED_ACTIONS: Final = 400  # in one query
STATEMENT_LINES: Final = 50  # in one answer
STEPS: Final = 10_000  # entries, undos and corrections in one game
CORRECTIONS: Final = 150

"""The stated limits of a table. Lengths are in characters."""

from typing import Final

NAME_LENGTH: Final = 24
CHAT_LENGTH: Final = 280
CHAT_LINES: Final = 30  # kept for a device that has just connected
ID_LENGTH: Final = 64
ENTROPY_LENGTH: Final = 64
PLAN_STEPS: Final = 500
DEVICES: Final = 32
CLOCK_SECONDS: Final = 3600
MINUTES: Final = 1440
CATCH_UP_ENTRIES: Final = 60  # in one update; the `log` query has the rest
LOG_ENTRIES: Final = 200  # in one answer
FILE_BYTES: Final = 4_000_000

"""Where a table's secrets come from. Only its host chooses this, never a device."""

import hashlib
import secrets


class Source:
    """The operating system's randomness."""

    mixes_entropy = True

    def token(self) -> str:
        """128 bits, as hexadecimal."""
        return secrets.token_hex(16)

    def dice_secret(self, game_number: int) -> str:
        return secrets.token_hex(32)


class SeededSource(Source):
    """For tests: the seed alone fixes every table's dice, decks and bots. Tokens stay random."""

    mixes_entropy = False

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def dice_secret(self, game_number: int) -> str:
        return hashlib.sha256(f"{self._seed}/{game_number}".encode()).hexdigest()

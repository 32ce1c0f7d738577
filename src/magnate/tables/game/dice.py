"""Dice and shuffles that nobody can foresee without the secret, and anybody can check with it."""

import hmac
from collections.abc import Iterable

from magnate.rules.chance import Generator


def game_key(secret: str, entropy: Iterable[str]) -> bytes:
    return hmac.digest(secret.encode(), "\n".join(sorted(entropy)).encode(), "sha256")


def bot_seed(key: bytes, seat: str) -> int:
    """It tells nothing about the dice, so a bot may have it."""
    return int.from_bytes(hmac.digest(key, f"bot {seat}".encode(), "sha256")[:4], "big")


class FairGenerator(Generator):
    """The game's nth number is the HMAC of n. Of 256 bits, a remainder has no bias to speak of."""

    def __init__(self, key: bytes, drawn: int = 0) -> None:
        self.key = key
        self.drawn = drawn

    def below(self, bound: int) -> int:
        word = hmac.digest(self.key, str(self.drawn).encode(), "sha256")
        self.drawn += 1
        return int.from_bytes(word, "big") % bound

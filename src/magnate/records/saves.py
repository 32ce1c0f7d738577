"""A game in one JSON file, secrets included, for `Game.save` and the terminal."""

import json
from dataclasses import dataclass
from typing import Final

from magnate.editions import Box, box_from_document, textfile
from magnate.editions.box import fingerprint
from magnate.editions.problems import file_error
from magnate.records.snapshot import read_decks, read_play, write_decks, write_play
from magnate.rules.chance import Chance, SeededGenerator
from magnate.rules.refusal import Refused
from magnate.rules.turns.state import Play

KIND: Final = "magnate-save"
FORMAT: Final = 1


@dataclass
class Save:
    box: Box
    play: Play
    chance: Chance
    named_dice: bool
    extra: object = None  # JSON that the program which saves wants back


def write_save(save: Save) -> str:
    generator = save.chance.generator
    if not isinstance(generator, SeededGenerator):
        raise TypeError("Only a game with a seeded generator can be saved whole.")
    game = {
        "edition": save.box.document,
        "position": write_play(save.play),
        "decks": write_decks(save.chance, save.box.edition),
        "dealt": save.chance.dealt,
        "generator": generator.words(),
        "named_dice": save.named_dice,
        "extra": save.extra,
    }
    whole = {"kind": KIND, "format": FORMAT, "checksum": fingerprint(game), "game": game}
    return json.dumps(whole) + "\n"


def read_save(text: str | bytes) -> Save:
    """Raises `InputError`. The checksum holds however the JSON was spaced or encoded."""
    whole = textfile.parse_json(text if isinstance(text, str) else textfile.decode_text(text))
    if not isinstance(whole, dict) or whole.get("kind") != KIND:
        raise file_error("save_kind")
    version = whole.get("format")
    if version != FORMAT:
        is_newer = isinstance(version, int) and version > FORMAT
        raise file_error("save_format", known=FORMAT) if is_newer else file_error("save_damaged")
    game = whole.get("game")
    if not isinstance(game, dict) or whole.get("checksum") != fingerprint(game):
        raise file_error("save_damaged")
    try:
        box = box_from_document(game["edition"])
        chance = read_decks(game["decks"], box.edition, SeededGenerator(*game["generator"]))
        chance.dealt = game["dealt"]
        play = read_play(game["position"], box.edition)
        return Save(box, play, chance, game["named_dice"], game["extra"])
    except (LookupError, TypeError, Refused) as error:
        raise file_error("save_damaged") from error

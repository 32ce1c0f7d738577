"""A game from the first throw to the winner."""

from collections.abc import Mapping
from typing import Any, Self

from magnate.desk import (
    Desk,
    EditionArgument,
    as_not_allowed,
    generator_for,
    open_box,
)
from magnate.editions import Box
from magnate.records import saves
from magnate.records.options import game_options
from magnate.records.snapshot import Json, read_play, write_play
from magnate.rules.actions import Action
from magnate.rules.chance import Chance, new_chance
from magnate.rules.edition import NONE
from magnate.rules.referee import PlayReferee
from magnate.rules.refusal import Refusal, Refused
from magnate.rules.seats import seat_name
from magnate.rules.turns.state import Play, new_play


class Game(Desk):
    """A game of a built-in edition ("boutique", "banco") or of an edition file.

    A seed fixes the dice and the decks. With `named_dice`, a roll may name its dice: `A roll 3 4`.
    """

    referee: PlayReferee

    def __init__(
        self,
        edition: EditionArgument = "boutique",
        players: int = 2,
        *,
        options: Mapping[str, Any] | None = None,
        seed: int | str | None = None,
        named_dice: bool = False,
    ) -> None:
        box = open_box(edition)
        with as_not_allowed(box):
            play = new_play(box.edition, game_options(box, players, options))
        self._begin(box, play, new_chance(box.edition, generator_for(seed)), named_dice)

    def _begin(self, box: Box, play: Play, chance: Chance, named_dice: bool) -> None:
        super().__init__(box, PlayReferee(play, chance))
        self.play = play
        self._named_dice = named_dice

    @classmethod
    def around(
        cls, box: Box, play: Play, chance: Chance | None = None, *, named_dice: bool = False
    ) -> Self:
        """A game on this very position, not a copy. Without `chance` it gets a random one."""
        game = cls.__new__(cls)
        chance = chance or new_chance(box.edition, generator_for(None), play.ledger.holder)
        game._begin(box, play, chance, named_dice)
        return game

    @classmethod
    def restore(
        cls, box: Box, snapshot: Json, chance: Chance | None = None, *, named_dice: bool = False
    ) -> Self:
        return cls.around(box, read_play(snapshot, box.edition), chance, named_dice=named_dice)

    def snapshot(self) -> Json:
        """The position, without the decks' order or the dice to come."""
        return write_play(self.play)

    @classmethod
    def load(cls, text: str | bytes) -> Self:
        """The game that `save` wrote."""
        saved = saves.read_save(text)
        return cls.around(saved.box, saved.play, saved.chance, named_dice=saved.named_dice)

    def save(self) -> str:
        """JSON that holds the whole game: its edition, the decks and the dice to come too."""
        chance = self.referee.chance
        return saves.write_save(saves.Save(self.box, self.play, chance, self._named_dice))

    @property
    def turn(self) -> str | None:
        return None if self.play.turn == NONE else seat_name(self.play.turn)

    def copy(self, seed: int | str | None = None) -> Self:
        """The same position with its own dice and reshuffled decks, so it gives no secret away."""
        chance = new_chance(self.box.edition, generator_for(seed), self.play.ledger.holder)
        return self.around(self.box, self.play.copy(), chance, named_dice=self._named_dice)

    def read(self, line: str) -> Action:
        action = super().read(line)
        if action.first_die and not self._named_dice:
            raise Refused(Refusal("dice_not_yours"))
        return action

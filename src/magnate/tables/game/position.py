"""A game's position with its dice and decks: the table's one door to the rules."""

from typing import Any, Final, NotRequired

from magnate.editions import Box, box_from_document
from magnate.game import Game
from magnate.records.notation import read_action, write_action
from magnate.records.refusals import refusal_message
from magnate.records.snapshot import read_decks, read_play, write_decks, write_play
from magnate.rules.actions import Action
from magnate.rules.chance import Chance, new_chance
from magnate.rules.ledger.parts import Ending
from magnate.rules.listener import NOBODY
from magnate.rules.options import Options
from magnate.rules.refusal import Refused
from magnate.rules.seats import seat_names
from magnate.rules.turns.state import Play, new_play
from magnate.rules.turns.state import Step as Stage
from magnate.tables.change import TableError, refuse
from magnate.tables.game.dice import FairGenerator
from magnate.views.events import EventLog
from magnate.views.types import Choice, GameView
from magnate.wire import Message, TypedDict

_BEFORE_THE_LOTS: Final = (Stage.ORDER, Stage.DEAL)
_BOXES_KEPT: Final = 32
_boxes: dict[str, Box] = {}


class Step(TypedDict):
    """One action with all that chance had to say in it."""

    action: str  # with its dice named
    cards: NotRequired[list[str]]  # drawn, in order
    dealt: NotRequired[dict[str, list[int]]]  # option `deal`
    lots: NotRequired[list[int]]  # option `opening_auction`, when it is a number


def edition_for_job(box: Box) -> dict[str, Any]:
    return {"edition": box.document, "fingerprint": box.fingerprint}


def box_for(asked: dict[str, Any]) -> Box:
    """Kept by fingerprint: working that out again would take longer than a bot's move."""
    box = _boxes.get(asked["fingerprint"])
    if box is None:
        if len(_boxes) >= _BOXES_KEPT:
            _boxes.clear()
        box = _boxes[asked["fingerprint"]] = box_from_document(asked["edition"])
    return box


class Position:
    """A copy shares the game, and all that has been worked out about it, until it is changed.

    So `play` and `game` may be other objects after `apply`.
    """

    def __init__(self, box: Box, play: Play, decks: list[list[int]], dice: FairGenerator) -> None:
        self._box = box
        self._set(play, decks, dice)

    def _set(self, play: Play, decks: list[list[int]], dice: FairGenerator) -> None:
        self.play = play
        self.key = dice.key
        self._dice = dice
        self._chance = Chance(dice, decks)
        self.game = Game.around(self._box, play, self._chance)
        self._known: dict[str, Any] = {}
        self._shared = False

    @staticmethod
    def new(box: Box, players: int, options: dict[str, Any], key: bytes) -> "Position":
        dice = FairGenerator(key)
        play = new_play(box.edition, Options(box.edition, players, options))
        return Position(box, play, new_chance(box.edition, dice).decks, dice)

    @staticmethod
    def restore(box: Box, key: bytes, saved: dict[str, Any]) -> "Position":
        dice = FairGenerator(key, saved["drawn"])
        decks = read_decks(saved["decks"], box.edition, dice).decks
        return Position(box, read_play(saved["play"], box.edition), decks, dice)

    def snapshot(self) -> dict[str, Any]:
        if "snapshot" not in self._known:
            self._known["snapshot"] = {
                "play": write_play(self.play),
                "decks": write_decks(self._chance, self._box.edition),
                "drawn": self._dice.drawn,
            }
        saved: dict[str, Any] = self._known["snapshot"]
        return saved

    def for_thinking(self) -> dict[str, Any]:
        """What a player can see, for a job."""
        return edition_for_job(self._box) | {"play": self.snapshot()["play"]}

    @staticmethod
    def thought_of(asked: dict[str, Any]) -> "Position":
        """From `for_thinking`, so it has no decks and cannot be played on."""
        box = box_for(asked)
        return Position(box, read_play(asked["play"], box.edition), [], FairGenerator(b""))

    def copy(self) -> "Position":
        twin = Position.__new__(Position)
        self._shared = True
        vars(twin).update(vars(self))
        return twin

    def view(self) -> GameView:
        if "view" not in self._known:
            self._known["view"] = self.game.view()
        view: GameView = self._known["view"]
        return view

    def choices(self, seat: str) -> list[Choice]:
        if seat not in self._known:
            self._known[seat] = self.game.choices(seat)
        choices: list[Choice] = self._known[seat]
        return choices

    def has_ended(self) -> bool:
        """A tiebreak may still have to find the winner."""
        return self.play.ledger.ending is not Ending.NOT_YET

    def read(self, line: str, *, logged: bool = False) -> Action:
        """Only a line that is `logged` may name its dice."""
        try:
            if logged:
                return read_action(line, self._box.edition, self.play.ledger.seats)
            return self.game.read(line)
        except Refused as refused:
            raise TableError(refusal_message(refused.refusal)) from None

    def write(self, action: Action) -> str:
        return write_action(action, self._box.edition)

    def allows(self, action: Action) -> bool:
        return self.game.referee.check(action) is None

    def apply(self, action: Action) -> tuple[Step, list[Message]]:
        self._own()
        play, referee, chance = self.play, self.game.referee, self._chance
        before_lots = play.step in _BEFORE_THE_LOTS
        play.ledger.listener = log = EventLog(play.edition)
        refusal = referee.apply(action)
        play.ledger.listener = NOBODY
        if refusal is not None:
            raise TableError(refusal_message(refusal))
        step: Step = {"action": self.write(referee.last_action or action)}
        if cards := [one["figures"]["card"] for one in log.events if one["key"] == "event.drew"]:
            step["cards"] = cards
        if chance.dealt and any(event["key"] == "event.dealt" for event in log.events):
            step["dealt"] = dict(zip(seat_names(play.ledger.seats), chance.dealt, strict=True))
        if chance.lots is not None and before_lots and play.step not in _BEFORE_THE_LOTS:
            step["lots"] = chance.lots
        chance.dealt = chance.lots = None
        return step, log.events

    def arrange(self, step: Step) -> None:
        """Make chance give the cards and deeds that a step names."""
        self._own()
        edition, chance, options = self._box.edition, self._chance, self.play.options
        for card_id in reversed(dict.fromkeys(step.get("cards", ()))):
            card = edition.card_numbers.get(card_id)
            deck = [] if card is None else chance.decks[edition.cards[card].deck]
            if card is None or card not in deck:
                raise refuse("impossible_draw")
            deck.insert(0, deck.pop(deck.index(card)))
        if "dealt" in step:
            hands = [step["dealt"].get(seat, []) for seat in seat_names(self.play.ledger.seats)]
            _require_drawn([deed for hand in hands for deed in hand], edition.deeds)
            if any(len(hand) != options.deal for hand in hands):
                raise refuse("impossible_draw")
            chance.dealt = hands
        if "lots" in step:
            _require_drawn(step["lots"], edition.streets)
            if not 0 < options.opening_count >= len(step["lots"]):
                raise refuse("impossible_draw")
            chance.lots = step["lots"]

    def _own(self) -> None:
        if self._shared:
            decks = [deck.copy() for deck in self._chance.decks]
            self._set(self.play.copy(), decks, FairGenerator(self.key, self._dice.drawn))
        self._known = {}


def _require_drawn(squares: list[int], among: list[int]) -> None:
    if len(set(squares)) != len(squares) or not set(squares) <= set(among):
        raise refuse("impossible_draw")

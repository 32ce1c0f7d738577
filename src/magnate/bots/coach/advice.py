"""What the expert would do."""

from magnate.bots.coach.forecast import chances
from magnate.bots.coach.reasons import reason_for
from magnate.bots.coach.types import Advice
from magnate.bots.levels import make_player
from magnate.bots.player import Player
from magnate.bots.thinking.rivals import Rival
from magnate.records.notation import write_action
from magnate.rules.actions import Action, Verb
from magnate.rules.ledger.mortgages import mortgage
from magnate.rules.phases import Phase
from magnate.rules.seats import seat_name
from magnate.rules.turns.state import Play
from magnate.wire import Message, message


def advise(play: Play, seat: int) -> Advice | None:
    """The choice of an expert who has just sat down. None when the seat has nothing to decide."""
    if play.ledger.accounts[seat].out or play.phase is Phase.OVER:
        return None
    expert = _seat_expert(play, seat)
    action = expert.choose(play, seat)
    if action is None:
        return None
    if action.verb is Verb.MORTGAGE and play.phase not in (Phase.DEBT, Phase.ROLL):
        reason = _purpose_of_mortgage(expert, play, action)
    else:
        reason = reason_for(expert, play, action)
    return {
        "action": write_action(action, play.edition),
        "reason": reason,
        "chance": chances(play)[seat_name(seat)],
    }


def _seat_expert(play: Play, seat: int) -> Player:
    """It leaves alone the offers that the player has open."""
    expert = make_player("expert")
    expert.trader.rivals = [Rival() for _ in play.pawns]
    for offer in play.ledger.offers:
        if offer.sender == seat:
            expert.trader.rivals[offer.addressee].turn = play.turns
    return expert


def _purpose_of_mortgage(expert: Player, play: Play, first: Action) -> Message:
    """Follows the expert, on a copy, to what the money is for."""
    trial, action = play.copy(), first
    while action.verb is Verb.MORTGAGE:
        mortgage(trial.ledger, action.seat, action.square)
        following = expert.choose(trial, action.seat)
        assert following is not None
        action = following
    return message(
        "coach.mortgage_first",
        square=first.square,
        amount=play.edition.squares[first.square].mortgage,
        purpose=reason_for(expert, trial, action),
    )

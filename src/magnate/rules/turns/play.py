"""The one way into a played game: `check` an action, or `apply` it."""

from magnate.rules.actions import Action, Verb
from magnate.rules.chance import Chance
from magnate.rules.edition import NONE
from magnate.rules.ledger.auctions import auction_deed
from magnate.rules.ledger.dealings import (
    apply_dealing,
    check_actor,
    check_dealing,
    is_dealing,
    is_in_phase,
    settle,
)
from magnate.rules.ledger.deeds import buy, check_buy
from magnate.rules.ledger.ending import throw_for_the_win
from magnate.rules.ledger.parts import Ending
from magnate.rules.listener import Cause, DeedChange
from magnate.rules.phases import Phase, not_now
from magnate.rules.refusal import Refusal
from magnate.rules.turns import jail, movement, opening
from magnate.rules.turns.kept_cards import check_use, put_cards_back, use_card
from magnate.rules.turns.sequence import begin_turn, pass_turn
from magnate.rules.turns.state import Play, Step


def check(play: Play, action: Action) -> Refusal | None:
    """Why the action would be refused, or None."""
    verb, phase = action.verb, play.phase
    if verb is Verb.ROLL:
        due = (
            phase is Phase.ROLL
            or phase is Phase.ORDER
            or phase is Phase.RENT_ROLL
            or phase is Phase.TIEBREAK
        )
        return _check_decider(play, action, due)
    if verb is Verb.END:
        return _check_decider(play, action, phase is Phase.END)
    if verb is Verb.BUY:
        if action.square != NONE:
            return Refusal("banker_only")
        return _check_decider(play, action, phase is Phase.BUY) or check_buy(
            play.ledger, action.seat, play.on_offer
        )
    if verb is Verb.DECLINE:
        return _check_decider(play, action, phase is Phase.BUY)
    if verb is Verb.BAIL:
        return _check_decider(play, action, phase is Phase.ROLL) or jail.check_bail(play)
    if verb is Verb.USE:
        return check_actor(play.ledger, action) or check_use(play, action)
    if not is_dealing(verb):
        return Refusal("banker_only")
    return check_actor(play.ledger, action) or _check_dealing(play, action)


def _check_decider(play: Play, action: Action, is_due: bool) -> Refusal | None:
    if is_due and action.seat == play.decider:
        return None
    return check_actor(play.ledger, action) or not_now(play.phase, play.waiting())


def _check_dealing(play: Play, action: Action) -> Refusal | None:
    ledger, seat, verb = play.ledger, action.seat, action.verb
    if not is_in_phase(ledger, play.phase, seat, verb):
        return not_now(play.phase, play.waiting())
    if play.turns == 0 and verb is not Verb.BID and verb is not Verb.PASS:
        return Refusal("before_first_turn")
    if (
        verb is Verb.BANKRUPT
        and jail.owes_bail(ledger, seat)
        and jail.has_card_for_forced_bail(ledger, seat)
    ):
        return Refusal("card_pays_bail")
    return check_dealing(ledger, action)


def apply(play: Play, action: Action, chance: Chance) -> Refusal | None:
    """Carries out the action and all that follows by itself. A refusal has changed nothing."""
    refusal = check(play, action)
    if refusal is not None:
        return refusal
    verb = action.verb
    if verb is Verb.ROLL:
        _roll(play, action, chance)
    elif verb is Verb.END:
        pass_turn(play)
    elif verb is Verb.BUY or verb is Verb.DECLINE:
        _decide_on_deed(play, action, chance)
    elif verb is Verb.BAIL:
        jail.pay_bail(play)
    elif verb is Verb.USE:
        use_card(play, action, chance)
    elif not _apply_dealing(play, action, chance):
        return None
    _go_on(play, chance)
    return None


def _apply_dealing(play: Play, action: Action, chance: Chance) -> bool:
    """Returns whether the game must go on from here. Most dealings leave the phase as it is."""
    ledger, verb = play.ledger, action.verb
    auction, debt = ledger.auction, ledger.debt
    apply_dealing(ledger, action)
    if verb is Verb.BANKRUPT or verb is Verb.RESIGN:
        _clear_away(play, action, chance)
        return True
    is_same = ledger.auction is auction and ledger.debt is debt
    return not is_same or verb is Verb.CLAIM or verb is Verb.FINISH


def _roll(play: Play, action: Action, chance: Chance) -> None:
    if action.first_die == 0:
        play.first_die, play.second_die = chance.throw()
    else:
        play.first_die, play.second_die = action.first_die, action.second_die
    if play.phase is Phase.ROLL:
        movement.throw_to_move(play, chance)
    elif play.order is not None:
        opening.throw_for_first_turn(play, play.order, chance)
    elif play.ledger.tiebreak is not None:
        throw_for_the_win(play.ledger, play.ledger.tiebreak, play.first_die, play.second_die)
    else:
        movement.throw_for_rent(play)


def _decide_on_deed(play: Play, action: Action, chance: Chance) -> None:
    ledger, square = play.ledger, play.on_offer
    if action.verb is Verb.BUY:
        buy(ledger, action.seat, square)
    else:
        ledger.listener.deed_changed(action.seat, square, DeedChange.DECLINED)
    if play.step is Step.DEAL:
        opening.dealt_deed_settled(play, chance)
        return
    play.on_offer = NONE
    play.square_settled()
    if action.verb is Verb.DECLINE and play.options.auction_declined:
        auction_deed(ledger, square, [seat for seat in ledger.seats_in() if play.may_buy(seat)])


def _clear_away(play: Play, action: Action, chance: Chance) -> None:
    """D7, for a player who has just gone out."""
    pawn = play.pawns[action.seat]
    pawn.jailed = False
    pawn.tries = 0
    put_cards_back(play, chance)
    if action.seat == play.turn:
        play.on_offer = NONE
        play.step = Step.PASS_TURN


def _go_on(play: Play, chance: Chance) -> None:
    """Takes the steps that need no decision, until somebody must make one."""
    ledger = play.ledger
    while True:
        if ledger.ending is not Ending.NOT_YET:
            play.turn = NONE
            play.on_offer = NONE
            break
        settle(ledger)
        if ledger.auction is not None or ledger.debt is not None:
            break
        step = play.step
        if step is Step.LEAVE_JAIL:
            movement.leave_jail(play, Cause.BAIL, chance)
        elif step is Step.PASS_TURN:
            pass_turn(play)
        elif step is Step.FIRST_TURN:
            begin_turn(play, play.starter)
        else:
            break
    play.find_phase()

"""A player's buttons, each with its price and the reason it is off, and a trade's preview."""

from magnate.records.notation import verb_word, write_action
from magnate.records.refusals import refusal_message
from magnate.rules.actions import Action, Bundle, Verb
from magnate.rules.edition import NONE
from magnate.rules.ledger import buildings, claims, mortgages, trades, worth
from magnate.rules.ledger.dealings import NO_TERMS
from magnate.rules.ledger.state import Ledger
from magnate.rules.referee import Referee
from magnate.rules.seats import LETTERS
from magnate.views.types import Choice, GroupChange, TradeSide


def choices(referee: Referee, seat: int) -> list[Choice]:
    return [_choice(referee, action) for action in referee.candidates(seat)]


def _choice(referee: Referee, action: Action) -> Choice:
    ledger, refusal = referee.ledger, referee.check(action)
    square = action.square
    if action.verb in (Verb.BUY, Verb.DECLINE) and referee.play is not None:
        square = referee.play.on_offer
    return {
        "action": write_action(action, ledger.edition),
        "verb": verb_word(action.verb),
        "square": None if square == NONE else square,
        "card": None if action.card == NONE else ledger.edition.cards[action.card].id,
        "other": None if action.other == NONE else LETTERS[action.other],
        "amount": _amount(ledger, action, square),
        "most": ledger.cash(action.seat) if action.verb is Verb.BID else None,
        "refusal": None if refusal is None or refusal is NO_TERMS else refusal_message(refusal),
    }


def _amount(ledger: Ledger, action: Action, square: int) -> int | None:
    match action.verb:
        case Verb.MORTGAGE:
            return ledger.edition.squares[square].mortgage
        case Verb.BUILD:
            return ledger.edition.squares[square].house
        case Verb.BUY | Verb.USE if square != NONE:
            return ledger.edition.squares[square].price
        case Verb.REDEEM:
            return mortgages.redeem_cost(ledger, square)
        case Verb.SELL:
            return buildings.sale_proceeds(ledger, square)
        case Verb.SURRENDER:
            return worth.surrender_value(ledger, square)
        case Verb.BID:
            return action.amount
        case Verb.BAIL | Verb.FINE:
            return ledger.settings.bail
        case Verb.SALARY:
            return ledger.options.salary
        case Verb.CLAIM:
            return claims.claimable(ledger, action.seat)
        case Verb.PAY if ledger.debt is not None:
            return ledger.debt.amount
    return None


def trade_sides(ledger: Ledger, action: Action) -> list[TradeSide]:
    """What an `offer`, or the offer that an `accept` names, would do to sender and addressee."""
    sender, addressee, give, get = action.seat, action.other, action.give, action.get
    if action.verb is Verb.ACCEPT and (offer := trades.find_offer(ledger, addressee, sender)):
        sender, addressee, give, get = addressee, sender, offer.give, offer.get
    if give is None or get is None or sender < 0:
        return []
    return [_side(ledger, sender, give, get), _side(ledger, addressee, get, give)]


def _side(ledger: Ledger, seat: int, gives: Bundle, gets: Bundle) -> TradeSide:
    groups: list[GroupChange] = []
    for group in ledger.edition.groups:
        lost, won = (sum(s in group.squares for s in side.deeds) for side in (gives, gets))
        if lost or won:
            before = ledger.held(seat, group.number)
            after = before - lost + won
            groups.append({"group": group.id, "size": group.size, "before": before, "after": after})
    return {
        "seat": LETTERS[seat],
        "cash_before": ledger.cash(seat),
        "cash_after": ledger.cash(seat) + trades.cash_change(ledger, gives, gets),
        "fees": mortgages.transfer_fees(ledger, gets.deeds),
        "groups": groups,
    }

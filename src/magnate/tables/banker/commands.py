"""A banker's table's commands: who may give each, and when it has come too late."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from magnate.rules.chance import Chance, seeded
from magnate.rules.seats import BANK
from magnate.tables.banker import limits
from magnate.tables.banker.bookkeeper import Bookkeeper, OpenRequest
from magnate.tables.banker.books import decline
from magnate.tables.banker.consent import may_confirm
from magnate.tables.banker.privacy import Sight
from magnate.tables.banker.quoting import rehearse
from magnate.tables.banker.tickets import read_ticket
from magnate.tables.change import TableError, refuse
from magnate.tables.draft import Draft
from magnate.tables.protocol import banker as protocol
from magnate.tables.protocol.limits import MINUTES
from magnate.tables.state import State
from magnate.tables.typed import within
from magnate.wire import message


def require_banker(state: State, device: str) -> None:
    if device != state.host:
        raise decline("banker_only")


def enter(keeper: Bookkeeper, draft: Draft, command: protocol.Enter) -> None:
    state, device = draft.state, draft.sender
    own = state.seats_of(device)
    if not own and device != state.host:
        raise decline("no_card")
    sight = Sight(keeper.books, state, device)
    lines, quote = rehearse(sight, state, device, command["actions"])
    if quote["confirmer"] is None:
        _make_entry(keeper, draft, sight, lines)
    else:
        _ask(keeper, own[0], quote["confirmer"], lines)


def _make_entry(keeper: Bookkeeper, draft: Draft, sight: Sight, lines: Sequence[str]) -> None:
    named = {word for line in lines for word in line.split()} & set(keeper.books.banker.seats)
    for subject in ("question", "deeds", "edition", *(named - set(sight.veiled))):
        draft.require_fresh(subject)
    try:
        keeper.enter(draft, lines)
    except TableError:
        if sight.veiled:
            # It passed with stand-in cash, so the reason would tell of somebody's real cash.
            raise decline("ask_the_banker") from None
        raise


def _ask(keeper: Bookkeeper, asker: str, confirmer: str, lines: list[str]) -> None:
    notes = keeper.notes
    asked = [one["actions"] for one in notes.requests if one["asker"] == asker]
    if lines in asked:
        raise decline("already_asked")
    if len(asked) >= limits.REQUESTS_EACH:
        raise decline("too_many_requests", most=limits.REQUESTS_EACH)
    notes.requests_made += 1
    request: OpenRequest = {
        "number": notes.requests_made,
        "asker": asker,
        "confirmer": confirmer,
        "actions": lines,
    }
    notes.requests = [*notes.requests, request]


def answer_request(keeper: Bookkeeper, draft: Draft, command: protocol.AnswerRequest) -> None:
    state, device, notes = draft.state, draft.sender, keeper.notes
    request = next((one for one in notes.requests if one["number"] == command["number"]), None)
    if request is None:
        raise refuse("stale")
    asker = request["asker"]
    withdraws = asker in state.seats_of(device) and not command["agree"]
    if not withdraws and not may_confirm(state, device, request["confirmer"]):
        raise decline("not_yours_to_confirm", seat=request["confirmer"])
    notes.requests = [one for one in notes.requests if one is not request]
    if command["agree"]:
        sight = Sight(keeper.books, state, device)
        lines, _ = rehearse(sight, state, device, request["actions"])
        _make_entry(keeper, draft, sight, lines)
    elif not withdraws:
        by = "bank" if request["confirmer"] not in state.seats_of(device) else request["confirmer"]
        draft.events.append(message("banker.event.declined", seat=by, other=asker))


def undo(keeper: Bookkeeper, draft: Draft, command: protocol.Undo) -> None:
    require_banker(draft.state, draft.sender)
    keeper.undo(draft, *read_ticket(keeper.notes, command["ticket"]))


def open_auctions(keeper: Bookkeeper, draft: Draft, command: protocol.OpenAuctions) -> None:
    require_banker(draft.state, draft.sender)
    ledger = keeper.books.ledger
    unowned, options = ledger.deeds_of(BANK), ledger.options
    squares = [square for square in options.opening_squares if square in unowned]
    if options.opening_count:
        streets = [square for square in ledger.edition.streets if square in unowned]
        chance = Chance(seeded(draft.source.token()), [])
        squares = chance.choose_lots(streets, options.opening_count)
    keeper.auction_lots(draft, squares)


def take_holdings(keeper: Bookkeeper, draft: Draft, command: protocol.TakeHoldings) -> None:
    require_banker(draft.state, draft.sender)
    for subject in ("deeds", *keeper.books.balances()):
        draft.require_fresh(subject)
    keeper.take_holdings(draft, command["holdings"])


def correct(keeper: Bookkeeper, draft: Draft, command: protocol.Correct) -> None:
    require_banker(draft.state, draft.sender)
    before = keeper.books.ledger.options.starting_cash[0]
    keeper.correct(draft, command)
    change = keeper.books.ledger.options.starting_cash[0] - before
    if change and command.get("adjust_balances"):
        banker = keeper.books.banker
        players = [banker.seats[seat] for seat in keeper.books.ledger.seats_in()]
        form = "bank transfer {} {}" if change > 0 else "{} transfer bank {}"
        keeper.enter(draft, [form.format(seat, abs(change)) for seat in players])


def set_clock(keeper: Bookkeeper, draft: Draft, command: protocol.SetClock) -> None:
    require_banker(draft.state, draft.sender)
    if keeper.books.has_ended:
        raise refuse("is_over")
    minutes = within(command["minutes"], 0, MINUTES, "minutes")
    draft.set_timer(minutes)
    keeper.notes.finishing = False
    key = "banker.event.clock_set" if minutes else "banker.event.clock_off"
    draft.events.append(message(key, count=minutes))


HANDLERS: Final[dict[str, Callable[[Bookkeeper, Draft, Any], None]]] = {
    handler.__name__: handler
    for handler in (enter, answer_request, undo, open_auctions, take_holdings, correct, set_clock)
}

"""What a deed or a trade does to colour groups. Stations, utilities and companies form none."""

from mypy_extensions import i64

from magnate.rules.actions import Bundle
from magnate.rules.edition import Square
from magnate.rules.ledger.state import Ledger


def completes(ledger: Ledger, seat: i64, deed: Square) -> bool:
    """Whether a player holds all the rest of this deed's group."""
    if not deed.is_street or ledger.owner[deed.number] == seat:
        return False
    return ledger.held(seat, deed.group) == ledger.edition.groups[deed.group].size - 1


def completes_for_anybody(ledger: Ledger, deed: Square) -> bool:
    return any(completes(ledger, seat, deed) for seat in range(ledger.seats))


def is_in_whole_group(ledger: Ledger, seat: i64, deed: Square) -> bool:
    return deed.is_street and ledger.has_whole_group(seat, deed.group)


def breaks_a_group(ledger: Ledger, seat: i64, gives: Bundle) -> bool:
    for square in gives.deeds:
        if is_in_whole_group(ledger, seat, ledger.edition.squares[square]):
            return True
    return False


def completes_a_group(ledger: Ledger, seat: i64, gives: Bundle, gets: Bundle) -> bool:
    for square in gets.deeds:
        deed = ledger.edition.squares[square]
        if deed.is_street:
            gain = count_in(ledger, gets, deed.group) - count_in(ledger, gives, deed.group)
            if ledger.held(seat, deed.group) + gain == ledger.edition.groups[deed.group].size:
                return True
    return False


def count_in(ledger: Ledger, bundle: Bundle, group: i64) -> i64:
    count: i64 = 0
    for square in bundle.deeds:
        if ledger.edition.squares[square].group == group:
            count += 1
    return count

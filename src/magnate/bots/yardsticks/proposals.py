"""The trades that `sensible` has in mind. They change only when a deed changes hands."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from magnate.bots.yardsticks.estate import Estate
from magnate.rules.actions import Action
from magnate.rules.edition import NONE, lowest_square
from magnate.rules.ledger.state import Ledger

_THREE: Final = 3


@mypyc_attr(acyclic=True)
class Proposal:
    """The sets of streets in an offer. With none to give, it is a purchase."""

    def __init__(self, other: i64, give: int, get: int, group: int) -> None:
        self.other = other
        self.give = give
        self.get = get
        self.group = group  # all the streets of the group that `get` is in
        # A purchase's terms never change, so they are kept once worked out.
        self.price: i64 = NONE
        self.offer: Action | None = None


def list_proposals(estate: Estate) -> list[Proposal]:
    """Swaps, then the rest of each shared group, then a second street where three hold one."""
    ledger, deeds = estate.ledger, estate.account.deed_bits
    for_sale = ledger.unowned_bits
    proposals: list[Proposal] = []
    shared: i64 = 0
    for group in estate.layout.dearest_groups:
        if not group.bits & deeds or (group.bits & for_sale and group.size <= _THREE):
            continue
        lacking = group.bits & ~deeds
        owned = lacking & ~for_sale
        if not owned:
            continue
        other: i64 = ledger.owner[lowest_square(owned)]
        if not lacking & ~ledger.accounts[other].deed_bits:
            proposals.insert(shared, Proposal(other, 0, lacking, group.bits))
            shared += 1
        elif _is_held_singly_by_three(ledger, group.bits):
            proposals.append(Proposal(other, 0, owned & -owned, group.bits))
    if shared < 2:
        return proposals
    return _swaps(ledger, estate.seat, proposals[:shared]) + proposals


def _swaps(ledger: Ledger, seat: i64, shared: list[Proposal]) -> list[Proposal]:
    swaps: list[Proposal] = []
    for step in range(1, ledger.seats):
        other = (seat + step) % ledger.seats
        for wanted in shared:
            if wanted.other != other:
                continue
            for yielded in shared:
                if yielded.other == other and yielded is not wanted:
                    give = yielded.group ^ yielded.get
                    swaps.append(Proposal(other, give, wanted.get, wanted.group))
    return swaps


def _is_held_singly_by_three(ledger: Ledger, group: int) -> bool:
    holders: i64 = 0
    for account in ledger.accounts:
        held = account.deed_bits & group
        if held & (held - 1):
            return False
        if held:
            holders += 1
    return holders == _THREE

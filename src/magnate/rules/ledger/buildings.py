"""Building and selling houses and hotels (H1 to H4)."""

from mypy_extensions import i64

from magnate.rules.edition import HOTEL, lowest_square
from magnate.rules.ledger.deeds import check_owner
from magnate.rules.ledger.parts import Lot, Why
from magnate.rules.ledger.payments import pay_now
from magnate.rules.ledger.state import Ledger
from magnate.rules.refusal import Refusal, check_cash
from magnate.rules.seats import BANK


def next_level(ledger: Ledger, square: i64) -> i64:
    level: i64 = ledger.level[square]
    return i64(HOTEL) if level >= ledger.options.hotel_after else level + 1


def next_building(ledger: Ledger, square: i64) -> Lot:
    return Lot.HOTEL if next_level(ledger, square) == HOTEL else Lot.HOUSE


def stock_of(ledger: Ledger, building: Lot) -> i64:
    if building is Lot.HOTEL and not ledger.settings.stacked_hotels:
        return ledger.hotels
    return ledger.houses


def check_site(ledger: Ledger, seat: i64, square: i64) -> Refusal | None:
    """All of H1 but the cash."""
    refusal = check_owner(ledger, seat, square)
    if refusal is not None:
        return refusal
    street = ledger.edition.squares[square]
    if not street.is_street:
        return Refusal("not_a_street", {"square": square})
    group = ledger.edition.groups[street.group]
    if not ledger.has_whole_group(seat, street.group):
        missing = [other for other in group.squares if ledger.owner[other] != seat]
        return Refusal("group_incomplete", {"missing": missing})
    level = ledger.level[square]
    if level == HOTEL:
        return Refusal("fully_built", {"square": square})
    if ledger.mortgaged_bits & group.bits:
        other = lowest_square(ledger.mortgaged_bits & group.bits)
        return Refusal("group_mortgaged", {"square": other})
    if ledger.options.build_evenly:
        for sibling in group.squares:
            if ledger.level[sibling] < level:
                return Refusal("build_evenly", {"square": sibling})
    building = next_building(ledger, square)
    if stock_of(ledger, building) <= 0 and not ledger.options.unlimited_buildings:
        return Refusal("no_hotels_left" if building is Lot.HOTEL else "no_houses_left")
    return None


def check_build(ledger: Ledger, seat: i64, square: i64) -> Refusal | None:
    return check_site(ledger, seat, square) or check_cash(
        ledger.cash(seat), ledger.edition.squares[square].house
    )


def put_up(ledger: Ledger, seat: i64, square: i64, cost: i64) -> None:
    level = next_level(ledger, square)
    ledger.set_level(square, level)
    ledger.listener.built(seat, square, level)
    pay_now(ledger, seat, BANK, cost, Why.BUILD, square)


def check_sell(ledger: Ledger, seat: i64, square: i64) -> Refusal | None:
    refusal = check_owner(ledger, seat, square)
    if refusal is not None:
        return refusal
    level = ledger.level[square]
    if level == 0:
        return Refusal("nothing_to_sell", {"square": square})
    if ledger.options.sell_evenly:
        for other in ledger.edition.groups[ledger.edition.squares[square].group].squares:
            if ledger.level[other] > level and ledger.owner[other] == seat:
                return Refusal("sell_evenly", {"square": other})
    return None


def resale_value(ledger: Ledger, square: i64) -> i64:
    """What the bank pays for everything standing on a street."""
    return ledger.steps(ledger.level[square]) * (ledger.edition.squares[square].house // 2)


def sale_proceeds(ledger: Ledger, square: i64) -> i64:
    """What one `sell` on a built street brings in."""
    steps_lost: i64 = 1
    if _lacks_houses_for_hotel(ledger, square):
        steps_lost = 0
        for street, level in _spread_houses(ledger, square):
            steps_lost += ledger.steps(ledger.level[street]) - level
    return steps_lost * (ledger.edition.squares[square].house // 2)


def sell(ledger: Ledger, seat: i64, square: i64) -> None:
    proceeds = sale_proceeds(ledger, square)
    if _lacks_houses_for_hotel(ledger, square):
        for street, level in _spread_houses(ledger, square):
            if level != ledger.level[street]:
                _take_down(ledger, seat, street, level)
    else:
        _take_down(ledger, seat, square, ledger.steps(ledger.level[square]) - 1)
    pay_now(ledger, BANK, seat, proceeds, Why.SALE, square)


def _take_down(ledger: Ledger, seat: i64, square: i64, level: i64) -> None:
    ledger.set_level(square, level)
    ledger.listener.sold(seat, square, level)


def _lacks_houses_for_hotel(ledger: Ledger, square: i64) -> bool:
    return (
        ledger.level[square] == HOTEL
        and ledger.houses < ledger.options.hotel_after
        and not ledger.settings.stacked_hotels
        and not ledger.options.unlimited_buildings
    )


def _spread_houses(ledger: Ledger, square: i64) -> list[tuple[int, int]]:
    """H4: each street's level once the hotels are gone and the houses are shared out."""
    streets = [
        other
        for other in ledger.edition.groups[ledger.edition.squares[square].group].squares
        if ledger.owner[other] == ledger.owner[square] and not ledger.mortgaged[other]
    ]
    houses = int(ledger.houses) + sum([ledger.level[street] % HOTEL for street in streets])
    each, odd = divmod(houses, len(streets))
    return [
        (street, each + 1 if at >= len(streets) - odd else each)
        for at, street in enumerate(streets)
    ]

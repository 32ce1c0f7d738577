"""What the players choose before a game: the books' options and the house rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final

from mypy_extensions import i64

from magnate.rules.edition import MAX_AMOUNT, Edition
from magnate.rules.refusal import Refusal, Refused
from magnate.rules.seats import seat_names

BOOK: Final = "book"
HOUSE: Final = "house"
_MAX_COUNT: Final = 1_000_000


@dataclass
class OptionSpec:
    """What an option accepts, so that a checker and a set-up screen need not know it by name.

    `kind` is flag, count, money, choice (one of `choices`), squares (a count or a list of deeds)
    or seat-money (a sum for each seat named).
    """

    name: str
    kind: str
    source: str
    choices: tuple[int | str, ...] = ()


OPTION_SPECS: Final = (
    OptionSpec("deal", "count", BOOK),
    OptionSpec("deal_free", "flag", BOOK),
    OptionSpec("opening_auction", "squares", BOOK),
    OptionSpec("hotel_after", "choice", BOOK, (4, 3)),
    OptionSpec("early_bail", "flag", BOOK),
    OptionSpec("claims", "choice", BOOK, ("auto", "manual")),
    OptionSpec("minutes", "count", BOOK),
    OptionSpec("end_after_bankruptcies", "count", BOOK),
    OptionSpec("max_rounds", "count", BOOK),
    OptionSpec("pot", "flag", HOUSE),
    OptionSpec("pot_start", "money", HOUSE),
    OptionSpec("double_salary_on_start", "flag", HOUSE),
    OptionSpec("no_rent_in_jail", "flag", HOUSE),
    OptionSpec("no_buying_first_lap", "flag", HOUSE),
    OptionSpec("double_ones_bonus", "money", HOUSE),
    OptionSpec("auctions", "choice", HOUSE, ("book", "on", "off")),
    OptionSpec("unlimited_buildings", "flag", HOUSE),
    OptionSpec("uneven_building", "flag", HOUSE),
    OptionSpec("starting_cash", "money", HOUSE),
    OptionSpec("salary", "money", HOUSE),
    OptionSpec("extra_cash", "seat-money", HOUSE),
)


class Options:
    """Checked options, with the edition's own figure wherever one is off. Never changed.

    Raises `Refused` for a player count or an option that is unknown or out of range.
    """

    def __init__(self, edition: Edition, players: int, chosen: Mapping[str, Any]) -> None:
        settings = edition.settings
        least, most = int(settings.min_players), int(settings.max_players)
        if not least <= players <= most:
            figures = {"players": str(players)[:20], "least": least, "most": most}
            raise Refused(Refusal("player_count", figures))
        self.chosen = _checked(edition, players, chosen)
        get = self.chosen.get

        self.deal: i64 = get("deal", 0)
        self.deal_free: bool = get("deal_free", False)
        opening = get("opening_auction", 0)
        self.opening_count: i64 = opening if isinstance(opening, int) else 0
        self.opening_squares: list[int] = [] if isinstance(opening, int) else sorted(opening)
        self.hotel_after: i64 = get("hotel_after", 4)
        self.early_bail: bool = get("early_bail", False)
        manual_claims = get("claims") == "manual"
        self.claim_rent: bool = manual_claims and settings.forget_rent
        self.claim_salary: bool = manual_claims and settings.forget_salary
        self.minutes: i64 = get("minutes", 0)
        self.end_after_bankruptcies: i64 = get("end_after_bankruptcies", 0)
        self.max_rounds: i64 = get("max_rounds", 0)

        self.pot_start: i64 = get("pot_start", 0)
        self.pot: bool = get("pot", False) or self.pot_start > 0
        self.double_salary_on_start: bool = get("double_salary_on_start", False)
        self.no_rent_in_jail: bool = get("no_rent_in_jail", False)
        self.no_buying_first_lap: bool = get("no_buying_first_lap", False)
        self.double_ones_bonus: i64 = get("double_ones_bonus", 0)
        auctions = get("auctions", "book")
        self.auctions_off: bool = auctions == "off"
        self.auction_declined: bool = auctions == "on" or (
            auctions == "book" and settings.auction_declined
        )
        self.unlimited_buildings: bool = get("unlimited_buildings", False)
        self.build_evenly = not get("uneven_building", False)
        self.sell_evenly = settings.sell_evenly and self.build_evenly
        self.salary: i64 = get("salary", settings.salary)
        cash: int = get("starting_cash", settings.starting_cash)
        extra: dict[str, int] = get("extra_cash", {})
        self.starting_cash = [cash + extra.get(seat, 0) for seat in seat_names(players)]


def _checked(edition: Edition, players: i64, chosen: Mapping[str, Any]) -> dict[str, Any]:
    """The options that are on, each in its one spelling."""
    specs = {spec.name: spec for spec in OPTION_SPECS}
    checked: dict[str, Any] = {}
    for name, value in chosen.items():
        if name not in specs:
            raise Refused(Refusal("option_unknown", {"option": name, "known": sorted(specs)}))
        if name == "auctions" and isinstance(value, bool):
            value = "on" if value else "off"
        if type(value) in (int, bool) and not value:
            continue
        refusal = _check_value(specs[name], value, edition, players)
        if refusal is not None:
            raise Refused(refusal)
        if value:
            checked[name] = value
    if checked.get("deal", 0) * int(players) > len(edition.deeds):
        raise Refused(too_few_to_deal(checked["deal"], players, len(edition.deeds)))
    return checked


def too_few_to_deal(each: int, players: int, deeds: int) -> Refusal:
    return Refusal("too_few_to_deal", {"each": each, "players": players, "available": deeds})


def _check_value(spec: OptionSpec, value: object, edition: Edition, players: i64) -> Refusal | None:
    figures: dict[str, Any] = {"option": spec.name, "value": str(value)[:40]}
    if spec.kind == "flag":
        return None if isinstance(value, bool) else Refusal("option_flag", figures)
    if spec.kind == "choice":
        if type(value) in (int, str) and value in spec.choices:
            return None
        return Refusal("option_choice", figures | {"choices": [str(c) for c in spec.choices]})
    if spec.kind == "seat-money":
        seats = seat_names(players)
        if isinstance(value, dict) and all(
            seat in seats and _is_whole(amount, MAX_AMOUNT) for seat, amount in value.items()
        ):
            return None
        return Refusal("option_seat_money", figures | {"seats": seats})
    if spec.kind == "squares" and isinstance(value, list):
        if all(type(square) is int and square in edition.deeds for square in value) and len(
            set(value)
        ) == len(value):
            return None
        return Refusal("option_squares", figures)
    most = MAX_AMOUNT if spec.kind == "money" else _MAX_COUNT
    return None if _is_whole(value, most) else Refusal("option_number", figures | {"most": most})


def _is_whole(value: object, most: int) -> bool:
    return isinstance(value, int) and not isinstance(value, bool) and 0 <= value <= most

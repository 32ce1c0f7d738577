"""Where rolls end in the long run: the exact Markov chain of an edition's board and cards.

A state is a square with the doubles thrown so far this turn, or jail with the failed tries so
far. Cards are drawn independently from whole decks.
"""

from functools import lru_cache
from typing import Final

from magnate.rules.edition import NONE, Card, Edition, Effect, Kind

_THROWS: Final = 3  # both the doubles that jail a player (T2) and the tries to get out (J3)
_FACES: Final = 6
_ONE_THROW: Final = 1.0 / (_FACES * _FACES)
_MEAN_THROW: Final = _FACES + 1.0
_NEGLIGIBLE: Final = 1e-13
_MAX_STEPS: Final = 10_000


class Odds:
    """Long-run figures for one roll of one player; the lists are by square.

    `landing` is the chance that the roll ends there, and for the jail square means visiting.
    `rent_factor` is how many times the deed's printed rent the roll pays on average, so it
    includes the dice of utilities and companies, and cards that multiply rent. `card_rent` is
    the rent that cards set whatever the deed prints.
    """

    def __init__(self, size: int) -> None:
        self.landing = [0.0] * size
        self.rent_factor = [0.0] * size
        self.card_rent = [0.0] * size
        self.in_jail = 0.0
        self.rolls_per_turn = 1.0

    def rent_per_turn(self, square: int, printed_rent: int) -> float:
        """What one turn of one opponent brings in, for a rent (or dice factor) on the deed."""
        per_roll = printed_rent * self.rent_factor[square] + self.card_rent[square]
        return per_roll * self.rolls_per_turn


class _Stop:
    """One way in which arriving on a square can end; `square` is NONE for jail."""

    def __init__(self, square: int, chance: float, card: Card | None) -> None:
        self.square = square
        self.chance = chance
        self.card = card  # the last one that moved the pawn


class _Step:
    """One way in which a roll can go."""

    def __init__(self, state: int, chance: float, total: int, stop: _Stop) -> None:
        self.state = state
        self.chance = chance
        self.total = total
        self.stop = stop


class _Chain:
    def __init__(self, edition: Edition, long_stay: bool) -> None:
        self.edition = edition
        self.long_stay = long_stay
        self.stops = [_follow_cards(edition, square) for square in range(edition.size)]
        self.steps = [
            self._steps_from(square, count)
            for square in [*range(edition.size), NONE]
            for count in range(_THROWS)
        ]

    def state(self, square: int, count: int) -> int:
        return (self.edition.size if square == NONE else square) * _THROWS + count

    def _steps_from(self, square: int, count: int) -> list[_Step]:
        steps: list[_Step] = []
        for first in range(1, _FACES + 1):
            for second in range(first, _FACES + 1):
                steps += self._throw(square, count, first + second, first == second)
        return steps

    def _throw(self, square: int, count: int, total: int, doubles: bool) -> list[_Step]:
        chance = _ONE_THROW if doubles else 2.0 * _ONE_THROW
        jailed = _Stop(NONE, 1.0, None)
        run = count + 1 if doubles else 0
        if square == NONE:
            if self.long_stay and not doubles and count + 1 < _THROWS:
                return [_Step(self.state(NONE, count + 1), chance, total, jailed)]
            square = self.edition.jail
            run = 1 if doubles and not self.long_stay else 0  # J4 rolls again, J2 does not
        elif run == _THROWS:
            return [_Step(self.state(NONE, 0), chance, total, jailed)]
        steps: list[_Step] = []
        for stop in self.stops[(square + total) % self.edition.size]:
            state = self.state(stop.square, 0 if stop.square == NONE else run)
            steps.append(_Step(state, chance * stop.chance, total, stop))
        return steps

    def steady_state(self) -> list[float]:
        shares = [1.0 / len(self.steps)] * len(self.steps)
        for _ in range(_MAX_STEPS):
            after = [0.0] * len(shares)
            for state, steps in enumerate(self.steps):
                share = shares[state]
                for step in steps:
                    after[step.state] += share * step.chance
            change = max([abs(after[state] - shares[state]) for state in range(len(shares))])
            shares = after
            if change < _NEGLIGIBLE:
                break
        return shares


@lru_cache(maxsize=32)
def landing_odds(edition: Edition, long_stay: bool) -> Odds:
    """The odds for players who stay in jail as long as they may, or else leave it at once."""
    chain = _Chain(edition, long_stay)
    odds = Odds(edition.size)
    first_rolls = 0.0
    for state, share in enumerate(chain.steady_state()):
        if state % _THROWS == 0 or state >= chain.state(NONE, 0):
            first_rolls += share
        for step in chain.steps[state]:
            _count(edition, odds, step, share * step.chance)
    odds.rolls_per_turn = 1.0 / first_rolls
    return odds


def _count(edition: Edition, odds: Odds, step: _Step, chance: float) -> None:
    square, card = step.stop.square, step.stop.card
    if square == NONE:
        odds.in_jail += chance
        return
    odds.landing[square] += chance
    if card is not None and card.effect is Effect.NEXT_UTILITY:
        odds.card_rent[square] += chance * int(card.value) * _MEAN_THROW
    elif card is not None and card.effect is Effect.NEXT_STATION:
        odds.rent_factor[square] += chance * int(card.value)
    elif edition.squares[square].kind in (Kind.UTILITY, Kind.COMPANY):
        odds.rent_factor[square] += chance * step.total
    else:
        odds.rent_factor[square] += chance


def _follow_cards(edition: Edition, arrival: int) -> list[_Stop]:
    """Where a pawn that arrives on a square ends up, once every card on the way is obeyed."""
    ends: dict[tuple[int, int], _Stop] = {}
    moving = {(arrival, NONE): _Stop(arrival, 1.0, None)}
    for _ in range(_MAX_STEPS):
        onward: dict[tuple[int, int], _Stop] = {}
        for stop in moving.values():
            square = edition.squares[stop.square]
            deck = [card for card in edition.cards if card.deck == square.deck]
            if square.kind is Kind.GO_TO_JAIL:
                _merge(ends, NONE, stop.chance, None)
            elif not deck or stop.chance < _NEGLIGIBLE:
                _merge(ends, stop.square, stop.chance, stop.card)
            else:
                for card in deck:
                    _draw(edition, stop.square, card, stop.chance / len(deck), ends, onward)
        moving = onward
        if not moving:
            break
    return [*ends.values(), *moving.values()]


def _draw(
    edition: Edition,
    square: int,
    card: Card,
    chance: float,
    ends: dict[tuple[int, int], _Stop],
    onward: dict[tuple[int, int], _Stop],
) -> None:
    target = _card_target(edition, square, card)
    if target != NONE:
        _merge(onward, target, chance, card)
    else:
        _merge(ends, NONE if card.effect is Effect.JAIL else square, chance, None)


def _card_target(edition: Edition, square: int, card: Card) -> int:
    if card.effect is Effect.GO:
        return card.value
    if card.effect is Effect.BACK:
        return (square - card.value) % edition.size
    if card.effect is Effect.NEXT_STATION:
        return edition.next_of_kind(square, Kind.STATION)
    if card.effect is Effect.NEXT_UTILITY:
        return edition.next_of_kind(square, Kind.UTILITY)
    return NONE


def _merge(
    stops: dict[tuple[int, int], _Stop], square: int, chance: float, card: Card | None
) -> None:
    number: int = NONE if card is None else card.number
    stops.setdefault((square, number), _Stop(square, 0.0, card)).chance += chance

"""A bot's working copy of who owns what, on which it tries purchases and trades."""

from typing import Final

from mypy_extensions import i64

from magnate.bots.odds import Odds, landing_odds
from magnate.bots.thinking.holdings import Block, Deed, Estate
from magnate.bots.thinking.weights import Judgement
from magnate.rules.edition import NONE, Effect, Kind
from magnate.rules.ledger.parts import Payment
from magnate.rules.seats import BANK
from magnate.rules.turns.state import Play

_GOOD_YIELD: Final = 0.03  # rent for each unit of mortgage value, from which a deed is not spare
_FACES: Final = 6
_MEAN_THROW: Final = 7.0
_TICKS_IN_A_UNIT: Final = 20


class Survey:
    """Made once for an edition and its options; `look` brings it up to date."""

    def __init__(self, play: Play, judgement: Judgement) -> None:
        edition, ledger = play.edition, play.ledger
        odds = landing_odds(edition, False)
        prices: int = sum([int(edition.squares[square].price) for square in edition.deeds])
        unit = max(1.0, prices / max(1, len(edition.deeds)))
        bank = Estate(BANK)
        deeds = [Deed(ledger, edition.squares[at], odds, unit, bank) for at in edition.deeds]
        blocks = [
            Block(ledger, group, [deed for deed in deeds if deed.group == group.number])
            for group in edition.groups
        ]
        self.play = play
        self.judgement = judgement
        self.unit = unit
        self.tick: i64 = 10 ** (len(str(int(unit) // _TICKS_IN_A_UNIT)) - 1)  # a round sum
        self.bank = bank
        self.estates = [Estate(seat) for seat in range(ledger.seats)]
        self.players: list[Estate] = []  # those still in
        self.deeds = deeds
        self.deed_at = {int(deed.number): deed for deed in deeds}
        self.block_of = blocks
        self.blocks = sorted(blocks, key=lambda block: -block.payback)
        self.income = _income(play, odds) / unit
        self.stride = _stride(edition.size)
        self.open_share = 0.0  # of the deeds, still with the bank
        self._pairs: list[Block] = []
        for place, block in enumerate([b for b in blocks if b.is_streets and b.size > 1]):
            block.bit = 1 << place

    def suits(self, play: Play) -> bool:
        return play.edition is self.play.edition and play.options is self.play.options

    def look(self, play: Play) -> None:
        self.play = play
        ledger = play.ledger
        self.players.clear()
        for estate in self.estates:
            account = ledger.accounts[estate.seat]
            estate.cash = self.units(account.cash + account.salary_due)
            if not account.out:
                self.players.append(estate)
        if ledger.debt is not None:
            self._expect(ledger.debt)
        for claim in ledger.claims:
            self._expect(claim.payment)
        unowned: i64 = 0
        for deed in self.deeds:
            number = deed.number
            owner: i64 = ledger.owner[number]
            deed.holder = self.bank if owner == BANK else self.estates[owner]
            deed.mortgaged = ledger.mortgaged[number]
            deed.level = ledger.level[number]
            deed.houses = float(ledger.steps(deed.level))
            if owner == BANK:
                unowned += 1
        self.open_share = float(unowned) / float(max(1, len(self.deeds)))
        self.tally()

    def units(self, money: i64) -> float:
        return float(money) / self.unit

    def money(self, units: float) -> i64:
        return int(units * self.unit + 0.5)

    def reach(self, seat: i64, deed: Deed) -> float:
        """The chance that a player's next turn stops on a deed, cards aside."""
        size = self.play.edition.size
        return self.stride[(deed.number - self.play.pawns[seat].at + size) % size]

    def _expect(self, payment: Payment) -> None:
        amount = self.units(payment.amount)
        if payment.payer >= 0:
            self.estates[payment.payer].cash -= amount
        if payment.payee >= 0:
            self.estates[payment.payee].cash += amount

    def tally(self) -> None:
        """Adds up every estate from the deeds' holders."""
        for estate in self.players:
            estate.spare = estate.pawnable = estate.deeds = estate.buildings = 0.0
            estate.rent = estate.built_rent = estate.idle_rent = 0.0
            estate.modest_prospect = estate.top_prospect = 0.0
            estate.shared = 0
            if estate.sets:
                estate.sets.clear()
        self._pairs.clear()
        for block in self.blocks:
            self._count(block)
        for block in self._pairs:
            first = second = block.deeds[0].holder
            for deed in block.deeds:
                if deed.holder is not first:
                    second = deed.holder
            if first.shared & second.shared != block.bit:
                _add_prospect(first, block, self.judgement.swappable)
                _add_prospect(second, block, self.judgement.swappable)

    def _count(self, block: Block) -> None:
        bank = self.bank
        holders: i64 = 0
        unowned: i64 = 0
        for deed in block.deeds:
            estate = deed.holder
            if estate is bank:
                unowned += 1
            else:
                if estate.held == 0:
                    holders += 1
                estate.held += 1
        if holders == 0:
            return
        is_set = block.is_streets and holders == 1 and unowned == 0
        for deed in block.deeds:
            if deed.holder is not bank:
                _add_deed(deed.holder, deed, block, is_set)
        if is_set:
            self._add_set(block.deeds[0].holder, block)
        elif block.is_streets and holders == 2 and unowned == 0:
            self._pairs.append(block)
        for deed in block.deeds:
            estate = deed.holder
            if estate.held != 0:
                if block.is_streets and not is_set:
                    self._add_share(estate, block, holders, unowned)
                estate.held = 0

    def _add_set(self, estate: Estate, block: Block) -> None:
        houses = owed = rent = 0.0
        for deed in block.deeds:
            houses += deed.houses
            if deed.mortgaged:
                owed += deed.mortgage + deed.interest
            else:
                rent += deed.rent
        ledger = self.play.ledger
        room = block.top
        if not ledger.options.unlimited_buildings:
            hotels = 0.0 if ledger.settings.stacked_hotels else float(block.size)
            if houses + float(ledger.houses) + hotels < block.top:
                room = houses + float(ledger.houses)
        block.houses, block.owed, block.rent, block.room = houses, owed, rent, room
        block.good_houses = max(houses, min(block.knee, room))
        estate.sets.append(block)

    def _add_share(self, estate: Estate, block: Block, holders: i64, unowned: i64) -> None:
        judgement = self.judgement
        near = estate.held + 1 == block.size
        if holders == 1:
            weight = judgement.alone_near if near else judgement.alone_far
        elif holders > 2:
            weight = judgement.crowd
        elif unowned > 0:
            weight = judgement.pair_open
        else:
            weight = judgement.pair_near if near else judgement.pair_far
            estate.shared |= block.bit
        _add_prospect(estate, block, weight)


def _add_deed(estate: Estate, deed: Deed, block: Block, is_set: bool) -> None:
    rent = deed.rent = deed.rent_for(estate.held, block.size)
    estate.deeds += deed.price
    deed.is_spare = False
    if deed.mortgaged:
        if not is_set:
            estate.idle_rent += rent
        return
    estate.rent += rent
    estate.pawnable += deed.mortgage
    if deed.level > 0:
        estate.buildings += deed.houses * deed.house
        estate.built_rent += rent - deed.rents[0]
    elif not is_set and rent < _GOOD_YIELD * deed.mortgage:
        deed.is_spare = True
        estate.spare += deed.mortgage


def _add_prospect(estate: Estate, block: Block, weight: float) -> None:
    estate.modest_prospect += weight * block.modest_rent
    estate.top_prospect += weight * block.top_rent


def _income(play: Play, odds: Odds) -> float:
    """What the bank pays a player in an average turn, less taxes; cards that move are left out."""
    edition = play.edition
    moving = 1.0 - odds.in_jail
    per_roll = float(play.options.salary) * _MEAN_THROW * moving / float(edition.size)
    if edition.jail != NONE:
        per_roll -= odds.in_jail * float(edition.settings.bail)
    for square in edition.squares:
        if square.kind is Kind.REFUND:
            per_roll += odds.landing[square.number] * float(square.amount)
        elif square.kind is Kind.TAX and not play.options.pot:
            per_roll -= odds.landing[square.number] * float(square.amount)
        elif square.kind is Kind.CARD:
            deck = [card for card in edition.cards if card.deck == square.deck]
            for card in deck:
                if card.effect is Effect.GET or card.effect is Effect.PAY:
                    paid = float(card.value) * odds.landing[square.number] / len(deck)
                    per_roll += paid if card.effect is Effect.GET else -paid
    return per_roll * odds.rolls_per_turn


def _stride(size: int) -> list[float]:
    """The chance of stopping so many squares on, in a roll or the one after doubles."""
    faces = range(1, _FACES + 1)
    totals = [first + second for first in faces for second in faces]
    stride = [0.0] * size
    for total in totals:
        stride[total % size] += 1.0 / len(totals)
        for face in faces:
            stride[(2 * face + total) % size] += 1.0 / (len(totals) * len(totals))
    return stride

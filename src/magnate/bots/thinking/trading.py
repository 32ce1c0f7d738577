"""Making and answering offers, with manners."""

from typing import Final

from mypy_extensions import i64

from magnate.bots.thinking.deals import Deal, deal_received
from magnate.bots.thinking.holdings import Estate
from magnate.bots.thinking.outlook import take_stock
from magnate.bots.thinking.pricing import Haggler, kept_for
from magnate.bots.thinking.raising import when_funded
from magnate.bots.thinking.rivals import ACCEPTED, COUNTERED, REFUSED, Proposal, Rival, case_of
from magnate.bots.thinking.scouting import best_deal
from magnate.bots.thinking.survey import Survey
from magnate.bots.thinking.weights import Style
from magnate.rules.actions import Action, Verb
from magnate.rules.edition import NONE
from magnate.rules.ledger.parts import Offer
from magnate.rules.ledger.trades import check_trade, find_offer
from magnate.rules.turns.state import Play
from magnate.wire import Message

_MIX: Final = 100_003


class Trader:
    def __init__(self, style: Style) -> None:
        self.style = style
        self.rivals: list[Rival] = []  # by seat
        self.awaits_answers = False
        self.line: Message | None = None  # why the last offer was refused or countered

    def see_answers(self, play: Play, seat: i64) -> None:
        """An offer that is gone was accepted if its deeds have moved."""
        ledger = play.ledger
        self.awaits_answers = False
        for other, rival in enumerate(self.rivals):
            sent = rival.proposal
            if sent is None:
                continue
            if find_offer(ledger, seat, other) is not None:
                self.awaits_answers = True
            elif sent.square != NONE and ledger.owner[sent.square] == sent.receiver:
                rival.note_answer(sent, ACCEPTED, play.rounds)
            else:
                countered = find_offer(ledger, other, seat) is not None
                rival.note_answer(sent, COUNTERED if countered else REFUSED, play.rounds)

    def withdraw_stale(self, play: Play, seat: i64) -> Action | None:
        """An offer was priced for the position that it was made in."""
        for offer in play.ledger.offers:
            if offer.sender == seat and self.rivals[offer.addressee].turn != play.turns:
                return Action(seat, Verb.WITHDRAW, NONE, 0, offer.addressee)
        return None

    def propose(self, survey: Survey, me: Estate) -> Action | None:
        """The best offer, or a mortgage towards its cash."""
        play = survey.play
        best: Deal | None = None
        appraised = False
        for other in survey.players:
            rival, holdings = self.rivals[other.seat], me.key * _MIX + other.key
            if other is me or not rival.is_worth_a_search(holdings, play.rounds, play.turns):
                continue
            if not appraised:
                take_stock(survey)
                appraised = True
            deal = best_deal(survey, self.style, me, self.rivals, other)
            if deal is None:
                rival.seen_holdings = holdings
                rival.search_at = play.rounds + self.style.rest
            elif best is None or deal.promise > best.promise:
                best = deal
        if best is None:
            return None
        action = when_funded(survey, me, best.cash + best.get.fees, kept_for(best), best.offer())
        if action.verb is Verb.OFFER:
            self._note_offer(best)
        return action

    def answer(self, survey: Survey, offer: Offer) -> Action:
        """Accepts, names a price for the same goods, or rejects."""
        play, style = survey.play, self.style
        seat, sender = offer.addressee, offer.sender
        reject = Action(seat, Verb.REJECT, NONE, 0, sender)
        if check_trade(play.ledger, sender, seat, offer.give, offer.get) is not None:
            self.line = {"key": "bot.impossible", "figures": {}}
            return reject
        take_stock(survey)
        deal, rival = deal_received(survey, offer), self.rivals[sender]
        asked = deal.cash
        deal.enter()
        deal.try_at(asked)
        deal.leave()
        # They would take what they offer, which says as much as an answer does.
        if deal.give.breaks == NONE and deal.get.breaks == NONE:
            rival.learn(case_of(deal.kind, deal.rung_at(asked), True), ACCEPTED)
        if deal.my_surplus(style) >= 0.0:
            rival.note_trade()
            return Action(seat, Verb.ACCEPT, NONE, 0, sender)
        self.line = _objection(deal)
        if rival.may_offer(play.turns) and self._reprice(deal, rival) and deal.cash < asked:
            counter = deal.offer()
            assert counter.give is not None and counter.get is not None
            if check_trade(play.ledger, seat, sender, counter.give, counter.get) is None:
                self._note_offer(deal)
                figures = {"objection": self.line, "amount": asked - deal.cash}
                self.line = {"key": "bot.counter", "figures": figures}
                return counter
        return reject

    def _reprice(self, deal: Deal, rival: Rival) -> bool:
        haggler = Haggler(self.style, rival)
        cash = deal.survey.play.ledger.cash(deal.me.seat)
        haggler.price(deal, cash)
        return deal.promise > 0.0 or haggler.ask(deal, cash)

    def _note_offer(self, deal: Deal) -> None:
        square, receiver = NONE, deal.me.seat
        if deal.get.deeds:
            square = deal.get.deeds[0].number
        elif deal.give.deeds:
            square, receiver = deal.give.deeds[0].number, deal.other.seat
        case = case_of(deal.kind, deal.rung_at(deal.cash), deal.fair)
        proposal = Proposal(deal.key, deal.cash, case, square, receiver)
        self.rivals[deal.other.seat].note_offer(proposal, deal.survey.play.turns)
        self.awaits_answers = True


def _objection(deal: Deal) -> Message:
    """The plainest reason against a deal, at the price last tried."""
    groups = deal.survey.play.edition.groups
    if deal.give.breaks != NONE:
        return {"key": "bot.breaks", "figures": {"group": groups[deal.give.breaks].id}}
    if deal.give.completes != NONE:
        return {"key": "bot.completes", "figures": {"group": groups[deal.give.completes].id}}
    for deed in deal.get.deeds:
        if deed.mortgaged:
            return {"key": "bot.mortgaged", "figures": {"square": deed.number}}
    if deal.my_gain > 0.0:
        return {
            "key": "bot.lopsided" if deal.their_gain > deal.my_gain else "bot.slight",
            "figures": {},
        }
    if deal.survey.units(deal.cash) > 0.5 * deal.me.cash:
        return {"key": "bot.cash", "figures": {}}
    return {"key": "bot.loss", "figures": {}}

"""Finding the trade most worth offering."""

from typing import Final

from mypy_extensions import i64

from magnate.bots.thinking.deals import Deal, Parcel, is_deadlocked, parcel_of
from magnate.bots.thinking.holdings import Estate
from magnate.bots.thinking.outlook import take_stock
from magnate.bots.thinking.pricing import Haggler, funds_for
from magnate.bots.thinking.raising import purse
from magnate.bots.thinking.rivals import Rival
from magnate.bots.thinking.survey import Survey
from magnate.bots.thinking.weights import Style
from magnate.rules.edition import NONE
from magnate.rules.ledger.deeds import is_bare

_LIKELY_PRICE: Final = 1.4  # of a purchase that has not been priced yet, in printed prices


def parcels(survey: Survey, giver: Estate, receiver: Estate, least_tie: i64) -> list[Parcel]:
    """Each of the giver's shares in a group of streets, and each of its other deeds."""
    ledger = survey.play.ledger
    found: list[Parcel] = []
    for block in survey.blocks:
        held = block.held_by(giver)
        if held == 0:
            continue
        if not block.is_streets:
            if least_tie <= 1:
                found += [
                    parcel_of(survey, [deed], [], receiver)
                    for deed in block.deeds
                    if deed.holder is giver
                ]
            continue
        theirs = block.held_by(receiver)
        tie: i64 = 0 if theirs == 0 else 2 if held + theirs == block.size else 1
        if tie < least_tie:
            continue
        share = [d for d in block.deeds if d.holder is giver and is_bare(ledger, d.number)]
        if len(share) == held:
            found.append(parcel_of(survey, share, [], receiver))
            if theirs == 0 and 1 < held < block.size:
                found.append(parcel_of(survey, share[:1], [], receiver))
    return found


def possible_deals(survey: Survey, style: Style, me: Estate, other: Estate) -> list[Deal]:
    least_swapped = style.least_ties_to_swap - 2
    wants = parcels(survey, other, me, min(style.least_tie_to_buy, least_swapped))
    gives = parcels(survey, me, other, min(style.least_tie_to_sell, least_swapped))
    nothing = Parcel([], [])
    deals = [
        Deal(survey, me, other, give, nothing)
        for give in gives
        if give.tie >= style.least_tie_to_sell and give.breaks == NONE
    ]
    for want in wants:
        if want.breaks != NONE:
            continue
        if want.tie >= style.least_tie_to_buy:
            deals.append(Deal(survey, me, other, nothing, want))
        for give in gives:
            if (
                want.tie + give.tie >= style.least_ties_to_swap
                and (give.breaks == NONE or want.tie == 2)
                and give.deeds[0].group != want.deeds[0].group
            ):
                deals.append(Deal(survey, me, other, give, want))
    return deals


def _buy_outs(survey: Survey, me: Estate, other: Estate) -> list[Deal]:
    """The way out of a deadlock: whoever earns more buys all that the other can sell."""
    buyer, seller = (me, other) if me.rent >= other.rent else (other, me)
    if not is_deadlocked(survey, buyer, seller):
        return []
    ledger = survey.play.ledger
    deeds = [d for d in survey.deeds if d.holder is seller and is_bare(ledger, d.number)]
    if not deeds:
        return []
    deal = Deal(survey, buyer, seller, Parcel([], []), parcel_of(survey, deeds, [], buyer))
    return [deal if buyer is me else deal.turned_round()]


def best_deal(
    survey: Survey, style: Style, me: Estate, rivals: list[Rival], other: Estate
) -> Deal | None:
    """Needs the survey tallied and its stock taken, and leaves it so."""
    deals = possible_deals(survey, style, me, other)
    haggler = Haggler(style, rivals[other.seat])
    if style.foresight > 0.0:
        for deal in deals:
            if deal.kind == 0 and not deal.give.deeds:
                deal.sequel = style.foresight * _sequel(deal, style, rivals)
    if len(deals) > style.shortlist:
        deals = shortlist(deals, haggler, purse(survey, style, me, []))
    best: Deal | None = None
    for deal in deals + _buy_outs(survey, me, other):
        haggler.price(deal, funds_for(deal, style))
        survey.tally()
        if deal.promise > (0.0 if best is None else best.promise):
            best = deal
    return best


def _sequel(deal: Deal, style: Style, rivals: list[Rival]) -> float:
    """The promise of the best trade that completes the group which this purchase leaves shared."""
    survey, me, seller = deal.survey, deal.me, deal.other
    block = survey.block_of[deal.get.deeds[0].group]
    if not block.is_streets or block.held_by(survey.bank) > 0:
        return 0.0
    price = _LIKELY_PRICE * survey.units(deal.get.value)
    funds = purse(survey, style, me, []) - survey.money(price)
    mine, theirs, promise = me.cash, seller.cash, 0.0
    deal.enter()
    if block.is_pair and funds >= 0:
        me.cash, seller.cash = mine - price, theirs + price
        take_stock(survey)
        partner = block.stakes[1 if block.stakes[0].holder is me else 0].holder
        sequels = [
            sequel
            for sequel in possible_deals(survey, style, me, partner)
            if sequel.get.completes != NONE
            and (sequel.get.completes == block.number or sequel.give.completes == block.number)
        ]
        if sequels:
            for sequel in shortlist(sequels, Haggler(style, rivals[partner.seat]), funds):
                promise = max(promise, sequel.promise)
        me.cash, seller.cash = mine, theirs
    deal.leave()
    survey.tally()
    take_stock(survey)
    return promise


def shortlist(deals: list[Deal], haggler: Haggler, funds: i64) -> list[Deal]:
    """The most promising few of these deals with one player, by a rough price for each."""
    first = deals[0]
    survey = first.survey
    payment = Deal(survey, first.me, first.other, Parcel([], []), Parcel([], []))
    payment.try_at(-survey.money(0.5))
    haggler.my_slope, haggler.their_slope = -2.0 * payment.my_gain, -2.0 * payment.their_gain
    kept: list[Deal] = []
    for deal in deals:
        haggler.guess(deal, funds)
        if deal.promise > 0.0:
            at = len(kept)
            while at > 0 and kept[at - 1].promise < deal.promise:
                at -= 1
            kept.insert(at, deal)
    survey.tally()
    return kept[: haggler.style.shortlist]

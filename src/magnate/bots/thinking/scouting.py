"""Finding the trade most worth offering."""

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


def best_deal(survey: Survey, style: Style, me: Estate, other: Estate, rival: Rival) -> Deal | None:
    """Needs the survey tallied, and leaves it so, with its stock taken if there is a deal."""
    deals, buy_outs = possible_deals(survey, style, me, other), _buy_outs(survey, me, other)
    if not deals and not buy_outs:
        return None
    take_stock(survey)
    haggler = Haggler(style, rival)
    if len(deals) > style.shortlist:
        deals = shortlist(deals, haggler, purse(survey, style, me, []))
    best: Deal | None = None
    for deal in deals + buy_outs:
        haggler.price(deal, funds_for(deal, style))
        survey.tally()
        if deal.promise > (0.0 if best is None else best.promise):
            best = deal
    return best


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

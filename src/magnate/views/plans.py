"""Several actions to confirm at once. Each is tried on a copy, so a plan knows no rule itself."""

from magnate.records.notation import verb_word, write_action
from magnate.records.refusals import refusal_message
from magnate.rules.actions import Action, Verb
from magnate.rules.chance import seeded
from magnate.rules.edition import NONE
from magnate.rules.ledger.deeds import check_owner
from magnate.rules.ledger.state import Ledger
from magnate.rules.referee import Referee
from magnate.rules.refusal import Refusal
from magnate.views.types import Plan, PlanStep


class _Draft:
    def __init__(self, referee: Referee, seat: int) -> None:
        # No step of a plan throws or draws, so any generator will do.
        self.trial = referee.trial(seeded(0))
        self.ledger = self.trial.ledger
        self.seat = seat
        self.steps: list[PlanStep] = []
        self.total = 0

    def take_first(self, actions: list[Action]) -> Refusal | None:
        """Adds the first of these that is legal, or else says why the first is not."""
        cash = self.ledger.cash(self.seat)
        for action in actions:
            if self.trial.apply(action) is None:
                amount = self.ledger.cash(self.seat) - cash
                self.total += amount
                self.steps.append(
                    {
                        "action": write_action(action, self.ledger.edition),
                        "verb": verb_word(action.verb),
                        "square": None if action.square == NONE else action.square,
                        "amount": amount,
                    }
                )
                return None
        return self.trial.check(actions[0])

    def plan(self, refusal: Refusal | None) -> Plan:
        return {
            "steps": self.steps,
            "total": self.total,
            "cash_after": self.ledger.cash(self.seat),
            "refusal": None if refusal is None else refusal_message(refusal),
        }


def plan_building(referee: Referee, seat: int, square: int, level: int) -> Plan:
    """Builds every street of this square's group up to `level`, the dearer ones first."""
    draft = _Draft(referee, seat)
    ledger, squares = draft.ledger, draft.ledger.edition.squares
    refusal = check_owner(ledger, seat, square)
    while refusal is None:
        group = ledger.edition.groups[squares[square].group]
        below = [street for street in group.squares if ledger.level[street] < level]
        if not below:
            break
        below.sort(key=lambda street: (ledger.level[street], -squares[street].price, -street))
        refusal = draft.take_first([Action(seat, Verb.BUILD, street) for street in below])
        if refusal is None and ledger.auction is not None:
            refusal = Refusal("building_contested")
    return draft.plan(refusal)


def plan_raising(referee: Referee, seat: int, amount: int) -> Plan:
    """Raises at least `amount` more, giving up first what costs least rent."""
    draft = _Draft(referee, seat)
    while draft.total < amount:
        ways = _ways_to_raise(draft.ledger, seat, amount - draft.total)
        if not ways:
            return draft.plan(Refusal("nothing_more_to_raise", {"short": amount - draft.total}))
        if (refusal := draft.take_first(ways)) is not None:
            return draft.plan(refusal)
    return draft.plan(None)


def _ways_to_raise(ledger: Ledger, seat: int, needed: int) -> list[Action]:
    squares = ledger.edition.squares
    deeds = sorted(ledger.deeds_of(seat), key=lambda square: squares[square].price)

    def reluctance(square: int) -> tuple[bool, bool]:
        deed = squares[square]
        return deed.is_street and ledger.has_whole_group(seat, deed.group), deed.mortgage < needed

    free = sorted((square for square in deeds if not ledger.mortgaged[square]), key=reluctance)
    ways = [Action(seat, Verb.CLAIM)] if ledger.accounts[seat].salary_due else []
    ways += [Action(seat, Verb.MORTGAGE, square) for square in free]
    ways += [Action(seat, Verb.SELL, square) for square in deeds if ledger.level[square]]
    if ledger.settings.debtor_may_surrender and ledger.is_debtor(seat):
        ways += [Action(seat, Verb.SURRENDER, square) for square in deeds]
    return ways

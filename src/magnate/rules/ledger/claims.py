"""Rent and salary that are lost unless somebody asks for them (K1, K2)."""

from typing import Final

from mypy_extensions import i64

from magnate.rules.edition import NONE
from magnate.rules.ledger.parts import Claim, Payment, Why
from magnate.rules.ledger.payments import charge, make_payment, pay_now
from magnate.rules.ledger.state import Ledger
from magnate.rules.seats import BANK

_TURNS_TO_CLAIM_RENT: Final = 2


def owe_rent(ledger: Ledger, rent: Payment, turn: i64) -> None:
    if ledger.options.claim_rent and rent.amount > 0:
        claim = Claim(rent, turn)
        ledger.claims.append(claim)
        ledger.listener.claim_opened(claim)
    else:
        charge(ledger, rent)


def earn_salary(ledger: Ledger, seat: i64, amount: i64, turn: i64) -> None:
    salary = Payment(BANK, seat, amount, Why.SALARY, NONE)
    if ledger.options.claim_salary and amount > 0:
        ledger.accounts[seat].salary_due += amount
        ledger.listener.claim_opened(Claim(salary, turn))
    else:
        make_payment(ledger, salary)


def oldest_claim(ledger: Ledger, seat: i64) -> Claim | None:
    for claim in ledger.claims:
        if claim.payment.payee == seat:
            return claim
    return None


def claimable(ledger: Ledger, seat: i64) -> i64:
    """What one `claim` would ask for: all open salary, or else the oldest rent. 0 if nothing."""
    salary = ledger.accounts[seat].salary_due
    if salary > 0 or not ledger.claims:
        return salary
    claim = oldest_claim(ledger, seat)
    return i64(0) if claim is None else claim.payment.amount


def collect(ledger: Ledger, seat: i64) -> None:
    claim = oldest_claim(ledger, seat)
    if claim is None or ledger.accounts[seat].salary_due > 0:
        collect_salary(ledger, seat)
    else:
        ledger.claims.remove(claim)
        charge(ledger, claim.payment)


def collect_salary(ledger: Ledger, seat: i64) -> None:
    account = ledger.accounts[seat]
    amount, account.salary_due = account.salary_due, 0
    pay_now(ledger, BANK, seat, amount, Why.SALARY, NONE)


def lapse_rent(ledger: Ledger, turn: i64) -> None:
    """Called at every roll, with the number of the turn that it is in."""
    while ledger.claims and ledger.claims[0].turn + _TURNS_TO_CLAIM_RENT <= turn:
        ledger.listener.claim_lapsed(ledger.claims.pop(0).payment)


def lapse_salary(ledger: Ledger, seat: i64) -> None:
    account = ledger.accounts[seat]
    if account.salary_due > 0:
        ledger.listener.claim_lapsed(Payment(BANK, seat, account.salary_due, Why.SALARY, NONE))
        account.salary_due = 0

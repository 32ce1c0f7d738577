"""Whatever fits the protocol's shapes is done or refused, and never leaves the books broken."""

import contextlib

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.banking import bank, books, enter
from tests.support.tables import Host, Refused

NUMBERS = st.integers(-2, 42) | st.sampled_from([10**9, 10**15, 2**53 - 1, -(2**52)])
WORDS = st.sampled_from(["A", "B", "C", "bank", "1", "39", "red", "sms-jail-free"]) | st.text(
    max_size=3
)
SQUARES = st.lists(NUMBERS, max_size=6)


def some(required=(), **optional):
    return st.fixed_dictionaries(dict(required), optional=optional)


HOLDINGS = some(
    cash=st.dictionaries(WORDS, NUMBERS, max_size=2),
    owns=st.dictionaries(WORDS, SQUARES, max_size=2),
    level=st.dictionaries(WORDS, NUMBERS, max_size=2),
    holds=st.dictionaries(WORDS, st.lists(WORDS, max_size=2), max_size=1),
    mortgaged=SQUARES,
    out=st.lists(WORDS, max_size=2),
    pot=NUMBERS,
)
DEED = some({"square": NUMBERS}, name=WORDS, group=WORDS, price=NUMBERS, rents=SQUARES)
FIGURES = some(starting_cash=NUMBERS, salary=NUMBERS)
COMMANDS = st.one_of(
    st.tuples(st.just("take_holdings"), some({"holdings": HOLDINGS})),
    st.tuples(st.just("correct"), some(deed=DEED, figures=FIGURES, adjust_balances=st.booleans())),
    st.tuples(st.just("set_clock"), some({"minutes": NUMBERS})),
    st.tuples(st.just("undo"), some({"ticket": WORDS})),
)
QUERIES = st.one_of(
    st.tuples(st.just("statement"), some(seat=WORDS, before=NUMBERS)),
    st.tuples(st.just("csv"), some({"language": st.just("nl")}, seat=WORDS, utc_offset=NUMBERS)),
    st.tuples(st.just("rewind"), some({"count": NUMBERS})),
    st.tuples(st.just("quote"), some({"entries": st.lists(st.lists(WORDS, max_size=2))})),
    st.tuples(st.just("plan_raising"), some({"seat": WORDS, "amount": NUMBERS})),
    st.tuples(st.just("plan_building"), some({"seat": WORDS, "group": WORDS, "level": NUMBERS})),
)


@settings(max_examples=40)
@given(st.lists(st.tuples(COMMANDS, QUERIES), min_size=2, max_size=5))
def test_odd_commands_and_queries_leave_an_evening_that_reopens(tries):
    host, ana, _, _ = bank(pot=True)
    enter(ana, "A buy 1", "A buy 3", "A build 1", "B buy 39")
    for (command, fields), (query, asked) in tries:
        with contextlib.suppress(Refused):
            ana.send(command, **fields)
        with contextlib.suppress(Refused):
            ana.ask(query, **asked)
    host.reload()
    assert books(Host.opening(ana.ask("export")["text"])) == books(host)

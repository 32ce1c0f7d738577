"""The statement of one account or of the whole table, for the page and for a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any, Final

from magnate.locales import Speaker
from magnate.tables.banker.journal import Journal, Line, Payment, parties_to
from magnate.tables.banker.privacy import Sight
from magnate.tables.protocol.banker import StatementLine

_KINDS: Final[dict[str, Any]] = {"start": "opening", "undo": "undo", "correction": "correction"}
_COLUMNS: Final = ("number", "time", "payer", "payee", "amount", "reason", "status")
# Also after a separator, in case the file is opened with another one than it was written with.
_FORMULA: Final = re.compile(r"([,;\t])(?=\s*[=+\-@])")


def statement(journal: Journal, sight: Sight, seat: str | None) -> list[StatementLine]:
    """The oldest line first."""
    depths = {line.number: depth for depth, line in enumerate(reversed(journal.standing), 1)}
    balances: Counter[str] = Counter()
    lines: list[StatementLine] = []
    for line in journal.lines:
        changes: Counter[str] = Counter()
        for payment in line.payments:
            changes.update({payment.payer: -payment.amount})
            changes.update({payment.payee: payment.amount})
        balances.update(changes)
        shown = [
            account
            for account in changes
            if (account == seat if seat else account != "bank" and sight.sees(account))
        ]
        if seat and not shown and not _names(line, seat):
            continue
        lines.append(
            {
                "number": line.number,
                "time": line.step["time"],
                "kind": _KINDS.get(line.step["cause"]["type"], "entry"),
                "events": sight.events(line.step["events"]),
                "undone": line.undone,
                "depth": depths.get(line.number),
                "changes": {account: changes[account] for account in shown},
                "balances": {account: balances[account] for account in shown},
            }
        )
    return lines


def _names(line: Line, seat: str) -> bool:
    return any(seat in parties_to(event).values() for event in line.step["events"])


def as_csv(journal: Journal, sight: Sight, seat: str | None, speaker: Speaker, offset: int) -> str:
    """With the mark and the separator that a spreadsheet in that language expects."""
    file = io.StringIO()
    separator = ";" if speaker.text("sign.decimal") == "," else ","
    writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    columns = (*_COLUMNS, "change", "balance") if seat else _COLUMNS
    writer.writerow(speaker.text(f"banker.csv.{column}") for column in columns)
    balance = 0
    for line, payment in _payments(journal, sight, seat):
        moment = datetime.fromtimestamp(line.step["time"], UTC) + timedelta(minutes=offset)
        is_undo = line.step["cause"]["type"] == "undo"
        status = "paid_back" if is_undo else "undone" if line.undone else "stands"
        change = payment.amount if payment.payee == seat else -payment.amount
        balance += change
        row = [
            line.number,
            f"{moment:%Y-%m-%d %H:%M:%S}",
            as_text(speaker.seat(payment.payer)),
            as_text(speaker.seat(payment.payee)),
            payment.amount,
            as_text(speaker.sentence(payment.reason)),
            speaker.text(f"banker.csv.{status}"),
        ]
        writer.writerow([*row, change, balance] if seat else row)
    return "\ufeff" + file.getvalue()


def _payments(journal: Journal, sight: Sight, seat: str | None) -> Iterator[tuple[Line, Payment]]:
    for line in journal.lines:
        for payment in line.payments:
            parties = (payment.payer, payment.payee)
            if seat in parties if seat else sight.sees(*parties):
                yield line, payment


def as_text(words: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, a number or a date."""
    words = _FORMULA.sub(r"\1'", words)
    return words if words[:1].isalpha() else f"'{words}"

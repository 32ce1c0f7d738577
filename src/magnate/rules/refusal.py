"""Why something may not be done: a code and its figures, never a sentence."""

from typing import Any

from mypy_extensions import i64


class Refusal:
    """Its text is in the catalogue under `refusal.<code>`. Seats in the figures are letters."""

    def __init__(self, code: str, figures: dict[str, Any] | None = None) -> None:
        self.code = code
        self.figures = figures if figures is not None else {}

    def __repr__(self) -> str:
        return f"Refusal({self.code!r}, {self.figures!r})"


class Refused(ValueError):
    """Raised where a refusal cannot be returned, as when options or a position are impossible."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.code)
        self.refusal = refusal


def check_cash(cash: i64, cost: i64) -> Refusal | None:
    if cash < cost:
        return Refusal("cash_short", {"short": cost - cash, "cost": cost, "cash": cash})
    return None

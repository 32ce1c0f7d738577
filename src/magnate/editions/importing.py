"""An edition from a spreadsheet's board, cards or both. A built-in edition supplies the rest."""

import math
from collections.abc import Mapping, Sequence
from statistics import median
from typing import Any

from magnate.editions import spelling
from magnate.editions.checking import Checked, Checker
from magnate.editions.document import EditionCard, EditionDocument
from magnate.editions.loading import BASES
from magnate.editions.problems import InputProblem, Path, problem_at, shown, warning_at
from magnate.editions.sheets import Row, Sheet, read_sheet
from magnate.editions.vocabulary import (
    EDITION_NAME,
    KIND_GROUPS,
    KIND_SPELLINGS,
    MAX_SUM,
    TEXT_KEYS,
)
from magnate.wire import Message, message

Entry = dict[str, Any]


def import_sheets(
    files: Sequence[tuple[str, str]],
    *,
    like: str | None = None,
    name: str | None = None,
    language: str | None = None,
) -> Checked:
    """Check the CSV `files`, each a name and its text.

    The rules and money are those of `like`: by default, the edition whose prices are nearest.
    """
    sheets: dict[str, Sheet] = {}
    problems: list[InputProblem] = []
    for file, text in files:
        sheet = read_sheet(shown(file), text)
        problems += sheet.problems
        if sheet.table and sheets.setdefault(sheet.table, sheet) is not sheet:
            problems.append(problem_at(message("place.key", key=shown(file)), "two_tables"))
    if not sheets:
        return Checked(None, problems)
    rows = {table: sheet.rows for table, sheet in sheets.items()}
    if "squares" in rows:
        rows["squares"] = _in_board_order(rows["squares"], problems)

    base = BASES[like]() if like else _nearest(rows)
    language = language or base["language"]
    squares: list[Entry] = [dict(square) for square in base["squares"]]
    if "squares" in rows:
        squares = [_square(row, n, base, language) for n, row in enumerate(rows["squares"])]
    decks = [square.get("group", "") for square in squares if square.get("kind") == "card"]
    groups = [square.get("group", "") for square in squares if square.get("kind") == "street"]
    groups += [square["kind"] for square in squares if square.get("kind") in KIND_GROUPS]
    if "cards" in rows:
        cards = [_card(row, n, base, language) for n, row in enumerate(rows["cards"])]
    else:
        cards = _borrowed_cards(base, squares, decks, problems)
    source = {
        "extends": base["id"],
        "name": name or EDITION_NAME,
        "description": "",
        "language": language,
        "groups": _groups(base["groups"], groups, rows),
        "decks": _groups(base["decks"], decks + [card.get("deck", "") for card in cards], rows),
        "squares": squares,
        "cards": cards,
    }
    checked = _RowChecker(rows).check(source)
    return Checked(checked.draft, problems + checked.problems)


class _RowChecker(Checker):
    """Names a problem's place as the spreadsheet shows it."""

    def __init__(self, rows: Mapping[str, list[Row]]) -> None:
        super().__init__(BASES)
        self._rows = rows

    def place(self, path: Path) -> Message:
        if len(path) < 2 or path[0] not in self._rows or not isinstance(path[1], int):
            return super().place(path)
        row = self._rows[str(path[0])][path[1]].place
        return message("place.field", owner=row, key=path[2]) if len(path) > 2 else row


def _in_board_order(rows: list[Row], problems: list[InputProblem]) -> list[Row]:
    if not any("square" in row.cells for row in rows):
        return rows
    numbers = {id(row): spelling.whole_number(row.cells.get("square")) for row in rows}
    if None not in numbers.values():
        rows = sorted(rows, key=lambda row: numbers[id(row)] or 0)
    expected = 0
    for row in rows:
        number = numbers[id(row)]
        if number != expected:
            value = shown(row.cells.get("square", ""))
            problems.append(problem_at(row.place, "square_number", value=value, expected=expected))
        expected = (expected if number is None else number) + 1
    return rows


def _nearest(rows: Mapping[str, list[Row]]) -> EditionDocument:
    bases = [base() for base in BASES.values()]
    written = (spelling.whole_number(row.cells.get("price")) for row in rows.get("squares", []))
    prices = [price for price in written if price and 0 < price <= MAX_SUM]
    if prices:
        return min(bases, key=lambda base: abs(math.log(_usual_price(base) / median(prices))))
    decks = {spelling.slug(row.cells.get("deck", "")) for row in rows.get("cards", [])}
    return max(bases, key=lambda base: sum(deck["id"] in decks for deck in base["decks"]))


def _usual_price(base: EditionDocument) -> float:
    return median(square["price"] for square in base["squares"] if square["price"])


def _entry(row: Row, language: str) -> Entry:
    entry: Entry = {}
    for column, text in row.cells.items():
        key, _, tag = column.partition(".")
        if key in TEXT_KEYS:
            entry.setdefault(key, {})[tag or language] = text
        elif key in ("kind", "group", "deck", "id", "effect"):
            entry[key] = spelling.slug(text) or text
        elif key not in ("square", "colour"):
            entry[key] = text
    return entry


def _square(row: Row, number: int, base: EditionDocument, language: str) -> Entry:
    square = _entry(row, language)
    if square.get("kind") in KIND_SPELLINGS:
        square["kind"] = KIND_SPELLINGS[square["kind"]]
    model = base["squares"][number] if number < len(base["squares"]) else None
    if model is None or model["kind"] != square.get("kind"):
        return square
    # A square that the built-in edition has too keeps its drawing and its translations.
    names = [spelling.slug(name) for name in square.get("name", {}).values()]
    if names == [spelling.slug(model["name"][base["language"]])]:
        return {"icon": model["icon"], **square, "name": model["name"]}
    if not names and square.get("group", model["group"]) == model["group"]:
        return {"icon": model["icon"], "name": model["name"], **square}
    return square


def _card(row: Row, number: int, base: EditionDocument, language: str) -> Entry:
    card = {"id": f"card-{number + 1}", **_entry(row, language)}
    sums = spelling.number_list(card.get("value", "")) or []
    if card.get("effect") == "repairs" and len(sums) == 2:
        card["value"], card["hotel_value"] = sums
    for model in base["cards"]:
        if (model["id"], model["effect"]) == (card["id"], card.get("effect")):
            return {"title": model["title"], "text": model["text"], **card}
    return card


def _borrowed_cards(
    base: EditionDocument, squares: list[Entry], decks: list[str], problems: list[InputProblem]
) -> list[Entry]:
    kinds = [square.get("kind") for square in squares]
    is_same_board = kinds == [square["kind"] for square in base["squares"]]

    def suits(card: EditionCard) -> bool:
        if card["effect"] in ("go", "back"):
            return is_same_board or card["value"] == 0
        return card["effect"].removeprefix("next-") in (card["effect"], *kinds)

    own = [deck["id"] for deck in base["decks"]]
    cards: list[Entry] = [dict(c) for c in base["cards"] if c["deck"] in decks and suits(c)]
    for number, deck in enumerate(filter(None, dict.fromkeys(decks))):
        if deck not in own:
            model = own[number % len(own)]
            lent = (card for card in base["cards"] if card["deck"] == model and suits(card))
            cards += [{**card, "deck": deck, "id": f"{card['id']}-{number + 1}"} for card in lent]
        edition = base["name"][base["language"]]
        place = message("place.decks", name=deck)
        problems.append(warning_at(place, "cards_borrowed", edition=edition))
    return cards


def _groups(
    inherited: Sequence[Mapping[str, Any]], ids: list[str], rows: Mapping[str, list[Row]]
) -> list[Entry]:
    """The built-in edition's groups or decks that are in use, then the new ones."""
    groups = {group["id"]: dict(group) for group in inherited}
    for row in rows.get("squares", []):
        group = spelling.slug(row.cells.get("group", ""))
        if group in ids and "colour" in row.cells:
            groups.setdefault(group, {"id": group})["colour"] = row.cells["colour"]
    for group in filter(None, ids):
        groups.setdefault(group, {"id": group})
    return [group for group in groups.values() if group["id"] in ids]

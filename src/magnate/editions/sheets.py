"""Finding the table in a CSV file, however a spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Final

from magnate.editions import spelling
from magnate.editions.problems import InputProblem, problem_at, shown, warning_at
from magnate.editions.vocabulary import MAX_ENTRIES
from magnate.wire import Message, message

COLUMNS: Final = {
    "squares": ("square", "kind", "name", "group", "price", "rents", "house", "mortgage", "amount"),
    "cards": ("deck", "id", "effect", "value"),
}
_MORE_COLUMNS: Final = {"squares": ("colour", "icon"), "cards": ("hotel_value", "title", "text")}
_DECISIVE: Final = {"squares": "kind", "cards": "effect"}
_OTHER_NAMES: Final = {
    other: column
    for column, others in {
        "square": "number no nr vakje nummer numero posicao",
        "kind": "type soort tipo",
        "name": "naam nome",
        "group": "groep grupo",
        "price": "prijs preco",
        "rents": "rent huur huren aluguel alugueis",
        "house": "huis winkel casa",
        "mortgage": "hypotheek hipoteca",
        "amount": "bedrag quantia",
        "colour": "kleur cor",
        "deck": "stapel baralho",
        "effect": "efeito",
        "value": "waarde valor",
        "text": "tekst texto",
    }.items()
    for other in others.split()
}
_BLANKS: Final = ("-", "–", "—", "n/a", "#n/a", "na", "nan", "null", "none", "n.v.t.", "\\n")
_SEPARATORS: Final = ",;\t|"
_HEADER_WITHIN: Final = 100
_MAX_COLUMNS: Final = 200


@dataclass
class Row:
    place: Message
    cells: dict[str, str]  # by column, without the blank ones


@dataclass
class Sheet:
    """`table` is "squares" or "cards", or empty when no header was found."""

    table: str = ""
    rows: list[Row] = field(default_factory=list)
    problems: list[InputProblem] = field(default_factory=list)


def read_sheet(file: str, text: str) -> Sheet:
    for separator in filter(text.__contains__, _SEPARATORS):
        records = _records(text, separator)
        for number, cells in islice(records, _HEADER_WITHIN):
            columns = [_column(cell) for cell in cells[:_MAX_COLUMNS]]
            for table, decisive in _DECISIVE.items():
                if decisive in columns and len(set(columns) & set(COLUMNS[table])) > 1:
                    return _read_table(Sheet(table), file, number, columns, records)
    wanted = {"board": list(COLUMNS["squares"]), "cards": list(COLUMNS["cards"])}
    return Sheet(problems=[problem_at(message("place.key", key=file), "no_header", **wanted)])


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not blank, numbered as a spreadsheet does. No cells: it was unreadable."""
    number = 0
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            # A quote that is left open swallows the rows below it.
            swallowed = "".join(cells).split("\n")[1:]
            if any(line.count(separator) > 2 for line in swallowed):
                yield number, []
            elif "".join(cells).strip():
                yield number, cells
    except csv.Error:
        yield number + 1, []


def _column(heading: str) -> str:
    """`Price (€)` is `price`, and `Name (NL)` is `name.nl`."""
    heading = re.sub(r"R\$|\b(?:EUR|BRL)\b", "", heading[:200])
    first, _, rest = spelling.key_name(heading).partition("_")
    first = _OTHER_NAMES.get(first, first)
    language = spelling.language_tag(rest) if first in ("name", "text", "title") else None
    if language:
        return f"{first}.{language}"
    return f"{first}_{rest}" if rest else first


def _read_table(
    sheet: Sheet,
    file: str,
    header: int,
    columns: list[str],
    records: Iterator[tuple[int, list[str]]],
) -> Sheet:
    known = (*COLUMNS[sheet.table], *_MORE_COLUMNS[sheet.table])
    used = {column for column in columns if column.partition(".")[0] in known}
    place = message("place.row", file=file, row=header)
    for column in dict.fromkeys(filter(None, columns)):
        if column not in used:
            sheet.problems.append(
                warning_at(place, "extra_column", value=shown(column), known=list(known))
            )
        elif columns.count(column) > 1:
            sheet.problems.append(problem_at(place, "key_twice", value=column))
    most = MAX_ENTRIES[sheet.table]
    for count, (number, written) in enumerate(records):
        place = message("place.row", file=file, row=number)
        if count > 2 * most:
            sheet.problems.append(problem_at(place, "too_many", most=most))
            break
        if [_column(cell) for cell in written[:_MAX_COLUMNS]] == columns:
            continue
        cells = {c: _cell(text) for c, text in zip(columns, written, strict=False) if c in used}
        row = Row(place, {column: text for column, text in cells.items() if text})
        if not written:
            sheet.problems.append(problem_at(place, "csv_syntax"))
        elif _is_remark(row, sheet.table):
            first = next(cell for cell in written if cell.strip())
            sheet.problems.append(warning_at(place, "skipped_row", value=shown(first)))
        else:
            if "".join(written[len(columns) :]).strip():
                sheet.problems.append(problem_at(place, "extra_cells"))
            sheet.rows.append(row)
    return sheet


def _cell(text: str) -> str:
    text = text.strip()
    # Exports write ="007" or '007 to keep a spreadsheet from reading it as a number.
    if found := re.fullmatch(r"=\"(.*)\"|'([-+=@\d].*)", text):
        text = found[1] or found[2] or ""
    return "" if text.lower() in _BLANKS else text


def _is_remark(row: Row, table: str) -> bool:
    """A total, a footnote or a heading between the rows, rather than a row with a gap in it."""
    if _DECISIVE[table] in row.cells:
        return len(row.cells) == 1 and len(row.cells[_DECISIVE[table]].split()) > 3
    if table == "cards":
        return not {"deck", "id"} <= row.cells.keys()
    return not (row.cells.get("square", "").isdigit() or {"group", "rents"} & row.cells.keys())

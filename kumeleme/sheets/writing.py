"""Spreadsheets for Turkish Excel, in which numbers are numbers and text stays text."""

import csv
import io
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from itertools import chain, islice, zip_longest
from typing import Any, Literal, cast

import numpy as np

from kumeleme.errors import InputError
from kumeleme.sheets.cells import Cell, CellError, Percent, cell_text
from kumeleme.sheets.layout import bare_format, is_percent
from kumeleme.turkish import fold, num


@dataclass(frozen=True)
class Formula:
    """Ours, never a user's text. `value` is its result, for programs that do not calculate."""

    text: str
    value: str | float | None


Value = Cell | Formula | np.generic | None


@dataclass(frozen=True)
class OutputSheet:
    """`None`, `""` and NaN are empty cells. `rows` is gone through once."""

    name: str
    header: Sequence[str]
    rows: Iterable[Sequence[Value]]
    frozen_columns: int = 0
    all_text: bool = False
    """Whether what is typed into it later stays text, so that Excel makes no date of `2.5`."""
    hidden: bool = False
    header_prefixes: Mapping[str, str] = field(default_factory=dict)
    """By header: what a spreadsheet shows before it, while the cell holds the header alone."""
    formats: Sequence[str] = ()
    """Excel's number format for each of the first columns, or ""."""


def plain_cell(value: Value) -> Cell:
    value = value.value if isinstance(value, Formula) else value
    cell: Any = value.item() if isinstance(value, np.generic) else value
    if cell is None or (isinstance(cell, float) and not math.isfinite(cell)):
        return ""
    return cast("Cell", cell)


Format = Literal["xlsx", "csv"]

MAX_XLSX_ROWS = 1_048_576
_MAX_CHARACTERS = 32_767
_MAX_TITLE = 31
_WIDTH_SAMPLE = 200
_NOT_CHARACTERS = re.compile("[\ud800-\udfff\ufffe\uffff]")
_STYLES: dict[str, dict[str, Any]] = {
    "header": {"bold": True},
    "quoted": {"quote_prefix": True},  # still text after the user edits the cell
    "text": {"num_format": "@"},
    "percent": {"num_format": "0.00%"},
    "date": {"num_format": "dd.mm.yyyy"},
    "moment": {"num_format": "dd.mm.yyyy hh:mm:ss"},
    "time": {"num_format": "h:mm:ss"},
    "duration": {"num_format": "[h]:mm:ss"},
}
_BLOCK_ROWS = 2_000
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_HARMLESS = re.compile(r"-+|-[0-9][0-9.,]*")


def write(sheets: Sequence[OutputSheet], file_format: Format = "xlsx") -> bytes:
    """The same sheets always give the same bytes. A CSV holds one sheet."""
    if file_format == "xlsx":
        return _workbook(sheets)
    (sheet,) = sheets
    buffer = io.BytesIO()
    file = io.TextIOWrapper(buffer, encoding="utf-8-sig", newline="")
    writer = csv.writer(file, delimiter=";")
    writer.writerow(map(_csv_text, sheet.header))
    rows = iter(sheet.rows)
    while block := list(islice(rows, _BLOCK_ROWS)):
        writer.writerows(zip(*map(_csv_column, zip_longest(*block)), strict=True))
    file.flush()
    return buffer.getvalue()


def _csv_column(values: Sequence[Any]) -> Iterable[str]:
    if set(map(type, values)) <= {int, float}:
        joined = ";".join(map(repr, values)) + ";"
        if "n" not in joined:  # as in nan and inf
            return joined.replace(".0;", ";").replace(".", ",").split(";")[:-1]
    return map(_csv_text, values)


def _csv_text(value: Value) -> str:
    cell = value if isinstance(value, str) else plain_cell(value)
    text = _CONTROL.sub("\ufffd", cell_text(cell))
    runs = _FORMULA.match(text) and not isinstance(cell, int | float)
    return f"'{text}" if runs and not _HARMLESS.fullmatch(text) else text


def _workbook(sheets: Sequence[OutputSheet]) -> bytes:
    from xlsxwriter import Workbook

    packed = io.BytesIO()
    book = Workbook(packed, {"constant_memory": True, "remove_timezone": True})
    book.set_properties({"author": "Kümeleme", "created": datetime(1980, 1, 1)})
    styles = {name: book.add_format(style) for name, style in _STYLES.items()}
    with book:
        for sheet in sheets:
            _fill(book, sheet, styles)
    return packed.getvalue()


def _title(name: str, taken: list[str]) -> str:
    base = re.sub(r"[\\/*?:\[\]\x00-\x1f]", " ", name)[:_MAX_TITLE].strip(" '") or "Sayfa"
    title, copy = base, 1
    while fold(title) in map(fold, taken):
        copy += 1
        title = f"{base[: _MAX_TITLE - len(str(copy)) - 1]} {copy}"
    return title


def _width(value: Value) -> int:
    cell = plain_cell(value)
    longest = max(map(len, cell_text(cell).split("\n")))
    return max(7, min(longest, 12) if isinstance(cell, float) else min(longest, 57))


def _fill(book: Any, sheet: OutputSheet, styles: dict[str, Any]) -> None:
    page = book.add_worksheet(_title(sheet.name, list(book.sheetnames)))
    if sheet.hidden:
        page.hide()
    shown = [sheet.header_prefixes.get(name, "") + name for name in sheet.header]
    rows = iter(sheet.rows)
    sample = list(islice(rows, _WIDTH_SAMPLE))
    page.freeze_panes(1, sheet.frozen_columns)
    for index, column in enumerate(zip_longest(shown, *sample)):
        width = max(map(_width, column)) + 3
        page.set_column(index, index, width, styles["text"] if sheet.all_text else None)
    for index, name in enumerate(sheet.header):
        style = styles["header"]
        if prefix := sheet.header_prefixes.get(name):
            style = book.add_format({**_STYLES["header"], "num_format": f'"{prefix}"@'})
        page.write_string(0, index, _storable(name), style)
    own = {at: _own_styles(book, code) for at, code in enumerate(sheet.formats) if code}
    by_column = defaultdict(lambda: styles, {at: styles | more for at, more in own.items()})
    write_number = page.write_number
    for number, row in enumerate(chain(sample, rows), 1):
        if number == MAX_XLSX_ROWS:
            raise InputError(f"Bir Excel sayfasına en çok {num(number)} satır sığar; CSV seç.")
        for index, value in enumerate(row):
            if type(value) is int or (type(value) is float and math.isfinite(value)):
                write_number(number, index, value, by_column[index].get("number"))
            elif isinstance(value, Formula):
                page.write_formula(number, index, value.text, None, plain_cell(value))
            else:
                _put(page, (number, index), plain_cell(value), by_column[index], sheet.all_text)


def _own_styles(book: Any, number_format: str) -> dict[str, Any]:
    """A column's format goes only to the kind of cell that it was made for."""
    style = book.add_format({"num_format": number_format})
    if is_percent(number_format):
        return {"percent": style}
    if re.search("[dmyhs]", bare_format(number_format), re.IGNORECASE):
        return dict.fromkeys(("date", "moment", "time", "duration"), style)
    return {"number": style}


def _put(page: Any, at: tuple[int, int], cell: Cell, styles: dict[str, Any], as_text: bool) -> None:
    if cell == "":
        page.write_blank(*at, None, styles["text"] if as_text else None)
    elif isinstance(cell, str | CellError):
        text = _storable(cell_text(cell))
        style = "text" if as_text else "quoted" if text.startswith(("=", "+", "-", "@")) else ""
        page.write_string(*at, text, styles.get(style))
    elif isinstance(cell, bool):
        page.write_boolean(*at, cell)
    elif isinstance(cell, int | float):
        page.write_number(
            *at, cell, styles.get("percent" if isinstance(cell, Percent) else "number")
        )
    elif isinstance(cell, date):
        page.write_datetime(*at, cell, styles["moment" if ":" in cell_text(cell) else "date"])
    else:
        page.write_datetime(*at, cell, styles["time" if isinstance(cell, time) else "duration"])


def _storable(text: str) -> str:
    if len(text) > _MAX_CHARACTERS:
        raise InputError(
            f"“{text[:30]}…” diye başlayan metin bir Excel hücresine sığmıyor: "
            f"en çok {num(_MAX_CHARACTERS)} karakter olabilir."
        )
    return _NOT_CHARACTERS.sub("\ufffd", text)

"""The rows of a long sheet, several times quicker than XlsxWriter writes them.

A bare number or an ordinary word has one form, which is written here. Every other cell is left to
XlsxWriter, and is moved from its workbook into the gap that was kept for it.
"""

import io
import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from kumeleme.sheets.cells import column_letter

_GAP = b"\0"
# Nothing that XML or Excel escapes, no space at an end, and no start that reads as a formula.
_ORDINARY = re.compile("(?=\\w)[^\0-\x1f<>&_\ud800-\udfff\ufffe\uffff]{1,255}(?<!\\s)")
_ROW = re.compile(rb'<row r="(\d+)"')
_CELL = re.compile(rb"<c [^>]*/>|<c .*?</c>", re.DOTALL)
_BLOCK_BYTES, _ZIP64_BYTES = 2**20, 2**30


@dataclass
class LongRows:
    """The rows from `first` on, counted from 0. `scratch` holds their XML, one to a line."""

    scratch: IO[bytes]
    first: int
    columns: int
    """At least; a longer row adds to it."""
    count: int = 0

    def fill(
        self,
        rows: Iterable[Sequence[Any]],
        formatted: Collection[int],
        put: Callable[[int, int, Any], bool],
    ) -> None:
        """`put` hands XlsxWriter a value, and tells whether that makes a cell."""
        letters = list(map(column_letter, range(self.columns)))
        for row in rows:
            self.count += 1
            letters += map(column_letter, range(len(letters), len(row)))
            number = str(self.first + self.count)
            xml = f'<row r="{number}">'
            for index, value in enumerate(row):
                kind = type(value)
                if kind in (float, int) and math.isfinite(value) and index not in formatted:
                    xml += f'<c r="{letters[index]}{number}"><v>{value:.16G}</v></c>'
                elif kind is str and _ORDINARY.fullmatch(value):
                    text = f"<is><t>{value}</t></is>"
                    xml += f'<c r="{letters[index]}{number}" t="inlineStr">{text}</c>'
                elif put(self.first + self.count - 1, index, value):
                    xml += "\0"
            self.scratch.write(f"{xml}</row>\n".encode())
        self.columns = len(letters)

    def joined(self, sheet: bytes) -> Iterator[bytes]:
        """With XlsxWriter's XML for the sheet."""
        end = sheet.rindex(b"</sheetData>")
        start = next((row.start() for row in _ROW.finditer(sheet) if int(row[1]) > self.first), end)
        corner = f"{column_letter(self.columns - 1)}{self.first + self.count}"
        yield re.sub(rb'(?<=<dimension ref=")[^"]*', f"A1:{corner}".encode(), sheet[:start])
        cells = (cell[0] for cell in _CELL.finditer(sheet, start, end))
        self.scratch.seek(0)
        while lines := self.scratch.readlines(_BLOCK_BYTES):
            before, *after = b"".join(lines).replace(b"\n", b"").split(_GAP)
            yield b"".join([before, *(next(cells) + piece for piece in after)])
        yield sheet[end:]


def with_long_rows(workbook: bytes, sheets: Mapping[int, LongRows]) -> bytes:
    """`sheets` go by their number, from 1."""
    long = {f"xl/worksheets/sheet{number}.xml": rows for number, rows in sheets.items()}
    packed = io.BytesIO()
    with (
        ZipFile(io.BytesIO(workbook)) as given,
        ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=3) as made,
    ):
        for name in given.namelist():
            xml, rows = given.read(name), long.get(name)
            size = len(xml) + (rows.scratch.tell() if rows else 0)
            with made.open(name, "w", force_zip64=size > _ZIP64_BYTES) as file:
                file.writelines(rows.joined(xml) if rows else [xml])
    return packed.getvalue()

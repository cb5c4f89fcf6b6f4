import csv
import io
import time
from datetime import datetime

import numpy as np
import openpyxl
import pytest
from workbooks import xlsx

from kumeleme.errors import InputError
from kumeleme.report.table import read_table, with_columns
from kumeleme.sheets import OutputSheet, read_sheets, write

TRAPS = ["=1+1", "+90 532", "-2+3", "@A1", "#N/A", "007", "<b>&", 'a;\n"b"']


def opened(data):
    return openpyxl.load_workbook(io.BytesIO(data))


def parsed(data):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=";"))


def test_xlsx_keeps_text_as_text_and_numbers_as_numbers():
    typed = [1.5, np.int64(3), np.nan, None, True, datetime(2024, 3, 5)]
    page = opened(write([OutputSheet("Not", TRAPS, [TRAPS, typed])]))["Not"]
    for row in (page[1], page[2]):
        assert [(cell.value, cell.data_type) for cell in row] == [(text, "s") for text in TRAPS]
    assert [cell.value for cell in page[3][:6]] == [1.5, 3, None, None, *typed[4:]]
    assert page["A1"].font.bold and page.freeze_panes == "A2"


def test_control_characters_survive_xlsx():
    (sheet,) = read_sheets(write([OutputSheet("a", ["x\x01\r\ny", "_x0001_"], [])]), "t.xlsx")
    assert sheet.cells(0) == ("x\x01\r\ny", "_x0001_")


def test_sheet_names_and_widths():
    names = ["9/A: [ilk]", "x" * 40, "X" * 40, ""]
    book = opened(write([OutputSheet(name, ["a", "b"], [["u" * 25, "u" * 99]]) for name in names]))
    assert book.sheetnames == ["9 A   ilk", "x" * 31, "X" * 29 + " 2", "Sayfa"]
    assert [int(book["Sayfa"].column_dimensions[letter].width) for letter in "AB"] == [28, 60]


def test_bytes_do_not_depend_on_the_clock(monkeypatch):
    sheets = [OutputSheet("a", ["x"], [[1]])]
    before = write(sheets)
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert write(sheets) == before
    assert opened(before).properties.modified.year == 1980


def test_text_too_long_for_a_cell_is_refused_not_cut():
    with pytest.raises(InputError, match="sığmıyor"):
        write([OutputSheet("a", ["x"], [["u" * 40_000]])])


def test_csv_for_turkish_excel():
    rows = [[text, -1.5, 10.0] for text in TRAPS] + [["-", np.float64(0.25), np.nan]]
    header, *body = parsed(write([OutputSheet("a", ["=x", "y", "z"], rows)], "csv"))
    assert header == ["'=x", "y", "z"]
    assert [row[0] for row in body] == [*(f"'{text}" for text in TRAPS[:4]), *TRAPS[4:], "-"]
    assert (body[0][1:], body[-1][1:]) == (["-1,5", "10"], ["0,25", ""])


def test_the_users_table_keeps_every_row_and_value():
    text = "Rapor\nKod,Küme,Tutar,Pay\n007,a,1.5,7%\n012,b,yok,8%\n120,c,4,9%\n121,d,8,1%\n"
    table = read_table((text + "Toplam,,13.5,").encode(), "t.csv")
    added = {"Küme": np.array([1, 2, 2]), "Sınırda": ["evet", "hayır", "hayır"]}
    header, *rows = parsed(write([with_columns(table, added)], "csv"))
    assert header[4:] == ["Küme (yeni)", "Sınırda", "Dosyadaki satır", "Dışarıda kalma nedeni"]
    assert [row[:6] for row in rows] == [
        ["007", "a", "1,5", "7%", "1", "evet"],
        ["012", "b", "yok", "8%", "", ""],
        ["120", "c", "4", "9%", "2", "hayır"],
        ["121", "d", "8", "1%", "2", "hayır"],
        ["Toplam", "", "13,5", "", "", ""],
    ]
    assert [row[6] for row in rows] == ["3", "4", "5", "6", "7"]
    assert [bool(row[7]) for row in rows] == [False, True, False, False, True]
    cells = list(opened(write([with_columns(table, added)])).active.values)
    assert cells[1] == ("007", "a", 1.5, 0.07, 1, "evet", 3, None)


def test_workbook_cells_keep_their_types():
    rows = [("No", "Gün", "v"), (5, datetime(2024, 3, 5), 0.1), (9, datetime(2024, 3, 6), 2)]
    table = read_table(xlsx(*rows), "t.xlsx")
    assert [row[:3] for row in opened(write([with_columns(table, {})]))["Veri"].values] == rows


def test_added_values_stay_beside_their_rows_across_blocks():
    lines = [f"{n * 7 % 1000};{n if n % 997 else ''}" for n in range(25_000)]
    table = read_table("\n".join(["x;y", *lines]).encode(), "t.csv")
    _, *rows = parsed(write([with_columns(table, {"kopya": table.values[:, 1]})], "csv"))
    assert [f"{row[0]};{row[2]}" for row in rows] == lines

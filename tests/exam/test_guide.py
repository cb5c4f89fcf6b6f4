"""The teacher's guide, from roster to objection, with students who solve the papers as printed."""

import contextlib
import re
import shlex
import shutil
import subprocess
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import openpyxl
import pytest
from courses import ROOT
from papers import comma, customers, pages, right_answers, sheets, solve, total, typed_run
from pypdf import PdfReader

from kumeleme.cli.main import main

NAMES = ["=1+1 #Işık", *(f"Çağrı {letter}öz" for letter in "ABCDEFGH"), "Ali Can", "Ali Can"]
GUIDE = (ROOT / "docs" / "rehber" / "ogretmen.md").read_text(encoding="utf-8")
COMMANDS = re.findall("^kumeleme (.*)", GUIDE, re.MULTILINE)
# Lesson 1's ten questions are worth 6 each. The other exercise's 40 are given by the teacher.
GRADES = [100, 100, 94, 94, None, 94, None, 94, 88, 100, 97]


def follow(command):
    assert main(shlex.split(command)) == 0


def write_roster(name, students):
    book = openpyxl.Workbook()
    for row in (["9-A sınıf listesi"], ["No", "Öğrenci No", "Ad Soyad"]):
        book.active.append(row)
    for count, n in enumerate(students, 1):
        book.active.append([count, f"0{101 + n}", NAMES[n]])
        book.active.cell(count + 2, 3).data_type = "s"
    book.save(name)


def answers_of(index, text, codes):
    table = customers(text)
    answers = right_answers(table) | {"cizim.noktalar [puan]": 6, "karsilastir.neden [puan]": "tam"}
    better = {"a": "B ile D", "b": "C ile G"}[answers["karsilastir.iyi"]]
    answers["karsilastir.iyi"] = re.search(rf"([abc])\) ?{better}", text)[1]
    (first, second), rounds = solve(table, "BD")
    match index:
        case 1:
            answers["bd.kumeler"] = f"{{{', '.join(second.lower())}}} ve {{{first[::-1]}}}"
            answers["bd.merkezler"] = answers["bd.merkezler"].replace(",", ".").replace(";", ",")
            answers["bd.toplam"] = total(table, [first, second])
        case 2:
            answers["bd.toplam"] = comma(total(table, [first, second]) / 8)
        case 3:
            swapped = [first[:-1] + second[-1], second[:-1] + first[-1]]
            answers |= typed_run(table, "BD", swapped, rounds)
        case 4:
            return {}
        case 5:
            answers["bd.uzaklik"] = datetime(2026, 5, 2)
        case 6:
            answers["varyant"] = codes[0]
        case 7:
            answers["bd.uzaklik"] = None
        case 8:
            answers |= {"bd.uzaklik": "bilmiyorum", "karsilastir.neden [puan]": None}
            answers["karsilastir.neden"] = "- başlangıç <b>önemli</b> #emph[çok]"
        case 10:
            right, _ = answers["cg.merkezler"].split(") (")
            answers["cg.merkezler"] = f"{right}) (99; 99)"
    given = {"olcek.satis.ortalama": 13, "olcek.satis.ortanca": "13,0", "olcek.satis.cekme": 14}
    return answers | {f"{id} [puan]": points for id, points in given.items()}


def fill(file, rows):
    """A column that the table lacks is added, unless its question was not asked."""
    book = openpyxl.load_workbook(file)
    page = book.worksheets[0]
    for row, values in rows.items():
        for name, value in values.items():
            columns = [cell.value for cell in page[1]]
            if name not in columns and name.removesuffix(" [puan]") in columns:
                page.cell(1, len(columns) + 1, name)
                columns.append(name)
            if name in columns:
                page.cell(row + 2, columns.index(name) + 1).value = value
    book.save(file)


@pytest.fixture(scope="module")
def exam(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guide")
    setting, checking, again, making_up, joining, homework = COMMANDS
    with contextlib.chdir(folder), pytest.MonkeyPatch.context() as patch:
        patch.setattr("secrets.randbelow", lambda _: 7)
        write_roster("sinif.xlsx", range(len(NAMES)))
        follow(f"{setting} --moodle 0")
        printed = pages("sinav/kagitlar.pdf")
        each = len(printed) // len(NAMES)
        texts = [" ".join(printed[n : n + each]) for n in range(0, len(printed), each)]
        codes = [row["varyant"] for row in sheets("sinav/yanitlar.xlsx")["Yanıtlar"]]
        fill("sinav/yanitlar.xlsx", {n: answers_of(n, t, codes) for n, t in enumerate(texts)})
        follow(checking)
        shutil.copy("sonuc/notlar.xlsx", "ilk.xlsx")
        fill("sonuc/notlar.xlsx", {2: {"bd.toplam [puan]": 3}, 8: {"karsilastir.neden [puan]": 5}})
        follow(again)
        write_roster("gelmeyenler.xlsx", [4])
        follow(f"{making_up} --moodle 0")
        [key] = pages("butunleme/anahtar.pdf")
        first = re.search(r"S2-\w+ ?1\) ?(\S+)", key)[1]
        fill("butunleme/yanitlar.xlsx", {0: {"kk.siluet.ic": first}})
        follow(joining)
        Path("teslimler").mkdir()
        Path("teslimler/a.csv").write_text("ogrenci;surum;bd.toplam\nÇağrı Aöz;1;516", "utf-8")
        follow(homework)
    return SimpleNamespace(folder=folder, printed=printed, texts=texts, codes=codes, each=each)


def column(exam, file, name, sheet="Notlar"):
    return [row[name] for row in sheets(exam.folder / file, values=True)[sheet]]


def test_each_student_has_whole_sheets_with_their_name_and_code_on_every_page(exam):
    assert exam.each == 4
    for index, text in enumerate(exam.printed):
        assert f"{NAMES[index // 4]} (0{101 + index // 4})" in text
        assert set(re.findall(r"S\d-[A-Z]{5}", text)) == {exam.codes[index // 4]}
        for words in (
            "Örnek Üniversitesi",
            "Veri Madenciliği",
            "12 Kasım",
            "60 dakika",
            "100 puan",
        ):
            assert (words in text) == (index % 2 == 0)
    assert len({tuple(customers(text).values()) for text in exam.texts}) == len(NAMES)
    reader = PdfReader(exam.folder / "sinav" / "kagitlar.pdf")
    starts = [reader.get_destination_page_number(entry) for entry in reader.outline]
    assert starts == list(range(0, len(exam.printed), 4))


def test_all_answers_go_on_one_numbered_sheet_that_shows_no_id(exam):
    sheet = exam.printed[2]
    assert "İmza" in sheet
    assert re.findall(r"\b(\d+)\.(?!\d)", sheet) == [str(n) for n in range(1, 14)]
    assert not re.search(r"\b[a-z]+\.[a-z]+", exam.texts[0])
    assert "kaç tur" not in exam.texts[0]
    options = {tuple(re.findall(r"[abc]\) ?(B ile D|C ile G|İkisi)", t)) for t in exam.texts}
    assert len(options) > 2


def test_the_key_is_short_and_has_the_answers_to_the_printed_numbers(exam):
    key = pages(exam.folder / "sinav" / "anahtar.pdf")
    assert len(key) <= 2
    assert "--tohum 7" in key[0]
    for code, text in zip(exam.codes, exam.texts, strict=True):
        listed, answers = " ".join(key).split(code)[1], right_answers(customers(text))
        for number, id in (
            (2, "bd.uzaklik"),
            (3, "bd.kumeler"),
            (5, "bd.toplam"),
            (8, "cg.toplam"),
        ):
            assert re.search(rf"{number}\) ?{answers[id]}", listed)
        assert answers["bd.kumeler"][:4] not in text


def test_the_gradebook_has_every_student_and_no_zero_for_a_doubt(exam):
    assert column(exam, "ilk.xlsx", "Öğrenci") == NAMES
    assert column(exam, "ilk.xlsx", "Not (100)") == GRADES
    assert column(exam, "ilk.xlsx", "bd.uzaklik [puan]")[4:9] == [None, "?", "bekliyor", 0, "?"]
    assert column(exam, "ilk.xlsx", "Not", "Öğrenci sistemi") == GRADES
    assert column(exam, "ilk.xlsx", "Numara", "Öğrenci sistemi")[:2] == ["0101", "0102"]
    assert column(exam, "ilk.xlsx", "Numara", "Teslim etmeyenler") == ["0105"]
    assert "başka bir öğrencinin" in column(exam, "ilk.xlsx", "Dikkat")[6]
    book = openpyxl.load_workbook(exam.folder / "ilk.xlsx")
    assert [book["Notlar"][cell].data_type for cell in ("A2", "C2", "D2")] == ["s", "f", "f"]


def test_an_objection_and_a_make_up_join_the_same_gradebook(exam):
    after = [*GRADES[:2], 97, *GRADES[3:8], 93, *GRADES[9:]]
    assert column(exam, "sonuc-2/notlar.xlsx", "Not (100)") == after
    assert column(exam, "sonuc-3/notlar.xlsx", "Not (100)") == [*after[:4], 20, *after[5:]]
    written = [
        column(exam, f, "bd.toplam", "Yanıtlar") for f in ("ilk.xlsx", "sonuc-3/notlar.xlsx")
    ]
    assert written[0] == written[1]
    letter = next((exam.folder / "sonuc-3/geri-bildirim").glob("03-*")).read_text("utf-8-sig")
    assert "öğretmen puanladı (3 / 6)" in letter


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_works_out_the_changed_grades(exam, tmp_path):
    """The file was saved with no results, so these are LibreOffice's own."""
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", tmp_path]
    subprocess.run([*command, exam.folder / "sonuc/notlar.xlsx"], check=True, capture_output=True)
    for sheet, name in (("Notlar", "Not (100)"), ("Öğrenci sistemi", "Not"), ("Notlar", "Durum")):
        theirs = [each or None for each in column(exam, tmp_path / "notlar.xlsx", name, sheet)]
        assert theirs == column(exam, "sonuc-2/notlar.xlsx", name, sheet)


def test_feedback_names_the_first_mistake_and_tells_namesakes_apart(exam):
    printed = pages(exam.folder / "sonuc" / "geri-bildirim.pdf")
    letters = sorted((exam.folder / "sonuc" / "geri-bildirim").iterdir())
    assert [file.name for file in letters[-2:]] == ["10-ali-can-0110.txt", "11-ali-can-0111.txt"]
    for texts in (printed, [letter.read_text("utf-8-sig") for letter in letters]):
        assert len(texts) == len(NAMES)
        assert all(f"{NAMES[n]} (0{101 + n})" in text for n, text in enumerate(texts))
        assert [n for n, t in enumerate(texts) if "İlk hata şurada: B ile D: kümeler" in t] == [3]
        assert "Doğrusu" not in texts[4] + texts[6]
        assert "Işık" not in texts[6]
        assert "<b>önemli</b>#emph[çok]" in "".join(texts[8].split())


def test_the_summary_is_one_page(exam):
    [text] = pages(exam.folder / "sonuc" / "ozet.pdf")
    assert "95,7 Ortalama" in text
    assert "Teslim etmeyenler: Çağrı Döz (0105)" in text


def test_homework_is_graded_against_all_that_was_set(exam):
    # One of lesson 1's sixteen checked questions and exercise 2.1's six.
    assert column(exam, "sonuc-4/notlar.xlsx", "Not (100)") == [None, 4.5, *[None] * 9]
    assert len(column(exam, "sonuc-4/notlar.xlsx", "Numara", "Teslim etmeyenler")) == 10

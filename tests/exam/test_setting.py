"""`kumeleme sinav`: which variants it deals, in any course, and what it refuses."""

import hashlib
import re
import subprocess
import sys
from pathlib import Path

import pytest
from courses import edit, pdf_text
from papers import pages, sheets

from kumeleme.authoring import Dice
from kumeleme.authoring.variants import practice_codes


def numbers(folder):
    return [int(n) for n in re.findall(r"Sayın (\d+)", " ".join(pages(f"{folder}/kagitlar.pdf")))]


def test_no_sheet_has_the_pages_numbers_or_a_practice_variants(run, small_course):
    small_course(largest=13)
    public = {4, *(Dice(f"{code}/zar").integer(4, 13) for code in practice_codes())}
    secret = set(range(4, 14)) - public
    done = run("sinav", "Zar Atma", "--sayi", 8, "--tohum", 1, "--moodle", 2)
    assert set(numbers("sinav")) == secret
    assert "“zar” alıştırmasının varyantları herkese yetmedi" in done.err
    in_moodle = re.findall(r"Sayın (\d+)", Path("sinav/moodle.xml").read_text("utf-8"))
    assert in_moodle
    assert set(map(int, in_moodle)) <= secret


def test_an_exercise_whose_variants_are_all_on_the_site_is_refused(run, small_course):
    small_course(largest=5)
    done = run("sinav", "1", "--sayi", 1)
    assert (done.code, Path("sinav").exists()) == (1, False)
    assert "bütün varyantları sitede" in done.err


def test_an_exam_is_new_each_time_and_its_seed_brings_it_back(run, small_course):
    small_course(largest=90)
    exam = ("sinav", "zar", "--moodle", 0, "--sayi")
    seed = run(*exam, 2).out.split()[-1]
    assert run(*exam, 2).out.split()[-1] != seed
    run(*exam, 2, "--tohum", seed)
    run(*exam, 3, "--tohum", seed)
    for name in ("kagitlar.pdf", "anahtar.pdf", "sinav.json"):
        assert Path("sinav", name).read_bytes() == Path("sinav-3", name).read_bytes()
    assert numbers("sinav-4")[:2] == numbers("sinav")
    assert not Path("sinav/moodle.xml").exists()


def test_another_course_is_set_and_graded(run, small_course):
    small_course(largest=90)
    assert run("sinav", "1", "--sayi", 2, "--hepsi", "--cozumler", "--cikti", "s").code == 0
    printed = " ".join(pages("s/kagitlar.pdf"))
    assert [printed.count(text) for text in ("Ad soyad:", "Yorum")] == [2, 2]
    assert " ".join(pages("s/anahtar.pdf")).count("Şundan.") == 1
    assert " ".join(pages("s/cozumler.pdf")).count(f"Yanıt: {numbers('s')[0] ** 2} ") == 1
    first, second = sheets("s/yanitlar.xlsx")["Yanıtlar"]
    assert (first["ogrenci"], first["surum"], first["z.yorum"]) == ("Kâğıt 1", "1", None)
    square = numbers("s")[0] ** 2
    rows = [f"A;{first['varyant']};{square}", f"B;{second['varyant']};{square}"]
    Path("t.csv").write_text("\n".join(["ogrenci;varyant;z.kare", *rows]), encoding="utf-8")
    small_course(largest=20)
    done = run("denetle", "t.csv", "--json", "--sinav", "s/sinav.json")
    assert [done.of(name, "score")["z.kare"] for name in "AB"] == [1, 0]
    Path("s/t.csv").write_text(f"ogrenci;varyant;z.kare\n{rows[0]}\nB{rows[0]}", encoding="utf-8")
    assert "kodunu A de yazmış; yanıtlar notlanmadı" in run("denetle", "s/t.csv", "--json").err


def test_the_course_is_found_from_a_folder_inside_it(run, small_course, monkeypatch):
    assert "Kümeleme (paketle gelen" in run("sinav", "yok", "--sayi", 1).out
    small_course(largest=90)
    monkeypatch.chdir("docs/dersler")
    assert run("sinav", "zar", "--sayi", 1).out.startswith("Ders dizisi: Başka/Ders\n")


def test_dice_changed_after_printing_hold_the_marks_of_a_table_with_no_exam_file(run, small_course):
    small_course(largest=90)
    square = Dice("S1-BBBBK/zar").integer(4, 90) ** 2
    trace = hashlib.sha256(" ".join(["4:90"] * 10).encode()).hexdigest()[:6]
    table = f"ogrenci;varyant;z.kare;iz\nA;S1-BBBBK;{square};zar={trace}"
    Path("t.csv").write_text(table, encoding="utf-8")
    assert run("denetle", "t.csv", "--json").of("A", "score") == {"z.kare": 1}
    small_course(largest=91)
    done = run("denetle", "t.csv", "--json")
    assert done.of("A", "score") == {"z.kare": None}
    assert "kâğıtlar basıldıktan sonra değişmiş" in done.err


def test_a_four_exercise_midterm_takes_four_pages_and_is_told_so(run):
    chosen = ("1.1=30", "2.1=20", "3.2=22,5", "5.1=27.5")
    done = run("sinav", *chosen, "--sayi", 2, "--moodle", 0, "--sure", 30)
    assert len(pages("sinav/kagitlar.pdf")) == 8
    assert re.search(r"31 soru, 100 puan; tahminen \d+ dakika.\nToplam 8 sayfa", done.out)
    assert "30 dakikaya sığmayabilir" in done.err
    assert "sorulmayanlar: bd.tur ve cg.tur" in done.err


def test_a_single_part_is_printed_with_the_steps_that_it_leans_on(run, monkeypatch):
    monkeypatch.setattr("kumeleme.exam.sheets._QUESTIONS_IN_A_PDF", 20)
    run("sinav", "bd.tur=4", "--sayi", 3, "--moodle", 0)
    assert [len(pages(f"sinav/kagitlar{end}.pdf")) for end in ("", "-2")] == [4, 2]
    text = pages("sinav/kagitlar.pdf")[0]
    assert re.search("Merkezleri B ile D üzerine koy.* 1. ?B ile D: tur sayısı 4 puan", text)
    assert "C ile G üzerine" not in text
    assert "Ara adım" in text


def test_a_question_that_ends_in_a_colon_is_not_called_a_step_to_skip(run, small_course):
    part = 'Open("z.a", "A", prompt="Şunu anlat:\\n\\n- Bir", solution="Şu.")'
    small_course(0, f'from kumeleme.authoring import *\ne = Exercise("zar", "Z", parts=[{part}])')
    edit(Path("docs/dersler/zar.md"), "{{ alistirma yorum }}", "")
    assert run("sinav", "1", "--sayi", 1, "--hepsi").code == 0
    text = pdf_text("sinav/kagitlar.pdf")
    assert "Şunu anlat:" in text and "Ara adım" not in text


def test_the_example_of_a_partition_names_no_row_of_another_exercise(run):
    assert run("sinav", "hy-birlestir", "hy-oku", "--hepsi", "--sayi", 1, "--moodle", 0).code == 0
    text = pdf_text("sinav/kagitlar.pdf")
    assert (text.count("UVX / YZ"), text.count("KLM / NP")) == (3, 0)


def test_a_lesson_with_nothing_that_varies_needs_the_option(run, small_course):
    fixed = 'e = Exercise("zar", "Z", parts=[Open("z.a", "A", prompt="Anlat.", solution="Şu.")])'
    small_course(0, f"from kumeleme.authoring import *\n{fixed}")
    assert "“yorum” adında bir alıştırma yok" in run("sinav", "1", "--sayi", 1).err
    edit(Path("docs/dersler/zar.md"), "{{ alistirma yorum }}", "")
    assert "--hepsi ekle" in run("sinav", "1", "--sayi", 1).err
    assert run("sinav", "1", "--sayi", 1, "--hepsi").code == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["yok", "--sayi", 1], "1  kumeleme: Kümeleme"),
        (["1"], "--liste --sayi"),
        (["1", "--sayi", 0], "1 ile 300 arasında"),
        (["1.9", "--sayi", 1], "1.1  iki-baslangic"),
        (["1.1=0", "--sayi", 1], "sıfırdan büyük"),
        (["1.1=40,3.2=60", "--sayi", 1], "boşlukla ayır"),
        (["1.1=40", "bd.toplam=5", "--sayi", 1], "iki kez seçilmiş"),
        (["1", "--liste", "yok.xlsx"], "Dosya bulunamadı"),
        (["1", "--sayi", 1, "--cikti", "."], "yanitlar.xlsx zaten var"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(run, tmp_path, arguments, cause):
    Path("yanitlar.xlsx").write_bytes(b"filled in")
    done = run("sinav", *arguments)
    assert done.code
    assert cause in done.err
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"filled in"]


def test_an_exam_reads_the_course_as_the_site_does(run, small_course):
    small_course(99)
    Path("docs").rename("icerik")
    Path("temel.yml").write_text("docs_dir: icerik\nextra: !!python/name:os.getcwd\n")
    edit(Path("mkdocs.yml"), "site_name", "INHERIT: temel.yml\nsite_name")
    shown = "```text\n# Başka\n\n{{ alistirma yok }}\n```\n\n<!-- {{ alistirma yorum }} -->\n"
    edit(Path("icerik/dersler/zar.md"), "# Zar atma", f"{shown}\n# Zar atma")
    assert run("sinav", "zar atma", "--sayi", 1).code == 0
    assert "1.1 Zar" in Path("sinav/moodle.xml").read_text(encoding="utf-8")


def test_loading_every_exercise_computes_no_figure():
    script = (
        "import sys; from kumeleme.loader.course import Course; "
        "assert all(lesson.tasks for lesson in Course().lessons); print(*sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    ours = [name for name in done.stdout.split() if name.startswith("kumeleme.lessons.")]
    assert [
        name for name in ours if name.endswith(("figures", "values", "runs", "results", "explore"))
    ] == []
    assert "matplotlib" not in done.stdout.split()


def test_every_exercise_loads_without_the_site_extra():
    script = (
        "import sys; sys.modules.update(dict.fromkeys(sys.argv[1:])); "
        "from kumeleme.loader.course import Course; "
        "print(sum(len(t.for_code('').keys()) for each in Course().lessons for t in each.tasks))"
    )
    absent = "markdown markdown_it mkdocs pypandoc jinja2 nbconvert emoji sklearn scipy pandas"
    command = [sys.executable, "-c", script, *absent.split()]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.stderr == ""
    assert int(done.stdout) > 200

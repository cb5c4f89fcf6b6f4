"""Code to run in the browser, in a course of an author's own."""

import math

import numpy as np
import pytest
from courses import edit, page_text, pdf_text
from python_pages import editor, output, run

from kumeleme import extensions, z_score
from kumeleme.authoring import Coding, WrongCode
from kumeleme.errors import InputError
from kumeleme.loader.examples import examples
from kumeleme.loader.pages import Jupyter, read_source
from kumeleme.site import node, packs

ORTAK = "KDV = 1.2\n\n\ndef vergili(fiyat: float) -> float:\n    return fiyat * KDV\n"
KODLAMA = """
from dersler.ortak import vergili
from kumeleme.authoring import Coding


def _ilk(fiyat, oran):
    return vergili(fiyat)


def kasada(fiyat, oran):
    return vergili(fiyat * (1 - oran))


girdiler = [(100, 0.5), (10, 0)]
kod = Coding("kasa", "Kasa", prompt="Düzelt.", starter=_ilk, solution=kasada, inputs=girdiler)
"""
TABLO = """```python
from pathlib import Path
from tempfile import mkdtemp

from xlsxwriter import Workbook

from kumeleme.report import analyse
from kumeleme.report.table import load_table

dosya = Path(mkdtemp(), "boy.xlsx")
with Workbook(dosya) as kitap:
    sayfa = kitap.add_worksheet()
    for n, satir in enumerate([("En", "Boy"), (1, 2), (2, 1), (1, 1), (9, 8), (8, 9), (9, 9)]):
        sayfa.write_row(n, 0, satir)
print(load_table(dosya).values.sum(), callable(analyse))
```

```python
import sklearn
```

## Uygulama

{{ kodlama kasa }}
"""


def test_an_authors_helpers_and_the_table_readers_reach_the_browser(course, page):
    course.write("dersler/ortak.py", ORTAK)
    course.write(course.module, course.module.read_text(encoding="utf-8") + KODLAMA)
    edit(course.page, "## Uygulama\n", TABLO)
    assert course.build()
    lesson = course.site / "dersler" / "indirim.html"
    assert "gereken sklearn paketi tarayıcıda yok" in page_text(lesson)
    assert "(1 - oran)" in pdf_text(course.site / "pdf" / "kitap.pdf").rpartition("Yanıtlar")[2]
    assert "MIT" in (course.site / "assets/lisanslar/python_calamine.txt").read_text(
        encoding="utf-8"
    )

    page.goto(lesson.as_uri())
    editor(page.locator("[data-code]").first)
    coding, (plain, table) = page.locator(".coding"), page.locator(".example[data-code]").all()
    assert run(plain) == ["360.0\n"]
    assert output(table) == run(table) == ["60.0 True\n"]
    run(coding, coding.locator("textarea").input_value() + " * (1 - oran)")
    assert coding.get_attribute("data-verdict") == "correct"


def test_a_coding_exercise_that_is_not_on_the_page_stops_the_build(course, caplog):
    course.write("dersler/ortak.py", ORTAK)
    course.write(course.module, course.module.read_text(encoding="utf-8") + KODLAMA)
    assert not course.build()
    assert "{{ kodlama kasa }} dersin sayfasında tam bir kez geçmeli." in caplog.text


def test_packing_again_runs_no_installer_and_gives_the_same_bytes(monkeypatch, tmp_path):
    kits = extensions.load().kits.values()
    first = packs.pack_files(kits, tmp_path)
    monkeypatch.delattr(node, "run")
    assert packs.pack_files(kits, tmp_path) == first
    assert packs.pack_files([], tmp_path) == {}


@pytest.mark.parametrize(
    ("cells", "obstacles"),
    [
        (
            ["import numpy", "from sklearn import svm\nm = svm", "n = m", "m = 1", "m + 1", "n"],
            ["", "sklearn", "sklearn", "", "", "sklearn"],
        ),
        (["a = [1]", "import scipy\na.append(scipy.pi)", "a"], ["", "scipy", "scipy"]),
        (["%time a = 1", "a", "display(2)"], ["IPython"] * 3),
        (["from kumeleme import kmeans", "import kumeleme.site"], ["", "kumeleme.site"]),
        (
            ["import dbm", "from urllib import request", "import urllib.parse"],
            ["dbm", "urllib", ""],
        ),
        (["open('silinen.csv')", "async def f(): 1", "await f()"], ["dosyalar", "", "IPython"]),
        (["from scipy.stats import *", "norm", "print(1)"], ["scipy", "scipy", ""]),
        (
            ["a = open('boy.csv').read()", "a", "print('yok.csv', 'veri')"],
            ["boy.csv", "boy.csv", ""],
        ),
        (
            ["y = 1", "open(f'veri/{y}.txt')", "import os\nos.listdir()"],
            ["", "1.txt", "dosyalar"],
        ),
    ],
)
def test_a_cell_that_needs_what_cannot_run_cannot_run(tmp_path, cells, obstacles):
    (tmp_path / "veri").mkdir()
    for name in ("boy.csv", "veri/1.txt"):
        (tmp_path / name).touch()
    (tmp_path / "a.py").write_text("".join(f"# %%\n{cell}\n\n" for cell in cells))
    source = read_source("defterler/a.py", "defterler/a.html", tmp_path / "a.py", Jupyter())
    found = examples(source, None, extensions.load()).values()
    assert ["".join(cell.obstacle.split()[1:2]) for cell in found] == obstacles


WEIGHTS, UNPORTABLE = np.array([1, 2]), np.random.default_rng(0)


def _weighted(x: float, power: int = 1) -> float:
    # Ağırlıklı.
    return (WEIGHTS * x**power).sum()


def _unchanged(x):
    return x


def _unportable(x):
    return x + UNPORTABLE.random()


def kok(x):
    return math.sqrt(_weighted(x)) * z_score([[0], [2]]).values[1, 0]


def coding(**changes):
    given = {"prompt": "", "starter": _unchanged, "solution": kok, "inputs": [(3,), (12,)]}
    return Coding("kok", "Kök", **{**given, **changes})


def test_the_shown_code_brings_what_it_uses():
    assert coding().code(_unchanged) == (
        "import math\nimport numpy as np\nfrom kumeleme import z_score\n\n"
        "WEIGHTS = np.array([1, 2])\n\n"
        "def _weighted(x, power=1):\n    # Ağırlıklı.\n    return (WEIGHTS * x**power).sum()\n\n"
        "def kok(x):\n    return x"
    )
    assert [case["expected"] for case in coding().key()["cases"]] == [3, 6]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"inputs": [(3,)]}, "en az iki girdi"),
        ({"inputs": [("a",), (1,)]}, "sayı dizisi olmalı"),
        ({"inputs": [(3,), (0,)]}, "başlangıç kodu bütün girdilerde doğru"),
        ({"starter": lambda x: x}, "def ile yazılmalı"),
        ({"starter": _weighted}, "aynı adlı parametreleri"),
        ({"starter": _unportable}, "“UNPORTABLE” okurun koduna taşınamıyor"),
        ({"mistakes": [WrongCode(lambda x: (3 * x) ** 0.5, "")]}, "hep aynı sonucu veriyor"),
    ],
)
def test_a_faulty_exercise_is_refused_with_its_place(changes, message):
    with pytest.raises(InputError, match=rf"test_runnable.py:\d+: .*{message}"):
        coding(**changes).key()

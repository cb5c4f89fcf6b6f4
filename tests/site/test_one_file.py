"""A lesson that is one Markdown file: its names, its fences and its questions."""

import json
import re
import sys

import pytest
from bs4 import BeautifulSoup
from courses import ROOT, edit, page_text

from kumeleme.authoring.variants import variant_code
from kumeleme.errors import InputError
from kumeleme.loader.course import Course
from kumeleme.loader.settings import read_settings

PAGE = r"""# Evler

Sonda bulunacak: {{ sonuc.orta }}.

```python
import pandas as pd

evler = pd.read_csv("evler.csv", index_col="yil")
x = 1
evler
```

Önce {{ x }}, ilk ev {{ evler.alan.iloc[0] }}, modülden {{ KAT }}. {{ sav evler.alan.max() > x }}

{{ tablo evler }}

```python gizle
import numpy as np

x, sonuc, rng = 2, {"orta": evler["alan"].mean()}, np.random.default_rng(0)
print("saklı")
```

Sonra {{ x }}.

```python sekil=evler
# alt: En büyüğü {{ evler.alan.max() }}.
# baslik: Alanlar, {{ len(evler) yazi }} evde.
open("cizildi.txt", "w").close()
ax.plot(rng.normal(size=3))
plt.xlabel("Yatay yazı")
plt.show()
```

```python kodsuz
%time cekilen = int(rng.integers(1000))
print("yalnız çıktı")
```

## Sorular

::: alistirma kare "Kare"
Veri: `a = 3`
Varyant: `zar.integer(3, 99)`

Kenarı {{ a }} olan kare.

::: her `ad, us in [("alan", 2), ("hacim", 3)]`
### {{ ad }} {#kare.{{ ad }}}
$a^{{ us }}$ kaçtır?

Yanıt: `a**us`
Hata `a * k for k in range(1, us)`: Çarpma; {{ a }}'nin kuvvetini al.
Çözüm: ${{ -a }}^{{ us }}$ değil.
:::

### Çekilen {#kare.cekilen}
Çekilen kaçtı?

Yanıt: `cekilen * KAT`
Çözüm: Bak.

### Hangileri {#kare.hangileri}
Hangileri kenardan büyüktür?

- [x] ${{ a }}^2$
- [ ] **sıfır**
  Hata: Sıfır küçüktür.
- [x] çevre

Çözüm: İkisi.

### Adı {#kare.adi}
Adı nedir?

Yanıt: kare
yanit: düzgün dörtgen
İpucu: İlk paragraf.

İkinci paragraf.
Çözüm: Kare.
:::

{{ yanitlar }}
"""
NOTEBOOK = (
    "# %% [markdown]\n# # Defter\n\n# %%\ny = 7\n\n# %% [markdown]\n# Bu {{ y }}, o {{ x }}.\n"
)


def tasks_of(course):
    return Course(read_settings(course.config)).lessons[0].tasks


@pytest.fixture(autouse=True)
def forgetting_modules(monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setenv("MPLBACKEND", "svg")
    yield
    for name in [name for name in sys.modules if name.partition(".")[0] == "dersler"]:
        del sys.modules[name]


def test_the_page_the_key_and_the_exam_agree(starter):
    starter.write(starter.page, PAGE)
    starter.write(starter.module, "KAT = 5\n")
    starter.write("docs/dersler/evler.csv", "yil,alan,p\n2020,60,0.004\n2021,90,\n")
    starter.write("docs/defterler/indirim.py", NOTEBOOK)
    assert starter.build()
    file = starter.site / "dersler" / "indirim.html"
    text, page = page_text(file), BeautifulSoup(file.read_text(encoding="utf-8"), "html.parser")
    for said in ("bulunacak: 75.", "Önce 1, ilk ev 60, modülden 5.", "Sonra 2.", "yalnız çıktı"):
        assert said in text
    assert "yil alan p 2020 60 0,004 2021 90 –" in text
    assert not any(hidden in text for hidden in ("saklı", "cekilen", "xlabel"))
    figure = page.select_one("#sekil-evler")
    assert figure.figcaption.get_text() == "Şekil 1.1. Alanlar, iki evde."
    assert figure.select_one("[aria-label='En büyüğü 90.']") and "Yatay yazı" in str(figure)
    assert "Bu 7, o 2." in page_text(starter.site / "defterler" / "indirim.html")

    (drawn := starter.page.with_name("cizildi.txt")).unlink()
    (task,) = tasks_of(starter)
    key = json.loads((starter.site / "anahtar.json").read_bytes())
    keys = key["lessons"][0]["exercises"][0]["parts"]
    assert json.loads(json.dumps(task.original.keys())) == keys and not drawn.exists()
    # numpy's generator gives 850 first, whatever the figure has drawn from it.
    assert [part["answer"] for part in keys[:3]] == ["9", "27", "4250"]
    kinds = [type(part).__name__ for part in task.original.parts]
    assert kinds == ["Number", "Number", "Number", "Choices", "ShortText"]
    *_, several, short = task.original.parts
    assert (several.correct, several.mistakes) == ([0, 2], [(1, "Sıfır küçüktür.")])
    assert short.accept == ["kare", "düzgün dörtgen"]
    assert short.hints == ["İlk paragraf.\n\nİkinci paragraf."]
    side = task.varied.data_for(code := variant_code("S", 1))
    cube = task.for_code(code).parts[1]
    assert (cube.id, cube.value, len(cube.mistakes)) == ("kare.hacim", side**3, 2)
    assert cube.solution == f"${{(-{side})}}^{{3}}$ değil."


def test_the_starter_sets_the_variants_that_the_released_one_did(starter):
    (new,) = tasks_of(starter)
    released = {}
    exec((ROOT / "tests/released/starter/indirim.py").read_text(encoding="utf-8"), released)
    old = released["alistirma"]
    assert new.varied.trace == old.trace
    for code in (variant_code("S", number) for number in range(20)):
        ours, theirs = new.for_code(code), old.variant(code)
        assert (ours.intro, ours.keys()) == (theirs.intro, theirs.keys())
        assert [part.solution for part in ours.parts] == [part.solution for part in theirs.parts]


SLIPS = [
    ("Çözüm: {{ ara }}", "Çözümü: {{ ara }}", "“Çözümü” burada bir alan değil"),
    ("Yanıt: `son` lira", "Cevap: `son` lira", "“Cevap” burada bir alan değil"),
    ("Yanıt: `son` lira", "Yanıt: 504", "Yanıtı hesaplat"),
    ("Yanıt: `son` lira", "Yanıt: `sonn` lira", "Şunu mu demek istedin: “son”?"),
    ("Hata `fiyat * ilk`:", "Hata `fiyat * ilk`", "Bilinen hata şöyle yazılır"),
    ("Hata `fiyat * ilk`:", "Hata:", "Yanlış yanıtı da yaz"),
    ("indirim {#canta.son}", "indirim", "kimliğiyle biter"),
    ("{{ ara * ikinci }}", "{{ ara / 0 }}", "ZeroDivisionError"),
    ("{{ ara * ikinci }}", "{{ 56 }}", "{{ duz 56 }}"),
    ("::: alistirma canta", "::: alistrma canta", "Blok şöyle açılır"),
    ("::: defter vitrin\nV", "::: defter vitrin\n::: defter b\nV", "Bu blok kapanmıyor"),
    ("```python sekil=fiyatlar", "```python gizli", "gizle, kodsuz"),
    ("`fiyat, ilk, ikinci = 800, 0.3, 0.1`", "`800, 0.3, 0.1`", "adlarıyla birlikte"),
    ("print(son)", "print(sonn)", "NameError"),
    ("Yanıt: `son` lira", "Koordinatlar: `[son]`\nYanıt: `son`", "sütunların adlarını ver"),
    ("Yanıt: `son` lira", "Koordinatlar: `'AB', [son], 'x'`\nYanıt: `son`", "1 satır var"),
]


@pytest.mark.parametrize(("old", "new", "message"), SLIPS)
def test_a_slip_is_told_with_its_line(starter, old, new, message):
    line = edit(starter.page, old, new)
    with pytest.raises(InputError) as raised:
        tasks_of(starter)
    assert f"docs/dersler/indirim.md:{line}: " in str(raised.value)
    assert message in str(raised.value)


def test_a_name_with_two_meanings_is_refused(starter):
    starter.write(starter.module, "oran = 0.5\n")
    edit(starter.page, "print(son)", "oran = 0.2")
    edit(starter.page, "Kasada kaç", "{{ oran }} Kasada kaç")
    with pytest.raises(InputError, match=r"“oran” birkaç yerde .*sayfanın kodu ve dersler.indirim"):
        tasks_of(starter)


def test_one_build_reports_faults_of_every_kind(starter, caplog):
    lines = [
        edit(starter.page, "neden toplanmaz?", "neden 30 etmez?"),
        edit(starter.page, "{{ son }} liradır", "{{ sonn }} liradır"),
        edit(starter.page, "< ilk + ikinci", "> ilk + ikinci"),
        edit(starter.page, "düşmüş olan", r"$\yokboyle$"),
        edit(starter.page, "## Uygulama", "## [Uygulama](yok.md)"),
        edit(starter.page, "plt.ylabel", "plt.ylabl"),
        edit(starter.page, "İki oranı toplamışsın.", "İki bin değil."),
        edit(starter.page, "{{ fiyat * ilk }}", "{{ fiyat * ilkk }}"),
    ]
    starter.write("docs/bozuk.md", "---\ncalistir: true\n---\n```python\n1 / 0\n```\n\n{{ x }}\n")
    assert not starter.build()
    told = re.findall(r"docs/(\S+):(\d+): ", caplog.text)
    assert sorted(told) == sorted(
        [("bozuk.md", "5"), *(("dersler/indirim.md", str(n)) for n in lines)]
    )


def test_a_broken_block_or_an_unknown_widget_hides_no_other_fault(starter, caplog):
    page = [
        *("# Ders", "", '::: alistirma a "A"', "### Soru {#a.b}", "Kaç?", "", "Çözüm: {{ yok }}"),
        *("", "## Sonra", "", "::: deftr not", "Yaz.", ":::", "", ":::", "", "Tam 360 lira.", ""),
        *("{{ sekil s }}", "", "[Kırık](yok.md)", "", "{{ yanitlar }}", ""),
    ]
    starter.write(starter.page, "\n".join(page))
    starter.write(
        starter.module,
        "from kumeleme.authoring import Explorable, Figure\n"
        's = Figure("s", lambda ax: None, alt="Boş.", explore=Explorable("yok", {}))\n',
    )
    assert not starter.build()
    told = re.findall(r"indirim\.(md|py):(\d+): ", caplog.text)
    assert sorted(told) == sorted([("py", "2"), *(("md", str(n)) for n in (3, 7, 11, 15, 17, 21))])


def test_loading_an_exercise_runs_no_module_that_it_does_not_need(starter):
    heavy = "import math as m\nfrom kumeleme.authoring import Table\n"
    heavy += "from .veri import KAT as K\n1 / 0\n"
    for name, code in {"__init__": "", "agir": heavy, "veri": "KAT = 5\n"}.items():
        starter.write(f"dersler/indirim/{name}.py", code)
    edit(starter.page, "Kasada kaç", "{{ m.isqrt(K) }} {{ Table.__name__ }} {{ son }} Kasada kaç")
    assert "2 Table 504 Kasada" in tasks_of(starter)[0].original.parts[1].prompt

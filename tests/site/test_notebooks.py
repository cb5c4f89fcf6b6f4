"""A notebook as people save it from Jupyter is a page."""

import base64
import io

import nbformat
import pytest
from accessibility import violations
from bs4 import BeautifulSoup
from courses import edit, page_text
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image
from python_pages import editor, output, run

from kumeleme.loader.outputs import blocks

PLUGIN = """  - mkdocs-jupyter:
      # Sayfa olacak defterler. Her derlemede baştan çalıştırılırlar.
      include: ["*.ipynb", "defterler/*.py", "defterler/*.md"]
      execute: true
"""
PROSE = r"""# Ölçümler 2024

Adımlar:
- oku
  - temizle

Formül $$x^{{2}}$$ ve $ a_1 $, ~~eski~~. [Aşağı](#Son-Bölüm), [ders](../dersler/indirim.md).
![rozet](https://example.org/rozet.svg) ![nokta](attachment:nokta.png)

```python
open("calisti.txt", "w")
```"""


def code(source, *tags, saved=None):
    outputs = [new_output("stream", text=saved)] if saved else []
    return new_code_cell(source, metadata={"tags": list(tags)}, outputs=outputs)


def save(course, path, *cells):
    kernel = {"name": "conda-env-ders", "display_name": "Ders", "language": "python"}
    course.write(path, nbformat.writes(new_notebook(cells=cells, metadata={"kernelspec": kernel})))


def article(file):
    return BeautifulSoup(file.read_text(encoding="utf-8"), "html.parser").article


def test_an_ordinary_notebook_is_a_page_that_runs(new_course, capsys, page):
    Image.new("RGB", (3, 3)).save(png := io.BytesIO(), "png")
    attached = {"nokta.png": {"image/png": base64.b64encode(png.getvalue()).decode()}}
    new_course.write("docs/defterler/veri.csv", "artık\n1.5\n-2")
    save(
        new_course,
        "docs/defterler/olcum.ipynb",
        new_markdown_cell(PROSE, attachments=attached),
        code("a = 20", saved="bayat"),
        code("print(a + 1)"),
        code("parola = 'GİZLİ'", "remove_cell"),
        code("print(len(parola)) # GİZLİ", "hide-input"),
        code("print('GİZ' + 'Lİ')", "remove-output"),
        code("len(parola) * 2"),
        new_markdown_cell("GİZLİ not", metadata={"tags": ["remove-cell"]}),
        code("import pandas as pd\npd.read_csv('veri.csv')"),
        code("from IPython.display import *\ndisplay(Math(r'\\hat y'), Markdown('**kalın**'))"),
        code("from tqdm import tqdm\nfor _ in tqdm(range(3)): pass\nprint('\\x1b[31mal\\x1b[0m')"),
        code("import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.savefig('kayit.png');"),
        code("display(HTML('<script>alert(1)</script>'), IFrame('https://example.org', 9, 9))"),
        code("import warnings\nwarnings.warn('dikkat')\n1 / 0", "raises-exception"),
        new_markdown_cell("## Son Bölüm\n\n![kayıt](kayit.png)"),
    )
    assert new_course.build()
    (warning,) = capsys.readouterr().err.splitlines()
    assert "olcum.ipynb, 12. hücre, 1. satır: Grafiğin alt metni yok" in warning
    file = new_course.site / "defterler/olcum.html"
    shown, text = article(file), page_text(file)
    assert shown.select_one("li li").text == "temizle" and shown.s.text == "eski"
    assert len(shown.select(".katex")) == 3 and shown.strong.text == "kalın"
    assert [td.text for td in shown.select(".dataframe tbody td")] == ["1.5", "-2.0"]
    assert shown.select_one(".ansi-red-fg").text == "al"
    assert (text.count("/3 ["), text.count("3/3 [")) == (1, 1)
    assert [image["src"][:10] for image in shown.select("img")] == [
        *["data:image"] * 2,
        "kayit.png",
    ]
    assert {"#son-bolum", "../dersler/indirim.html"} <= {a["href"] for a in shown.select("a")}
    assert text.count("sayfada gösterilemiyor") == 2 and not shown.select("script, iframe")
    assert "UserWarning: dikkat ZeroDivisionError" in text and "ipykernel" not in text
    assert "gösterilmeyen bir hücreye dayanıyor. 10" in text and "bayat" not in text
    assert not list(new_course.folder.rglob("calisti.txt"))
    assert not any("GİZLİ".encode() in data for data in new_course.files().values())
    nbformat.validate(nbformat.read(file.with_suffix(".ipynb"), as_version=4))

    page.goto(file.as_uri())
    editor(page.locator("[data-code]").first)
    first, second, *_ = page.locator(".example[data-code]").all()
    assert output(second) == ["21\n"]
    first.locator("textarea").fill("a = 30")
    assert run(second) == ["31\n"]
    assert violations(page) == []


def test_the_plugins_options_hold(new_course):
    options = """  - mkdocs-jupyter:
      include: ["*.ipynb", "*.md", "betik/*.py"]
      ignore: ["taslak/*"]
      execute: true
      execute_ignore: ["agir.ipynb"]
      remove_tag_config: {remove_input_tags: [sakla, ortme]}
"""
    edit(new_course.config, PLUGIN, options)
    save(new_course, "docs/agir.ipynb", code("1 / 0", saved="kayıtlı"))
    save(new_course, "docs/taslak/a.ipynb", code("1 / 0"))
    save(new_course, "docs/betik/es.ipynb", code("6 * 7", "ortme"))
    new_course.write("docs/betik/es.py", "# %%\n1 / 0")
    new_course.write("docs/betik/b.py", "# %%\n6 * 8")
    new_course.write("docs/yardimci.py", "1 / 0")
    kernel = "jupyter:\n  kernelspec: {name: python3, language: python, display_name: P}"
    new_course.write("docs/m.md", f"---\n{kernel}\n---\n\n# M\n\n```python\n6 * 9\n```\n")
    assert new_course.build()
    site = new_course.site
    assert "kayıtlı" in page_text(site / "agir.html")
    assert "42" in (paired := page_text(site / "betik/es.html")) and "6 * 7" not in paired
    assert "48" in page_text(site / "betik/b.html") and "54" in page_text(site / "m.html")
    assert not (site / "taslak/a.html").exists() and not (site / "yardimci.html").exists()


@pytest.mark.parametrize(
    ("plugin", "shown"),
    [
        ("", "42"),
        ("  - mkdocs-jupyter\n", "kayıtlı"),
        ("  - mkdocs-jupyter: {execute: true, show_input: false}\n", "Kare 42 Bu"),
    ],
)
def test_whether_a_notebook_runs(course, plugin, shown):
    edit(course.config, PLUGIN, plugin)
    edit(course.config, "nav:\n", "nav:\n  - kare.ipynb\n")
    save(course, "docs/kare.ipynb", new_markdown_cell("# Kare"), code("6 * 7", saved="kayıtlı"))
    assert course.build()
    assert shown in page_text(course.site / "kare.html")


def test_a_failed_cell_is_published_only_on_request(course, caplog):
    save(course, "docs/a.ipynb", code("a = 1"), code("b = 2\na / 0"))
    assert not course.build()
    assert "docs/a.ipynb, 2. hücre, 2. satır: Kod hata verdi. ZeroDivisionError" in caplog.text
    edit(course.config, "execute: true", "execute: true\n      allow_errors: true")
    assert course.build()
    assert "ZeroDivisionError" in page_text(course.site / "a.html")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"cells": [', "a.ipynb:1: Defter okunamıyor"),
        (nbformat.writes(new_notebook(cells=[code("import os\nos._exit(1)")])), "Python kapandı"),
    ],
)
def test_a_notebook_that_cannot_be_run_is_named(course, caplog, text, message):
    course.write("docs/a.ipynb", text)
    assert not course.build()
    assert message in caplog.text


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (["\radım 1", "\radım 2"], "adım 2"),
        (["uzun satır\rkısa\n"], "kısa satır\n"),
        (["uzun satır\r\x1b[Kkısa"], "kısa"),
        (["a\r\nb\r\n"], "a\nb\n"),
        (["12\b\b34 <b>"], "34 &lt;b&gt;"),
    ],
)
def test_a_line_is_left_as_a_terminal_leaves_it(written, shown):
    (printed,) = blocks([new_output("stream", text=text) for text in written], "")
    assert printed.text == shown

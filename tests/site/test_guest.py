"""The plugin in a site that was there before it, and notebooks as people keep them."""

import json

import pytest
from bs4 import BeautifulSoup
from courses import edit, page_text, pdf_text
from PIL import Image

from kumeleme.errors import InputError
from kumeleme.site.plugin import build_site

CONFIG = """site_name: Atölye
site_url: https://example.org/atolye/
repo_url: https://example.org/depo
theme:
  name: material
  language: de
  custom_dir: overrides
  palette: {primary: teal}
  features: [navigation.tabs]
use_directory_urls: true
extra_css: [benim.css]
markdown_extensions:
  - toc: {permalink: true}
  - pymdownx.emoji:
      emoji_index: !!python/name:material.extensions.emoji.twemoji
      emoji_generator: !!python/name:material.extensions.emoji.to_svg
plugins:
  - search
  - tags
  - mkdocs-jupyter: {include: ["*.ipynb", "*.py"], execute: true, include_source: true}
  - kumeleme: {id: atolye}
nav: [index.md, notlar.md, hesap.md, Kısa ad: dersler/indirim.md, yaz.py, "oku #1.py"]
"""
FILES = {
    "mkdocs.yml": CONFIG,
    "overrides/main.html": '{% extends "base.html" %}{% block announce %}İLAN{% endblock %}',
    "docs/benim.css": "",
    "docs/index.md": "# Atölye\n\n{{ dersler }}\n\n{{ baskasinin }}\n\n<!-- material/tags -->\n",
    "docs/notlar.md": "---\ntags: [etiket]\n---\n# Notlar\n\n{{ ad }} {{ kod }} 42 "
    "![](https://example.org/rozet.svg) [kırık](yok.md)\n\n```python\n1 / 0\n```\n",
    "docs/hesap.md": "---\ncalistir: true\ntags: [hesap]\n---\nHesap\n=====\n\n"
    "```python\nx = 6 * 7\n```\n\nSonuç {{ x }}.\n",
    "docs/yaz.py": "# %%\nimport time\ntime.sleep(1)\nopen('ara.txt', 'w').write('taze');\n\n"
    '# %% tags=["remove-cell"]\nparola = "GİZLİ"\n',
    "docs/oku #1.py": "# %%\nprint(open('ara.txt').read().upper())\n",
    "docs/ara.txt": "bayat",
    "docs/.ipynb_checkpoints/a-checkpoint.ipynb": "bozuk",
}


def test_the_users_site_stays_theirs(starter, capsys):
    for name, text in FILES.items():
        starter.write(name, text)
    Image.new("RGB", (9, 9)).save(starter.page.with_name("kare.png"))
    edit(starter.page, "Kasada kaç", "![Bir kare](kare.png) [Not](../notlar.md) Kasada kaç")
    edit(starter.page, "Üst üste yapılan", 'Etiketi {{ fiyat }} lira olan "üründe"')
    edit(starter.page, "Bir ceket", ":smile: Bir ceket")
    assert starter.build()

    def page(path):
        text = (starter.site / path / "index.html").read_text(encoding="utf-8")
        return BeautifulSoup(text, "html.parser")

    lesson, home = page("dersler/indirim"), page("")
    assert lesson.body["data-md-color-primary"] == "teal" and "İLAN" in lesson.text
    assert all(map(lesson.select, (".md-tabs", ".md-search", ".md-source")))
    assert lesson.select(".md-sidebar--secondary") and not lesson.select(".menu")
    assert (lesson.select_one(".opening .eyebrow").text, lesson.select(".term")) == ("1. ders", [])
    assert lesson.title.text == "1. Kısa ad - Atölye" and "😄 Bir ceket" in lesson.text
    assert 'lira olan "üründe"' in lesson.select_one("meta[name=description]")["content"]
    sheets = [link["href"] for link in lesson.select("link[rel=stylesheet]")]
    assert sheets[-2:] == ["../../assets/site.css", "../../benim.css"]
    assert lesson.select_one("script[data-course]")["src"] == "../../assets/site.js"
    assert lesson.select_one(".exercise img")["src"] == "../kare.png"
    assert lesson.select_one(".exercise a[href='../../notlar/']")
    assert "{{ baskasinin }}" in home.text and "Etiketi 500 lira" in home.article.text
    assert home.select("article a[href='notlar/']") and home.select("article a[href='hesap/']")
    notes = page("notlar")
    assert "{{ ad }} {{ kod }} 42" in notes.text and notes.select_one(".md-tag").text.strip()
    assert "Sonuç 42." in page_text(starter.site / "hesap/index.html")
    index = str(json.loads((starter.site / "search/search_index.json").read_bytes())["docs"])
    assert "Bir çanta" in index and "= 504 lira" not in index
    assert "¶" not in pdf_text(starter.site / "pdf/kitap.pdf")

    reader = page("oku #1")
    assert "TAZE" in reader.article.text
    assert reader.select_one("a[download]")["href"] == "../oku%20%231.ipynb"
    assert not [file for file, data in starter.files().items() if "GİZLİ".encode() in data]
    language, link = capsys.readouterr().err.splitlines()
    assert "mkdocs.yml:6: Sitenin dili “de”" in language
    assert "notlar.md:6: Bağlantı bir yere çıkmıyor: yok.md" in link


@pytest.mark.parametrize("folder", [".", "docs", "docs/x"])
def test_a_site_is_not_written_among_its_sources(starter, folder):
    with pytest.raises(InputError, match="Ayrı bir klasör seç"):
        build_site(starter.config, starter.folder / folder)

"""Terms, skippable sections and parts, on pages that are set without a build."""

import random
import re

import markdown
import pytest
from bs4 import BeautifulSoup

from kumeleme.extensions import Extensions
from kumeleme.loader.assembly import Assembled
from kumeleme.loader.directives import Expanded
from kumeleme.loader.pages import read_source
from kumeleme.loader.settings import read_settings
from kumeleme.render.markup import EXTENSIONS
from kumeleme.site import search
from kumeleme.site.reading import with_skippables
from kumeleme.site.standings import standings
from kumeleme.site.terms import Terms
from kumeleme.site.walking import pieces

GLOSSARY = """# Sözlük

Işık
:   Görülen dalga. Bu *hiç* de az değildir. Başka adı: ziya.

Işık hızı (IH)
:   Boşluktaki hız.

Odak uzaklığı
:   Mercekle odağın arası.

Merkez
:   Orta.

Yük
:   Elektrik miktarı.

ARI
:   Bir kısaltma.
"""


def to_html(text):
    return markdown.markdown(text, extensions=[*EXTENSIONS], extension_configs=EXTENSIONS)


def course_of(folder, pages, nav="[]"):
    config = folder / "mkdocs.yml"
    config.write_text(f"site_name: x\nnav: {nav}\nplugins: [kumeleme: {{id: x}}]", encoding="utf-8")
    expanded = []
    for uri, text in pages.items():
        (file := folder / "docs" / uri).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        source = read_source(uri, uri.replace(".md", ".html"), file)
        expanded.append(Expanded(source, "\n".join(source.lines)))
    prose = {page.source.url: to_html(page.markdown) for page in expanded}
    return Assembled(read_settings(config), Extensions(), expanded, []), prose


def marks(folder, *lessons, other=""):
    """Of each lesson, and then of a page that is none: `words>entry`."""
    pages = {f"dersler/{n}.md": text for n, text in enumerate(lessons)}
    course, prose = course_of(folder, {**pages, "not.md": other, "sozluk.md": GLOSSARY})
    terms, found = Terms(course, prose), []
    for page in course.pages[:-1]:
        marked = terms.marked(page, prose[page.source.url])
        link = r'<a class="term" href="\.\./sozluk\.html#terim-([^"]*)">([^<]*)</a>'
        assert re.sub(link, r"\2", marked) == prose[page.source.url]
        found.append(" ".join(f"{words}>{entry}" for entry, words in re.findall(link, marked)))
    return found


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("IŞIĞIN yolu ve ışıklar", "IŞIĞIN>isik"),
        ("Ziyadan önce ışık\nhızıyla, sonra IH'nin", "Ziyadan>isik ışık\nhızıyla>isik-hizi"),
        ("İki odak uzaklıkları", "odak uzaklıkları>odak-uzakligi"),
        ("Yüksek, hiç, arı, ışıklı, Türkiye Merkez Bankası", ""),
        ("Sonuç: ARI'nın değeri. Merkezde", "ARI'nın>ari Merkezde>merkez"),
        ("## Işık\n\n`ışık` $yük$ [merkez](a.md) ![ışık](a.png)\n\n```\nyük\n```", ""),
        ("yük, yükü\n\n### A\n\nyüke\n\n## B\n\nyükten", "yük>yuk yükten>yuk"),
        ("Buna **yük** denir; yük korunur.", ""),
        ('*yük*{.terimsiz} <span class="terimsiz">ışık</span> yükü', "yükü>yuk"),
        ("---\nterimsiz: [ışık, yük treni]\n---\nışığı yük treninde yükü", "yükü>yuk"),
        ("---\nterimsiz: Işık, yük\n---\nyük ışık hızı", "ışık hızı>isik-hizi"),
        ("---\nterimsiz: true\n---\nyük", ""),
    ],
)
def test_what_is_marked(tmp_path, text, expected):
    assert marks(tmp_path, text, other="ışık") == [expected, ""]


def test_a_word_is_a_term_from_the_lesson_that_brings_it_in(tmp_path):
    twice = "\n\n## A\n\nyükü\n\n## B\n\nyüke"
    found = marks(tmp_path, twice, "**Yük** budur." + twice, twice)
    assert found == ["", "yükü>yuk yüke>yuk", "yükü>yuk", ""]


def test_a_stop_that_names_no_term_is_a_fault(tmp_path):
    pages = {"dersler/a.md": "---\nterimsiz: [yuk]\n---\n", "sozluk.md": GLOSSARY}
    course, prose = course_of(tmp_path, pages)
    ((place, message),) = Terms(course, prose).faults(course.pages[0])
    assert place.file.name == "a.md" and "“yuk”" in message


def test_a_skippable_section_ends_at_its_rank_its_box_or_the_footnotes():
    text = (
        "## A {.atlanabilir}\n\na\n\n### B {.atlanabilir}\n\nb\n\n!!! note\n    ## K\n\n## C\n\n"
        "!!! note\n    ### D {.atlanabilir}\n    d\n\nc[^1]\n\n### E {.atlanabilir}\n\ne\n\n[^1]: f"
    )
    sections = BeautifulSoup(with_skippables(to_html(text)), "html.parser")("section")
    for label in (section.p for section in sections):
        label.string = label.a["href"] if label.a else "-"
    words = [" ".join(section.get_text(" ").split()) for section in sections]
    assert words == ["#c A a #c B b Note K", "#c B b Note K", "- D d", "- E e"]


def test_any_markup_comes_through_whole():
    dice = random.Random(1)
    bits = ["<p>", "</p>", "<br>", "</div>", '<a title="a>b">', "<!-- <p> -->", "<", "'", "x", ">"]
    for _ in range(300):
        markup = "".join(dice.choices([*bits, "<svg><g></svg>"], k=12))
        assert "".join(piece.markup for piece in pieces(markup)) == markup


@pytest.mark.parametrize(
    ("nav", "parts"),
    [
        ("[Dersler: [dersler/a.md, Adı: dersler/b.md]]", ["", ""]),
        ("[Dersler: [Bir: [İç: [dersler/a.md]], İki: [dersler/b.md]]]", ["Bir", "İki"]),
        ("[dersler/a.md, Ekler: [dersler/b.md]]", ["", "Ekler"]),
    ],
)
def test_the_parts_are_the_sections_that_divide_the_lessons(tmp_path, nav, parts):
    pages = {"dersler/a.md": "---\nnumarasiz: true\n---\n# A", "dersler/b.md": "# B"}
    course, _ = course_of(tmp_path, pages, nav)
    assert list(standings(course).values()) == [(parts[0], ""), (parts[1], "2")]


def test_a_term_shows_all_its_definitions():
    found = search.entries(to_html("Yüz\n:   Surat.\n:   Bir sayı.\n\nGöz\n:   Organ."))
    assert [each.meaning for each in found] == ["Surat. <br>Bir sayı.", "Organ."]


@pytest.mark.parametrize(
    ("heading", "title"),
    [
        ("1. `<b>` ve *eğik* &amp; a<b", "1. <b> ve eğik & a<b"),
        (":material-flask: [Asit](a.md)[^n] $H_2O$", "Asit H_2O"),
        ("2 * 3, veri_seti ve C#", "2 * 3, veri_seti ve C#"),
    ],
)
def test_a_title_is_named_without_its_markup(tmp_path, heading, title):
    course, _ = course_of(tmp_path, {"dersler/a.md": f"# {heading}"})
    assert course.lessons[0].source.title == title

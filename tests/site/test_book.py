"""The book holds all that the page holds. Pages are set and printed here without MkDocs."""

import io
import random
import re
from itertools import count, pairwise

import markdown
import pandas as pd
import pypdf
import pypdfium2
import pytest
from bs4 import BeautifulSoup
from PIL import Image

from kumeleme.errors import InputError
from kumeleme.extensions import Extensions
from kumeleme.loader.assembly import Assembled
from kumeleme.loader.directives import PLACEHOLDER, Expanded
from kumeleme.loader.pages import read_source
from kumeleme.loader.references import cross_referenced
from kumeleme.loader.settings import read_settings
from kumeleme.render import commonmark, markup
from kumeleme.render import document as d
from kumeleme.site import books, katex, media

CM = 72 / 2.54
LEFT, RIGHT, BOTTOM, TOP = 2.75 * CM, 18.25 * CM, 2.3 * CM, 27.1 * CM


class Book:
    """`pages` is Markdown by path under `docs`. `BLOK0` stands for the first of `blocks`."""

    def __init__(self, folder, pages, blocks=(), config=""):
        (folder / "mkdocs.yml").write_text(
            f"site_name: Deneme\n{config}\nplugins:\n- kumeleme: {{id: deneme, lessons: dersler}}",
            encoding="utf-8",
        )
        expanded, prose = [], {}
        for uri, text in pages.items():
            (file := folder / "docs" / uri).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8")
            source = read_source(uri, uri.replace(".md", ".html"), file)
            page = Expanded(source, "\n".join(source.lines).replace("BLOK", PLACEHOLDER))
            for n in re.findall(r"BLOK(\d+)", text):
                page.blocks[f"{PLACEHOLDER}{n}"] = blocks[int(n)]
                page.places[f"{PLACEHOLDER}{n}"] = page.locate(f"{PLACEHOLDER}{n}")
            prose[source.url] = markdown.markdown(
                page.markdown, extensions=[*markup.EXTENSIONS], extension_configs=markup.EXTENSIONS
            )
            expanded.append(page)
        self.course = Assembled(read_settings(folder / "mkdocs.yml"), Extensions(), expanded, [])
        self.prose, faults = cross_referenced(self.course, prose)
        self.faults = [(place.file.name, place.line, message) for place, message in faults]

    def shown(self, url="dersler/a.html"):
        return " ".join(BeautifulSoup(self.prose[url], "html.parser").get_text().split())

    def pdf(self, url="pdf/dersler/a.pdf"):
        return books.pdfs(self.course)[url](self.course, self.prose)


def lesson(folder, text, blocks=(), config=""):
    return Book(folder, {"dersler/a.md": text}, blocks, config)


def texts(pdf):
    """Of each page, on one line."""
    pages = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))
    return [" ".join(re.sub("[\x02\xad\ufffe]", "", text).split()) for text in pages]


def printed(book, url="pdf/dersler/a.pdf"):
    return " ".join(texts(book.pdf(url)))


def picture(folder, name, size, format="PNG"):
    (folder / "docs" / "dersler").mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, "teal").save(folder / "docs" / "dersler" / name, format)


def pictures(pdf):
    """Each one's size in pixels, and its left, bottom, right and top on the page."""
    return [
        (found.get_px_size(), found.get_bounds())
        for page in pypdfium2.PdfDocument(pdf)
        for found in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    ]


class Writer:
    """Random Markdown, in which every word and every picture is one of a kind."""

    def __init__(self, seed, folder):
        self.dice, self.folder, self.serial = random.Random(seed), folder, count(1)
        self.words, self.sizes, self.notes, self.blocks = [], [], [], []

    def word(self, length=0):
        tail = "".join(self.dice.choices("abcçdeğıiklmoösşuü", k=length or self.dice.randint(1, 9)))
        self.words.append(f"q{next(self.serial)}{tail}x")
        return self.words[-1]

    def plain(self, most=8):
        return " ".join(self.word() for _ in range(self.dice.randint(1, most)))

    def footnote(self):
        self.notes.append(self.plain(20))
        return f"{self.word()}[^{len(self.notes)}]"

    def line(self, most=5):
        styles = ["{}", "{}", "**{}**", "*{}*", "~~{}~~", "=={}==", "`{}`", "<u>{}</u>", "{} ✅"]
        styles += ["[{}](https://example.org)", "{} $x^2$", '{} #"\\[ // =', "<span>{}</span>"]
        rare = [self.footnote, lambda: self.word(120), lambda: f"`{self.word(120)}`"]
        return " ".join(
            self.dice.choice(rare)()
            if self.dice.random() < 0.06
            else self.dice.choice(styles).format(self.plain(3))
            for _ in range(self.dice.randint(1, most))
        )

    def picture(self):
        size = (self.dice.choice([20, 300, 2500]) + next(self.serial), self.dice.choice([30, 3000]))
        self.sizes.append(size)
        picture(
            self.folder, name := f"{size[0]}.png", size, self.dice.choice(["PNG", "JPEG", "BMP"])
        )
        sized = self.dice.choice(["", "{ width=200 }", '{ width="60%" }', "{ height=2000 }"])
        return f"![resim]({name}){sized}"

    def table(self):
        across, down = self.dice.choice([(2, 3), (3, 45), (7, 3), (18, 2)])
        header = [self.word(self.dice.choice([1, 14])) for _ in range(across)]
        cell = self.line if down < 10 and across < 10 else self.plain
        rows = [header, ["--"] * across, *([cell(2) for _ in header] for _ in range(down))]
        table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
        return f"{table}\n\nTablo: {self.plain()}"

    def spans(self):
        def cell(tag):
            across, down = (self.dice.choice([1, 1, 2, 3]) for _ in "xy")
            return f'<{tag} colspan="{across}" rowspan="{down}">{self.word(10)}</{tag}>'

        rows = (
            "".join(cell(tag) for _ in range(self.dice.randint(1, 9))) for tag in ("th", "td") * 2
        )
        return f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"

    def output(self):
        columns = pd.MultiIndex.from_product(
            [[self.word(), self.word()], [self.word(12) for _ in "abcde"]]
        )
        index = pd.MultiIndex.from_product([[self.word()], [self.word(), self.word()]])
        frame = pd.DataFrame([[self.word() for _ in columns] for _ in index], index, columns)
        outputs = [d.Printed(self.plain(40)), d.Prose(d.Html(frame.to_html()))]
        self.blocks.append(d.Example(f"{self.word(150)}.{self.word()}()", outputs))
        return f"BLOK{len(self.blocks) - 1}"

    def code(self):
        lines = (
            self.dice.choice([self.plain, lambda: self.word(200)])()
            for _ in range(self.dice.choice([1, 13, 30]))
        )
        return f'```sh title="{self.word()}"\n' + "\n".join(lines) + "\n```"

    def items(self):
        mark = self.dice.choice(["-", "1.", "- [x]", "- [ ]"])
        return (
            "\n".join(f"{mark} {self.line(1)}" for _ in range(self.dice.choice([2, 50])))
            + f"\n\n{self.word()}"
        )

    def nested(self, depth):
        kind = self.dice.choice(["note", "warning", "tanim", "hata", "quote"])
        opening = self.dice.choice([f'!!! {kind} "{{}}"', f'??? {kind} "{{}}"', '=== "{}"'])
        body = "\n\n".join(self.block(depth + 1) for _ in range(2)).replace("\n", "\n    ")
        return f"{opening.format(self.plain(3))}\n\n    {body}"

    def block(self, depth=0):
        kinds = [self.picture, self.table, self.output, self.code, self.items, self.line]
        kinds += [
            lambda: f"{self.line(20)}:",
            lambda: f"{self.word()} {self.picture()} {self.word()}:",
            lambda: f"{self.picture()}\n\nŞekil: {self.line()}",
            lambda: f"{'#' * self.dice.randint(1, 6)} {self.line(2)}\n\n{self.line()}",
            lambda: f"> {self.line()}",
            lambda: f"{self.word()}\n:   {self.line()}\n\n{self.word()}",
            lambda: f"$$\n{' + '.join('x' * self.dice.choice([2, 60]))} \\tag{{{self.word()}}}\n$$",
        ]
        kinds += [self.spans] if depth == 0 else []
        kinds += [lambda: self.nested(depth)] * 3 if depth < 2 else []
        return self.dice.choice(kinds)()

    def page(self):
        body = "\n\n".join([self.plain(), f"# {self.plain(3)}", *(self.block() for _ in range(9))])
        return body + "".join(f"\n\n[^{n}]: {note}" for n, note in enumerate(self.notes, 1))


def holds(letters, word):
    """A long word may run over the end of a page, with footnotes between its halves."""
    cuts = range(len(word)) if len(word) > 99 else [0]
    return any(word[:at] in letters and word[at:] in letters for at in cuts)


@pytest.mark.parametrize("seed", range(10))
def test_every_word_and_picture_of_a_page_is_printed_inside_the_margins(tmp_path, seed):
    writer = Writer(seed, tmp_path)
    book = lesson(tmp_path, writer.page(), writer.blocks)
    pdf, inside = book.pdf(), []
    for number, page in enumerate(pypdfium2.PdfDocument(pdf), 1):
        text, boxes = page.get_textpage(), []
        for at in range(text.count_chars()):
            if (letter := chr(pypdfium2.raw.FPDFText_GetUnicode(text, at))).isalnum():
                left, bottom, right, top = text.get_charbox(at)
                assert left > LEFT - 2 and right < RIGHT + 2, (number, letter)
                if (
                    bottom > BOTTOM - 4 and top < TOP + 4
                ):  # else the running head or the page number
                    inside.append(letter)
                    boxes.append((round(bottom / 3), left, right))
        overprinted = [a for a, b in pairwise(sorted(boxes)) if a[0] == b[0] and b[2] < a[2] - 1.5]
        assert overprinted == [], number
    letters = "".join(inside)
    assert [word for word in writer.words if not holds(letters, word)] == []
    found = pictures(pdf)
    assert {size for size, _ in found} == set(writer.sizes)
    for _, (left, bottom, right, top) in found:
        assert LEFT - 1 < left < right < RIGHT + 1 and BOTTOM - 1 < bottom < top < TOP + 1


def test_boxes_tabs_ticks_and_sizes(tmp_path):
    picture(tmp_path, "r.png", (800, 400))
    book = lesson(
        tmp_path,
        '# A\n\n!!! warning\n    Bir.\n\n??? tip\n    İki.\n\n!!! note "Warning"\n    Üç.\n\n'
        '=== "P"\n\n    Pe.\n\n=== "R"\n\n    Re.\n\n- [x] Oku\n- [ ] Yaz ✅ 🚀\n\n'
        "![r](r.png){ width=200 }\n\n$$a = b \\tag{A}$$\n",
    )
    assert book.shown().startswith("A Uyarı Bir. İpucu İki. Warning Üç.")
    (text,), ((_, (left, _, right, _)),) = texts(pdf := book.pdf()), pictures(pdf)
    assert re.search(
        r"Uyarı Bir\..*İpucu İki\..*P Pe\. R Re\. ☑ Oku ☐ Yaz ✔ \[roket\].*\(A\)", text
    )
    assert right - left == pytest.approx(200 / 96 * 72)


def test_text_refers_to_numbered_things_with_the_right_suffix(tmp_path):
    picture(tmp_path, "r.png", (80, 40))
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    blocks = [
        d.Figure("ilk", "Boş", d.Html("Bak: @tablo-t."), (svg,)),
        d.Example(
            "", [d.Picture((tmp_path / "docs/dersler/r.png").read_bytes(), "image/png", "r")]
        ),
        d.Table("", ("x",), "l", (("y",),), id="hazir"),
    ]
    first = (
        "# A\n\n@sekil-r'de, @sekil-kod'ye, @tablo-t, @denklem-e'den, $\\eqref{e}$, `@sekil-r`.\n\n"
        "BLOK0\n\nBLOK1\n\nŞekil: Koddan {#sekil-kod}\n\n![r](r.png)\nŞekil: Resim {#sekil-r}\n\n"
        "BLOK2\n\n|a|\n|-|\n|$|x|$|\n\nTablo: Başlık { #tablo-t }\n\n$$a \\label{e}$$\n"
    )
    book = Book(tmp_path, {"dersler/a.md": first, "dersler/b.md": "# B\n\n@a/tablo-hazir"}, blocks)
    sentence = "Şekil 1.3'te, Şekil 1.2'ye, Tablo 1.2, Denklem 1.1'den, (1.1), @sekil-r."
    assert book.faults == []
    assert sentence in book.shown()
    assert '<a href="a.html#tablo-hazir">Tablo\xa01.1</a>' in book.prose["dersler/b.html"]
    assert re.search(
        re.escape(sentence.replace("'", "’"))
        + r".*Şekil 1\.1\. Bak: Tablo 1\.2.*Şekil 1\.2\. Koddan.*Şekil 1\.3\. Resim"
        + r".*Tablo 1\.1 .*Tablo 1\.2\. Başlık a \| ?. ?\|.*\(1\.1\)",
        printed(book),
    )


BIBTEX = r"""@incollection{celik_01, author={Ay{\c{s}}e {\c{C}}elik and Işık, Can}, year=2001,
  title={Ankara ve İzmir Evleri}, booktitle={Konutlar}}
@book{anilmayan, author={Kimse}, title={Yok}, year=1999}"""


def test_citations_are_worded_in_turkish(tmp_path):
    (tmp_path / "k.bib").write_text(BIBTEX, encoding="utf-8-sig")
    text = "---\nbibliography: ../../k.bib\n---\n# A\n\n"
    text += "[bkz. @celik_01], @celik_01, a@b.c[^1]\n\n[^1]: Not."
    book = lesson(tmp_path, text)
    for words in (book.shown(), printed(book)):
        assert "(bkz. Çelik ve Işık 2001), Çelik ve Işık (2001), a@b.c" in words
        assert (
            "Kaynakça Çelik, Ayşe ve Can Işık. 2001. “Ankara ve İzmir Evleri”. Konutlar içinde."
            in words
        )
        assert "Kimse" not in words


@pytest.mark.parametrize(
    ("text", "bibtex", "file", "line", "said"),
    [
        ("@sekil-yok", "", "a.md", 6, "bir yere çıkmıyor"),
        ("Şekil: Boşta {#sekil-a}", "", "a.md", 6, "bağlanamadı"),
        ("$$a \\label{x}$$\n\n$$b \\label{x}$$", "", "a.md", 6, "iki kez"),
        ("[@celik]", BIBTEX, "a.md", 6, "@celik kaynak dosyasında yok"),
        ("[@a]", "\n@book{a, title={", "k.bib", 2, "okunamıyor"),
    ],
)
def test_a_broken_reference_is_named_with_its_line(tmp_path, text, bibtex, file, line, said):
    (tmp_path / "k.bib").write_text(bibtex, encoding="utf-8")
    meta = "bibliography: ../../k.bib" if bibtex else "description: d"
    ((*place, message),) = lesson(tmp_path, f"---\n{meta}\n---\n# A\n\n{text}").faults
    assert place == [file, line]
    assert said in message


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Çince 中", "yazı tiplerinde “中”"),
        ("![r](bozuk.png)", "Resim okunamıyor"),
        ("<math><mi>x</mi></math>", "MathML"),
    ],
)
def test_what_cannot_be_printed_stops_with_its_line(tmp_path, text, said):
    book = lesson(tmp_path, f"# A\n\nÖnce.\n\n{text}")
    (tmp_path / "docs/dersler/bozuk.png").write_bytes(b"\x89PNG")
    with pytest.raises(InputError, match=rf"a\.md:5: .*{said}"):
        book.pdf("pdf/kitap.pdf")


def test_a_fault_of_no_one_page_is_put_down_to_the_settings(tmp_path):
    book = lesson(tmp_path, "# A")
    with pytest.raises(InputError, match=r"mkdocs\.yml:1: PDF dizilemedi"):
        books.Edition(book.course, book.prose).pdf("#panic()")


def test_a_film_a_diagram_and_a_link_point_to_the_site(tmp_path):
    text = (
        "# A\n\n![Deney](f.mp4)\n\n```mermaid\ngraph LR\naccTitle: Akış\na-->b\n```\n\n"
        "[Araç](../arac.html)\n\n"
        '<iframe src="https://example.org/v"></iframe>\n\n'
        '<video autoplay src="https://example.org/f.mp4"></video>'
    )
    book = lesson(tmp_path, text, config="site_url: https://example.org/ders")
    words = printed(book).replace(" ", "")
    for name in ("Video:Deney", "Diyagram:Akış"):
        assert f"{name}.Kâğıttagösterilemiyor.https://example.org/ders/dersler/a.html" in words
    assert "https://example.org/v" in words
    assert "https://example.org/ders/arac.html" in words
    page = BeautifulSoup(
        media.with_diagrams(media.waiting(book.prose["dersler/a.html"]), "dersler/a.html"),
        "html.parser",
    )
    assert "https://example.org/v" in page.iframe["srcdoc"]
    assert [(v.get("preload"), v.has_attr("autoplay")) for v in page("video")] == [
        (None, False),
        ("none", False),
    ]
    assert page.script["src"] == "../assets/mermaid.js"


def test_contents_index_preface_and_imprint(tmp_path):
    filler = "Dolgu sözü.\n\n" * 24
    pages = {
        f"dersler/{name}.md": f"# Ders {name}\n\n## Açılış\n\n{said}\n\n### Konu {name}\n\n{filler}"
        for name, said in zip(
            "abc", ("Yüksek turuncu.", "Dirseğin yükleri.", "**Dirsek**"), strict=True
        )
    }
    pages["sozluk.md"] = "# Sözlük\n\nYük\n:   a\n\nTur\n:   b\n\nDirsek\n:   c"
    pages["giris.md"] = f"---\nkitap: onsoz\n---\n# Önsöz\n\n{filler}"
    book = Book(tmp_path, pages, config="site_author: Yazan Kişi\ncopyright: '&copy; Hak'")
    _, imprint, contents, *_, index = found = texts(book.pdf("pdf/kitap.pdf"))
    page = {w: next(n for n, t in enumerate(found, 1) if w in t) for w in ("Dirseğin", "Dirsek")}
    assert "Yazan Kişi © Hak" in imprint
    assert re.search("Önsöz.*Ders a.*Konu a.*Dizin", contents) and "Açılış" not in contents
    assert f"Dirsek, {page['Dirseğin']}, {page['Dirsek']} Yük, {page['Dirseğin']} " in index
    assert "Tur" not in index


def test_no_page_is_left_nearly_empty_or_ends_in_a_heading(tmp_path):
    pages = {
        f"dersler/d{n}.md": "# Ders\n\n" + "Dolgu.\n\n" * n + "## Başlık\n\nSon."
        for n in (31, 26, 32, 21, 33, 28, 34, 23, 35, 24)
    }
    for text in texts(Book(tmp_path, pages).pdf("pdf/kitap.pdf"))[3:-1]:
        assert text.count("Dolgu") > 5
        assert not re.search(r"(Başlık|Ders) \d+$", text)


def test_a_heading_is_not_left_with_one_line(tmp_path):
    section = "## Başlık\n\nKısa.\n\n" + "Uzun söz. " * 40
    pages = {f"dersler/d{n}.md": "# Ders\n\n" + "Dolgu.\n\n" * n + section for n in range(26, 33)}
    for text in texts(Book(tmp_path, pages).pdf("pdf/kitap.pdf"))[3:]:
        assert text.count("Başlık") == text.count("Başlık Kısa. Uzun")


def test_a_tall_figure_stays_whole_and_the_text_fills_the_page_before_it(tmp_path):
    panel = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="238pt" height="200pt">'
        '<text y="20" font-family="Source Sans Pro">Pano{}</text></svg>'
    )
    figure = d.Figure("alti", "Altı", d.Html("Altyazı"), tuple(map(panel.format, range(6))))
    filler = "Dolgu.\n\n" * 12
    first, second = texts(lesson(tmp_path, f"# A\n\n{filler}BLOK0\n\n{filler}", [figure]).pdf())
    assert first.count("Dolgu") == 24
    assert second.count("Pano") == 6 and "Altyazı" in second


def test_a_section_that_can_be_skipped_says_so_and_is_marked_to_its_end(tmp_path):
    text = "# A\n\n## B {.atlanabilir}\n\nİç.\n\n### C\n\nAlt.\n\n## D\n\nDış."
    pdf = lesson(tmp_path, text).pdf()
    assert "A Atlanabilir B İç. C Alt. D Dış." in texts(pdf)[0]
    page = pypdfium2.PdfDocument(pdf)[0]
    ((left, bottom, _, top),) = (
        each.get_bounds() for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])
    )
    assert left < LEFT
    beside = page.get_textpage().get_text_bounded(LEFT, bottom, RIGHT, top)
    assert beside.split() == ["Atlanabilir", "B", "İç.", "C", "Alt."]


def test_the_book_is_set_in_the_sites_faces_and_names_its_parts(tmp_path):
    pages = {f"dersler/{name}.md": f"# Ders {name}\n\nfikir *₺* **ğİ**" for name in "ab"}
    nav = "nav:\n- Temel: [dersler/a.md]\n- İleri: [dersler/b.md]"
    pdf = Book(tmp_path, pages, config=nav).pdf("pdf/kitap.pdf")
    in_contents_and_text = re.findall(r"(\w+) \d\. Ders", " ".join(texts(pdf)))
    assert in_contents_and_text == ["Temel", "İleri"] * 2
    fonts = pypdf.PdfReader(io.BytesIO(pdf)).pages[-1]["/Resources"]["/Font"].values()
    families = {re.search(r"\+([^-]+)", font["/BaseFont"])[1] for font in fonts}
    assert families == {"SourceSerifPro", "SourceSansPro"}


def test_page_numbers_hold_when_each_chapter_moves_the_next(tmp_path):
    pages = {
        f"dersler/d{n}.md": f"# Ders{n}x\n\n" + "Dolgu.\n\n" * (28 if n else 35) + "## Son\n\nSon."
        for n in range(9)
    }
    found = texts(Book(tmp_path, pages).pdf("pdf/kitap.pdf"))
    for n in range(9):
        number = int(re.search(rf"Ders{n}x[ .]+(\d+)", found[2])[1])
        assert f"Ders{n}x Dolgu" in found[number - 1]
        assert f"Ders{n}x" not in found[number - 2].partition("Dolgu")[2]


def test_a_block_inside_html_is_printed(tmp_path):
    book = lesson(tmp_path, "# A\n\n<div>\nÖnce\n\nBLOK0\n\nsonra\n</div>", [d.Printed("çıktı")])
    assert "Önce çıktı sonra" in printed(book)


def test_no_heading_level_is_skipped(tmp_path):
    coding = d.Coding(
        "k", "K", d.Html(""), (), "", "", {"cases": [{"arguments": {}, "expected": 1}]}, None
    )
    book = lesson(tmp_path, "# A\n\nBLOK0\n\n##### B\n\n## C\n\n#### D\n\n# E", [coding])

    def levels(outline):
        return [levels(each) if isinstance(each, list) else each.title[0] for each in outline]

    assert levels(pypdf.PdfReader(io.BytesIO(book.pdf())).outline)[:2] == [
        "1",
        ["K", ["B"], "C", ["D"], "E"],
    ]


def test_macros_and_old_commands_are_set_on_the_page_and_in_print(tmp_path):
    text = (
        "# A\n\n$\\newcommand{\\R}{\\mathbb{R}}\\newcommand{\\kat}[1]{7#1}$ "
        "sonra $\\kat{y} \\in \\R$\n\n"
        "$$\\begin{equation}\\mbox{kutu} {\\rm d} {a \\over b} \\label{e}\\end{equation}$$\n\n"
        "$$\\begin{align}a &= b \\label{f} \\\\ \\textcolor{red}{c} &= d \\label{g}\\end{align}$$"
    )
    book = lesson(tmp_path, text)
    assert katex.faults(book.prose.values()) == []
    assert re.search(r"A sonra 7𝑦 ∈ ℝ kutu.*\(1\.1\).*\(1\.2\).*\(1\.3\)", printed(book))


def test_a_notebooks_markdown_is_read_as_jupyter_reads_it():
    html = commonmark.to_html(
        "| $|x|$ | b |\n|--|--|\n| $5 | $7 |\n\nBak: https://example.org/a_(b).\n\n"
        '<div class="alert alert-info">kutu $y_1$, 5$ ile 7$ <code>$z$</code></div>'
    )
    page = BeautifulSoup(html, "html.parser")
    assert [cell.get_text() for cell in page(["th", "td"])][1:] == ["b", "$5", "$7"]
    assert [f.tex for f in markup.formulas(html)] == ["\\vert{}x\\vert{}", "y_1"]
    assert page.a["href"] == "https://example.org/a_(b)"
    assert page.select_one(".admonition.info")


def test_a_very_long_word_a_table_in_a_cell_and_a_bell_are_printed(tmp_path):
    gene = "ACGT" * 300
    inner = "<table><caption>Ölçüler</caption><tr><td>en</td><td>boy</td></tr></table>"
    text = f"# A\n\n{gene}\n\n`{gene}`\n\n```\n{gene}\n```\n\nBLOK0\n\n"
    text += f"<table><tr><td>dış</td><td>{inner}</td></tr></table>"
    shown = printed(lesson(tmp_path, text, [d.Printed("bitti\a")]))
    assert shown.replace(" ", "").count(gene) == 3
    assert [words for words in ("Ölçüler", "en | boy", "dış", "bitti") if words not in shown] == []


@pytest.mark.parametrize(
    "tex",
    [
        r"\begin{cases}7 & 9\end{cases}",
        r"\begin{aligned}a &= 7 & 9 &= b\end{aligned}",
        r"\begin{aligned}a &= b \\ c &= \begin{dcases}7 & 9\end{dcases}\end{aligned}",
    ],
)
def test_the_columns_of_a_formula_stand_apart(tmp_path, tex):
    page = pypdfium2.PdfDocument(lesson(tmp_path, f"# A\n\n$$\n{tex}\n$$").pdf())[0].get_textpage()
    seven, nine = (page.get_charbox(page.search(digit).get_next()[0]) for digit in "79")
    assert nine[0] - seven[2] > 8

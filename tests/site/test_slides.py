"""What a deck takes from a lesson, and the PDF of all decks."""

import json
import random
import re
from collections import Counter
from html import unescape
from types import SimpleNamespace

import pypdfium2
import pytest
from courses import LESSONS, REVIEW, ROOT

from kumeleme.errors import Place
from kumeleme.render import document as d
from kumeleme.render.markup import AS_TYPED, to_html
from kumeleme.render.slides import choosing, fitting
from kumeleme.render.slides.deck import Deck
from kumeleme.render.slides.sentences import plain, sentences
from kumeleme.render.slides.typst import SlidePrinter
from kumeleme.site import decks

PX = 0.4  # points
FILLER = "Bu cümle yalnızca okuyan için yazıldı ve perdede bir işi yok. " * 5
FIGURE = d.Figure("f", "Boş", "", ('<svg viewBox="0 0 300 200"></svg>',))


def slides_of(markdown, **blocks):
    return list(
        fitting.slides(choosing.topics(to_html(markdown), {"FIGUREBLOCK0": FIGURE, **blocks}))
    )


def shown(slides):
    pieces = (piece for slide in slides for piece in (*slide.left, *slide.right))
    return " ".join(plain(piece.content.html) for piece in pieces if piece.style)


def printed(slides):
    printer = SlidePrinter()
    source = printer.deck(Deck("Dizi", "Ders", "", tuple(slides)))
    return pypdfium2.PdfDocument(printer.pdf(f'#show: slides.with(title: "Ders")\n{source}'))


def text_of(page):
    return " ".join(page.get_textpage().get_text_bounded().split())


@pytest.mark.parametrize(
    "text",
    [
        "Toplam 5.|Sonra böl.|Kaç kaldı?",
        "Prof. Dr. A. Yılmaz, II. Bayezid'i anlatır.|3 kişi dinler.",
        "“Gel. Otur.” dedi.|(Bkz. Ek. Orada yazar.)|Bitti.",
        "<strong>Birinci tur.</strong> Ata.|<em>Dur. Bak.</em>",
    ],
)
def test_a_sentence_ends_where_a_reader_would_end_it(text):
    assert sentences(text.replace("|", " ")) == text.split("|")


def test_structure_decides_what_is_projected_and_the_rest_is_notes():
    slides = slides_of(
        f"## Başlık\n\nAçılış.\n\nGevezelik. {FILLER}\n\n**Adım.** Topla.\n\n"
        f"Önce böl. Buna **oran** denir. Kuyruk. {FILLER}\n\nÖyleyse 2 + 3 = 5.\n\n"
        f"Şunlar gerekir:\n\n- kalem\n- kâğıt\n\nUzatma. {FILLER}\n\nPeki ya sen?"
    )
    assert shown(slides) == (
        "Açılış. Adım. Topla. Önce böl. Buna oran denir. Öyleyse 2 + 3 = 5. "
        "Şunlar gerekir: kalem kâğıt Peki ya sen?"
    )
    notes = "".join(slide.notes for slide in slides)
    assert re.findall("Gevezelik|Kuyruk|Uzatma", notes) == ["Gevezelik", "Kuyruk", "Uzatma"]
    assert [slide.kind for slide in slides] == ["plain", "statement"]
    assert [piece.click for piece in slides[0].left] == [0, 1, 2, 2, 3, 4, 5, 6]


def test_a_figure_does_not_stand_by_words_that_are_about_something_else():
    assert len(slides_of("## A\n\nİlk söz.\n\nFIGUREBLOCK0")) == 1
    assert len(slides_of("## A\n\nİlk söz.\n\nBaşka konu.\n\nFIGUREBLOCK0")) == 2


def wide(panels):
    drawn = tuple(f'<svg viewBox="0 0 238 200" id="{n}"></svg>' for n in range(panels))
    return d.Figure("g", "Boş", "Alt yazı.", drawn)


def test_what_a_figure_shows_stands_with_it_and_the_caption_gives_way_as_a_note():
    found = "Noktalar iki yanda toplanıyor; aralarında geniş bir boşluk var. " * 3
    (slide,) = slides_of(f"## A\n\nWIDEBLOCK1\n\n{found}", WIDEBLOCK1=wide(2))
    assert shown([slide]) == found.strip() and "Alt yazı." in slide.notes
    assert min(slide.left[0].widths) / 238 * 9 >= 19.8  # its labels, in pixels


def test_an_odd_last_panel_is_shown_by_the_one_before():
    figure = wide(3)
    slides = slides_of("## A\n\nWIDEBLOCK1", WIDEBLOCK1=figure)
    assert [s.left[0].content.panels for s in slides] == [figure.panels[:2], figure.panels[1:]]


def test_a_table_of_results_waits_for_the_step_that_gives_it():
    table = d.Table("", ("Ad",), "l", (("Ali",),) * 6)
    (slide,) = slides_of("## A\n\nÖnce 2 / 3 al. Kaç etti? Yaz:\n\nTABLEBLOCK1", TABLEBLOCK1=table)
    assert [piece.click for piece in slide.left + slide.right] == [0, 0, 1, 2]
    assert slide.right and "2\u00a0/\u00a03" in slide.left[0].content.html


def test_a_lesson_of_pure_prose_gives_the_start_of_each_paragraph():
    text = to_html("\n\n".join(f"Konu{letter} budur. {FILLER * 2}" for letter in "abc"))
    words = shown(fitting.slides(choosing.topics(text, {})))
    assert re.findall(r"Konu\w", words) == ["Konua", "Konub", "Konuc"]
    assert len(words) < len(FILLER * 2)


def test_an_author_puts_in_leaves_out_and_shows_again():
    table = d.Table("", ("Ad",), "l", (("Ali",),), id="adlar")
    slides = slides_of(
        "## Bir\n\n<!-- sunumda yok -->\nGizli.\n\nTABLEBLOCK1\n\n<!-- sunumda yok -->\n- gizli\n\n"
        f"<!-- sunumda -->\nİstenen. {FILLER}Sonu.\n\n<!-- sunumda yok -->\nFIGUREBLOCK0\n\n"
        "## İki {.atlanabilir}\n\nGizli.\n\n### Altı\n\n**Gizli.** O da.\n\n"
        "<!-- sunumda yok -->\n## Üç\n\nGizli.\n\n## Dört\n\n<!-- sunumda @tablo-adlar -->\nYine.",
        TABLEBLOCK1=table,
    )
    assert "gizli" not in shown(slides).lower()
    assert re.fullmatch("İstenen.*Sonu. Yine.", shown(slides))
    exhibits = [(s.title, p.content.id) for s in slides for p in s.left + s.right if p.is_exhibit]
    assert exhibits == [("Bir", "adlar"), ("Dört", "adlar")]


def test_a_mistyped_mark_is_reported():
    marks = ["sunumda", "sunum yok", "Sunumda", "sunumda @tablo-yok", "sunumu sonra gözden geçir"]
    page = SimpleNamespace(
        markdown="\n".join(f"<!-- {mark} -->" for mark in marks),
        blocks={},
        locate=lambda _: Place(ROOT / "ders.md", 1),
    )
    found = list(map(str, decks.unknown_marks(SimpleNamespace(lessons=[page]))))
    assert len(found) == 3
    assert all(map(str.__contains__, found, ["sunum yok", "Sunumda", "@tablo-yok sayfada yok"]))


def test_an_authors_own_slides_keep_their_address(tmp_path):
    (tmp_path / "pdf").mkdir()
    (tmp_path / "pdf" / "sunum.pdf").touch()
    lessons = [SimpleNamespace(source=SimpleNamespace(name=name)) for name in ("bir", "iki")]
    course = SimpleNamespace(lessons=lessons, settings=SimpleNamespace(docs=tmp_path))
    assert decks.free_urls(course, {"sunum/bir.html"}) == ["sunum/iki.html"]


def test_links_and_pictures_lead_to_the_same_files_from_a_deck():
    slides = slides_of("[a](../iki/#b) [c](#ç) [d](https://example.org/x)\n\n![e](../r%20s.png)")
    page = decks.page_of(Deck("<b>", "Ders", "", tuple(slides)), "dersler/bir/index.html", "kurs")
    assert re.findall(r'<(?:a|img)\b[^>]* (?:href|src)="([^"]*)', page.decode()) == [
        *("../dersler/iki/index.html#b", "../dersler/bir/index.html#%C3%A7"),
        *("https://example.org/x", "../dersler/r%20s.png"),
        *("../dersler/bir/index.html", "../pdf/sunum.pdf"),
    ]
    assert b"<b>" not in page


def test_a_fold_is_an_answer_that_waits_for_a_click_or_the_next_page():
    slides = slides_of('## Soru\n\n??? question "Neden?"\n    Çünkü öyle.\n\nSonrası.')
    assert [piece.click for piece in slides[0].left] == [0, 1, 2]
    _, asked, answered = map(text_of, printed(slides))
    assert ("Neden?" in asked, "Çünkü" in asked, "Çünkü öyle." in answered) == (True, False, True)


def test_each_question_of_a_slide_is_printed_before_its_answer():
    slides = slides_of(
        '??? question "Bir?"\n    !!! note "Elma"\n        Kırmızı.\n\n'
        '???+ note "Açık"\n    Görünür.\n\n??? question "İki?"\n    Armut.'
    )
    pages = list(map(text_of, printed(slides)))[1:]
    found = ["".join(re.findall("Bir|Elma|Görünür|İki|Armut", page)) for page in pages]
    assert found == ["Bir", "BirElmaGörünürİki", "BirElmaGörünürİkiArmut"]


def test_a_fold_in_a_block_is_an_answer_too():
    (slide,) = slides_of("NOTEBLOCK1", NOTEBLOCK1=d.Note("n", to_html("??? tip\n    Gizli.")))
    assert [plain(piece.content.html) for piece in slide.left if piece.is_answer] == ["Gizli."]


def test_what_the_book_leaves_out_is_on_no_slide_and_takes_its_mark_along():
    slides = slides_of("<!-- sunumda yok -->\n漢字\n{ .ekran }\n\nKalan *漢*{.ekran}söz.")
    assert shown(slides) == "Kalan söz."


def test_a_lesson_whose_slides_cannot_be_printed_is_still_published(starter, capsys):
    starter.page.write_text("---\ndescription: 漢字\n---\n# Ders\n\nMetin.", encoding="utf-8")
    assert starter.build()
    assert "“漢”" in capsys.readouterr().err
    (page,) = pypdfium2.PdfDocument(starter.site / decks.PDF)
    assert "sunum/indirim.html" in text_of(page)


def test_an_authors_markup_keeps_its_words_and_its_meaning():
    slides = slides_of(
        '# Ders\n\n# Kısım\n\n<ol type="a"><li>Şık</li></ol>\n\n'
        "<figure><p>Önce</p><table><tr><td>1</td></tr></table><figcaption>Alt</figcaption></figure>"
        '\n\n## Kod\n\n```py linenums="1"\nx = 1\n```\n\n'
        '<table><thead><tr><th colspan="2">Boy</th></tr>'
        "<tr><th>az</th><th>çok</th></tr></thead><tr><td>1</td><td>2</td></tr></table>"
    )
    contents = [piece.content for slide in slides for piece in (*slide.left, *slide.right)]
    assert (slides[0].title, contents[0].marker, shown(slides)) == ("Kısım", "a.", "Şık Önce Alt")
    assert (contents[-2], contents[-1].header) == (d.Code("x = 1"), ("Boy az", "Boy çok"))


def test_a_formulas_rows_stand_apart_and_a_long_one_wraps():
    rows = r"$$\begin{aligned} 1 &= x \\ 2 &= x \end{aligned}$$"
    long = "$$" + "+".join("7" * 40) + r" = 8 \tag{A}$$"
    _, first, second = printed(slides_of(f"## R\n\n{rows}\n\n## L\n\n{long}"))

    def box(page, letter):
        words = page.get_textpage()
        return words.get_charbox(words.search(letter).get_next()[0])

    assert box(first, "1")[1] - box(first, "2")[3] > 8 * PX
    assert box(second, "7")[1] > box(second, "8")[3] and "(A)" in text_of(second)


def test_a_formula_with_an_authors_command_is_measured_once():
    tex = "+".join("7" * 20)
    (slide,) = slides_of(f"$$\n{AS_TYPED}{tex}\n{tex}\n$$")
    assert slide.left[0].style == "formula"


def test_any_heading_can_title_a_slide_and_only_a_block_is_taken_for_one():
    titles = ["[Bağ](https://example.org) `kod`", "![resim](r.png)", "$x^2$"]
    slides = slides_of("".join(f"## {title}\n\nCOVIDTESTI19 yapıldı.\n\n" for title in titles))
    _, *pages = map(text_of, printed(slides))
    assert ["COVIDTESTI19 yapıldı." in page for page in pages] == [True] * 3
    assert pages[0].startswith("Bağ kod") and pages[1].startswith("Ders")


def overlong(rng):
    """Markdown of which each word differs, and most blocks outgrow a slide."""
    names = (f"Söz{n}x" for n in range(10**6))

    def words(most):
        return " ".join(next(names) for _ in range(rng.randint(1, most)))

    def table():
        across, down = rng.randint(1, 14), rng.randint(1, 25)
        rows = ["|".join(words(2) for _ in range(across)) for _ in range(down + 1)]
        return "\n".join(f"|{row}|" for row in (rows[0], "|".join("-" * across), *rows[1:]))

    makers = [
        table,
        lambda: "\n".join(f"1. {words(30)}\n    - {words(5)}" for _ in range(rng.randint(1, 9))),
        lambda: "```text\n" + "\n".join(words(14) for _ in range(rng.randint(1, 40))) + "\n```",
        lambda: f'!!! note "{words(3)}"\n    {words(200)}',
        lambda: f"<!-- sunumda -->\n{'. '.join(words(25) for _ in range(9))}.",
    ]
    return "\n\n".join(f"## {words(9)}\n\n{make()}" for make in makers for _ in range(2))


@pytest.mark.parametrize("seed", range(2))
def test_what_is_too_long_goes_on_to_other_slides_whole(seed):
    markdown = overlong(random.Random(seed))
    slides = slides_of(markdown)
    pages = printed(slides)
    assert len(pages) == 1 + len(slides)
    assert set(re.findall(r"Söz\d+x", " ".join(map(text_of, pages)))) == set(
        re.findall(r"Söz\d+x", markdown)
    )


def numbers(markup):
    bare = re.sub(r"<(script|svg|select|head|annotation)\b.*?</\1>", "", markup, flags=re.DOTALL)
    bare = re.sub(r'<p class="foot">.*?</p>|<span class="marker">.*?</span>', "", bare)
    return set(re.findall(r"\d+(?:[.,]\d+)*", unescape(re.sub("<[^>]*>", " ", bare))))


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_deck_has_no_number_but_its_lessons_and_is_not_searched(site, lesson):
    deck = (site / "sunum" / f"{lesson}.html").read_text(encoding="utf-8")
    page = (site / "dersler" / f"{lesson}.html").read_text(encoding="utf-8")
    projected = re.sub('<aside class="notes">.*?</aside>', "", deck, flags=re.DOTALL)
    assert numbers(projected) - numbers(page) - set(map(str, range(13))) == set()
    assert deck.count("data-widget=") == page.count("data-widget=")
    assert "Formül ve kod" not in deck
    assert f"sunum/{lesson}" not in (site / "assets" / "arama.js").read_text(encoding="utf-8")


def test_the_starters_lesson_gives_a_deck_with_no_markup(built_course):
    deck = (built_course.site / "sunum" / "indirim.html").read_text(encoding="utf-8")
    assert all(part in deck for part in ("Bir ceket 500 lira.", "<svg", "katex", "Yanıt: "))
    pages = [text_of(page) for page in pypdfium2.PdfDocument(built_course.site / decks.PDF)]
    asked, answered = (page for page in pages if "Kasada kaç lira" in page)
    assert ("800" in asked, "504" in asked, "Yanıt: 504" in answered) == (True, False, True)
    assert b"Hakim El Hattab" in (built_course.site / "assets/lisanslar/reveal.js.txt").read_bytes()


def test_every_printed_slide_is_one_page_that_reads_from_the_back(site):
    sizes = Counter()
    for number, page in enumerate(pypdfium2.PdfDocument(site / decks.PDF), 1):
        assert page.get_size() == pytest.approx((1280 * PX, 720 * PX))
        texts = [
            each
            for each in page.get_objects(max_depth=1)
            if each.type == pypdfium2.raw.FPDF_PAGEOBJ_TEXT
        ]
        bounds = [each.get_bounds() for each in texts]
        assert all(0 < left <= right < 1280 * PX for left, _, right, _ in bounds), number
        found = [
            round(each.get_font_size() * abs(complex(*each.get_matrix().get()[:2])) / PX)
            for each in texts
        ]
        # A page that another ran over to has no title.
        assert {36, 76} & set(found[:2]), number
        sizes.update(found)
    assert min(sizes) >= 16  # a power's exponent
    assert sum(count for size, count in sizes.items() if size < 20) < 0.03 * sizes.total()


def test_the_weekly_plan_names_every_deck_and_only_real_exercises(site):
    guide = (ROOT / "docs" / "rehber" / "ogretmen.md").read_text(encoding="utf-8")
    lessons = json.loads((site / "anahtar.json").read_bytes())["lessons"]
    weeks = re.findall(r"(?m)^\| (\d+) \| (.*)", guide)
    assert [int(week) for week, _ in weeks] == list(range(1, 15))
    linked = re.findall(r"\.\./sunum/([\w-]+)\.html", guide)
    assert linked == [lesson["id"] for lesson in lessons] and linked[-1] == REVIEW
    real = {
        f"{n}.{m}"
        for n, each in enumerate(lessons, 1)
        for m in range(1, len(each["exercises"]) + 1)
    }
    planned = re.findall(r"\d+\.\d+", " ".join(row for _, row in weeks))
    assert set(planned) <= real and len(set(planned)) == len(planned)
    examined = re.findall(r"(\d+\.\d+)=(\d+)", guide[guide.index("| Değerlendirme") :])
    assert sum(int(points) for _, points in examined) == 200
    assert all((site / f"assets/varyantlar/{number}.js").is_file() for number, _ in examined)

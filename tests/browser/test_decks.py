"""The decks on a 1280 × 720 screen, driven as a lecturer drives them."""

import pytest
from accessibility import violations
from courses import LESSONS, REVIEW

from kumeleme.render.markup import to_html
from kumeleme.render.slides import choosing, fitting
from kumeleme.render.slides.deck import Deck
from kumeleme.site.decks import page_of

# All slides are laid out at once, on top of each other, which is far quicker than paging.
FAULTS = """async (isAll) => {
    const slides = [...document.querySelectorAll(isAll ? ".slides > section" : ".present")];
    for (const slide of slides) Object.assign(slide, {hidden: false}).style.display = "flex";
    document.body.offsetHeight;
    await document.fonts.ready;
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    const faults = [];
    slides.forEach((slide, index) => {
        const say = (what) => faults.push(`${index + 1}: ${what}`);
        const body = slide.querySelector(".body, .stage");
        if (!body) return;
        const [room, spare] = [body.getBoundingClientRect(), 6];
        if (body.scrollHeight > body.clientHeight + spare) say("too tall");
        for (const part of body.querySelectorAll(".column > *, table, .katex-html > *, .explore")) {
            const {left, right, width} = part.getBoundingClientRect();
            const within = part.closest(".column")?.getBoundingClientRect() ?? room;
            const excess = Math.max(within.left - left, right - within.right);
            if (width && excess > spare) say("too wide");
        }
        const size = (element) => parseFloat(getComputedStyle(element).fontSize);
        for (const line of body.querySelectorAll(".as-text, .as-item, .as-quiet, .as-answer"))
            if (size(line) < 28) say("small text");
        for (const cell of body.querySelectorAll("td:first-child, .as-caption, pre"))
            if (cell.offsetWidth && size(cell) < 20) say("small table or caption");
        for (const label of body.querySelectorAll(".drawing text, .explore text")) {
            const {a, b} = label.getScreenCTM();
            const pixels = size(label) * Math.hypot(a, b);
            if (pixels < 18 && label.getBoundingClientRect().width) say(`label of ${pixels} px`);
        }
        for (const answer of body.querySelectorAll(".solved:not(.fragment)")) say("answer in view");
    });
    return [...new Set(faults)];
}"""


@pytest.fixture
def screen(new_page):
    return new_page(viewport={"width": 1280, "height": 720})


def open_deck(page, address):
    page.goto(address)
    page.wait_for_selector("body.started")


def place(page):
    return page.evaluate(
        """() => [
            document.querySelectorAll(".slides > .past").length,
            document.querySelectorAll(".present .fragment.visible").length]"""
    )


def go_to(page, selector):
    index = page.evaluate(
        "s => [...document.querySelector('.slides').children].findIndex(e => e.querySelector(s))",
        selector,
    )
    page.evaluate(f"location.hash = '#/{index + 1}'")
    page.wait_for_selector(f".present {selector}", state="attached")
    return index


def test_every_slide_fits_and_reads_from_the_back(screen, file_root):
    faults = {}
    for lesson in (*LESSONS, REVIEW):
        open_deck(screen, f"{file_root}sunum/{lesson}.html")
        faults[lesson] = screen.evaluate(FAULTS, True)
    assert {lesson: found for lesson, found in faults.items() if found} == {}


def test_a_clicker_drives_a_deck_even_after_a_widget_was_touched(screen, root):
    open_deck(screen, f"{root}sunum/olcek.html")
    for key, expected in (
        *(("PageDown", [1, 0]), ("Space", [1, 1]), ("ArrowRight", [1, 2]), ("ArrowUp", [1, 1])),
        *(("F5", [1, 1]), ("Escape", [1, 1]), ("PageUp", [1, 0]), ("Home", [0, 0])),
    ):
        screen.keyboard.press(key)
        assert place(screen) == expected, key
    screen.keyboard.press(".")
    assert screen.locator(".reveal.paused").count() == 1
    screen.keyboard.press("PageDown")
    assert (screen.locator(".reveal.paused").count(), place(screen)) == (0, [0, 0])

    index = go_to(screen, "input[type=range]")
    slider = screen.locator(".present input[type=range]").first
    for key in ("PageDown", "ArrowRight", "Space"):
        slider.click(position={"x": 12, "y": 8})
        value = slider.input_value()
        screen.keyboard.press(key)
        assert place(screen)[0] == index + 1
        screen.keyboard.press("PageUp")
        assert slider.input_value() == value
    # Reached by Tab, it keeps the arrows.
    screen.keyboard.press("Tab")
    slider.focus()
    screen.keyboard.press("ArrowRight")
    assert (place(screen)[0], slider.input_value() != value) == (index, True)
    assert screen.evaluate("localStorage.length + sessionStorage.length") == 0


def test_an_answer_waits_for_a_click_and_the_speaker_sees_it_first(screen, file_root):
    open_deck(screen, f"{file_root}sunum/kumeleme.html")
    go_to(screen, ".as-answer")
    answer = screen.locator(".present .as-answer")
    assert screen.locator(".present table").is_visible() and not answer.is_visible()
    with screen.expect_popup() as opening:
        screen.keyboard.press("s")
    notes = opening.value
    # E (20; 2) and B (5; 3) are 15² + 1² apart.
    assert all(each in notes.inner_text("main") for each in ("Yanıt: 226", "Farkları toplamışsın"))
    notes.keyboard.press("PageDown")
    answer.wait_for()
    assert answer.inner_text() == "Yanıt: 226"
    screen.add_style_tag(content="* { transition: none !important }")
    screen.mouse.move(600, 700)
    assert violations(screen) == []
    go_to(screen, ".explore")
    assert violations(screen, ".present") == []
    screen.get_by_label("Bölüme git").select_option(label="Kapanış")
    assert screen.inner_text(".present h2") == "Kapanış"
    screen.get_by_role("link", name="Derse dön").click()
    assert screen.url.endswith("dersler/kumeleme.html")


def test_a_formula_too_wide_for_a_slide_is_made_to_fit(screen, file_root):
    markup = to_html(f"## Uzun\n\n$$\n{' + '.join('abcdefghijklmnopqrstuvwxyz')}\n$$")
    deck = Deck("Dizi", "Ders", "", tuple(fitting.slides(choosing.topics(markup, {}))))
    body = page_of(deck, "dersler/ders.html", "kurs")
    address = f"{file_root}sunum/ders.html"
    screen.route(address, lambda route: route.fulfill(body=body, content_type="text/html"))
    open_deck(screen, address)
    screen.keyboard.press("PageDown")
    assert screen.evaluate(FAULTS, False) == []

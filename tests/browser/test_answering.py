"""Answering by tapping and placing, the data in view, and solutions beside their questions."""

import json
import random
from dataclasses import replace

import pytest
from accessibility import violations
from bs4 import BeautifulSoup
from courses import answer_on
from playwright.sync_api import expect

from kumeleme.authoring import Coordinates, Exercise, Number, Partition, Points, Table
from kumeleme.render import html
from kumeleme.render.setting import set_exercise

LESSON = "dersler/kumeleme.html"
FIRST = '[data-exercise="iki-baslangic"]'
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
TEXT = {"prompt": "Soru.", "solution": "Çözüm."}

# Where a point lies on the screen, going by the plot's tick labels as a reader would.
PIXEL = """(plot, point) => {
    plot.scrollIntoView({block: "center"});
    const box = plot.querySelector("svg").getBoundingClientRect();
    const along = (axis, value) => {
        const [[a, from], [b, to]] = [...plot.querySelectorAll(`.tick-${axis}`)].map(tick => [
            +tick.textContent.replaceAll(".", "").replace(",", ".").replace("−", "-"),
            +tick.getAttribute(axis),
        ]);
        return box[axis] + from + (to - from) * (value - a) / (b - a);
    };
    return [along("x", point[0]), point.length > 1 ? along("y", point[1]) : box.y + 14];
}"""


@pytest.fixture(scope="module")
def short_lesson(site):
    """The first exercise, far down the page, and the answers. The rest would only cost time."""
    soup = BeautifulSoup((site / LESSON).read_text(encoding="utf-8"), "html.parser")
    kept = [soup.select_one(each).extract() for each in (FIRST, ".answers")]
    soup.article.clear()
    soup.article.extend([soup.new_tag("div", style="height: 3000px"), *kept])
    return str(soup)


@pytest.fixture
def open_lesson(new_page, http_root, short_lesson):
    def opened(**options):
        page = new_page(**options)
        page.route(f"**/{LESSON}", lambda r: r.fulfill(body=short_lesson, content_type="text/html"))
        page.goto(http_root + LESSON)
        return page

    return opened


def part(page, id):
    return page.locator(f'[data-part="{id}"]')


def showing(page, exercises):
    """Yields the lesson with each exercise in turn, as practice variants of its first one."""
    variants = {f"A1-{n}": set_exercise(each) for n, each in enumerate(exercises)}
    bodies = html.practice(replace(variants["A1-0"], practice=variants))
    script = f'kumelemeData("assets/varyantlar/1.1.js", {json.dumps(bodies)})'
    page.route("**/varyantlar/1.1.js", lambda route: route.fulfill(body=script))
    for code in variants:
        page.locator(FIRST).get_by_role("button", name="Yeni soru").click()
        expect(page.locator(".variant")).to_have_text(f"Varyant {code}")
        yield page.locator(FIRST)


def drawn(rng, columns):
    """Rows at any offset and scale, and a partition and points chosen at random."""
    names = rng.sample("ABEFIKLMNRUV", rng.randint(3, 6))
    scale, offset = rng.choice([(1, 0), (1, -12), (0.1, 0), (100, 1000)])
    spread = [[0, 20, *rng.sample(range(2, 19, 2), len(names) - 2)] for _ in range(columns or 1)]
    rows = [[offset + scale * value for value in row] for row in zip(*spread, strict=True)]
    cuts = sorted(rng.sample(range(1, len(names)), rng.randint(1, 2)))
    mixed = "".join(rng.sample(names, len(names)))
    clusters = [mixed[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
    parts = [Partition("a.kumeler", "Kümeler", clusters=clusters, **TEXT)]
    if not columns:
        return Exercise("a", "A", parts=parts), {}, clusters, []
    coordinates = Coordinates(names, rows, ("x", "y")[:columns])
    tenths = [[rng.randint(low, low + 70) for _ in range(columns)] for low in (120, 0)[:columns]]
    points = [[round(offset + scale * value / 10, 2) for value in row] for row in tenths]
    if columns == 1:
        parts.append(Number("a.yer", "Yer", value=points[0][0], coordinates=coordinates, **TEXT))
    else:
        parts.append(Points("a.yer", "Yer", points=points, **TEXT))
    exercise = Exercise("a", "A", parts=parts, coordinates=coordinates)
    return exercise, dict(zip(names, rows, strict=True)), clusters, points


def last_placed(item):
    last = item.locator("input").input_value().rpartition("(")[2].rstrip(")")
    return [float(each.replace(",", ".").replace("−", "-")) for each in last.split(";")]


@pytest.mark.parametrize("hand", ["mouse", "finger", "keyboard"])
def test_what_is_tapped_or_placed_is_graded_as_that_answer(open_lesson, hand):
    page, rng = open_lesson(**PHONE if hand == "finger" else {}), random.Random(hand)
    cases = [drawn(rng, columns) for columns in (2, 1, 0)]

    def press(item, name):
        button = item.get_by_role("button", name=name)
        {"mouse": button.click, "finger": button.tap, "keyboard": lambda: button.press(" ")}[hand]()

    def touch(item, point):
        pixel = item.locator(".plot").evaluate(PIXEL, point)
        (page.touchscreen.tap if hand == "finger" else page.mouse.click)(*pixel)

    def walk(item, goal, steps):
        """By the arrows; a pointer must have come within five steps."""
        ways = [("Sola", "Left", "Sağa", "Right"), ("Aşağı", "Down", "Yukarı", "Up")]
        for now, wanted, step, way in zip(last_placed(item), goal, steps, ways, strict=False):
            count = round(abs(wanted - now) / step)
            name, key = way[2:] if wanted > now else way[:2]
            if hand == "keyboard":
                for keys in [f"Shift+Arrow{key}"] * (count // 10) + [f"Arrow{key}"] * (count % 10):
                    page.keyboard.press(keys)
                continue
            assert count <= 5
            for _ in range(count):
                press(item, f"{name} taşı")

    shown = showing(page, [exercise for exercise, *_ in cases])
    for _, (exercise, rows, clusters, points) in zip(shown, cases, strict=True):
        item = part(page, "a.kumeler")
        for number, cluster in enumerate(clusters, 1):
            press(item, f"{number}. küme" if number < 3 else "Yeni küme")
            for name in cluster:
                if rows and hand != "keyboard":
                    touch(item, rows[name])
                else:
                    press(item, f"{name}: kümesiz")
        press(item, "Denetle")
        expect(item).to_have_attribute("data-verdict", "correct")
        if not points:
            continue
        item, steps = part(page, "a.yer"), [a["step"] for a in exercise.boards()["a.yer"]["axes"]]
        for point in points:
            if hand == "keyboard":
                item.get_by_role("button", name="konmadı").first.press("ArrowRight")
            else:
                touch(item, point)
            walk(item, point, steps)
        press(item, "Denetle")
        expect(item).to_have_attribute("data-verdict", "correct")


def test_a_board_follows_the_field_and_waits_for_the_drawing_that_it_would_give_away(open_lesson):
    page = open_lesson()
    expect(page.locator('script[src$="tapping.js"]')).to_have_count(0)
    groups, centres = part(page, "bd.kumeler"), part(page, "bd.merkezler")
    page.locator('[name="cizim.noktalar"]').scroll_into_view_if_needed()
    expect(groups.locator(".plot")).to_have_count(1)
    expect(groups.locator(".plot")).to_be_hidden()
    page.locator('[name="cizim.noktalar"]').fill("Sol ve sağ.")
    expect(groups.locator(".plot")).to_be_visible()

    groups.locator("input").fill("{h, g} ile {b, a} / c")
    groups.get_by_role("button", name="G: 1. küme").click()
    groups.get_by_role("button", name="C: 3. küme").click()
    expect(groups.locator("input")).to_have_value("CH / AB")
    centres.locator("input").fill("(4,25; 6) (99; 6)")
    expect(centres.get_by_role("button", name="(99; 6), çizimin dışında")).to_be_visible()
    page.mouse.move(*centres.locator(".plot").evaluate(PIXEL, [4.25, 6]))
    page.mouse.down()
    page.mouse.move(*centres.locator(".plot").evaluate(PIXEL, [12.5, 2.5]))
    page.mouse.up()
    expect(centres.locator("input")).to_have_value("(12,5; 2,5) (99; 6)")

    page.reload()
    groups.scroll_into_view_if_needed()
    expect(groups.get_by_role("button", name="B: 2. küme")).to_be_visible()
    assert violations(page, FIRST) == []
    page.locator(FIRST).get_by_role("button", name="Yanıtları temizle").click()
    expect(groups.locator('[aria-label$="kümesiz"]')).to_have_count(8)
    expect(centres.locator(".centres")).to_have_count(0)


def test_a_solution_opens_beside_its_question_once_she_has_tried(open_lesson):
    page = open_lesson()
    exercise, item = page.locator(FIRST), part(page, "bd.toplam")
    offered, text = exercise.locator(".beside:visible"), page.locator("#cozum-bd\\.toplam")
    answer_on(page, "bd.toplam", "bilmem")
    item.locator("input").fill("500")
    expect(offered).to_have_count(0)
    item.locator("input").press("Enter")
    expect(text).to_be_hidden()
    page.locator('[name="karsilastir.neden"]').fill("Başlangıç.")
    page.reload()
    expect(offered).to_have_count(2)
    item.get_by_text("Çözüm", exact=True).click()
    item.locator("input").fill("51")
    expect(item.locator(".result")).to_have_text("Yanıt: 516")
    expect(text).to_have_count(1)
    page.reload()
    expect(offered).to_have_count(2)
    for control, count in (("Yanıtları temizle", 0), ("Temizlemeyi geri al", 2)):
        exercise.get_by_role("button", name=control).click()
        expect(offered).to_have_count(count)

    exercise.get_by_role("button", name="Yeni soru").click()
    expect(offered).to_have_count(0)
    item.get_by_text("İpucu", exact=True).click()
    item.get_by_role("button", name="Çözümü göster").click()
    expect(item.locator(".result")).to_be_visible()
    answer_on(page, "bd.tur", "9")
    expect(offered).to_have_count(2)
    page.evaluate("location.hash = 'cozum-bd.toplam'")
    expect(page.locator(".answers").locator(text)).to_be_visible()

    exercise.get_by_role("button", name="Dersteki soruya dön").click()
    answer_on(page, "bd.toplam", "1")
    item.get_by_text("Çözüm", exact=True).click()
    expect(item.locator(text)).to_be_visible()
    exercise.get_by_role("button", name="Yanıtları temizle").click()
    expect(offered).to_have_count(0)
    expect(page.locator(".answers").locator(text)).to_be_hidden()

    page.evaluate("location.hash = 'odev=iki-baslangic'")
    answer_on(page, "bd.toplam", "1")
    expect(exercise.locator(".assigned")).to_be_visible()
    expect(exercise.locator(":is(.beside, .stuck):visible")).to_have_count(0)
    answer_on(page, "bd.toplam", "516")
    expect(offered).to_have_count(1)


def table(rows, columns):
    return Table(["Ad", *map(str, range(columns))], [["Veri", *[1234] * columns]] * rows)


WORDED = f"Yarıçap beş.{table(3, 3)}Bir de bu.{table(9, 3)}Son söz."
INTROS = [table(2, 4), table(40, 2), table(2, 20), WORDED, "Veri"]
# Whether a reader sees some of the data and all of the focused field, neither under anything.
SEEN = """exercise => {
    const isTop = (e, x, y) => e.contains(document.elementFromPoint(x, y));
    const field = document.activeElement, {left, top, bottom} = field.getBoundingClientRect();
    const data = [...exercise.querySelectorAll(":is(.given, .peek) :is(td, p)")].some(cell => {
        const box = cell.getBoundingClientRect();
        return isTop(cell, box.left + 4, box.top + 4);
    });
    return data && isTop(field, left + 9, top + 1) && isTop(field, left + 9, bottom - 2)
        && document.documentElement.scrollWidth <= innerWidth;
}"""


@pytest.mark.parametrize("screen", [{"viewport": {"width": 1440, "height": 800}}, PHONE])
def test_the_data_stay_in_view_and_never_hide_the_field(open_lesson, screen):
    page, size = open_lesson(**screen), screen["viewport"]
    parts = [Number(f"a.s{n}", "Sayı", value=n, **TEXT) for n in range(12)]
    exercises = [Exercise("a", "A", intro=str(intro), parts=parts) for intro in INTROS]
    for intro, exercise in zip(INTROS, showing(page, exercises), strict=True):
        field = page.locator('[name="a.s6"]')
        # Where the copy of the data would cover it.
        field.evaluate("field => scrollBy(0, field.getBoundingClientRect().top - 70)")
        if intro == "Veri" and screen is PHONE:
            exercise.get_by_text("Veriler").tap()
        field.focus()
        page.wait_for_function(SEEN, arg=exercise.element_handle())
        if screen is PHONE:
            page.set_viewport_size({**size, "height": 340})
            page.wait_for_function("innerHeight == 340")
            field.evaluate("field => field.scrollIntoView(false)")
            field.press("1")
            page.wait_for_function(SEEN, arg=exercise.element_handle())
            page.set_viewport_size(size)
        else:
            expect(exercise.locator(".peek")).to_have_count(int(intro is INTROS[2]))
        if intro is WORDED and screen is PHONE:
            expect(exercise.locator(".peek p")).to_have_text(
                ["Yarıçap beş.", "Bir de bu.", "Son söz."]
            )
        if intro is INTROS[1]:
            assert violations(page, FIRST) == []


def test_a_finger_scrolls_the_page_over_a_plot_and_drags_only_a_placed_point(open_lesson):
    page = open_lesson(**PHONE, color_scheme="dark")
    item, device = part(page, "bd.merkezler"), page.context.new_cdp_session(page)
    item.get_by_text("Çizim üzerinde yanıtla").tap()
    item.locator("input").fill("(12; 3)")

    def swipe(start, end):
        (x, top), (_, bottom) = (item.locator(".plot").evaluate(PIXEL, p) for p in (end, start))
        before = page.evaluate("scrollY")
        ys = [bottom + (top - bottom) * n / 5 for n in range(6)]
        for kind, y in zip(["Start", *["Move"] * 5, "End"], [*ys, None], strict=True):
            fingers = [] if y is None else [{"x": x, "y": y}]
            device.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers}
            )
        return before

    before = swipe([12, 3], [12, 9.5])
    expect(item.locator("input")).to_have_value("(12; 9,5)")
    assert page.evaluate("scrollY") == before
    assert violations(page, FIRST) == []
    page.wait_for_function("before => scrollY > before", arg=swipe([17, 3], [17, 9]))
    expect(item.locator("input")).to_have_value("(12; 9,5)")

"""What holds for all the explorable figures."""

import gzip
import re

import pytest
from accessibility import violations
from courses import LESSONS, ROOT
from explorables import NO_FULL_SCREEN, PHONE

EXPLORED = [
    "yontem-secimi.html" if name == "tekrar" else f"dersler/{name}.html"
    for name in LESSONS
    for modules in [ROOT.glob(f"kumeleme/lessons/{name.replace('-', '_')}/*.py")]
    if any(b"Explorable(" in module.read_bytes() for module in modules)
]
SCREENS = [(1920, 1080), (1280, 720), (740, 340), (375, 667)]
MISFITS = """async () => {
    for (const _ of "123") await new Promise(requestAnimationFrame);
    const screen = document.querySelector(".explore-screen");
    const outside = [...screen.querySelectorAll("svg, text, button, label, p")].filter(part => {
        const {left, right, top, bottom} = part.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    });
    const scrolling = [screen, screen.querySelector(".explore-content")]
        .filter(box => box.scrollHeight > box.clientHeight + 1);
    const stale = [...screen.querySelectorAll(".explore-picture .plot")]
        .filter(plot => Math.abs(plot.clientHeight - plot.firstChild.clientHeight) > 2);
    const {clientWidth, clientHeight} = screen.querySelector(".explore-picture");
    const small = clientWidth * clientHeight < 0.25 * innerWidth * innerHeight ? [screen] : [];
    return [...outside, ...scrolling, ...stale, ...small].map(e => e.outerHTML.slice(0, 80));
}"""
FAULTS = """() => {
    const cards = [...document.querySelectorAll(".explore")];
    const outside = [...document.querySelectorAll(".explore :is(text, button, select, label)")]
        .filter(part => part.getBoundingClientRect().left < 0
            || part.getBoundingClientRect().right > document.documentElement.clientWidth);
    const words = card => card.innerText;
    return [
        ...outside.map(part => part.outerHTML),
        ...cards.filter(card => /NaN|undefined|Infinity/.test(card.innerHTML)).map(words),
        ...cards.filter(card => !card.querySelector("[role=status]").textContent).map(words),
    ];
}"""


@pytest.mark.parametrize("url", EXPLORED)
def test_a_lessons_widgets_and_their_data_are_under_40_kb_gzipped(site, url):
    html = (site / url).read_text(encoding="utf-8")
    widgets = re.findall(r'data-widget="(\w+)".*?application/json">(.*?)</script>', html, re.S)
    pieces = [data.encode() for _, data in widgets]
    pieces += [(site / "assets" / "widgets" / f"{name}.js").read_bytes() for name, _ in widgets]
    assert 0 < sum(len(gzip.compress(piece)) for piece in pieces) < 40_000


def faults(page):
    page.wait_for_selector(".explore")
    assert page.locator(".explore").count() == page.locator("[data-widget]").count()
    return violations(page, ".explore") + page.evaluate(FAULTS)


@pytest.mark.parametrize("url", EXPLORED)
def test_a_figure_is_accessible_on_a_dark_phone_with_all_shown(new_page, http_root, url):
    page = new_page(**PHONE, color_scheme="dark")
    page.goto(f"{http_root}{url}")
    for disclosure in page.locator(".explore-disclose").all():
        disclosure.dispatch_event("click")
    assert faults(page) == []


@pytest.mark.parametrize("url", EXPLORED)
def test_a_figure_leads_with_its_picture_fits_any_screen_and_prints_static(page, file_root, url):
    page.add_init_script(NO_FULL_SCREEN)
    page.goto(f"{file_root}{url}")
    assert faults(page) == []
    for card in page.locator(".explore").all():
        assert card.locator(".explore-picture").bounding_box()["y"] == card.bounding_box()["y"]
        assert card.locator(".explore-content > :not(.explore-status)").count() <= 1
        assert card.locator(".explore-more:visible").count() == 0
    for card in page.locator(".explore").all():
        card.locator(".explore-enlarge").dispatch_event("click")
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(MISFITS) == [], (width, height)
        page.keyboard.press("Escape")
        page.wait_for_selector(".explore-screen", state="detached")
    assert page.locator(".explore + .panels:visible").count() == 0
    page.emulate_media(media="print")
    assert page.locator(".explore:visible, [data-widget] .panels:not(:visible)").count() == 0


def test_without_javascript_the_static_figure_stays(new_page, file_root):
    page = new_page(java_script_enabled=False)
    page.goto(f"{file_root}{EXPLORED[0]}")
    assert page.locator("[data-widget] .panels svg").first.is_visible()
    assert page.locator(".explore").count() == 0

"""What holds for every page of the site."""

import gzip
from urllib.parse import urlsplit

import pytest
from accessibility import violations
from courses import LESSONS, NOTEBOOKS, REVIEW
from playwright.sync_api import expect

from kumeleme.loader.settings import find_course

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# The rules whose result can change with the colours or the width.
BY_LOOKS = [
    *("color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"),
    *("aria-hidden-focus", "button-name", "label", "link-name"),
]
PHONE = {"width": 375, "height": 700}
PAGES = [page.rpartition(".")[0] + ".html" for page in find_course().nav] + NOTEBOOKS


@pytest.mark.parametrize("url", PAGES)
def test_a_page_is_accessible_light_and_dark_and_fits_a_phone(new_page, http_root, url):
    light, dark = new_page(), new_page(color_scheme="dark", viewport=PHONE)
    for page, scheme, rules in ((light, "default", WCAG_22_AA), (dark, "slate", BY_LOOKS)):
        page.goto(http_root + url)
        expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)
        page.evaluate("document.querySelectorAll('details').forEach(fold => (fold.open = true))")
        assert violations(page, only=rules) == []
    assert dark.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


@pytest.mark.parametrize("lesson", [*LESSONS, REVIEW])
def test_a_lessons_first_load_is_under_300_kb_gzipped(page, site, file_root, lesson):
    loaded = set()
    page.on("request", lambda request: loaded.add(request.url))
    page.goto(f"{file_root}dersler/{lesson}.html", wait_until="networkidle")
    files = [site / urlsplit(u.removeprefix(file_root)).path for u in loaded if u[:5] == "file:"]
    assert len(files) > 4
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 300_000


def test_a_lesson_reads_without_javascript(new_page, file_root):
    page = new_page(java_script_enabled=False, viewport=PHONE)
    page.goto(file_root + "dersler/kumeleme.html")
    for shown in (".katex-html", "#sekil-sekiz svg", ".example-output"):
        expect(page.locator(shown).first).to_be_visible()
    expect(page.get_by_role("button", name="Denetle")).to_have_count(0)
    page.locator(".solution summary", has_text="B ile D: küme içi kare toplamı").click()
    expect(page.locator("#cozum-bd\\.toplam")).to_be_visible()

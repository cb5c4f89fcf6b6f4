"""The menu, the way back to where she was, and definitions in place."""

import json
import re

from accessibility import violations
from courses import answer_on
from playwright.sync_api import expect

LESSON, PLACE = "dersler/kumeleme.html", "kumeleme/1/kumeleme/place/last"


def test_the_menu_follows_her_and_the_home_page_leads_back(page, file_root):
    page.goto(file_root + "index.html")
    expect(page.locator(".lessons .eyebrow")).to_have_text(["Birinci kısım", "İkinci kısım"])
    expect(page.locator(".resume")).to_have_count(0)
    menu = page.get_by_role("navigation", name="Menü")
    expect(menu.get_by_role("link", name="Genel tekrar", exact=True)).to_be_visible()

    menu.get_by_role("link", name="1 Kümeleme", exact=True).click()
    answer_on(page, "bd.toplam", "516")
    expect(menu.locator(".progress")).to_contain_text("sorudan 1 doğru")
    page.locator("#formul-ve-kod").scroll_into_view_if_needed()
    page.get_by_role("link", name="Bu bölümü atla").click()
    expect(menu.locator("[aria-current=location]")).to_have_text("Sahada")
    assert 0 < page.locator(".reading-bar").bounding_box()["width"] < 1000
    expect(menu.get_by_role("link", name="Slaytlar")).to_have_attribute(
        "href", "../sunum/kumeleme.html"
    )
    menu.get_by_role("link", name="Python defteri").click()
    expect(menu.locator("[aria-current=page]")).to_have_text("Python defteri")
    expect(page.locator(".md-footer__link--next")).to_have_attribute(
        "href", "../dersler/baslangic.html"
    )

    page.goto(file_root + "index.html")
    offer = page.get_by_role("link", name="Kaldığın yerden devam et Kümeleme › Sahada")
    expect(offer).to_have_attribute("href", f"{file_root}{LESSON}#sahada")
    stored = json.loads(page.evaluate("key => localStorage[key]", PLACE))
    assert stored == {"version": 1, "lesson": "kumeleme", "anchor": "sahada", "section": "Sahada"}
    for odd in ("{", json.dumps(stored | {"version": 2}), json.dumps(stored | {"lesson": "yok"})):
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [PLACE, odd])
        page.reload(wait_until="networkidle")
        expect(page.locator(".resume")).to_have_count(0)


def test_everyday_senses_in_the_bundled_lessons_are_not_marked(site):
    for lesson, marked, everyday in (("bugday", "skor", "tura"), ("uzaklik", "medoid", "ağırlık")):
        text = (site / f"dersler/{lesson}.html").read_text(encoding="utf-8")
        words = re.findall(r'<a class="term"[^>]*>([^<]*)', text)
        assert marked in " ".join(words) and everyday in text and everyday not in words


def test_a_definition_opens_by_hover_key_and_tap(new_page, file_root):
    page, asked = new_page(viewport={"width": 375, "height": 600}, has_touch=True), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(file_root + LESSON)
    term, card = page.locator(".term", has_text="k-ortalamalar").first, page.locator(".term-card")
    assert not any("terimler" in url for url in asked)

    term.hover()
    expect(card).to_contain_text("Atama ve güncelleme adımlarını yineleyerek")
    expect(card.locator(".katex-html")).to_be_visible()
    card.hover()
    page.wait_for_timeout(400)
    box, word = card.bounding_box(), term.bounding_box()
    assert 0 <= box["x"] <= 375 - box["width"] and 0 <= box["y"] <= 600 - box["height"]
    assert box["y"] >= word["y"] + word["height"] or box["y"] + box["height"] <= word["y"]
    assert violations(page, ".hedef") == []
    page.keyboard.press("Escape")
    expect(card).to_have_count(0)

    page.mouse.move(0, 0)
    term.focus()
    expect(card).to_be_visible()
    page.keyboard.press("Enter")
    expect(card).to_have_attribute("tabindex", "0")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(card.get_by_role("link", name="Sözlükte aç")).to_be_focused()
    page.keyboard.press("Escape")
    expect(term).to_be_focused()
    expect(card).to_have_count(0)

    term.tap()
    expect(term).to_have_attribute("aria-expanded", "true")
    page.locator("h1").tap()
    expect(card).to_have_count(0)
    term.tap()
    card.get_by_role("link").tap()
    expect(page.locator("dt :target")).to_have_text("k-ortalamalar")

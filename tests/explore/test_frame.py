"""What the frame gives every widget: the disclosure, full screen, and a place on a slide."""

import re

import pytest
from accessibility import violations
from explorables import NO_FULL_SCREEN, Card, Controls
from playwright.sync_api import expect

STEPS = ("kumeleme", "kotu-adimlar")


def test_the_rest_is_shown_and_put_away_by_one_button(page, file_root):
    card = Card(page, file_root, *STEPS)
    disclosure = card.button("Başlangıç, tablo ve uzaklıklar")
    expect(disclosure).to_have_attribute("aria-expanded", "true")
    expect(card.control("Başlangıç").locator(":checked")).to_have_text("A ile C")
    card.choose("Başlangıç", "A ile E")
    disclosure.press("Enter")
    expect(disclosure).to_have_attribute("aria-expanded", "false")
    assert card.box.locator(":is(select, table):visible").count() == 0
    card.press("Sona")
    assert card.state.endswith("Toplam 102.")


@pytest.mark.parametrize("has_api", [True, False])
def test_full_screen_keeps_the_state_the_focus_and_the_place(page, file_root, has_api):
    if not has_api:
        page.add_init_script(NO_FULL_SCREEN)
    card = Card(page, file_root, *STEPS)
    card.press("Ata")
    card.button("Tam ekran").focus()
    before, state = card.box.bounding_box(), card.state
    page.keyboard.press("Enter")
    page.wait_for_function(f"Boolean(document.fullscreenElement) === {str(has_api).lower()}")
    assert page.get_by_role("dialog").bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    expect(card.button("Tam ekrandan çık")).to_be_focused()
    assert card.state == state
    card.drag((4, 9), (20, 2))
    card.press("Sona")
    if has_api:
        # What the browser itself does on Escape.
        page.evaluate("document.exitFullscreen()")
    else:
        assert violations(page, ".explore") == []
        size = page.viewport_size
        page.set_viewport_size({"width": 500, "height": 800})
        page.set_viewport_size(size)
        page.keyboard.press("Escape")
    expect(card.button("Tam ekran")).to_be_focused()
    assert card.state.endswith("Toplam 102.")
    assert card.box.bounding_box() == pytest.approx(before, abs=1)
    card.press("Tam ekran", "Tam ekrandan çık")
    page.wait_for_function("!document.fullscreenElement && !document.querySelector('dialog[open]')")


def test_on_a_scaled_slide_it_fills_the_stage_and_follows_the_pointer(page, site):
    lesson = (site / "dersler/kumeleme.html").read_text(encoding="utf-8")
    figure = re.search(r'<figure[^>]*data-widget="steps".*?</figure>', lesson, re.S)[0]
    page.set_content(
        '<div class="stage" style="display: none; width: 1168px; height: 590px; font-size: 23px;'
        f' transform: scale(0.8)">{figure}</div>'
    )
    page.add_script_tag(path=site / "assets/widgets/steps.js")
    stage = page.locator(".stage")
    stage.evaluate("stage => stage.style.display = ''")
    card = Controls(page.locator(".explore"))
    page.wait_for_function("document.querySelector('.plot svg').viewBox.baseVal.width !== 480")
    assert stage.evaluate("s => [s.scrollWidth, s.scrollHeight]") == [1168, 590]
    assert card.box.bounding_box() == stage.bounding_box()
    assert page.locator(":is(.panels, figcaption, .explore-enlarge):visible").count() == 0
    letters = "t => parseFloat(getComputedStyle(t).fontSize) * t.getScreenCTM().a / 0.8"
    assert card.plane.locator("text").first.evaluate(letters) == pytest.approx(20, abs=0.5)
    card.drag((4, 9), (20, 2))
    assert "(4; 2) ve (20; 2)" in card.state

"""The centres that find their groups, on the home page."""

import numpy as np
from accessibility import violations
from explorables import PHONE
from playwright.sync_api import expect
from sklearn.cluster import KMeans

from kumeleme.lessons.kumeleme.opening import found_groups

DATA = found_groups.explore.data
FOUND = "Merkezler grupları buldu"


def test_every_start_finds_the_groups_and_every_point_is_in_view():
    X = DATA["points"]
    best = KMeans(4, n_init=30, random_state=0).fit(X).inertia_
    ends = [KMeans(4, init=np.array(start), tol=0).fit(X).inertia_ for start in DATA["starts"]]
    assert np.allclose([DATA["least"], *ends], best)
    assert X.min() > 0
    assert (X.max(axis=0) < (DATA["x"][1], DATA["y"][1])).all()


def test_it_runs_by_itself_pauses_and_stops(new_page, file_root):
    page = new_page(reduced_motion="no-preference")
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.goto(f"{file_root}index.html")
    card = page.locator(".explore")
    control, centres = card.locator(".explore-content button"), card.locator(".centres")
    card.scroll_into_view_if_needed()
    expect(control).to_have_text("Duraklat")
    start = centres.get_attribute("d")
    page.clock.run_for(2000)
    control.click()
    paused = centres.get_attribute("d")
    page.clock.run_for(5000)
    assert start != paused == centres.get_attribute("d")
    control.click()
    page.clock.run_for(8000)
    expect(card.locator(".explore-state")).to_contain_text(FOUND)
    expect(control).to_have_text("Yeniden başlat")
    end = centres.get_attribute("d")

    card.locator(".explore-grip").first.hover()
    page.mouse.down()
    ring = card.locator(".explore-grip").first.bounding_box()
    page.mouse.move(ring["x"] - 30, ring["y"] + 40, steps=2)
    assert centres.get_attribute("d") != end
    page.mouse.up()
    page.clock.run_for(8000)
    assert centres.get_attribute("d") == end


def test_without_motion_it_shows_the_end_and_steps_when_asked(new_page, http_root):
    page = new_page(**PHONE, color_scheme="dark")
    page.goto(f"{http_root}index.html")
    card = page.locator(".explore")
    state = card.locator(".explore-state")
    expect(state).to_contain_text(FOUND)
    assert violations(page, ".explore") == []
    card.locator(".explore-grip").last.press("ArrowUp")
    expect(state).not_to_contain_text(FOUND)
    for _ in ("update", "assign"):
        card.get_by_role("button", name="Bir adım at").tap()
    expect(state).to_contain_text(FOUND)

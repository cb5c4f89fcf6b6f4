"""k-means step by step, in lesson 1."""

import pytest
from explorables import PHONE, Card
from playwright.sync_api import expect

from kumeleme import lloyd
from kumeleme.datasets import customers
from kumeleme.turkish import num

FIGURE = ("kumeleme", "kotu-adimlar")


@pytest.fixture
def card(page, file_root):
    card = Card(page, file_root, *FIGURE)
    card.choose("Başlangıç", "A ile E")
    return card


def test_a_and_e_lead_to_102_and_a_and_c_to_516_forward_and_back(card):
    card.press("Ata")
    assert card.state.endswith("Kümeler ABCD ve EFGH. Toplam 232.")
    assert card.rows()[3] == ["D", "65", "289"]
    card.press("Güncelle", "Ata")
    assert card.state.endswith("hesap durdu. Kümeler ABCD ve EFGH. Toplam 102.")
    expect(card.box.get_by_role("status")).to_have_text(card.state)
    card.choose("Başlangıç", "A ile C")
    card.press("Sona")
    assert card.state.endswith("Kümeler ABEF ve CDGH. Toplam 516.")
    assert card.count(".rows") == [4, 4]
    card.press("Geri", "Geri")
    assert card.state.startswith("1. tur, atama")
    assert card.rows()[4] == ["E", "256", "305"]


def test_a_mouse_drags_centres_and_customers(card):
    card.drag((20, 2), (4, 9))
    expect(card.control("Başlangıç").locator(":checked")).to_have_text("A ile C")
    card.press("Sona")
    card.drag((21, 10), (21, 12))
    assert card.state.endswith("Toplam 521.")


def test_keys_move_add_and_remove(card):
    card.box.locator(".explore-grip").press("ArrowRight")
    assert "(5; 2) ve (20; 2)" in card.state
    card.button("Müşteri ekle").press("Enter")
    assert [row[0] for row in card.rows()] == list("ABCDEFGHJ")
    card.button("Sil").press("Enter")
    card.choose("Taşınacak", "Müşteri H")
    card.button("Sil").press("Enter")
    card.button("Sona").press("Enter")
    assert card.state.endswith("Kümeler ABCD ve EFG. Toplam 80,33.")
    expect(card.button("Sona")).to_be_focused()
    card.press("Sıfırla")
    card.choose("Küme sayısı", "4")
    card.press("Sona")
    assert card.state.endswith("Toplam 4.")


def test_a_start_outlives_a_change_of_k(card):
    card.choose("Başlangıç", "A ile C")
    for k in "3512":
        card.choose("Küme sayısı", k)
    card.press("Sona")
    assert card.state.endswith("Toplam 516.")


def test_the_other_tables_run_as_in_python(card):
    X = customers().X
    card.choose("Tablo", "140 müşteri")
    card.choose("Küme sayısı", "5")
    card.press("Sona")
    assert card.state.endswith(f"Toplam {num(lloyd(X, X[[24, 102, 2, 93, 5]]).inertia)}.")
    assert card.count(".rows")[-1] == 1
    for table, rows in (("Rastgele noktalar", 150), ("Uzun gruplar", 120), ("Kıvrık gruplar", 120)):
        card.choose("Tablo", table)
        card.press("Rastgele", "Sona")
        assert "hesap durdu" in card.state
        assert sum(card.count(".rows")) == rows


def test_a_finger_drags_a_centre_and_scrolls_elsewhere(new_page, http_root):
    card = Card(new_page(**PHONE), http_root, *FIGURE)
    plot, action = card.plane.bounding_box(), card.button("Ata").bounding_box()
    assert 0 < action["y"] - plot["y"] - plot["height"] < 80
    card.swipe((4, 9), (20, 2))
    assert "(4; 2) ve (20; 2)" in card.state
    card.pixel(12, 1)
    before = card.page.evaluate("scrollY")
    card.swipe((12, 1), (12, 12))
    card.page.wait_for_function(f"scrollY > {before}")
    assert "(4; 2) ve (20; 2)" in card.state


@pytest.mark.parametrize(("motion", "glides"), [("reduce", False), ("no-preference", True)])
def test_centres_glide_unless_motion_is_reduced(new_page, file_root, motion, glides):
    card = Card(new_page(reduced_motion=motion), file_root, *FIGURE)
    watch = """async button => {
        const place = () => button.closest(".explore").querySelector(".centres").getAttribute("d");
        button.click();
        const first = place();
        await new Promise(done => setTimeout(done, 100));
        await new Promise(requestAnimationFrame);
        return place() !== first;
    }"""
    assert card.button("Sona").evaluate(watch) == glides

"""The slider for k, in the lesson on choosing it."""

import numpy as np
import pytest
from explorables import NO_FULL_SCREEN, PHONE, Card
from playwright.sync_api import expect
from sklearn.metrics import silhouette_samples

from kumeleme.lessons.kac_kume.explore import sliding_k


def test_the_replayed_sums_and_silhouettes_belong_to_the_labels_shown():
    for table in sliding_k().data["tables"]:
        X = np.array(table["points"])
        for k, result in enumerate(table["results"], 1):
            labels = np.array(result["labels"])
            means = np.array([X[labels == j].mean(axis=0) for j in range(k)])
            assert np.allclose(result["centers"], means, atol=0.0051)
            assert result["sum"] == pytest.approx(((X - means[labels]) ** 2).sum())
            if k > 1:
                expected = silhouette_samples(X, labels)
                assert result["silhouettes"]["values"] == pytest.approx(expected, abs=0.00051)
                assert result["silhouettes"]["mean"] == pytest.approx(expected.mean())


def test_k_moves_the_clusters_the_silhouettes_and_both_curves(new_page, http_root):
    card = Card(new_page(**PHONE), http_root, "kac-kume", "k-secimi")
    _, bars, sums, means = card.box.locator(".plot").all()
    assert card.state.startswith("Dört küme")
    assert card.state.endswith("İki koşul da sağlanıyor.")
    card.control("Sekiz müşteri").tap()
    assert card.state.startswith("Dört küme: toplam 4, ortalama siluet 0,80.")
    assert card.count(".rows") == [2, 2, 2, 2]
    rings = [curve.locator(".rings").get_attribute("d") for curve in (sums, means)]

    card.page.touchscreen.tap(*card.pixel(2, 300, sums))
    expect(card.box.get_by_role("status")).to_have_text(
        "İki küme: toplam 102, ortalama siluet 0,69. Bölüşüm: ABCD ve EFGH."
    )
    assert bars.locator(".tick-y").all_text_contents() == ["4", "4"]
    for curve, before in zip((sums, means), rings, strict=True):
        assert curve.locator(".rings").get_attribute("d") != before
    card.press("Küme sayısı: artır")
    assert card.state.startswith("Üç küme: toplam 53,")
    card.control("Küme sayısı").press("Home")
    assert card.state.startswith("Bir küme: toplam 614.")
    assert card.count(".bars", bars) == card.count(".rings", means) == []
    card.control("Grupsuz bulut").check()
    card.control("Küme sayısı").press("End")
    assert (len(card.count(".bars", bars)), sum(card.count(".rows"))) == (6, 150)


def test_an_open_drawer_does_not_squeeze_the_panels_on_a_phones_full_screen(new_page, file_root):
    page = new_page(**PHONE)
    page.add_init_script(NO_FULL_SCREEN)
    page.goto(f"{file_root}dersler/kac-kume.html")
    page.locator(".explore-enlarge").tap()
    page.locator(".explore-disclose").tap()
    for panel in page.locator(".explore-picture .plot").all():
        assert panel.bounding_box()["height"] > 190
    page.locator(".explore-more > :last-child").scroll_into_view_if_needed()
    expect(page.locator(".explore-more > :last-child")).to_be_in_viewport()

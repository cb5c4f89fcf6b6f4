"""The tree that is merged step by step and cut, in the lesson on hierarchical clustering."""

from explorables import PHONE, Card, in_node
from scipy.cluster.hierarchy import cut_tree, linkage

from kumeleme import adjusted_rand
from kumeleme.lessons.hiyerarsik.explore import cut_plan


def test_the_clusters_after_every_merge_are_scipys():
    tables = cut_plan.explore.data["tables"]
    script = """import { labelsAfter } from "./tree";
        answer(given.map(({ trees }) => trees.map(tree =>
            tree.order.map((_, done) => labelsAfter(tree, done)))));"""
    for table, trees in zip(tables, in_node(script, tables), strict=True):
        for method, steps in zip(("single", "complete", "average", "ward"), trees, strict=True):
            expected = cut_tree(linkage(table["points"], method)).T
            for labels, theirs in zip(steps, expected, strict=True):
                apart = [label if label >= 0 else -1 - row for row, label in enumerate(labels)]
                assert adjusted_rand(apart, theirs) == 1


def test_buttons_a_drag_and_the_keys_move_the_cut(page, file_root):
    card = Card(page, file_root, "hiyerarsik", "kesim")
    land = card.box.locator(".plot").last
    assert card.count(".alone", land) == [10]
    card.press("Birleştir", "Birleştir", "Geri")
    assert card.state.startswith("1. birleşme: J ile K (yükseklik 3,16). 9 küme kaldı")
    card.press("Başa")

    def height(value):
        """The leaves' ticks are letters, so only the vertical axis can be read."""
        card.plane.scroll_into_view_if_needed()
        ticks = [
            card.plane.locator(".tick-y", has_text=text).bounding_box() for text in ("10", "20")
        ]
        low, high = (box["y"] + box["height"] / 2 for box in ticks)
        return card.plane.bounding_box()["x"] + 150, low + (high - low) * (value - 10) / 10

    page.mouse.move(*height(1.6))
    page.mouse.down()
    page.mouse.move(*height(15), steps=3)
    page.mouse.up()
    assert card.state.endswith("3 küme kaldı: ABC, DEFG ve HJK.")
    assert card.count(".rows", land) == [3, 4, 3]
    page.keyboard.press("ArrowUp")
    assert card.state.endswith("2 küme kaldı: ABC ve DEFGHJK.")
    page.keyboard.press("ArrowDown")
    card.control("Tek").check()
    assert card.state.endswith("3 küme kaldı: ABCDEFG, H ve JK.")


def test_a_tap_cuts_and_single_linkage_chains_over_the_bridge(new_page, http_root):
    card = Card(new_page(**PHONE), http_root, "hiyerarsik", "kesim")
    card.control("Köprülü iki grup").tap()
    card.control("Tek").tap()
    card.plane.tap(position={"x": 150, "y": 14})
    assert card.state.endswith(" 1 küme kaldı.")
    assert card.button("Birleştir").get_attribute("aria-disabled") == "true"
    card.press("Geri")
    assert card.state.endswith("2 küme kaldı: 41 nokta ve 1 nokta.")

"""Which parts get a picture to answer on, and that it tells nothing of their answers."""

import numpy as np
import pytest

from kumeleme.authoring import Coordinates, Exercise, Figure, Number, Open, Partition, Points
from kumeleme.errors import InputError

TEXT = {"prompt": "Soru.", "solution": "Çözüm."}
PLANE = Coordinates("ABCD", [[0, 0], [4, 2], [18, 6], [20, 10]], ("x", "y"))
LINE = Coordinates("ABCD", [0, 4, 18, 20], "x")


def boards(*parts, coordinates=PLANE):
    return Exercise("a", "A", parts=parts, coordinates=coordinates).boards()


def test_a_board_is_the_same_whatever_the_answer():
    answers = np.random.default_rng(1).integers(0, 100, (30, 2, 2)) / 10
    parts = [Points(f"a.p{n}", "", points=each, **TEXT) for n, each in enumerate(answers)]
    parts += [
        Partition(f"a.{c[0].lower()}", "", clusters=c, **TEXT) for c in (["AB", "CD"], "DCBA")
    ]
    first, *others = boards(*parts).values()
    assert others == [first] * 31
    assert [axis["step"] for axis in first["axes"]] == [0.1, 0.1]


@pytest.mark.parametrize(
    ("answer", "is_offered"),
    [
        ({"points": [12.5, 3.7]}, True),
        ({"points": [12.25, 3]}, False),
        ({"points": [12.25, 3], "tolerance": 0.06}, True),
        ({"points": [12.25, 10 / 3], "decimals": 1}, True),
        ({"points": [12.25, 10 / 3], "decimals": 2}, False),
        ({"points": [12.5, 10 / 3], "decimals": 0}, True),
        ({"points": [[1, 1], [90, 3]]}, False),
    ],
)
def test_a_board_is_offered_only_where_the_answer_can_be_given_on_it(answer, is_offered):
    assert bool(boards(Points("a.p", "", **answer, **TEXT))) == is_offered


def test_each_part_takes_the_coordinates_that_fit_it():
    found = boards(
        Number("a.count", "", value=3, **TEXT),
        Number("a.place", "", value=3, coordinates=LINE, **TEXT),
        Points("a.three", "", points=[1, 2, 3], **TEXT),
        Partition("a.others", "", clusters=["AB", "Z"], **TEXT),
        Open("a.draw", "", room=Figure("bos", lambda ax: None, alt="Boş bir düzlem."), **TEXT),
        Partition("a.some", "", clusters=["D", "BA"], **TEXT),
    )
    assert {id: (b["names"], len(b["axes"]), b.get("after")) for id, b in found.items()} == {
        "a.place": (["A", "B", "C", "D"], 1, None),
        "a.some": (["A", "B", "D"], 2, "a.draw"),
    }


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Coordinates("AB", [1, 2, 3], "x"), "3 satır var"),
        (lambda: Coordinates("AA", [1, 2], "x"), "ayrı bir ad"),
        (lambda: Coordinates("A", [[1, 2]], "xy"), "2 sütun var"),
        (lambda: Coordinates("A", [[1, 2, 3]], "x"), "bir ya da iki sütunlu"),
        (lambda: Coordinates("AB", [1, None], "x"), "2. satırın"),
        (lambda: boards(Number("a.n", "", value=1, **TEXT)), "hiçbir soruya uymuyor"),
        (lambda: boards(Open("a.o", "", coordinates=LINE, **TEXT)), "bu soruya uymuyor"),
    ],
)
def test_coordinates_that_cannot_be_used_are_refused(make, cause):
    with pytest.raises(InputError, match=cause):
        make()


def test_a_row_that_cannot_be_typed_is_refused_by_its_name():
    with pytest.raises(InputError, match=r"A ile Z arasında.*'Ç', 'Ş'"):
        Partition("a.b", "Böl", prompt="Böl.", solution="Böyle.", clusters=["AÇ", "BŞ"])

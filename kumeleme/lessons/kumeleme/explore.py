"""The tables and starts of the figure that takes k-means step by step."""

from collections.abc import Mapping, Sequence
from itertools import combinations, count
from typing import Any

from kumeleme import kmeans, lloyd, random_start
from kumeleme.authoring import Explorable
from kumeleme.datasets import Dataset, cloud, crescents, stripes
from kumeleme.lessons.shared import factory as f
from kumeleme.lessons.shared.eight import AXES, EIGHT_PLANE, NAMES


def _starts(named: Mapping[str, Sequence[int]]) -> list[dict[str, Any]]:
    return [{"name": name, "rows": list(rows)} for name, rows in named.items()]


def _eight() -> dict[str, Any]:
    pairs = ["AC", "AE", *map("".join, combinations(NAMES, 2))]
    return {
        "name": "Sekiz müşteri",
        **EIGHT_PLANE,
        "grid": 1,
        "letters": f"{NAMES}JKLM",
        "starts": _starts({" ile ".join(pair): [*map(NAMES.index, pair)] for pair in pairs}),
    }


def _factory() -> dict[str, Any]:
    runs = {"İlk çalıştırma": f.FOUR, "İkinci çalıştırma": f.FOUR_AGAIN, "Beş grup": f.FIVE}
    points = f.CUSTOMERS.tolist()
    rows = {name: [*map(points.index, run.steps[0].centers.tolist())] for name, run in runs.items()}
    return {
        "name": f"{len(points)} müşteri",
        "noun": "müşteri",
        "axes": AXES,
        "x": (0, 32),
        "y": (-1, 43),
        "grid": 1,
        "points": points,
        "starts": _starts(rows),
    }


def _shape(name: str, data: Dataset, k: int, top: float) -> dict[str, Any]:
    """Its start ends where the lesson's figures do, at the least sum."""
    least, points = kmeans(data.X, k).inertia, data.X.tolist()
    starts = (random_start(data.X, k, seed=seed) for seed in count())
    start = next(each for each in starts if lloyd(data.X, each).inertia < least + 1e-6)
    return {
        "name": name,
        "noun": "nokta",
        "axes": data.columns,
        "x": (-0.5, 10.5),
        "y": (-0.5, top),
        "grid": 0.5,
        "points": points,
        "starts": _starts({"Hazır": [*map(points.index, start.tolist())]}),
    }


def step_by_step() -> Explorable:
    tables = [
        _eight(),
        _factory(),
        _shape("Rastgele noktalar", cloud(), 4, 10.5),
        _shape("Uzun gruplar", stripes(), 2, 7),
        _shape("Kıvrık gruplar", crescents(), 2, 7),
    ]
    return Explorable("steps", {"tables": tables, "keepStatic": True})

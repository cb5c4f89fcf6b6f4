"""Every method of the course on the same six shapes."""

from typing import Any

import numpy as np
from matplotlib import pyplot

from kumeleme import adjusted_rand, dbscan, fuzzy_cmeans, hierarchical, kmeans, kmedoids, mixture
from kumeleme.arrays import Labels
from kumeleme.authoring import Explorable, Table, figure
from kumeleme.datasets import Dataset, shapes
from kumeleme.figures import MUTED, colour, frameless, marker
from kumeleme.lessons.shared.resampling import lead
from kumeleme.turkish import listing, num

RADIUS, LEAST, SLICES = 0.6, 5, 3
_LINKAGES = {
    "single": "Tek bağlantı",
    "complete": "Tam bağlantı",
    "average": "Ortalama bağlantı",
    "ward": "Ward",
}


def _by_method(shape: Dataset) -> dict[str, Labels]:
    X, k = shape.X, len(shape.label_names) or SLICES
    return {
        "k-ortalamalar": kmeans(X, k).labels,
        "k-medoidler": kmedoids(X, k).labels,
        **{name: hierarchical(X, linkage).cut(k) for linkage, name in _LINKAGES.items()},
        "DBSCAN": dbscan(X, RADIUS, LEAST).labels,
        "Gauss karışımı": mixture(X, k).labels,
        "Bulanık c-ortalamalar": fuzzy_cmeans(X, k).labels,
    }


SHAPES = shapes()
TRUTH = {name: shape.labels for name, shape in SHAPES.items() if shape.labels is not None}
FOUND = {name: _by_method(shape) for name, shape in SHAPES.items()}
METHODS = [*FOUND["Grupsuz"]]
ARI = {
    name: {method: adjusted_rand(labels, truth) for method, labels in FOUND[name].items()}
    for name, truth in TRUTH.items()
}
EXACT = {name: [method for method in METHODS if ARI[name][method] == 1] for name in TRUTH}
RADIUS_ARI = {
    radius: [adjusted_rand(dbscan(SHAPES[n].X, radius, LEAST).labels, TRUTH[n]) for n in TRUTH]
    for radius in (0.3, 0.4, 0.5, RADIUS, 0.7, 0.8)
}
RADIUS_TABLE = Table(
    ["ε", *TRUTH],
    [[radius, *row] for radius, row in RADIUS_ARI.items()],
    decimals=[1, *[2] * len(TRUTH)],
    caption="DBSCAN'in gerçek gruplarla uyumu (ARI), altı ayrı yarıçapta.",
)


def beats(shape: str, winners: list[str], rivals: list[str]) -> bool:
    found = FOUND[shape]
    return all(lead(found[a], found[b], TRUTH[shape]).survives for a in winners for b in rivals)


def _agreement(shape: str, method: str) -> str:
    if shape in ARI:
        return f"ARI {num(ARI[shape][method], 2)}"
    return f"{FOUND[shape][method].max() + 1} küme"


def _sentence(shape: str) -> str:
    if shape not in TRUTH:
        return "Bu tabloda grup yok; yine de her yöntem küme buluyor."
    if len(EXACT[shape]) == len(METHODS) - 1:
        return f"Yalnızca {listing(m for m in METHODS if m not in EXACT[shape])} tam uyuşmuyor."
    return f"Grupları hatasız bulan: {listing(EXACT[shape])}."


def _scene(shape: str) -> dict[str, Any]:
    results = [
        {"labels": labels.tolist(), "agreement": _agreement(shape, method)}
        for method, labels in FOUND[shape].items()
    ]
    truth = TRUTH[shape].tolist() if shape in TRUTH else None
    points = SHAPES[shape].X.tolist()
    return {
        "name": shape,
        "points": points,
        "truth": truth,
        "results": results,
        "sentence": _sentence(shape),
    }


@figure(
    "alti-bicim",
    alt="Dokuz yöntemin altı tabloda bulduğu kümeler. "
    + " ".join(f"{shape}. {_sentence(shape)}" for shape in SHAPES),
    caption="Dokuz yöntem, altı tablo. ARI, gerçek gruplarla uyumdur. Küçük gri noktalar DBSCAN'in "
    "gürültü saydıklarıdır.",
    explore=Explorable(
        "methods", {"span": (0, 10), "methods": METHODS, "shapes": [*map(_scene, SHAPES)]}
    ),
)
def six_shapes() -> None:
    """One plot holds all the panels, which is far quicker to draw than an axes for each."""
    ax, (across, down) = pyplot.figure(figsize=(6.2, 8.2)).gca(), (11, 13)
    placed, labels = [], []
    for column, (name, shape) in enumerate(SHAPES.items()):
        ax.text(column * across + 5, 11, name.replace(" ", "\n", 1), ha="center", size=9.5)
        for row, method in enumerate(METHODS):
            corner = np.array([column * across, -row * down])
            placed.append(shape.X + corner)
            labels.append(FOUND[name][method])
            ax.text(corner[0] + 5, corner[1] - 1.8, _agreement(name, method), ha="center", size=8.5)
    for row, method in enumerate(METHODS):
        ax.text(-1, 5 - row * down, method.replace(" ", "\n"), ha="right", va="center", size=9.5)
    points, cluster = np.vstack(placed), np.concatenate(labels)
    ax.plot(*points[cluster < 0].T, ls="", marker="o", ms=1, mew=0, color=MUTED)
    for j in range(cluster.max() + 1):
        ax.plot(*points[cluster == j].T, ls="", marker=marker(j), ms=2, mew=0, color=colour(j))
    frameless(ax)
    ax.set(xlim=(-0.5, len(SHAPES) * across), ylim=(10 - len(METHODS) * down, 14))

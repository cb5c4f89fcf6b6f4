"""The eight customers, and the tables and drawings of a run that is worked by hand."""

from typing import TYPE_CHECKING

import numpy as np

from kumeleme import lloyd
from kumeleme.arrays import Floats, Labels
from kumeleme.authoring import Table, partition_of
from kumeleme.core.lloyd import LloydRun, Step, squared_distances
from kumeleme.datasets import eight_customers
from kumeleme.figures import clusters, note
from kumeleme.turkish import listing, num, point

if TYPE_CHECKING:
    from matplotlib.axes import Axes

NAMES = "ABCDEFGH"
EIGHT = eight_customers().X
AXES = eight_customers().columns
EIGHT_PLANE = {
    "noun": "müşteri",
    "axes": (AXES[0], "Bin koli"),
    "x": (0, 25),
    "y": (-0.5, 13),
    "points": EIGHT.tolist(),
}


def rows(letters: str, X: Floats = EIGHT) -> Floats:
    return X[[NAMES.index(letter) for letter in letters]]


def run_from(letters: str, X: Floats = EIGHT) -> LloydRun:
    return lloyd(X, rows(letters, X))


GOOD, BAD = run_from("AE"), run_from("AC")


def members(labels: Labels, cluster: int) -> str:
    return "".join(NAMES[row] for row in np.flatnonzero(labels == cluster))


def split(labels: Labels) -> str:
    """`ABCD ve EFGH`."""
    return listing(partition_of(NAMES, labels))


def mean_worked(numbers: Floats | list[int]) -> str:
    """`(4 + 5) / 2 = 4,5`."""
    return f"({' + '.join(map(num, numbers))}) / {len(numbers)} = {num(np.mean(numbers))}"


def customer_table(X: Floats = EIGHT, caption: str = "") -> Table:
    rows = [["Sipariş", *X[:, 0]], ["Bin koli", *X[:, 1]]]
    return Table(["Müşteri", *NAMES], rows, caption=caption)


def distance_table(step: Step, X: Floats = EIGHT, caption: str = "") -> Table:
    """One assignment: the squared distance to each centre, and the cluster that it decides."""
    header = [f"{j + 1}. merkez {point(center)}" for j, center in enumerate(step.centers)]
    distances = squared_distances(X, step.centers)
    return Table(
        ["Müşteri", *header, "Küme"],
        [[name, *row, j + 1] for name, row, j in zip(NAMES, distances, step.labels, strict=True)],
        caption=caption,
    )


def paper(ax: "Axes") -> None:
    """Equal scales, so that what looks nearer is nearer."""
    ax.set(xlim=(0, 25), ylim=(-0.5, 13), xticks=range(0, 26, 5), yticks=range(0, 13, 4))
    ax.set(xlabel=AXES[0], ylabel="Bin koli", aspect="equal")


def draw(
    ax: "Axes", labels: Labels | None = None, centers: Floats | None = None, X: Floats = EIGHT
) -> None:
    """Each name stands away from the customer's nearest neighbour, and clear of level lines."""
    clusters(ax, X, labels, centers)
    nearest = X[squared_distances(X, X).argsort(axis=1, kind="stable")[:, 1]]
    for name, row, neighbour in zip(NAMES, X, nearest, strict=True):
        dx, dy = np.where(row > neighbour, 1, -1) * [4, 7]
        note(ax, row, name, dx, dy)
    paper(ax)

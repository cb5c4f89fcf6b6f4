"""The home page's figure: centres that find their groups."""

from itertools import count, islice

import numpy as np
from matplotlib.axes import Axes

from kumeleme import kmeans, lloyd
from kumeleme.authoring import Explorable, figure
from kumeleme.figures import clusters, frameless

_WIDTH, _HEIGHT = 100, 60
_MIDDLES = [(17, 38), (39, 16), (60, 43), (83, 22)]
_ROUNDS = range(4, 8)
"""Long enough to follow, and short enough to watch to the end."""

_POINTS = np.random.default_rng(11).normal(np.repeat(_MIDDLES, 36, axis=0), (6, 5.5)).round(1)
_BEST = kmeans(_POINTS, len(_MIDDLES))


def _starts() -> list[list[list[int]]]:
    """A few that end at the least sum. The reader's own need not."""
    dice = np.random.default_rng(0)
    drawn = (dice.integers((10, 8), (90, 52), (len(_MIDDLES), 2)) for _ in count())
    runs = ((start, lloyd(_POINTS, start)) for start in drawn)
    good = (s for s, run in runs if run.n_iter in _ROUNDS and run.inertia < _BEST.inertia + 1e-6)
    return [start.tolist() for start in islice(good, 6)]


@figure(
    "merkezler",
    alt="Dört öbek halinde noktalar. Her öbeğin ortasında bir merkez duruyor; her nokta en yakın "
    "merkezin renginde.",
    caption="Her nokta en yakın merkeze bağlanır; her merkez kendi noktalarının ortasına taşınır.",
    explore=Explorable(
        "finding",
        {
            "points": _POINTS,
            "x": (0, _WIDTH),
            "y": (0, _HEIGHT),
            "starts": _starts(),
            "least": _BEST.inertia,
        },
    ),
)
def found_groups(ax: Axes) -> None:
    clusters(ax, _POINTS, _BEST.labels, _BEST.centers)
    frameless(ax)

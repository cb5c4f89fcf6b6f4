"""The dendrogram."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

import numpy as np

from kumeleme.arrays import Floats, Labels
from kumeleme.figures.palette import INK, MUTED, PAPER, colour, marker

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# With more rows than this, the marks under the leaves would run together.
MARKED_ROWS = 60


class Tree(Protocol):
    """What `kumeleme.hierarchical` gives."""

    @property
    def order(self) -> Labels: ...
    @property
    def links(self) -> Floats: ...
    def cut(self, k: int) -> Labels: ...


def dendrogram(
    ax: "Axes", tree: Tree, k: int | None = None, *, names: Sequence[str] = (), across: bool = False
) -> None:
    """With `k`, the cut is a dashed line and each cluster below it has its colour and mark.

    `across` lays the tree on its side, where long `names` have room.
    """
    order, links = tree.order, tree.links
    n, axes = len(order), slice(None, None, -1 if across else 1)
    width, size = (1.3, 5.0) if n <= 20 else (0.9, 3.2)

    def draw(brackets: Floats, color: str) -> None:
        # One line with gaps, because an artist for each bracket is slow to draw.
        path = np.concatenate([brackets, np.full((len(brackets), 1, 2), np.nan)], axis=1)
        ax.plot(*path.reshape(-1, 2).T[axes], color=color, lw=width, solid_capstyle="butt")

    if k is None:
        draw(links, INK)
    else:
        leaves, below = tree.cut(k)[order], links[: n - k]
        draw(links[n - k :], MUTED)
        for j in range(k):
            draw(below[leaves[below[:, 0, 0].astype(np.intp)] == j], colour(j))
            if n <= MARKED_ROWS:
                places = np.flatnonzero(leaves == j)
                x, y = (places, np.zeros(len(places)))[axes]
                ax.plot(x, y, marker(j), c=colour(j), ms=size, mec=PAPER, mew=0.3, clip_on=False)
        if k > 1:
            height = np.append(0, links[:, 1, 1])[n - k : n - k + 2].mean()
            (ax.axvline if across else ax.axhline)(height, color=INK, lw=0.9, ls="--")
    rows, heights = (ax.yaxis, ax.xaxis) if across else (ax.xaxis, ax.yaxis)
    shown = [names[row] for row in order] if len(names) else []
    rows.set_ticks(range(len(shown)), shown)
    rows.set_tick_params(pad=6, labelsize=10 if n <= 20 else 8)
    if not across and n * max(map(len, shown), default=0) > 50:
        rows.set_tick_params(labelrotation=90)
    rows.grid(False)
    heights.set_label_text("Birleşme yüksekliği")
    ax.spines["left" if across else "bottom"].set_visible(False)
    top = 1.05 * links[:, 1, 1].max(initial=0) or 1
    if across:
        ax.set(xlim=(0, top), ylim=(n - 0.4, -0.6))
    else:
        ax.set(xlim=(-0.6, n - 0.4), ylim=(0, top))

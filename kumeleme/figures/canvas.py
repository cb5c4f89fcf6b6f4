"""Draw with matplotlib in the course's style, and get one repeatable SVG for each panel."""

import io
import warnings
from collections.abc import Callable
from typing import Any

import matplotlib as mpl
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.backends.backend_mixed import MixedModeRenderer
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.font_manager import FontEntry, fontManager

from kumeleme.figures.faces import FACES, SANS
from kumeleme.figures.layout import POINTS, Renderer, fit
from kumeleme.figures.palette import COLOURS, GRID, INK, MUTED, PAPER
from kumeleme.figures.svg import for_inlining
from kumeleme.figures.ticks import use_decimal_commas

# In inches. Panels are separate pictures, so that they stack on a phone and stay legible.
WIDE, NARROW = (4.7, 3.2), (3.3, 2.8)

# First, so that no other release of the typeface on this machine is taken for it.
fontManager.ttflist[:0] = [
    FontEntry(str(face.file), name=SANS, style=face.style, weight=face.weight, size="scalable")
    for face in FACES
    if face.family == SANS
]

_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.family": [SANS, "DejaVu Sans"],
    "font.size": 10.5,
    "text.color": INK,
    "axes.labelcolor": INK,
    "axes.edgecolor": MUTED,
    "axes.facecolor": "none",
    "axes.titlesize": 10.5,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.titley": 1.0,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.prop_cycle": f"cycler(color={list(COLOURS)})",
    "grid.color": GRID,
    "grid.linewidth": 0.6,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "xtick.labelsize": 10,
    "ytick.labelsize": 10,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "lines.linewidth": 1.6,
    "lines.markersize": 5,
    "patch.edgecolor": INK,
    "hatch.color": PAPER,
    "legend.frameon": False,
    "legend.fontsize": 10,
    "legend.handletextpad": 0.3,
    "legend.columnspacing": 1.0,
    "figure.facecolor": "none",
}


def _svg(figure: Figure, salt: str) -> str:
    for axes in figure.axes:
        use_decimal_commas(axes.xaxis)
        use_decimal_commas(axes.yaxis)
    text, dpi, (width, height) = io.StringIO(), figure.dpi, figure.get_size_inches()
    figure.set_dpi(POINTS)
    fit(figure)
    with mpl.rc_context({"svg.hashsalt": salt}):
        metadata = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        # `savefig` would draw the figure twice.
        vectors = Renderer(width * POINTS, height * POINTS, text, image_dpi=dpi, metadata=metadata)  # type: ignore[no-untyped-call]
        renderer: Any = MixedModeRenderer(figure, width, height, dpi, vectors)  # type: ignore[no-untyped-call]
        FigureCanvasSVG(figure).figure.draw(renderer)
        renderer.finalize()
    return for_inlining(text.getvalue())


def render(
    draw: Callable[..., object], panels: int = 1, name: str = "", height: float | None = None
) -> tuple[str, ...]:
    """Call `draw` with one Axes for each panel. `name` keeps the ids of two figures apart.

    With no panels, `draw` opens its own figures with pyplot.
    """
    if not panels:
        return _from_pyplot(draw, name, height)
    width, usual_height = WIDE if panels == 1 else NARROW
    # On top of matplotlib's own defaults, not the user's, so that every machine draws the same.
    with style.context(["default", _STYLE]):
        figures = [
            Figure(figsize=(width, height or usual_height), layout="constrained")
            for _ in range(panels)
        ]
        axes: list[Axes] = [figure.add_subplot() for figure in figures]
        draw(*axes)
        return tuple(_svg(figure, f"{name}-{index}") for index, figure in enumerate(figures))


def _from_pyplot(draw: Callable[[], object], name: str, height: float | None) -> tuple[str, ...]:
    """Each figure that `draw` opens is a panel."""
    from matplotlib import pyplot

    usual = (WIDE[0], height or WIDE[1])
    layout: dict[Any, Any] = {"figure.figsize": usual, "figure.constrained_layout.use": True}
    pyplot.switch_backend("svg")
    pyplot.close("all")
    with style.context(["default", _STYLE, layout]), warnings.catch_warnings(action="ignore"):
        try:
            draw()
            figures = [pyplot.figure(number) for number in pyplot.get_fignums()]
            for figure in figures:
                if len(figures) > 1 and tuple(figure.get_size_inches()) == usual:
                    figure.set_size_inches(NARROW[0], height or NARROW[1])
            return tuple(_svg(figure, f"{name}-{index}") for index, figure in enumerate(figures))
        finally:
            pyplot.close("all")

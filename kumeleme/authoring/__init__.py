"""The types that a lesson is written with."""

from importlib import metadata
from typing import Any

from kumeleme.authoring.carrying import answer, apply, as_point, larger, named_rows, smaller
from kumeleme.authoring.coding import Coding, WrongCode
from kumeleme.authoring.content import Claims, Explorable, Figure, Table, Tables, Values, figure
from kumeleme.authoring.coordinates import Coordinates
from kumeleme.authoring.exercises import Exercise, Note, Varied
from kumeleme.authoring.parts import (
    Choice,
    Choices,
    Markdown,
    Mistake,
    Number,
    Open,
    Part,
    Partition,
    Points,
    ShortText,
    partition_of,
)
from kumeleme.authoring.variants import Dice
from kumeleme.extensions import Kit, Operation, Tool, Widget

__all__ = [
    "Choice",
    "Choices",
    "Claims",
    "Coding",
    "Coordinates",
    "Dice",
    "Exercise",
    "Explorable",
    "Figure",
    "Kit",
    "Markdown",
    "Mistake",
    "Note",
    "Number",
    "Open",
    "Operation",
    "Part",
    "Partition",
    "Points",
    "ShortText",
    "Table",
    "Tables",
    "Tool",
    "Values",
    "Varied",
    "Widget",
    "WrongCode",
    "answer",
    "apply",
    "as_point",
    "figure",
    "larger",
    "named_rows",
    "partition_of",
    "smaller",
]

# An installed subject adds words of its own under this entry point.
_ADDED = metadata.entry_points(group="kumeleme.authoring")
__all__ += sorted(_ADDED.names)


def __getattr__(name: str) -> Any:
    if name not in _ADDED.names:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return _ADDED[name].load()

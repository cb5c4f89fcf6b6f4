"""Where an exercise's rows lie, so that a reader can answer on a plot or a number line."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NotRequired, TypedDict

import numpy as np
from numpy.typing import ArrayLike

from kumeleme.arrays import as_table
from kumeleme.errors import InputError
from kumeleme.turkish.numbers import DEFAULT_DECIMALS

_MARGIN = 0.15
# On a phone, a finger then comes within a few presses of any step.
_MOST_STEPS = 500


class Axis(TypedDict):
    label: str
    range: tuple[float, float]
    step: float
    """A placed point's coordinate is a multiple of this."""


class Board(TypedDict):
    """What `web/src/tapping` draws. Nothing in it comes from an answer."""

    names: list[str]
    rows: list[list[float]]
    axes: list[Axis]
    after: NotRequired[str]
    """An earlier part that asks for a drawing, which this one would give away."""


def _axis(label: str, values: Sequence[float], decimals: int | None) -> Axis:
    low, high = min(values), max(values)
    margin = _MARGIN * (high - low) or _MARGIN * abs(high) or 1
    finest = 10.0 ** math.ceil(math.log10((high - low + 2 * margin) / _MOST_STEPS))
    unit = 10 * finest
    ends = math.floor((low - margin) / unit) * unit, math.ceil((high + margin) / unit) * unit
    asked = DEFAULT_DECIMALS if decimals is None else min(decimals, DEFAULT_DECIMALS)
    return Axis(label=label, range=ends, step=max(finest, 10.0**-asked))


@dataclass(frozen=True, eq=False)
class Coordinates:
    """A name for each row, the rows in one or two columns, and a name for each column."""

    names: Sequence[str]
    rows: ArrayLike
    axes: str | Sequence[str]

    def __post_init__(self) -> None:
        count, columns = as_table(self.rows, "Koordinatlar").shape
        if columns > 2:
            raise InputError(f"Koordinatlar bir ya da iki sütunlu olmalı; {columns} var.")
        if not np.iterable(self.names) or not len(self.names) == len(set(self.names)) == count:
            raise InputError(f"Koordinatlarda {count} satır var; her birine ayrı bir ad ver.")
        if len(self.labels) != columns:
            raise InputError(f"Koordinatlarda {columns} sütun var; her birine bir ad ver.")

    @property
    def labels(self) -> list[str]:
        return [str(label) for label in np.atleast_1d(self.axes)]

    def board(self, decimals: int | None = None) -> Board:
        """The axes and their steps follow from the rows and the rounding that is asked for."""
        table = as_table(self.rows)
        columns = zip(self.labels, table.T.tolist(), strict=True)
        axes = [_axis(label, values, decimals) for label, values in columns]
        return Board(names=[*map(str, self.names)], rows=table.tolist(), axes=axes)


def nearest_on(board: Board, points: ArrayLike) -> list[list[float]]:
    """As near to these points as a reader can place hers."""
    steps = np.array([axis["step"] for axis in board["axes"]])
    low, high = np.transpose([axis["range"] for axis in board["axes"]]) / steps
    whole = np.clip(np.round(np.atleast_2d(points) / steps), np.ceil(low), np.floor(high))
    placed: list[list[float]] = (whole * steps).round(DEFAULT_DECIMALS).tolist()
    return placed

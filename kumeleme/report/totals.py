"""Columns that are the sum of others, whatever their names and places."""

from collections.abc import Iterator

import numpy as np

from kumeleme.arrays import Floats
from kumeleme.core.scaling import z_score

_DEPENDENT = 1e-9  # of a column's variance, left once the others are known
# A total may be rounded, by this much of its least part's deviation, and mistyped in a few rows.
_ROUNDING, _AGREEING = 0.1, 0.95


def totals(values: Floats) -> Iterator[tuple[int, list[int]]]:
    """Each such column with its parts. Every column is regressed on those before it."""
    scaled = z_score(values)
    kept = np.array(scaled.kept)
    deviations = scaled.deviations[kept]
    swept = scaled.values.T @ scaled.values / len(values)
    known = np.zeros(len(kept), bool)

    def toggle(column: int) -> None:
        _sweep(swept, column)
        known[column] = not known[column]

    for column in range(len(kept)):
        slopes, left = swept[:, column], swept[column, column]
        matters = known & (slopes**2 * len(values) > 9 * left + _DEPENDENT)
        with np.errstate(over="ignore", invalid="ignore"):
            weights = np.where(matters, np.rint(slopes * deviations[column] / deviations), 0)
        weights[column] = -1
        lone, parts = sorted((np.flatnonzero(weights == sign) for sign in (-1, 1)), key=len)
        if len(lone) == 1 < len(parts):
            with np.errstate(over="ignore", invalid="ignore"):
                misses = abs(values[:, kept[parts]].sum(axis=1) - values[:, kept[lone[0]]])
            if (misses <= _ROUNDING * deviations[parts].min()).mean() >= _AGREEING:
                yield int(kept[lone[0]]), kept[parts].tolist()
                # A total that stands before its last part gives way to it.
                if lone[0] != column:
                    toggle(lone[0])
                    toggle(column)
                continue
        if left > _DEPENDENT:
            toggle(column)


def _sweep(matrix: Floats, pivot: int) -> None:
    """The sweep operator: makes a column a regressor of the others, or undoes that."""
    size = matrix[pivot, pivot]
    row, column = matrix[pivot] / size, matrix[:, pivot].copy()
    matrix -= np.outer(column, row)
    matrix[pivot], matrix[:, pivot] = row, -column / size
    matrix[pivot, pivot] = 1 / size

import csv
import itertools
import os
import subprocess
import sys
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from outside import DATA, needs_outside_data
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs
from sklearn.metrics import adjusted_rand_score

from kumeleme import kmeans
from kumeleme.datasets import customers, digits

SQUARE = [(0, 0), (0, 1), (1, 0), (1, 1)]


def blobs(rows, columns, k, spread, seed=0):
    box = (-spread, spread)
    return make_blobs(rows, columns, centers=k, center_box=box, random_state=seed)[0]


def sum_for(X, labels):
    return sum(X[labels == j].var(axis=0).sum() * (labels == j).sum() for j in set(labels))


def brute_force(X, k):
    """The least sum over every way to label the rows."""
    members = np.eye(k)[list(itertools.product([0], *[range(k)] * (len(X) - 1)))]
    totals = np.einsum("pnk,nd->pkd", members, X)
    explained = (totals**2).sum(axis=2) / np.maximum(members.sum(axis=1), 1)
    return (X**2).sum() - explained.sum(axis=1).max()


def optimum_on_a_line(values, k):
    """Clusters on a line are intervals, so dynamic programming finds the optimum."""
    x = np.sort(values)
    sums, squares = np.append(0, x.cumsum()), np.append(0, (x**2).cumsum())
    start, end = np.triu_indices(len(x) + 1, 1)
    costs = np.full((len(x) + 1, len(x) + 1), np.inf)
    costs[start, end] = (
        squares[end] - squares[start] - (sums[end] - sums[start]) ** 2 / (end - start)
    )
    best = costs[0]
    for _ in range(k - 1):
        best = (best[:, None] + costs).min(axis=0)
    return best[-1]


def assert_settled(X, k, result):
    """k clusters numbered as they appear, centres at their means, rows at their nearest centre."""
    assert list(dict.fromkeys(result.labels.tolist())) == list(range(k))
    means = [X[result.labels == j].mean(axis=0) for j in range(k)]
    assert_allclose(result.centers, means, atol=1e-9)
    distances = cdist(X, result.centers, "sqeuclidean")
    own = distances[np.arange(len(X)), result.labels]
    assert_allclose(own, distances.min(axis=1), atol=1e-9)
    assert result.inertia == pytest.approx(own.sum())
    assert result.n_iter >= 1


def test_no_cluster_is_left_empty():
    result = kmeans([0, 1, 10, 11], 3)
    assert result.labels.tolist() in ([0, 0, 1, 2], [0, 1, 2, 2])
    assert result.inertia == 0.5


def test_one_cluster_is_the_mean():
    result = kmeans(SQUARE, 1)
    assert (result.centers.tolist(), result.inertia) == ([[0.5, 0.5]], 2)
    assert kmeans([[3, 4]], 1).inertia == 0


def test_as_many_clusters_as_different_rows():
    result = kmeans([2, 7, 2, 5, 7], 3)
    assert result.labels.tolist() == [0, 1, 0, 2, 1]
    assert (result.centers.tolist(), result.inertia) == ([[2], [7], [5]], 0)


@pytest.mark.parametrize("offset", [1e9, -1e12, 1e15])
def test_a_large_offset_changes_nothing(offset):
    result = kmeans(np.array([0, 1, 10, 11]) + offset, 2)
    assert (result.labels.tolist(), result.inertia) == ([0, 0, 1, 1], 1)


@pytest.mark.parametrize("unit", [1e-300, 1e-100, 1e100])
def test_the_unit_changes_nothing(unit):
    X = blobs(60, 3, 4, 3)
    assert_array_equal(kmeans(X * unit, 4).labels, kmeans(X, 4).labels)


@pytest.mark.parametrize("far", [1e6, 1e9, 1e13])
def test_fine_structure_is_found_in_groups_far_apart(far):
    near = np.array([0, 1, 10, 11])
    result = kmeans(np.append(near, near + far), 4)
    assert (result.labels.tolist(), result.inertia) == ([0, 0, 1, 1, 2, 2, 3, 3], 2)


def test_one_wild_row_does_not_blur_the_rest():
    X = blobs(80, 2, 3, 4)
    result = kmeans(np.vstack([X, [1e14, 0]]), 4)
    assert_array_equal(result.labels, np.append(kmeans(X, 3).labels, 3))


def test_rows_that_differ_in_the_last_digit_are_different_rows():
    assert kmeans([1, np.nextafter(1, 2), 1e30, 2e30, 3e30], 5).labels.tolist() == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("seed", range(40))
def test_tiny_tables_get_the_optimum_that_brute_force_finds(seed):
    rng = np.random.default_rng(seed)
    shape, k = (8, rng.integers(1, 5)), int(rng.integers(2, 5))
    # Small whole numbers bring ties and repeated rows.
    X = rng.integers(0, 5, shape).astype(float) if seed % 2 else rng.normal(size=shape)
    k = min(k, len(np.unique(X, axis=0)))
    result = kmeans(X, k, seed=seed)
    assert result.inertia == pytest.approx(brute_force(X, k))
    assert_settled(X, k, result)


@pytest.mark.parametrize("k", [2, 5, 9, 16])
@pytest.mark.parametrize("shape", ["normal", "lognormal", "uniform"])
def test_one_column_gets_the_optimum_that_dynamic_programming_finds(shape, k):
    values = getattr(np.random.default_rng(k), shape)(size=300)
    assert kmeans(values, k).inertia == pytest.approx(optimum_on_a_line(values, k))


@needs_outside_data
def test_the_proven_optima_are_reached():
    with (DATA / "optima" / "optima.csv").open(encoding="utf-8") as file:
        cases = list(csv.DictReader(file))
    misses = []
    for case, seed in itertools.product(cases, range(4)):
        X = np.loadtxt(DATA / "optima" / f"{case['dataset']}.csv", delimiter=",", skiprows=1)
        found = kmeans(X, int(case["k"]), seed=seed).inertia
        if found != pytest.approx(float(case["objective"]), rel=1e-6):
            misses.append((case, seed, found))
    assert len(cases) == 28
    assert len(misses) <= 0.01 * 4 * len(cases), misses


def tiny_far_groups(rng):
    far = np.repeat(rng.normal(0, 300, (3, 4)), 2, axis=0) + rng.normal(size=(6, 4))
    return np.vstack([blobs(30_000, 4, 3, 5), far])


TABLES = {
    "separated": (lambda rng: blobs(20_000, 10, 8, 10), 8),
    "overlapping": (lambda rng: blobs(20_000, 10, 8, 1.5), 8),
    "many groups": (lambda rng: blobs(5000, 2, 40, 100), 40),
    "more groups than clusters": (lambda rng: blobs(40_000, 10, 20, 2), 8),
    "no groups": (lambda rng: rng.random((6000, 3)), 6),
    "long tails": (lambda rng: rng.lognormal(0, 1.5, (10_000, 4)), 6),
    "repeated rows": (lambda rng: rng.integers(1, 6, (70_000, 3)).astype(float), 5),
    "more columns than rows": (lambda rng: blobs(60, 300, 5, 0.3), 5),
    "tiny far groups": (tiny_far_groups, 6),
    "digits": (lambda rng: digits().X, 10),
}


@pytest.mark.parametrize("name", TABLES)
def test_the_sum_is_no_worse_than_ten_restarts_of_scikit_learn(name):
    make, k = TABLES[name]
    X = make(np.random.default_rng(0))
    result = kmeans(X, k)
    assert result.inertia <= KMeans(k, n_init=10, random_state=0).fit(X).inertia_ * 1.0001
    assert_settled(X, k, result)


@pytest.mark.parametrize("seed", range(5))
def test_moving_any_one_row_raises_the_sum(seed):
    X = np.random.default_rng(seed).normal(size=(40, 12))
    result = kmeans(X, 4, seed=seed)
    for row, cluster in itertools.product(range(40), range(4)):
        moved = np.where(np.arange(40) == row, cluster, result.labels)
        assert sum_for(X, moved) >= result.inertia - 1e-9


@pytest.mark.parametrize("seed", range(5))
def test_the_order_of_the_rows_does_not_choose_between_equal_optima(seed):
    grid = np.array(list(itertools.product(range(4), repeat=2)), dtype=float)
    order = np.random.default_rng(seed).permutation(len(grid))
    assert adjusted_rand_score(kmeans(grid[order], 3).labels, kmeans(grid, 3).labels[order]) == 1


def test_the_square_splits_the_same_way_every_time():
    runs = [kmeans(SQUARE, 2) for _ in range(10)]
    assert {run.inertia for run in runs} == {1}
    assert {tuple(run.labels.tolist()) for run in runs} in ({(0, 0, 1, 1)}, {(0, 1, 0, 1)})


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_labels_are_the_same_in_another_process_with_other_threads():
    code = (
        "import numpy as np, kumeleme\n"
        f"for X, k in [({SQUARE}, 2), (np.random.default_rng(0).random((6000, 20)), 4)]:\n"
        "    print(kumeleme.kmeans(X, k).labels.tolist())"
    )
    one, two = (python(code, OPENBLAS_NUM_THREADS=n, PYTHONHASHSEED=n) for n in "12")
    assert one == two != ""


def test_importing_the_package_loads_nothing_heavier_than_numpy():
    loaded = python(
        "import sys, numpy.random\n"
        "before = set(sys.modules)\n"
        "from kumeleme import *\n"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    assert set(loaded.split()) - sys.stdlib_module_names - {"numpy"} == {"kumeleme"}


@pytest.mark.parametrize(
    "convert",
    [np.ndarray.tolist, np.asfortranarray, pd.DataFrame, np.float32, np.uint8, np.int32],
    ids=["lists", "by columns", "pandas", "float32", "uint8", "int32"],
)
def test_any_container_of_the_same_numbers_gives_the_same_result(convert):
    X = np.random.default_rng(0).integers(0, 256, (50, 3)).astype(float)
    result, expected = kmeans(convert(X), np.int32(4)), kmeans(X, 4)
    assert_array_equal(result.labels, expected.labels)
    assert result.inertia == expected.inertia


def test_memory_stays_within_four_times_the_data():
    X = blobs(200_000, 10, 8, 1.5)
    tracemalloc.start()
    kmeans(X, 8)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert X.nbytes + peak <= 4 * X.nbytes


def test_border_rows_that_must_move_together_are_found():
    """Several customers with equal orders lie on a border; no single move lowers the sum."""
    X = customers().X.copy()
    X[X[:, 1].argmax()] = 23, 44
    best = KMeans(4, n_init=1_000, random_state=0).fit(X).inertia_
    assert [kmeans(X, 4, seed=seed).inertia for seed in range(5)] == pytest.approx([best] * 5)

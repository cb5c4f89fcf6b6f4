"""The numbers of a report, against hand-worked values and scikit-learn."""

import json
import re

import numpy as np
import pandas as pd
import pytest
from outside import DATA, needs_outside_data
from reports import EIGHT, ORIGIN, analysis_of, as_csv, blocks_of, record_of
from sklearn.metrics import adjusted_rand_score, silhouette_score
from sklearn.preprocessing import StandardScaler

from kumeleme.errors import InputError
from kumeleme.render.document import Figure, Table
from kumeleme.report import analyse, as_record, describe, labelled_file
from kumeleme.report.table import load_table, read_table
from kumeleme.report.totals import totals


def test_the_eight_customers():
    record = record_of(EIGHT, k=2, scale="ham")
    assert record["labels"] == [0, 0, 0, 0, 1, 1, 1, 1]
    assert record["centers"] == [[4.5, 6], [20.5, 6]]
    assert (record["rows"], record["columns"]) == (8, ["Sipariş", "Koli"])
    assert [row["inertia"] for row in record["evidence"]] == pytest.approx(
        [614, 102, 53, 4, 3, 2, 1]
    )
    assert record["evidence"][1]["silhouette"] == pytest.approx(0.6916, abs=5e-5)
    assert record["suggested_k"] == 4


def test_the_default_scale_is_z_and_centres_stay_in_the_tables_units():
    record = record_of(EIGHT, k=2)
    assert record["inertia"] == pytest.approx(8.031, abs=5e-4)
    assert record["centers"] == [[4.5, 6], [20.5, 6]]


def test_on_the_log_scale_a_centre_is_the_geometric_mean():
    record = record_of("Ciro\n1\n4\n1000\n4000", k=2, scale="log")
    assert np.ravel(record["centers"]) == pytest.approx([2, 2000])
    assert np.ravel(record["means"]) == pytest.approx([2.5, 2500])


@pytest.mark.parametrize(
    ("text", "k", "inertia", "labels", "excluded"),
    [
        ("x\n0\n1\n10\n11", 3, 0.5, None, []),
        (as_csv(1e9 + np.array([[0], [1], [10], [11]])), 2, 1, [0, 0, 1, 1], []),
        ("x;y\n0;0\n0;1\n1;0\n1;1", 2, 1, None, []),
        ("MusteriNo;Harcama\n100;1\n200;9\n300;1\n400;9", 2, 0, [0, 1, 0, 1], ["MusteriNo"]),
        ("Ad;x\nA;1\nB;2\nC;\nD;9\nE;10", 2, 1, [0, 0, 1, 1], ["Ad"]),
        ("x;Sabit\n1;0,1\n2;0,1\n9;0,1", 2, 0.5, [0, 0, 1], ["Sabit"]),
        (
            "Gün;Tutar\n05.03.2024;1.250,5\n06.03.2024;1.251,5\n07.03.2024;980",
            2,
            0.5,
            None,
            ["Gün"],
        ),
        ("x;y\n0;0\n0;1\n10;0\n10;1\n20;0\n20;1", 4, 1, None, []),
    ],
)
def test_cases_that_other_tools_get_wrong(text, k, inertia, labels, excluded):
    record = record_of(text, k=k, scale="ham")
    assert record["inertia"] == pytest.approx(inertia)
    assert len(set(record["labels"])) == k
    assert record["labels"] == (labels or record_of(text, k=k, scale="ham")["labels"])
    assert list(record["excluded"]) == excluded


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("x\n2\n2\n2\n7\n7", {"k": 3}, "yalnızca 2 satır"),
        ("Kâr\n5\n-2\n9", {"scale": "log"}, "“Kâr” sütununda, 3. satırda eksi"),
        (as_csv(np.arange(60)[:, None] ** 2), {"k": 51}, "en çok 50 küme"),
    ],
)
def test_refusals(text, options, cause):
    with pytest.raises(InputError, match=cause):
        analysis_of(text, **options)


def test_a_border_row_is_listed_with_its_neighbour():
    # The centres are 1 and 20, so 10 is 9 from its own and 10 from the other.
    analysis = analysis_of(as_csv([[0]] * 9 + [[10]] + [[20]] * 12), k=2)
    (listed, *_) = blocks_of(analysis, "satirlar", Table)
    assert listed.rows == (("11. satır", "Küme 1", "Küme 2", "%90,0"),)


def test_an_outlier_is_listed_with_its_pull_and_a_lone_row_as_such():
    # The first ten have the mean 3; with 47 they have 7.
    values = [1, 2, 3, 4, 5] * 2 + [47] + [501, 502, 503, 504, 505] * 2
    text = as_csv(np.array(values)[:, None])
    analysis = analysis_of(text, k=2, scale="ham")
    assert as_record(analysis, ORIGIN)["outliers"] == [{"row": 12, "pull": pytest.approx(4)}]
    (listed,) = blocks_of(analysis, "satirlar", Table)
    assert listed.rows == (("12. satır", "Küme 1", "Değer 1", "47", "3", "7"),)
    assert record_of(text, k=3)["singletons"] == [12]


def test_profiles_and_measures_agree_with_pandas_and_scikit_learn():
    rng = np.random.default_rng(3)
    values = (rng.normal(size=(45, 3)) + np.repeat(8 * np.eye(3), 15, axis=0)) * [1, 100, 0.01]
    analysis = analysis_of(as_csv(values))
    record, scaled = as_record(analysis, ORIGIN), StandardScaler().fit_transform(values)
    assert (record["structure"], record["k"]) == ("clear", 3)
    assert record["labels"] == np.repeat([0, 1, 2], 15).tolist()
    assert "Seçim yine de senin" in record["finding"]
    groups = pd.DataFrame(values).groupby(np.array(record["labels"]))
    np.testing.assert_allclose(record["means"], groups.mean())
    np.testing.assert_allclose(record["medians"], groups.median())
    expected = silhouette_score(scaled, record["labels"])
    assert record["evidence"][2]["silhouette"] == pytest.approx(expected)
    (figure,) = blocks_of(analysis, "kumeler", Figure)
    (scatter,) = figure.panels
    eigenvalues = np.linalg.eigvalsh(np.corrcoef(values.T))[::-1]
    np.testing.assert_allclose(np.var(scatter.points, axis=0), eigenvalues[:2])


@pytest.mark.parametrize("kind", ["uniform", "normal"])
def test_a_single_cloud_is_called_that_and_left_whole(kind):
    analysis = analysis_of(as_csv(getattr(np.random.default_rng(0), kind)(size=(150, 2))))
    record = as_record(analysis, ORIGIN)
    assert (record["structure"], record["k"]) == ("none", 1)
    assert "küme yapısı yok" in record["finding"]
    forced = as_record(analyse(analysis.table, k=3, earlier=analysis), ORIGIN)
    assert forced["k"] == 3
    assert "küme yapısı yok" in forced["finding"] and "dilimleri" in forced["finding"]


def test_a_long_tail_is_sliced_but_never_called_groups():
    rng = np.random.default_rng(0)
    record = record_of(as_csv(np.exp(rng.normal(size=(200, 1)) + 0.3 * rng.normal(size=(200, 2)))))
    assert record["structure"] == "continuous" and record["k"] > 1
    assert "küme yapısı yok" in record["finding"]
    assert any("Log ölçeğiyle" in caution for caution in record["cautions"])


def test_a_total_is_named_with_its_parts():
    rows = np.random.default_rng(0).integers(10, 900, (20, 3))
    text = "Gıda;Yaş;Giyim;Toplam\n" + "".join(f"{a};{b};{c};{a + c}\n" for a, b, c in rows)
    (caution,) = (c for c in record_of(text, k=2)["cautions"] if "toplamı" in c)
    assert "“Toplam” (“Gıda” ve “Giyim”)" in caution


@pytest.mark.parametrize("seed", range(20))
def test_totals_are_found_in_any_order_and_nothing_else_is(seed):
    rng = np.random.default_rng(seed)
    parts = rng.lognormal(size=(rng.integers(30, 300), 7)) * [90, 400, 3000, 50, 70, 1e-4, 1e6]
    a, b, c, d, e, tiny, huge = parts.T
    table = np.column_stack([parts, (a + b + c).round(), d + e, tiny * huge, 2 * huge])
    order = rng.permutation(table.shape[1])
    found = {order[total]: sorted(order[parts]) for total, parts in totals(table[:, order])}
    assert found == {7: [0, 1, 2], 8: [3, 4]}
    assert list(totals(np.column_stack([parts, a + b + 100, (d + e) / 2]))) == []
    assert list(totals(rng.integers(1, 6, (15, 40)).astype(float))) == []


def test_any_small_table_gives_a_whole_report():
    rng = np.random.default_rng(1)
    for _ in range(15):
        shape = rng.integers(2, 8), rng.integers(1, 5)
        values = rng.integers(0, 3, shape) * rng.choice([1e-9, 0.5, 1e9], shape[1])
        values[0] += values.max() + 1.5
        k = rng.integers(1, len(np.unique(values, axis=0)) + 1)
        analysis = analysis_of(as_csv(values), k=int(k), scale=rng.choice(["z", "ham", "log"]))
        record = json.loads(json.dumps(as_record(analysis, ORIGIN), allow_nan=False))
        assert sorted(set(record["labels"])) == list(range(k))
        assert not re.search(r"\b(nan|inf)\b", repr(describe(analysis, ORIGIN)))


def test_a_labelled_table_read_again_gives_the_same_features():
    analysis = analysis_of("Ad;Merkeze uzaklık;Kira\nA;1;90\nB;2;80\nC;9;20\nD;8;25", k=2)
    again = read_table(labelled_file(analysis), "t-kumeler.xlsx")
    assert again.columns == ("Merkeze uzaklık", "Kira")
    assert again.values.tolist() == [[1, 90], [2, 80], [9, 20], [8, 25]]


@needs_outside_data
@pytest.mark.parametrize(("scale", "agreement"), [("log", 0.51), ("ham", -0.03)])
def test_wholesale_customers_against_their_channel(scale, agreement):
    file = DATA / "tables" / "wholesale_customers.csv"
    analysis = analyse(load_table(file), k=2, scale=scale)
    assert analysis.table.values.shape == (440, 6)
    found = adjusted_rand_score(pd.read_csv(file)["Channel"], analysis.labels)
    assert found == pytest.approx(agreement, abs=0.02)

"""Pages that share a kernel give what they give in new ones."""

import os

from kumeleme.loader.kernels import Done, Failed, Job, run_all

UNTIDY = """
import os, sys, numpy as np, matplotlib.pyplot as plt, yardim
from dersler import ortak
ad, ortak.sayi, os.environ["BIRIM"] = 1, 2, "koli"
np.set_printoptions(precision=1)
plt.rcParams["figure.figsize"] = (1, 1)
plt.switch_backend("svg")
plt.plot([3, 1])
sys.path.insert(0, os.getcwd())
"""
CURIOUS = """
import os, numpy as np, matplotlib.pyplot as plt, yardim
from dersler import ortak
print("ad" in dir(), ortak.sayi, yardim.yer, os.getenv("BIRIM"), np.array([1 / 3]))
plt.plot([1, 2]);
"""
PROCESS = "import os; print(os.getpid())"


def job(folder, *cells):
    return Job(folder.parent, folder, tuple((code, frozenset()) for code in cells))


def test_a_shared_kernel_forgets_the_page_before_and_is_dropped_after_a_fault(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    (tmp_path / "dersler").mkdir()
    (tmp_path / "dersler" / "ortak.py").write_text("sayi = 1")
    first, second = tmp_path / "bir", tmp_path / "iki"
    for folder in (first, second):
        folder.mkdir()
        (folder / "yardim.py").write_text(f"yer = {folder.name!r}")
    jobs = {
        "untidy": job(first, UNTIDY, PROCESS),
        "shared": job(second, CURIOUS, PROCESS, "1 + 1"),
        "broken": job(first, "import os; os._exit(1)"),
        "new": job(second, CURIOUS, PROCESS, "1 + 1"),
    }
    done = run_all(jobs, {}, is_shared=True)
    assert [type(each) for each in done.values()] == [Done, Done, Failed, Done]
    untidy, shared, new = (done[name].outputs for name in ("untidy", "shared", "new"))
    assert untidy[1] == shared[1] != new[1]
    assert shared[0][0]["text"] == "False 1 iki None [0.33333333]\n"
    assert "image/png" in shared[0][1]["data"]
    assert shared[::2] == new[::2]


def test_an_error_in_showing_a_value_is_named(tmp_path):
    code = "class Tablo:\n    def _repr_html_(self): return 1 / 0\nTablo()"
    assert "ZeroDivisionError" in run_all({"page": job(tmp_path, code)}, {})["page"].message

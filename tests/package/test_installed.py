"""The package as others install it, in a new venv outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from courses import ROOT

UV = shutil.which("uv", path=Path(sys.executable).parent)
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def install(folder, requirement):
    """Returns the folder of the venv's programs."""
    run(UV, "venv", "--python", sys.executable, "venv", cwd=folder)
    pins = ("--constraint", ROOT / "requirements.txt")
    run(UV, "pip", "install", "--python", "venv", *pins, requirement, cwd=folder)
    return folder / "venv" / SCRIPTS


def contents(site):
    return {f.relative_to(site): f.read_bytes() for f in site.rglob("*") if f.is_file()}


@pytest.fixture(autouse=True)
def _outside(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.delenv("VIRTUAL_ENV", raising=False)


def test_a_wheel_builds_the_same_bytes_as_the_checkout_and_runs_the_other_commands(
    tmp_path, site, monkeypatch
):
    # The checkout's pages share kernels; here none can see what another left.
    monkeypatch.setenv("KUMELEME_SHARED_KERNELS", "false")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    command = install(tmp_path, f"{next(tmp_path.glob('*.whl'))}[site]") / "kumeleme"
    (tmp_path / "yanitlar.csv").write_text("ogrenci;bd.toplam\nAda;516\n")
    (tmp_path / "tablo.csv").write_text("Harcama\n1\n2\n9\n10\n")

    graded = json.loads(run(command, "denetle", "yanitlar.csv", "--json", cwd=tmp_path))
    assert [(row["part"], row["verdict"]) for row in graded] == [("bd.toplam", "correct")]
    report = json.loads(run(command, "rapor", "tablo.csv", "-k", "2", "--json", cwd=tmp_path))
    assert sorted(report["centers"]) == [[1.5], [9.5]]

    run(command, "derle", cwd=tmp_path)
    installed, checkout = contents(tmp_path / "site"), contents(site)
    assert installed.keys() == checkout.keys()
    assert [file for file in installed if installed[file] != checkout[file]] == []


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="not a git checkout")
def test_the_library_from_a_git_url_brings_only_numpy(tmp_path):
    programs = install(tmp_path, f"kumeleme @ git+{ROOT.as_uri()}")
    listed = run(UV, "pip", "list", "--python", "venv", "--format", "json", cwd=tmp_path)
    assert [package["name"] for package in json.loads(listed)] == ["kumeleme", "numpy"]
    script = "from kumeleme import kmeans; print(kmeans([0, 1, 10, 11], 2).inertia)"
    assert run(programs / "python", "-c", script, cwd=tmp_path) == "1.0\n"
    assert list(tmp_path.glob("venv/**/kumeleme/course/docs/dersler/kumeleme.md"))
    refused = subprocess.run([programs / "kumeleme", "derle"], cwd=tmp_path, capture_output=True)
    assert (refused.returncode, b"[site]" in refused.stderr) == (1, True)

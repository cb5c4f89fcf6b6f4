"""Python for the browser, as packs of files. `web/src/python/` loads them.

A pack is a classic script, which is all that a page opened from a folder can load. Other people's
code is fetched and packed once, into the user's cache. Our own is small and is packed at every
build, so it cannot be stale.
"""

import base64
import hashlib
import json
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path

from kumeleme.extensions import BASE, Kit
from kumeleme.loader.assembly import Assembled
from kumeleme.output import Folder
from kumeleme.render import document as d
from kumeleme.site import node

PACKAGE = Path(__file__).resolve().parents[1]
FOLDER, LICENSES = "assets/python", "assets/lisanslar"
INDEX = f"{FOLDER}/index.js"
_ENGINE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# What nearly every run imports, beside the modules with which Pyodide itself starts.
_AT_START = ("numpy.ma", "numpy.random", "numpy.typing", "csv", "decimal", "difflib", "gzip")
_PYTHON, _ABI = "3.14", "pyemscripten_2026_0"
WHEEL_OPTIONS = ("--quiet", "--no-deps", "--only-binary", ":all:", "--python-version", _PYTHON)
# pip holds a wheel's Python requirement against its own Python, not the one asked for.
PIP_PLATFORM = ("--platform", f"{_ABI}_wasm32", "--ignore-requires-python")
_UNNEEDED = {"__pycache__", "_examples", "_pyinstaller", "bin", "f2py", "tests", "tool"}


def data_script(url: str, value: object) -> bytes:
    """Data as a classic script: a page opened from a folder may load that, but may not fetch."""
    text = json.dumps(value, ensure_ascii=False)
    return f"window.kumelemeData({json.dumps(url)},{text})".encode()


def _pack(name: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """One compressed stream with a list of its files. Its address changes with its content."""
    contents = dict(sorted(files.items()))
    pack = {
        "files": [(path, len(data)) for path, data in contents.items()],
        "data": base64.b64encode(zlib.compress(b"".join(contents.values()))).decode(),
    }
    url = f"{FOLDER}/{name}-{hashlib.sha256(json.dumps(pack).encode()).hexdigest()[:12]}.pack.js"
    return {url: data_script(url, pack)}


def _files(root: Path, paths: Iterable[Path]) -> dict[str, bytes]:
    """Those that the browser needs, by their path from `root`."""
    named = ((p.relative_to(root), p) for p in paths if p.is_file() and p.name[0] != ".")
    return {n.as_posix(): file.read_bytes() for n, file in named if _UNNEEDED.isdisjoint(n.parts)}


def _install(wheels: Iterable[str], target: Path) -> None:
    platform: tuple[str, ...]
    if find_spec("pip"):
        command = (sys.executable, "-m", "pip", "install", "--no-compile", "--no-user")
        platform = PIP_PLATFORM
    else:
        command = ("uv", "pip", "install", "--python", sys.executable, "--no-compile")
        platform = ("--python-platform", f"wasm32-{_ABI}")
    node.run(*command, *WHEEL_OPTIONS, *platform, "--target", target, *wheels, cwd=target.parent)


def _licenses(installed: Path) -> Iterator[tuple[str, bytes]]:
    for info in installed.glob("*.dist-info"):
        texts = (
            f"==== {name}\n\n".encode() + text
            for name, text in sorted(_files(info, info.rglob("*")).items())
            if name.lower().startswith("licen")
        )
        yield f"{LICENSES}/{info.name.partition('-')[0]}.txt", b"\n".join(texts)


def _with_bytecode(sources: Mapping[str, bytes], bytecode: Mapping[str, str]) -> dict[str, bytes]:
    """Bytecode takes its source's place: both would not fit in the download's limit."""
    compiled = {f"{p}c": base64.b64decode(bytecode[p]) for p in sources if p in bytecode}
    return {path: data for path, data in sources.items() if path not in bytecode} | compiled


def _python_packs(libraries: Mapping[str, bytes], installed: Path) -> dict[str, bytes]:
    """Numbered in the order of loading, so that Python starts while numpy is still on its way."""
    pyodide = node.packages() / "node_modules/pyodide"
    bytecode = node.run_tool("bytecode", {"libraries": str(installed), "modules": _AT_START})
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as zipped:
        stdlib = {f.filename: zipped.read(f) for f in zipped.infolist() if not f.is_dir()}
    of_libraries = {path.removeprefix("site-packages/"): code for path, code in bytecode.items()}
    return (
        _pack("1-pyodide", {name: (pyodide / name).read_bytes() for name in _ENGINE})
        | _pack("2-stdlib", _with_bytecode(stdlib, bytecode))
        | _pack("3-numpy", _with_bytecode(libraries, of_libraries))
    )


def _fetch(kit: Kit, site: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        installed = Path(scratch, "installed")
        _install(kit.wheels, installed)
        code = (f for end in ("py", "so") for f in installed.rglob(f"*.{end}"))
        files = _files(installed, (file for file in code if "_tests." not in file.name))
        packs = _python_packs(files, installed) if kit.name == BASE.name else _pack(kit.name, files)
        Folder(site).write(packs | dict(_licenses(installed)))


def _fetched(kit: Kit) -> dict[str, bytes]:
    pyodide = json.loads((node.WEB / "package.json").read_bytes())["dependencies"]["pyodide"]
    makers = b"".join(f.read_bytes() for f in (Path(__file__), node.WEB / "tools/bytecode.mjs"))
    recipe = hashlib.sha256(repr((pyodide, kit.wheels)).encode() + makers)
    folder = node.cached(f"{kit.name}-{recipe.hexdigest()[:16]}", lambda site: _fetch(kit, site))
    return _files(folder, folder.rglob("*"))


def _sources(kit: Kit, root: Path) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for module in kit.modules:
        path = module.replace(".", "/")
        for top in (
            PACKAGE.parent if module.startswith("kumeleme.") else root,
            *map(Path, sys.path),
        ):
            if found := _files(top, [top / f"{path}.py", *(top / path).rglob("*")]):
                files |= found
                break
        else:
            raise kit.place.error(f"“{module}” diye bir modül yok.")
    return files


def used(course: Assembled) -> list[Kit]:
    blocks = (block for page in course.pages for block in page.blocks.values())
    running = (b for b in blocks if isinstance(b, d.Example | d.Coding | d.Tool))
    return [course.extensions.kits[name] for name in sorted({k for b in running for k in b.kits})]


def pack_files(kits: Iterable[Kit], root: Path) -> dict[str, bytes]:
    """By URL: the packs, their licences, and the list that tells a page each kit's packs."""
    site: dict[str, bytes] = {}
    listed: dict[str, dict[str, int]] = {}
    for kit in kits:
        files = _fetched(kit) if kit.wheels else {}
        files |= _pack(f"kumeleme-{kit.name}", _sources(kit, root))
        # A kit of sources alone is small. It comes with Python, so any box on the site can use it.
        loaded_with = kit.name if kit.wheels or kit.needs else BASE.name
        sizes = {url: len(files[url]) for url in files if url.startswith(FOLDER)}
        listed.setdefault(loaded_with, {}).update(sizes)
        site |= files
    if listed:
        ordered = {kit: dict(sorted(sizes.items())) for kit, sizes in listed.items()}
        site[INDEX] = data_script(INDEX, ordered)
        site |= {f"{LICENSES}/{f.name}": f.read_bytes() for f in (node.WEB / "licenses").iterdir()}
    return site

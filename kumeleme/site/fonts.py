"""The typefaces as WOFF2 files: a small cut of each for Turkish, and the whole for rarer signs."""

import hashlib
import logging
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from kumeleme.figures.faces import FACES, SANS, SERIF, Face
from kumeleme.site.node import cached, packages
from kumeleme.site.packs import LICENSES

_ASCII = "".join(map(chr, range(0x20, 0x7F)))
_IN_TEXT = _ASCII + "\xa0çÇğĞıİöÖşŞüÜâÂîÎûÛáàäéèëíóú‘’“”«»©€–—…·•›°±×÷−≈≠≤≥√∑²³½₺←↑→↓✓ελμσ"
# U+E020 is the stroke that KaTeX draws through = for ≠.
_IN_MATHS = _ASCII + "\xa0\ue020ıˉˆ˘¨¸±×÷−⋅∗∣∥′≈≠≤≥∈∞→…⋯⊤αβγδεθλμπρσφχ"
# The licence keeps the name "Source" for the whole fonts.
_NAMES = {SERIF: "Ders Serif", SANS: "Ders Sans"}
# No ligatures: one of f and i hides the dot that tells i from ı.
_FEATURES = ["kern", "mark", "mkmk", "ccmp"]
_NOTICES = [0, 13]  # the copyright and the licence, by their numbers among a font's names
_RULES = "faces.css"


class _Font(NamedTuple):
    family: str
    weight: int
    style: str
    file: Path
    usual: str
    """The characters of its small cut."""


def _fonts() -> Iterator[_Font]:
    for face in FACES:
        yield _Font(_NAMES[face.family], face.weight, face.style, face.file, _IN_TEXT)
    # The two that nearly every formula needs. `bundle.mjs` drops KaTeX's own rules for them.
    maths = packages() / "node_modules/katex/dist/fonts"
    yield _Font("KaTeX_Main", 400, "normal", maths / "KaTeX_Main-Regular.ttf", _IN_MATHS)
    yield _Font("KaTeX_Math", 400, "italic", maths / "KaTeX_Math-Italic.ttf", _IN_MATHS)


def _ranges(codes: set[int]) -> str:
    runs = groupby(enumerate(sorted(codes)), lambda pair: pair[1] - pair[0])
    ends = ([code for _, code in run] for _, run in runs)
    return ",".join(f"U+{r[0]:X}" + (f"-{r[-1]:X}" if len(r) > 1 else "") for r in ends)


def _rule(font: _Font, file: Path, codes: set[int]) -> str:
    return (
        f'@font-face{{font-family:"{font.family}";font-weight:{font.weight};'
        f"font-style:{font.style};font-display:swap;src:url(fonts/{file.name});"
        f"unicode-range:{_ranges(codes)}}}"
    )


def _make(folder: Path) -> None:
    from fontTools import subset, ttLib

    logging.getLogger("fontTools").setLevel(logging.ERROR)  # it remarks on KaTeX's dates
    options = subset.Options(
        layout_features=_FEATURES, hinting=False, desubroutinize=True, name_IDs=_NOTICES
    )
    rules = ""
    for font in _fonts():
        stem = f"{font.family.lower().replace(' ', '-')}-{font.weight}-{font.style}"
        with ttLib.TTFont(font.file, recalcTimestamp=False, recalcBBoxes=False) as opened:
            opened.flavor = "woff2"
            opened.save(whole := folder / f"{stem}-tam.woff2")
            every = set(opened.getBestCmap())
            usual = every.intersection(map(ord, font.usual))
            cutter = subset.Subsetter(options)
            cutter.populate(unicodes=usual)
            cutter.subset(opened)
            opened.save(small := folder / f"{stem}.woff2")
        rules += _rule(font, whole, every - usual) + _rule(font, small, usual)
    (folder / _RULES).write_text(rules, encoding="utf-8")


def web_fonts() -> tuple[str, dict[str, bytes]]:
    """The rules for a style sheet in `assets`, and the fonts and their licences by URL."""
    recipe = (Path(__file__), *(font.file for font in _fonts()))
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in recipe)).hexdigest()[:16]
    folder = cached(f"fonts-{digest}", _make)
    found = {f"assets/fonts/{file.name}": file for file in sorted(folder.glob("*.woff2"))}
    for family in _NAMES:
        found[f"{LICENSES}/{family.lower().replace(' ', '-')}.txt"] = Face(family).license
    rules = (folder / _RULES).read_text(encoding="utf-8")
    return rules, {url: file.read_bytes() for url, file in found.items()}

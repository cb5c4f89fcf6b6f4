"""The typefaces as WOFF2 files. Each is cut in two, so that a Turkish page loads the small part."""

import hashlib
from itertools import groupby
from pathlib import Path

from kumeleme.figures import faces
from kumeleme.figures.faces import FACES, SANS, SERIF, Face
from kumeleme.site.node import cached
from kumeleme.site.packs import LICENSES

_USUAL = frozenset(
    map(
        ord,
        "".join(map(chr, range(0x20, 0x7F)))
        + "\xa0çÇğĞıİöÖşŞüÜâÂîÎûÛéä‘’“”–—…·•›°±×÷−≈≠≤≥√∑²³½₺←↑→↓✓ελμσ",
    )
)
# The licence keeps the name "Source" for the whole fonts.
_NAMES = {SERIF: "Ders Serif", SANS: "Ders Sans"}
_COPYRIGHT, _LICENSE = 0, 13
_RULES = "faces.css"


def _ranges(codes: set[int]) -> str:
    runs = groupby(enumerate(sorted(codes)), lambda pair: pair[1] - pair[0])
    ends = ([code for _, code in run] for _, run in runs)
    return ",".join(f"U+{r[0]:X}" + (f"-{r[-1]:X}" if len(r) > 1 else "") for r in ends)


def _cut(face: Face, codes: set[int], file: Path) -> None:
    from fontTools import subset, ttLib

    # No ligatures: one of f and i hides the dot that tells i from ı.
    features = ["kern", "mark", "mkmk", "ccmp"]
    options = subset.Options(
        layout_features=features, hinting=False, name_IDs=[_COPYRIGHT, _LICENSE]
    )
    options.drop_tables += ["BASE", "SVG"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=codes)
    with ttLib.TTFont(face.file, recalcTimestamp=False, recalcBBoxes=False) as font:
        cutter.subset(font)
        font.flavor = "woff2"
        font.save(file)


def _make(folder: Path) -> None:
    from fontTools.ttLib import TTFont

    rules = []
    for face in FACES:
        with TTFont(face.file) as font:
            every = set(font.getBestCmap())
        name, usual = _NAMES[face.family], every & _USUAL
        stem = f"{name.lower().replace(' ', '-')}-{face.weight}-{face.style}"
        # The rest holds the usual letters too, since an accent must find its letter in its font.
        for end, held, asked in (("-ek", every, every - usual), ("", usual, usual)):
            _cut(face, held, folder / f"{stem}{end}.woff2")
            rules.append(
                f'@font-face{{font-family:"{name}";font-weight:{face.weight};'
                f"font-style:{face.style};font-display:swap;src:url(fonts/{stem}{end}.woff2);"
                f"unicode-range:{_ranges(asked)}}}"
            )
    (folder / _RULES).write_text("".join(rules), encoding="utf-8")


def web_fonts() -> tuple[str, dict[str, bytes]]:
    """The rules for a style sheet in `assets`, and the fonts and their licences by URL."""
    recipe = (Path(__file__), Path(faces.__file__), *(face.file for face in FACES))
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in recipe)).hexdigest()[:16]
    folder = cached(f"fonts-{digest}", _make)
    found = {f"assets/fonts/{file.name}": file for file in sorted(folder.glob("*.woff2"))}
    for family in _NAMES:
        found[f"{LICENSES}/{family.lower().replace(' ', '-')}.txt"] = Face(family).license
    rules = (folder / _RULES).read_text(encoding="utf-8")
    return rules, {url: file.read_bytes() for url, file in found.items()}

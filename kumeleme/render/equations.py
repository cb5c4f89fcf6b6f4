"""TeX into Typst equations with alt text, through pandoc."""

import re
import subprocess
import threading
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree import ElementTree

import pypandoc

from kumeleme.errors import InputError
from kumeleme.render.markup import Formula
from kumeleme.render.speech import spoken

_BREAK = "KUMELEMEBREAK"
_TAG = re.compile(r"\\tag(\*?)\{((?:[^{}]|\{[^{}]*\})*)\}")
# What KaTeX sets and pandoc does not know, as the nearest thing that it does.
_RESPELLED = (
    # Marked as text, a decimal comma can be told from a list's comma afterwards.
    (r"\{,\}", r"\\text{,}"),
    (r"\\textcolor\{[^{}]*\}|\\(nonumber|notag)\b", ""),
    (r"\{\\(rm|bf|it|cal|sf|tt)\b", r"\\math\1{"),
    (r"\{([^{}]*)\\over\b([^{}]*)\}", r"\\frac{\1}{\2}"),
    (r"\{([^{}]*)\\choose\b([^{}]*)\}", r"\\binom{\1}{\2}"),
    (r"\\arg(min|max)(?![a-z])", r"\\operatorname*{arg\\,\1}"),
    (r"\\vert\{\}", "|"),
    (r"\\Vert\{\}", r"\\|"),
    (r"\\([RNZ])(?![a-zA-Z])", r"\\mathbb{\1}"),
    (r"\{dcases\}", "{cases}"),
)
_ALIGNED = re.compile(r"\\begin\{(cases|align\*?|aligned)\}.*?\\end\{\1\}")
_CELL_ENDS = re.compile(r"\\begin\{(\w+\*?)\}.*?\\end\{\1\}|\\.|&")


class FormulaError(InputError):
    def __init__(self, formula: Formula, cause: str) -> None:
        super().__init__(f"Formül dizilemiyor: ${formula.tex}$ ({cause})")
        self.formula = formula


class Equation(NamedTuple):
    maths: str
    """Typst source."""
    words: str
    tag: str


# The PDFs of a build share most formulas, and pandoc is slow to start.
_converted: dict[Formula, Equation] = {}
_converting = threading.Lock()


def pandoc(markdown: str, *options: str) -> subprocess.CompletedProcess[str]:
    command = [pypandoc.get_pandoc_path(), "--from=markdown", "--wrap=none", *options]
    return subprocess.run(
        command, input=markdown, capture_output=True, encoding="utf-8", check=False
    )


def _tag(match: re.Match[str]) -> str:
    return match[2] if match[1] else f"({match[2]})"


def _with_gaps(aligned: re.Match[str]) -> str:
    """Typst leaves none at `&`, so a case's value and its condition would read as a product."""
    column = 0

    def spaced(end: re.Match[str]) -> str:
        nonlocal column
        column = 0 if end[0] == "\\\\" else column + (end[0] == "&")
        is_gap = end[0] == "&" and (aligned[1] == "cases" or column % 2 == 0)
        return r"&\quad " if is_gap else _ALIGNED.sub(_with_gaps, end[0])

    opening, brace, rest = aligned[0].partition("}")
    return opening + brace + _CELL_ENDS.sub(spaced, rest)


def _prepared(tex: str) -> tuple[str, str]:
    """TeX that pandoc reads, on one line, and the tag of the formula as a whole."""
    tex, tag = " ".join(re.sub(r"(?<!\\)%.*", "", tex).split()), ""
    tags = list(_TAG.finditer(tex))
    has_tagged_rows = "\\\\" in tex and re.search(r"\\begin\{(align|alignat|gather)\*?\}", tex)
    if len(tags) == 1 and not has_tagged_rows and not re.search(r"[$\\]", tags[0][2]):
        tex, tag = tex.replace(tags[0][0], ""), _tag(tags[0])
    tex = _TAG.sub(lambda match: f"\\qquad\\text{{{_tag(match)}}}", tex)
    for pattern, spelling in _RESPELLED:
        tex = re.sub(pattern, spelling, tex)
    if "\\\\" in tex and "\\begin" not in tex and "\\substack" not in tex:
        tex = f"\\begin{{gathered}}{tex}\\end{{gathered}}"
    return _ALIGNED.sub(_with_gaps, tex), tag


def _mend(maths: str) -> str:
    maths = maths.replace('upright(",")', 'class("normal", \\,)')
    return re.sub(r'"(arg.m(?:in|ax))"', r'op("\1", limits: #true)', maths)


def _convert(formulas: Sequence[Formula]) -> None:
    texts, tags = zip(*(_prepared(formula.tex) for formula in formulas), strict=True)
    source = f"\n\n{_BREAK}\n\n".join(f"$${text} $$" for text in texts)
    typst = pandoc(source, "--to=typst").stdout.split(_BREAK)
    mathml = pandoc(source, "--to=html", "--mathml").stdout.split(_BREAK)
    for formula, maths, markup, tag in zip(formulas, typst, mathml, tags, strict=True):
        if found := re.search("<math.*</math>", markup, re.DOTALL):
            body = _mend(maths.strip().removeprefix("$").removesuffix("$").strip())
            words = spoken(ElementTree.fromstring(found[0])) or "boşluk"
            _converted[formula] = Equation(body, words, tag)


def convert(formulas: Sequence[Formula]) -> list[Equation]:
    with _converting:
        if new := [formula for formula in formulas if formula not in _converted]:
            _convert(new)
    for formula in formulas:
        if formula not in _converted:
            raise FormulaError(formula, "PDF dizgisi bu TeX komutlarını tanımıyor")
    return [_converted[formula] for formula in formulas]

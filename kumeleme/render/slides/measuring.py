"""How much room a piece takes, reckoned with no browser and a little to spare.

`web/styles/slides.css` and `slides.typ` set what is reckoned here.
"""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from math import inf, pow

from kumeleme.render import document as d
from kumeleme.render.markup import AS_TYPED, MATHS
from kumeleme.render.slides.deck import Line, Piece
from kumeleme.render.slides.sentences import plain

WIDTH, HEIGHT = 1168, 588
"""Below the title and above the footer."""
TITLE, SMALL_TEXT, CODE = 36, 24, 22
LEADING = 1.3
GAP, CLOSE_GAP, GUTTER, INDENT, BOX_INSET = 22, 8, 40, 44, 28
LEGIBLE = 20 / 9
"""The scale at which a figure's 9 pt labels are 20 px."""
_CELL_INSET, _ROW_INSET, _CODE_INSET = 28, 7, 32
# In ems, on the wide side of the text's font.
_LETTERS = {
    **dict.fromkeys("ıijlIİ.,:;!'’|()[]{}ftr- ", 0.31),
    **dict.fromkeys("mwMW%@—…", 0.84),
    **dict.fromkeys("ABCÇDEFGĞHJKLNOÖPQRSŞTUÜVXYZ+=−×≈<>", 0.6),
}
_TALL = re.compile(r"\\(?:d?frac|sum|prod|int|binom|sqrt|begin)")


def _tex(tex: str) -> str:
    """Letters that are about as wide as the formula."""
    tex = re.sub(f"{AS_TYPED}.*\n", "", tex)
    tex = re.sub(r"\\(?:text|math\w+|operatorname|left|right|d?frac|begin\{\w+|end\{\w+)", "", tex)
    tex = re.sub(r"\\(?:cdot|times|approx|[lg]eq?|qquad|quad)|[=+-]", "WN", tex)
    return re.sub(r"[\s{}^_&]", "", re.sub(r"\\[a-zA-Z]+", "W", tex))


@lru_cache(maxsize=16_384)
def _word_widths(markup: str) -> tuple[tuple[float, ...], ...]:
    """In ems, for each stretch between forced breaks."""
    markup = MATHS.sub(lambda maths: html.escape(_tex(html.unescape(maths[2]))), markup)
    markup = re.sub(r"<code>([^<]*)", lambda code: re.sub(r"\S", "N", code[1]), markup)
    stretches = re.split(r"<br\b[^>]*>|</(?:p|li|div)>(?=.)", markup)
    texts = (html.unescape(re.sub("<[^>]*>", "", each)) for each in stretches)
    return tuple(
        tuple(sum(_LETTERS.get(c, 0.53) for c in word) for word in re.findall(r"[^ \n]+", text))
        for text in texts
    )


def _lines(markup: str, ems: float) -> int:
    count = 0
    for stretch in _word_widths(markup):
        count, used = count + 1, 0.0
        for word in stretch:
            if used and used + word > ems:
                count, used = count + 1, 0
            count += int(word // (ems + 0.01))
            used += word % (ems + 0.01) + 0.22
    return count


def _text_height(markup: str, size: int, width: float) -> float:
    return size * (LEADING * _lines(markup, width / size) + 0.3 * bool(_TALL.search(markup)))


def title_size(markup: str) -> int:
    """A long title is set smaller, to stay on one line."""
    words = _word_widths(markup)[0]
    return max(SMALL_TEXT, min(TITLE, int(WIDTH / max(1, 1.04 * sum(words) + 0.22 * len(words)))))


def is_too_narrow(line: Line, size: int, width: float) -> bool:
    """A formula on a line of its own does not wrap, and its number wants the margin."""
    if line.style == "formula" and "\\tag" in line.html:
        return True
    rows = line.html.split("\\\\") if line.style == "formula" else []
    return any(size * sum(_word_widths(_tex(plain(row)))[0]) > width for row in rows)


def outgrows_a_line(formula: Line) -> bool:
    """Even in small type."""
    return SMALL_TEXT * sum(_word_widths(formula.html)[0]) > WIDTH


@lru_cache(maxsize=4096)
def line_height(line: Line, size: int, width: float) -> float:
    if line.style == "formula":
        rows = 1 + line.html.count("\\\\")
        return size * (0.6 + rows * 1.5 + 1.3 * bool(_TALL.search(line.html)) * min(rows, 2))
    size = SMALL_TEXT if line.style in ("caption", "remark") else size
    inset = CLOSE_GAP * 2 if line.style == "answer" else 0
    return inset + _text_height(line.html, size, width - INDENT * line.depth - 2 * inset)


def gap(before: Piece, piece: Piece, size: int) -> int:
    """Larger type is for slides with room to spare, and so gets more air as well."""
    return round(_gap(before, piece) * pow(size / 30, 2.5))


def _gap(before: Piece, piece: Piece) -> int:
    if before.style == "label" or (piece.style in ("caption", "remark") and not piece.waits):
        return CLOSE_GAP if before.style != "remark" else GAP
    if piece.runs_on or piece.style in ("item", "answer"):
        return GAP - CLOSE_GAP
    return GAP + CLOSE_GAP if before.style == piece.style == "text" else GAP


def code_height(text: str, width: float) -> float:
    across = int((width - _CODE_INSET) / (0.61 * CODE))
    lines = sum(1 + max(0, len(line.expandtabs(4)) - 1) // across for line in text.split("\n"))
    return _CODE_INSET + lines * CODE * LEADING


def code_width(text: str) -> float:
    return _CODE_INSET + 0.61 * CODE * (1 + max(map(len, text.expandtabs(4).split("\n"))))


def panel_size(panel: object) -> tuple[float, float]:
    """In points. A chart that the browser draws takes any size."""
    box = re.search(r'viewBox="[\d.-]+ [\d.-]+ ([\d.]+) ([\d.]+)', str(panel)[:600])
    return (float(box[1]), float(box[2])) if box else (340, 230)


def _cell_width(cell: str, is_wrapped: bool) -> float:
    stretches = _word_widths(cell)
    ems = (max(s, default=0) if is_wrapped else sum(s) + 0.22 * (len(s) - 1) for s in stretches)
    return SMALL_TEXT * max(ems) * 1.04 + _CELL_INSET


@lru_cache(maxsize=1024)
def _needs(table: d.Table) -> list[list[float]]:
    """The columns' widths with all wrapped, with only the header wrapped, and with nothing."""
    columns = list(zip(table.header, *table.rows, strict=True))
    return [
        [
            max([_cell_width(top, head), *(_cell_width(c, body) for c in rest)])
            for top, *rest in columns
        ]
        for head, body in ((True, True), (True, False), (False, False))
    ]


def table_width(table: d.Table, size: int) -> tuple[float, float]:
    """The least at which only its header wraps, and the most that it can use."""
    _, least, most = _needs(table)
    return sum(least) * size / SMALL_TEXT, sum(most) * size / SMALL_TEXT


def _column_widths(table: d.Table, width: float) -> tuple[int, ...]:
    wrapped, least, most = _needs(table)
    low, high = (least, most) if sum(least) <= width else (wrapped, least)
    share = min(1, max(0, width - sum(low)) / max(1, sum(high) - sum(low)))
    widths = [a + share * (b - a) for a, b in zip(low, high, strict=True)]
    return tuple(round(each * min(1, width / sum(widths))) for each in widths)


def _row_height(cells: Sequence[str], widths: Sequence[int]) -> float:
    heights = (
        _text_height(cell, SMALL_TEXT, max(SMALL_TEXT, (width - _CELL_INSET + 1) / 1.04))
        for cell, width in zip(cells, widths, strict=True)
    )
    return max(heights) + _ROW_INSET


def _head_height(table: d.Table, widths: Sequence[int], width: float) -> float:
    caption = _text_height(table.caption, SMALL_TEXT, width) + CLOSE_GAP if table.caption else 0
    return caption + (_row_height(table.header, widths) if any(table.header) else 0)


@lru_cache(maxsize=1024)
def table_size(table: d.Table, size: int, width: float) -> tuple[tuple[int, ...], float]:
    """Its columns' widths and its height. Large type is for a table whose cells need not wrap."""
    factor = size / SMALL_TEXT
    widths = _column_widths(table, width / factor)
    height = _head_height(table, widths, width / factor)
    height += sum(_row_height(row, widths) for row in table.rows)
    is_cramped = factor > 1 and table_width(table, size)[0] > width
    return tuple(int(factor * each) for each in widths), inf if is_cramped else factor * height


def _only(table: d.Table, columns: Sequence[int]) -> d.Table:
    header, *rows = (tuple(row[x] for x in columns) for row in (table.header, *table.rows))
    aligns = "".join(table.aligns[x] for x in columns)
    return replace(table, header=header, rows=tuple(rows), aligns=aligns)


def table_parts(table: d.Table, width: float) -> Iterator[d.Table]:
    """Each fits a slide, and repeats the header and the first column."""
    wrapped = _needs(table)[0]
    first = [0] if wrapped[0] < width / 3 else []
    groups: list[list[int]] = [[]]
    for x in range(len(wrapped)):
        if groups[-1] not in ([], first) and sum(wrapped[n] for n in (*groups[-1], x)) > width:
            groups.append(list(first))
        groups[-1].append(x)
    for part in (_only(table, group) for group in groups):
        widths = _column_widths(part, width)
        room = HEIGHT - _head_height(part, widths, width)
        heights, start = [_row_height(row, widths) for row in part.rows], 0
        while True:
            end = start + max(1, sum(total <= room for total in accumulate(heights[start:])))
            marked = None if part.marked is None else part.marked - start
            yield replace(part, rows=part.rows[start:end], marked=marked)
            if (start := end) >= len(heights):
                break

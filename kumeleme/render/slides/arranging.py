"""Pieces on one slide: one column, text beside its exhibit, or a question beside its data."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from kumeleme.render import document as d
from kumeleme.render.slides import measuring as m
from kumeleme.render.slides.deck import Line, Media, Piece
from kumeleme.render.slides.sentences import plain

_NARROWEST_TEXT, _NARROWEST_EXHIBIT = 370, 320
_LARGEST_SCALE = 3.0
# A picture whose shape is unknown is given the room of a figure of this size, in points.
_MEDIA = (330.0, 190.0)


class Sizes(NamedTuple):
    text: int
    table: int


SMALLEST = Sizes(28, 24)
USUAL = Sizes(30, 24)


class Layout(NamedTuple):
    left: Sequence[Piece]
    right: Sequence[Piece]
    beside: int
    """The width of the right column."""
    scale: float
    """Of its picture, if it has one."""
    sizes: Sizes


def _panels(piece: Piece) -> list[tuple[float, float]]:
    if isinstance(piece.content, d.Figure):
        return [m.panel_size(panel) for panel in piece.content.panels]
    return [_MEDIA] if isinstance(piece.content, Media) else []


def _height(piece: Piece, sizes: Sizes, width: float) -> float:
    """A picture has none, as it takes what the others leave."""
    width -= m.BOX_INSET if piece.box else 0
    match content := piece.content:
        case Line():
            return m.line_height(content, sizes.text, width)
        case d.Table():
            return m.table_size(content, sizes.table, width)[1]
        case d.Code(text) | d.Printed(text):
            return m.code_height(text, width)
    return 0


def _scale(pieces: Sequence[Piece], sizes: Sizes, width: float) -> float:
    """That of the column's picture. It is 0 or less if the column is too full."""
    taken = sum(_height(piece, sizes, width) for piece in pieces)
    room = m.HEIGHT - taken - sum(m.gap(*pair, sizes.text) for pair in pairwise(pieces))
    pictures = [piece for piece in pieces if piece.is_picture]
    if room < 0 or len(pictures) > 1:
        return 0
    if not pictures:
        return _LARGEST_SCALE
    widths, heights = zip(*_panels(pictures[0]), strict=True)
    across = width - m.GAP * (len(widths) - 1) - (m.BOX_INSET if pictures[0].box else 0)
    return float(min(_LARGEST_SCALE, across / sum(widths), room / max(heights)))


def _exhibit_widths(piece: Piece, sizes: Sizes) -> list[float]:
    """Those worth trying beside text, the better first."""
    widest = m.WIDTH - m.GUTTER - _NARROWEST_TEXT
    match content := piece.content:
        case d.Table():
            least, most = m.table_width(content, sizes.table)
            wanted = [max(least, min(most, 640)), least]
        case d.Code(text) | d.Printed(text):
            wanted = [m.code_width(text)]
        case _:
            widths, heights = zip(*_panels(piece), strict=True)
            scales = (min(each, m.HEIGHT / max(heights)) for each in (_LARGEST_SCALE, m.LEGIBLE))
            wanted = [min(widest - 1, sum(widths) * scale) for scale in scales]
    return [max(_NARROWEST_EXHIBIT, int(width) + 1) for width in wanted if width < widest]


def _is_wide_enough(pieces: Sequence[Piece], sizes: Sizes, width: float) -> bool:
    """Formulas and numbers do not wrap, and much text in a narrow column is hard to read."""
    lines = [piece.content for piece in pieces if isinstance(piece.content, Line)]
    tables = (piece.content for piece in pieces if isinstance(piece.content, d.Table))
    return (
        sum(len(plain(line.html)) for line in lines) <= 0.75 * width
        and not any(m.is_too_narrow(line, sizes.text, width) for line in lines)
        and all(m.table_width(table, sizes.table)[0] <= width for table in tables)
    )


def _beside_data(given: Sequence[Piece], asked: Sequence[Piece], sizes: Sizes) -> Iterator[Layout]:
    for width in (564, 480, 660, _NARROWEST_TEXT):
        rest = m.WIDTH - m.GUTTER - width
        if _is_wide_enough(given, sizes, rest) and _is_wide_enough(asked, sizes, width):
            scale = min(_scale(given, sizes, rest), _scale(asked, sizes, width))
            yield Layout(given, asked, width, scale, sizes)


def _layouts(pieces: Sequence[Piece], sizes: Sizes) -> Iterator[Layout]:
    yield Layout(pieces, (), 0, _scale(pieces, sizes, m.WIDTH), sizes)
    exhibits = [piece for piece in pieces if piece.is_exhibit]
    given = [piece for piece in pieces if piece.is_given]
    if exhibits and 0 < len(given) < len(pieces):
        yield from _beside_data(given, [piece for piece in pieces if not piece.is_given], sizes)
    is_tables = all(isinstance(piece.content, d.Table) for piece in exhibits)
    if len(exhibits) not in ((1, 2) if is_tables and not given else (1,)) or exhibits[0].box:
        return
    captions = [piece for piece in pieces if piece.style == "caption"]
    text = [piece for piece in pieces if piece.style not in ("", "caption")]
    columns = [(text, exhibits + captions), *([(text + captions, exhibits)] if captions else [])]
    for width in _exhibit_widths(exhibits[0], sizes):
        rest = m.WIDTH - m.GUTTER - width
        if _is_wide_enough(text, sizes, rest) and _is_wide_enough(exhibits, sizes, width):
            for left, right in columns:
                if left and _scale(left, sizes, rest) > 0:
                    yield Layout(left, right, int(width), _scale(right, sizes, width), sizes)


def _least_scale(pieces: Sequence[Piece]) -> float:
    """Words may stand by a picture only if it stays legible, or as tall as the slide."""
    is_alone = sum(piece.style != "caption" for piece in pieces) == 1
    tallest = max((height for piece in pieces for _, height in _panels(piece)), default=1)
    return 0.01 if is_alone else min(m.LEGIBLE, m.HEIGHT / tallest) - 0.02


def has_room(pieces: Sequence[Piece], sizes: Sizes = USUAL) -> bool:
    least = _least_scale(pieces)
    return any(layout.scale >= least for layout in _layouts(pieces, sizes))


def best(pieces: Sequence[Piece], choices: Iterable[Sizes]) -> Layout:
    """At the first sizes that fit, the one with the largest picture."""
    tables = (piece.content for piece in pieces if isinstance(piece.content, d.Table))
    # An exercise's data keeps its place from one question to the next.
    is_split = any(p.is_given for p in pieces) or sum(len(table.rows) for table in tables) > 3

    def merit(layout: Layout) -> tuple[float, bool, bool, int, float]:
        legibility = min(layout.scale, m.LEGIBLE + 0.1)
        is_shaped = bool(layout.beside) == is_split
        is_data_first = not any(piece.is_given for piece in layout.right)
        return round(legibility, 1), is_shaped, is_data_first, len(layout.right), layout.scale

    sizes = next((each for each in choices if has_room(pieces, each)), SMALLEST)
    return max(_layouts(pieces, sizes), key=merit)


def sized(piece: Piece, layout: Layout, width: float) -> Piece:
    """`width` is that of its column."""
    width -= m.BOX_INSET if piece.box else 0
    scale = layout.scale if layout.scale > 0 else 1
    match content := piece.content:
        case d.Table():
            size = layout.sizes.table
            return replace(piece, widths=m.table_size(content, size, width)[0], size=size)
        case d.Figure():
            return replace(piece, widths=tuple(int(scale * across) for across, _ in _panels(piece)))
        case Media():
            return replace(piece, widths=(int(width),), size=int(scale * _MEDIA[1]))
    return piece

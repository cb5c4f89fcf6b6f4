"""Topics onto slides. Type is never made smaller: what does not fit goes on to the next slide."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from kumeleme.render import document as d
from kumeleme.render.slides import measuring as m
from kumeleme.render.slides.deck import Line, Media, Passage, Piece, Question, Slide, Topic
from kumeleme.render.slides.sentences import plain, sentences, words

_NARROWEST_TEXT = 360
# More would be a page to read, not a slide. In characters.
_MOST_TEXT = 480
_LARGEST_SCALE = 3.0
_MEDIA = (330.0, 190.0)


@dataclass(frozen=True)
class _Layout:
    pieces: tuple[Piece, ...]
    size: int
    beside: int
    scale: float
    """Of its picture, if it has one."""


def _picture_sizes(piece: Piece) -> list[tuple[float, float]]:
    if isinstance(piece.content, d.Figure):
        return [m.panel_size(panel) for panel in piece.content.panels]
    return [_MEDIA] if isinstance(piece.content, Media) else []


def _sized(piece: Piece, size: int, width: float) -> Piece:
    """A picture gets no height here, as it takes what the others leave."""
    width -= m.BOX_INSET if piece.box else 0
    match content := piece.content:
        case Line():
            return replace(piece, height=round(m.line_height(content, size, width)))
        case d.Table():
            widths = m.column_widths(content, width)
            return replace(
                piece, widths=widths, height=round(m.table_height(content, widths, width))
            )
        case d.Code(text) | d.Printed(text):
            return replace(piece, height=round(m.code_height(text, width)))
    return replace(piece, height=0)


def _column(pieces: Sequence[Piece], size: int, width: float) -> tuple[list[Piece], float] | None:
    """The pieces one below another, and the scale of the picture among them."""
    column = [_sized(piece, size, width) for piece in pieces]
    room = m.HEIGHT - sum(p.height for p in column) - sum(m.gap(*p) for p in pairwise(column))
    pictures = [at for at, piece in enumerate(column) if _picture_sizes(piece)]
    if room < 0 or len(pictures) > 1:
        return None
    if not pictures:
        return column, _LARGEST_SCALE
    piece = column[pictures[0]]
    sizes = _picture_sizes(piece)
    across = width - m.GAP * (len(sizes) - 1) - (m.BOX_INSET if piece.box else 0)
    tallest = max(height for _, height in sizes)
    scale = min(_LARGEST_SCALE, across / sum(w for w, _ in sizes), room / tallest)
    widths = tuple(int(scale * w) for w, _ in sizes)
    if isinstance(piece.content, Media):
        widths = (int(across),)
    column[pictures[0]] = replace(piece, widths=widths, height=int(scale * tallest))
    return column, scale


def _exhibit_widths(piece: Piece) -> Iterator[float]:
    """Those worth trying beside text, the better first."""
    widest = m.WIDTH - m.GUTTER - _NARROWEST_TEXT
    match content := piece.content:
        case d.Table():
            least, most = m.table_width(content)
            yield from (max(w, 320) + 1 for w in (min(most, 620), least) if least <= w <= widest)
        case d.Code(text) | d.Printed(text) if m.code_width(text) <= widest:
            yield max(m.code_width(text), 320)
        case d.Figure() | Media():
            sizes = _picture_sizes(piece)
            across, tallest = sum(w for w, _ in sizes), max(h for _, h in sizes)
            for scale in (_LARGEST_SCALE, m.LEGIBLE):
                yield min(widest, 1 + across * min(scale, m.HEIGHT / tallest))


def _layouts(pieces: Sequence[Piece], size: int) -> Iterator[_Layout]:
    exhibits = [at for at, piece in enumerate(pieces) if piece.is_exhibit]
    text = [piece for piece in pieces if not piece.is_exhibit]
    stacked = _column(pieces, size, m.WIDTH)
    if stacked:
        yield _Layout(tuple(stacked[0]), size, 0, stacked[1])
    if len(exhibits) != 1 or not text or pieces[exhibits[0]].box:
        return
    (at,) = exhibits
    for width in _exhibit_widths(pieces[at]):
        rest = m.WIDTH - m.GUTTER - width
        lines = (piece.content for piece in text if isinstance(piece.content, Line))
        if any(m.is_too_narrow(line, size, rest) for line in lines):
            continue
        left, right = _column(text, size, rest), _column([pieces[at]], size, width)
        if left and right:
            yield _Layout((*left[0][:at], *right[0], *left[0][at:]), size, int(width), right[1])


def _best(pieces: Sequence[Piece], size: int) -> _Layout | None:
    """The one with the largest picture. A long table stands beside its text."""
    is_long = any(isinstance(p.content, d.Table) and len(p.content.rows) > 3 for p in pieces)
    return max(
        _layouts(pieces, size),
        key=lambda each: (round(each.scale, 1), bool(each.beside) == is_long),
        default=None,
    )


def _length(pieces: Iterable[Piece]) -> int:
    lines = (piece.content for piece in pieces if isinstance(piece.content, Line))
    return sum(len(plain(line.html)) for line in lines if line.style in ("text", "item"))


def _fits(pieces: Sequence[Piece], most: float = _MOST_TEXT) -> bool:
    """A picture too large to be legible even alone may have only its caption for company."""
    if _length(pieces) > most or not (layout := _best(pieces, m.TEXT)):
        return False
    company = [
        p for p in pieces if not (isinstance(p.content, Line) and p.content.style == "caption")
    ]
    return layout.scale >= m.LEGIBLE - 0.02 or len(company) == 1


def _has_room(pieces: Sequence[Piece]) -> bool:
    return _fits(pieces, most=2 * _MOST_TEXT)


def _chunks(parts: Sequence[str], joint: str, fits: Callable[[str], bool]) -> Iterator[str]:
    taken: list[str] = []
    for part in parts:
        if taken and not fits(joint.join([*taken, part])):
            yield joint.join(taken)
            taken = []
        taken.append(part)
    yield joint.join(taken)


def _rows(figure: d.Figure) -> Iterator[d.Figure]:
    """As many panels at a time as are legible side by side."""
    start, used = 0, 0.0
    for at, panel in enumerate(figure.panels):
        width = m.LEGIBLE * m.panel_size(panel)[0] + m.GAP
        if at > start and used + width > m.WIDTH + m.GAP:
            yield replace(figure, panels=figure.panels[start:at])
            start, used = at, 0
        used += width
    yield replace(figure, panels=figure.panels[start:])


def _parts(piece: Piece) -> Iterator[list[Piece]]:
    """The piece in parts that each fit a slide."""
    match content := piece.content:
        case d.Figure(caption=caption):
            words_below = [replace(piece, content=Line(caption, "caption"))] if caption else []
            for row in _rows(content):
                yield [replace(piece, content=row), *words_below]
        case d.Table():
            width = m.WIDTH - (m.BOX_INSET if piece.box else 0)
            yield from ([replace(piece, content=each)] for each in m.table_parts(content, width))
        case d.Code(text) | d.Printed(text):
            kind = type(content)
            for chunk in _chunks(
                text.split("\n"), "\n", lambda t: _fits([Piece(kind(t), box="…")])
            ):
                yield [replace(piece, content=kind(chunk))]
        case Line(markup) if content.style != "formula" and _length([piece]) > _MOST_TEXT:
            said = sentences(markup)
            short = [w for s in said for w in (words(s) if len(plain(s)) > _MOST_TEXT else [s])]
            for chunk in _chunks(short, " ", lambda text: len(plain(text)) <= _MOST_TEXT):
                yield [replace(piece, content=replace(content, html=chunk))]
                content = replace(content, marker="", style="text") if content.marker else content
        case _:
            yield [piece]


def _units(pieces: Iterable[Piece]) -> list[list[Piece]]:
    """What is never parted: a label stays with what it names, and a caption with its picture."""
    units: list[list[Piece]] = []
    for part in (part for piece in pieces for part in _parts(piece)):
        before, first = units[-1][-1].content if units else None, part[0].content
        is_named = isinstance(before, Line) and before.style == "label"
        is_caption = isinstance(first, Line) and first.style == "caption"
        if units and (is_named or is_caption) and _has_room(units[-1] + part):
            units[-1] += part
        else:
            units.append(part)
    return units


def _flat(units: Iterable[Sequence[Piece]]) -> list[Piece]:
    return [piece for unit in units for piece in unit]


class _Slides:
    """The slides of one topic, as they fill."""

    def __init__(self, topic: Topic) -> None:
        self.topic = topic
        self.done: list[Slide] = []
        self._open: list[Piece] = []
        self._notes = ""

    def _slide(self, pieces: Sequence[Piece], sizes: Sequence[int]) -> Slide:
        found = (_best(pieces, size) for size in sizes)
        layout = next(filter(None, found), _Layout(tuple(pieces), m.TEXT, 0, 0))
        topic, notes, self._notes = self.topic, self._notes, ""
        return Slide(
            topic.section, topic.title, layout.pieces, layout.size, layout.beside, notes=notes
        )

    def close(self) -> None:
        if pieces := self._open:
            is_text = not (self.topic.questions or any(piece.is_exhibit for piece in pieces))
            self.done.append(self._slide(pieces, (m.LARGE_TEXT, m.TEXT) if is_text else (m.TEXT,)))
        self._open = []

    def note(self, notes: str) -> None:
        if self.done and not self._open:
            self.done[-1] = replace(self.done[-1], notes=self.done[-1].notes + notes)
        else:
            self._notes += notes

    def _table_in_view(self, pieces: Sequence[Piece]) -> list[Piece]:
        """Text that goes on reckoning with a table keeps it."""
        tables = [piece for piece in self._open if isinstance(piece.content, d.Table)][-1:]
        texts = [piece.content.html for piece in pieces if isinstance(piece.content, Line)]
        is_reckoning = len(texts) == len(pieces) and re.search(r"\d", plain("".join(texts)))
        kept = [replace(table, waits=False, is_answer=False) for table in tables]
        return kept if is_reckoning and _fits([*kept, *pieces]) else []

    def _add(self, pieces: list[Piece]) -> None:
        if not _fits(self._open + pieces):
            kept = self._table_in_view(pieces)
            self.close()
            self._open = kept
        self._open += pieces

    def add(self, groups: Sequence[Sequence[Piece]]) -> None:
        """All on one slide if they fit one; failing that, each group; failing that, in parts."""
        each = [_units(group) for group in groups]
        if _fits(whole := _flat(map(_flat, each))):
            self._add(whole)
            return
        for units in each:
            for unit in [_flat(units)] if _fits(_flat(units)) else units:
                self._add(unit)

    def statement(self, pieces: Sequence[Piece]) -> None:
        if _length(pieces) > _MOST_TEXT * 0.7 or any(piece.is_exhibit for piece in pieces):
            self.add([pieces])
            return
        self.close()
        slide = self._slide([replace(p, box="") for p in pieces], (m.STATEMENT, m.LARGE_TEXT))
        self.done.append(replace(slide, kind="statement"))

    def widget(self, piece: Piece, figure: d.Figure) -> None:
        self.close()
        start = len(self.done)
        self.add([[replace(piece, content=replace(figure, widget=""))]])
        self.close()
        if not (figure.widget_data or {}).get("keepStatic"):
            self.done[start:] = (replace(each, is_printed_only=True) for each in self.done[start:])
        notes = f"<p>{figure.caption}</p>"
        topic = self.topic
        self.done.append(Slide(topic.section, topic.title, (piece,), m.TEXT, 0, "widget", notes))

    def passages(self, passages: Iterable[Passage]) -> None:
        waiting: list[Passage] = []
        for passage in (*passages, Passage()):
            waiting.append(passage)
            if passage.leads_on:
                continue
            groups = [each.pieces for each in waiting if each.pieces]
            figure = passage.pieces[0].content if len(passage.pieces) == 1 else None
            if isinstance(figure, d.Figure) and figure.widget:
                self.add(groups[:-1])
                self.widget(passage.pieces[0], figure)
            elif passage.is_statement and len(groups) == 1:
                self.statement(passage.pieces)
            else:
                self.add(groups)
            self.note("".join(each.notes for each in waiting))
            waiting = []

    def question(self, question: Question, data: Sequence[list[Piece]]) -> None:
        """`data` is what may be shown with it, the fullest first."""
        self.close()
        asked = _flat(_units(question.asked))
        solution = _flat(_units(p for passage in question.solution for p in passage.pieces))
        kept = next((each for each in data if _has_room([*each, *asked, *question.answer])), None)
        if kept is None:
            self.add([question.asked, question.answer])
            self.note(question.notes)
            self.passages(question.solution)
            return
        self._open = [*kept, *asked, *question.answer]
        self.note(question.notes)
        if _has_room(self._open + solution) and not any(p.is_exhibit for p in solution):
            self._open += solution
            return
        self.close()
        # The solution has slides of its own, which do not show it before the click that opens them.
        name = replace(asked[0], content=Line(f"{_label(asked[0])}: çözüm", "label"))
        shown = [
            replace(each, pieces=[replace(piece, is_answer=False) for piece in each.pieces])
            for each in question.solution
        ]
        self.passages([Passage([name], leads_on=True), *shown] if shown else [])


def _label(piece: Piece) -> str:
    assert isinstance(piece.content, Line)
    return piece.content.html


def _exercise(slides: _Slides) -> None:
    topic = slides.topic
    given = _flat(_units(piece for passage in topic.passages for piece in passage.pieces))
    exhibits = [piece for piece in given if piece.is_exhibit]
    if not all(_has_room([*given, *each.asked, *each.answer]) for each in topic.questions[:1]):
        slides.passages(topic.passages)
    for question in topic.questions:
        slides.question(question, [given, exhibits, exhibits[-1:], []])


def slides(topics: Iterable[Topic]) -> Iterator[Slide]:
    for topic in topics:
        filling = _Slides(topic)
        if topic.questions:
            _exercise(filling)
        else:
            filling.passages(topic.passages)
        filling.close()
        yield from filling.done

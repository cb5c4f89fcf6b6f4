"""Topics onto slides. What does not fit goes on to the next slide, and never into small type."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from kumeleme.render import document as d
from kumeleme.render.markup import MATHS
from kumeleme.render.slides import measuring as m
from kumeleme.render.slides.arranging import SMALLEST, Sizes, best, has_room, sized
from kumeleme.render.slides.deck import Kind, Line, Passage, Piece, Question, Slide, Topic
from kumeleme.render.slides.sentences import plain, sentences, words

_TAG = re.compile(r"\\tag\*?\{([^{}]*)\}")
# More characters would be a page to read, not a slide.
_MOST_TEXT, _MOST_LISTED, _MOST_BY_FIGURE = 440, 560, 270
# The largest that fits is taken.
_SIZES: Sequence[Sizes] = (Sizes(32, 28), Sizes(30, 24))
_TEXT_SIZES = (Sizes(36, 24), *_SIZES)
_QUESTION_SIZES = (Sizes(30, 28), Sizes(30, 24))
# A statement is set in the serif, which runs wider than the face that is measured.
_STATEMENT_SIZES, _SERIF = (Sizes(48, 24), Sizes(42, 24), Sizes(38, 24)), 0.9


def _text(pieces: Iterable[Piece]) -> str:
    lines = (piece.content for piece in pieces if isinstance(piece.content, Line))
    return "".join(plain(line.html) for line in lines if line.style in ("text", "item", "quiet"))


def _fits(pieces: Sequence[Piece]) -> bool:
    """A box, such as a definition, stays whole even if it is wordy, and a list may be longer."""
    is_box = all(piece.box for piece in pieces) and all(p.style != "label" for p in pieces[1:])
    is_list = all(piece.style == "item" for piece in pieces[1:])
    most = _MOST_LISTED if is_list else _MOST_TEXT
    return (is_box or len(_text(pieces)) <= most) and has_room(pieces)


def _run_together(pieces: Iterable[Piece]) -> list[Piece]:
    """Each paragraph's sentences as one piece, which takes fewer lines."""
    run: list[Piece] = []
    for piece in pieces:
        line, last = piece.content, run[-1].content if run else None
        if (
            piece.runs_on
            and piece.style == "text"
            and isinstance(line, Line)
            and isinstance(last, Line)
        ):
            run[-1] = replace(run[-1], content=replace(last, html=f"{last.html} {line.html}"))
        else:
            run.append(piece)
    return run


def _squeezed(pieces: Sequence[Piece]) -> list[Piece]:
    """A figure on one slide with the words about it, which may take its caption's place."""
    figures = sum(isinstance(piece.content, d.Figure) for piece in pieces)
    if figures != 1 or not 0 < len(_text(pieces)) <= _MOST_BY_FIGURE:
        return []
    run = _run_together(pieces)
    return next(filter(_fits, (run, [piece for piece in run if piece.style != "caption"])), [])


def _chunks(parts: Iterable[str], joint: str, fits: Callable[[str], bool]) -> Iterator[str]:
    taken: list[str] = []
    for part in parts:
        if taken and not fits(joint.join([*taken, part])):
            yield joint.join(taken)
            taken = []
        taken.append(part)
    yield joint.join(taken)


def _rows(figure: d.Figure) -> Iterator[d.Figure]:
    """As many panels at a time as are legible. An odd last one is compared with those before."""
    panels = figure.panels
    widest = m.LEGIBLE * max(m.panel_size(panel)[0] for panel in panels)
    across = max(1, int((m.WIDTH + m.GAP) / (widest + m.GAP)))
    for start in range(0, len(panels), across):
        yield replace(figure, panels=panels[: start + across][-across:])


def _is_short(markup: str) -> bool:
    return len(markup) < 60 or len(plain(markup)) <= _MOST_TEXT > 50 * markup.count("<br")


def _wraps(formula: str) -> bool:
    """Whether it could stand among words: it is one row, and in no environment."""
    return bool(MATHS.fullmatch(formula)) and not re.search(r"\\\\|\\begin", formula)


def _inline(formula: str) -> str:
    """Among words, a formula breaks at its operators."""
    tex = MATHS.sub(r"\2", formula)
    number = "".join(f" ({tag})" for tag in _TAG.findall(tex)[-1:])
    return f'<span class="arithmatex">\\({_TAG.sub("", tex)}\\)</span>{number}'


def _parts(piece: Piece) -> Iterator[list[Piece]]:
    """The piece in parts that each fit a slide."""
    width = m.WIDTH - (m.BOX_INSET if piece.box else 0)
    match content := piece.content:
        case d.Figure(caption=caption):
            below = [replace(piece, content=Line(caption, "caption"))] if caption else []
            yield from ([replace(piece, content=row), *below] for row in _rows(content))
        case d.Table():
            yield from ([replace(piece, content=each)] for each in m.table_parts(content, width))
        case d.Code(text) | d.Printed(text):
            chunks = _chunks(text.split("\n"), "\n", lambda t: m.code_height(t, width) <= m.HEIGHT)
            yield from ([replace(piece, content=type(content)(chunk))] for chunk in chunks)
        case Line(markup, "formula") if m.outgrows_a_line(content) and _wraps(markup):
            yield [replace(piece, content=replace(content, html=_inline(markup), style="text"))]
        case Line(markup) if content.style != "formula" and not _is_short(markup):
            short = (w for s in sentences(markup) for w in ([s] if _is_short(s) else words(s)))
            for chunk in _chunks(short, " ", _is_short):
                yield [replace(piece, content=replace(content, html=chunk))]
                content = replace(content, marker="")
        case _:
            yield [piece]


def _units(pieces: Iterable[Piece]) -> list[list[Piece]]:
    """What is never parted: a label stays with what it names, and a caption with its picture."""
    units: list[list[Piece]] = []
    for part in (part for piece in pieces for part in _parts(piece)):
        belongs = units and (units[-1][-1].style == "label" or part[0].style == "caption")
        if belongs and has_room(units[-1] + part):
            units[-1] += part
        else:
            units.append(part)
    return units


def _flat(units: Iterable[Sequence[Piece]]) -> list[Piece]:
    return [piece for unit in units for piece in unit]


def _names_a_term(piece: Piece) -> bool:
    return isinstance(piece.content, Line) and piece.content.html.startswith("<strong>")


def _unseen_caption(pieces: Sequence[Piece]) -> str:
    if any(piece.style == "caption" for piece in pieces):
        return ""
    figures = (piece.content for piece in pieces if isinstance(piece.content, d.Figure))
    return "".join(f"<p>{figure.caption}</p>" for figure in figures if figure.caption)


def _with_clicks(pieces: Iterable[Piece], is_beside: bool) -> Iterator[Piece]:
    """A slide opens with its first step, but never with an answer."""
    clicks, has_begun, is_answering = 0, False, False
    for piece in pieces:
        # A picture beside the text is there from the start. A table may give a result away.
        if is_beside and (piece.is_picture or piece.style == "caption") and not piece.is_answer:
            yield piece
            continue
        clicks += (piece.is_answer and not is_answering) or (piece.waits and has_begun)
        has_begun |= piece.waits or not piece.is_exhibit
        is_answering = piece.is_answer
        yield replace(piece, click=clicks)


class _Slides:
    """The slides of one topic, as they fill."""

    def __init__(self, topic: Topic) -> None:
        self.topic = topic
        self.done: list[Slide] = []
        self._open: list[Piece] = []
        self._has_new_step = False
        self.spare_notes = ""

    def close(self, kind: Kind = "plain") -> None:
        if not (pieces := self._open):
            return
        topic = self.topic
        sizes = _QUESTION_SIZES if topic.questions else _SIZES
        sizes = sizes if any(piece.is_exhibit for piece in pieces) else _TEXT_SIZES
        layout = best(pieces, _STATEMENT_SIZES if kind == "statement" else sizes)
        clicked = dict(zip(map(id, pieces), _with_clicks(pieces, bool(layout.right)), strict=True))
        rest = m.WIDTH - layout.beside - (m.GUTTER if layout.beside else 0)
        left, right = (
            tuple(sized(clicked[id(piece)], layout, width) for piece in column)
            for column, width in ((layout.left, rest), (layout.right, layout.beside))
        )
        slide = Slide(topic.section, topic.title, kind, left, right, layout.beside)
        is_asking = bool(topic.questions) or any(piece.is_answer for piece in pieces)
        size = round(layout.sizes.text * (_SERIF if kind == "statement" else 1))
        slide = replace(slide, size=size, is_centred=not is_asking)
        self.done.append(replace(slide, notes=_unseen_caption(pieces) + self.spare_notes))
        self._open, self.spare_notes = [], ""

    def note(self, notes: str) -> None:
        if self.done and not self._open:
            self.done[-1] = replace(self.done[-1], notes=self.done[-1].notes + notes)
        else:
            self.spare_notes += notes

    def _in_view(self, pieces: Sequence[Piece]) -> list[Piece]:
        """Text that follows tables or a formula, or reckons on with a table, keeps it."""
        earlier = (piece for slide in self.done for piece in (*slide.left, *slide.right))
        seen = [*earlier, *self._open] if "tablo" in _text(pieces) else self._open
        tables = [piece for piece in seen if isinstance(piece.content, d.Table)][-1:]
        last = [isinstance(piece.content, d.Table) for piece in self._open[-2:]]
        if last == [True, True]:
            tables = self._open[-2:]
        elif self._open and self._open[-1].style == "formula" and not _names_a_term(pieces[0]):
            tables = self._open[-1:]
        is_next = self._open[-1:] == tables[-1:] and not pieces[0].box
        is_reckoning = is_next or re.search(r"\d", _text(pieces))
        kept = [replace(table, waits=False, is_answer=False, click=0) for table in tables]
        is_text = not any(piece.is_exhibit for piece in pieces)
        return kept if is_text and is_reckoning and _fits([*kept, *pieces]) else []

    def _begin(self, pieces: list[Piece]) -> None:
        kept = self._in_view(pieces)
        self.close()
        self._open = kept + pieces

    def _add(self, pieces: list[Piece]) -> None:
        is_due = self._has_new_step and len(_text(self._open)) > _MOST_TEXT / 2
        self._has_new_step = False
        if pieces and (is_due or not _fits(self._open + pieces)):
            follows_figure = self._open and self._open[-1].style == "caption"
            if follows_figure and (both := _squeezed(self._open + pieces)):
                self._open = both
            else:
                self._begin(pieces)
        else:
            self._open += pieces

    def add(self, groups: Sequence[Sequence[Piece]]) -> None:
        """As many of the last groups together as fit one slide. A longer group goes in parts."""
        each = [_units(group) for group in groups if group]
        while each:
            if _fits(whole := _flat(map(_flat, each))):
                self._add(whole)
                return
            *leading, (first, *others) = each
            if leading and (squeezed := _squeezed([*_flat(map(_flat, leading)), *first])):
                each = [[squeezed, *others]]
                continue
            units = each.pop(0)
            if each and _fits(_flat(units + each[0])):
                units += each.pop(0)
            elif each and _text(units[-1]).endswith(":") and has_room(units[-1] + each[0][0]):
                each[0][0] = units.pop() + each[0][0]  # it announces the next group
            if _fits(_flat(units)):
                self._add(_flat(units))
                continue
            middle = (len(units) + 1) // 2
            halves = [_flat(units[:middle]), _flat(units[middle:])]
            if all(halves) and all(map(_fits, halves)):  # rather than a full slide and a stray line
                for half in halves:
                    self._begin(half)
                continue
            self.close()
            for unit in units:
                self._add(unit)

    def statement(self, pieces: Sequence[Piece]) -> None:
        self.close()
        self._open = [replace(piece, box="") for piece in pieces]
        self.close("statement")

    def widget(self, leading: Sequence[Sequence[Piece]], piece: Piece, figure: d.Figure) -> None:
        """It follows its static figure, or stands in its place."""
        static = [replace(piece, content=replace(figure, widget=""))]
        if (figure.widget_data or {}).get("keepStatic"):
            self.add([*leading, static])
            self.close()
        else:
            self.add(leading)
            self.close()
            start = len(self.done)
            self.add([static])
            self.close()
            self.done[start:] = (replace(each, is_printed_only=True) for each in self.done[start:])
        slide = Slide(self.topic.section, self.topic.title, "widget", (piece,))
        self.done.append(replace(slide, notes=f"<p>{figure.caption}</p>"))

    def passages(self, passages: Iterable[Passage]) -> None:
        waiting: list[Passage] = []
        for before, passage in pairwise((Passage(), *passages, Passage())):
            # The words on the slide are not those that led up to this picture.
            if before.notes and not before.pieces and any(p.is_picture for p in passage.pieces):
                self.close()
            waiting.append(passage)
            if passage.leads_on:
                continue
            groups, pieces = [each.pieces for each in waiting if each.pieces], passage.pieces
            self._has_new_step = waiting[0].is_step
            figure = pieces[0].content if len(pieces) == 1 else None
            if isinstance(figure, d.Figure) and figure.widget:
                self.widget(groups[:-1], pieces[0], figure)
            elif passage.is_statement and has_room(pieces, _STATEMENT_SIZES[-1]):
                self.add(groups[:-1])
                self.statement(pieces)
            else:
                self.add(groups)
            self.note("".join(each.notes for each in waiting))
            # What follows a figure of several slides is not about its last panels alone.
            is_spread = isinstance(figure, d.Figure) and len(list(_rows(figure))) > 1
            if is_spread or any(isinstance(piece.content, d.Code) for piece in pieces):
                self.close()
            waiting = []

    def question(self, question: Question, data: Sequence[list[Piece]]) -> None:
        """`data` is what may be shown with it, the fullest first."""
        self.close()
        asked = _flat(_units(question.asked)) + question.answer
        solution = _flat(_units(p for passage in question.solution for p in passage.pieces))
        kept = next((each for each in data if has_room([*each, *asked], SMALLEST)), None)
        if kept is None:
            self.add([question.asked, question.answer])
        else:
            self._open = [*kept, *asked]
        self.note(question.notes)
        for each in (solution, _run_together(solution)):
            if not each or has_room(self._open + each, SMALLEST):
                self._open += each
                return
        self.close()
        name = Piece(Line(f"Çözüm: {question.title}", "label"))
        own = [replace(piece, is_given=True) for piece in asked if piece.is_exhibit]
        worked = [
            *(own or kept or []),
            name,
            *(replace(piece, is_answer=False) for piece in solution),
        ]
        if has_room(worked, SMALLEST):
            self._open = worked
            return
        shown = [
            replace(each, pieces=[replace(piece, is_answer=False) for piece in each.pieces])
            for each in question.solution
        ]
        self.passages([Passage([name], leads_on=True), *shown])

    def exercise(self) -> None:
        """What is given stands with each question. If it is too long, only its tables do."""
        topic = self.topic
        given = _flat(_units(piece for passage in topic.passages for piece in passage.pieces))
        exhibits = [piece for piece in given if piece.is_exhibit]
        first = topic.questions[0]
        if not has_room([*given, *first.asked, *first.answer], SMALLEST):
            self.passages(topic.passages)
        for question in topic.questions:
            self.question(question, [given, exhibits, exhibits[-1:], []])


def slides(topics: Iterable[Topic]) -> Iterator[Slide]:
    """The notes of a topic that projects nothing go with the next slide."""
    notes = ""
    for topic in topics:
        filling = _Slides(topic)
        filling.note(notes)
        if topic.questions:
            filling.exercise()
        else:
            filling.passages(topic.passages)
        filling.close()
        notes = filling.spare_notes
        yield from filling.done

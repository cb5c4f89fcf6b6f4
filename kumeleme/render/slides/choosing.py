"""What of a lesson is projected, judged by its structure alone. The rest becomes notes.

A paragraph is projected from its first sentence on, so that no "this" points at nothing.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from html import escape, unescape
from itertools import groupby
from string import ascii_lowercase

from kumeleme.render import document as d
from kumeleme.render import html
from kumeleme.render.slides.deck import Line, Media, Passage, Piece, Question, Topic
from kumeleme.render.slides.reading import Heading, Node, Placeholder, nodes
from kumeleme.render.slides.sentences import plain, sentences

# In characters: two lengths to which a paragraph is cut, and two up to which it is shown whole.
_GIST, _OPENING, _BRIEF, _SHORT = 70, 170, 260, 400
_LEAD_IN = re.compile(r"<(strong|b)>[^<]*(?:[.:?]</\1>|</\1>[.:])")
_SHOWN = re.compile(r"<(?:strong|b|mark|dfn)>|[\d)][^<]{0,12}[=≈]|\\approx")
_REMARK = re.compile(r"<em>(?:(?!</?em>).)*</em>", re.DOTALL)
_QUESTION = re.compile(r"\?[”\"]?(?:</\w+>)*$")
_SUM = re.compile(r"\d[\d.,)]*(?:(?: [+−×/]|;) [(−]*\d[\d.,)]*)+")
_SEVERAL = "Doğru olanların hepsini seç."


def _marked(text: str) -> str:
    return text if isinstance(text, d.Html) else escape(text)


def _caption(name: str, number: str, words: str) -> str:
    return (f"<strong>{name} {number}.</strong> " if number else "") + _marked(words)


def _exhibits(block: d.Block) -> Iterator[Node]:
    match block:
        case d.Figure():
            yield Node(replace(block, caption=_caption("Şekil", block.number, block.caption)))
        case d.Table(caption, header, _, rows):
            cells = [tuple(d.Html(_marked(cell)) for cell in row) for row in (header, *rows)]
            # So that "1. merkez" and "(4; 2)" do not break.
            cells[0] = tuple(d.Html(re.sub(r"(?<=\d[.;]) ", "\u00a0", each)) for each in cells[0])
            words = _caption("Tablo", block.number, caption) if caption else ""
            yield Node(replace(block, caption=words, header=cells[0], rows=tuple(cells[1:])))
        case d.Code():
            yield Node(block)
        case d.Printed(text):
            bare = unescape(re.sub("<[^>]*>", "", text)) if isinstance(text, d.Html) else text
            yield Node(d.Printed(bare.rstrip()))
        case d.Picture():
            yield Node(Media(html.view(block)))
        case d.Example(code, outputs):
            for each in (*([d.Code(code)] if code else []), *outputs):
                yield from _exhibits(each)
        case d.Prose(markup):
            yield from nodes(markup)
        case d.Note(_, prompt):
            label = Node(Line("Düşün", "label"))
            yield from (replace(node, box="question") for node in (label, *nodes(prompt)))


def _with_sums_whole(markup: str) -> str:
    """So that "2 / 3" and "(4; 2)" do not break. A long sum must, and TeX has its own rules."""
    if "arithmatex" in markup or "<code" in markup:
        return markup
    return _SUM.sub(lambda m: m[0].replace(" ", "\u00a0") if len(m[0]) < 24 else m[0], markup)


def _lines(line: Line, said: Sequence[str]) -> Iterator[Piece]:
    """A sentence a line. One that brings a number, or answers a question, takes a click."""
    for at, sentence in enumerate(said):
        waits = at == 0 or bool(re.search(r"\d", plain(sentence)) or _QUESTION.search(said[at - 1]))
        yield Piece(replace(line, html=_with_sums_whole(sentence)), waits=waits, runs_on=at > 0)


def _pieces(node: Node, by_sentence: bool) -> list[Piece]:
    match content := node.content:
        case Heading(_, markup):
            pieces = [Piece(Line(markup, "label"))]
        case Placeholder():
            pieces = []
        case Line(markup, "text") if by_sentence:
            pieces = list(_lines(content, sentences(markup)))
        case Line(markup, "item"):
            pieces = [Piece(replace(content, html=_with_sums_whole(markup)))]
        case Line(_, "caption") | d.Figure() | Media():
            pieces = [Piece(content, waits=False)]
        case _:
            pieces = [Piece(content)]
    return [replace(piece, box=node.box, is_answer=node.is_folded) for piece in pieces]


def _whole(element: Sequence[Node], by_sentence: bool = False) -> Passage:
    pieces = [piece for node in element for piece in _pieces(node, by_sentence)]
    for at, piece in enumerate(pieces[:-1]):
        if piece.style == "label":
            pieces[at + 1] = replace(pieces[at + 1], waits=pieces[at + 1].is_answer)
    return Passage(pieces)


def _elements(run: Iterable[Node]) -> list[list[Node]]:
    return [list(same) for _, same in groupby(run, lambda node: node.element)]


def _paragraph(element: Sequence[Node]) -> Line | None:
    line = element[0].content
    is_one = len(element) == 1 and not element[0].box
    return line if is_one and isinstance(line, Line) and line.style == "text" else None


def _in_full(
    markup: str, figure: d.Figure | None = None, by_sentence: bool = False
) -> list[Passage]:
    elements = [*_elements(nodes(markup)), *([list(_exhibits(figure))] if figure else [])]
    return [
        replace(_whole(each, by_sentence), leads_on=bool(_paragraph(each))) for each in elements
    ]


def _question(number: int, part: d.Part, is_alone: bool) -> Question:
    title = escape(part.key["title"])
    asked = [Piece(Line(title if is_alone else f"{number}. {title}", "label"))]
    asked += (piece for passage in _in_full(part.prompt) for piece in passage.pieces)
    options = dict(zip(ascii_lowercase, map(_marked, part.options), strict=False))
    if 0 < len(plain("".join(options.values()))) <= 3 * len(options):
        row = "\u2003 ".join(f"{letter})\u00a0{option}" for letter, option in options.items())
        asked.append(Piece(Line(row)))
    else:
        asked += (Piece(Line(each, "item", f"{key})", depth=1)) for key, each in options.items())
    if help := _SEVERAL if part.key["kind"] == "choices" else part.rounding:
        asked.append(Piece(Line(escape(help), "remark"), runs_on=True))
    short = part.short_answer
    answer = [Piece(Line(f"Yanıt: <strong>{_marked(short)}</strong>", "answer"))] if short else []
    solution = _in_full(part.solution, part.figure, by_sentence=True)
    for passage in solution:
        passage.pieces[:] = (replace(piece, is_answer=True) for piece in passage.pieces)
    notes = "".join(f"<p><strong>İpucu</strong></p>{hint}" for hint in part.hints)
    for typed, feedback in part.mistakes:
        notes += f"<p><strong>Yanlış yanıt: {_marked(typed)}</strong><br>{_marked(feedback)}</p>"
    return Question(
        title,
        [replace(piece, waits=False) for piece in asked],
        [replace(piece, is_answer=True) for piece in answer],
        solution,
        notes,
    )


def _quiet(piece: Piece) -> Piece:
    if isinstance(line := piece.content, Line) and line.style == "text":
        return replace(piece, content=replace(line, style="quiet"))
    return piece


def _exercise(section: str, exercise: d.Exercise) -> Topic:
    parts = enumerate(exercise.parts, 1)
    questions = [_question(number, part, len(exercise.parts) == 1) for number, part in parts]
    given = _in_full(exercise.intro, exercise.figure)
    for passage in given:
        passage.pieces[:] = (replace(_quiet(p), waits=False, is_given=True) for p in passage.pieces)
    return Topic(section, escape(exercise.heading), given, questions)


def _enough(said: Sequence[str], characters: int) -> int:
    length = 0
    for at, sentence in enumerate(said):
        length += len(plain(sentence))
        # A question is not left without its answer.
        if length >= characters and not _QUESTION.search(sentence):
            return at + 1
    return len(said)


def _opening(said: Sequence[str], has_figure: bool) -> int:
    """A figure makes the point that the rest of the paragraph would."""
    is_short = len(plain("".join(said))) <= (_BRIEF if has_figure else _SHORT)
    return len(said) if is_short else _enough(said, _OPENING)


def _reach(said: Sequence[str], pattern: re.Pattern[str]) -> int:
    """How many sentences it takes to include the last that has the pattern."""
    return max((at for at, each in enumerate(said, 1) if pattern.search(each)), default=0)


def _is_picture(element: Sequence[Node]) -> bool:
    return isinstance(element[0].content, d.Figure | Media)


def _is_recalled(element: Sequence[Node]) -> bool:
    """A table is shown again for the words that follow it, not for those before."""
    return element[0].is_wanted is True and isinstance(element[0].content, d.Table)


def _is_introduced(element: Sequence[Node] | None) -> bool:
    """Whether the paragraph before it says what it is. A figure has its caption for that."""
    if not element or element[0].is_wanted is False:
        return False
    content = element[0].content
    if isinstance(content, Line):
        return not element[0].box and content.style in ("item", "formula")
    return isinstance(content, d.Table | d.Code | d.Printed)


def _is_read_off(before: Sequence[Node], line: Line) -> bool:
    """Whether a paragraph says what came of the figure, the table or the sums before it."""
    content = before[-1].content
    if isinstance(content, d.Figure):
        return not content.widget and before[-1].is_wanted is not False
    is_brief = len(plain(line.html)) <= _BRIEF
    return is_brief and _is_introduced(before) and not isinstance(content, d.Code | d.Printed)


def _unbroken(element: Sequence[Node], is_alone: bool) -> Passage:
    """A box, list, formula or exhibit. One paragraph boxed under a heading is its idea."""
    kept = [node for node in element if node.is_wanted is not False]
    if element[0].box == "hedef":  # after its list comes the time that reading takes
        kept = [node for node in kept if getattr(node.content, "style", "") != "text"] or kept
    line = element[0].content
    is_idea = is_alone and len(element) == 1 and isinstance(line, Line) and line.style == "text"
    # What follows a formula explains it.
    is_formula = isinstance(line, Line) and line.style == "formula"
    leads_on = is_formula or _is_recalled(element)
    return replace(_whole(kept, is_idea), is_statement=is_idea, leads_on=leads_on)


def _passages(
    elements: Sequence[Sequence[Node]], is_wanted: bool | None, is_aside: bool, is_essay: bool
) -> Iterator[Passage]:
    """Of one heading's text. `is_wanted` is what the author said of the heading.

    Text `is_aside` where it only leads up to an exercise. An essay has nothing but
    its paragraphs to show, so each gives its gist.
    """
    lines = list(map(_paragraph, elements))
    first = next((at for at, line in enumerate(lines) if line), None)
    for at, (element, line) in enumerate(zip(elements, lines, strict=True)):
        if not line:
            yield _unbroken(element, is_alone=len(elements) == 1)
            continue
        following = elements[at + 1] if at + 1 < len(elements) else None
        wanted = is_wanted if element[0].is_wanted is None else element[0].is_wanted
        said = sentences(line.html)
        asking = 0 if following else _reach(said, _QUESTION)
        # A question that the paragraph goes on to work out is none for the class.
        if len(plain("".join(said[:asking]))) > _SHORT or _reach(said, _SHOWN) > asking:
            asking = 0
        has_figure = any(map(_is_picture, elements[max(0, at - 1) : at + 2]))
        is_opening = at == first or (at > 0 and _is_read_off(elements[at - 1], line))
        opening = (
            _opening(said, has_figure) if is_opening else _enough(said, _GIST) if is_essay else 0
        )
        shown = asking or max(0 if is_aside else opening, _reach(said, _SHOWN))
        if shown and len(plain("".join(said[shown:]))) < _GIST and shown != asking:
            shown = len(said)
        is_short = said[-1].endswith(":") or len(plain(line.html)) <= _SHORT
        if wanted is False:
            shown = 0
        elif wanted or _LEAD_IN.match(line.html) or (is_short and _is_introduced(following)):
            shown = len(said)
        rest = " ".join(said[shown:])
        pieces = list(_lines(line, said[:shown]))
        if is_question := bool(asking and shown):  # what stands around it is set more quietly
            pieces = [
                p if "?" in words else _quiet(p) for p, words in zip(pieces, said, strict=False)
            ]
        is_before_exhibit = bool(
            following and not (_paragraph(following) or _is_recalled(following))
        )
        yield Passage(
            pieces,
            f"<p>{rest}</p>" if rest else "",
            leads_on=not rest and is_before_exhibit,
            is_step=bool(_LEAD_IN.match(line.html)),
            is_statement=is_question,
        )


def _is_remark(element: Sequence[Node]) -> bool:
    line = _paragraph(element)
    return bool(line and element[0].is_wanted is None and _REMARK.fullmatch(line.html))


def _sections(run: Iterable[Node]) -> Iterator[tuple[str, str, bool | None, list[Node]]]:
    """Each heading's section, title, the author's word on it, and its text."""
    above: list[tuple[Heading, bool | None]] = []
    text: list[Node] = []
    own: Heading | None = None  # the lesson's title, which has the deck's first slide
    yield "", "", None, text
    for node in run:
        if not isinstance(heading := node.content, Heading) or node.box:
            text.append(node)
            continue
        above = [each for each in above if each[0].level < heading.level]
        wanted = above[-1][1] if above and node.is_wanted is None else node.is_wanted
        above.append((heading, wanted))
        own = own or (heading if heading.level == 1 else None)
        titles = [each.html for each, _ in above if each is not own] or [""]
        text = []
        yield titles[0], titles[-1], wanted, text


def title(markup: str, blocks: Mapping[str, d.Block]) -> str:
    """The lesson's own, as HTML; empty if it has none."""
    headings = (
        node.content
        for node in nodes(markup, frozenset(blocks))
        if isinstance(node.content, Heading)
    )
    return next((heading.html for heading in headings if heading.level == 1), "")


def named(blocks: Mapping[str, d.Block]) -> dict[str, d.Block]:
    """By placeholder, and the tables and figures also by the names that references use."""
    tables = {f"@tablo-{b.id}": b for b in blocks.values() if isinstance(b, d.Table)}
    figures = {f"@sekil-{b.id}": b for b in blocks.values() if isinstance(b, d.Figure)}
    return {**blocks, **tables, **figures}


def _between_exercises(
    text: Iterable[Node], blocks: Mapping[str, d.Block]
) -> Iterator[tuple[list[list[Node]], d.Exercise | None]]:
    """Each stretch of elements, with its blocks filled in, and the exercise that ends it."""
    run: list[Node] = []
    for node in text:
        block = blocks.get(node.content.name) if isinstance(node.content, Placeholder) else None
        if not isinstance(block, d.Exercise):
            found = _exhibits(block) if block else [node]
            for each in found:
                box, is_folded = each.box or node.box, each.is_folded or node.is_folded
                run.append(replace(node, content=each.content, box=box, is_folded=is_folded))
        elif node.is_wanted is not False:
            yield _elements(run), block
            run = []
    yield _elements(run), None


def topics(markup: str, blocks: Mapping[str, d.Block]) -> Iterator[Topic]:
    """`markup` is a lesson's prose, with placeholders for its `blocks`."""
    remarks: list[Passage] = []
    known = named(blocks)
    is_essay = not any(isinstance(block, d.Figure | d.Table) for block in blocks.values())
    for section, title, is_wanted, text in list(_sections(nodes(markup, frozenset(blocks)))):
        kept = (node for node in text if is_wanted is not False or node.is_wanted)
        for elements, exercise in _between_exercises(kept, known):
            remarks += (_remark(each) for each in elements if _is_remark(each))
            body = [each for each in elements if not _is_remark(each)]
            yield Topic(section, title, list(_passages(body, is_wanted, bool(exercise), is_essay)))
            if exercise:
                yield _exercise(section, exercise)
    # Such as a data set's credit, which must go wherever the data goes.
    yield Topic("Notlar", "Notlar", remarks)


def _remark(element: Sequence[Node]) -> Passage:
    line = _paragraph(element)
    assert line
    words = line.html.removeprefix("<em>").removesuffix("</em>")
    return Passage([Piece(Line(words, "remark"), waits=False)])

"""A deck as a page for reveal.js."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from html import escape
from itertools import groupby, pairwise

from kumeleme.figures.palette import themed
from kumeleme.plot import Chart
from kumeleme.render import document as d
from kumeleme.render import html
from kumeleme.render.slides.deck import Deck, Line, Media, Piece, Slide
from kumeleme.render.slides.measuring import gap
from kumeleme.render.slides.sentences import plain

_SVG_NAME = re.compile(r'( id="|url\(#|href="#)')


def _panel(panel: str | Chart) -> str:
    assert isinstance(panel, str), "A lesson's charts are drawn when it is built."
    return themed(panel)


def _figure(piece: Piece, figure: d.Figure, number: int) -> str:
    panels = (
        # A drawing on two slides must not borrow the hidden one's markers.
        f'<div style="width:{width}px">'
        + _SVG_NAME.sub(rf"\g<1>s{number}-", _panel(panel))
        + "</div>"
        for panel, width in zip(figure.panels, piece.widths, strict=True)
    )
    return (
        f'<div class="drawing" role="img" aria-label="{escape(figure.alt)}">{"".join(panels)}</div>'
    )


def _table(piece: Piece, table: d.Table) -> str:
    def row(cells: Sequence[str], tag: str, is_marked: bool = False) -> str:
        tags = (tag if cell else "td" for cell in cells)
        sided = zip(tags, table.aligns, cells, strict=True)
        body = "".join(f'<{tag} class="{side}">{cell}</{tag}>' for tag, side, cell in sided)
        return f'<tr class="marked">{body}</tr>' if is_marked else f"<tr>{body}</tr>"

    caption = f'<p class="caption">{table.caption}</p>' if table.caption else ""
    columns = "".join(f'<col style="width:{width}px">' for width in piece.widths)
    head = f"<thead>{row(table.header, 'th')}</thead>" if any(table.header) else ""
    rows = "".join(row(cells, "td", at == table.marked) for at, cells in enumerate(table.rows))
    return f"{caption}<table><colgroup>{columns}</colgroup>{head}<tbody>{rows}</tbody></table>"


def _content(piece: Piece, number: int) -> tuple[str, str]:
    """Its class and its markup."""
    match content := piece.content:
        case Line(markup, style, marker):
            return style, (f'<span class="marker">{marker}</span>' if marker else "") + markup
        case d.Figure():
            return "exhibit", _figure(piece, content, number)
        case d.Table():
            return "exhibit", _table(piece, content)
        case Media(markup):
            size = f"width:{piece.widths[0]}px;height:{piece.height}px"
            return "exhibit", f'<div class="media" style="{size}">{markup}</div>'
        case d.Code():
            return "listing", html.view(content)
        case d.Printed(text):
            return "listing", f"<pre><samp>{escape(text)}</samp></pre>"


def _clicks(pieces: Sequence[Piece]) -> Iterator[int]:
    """How many it takes to show each. A slide opens with its first step, but never an answer."""
    clicks, has_begun, has_answered = 0, False, False
    for piece in pieces:
        is_first_answer = piece.is_answer and not has_answered
        clicks += is_first_answer or (piece.waits and has_begun)
        has_begun |= piece.waits or not piece.is_exhibit
        has_answered |= piece.is_answer
        yield clicks


def _column(steps: Sequence[tuple[Piece, int]], number: int) -> str:
    gaps = [0, *(gap(a, b) for (a, _), (b, _) in pairwise(steps))]
    markup = ""
    for (piece, clicks), above, before in zip(steps, gaps, [None, *steps], strict=False):
        kind, body = _content(piece, number)
        classes = [
            kind,
            *(["solved"] if piece.is_answer else []),
            *(["fragment"] if clicks else []),
        ]
        style = f"--above:{above}px"
        if piece.box:
            classes += ["boxed", f"box-{escape(piece.box)}"]
            classes += ["joined"] if before and before[0].box == piece.box else []
        if isinstance(piece.content, Line) and piece.content.depth:
            style += f";--depth:{piece.content.depth}"
        index = f' data-fragment-index="{clicks}"' if clicks else ""
        markup += f'<div class="{" ".join(classes)}" style="{style}"{index}>{body}</div>\n'
    return f'<div class="column">{markup}</div>'


def _body(slide: Slide, number: int) -> str:
    if slide.kind == "widget":
        figure = slide.pieces[0].content
        assert isinstance(figure, d.Figure)
        shown = _SVG_NAME.sub(
            rf"\g<1>s{number}-", html.view(replace(figure, number="", caption=""))
        )
        return f'<div class="stage" data-prevent-swipe>{shown}</div>'
    steps = list(zip(slide.pieces, _clicks(slide.pieces), strict=True))
    size = f"font-size:{slide.size}px"
    if not slide.beside:
        return f'<div class="body" style="{size}">{_column(steps, number)}</div>'
    # The exhibit is there from the start, so that the text is not left beside a hole.
    text = [piece for piece in slide.pieces if not piece.is_exhibit]
    exhibit = [(piece, 0) for piece in slide.pieces if piece.is_exhibit]
    if any(piece.is_answer for piece, _ in exhibit):
        left, exhibit = ([s for s in steps if s[0].is_exhibit == side] for side in (False, True))
    else:
        left = list(zip(text, _clicks(text), strict=True))
    columns = _column(left, number) + _column(exhibit, number)
    return f'<div class="body two" style="{size};--beside:{slide.beside}px">{columns}</div>'


def _slide(deck: Deck, slide: Slide, number: int) -> str:
    place = " · ".join(filter(None, (escape(deck.title), slide.section)))
    notes = f'<aside class="notes">{slide.notes}</aside>' if slide.notes else ""
    return (
        f'<section class="{slide.kind}">\n<h2>{slide.title or escape(deck.title)}</h2>\n'
        f"{_body(slide, number)}\n"
        f'<p class="foot"><span>{place}</span><span>{number + 1}</span></p>{notes}</section>\n'
    )


def _contents(slides: Iterable[Slide]) -> str:
    options, numbered = '<option value="0">Başlık</option>', enumerate(slides, 1)
    for title, run in groupby(numbered, lambda each: each[1].title):
        number, slide = next(run)
        indent = "\u2003" if slide.section != title else ""
        name = escape(re.sub(r"\\[()]", "", plain(title)))
        options += f'<option value="{number}">{indent}{name}</option>' if title else ""
    return f'<select aria-label="Bölüme git">{options}</select>'


def view(deck: Deck) -> str:
    """The slides, with their maths still in TeX, and the list of them."""
    slides = [slide for slide in deck.slides if not slide.is_printed_only]
    opening = (
        f'<section class="opening"><p class="course">{escape(deck.course)}</p>'
        f"<h1>{escape(deck.title)}</h1><p>{escape(deck.description)}</p>"
        '<p class="keys">İleri: → ya da boşluk · Geri: ← · Tam ekran: F · Notlar: S</p></section>\n'
    )
    body = "".join(_slide(deck, slide, number) for number, slide in enumerate(slides, 1))
    return (
        f'<main><div class="reveal"><div class="slides">\n{opening}{body}</div></div></main>\n'
        f'<nav class="bar" aria-label="Sunum">{_contents(slides)}</nav>'
    )

"""A deck as a page for reveal.js."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from html import escape
from itertools import groupby, pairwise

from kumeleme.figures.palette import themed
from kumeleme.render import document as d
from kumeleme.render import html
from kumeleme.render.slides.deck import Deck, Line, Media, Piece, Slide
from kumeleme.render.slides.measuring import gap, title_size
from kumeleme.render.slides.sentences import spelled

_SVG_NAME = re.compile(r'( id="|url\(#|href="#)')


def _renamed(markup: str, number: int) -> str:
    """A drawing on two slides must not borrow the hidden one's markers."""
    return _SVG_NAME.sub(rf"\g<1>s{number}-", markup)


def _figure(piece: Piece, figure: d.Figure, number: int) -> str:
    panels = "".join(
        f'<div style="width:{width}px">{_renamed(themed(str(panel)), number)}</div>'
        for panel, width in zip(figure.panels, piece.widths, strict=True)
    )
    return f'<div class="drawing" role="img" aria-label="{escape(figure.alt)}">{panels}</div>'


def _table(piece: Piece, table: d.Table) -> str:
    def row(cells: Sequence[str], tag: str, is_marked: bool = False) -> str:
        tags = (tag if cell else "td" for cell in cells)
        sided = zip(tags, table.aligns, cells, strict=True)
        body = "".join(f'<{tag} class="{side}">{cell}</{tag}>' for tag, side, cell in sided)
        return f'<tr class="marked">{body}</tr>' if is_marked else f"<tr>{body}</tr>"

    caption = f'<p class="as-caption">{table.caption}</p>' if table.caption else ""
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
            size = f"width:{piece.widths[0]}px;height:{piece.size}px"
            return "exhibit", f'<div class="media" style="{size}">{markup}</div>'
        case d.Code():
            return "listing", html.view(content)
        case d.Printed(text):
            return "listing", f"<pre><samp>{escape(text)}</samp></pre>"


def _column(pieces: Sequence[Piece], size: int, number: int) -> str:
    markup = ""
    for before, piece in pairwise((None, *pieces)):
        assert piece
        kind, body = _content(piece, number)
        classes, style = [f"as-{kind}"], f"--above:{gap(before, piece, size) if before else 0}px"
        if piece.is_answer:
            classes.append("solved")
        if piece.box:
            classes += ["boxed", f"box-{escape(piece.box)}"]
            classes += ["joined"] if before and before.box == piece.box else []
        if isinstance(piece.content, Line) and piece.content.depth:
            style += f";--depth:{piece.content.depth}"
        if isinstance(piece.content, d.Table):
            style += f";font-size:{piece.size}px"
        classes += ["fragment"] if piece.click else []
        index = f' data-fragment-index="{piece.click}"' if piece.click else ""
        markup += f'<div class="{" ".join(classes)}" style="{style}"{index}>{body}</div>\n'
    return f'<div class="column">{markup}</div>'


def _body(slide: Slide, number: int) -> str:
    if slide.kind == "widget" and isinstance(figure := slide.left[0].content, d.Figure):
        shown = _renamed(html.view(replace(figure, number="", caption="")), number)
        return f'<div class="stage" data-prevent-swipe>{shown}</div>'
    columns, style = _column(slide.left, slide.size, number), f"font-size:{slide.size}px"
    if slide.right:
        columns += _column(slide.right, slide.size, number)
        style += f";grid-template-columns:minmax(0,1fr) {slide.beside}px"
    return (
        f'<div class="body{" centred" if slide.is_centred else ""}" style="{style}">{columns}</div>'
    )


def _slide(deck: Deck, slide: Slide, number: int) -> str:
    title = slide.title or deck.title
    place = " · ".join(filter(None, (deck.title, slide.section)))
    notes = f'<aside class="notes">{slide.notes}</aside>' if slide.notes else ""
    return (
        f'<section class="{slide.kind}">\n'
        f'<h2 style="font-size:{title_size(title)}px">{title}</h2>\n'
        f"{_body(slide, number)}\n"
        f'<p class="foot"><span>{place}</span><span>{number + 1}</span></p>{notes}</section>\n'
    )


def _contents(slides: Iterable[Slide]) -> str:
    options, numbered = '<option value="0">Başlık</option>', enumerate(slides, 1)
    for title, run in groupby(numbered, lambda each: each[1].title):
        number, slide = next(run)
        indent = "\u2003" if slide.section != title else ""
        name = escape(spelled(title))
        options += f'<option value="{number}">{indent}{name}</option>' if title else ""
    return f'<select aria-label="Bölüme git">{options}</select>'


def view(deck: Deck) -> str:
    """The slides, with their maths still in TeX, and the list of them."""
    slides = [slide for slide in deck.slides if not slide.is_printed_only]
    opening = (
        f'<section class="opening"><p class="course">{escape(deck.course)}</p>'
        f"<h1>{deck.title}</h1><p>{escape(deck.description)}</p>"
        '<p class="keys">İleri: → ya da boşluk · Geri: ← · Tam ekran: F · Notlar: S</p></section>\n'
    )
    body = "".join(_slide(deck, slide, number) for number, slide in enumerate(slides, 1))
    return (
        f'<main><div class="reveal"><div class="slides">\n{opening}{body}</div></div></main>\n'
        f'<nav class="bar" aria-label="Sunum">{_contents(slides)}</nav>'
    )

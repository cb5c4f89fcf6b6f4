"""A deck as Typst source: calls to the functions of `slides.typ`. Each answer takes a new page."""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from itertools import pairwise
from math import inf
from pathlib import Path

from kumeleme.render import document as d
from kumeleme.render.pdf import array, compile_pdf, string
from kumeleme.render.slides.deck import Deck, Line, Media, Piece, Slide
from kumeleme.render.slides.measuring import gap, title_size
from kumeleme.render.typst import Printer, text

_STYLE = Path(__file__).with_name("slides.typ")
_FIGURES = re.compile(r"[\w,.%−]{0,20}")


class SlidePrinter(Printer):
    _printed: dict[str, str]
    """What the markup of the deck in hand gave, as much of it stands on several pages."""

    def _words(self, markup: str) -> str:
        # Most lines and cells have no markup, and parsing each would double the time.
        if "<" not in markup:
            return string(markup) if _FIGURES.fullmatch(markup) else f"[{text(unescape(markup))}]"
        if markup not in self._printed:
            self._printed[markup] = f"[{self.html(markup).strip()}]"
        return self._printed[markup]

    def _data(self, piece: Piece, table: d.Table) -> str:
        aligns = array("right" if side == "r" else "left" for side in table.aligns)
        header = array(map(self._words, table.header)) if any(table.header) else "()"
        cells = array(self._words(cell) for row in table.rows for cell in row)
        caption = self._words(table.caption) if table.caption else "none"
        marked = "none" if table.marked is None else table.marked
        widths = array(map(str, piece.widths))
        return f"sheet({piece.size}, {widths}, {aligns}, {header}, {cells}, {caption}, {marked})"

    def _piece(self, piece: Piece) -> str:
        match content := piece.content:
            case Line(markup, _, marker, depth):
                style = piece.style
                style = "solved" if piece.is_answer and style in ("text", "item") else style
                return f"said({string(style)}, {string(marker)}, {depth}, {self._words(markup)})"
            case d.Figure():
                files = array(map(self.panel, content.panels))
                return f"drawing({files}, {array(map(str, piece.widths))}, {string(content.alt)})"
            case d.Table():
                return self._data(piece, content)
            case Media(markup):
                return f"media({piece.widths[0]}, {piece.size})[{self.html(markup)}]"
            case d.Code(code):
                return f'typed({string(code)}, "python")'
            case d.Printed(words):
                return f"typed({string(words)}, none)"

    def _column(self, pieces: Sequence[Piece], size: int) -> str:
        gaps = [0, *(gap(*pair, size) for pair in pairwise(pieces))]
        boxes = [piece.box for piece in pieces]
        return array(
            f"({above}, {string(piece.box)}, {string(before)}, {self._piece(piece)})"
            for piece, above, before in zip(pieces, gaps, ["", *boxes], strict=False)
        )

    def _pages(self, deck: Deck, slide: Slide, number: int, opens: bool) -> Iterator[str]:
        words = slide.title or deck.title
        title = f"{self._words(words)}, {title_size(words)}"
        place = self._words(" · ".join(filter(None, (deck.title, slide.section))))
        whole = [slide.left, slide.right]
        steps = pairwise(sorted((*slide.left, *slide.right), key=lambda piece: piece.click))
        answers = {p.click for before, p in steps if p.is_answer and not before.is_answer}
        for answer in (*sorted(answers), inf):
            columns = [[piece for piece in column if piece.click < answer] for column in whole]
            flags = ", ".join(str(flag).lower() for flag in (slide.is_centred, opens))
            options = f"{string(slide.kind)}, {slide.size}, {slide.beside}, {flags}"
            left, right = (self._column(column, slide.size) for column in columns)
            yield f"#slide({title}, {place}, {number}, {options}, {left}, {right})\n"
            opens = False

    def deck(self, deck: Deck) -> str:
        self._printed = {}
        names = f"[{text(deck.course)}], {self._words(deck.title)}, [{text(deck.description)}]"
        source, title = f"#title-slide({names})\n", ""
        number = 2  # as on the screen, so that a class can find a slide in either
        for slide in deck.slides:
            if slide.kind != "widget":
                source += "".join(self._pages(deck, slide, number, opens=slide.title != title))
                title = slide.title
            number += not slide.is_printed_only
        return source

    def pdf(self, source: str, fonts: Sequence[Path] = ()) -> bytes:
        source, files = self.whole(source)
        style = {"slides.typ": _STYLE.read_bytes()}
        return compile_pdf(f'#import "slides.typ": *\n{source}', {**files, **style}, fonts)

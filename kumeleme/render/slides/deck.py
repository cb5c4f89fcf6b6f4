"""What a deck is made of. Lengths are pixels of a 1280 × 720 screen."""

from dataclasses import dataclass, field
from typing import Literal

from kumeleme.render import document as d

Style = Literal["text", "item", "label", "formula", "caption", "remark", "answer"]


@dataclass(frozen=True)
class Line:
    html: str
    style: Style = "text"
    marker: str = ""
    """An item's bullet, number or letter."""
    depth: int = 0
    """How many lists it stands in."""


@dataclass(frozen=True)
class Media:
    """A picture, film or diagram, of a size that only a view can know."""

    html: str


Content = Line | Media | d.Figure | d.Table | d.Code | d.Printed


@dataclass(frozen=True)
class Piece:
    content: Content
    waits: bool = True
    """Whether it takes a click of its own."""
    runs_on: bool = False
    """Whether it continues the paragraph before it."""
    is_answer: bool = False
    box: str = ""
    """The kind of the box that holds it."""
    widths: tuple[int, ...] = ()
    """Once fitted: of a figure's panels, a table's columns, or the room for media."""
    height: int = 0

    @property
    def is_exhibit(self) -> bool:
        return not isinstance(self.content, Line)


@dataclass
class Passage:
    """Pieces that belong on one slide, and the words that go with them but are not projected."""

    pieces: list[Piece] = field(default_factory=list)
    notes: str = ""
    leads_on: bool = False
    """Whether it introduces the next passage."""
    is_statement: bool = False
    """Whether it is set large, on a slide of its own."""


@dataclass(frozen=True)
class Question:
    asked: list[Piece]
    answer: list[Piece]
    solution: list[Passage]
    notes: str


@dataclass(frozen=True)
class Topic:
    """What stands under one heading, or one exercise. Both titles are HTML."""

    section: str
    title: str
    passages: list[Passage] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    """They are about what the passages say."""


@dataclass(frozen=True)
class Slide:
    section: str
    title: str
    pieces: tuple[Piece, ...]
    size: int
    """Of its text."""
    beside: int = 0
    """The width of a second column, which holds its one exhibit."""
    kind: Literal["plain", "statement", "widget"] = "plain"
    notes: str = ""
    is_printed_only: bool = False
    """Whether a widget takes its place on a screen."""


@dataclass(frozen=True)
class Deck:
    course: str
    title: str
    description: str
    slides: tuple[Slide, ...]

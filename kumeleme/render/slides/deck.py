"""What a deck is made of. Lengths are pixels of a 1280 × 720 screen."""

from dataclasses import dataclass, field
from typing import Literal

from kumeleme.render import document as d

Style = Literal["text", "item", "label", "formula", "caption", "remark", "quiet", "answer"]
Kind = Literal["plain", "statement", "widget"]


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
    is_given: bool = False
    """Whether it is of the data that an exercise's questions are about."""
    box: str = ""
    """The kind of the box that holds it."""
    widths: tuple[int, ...] = ()
    """Once fitted: of a figure's panels, a table's columns, or the room for media."""
    size: int = 0
    """Once fitted: of a table's type, or the height of the room for media."""
    click: int = 0
    """Once fitted: how many it takes to show it."""

    @property
    def style(self) -> str:
        return self.content.style if isinstance(self.content, Line) else ""

    @property
    def is_picture(self) -> bool:
        return isinstance(self.content, d.Figure | Media)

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
    is_step: bool = False
    """Whether it opens a new step, which would rather begin a slide than end one."""
    is_statement: bool = False
    """Whether it is set large, on a slide of its own."""


@dataclass(frozen=True)
class Question:
    title: str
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
    kind: Kind
    left: tuple[Piece, ...]
    right: tuple[Piece, ...] = ()
    beside: int = 0
    """The width of the right column."""
    size: int = 0
    """Of its text."""
    notes: str = ""
    is_printed_only: bool = False
    """Whether a widget takes its place on a screen."""
    is_centred: bool = True
    """One question after another keeps its data at the top."""


@dataclass(frozen=True)
class Deck:
    course: str
    title: str
    """HTML."""
    description: str
    slides: tuple[Slide, ...]

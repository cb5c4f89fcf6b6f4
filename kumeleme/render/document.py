"""What a page, a book or a report is made of. `html` and `typst` are its two views.

A text is plain unless it is `Html`, so a user's words stay words in either view.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from string import ascii_lowercase
from typing import Any, Literal

from kumeleme.errors import Place
from kumeleme.grading.code import CodingKey, shown, shown_arguments
from kumeleme.grading.key import PartKey
from kumeleme.plot import Chart


class Html(str):
    """Markup that Markdown or a notebook gave, with its maths still in TeX."""

    def __html__(self) -> str:
        return self


@dataclass(frozen=True)
class Text:
    """A `finding` is set off, a `remark` quiet, a `command` code, a `blank` a line to write on."""

    text: str
    kind: Literal["paragraph", "finding", "remark", "heading", "command", "blank"] = "paragraph"


@dataclass(frozen=True)
class Prose:
    html: Html


@dataclass(frozen=True)
class Items:
    items: tuple[str, ...]


@dataclass(frozen=True)
class Facts:
    facts: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Table:
    caption: str
    header: tuple[str, ...]
    aligns: str
    """`l` or `r` for each column."""
    rows: tuple[tuple[str, ...], ...]
    marked: int | None = None
    """The row to stress."""
    wide: bool = True
    """Whether it fills the line, or takes only the room that it needs."""
    id: str = ""
    number: str = ""


@dataclass(frozen=True)
class Figure:
    id: str
    alt: str
    caption: str
    panels: tuple[str | Chart, ...]
    """An SVG each, or a chart for the browser to draw."""
    number: str = ""
    widget: str = ""
    widget_data: Mapping[str, Any] | None = None
    place: Place | None = None


@dataclass(frozen=True)
class Picture:
    data: bytes
    mime: str
    alt: str
    width: int | None = None
    """In pixels."""


@dataclass(frozen=True)
class Code:
    code: str


@dataclass(frozen=True)
class Printed:
    """What code printed."""

    text: str


@dataclass(frozen=True)
class Example:
    code: str
    """Empty where only the output is shown."""
    outputs: Sequence["Block"]
    id: str = ""
    """A reader's edit is kept under it; empty if the browser cannot run the code."""
    kits: tuple[str, ...] = ()
    obstacle: str = ""
    """Why the browser cannot run it."""
    jupyter_outputs: Sequence[Mapping[str, Any]] = ()
    """As the kernel gave them, for the notebook to download."""


@dataclass(frozen=True)
class Part:
    key: PartKey
    prompt: Html
    rounding: str
    hints: tuple[Html, ...]
    solution: Html
    mistakes: tuple[tuple[str, str], ...]
    """Each as it would be typed, with its feedback."""
    figure: Figure | None
    room: int | Figure
    place: Place
    options: tuple[str, ...] = ()
    board: Mapping[str, Any] | None = None
    """The rows and axes of the picture that the page lets her answer on."""

    @property
    def marked_feedback(self) -> dict[int, Html]:
        """By index in the key's mistakes, the feedback that is more than plain text."""
        # The key lists a mistake once for each of its targets, such as its two signs.
        each = len(self.key["mistakes"]) // max(1, len(self.mistakes))
        texts = (feedback for _, feedback in self.mistakes for _ in range(each))
        return {index: text for index, text in enumerate(texts) if isinstance(text, Html)}

    @property
    def short_answer(self) -> str:
        """The answer as the key prints it; for a choice, with the options' texts."""
        lettered = zip(ascii_lowercase, self.options, strict=False)
        right = {letter: text for letter, text in lettered if letter in self.key["answer"]}
        if not any(isinstance(text, Html) for text in right.values()):
            return "; ".join(map(") ".join, right.items())) or self.key["answer"]
        marked = (text if isinstance(text, Html) else escape(text) for text in right.values())
        return Html("; ".join(map(") ".join, zip(right, marked, strict=True))))


@dataclass(frozen=True)
class Exercise:
    id: str
    title: str
    intro: Html
    figure: Figure | None
    parts: tuple[Part, ...]
    place: Place
    number: str = ""
    practice: Mapping[str, "Exercise"] = field(default_factory=dict)
    """Its variants on the site, by code."""

    @property
    def heading(self) -> str:
        return f"Alıştırma {self.number}: {self.title}"

    @property
    def practice_url(self) -> str:
        return f"assets/varyantlar/{self.number}.js"

    @property
    def figures(self) -> list[Figure]:
        own = (self.figure, *(part.figure for part in self.parts))
        return [*filter(None, own), *(f for each in self.practice.values() for f in each.figures)]


@dataclass(frozen=True)
class Coding:
    id: str
    title: str
    prompt: Html
    hints: tuple[Html, ...]
    starter: str
    solution: str
    key: CodingKey
    place: Place
    lesson: str = ""
    kits: tuple[str, ...] = ()

    @property
    def heading(self) -> str:
        return f"Kodla (isteğe bağlı): {self.title}"

    @property
    def sample(self) -> list[tuple[str, str]]:
        case = self.key["cases"][0]
        return [("Örnek girdi", shown_arguments(case)), ("Beklenen", shown(case["expected"]))]


@dataclass(frozen=True)
class Answers:
    lesson: str
    exercises: Sequence[Exercise]


@dataclass(frozen=True)
class Note:
    id: str
    prompt: Html


@dataclass(frozen=True)
class LessonEntry:
    url: str
    title: str
    description: str
    parts: Sequence[str]
    """The ids of its checked parts, for showing progress."""


@dataclass(frozen=True)
class LessonList:
    entries: Sequence[LessonEntry]


@dataclass(frozen=True)
class Tool:
    name: str
    data: Mapping[str, Any]
    printed: str
    kits: tuple[str, ...]


Block = (Text | Prose | Items | Facts | Table | Figure | Picture | Code | Printed) | (
    Example | Exercise | Coding | Answers | Note | LessonList | Tool
)


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Document:
    title: str
    subtitle: str
    sections: tuple[Section, ...]

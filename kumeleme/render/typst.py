"""The Typst view of a document. It writes calls to the functions of `style.typ`, and no styling."""

import hashlib
import html
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from kumeleme.plot import Chart
from kumeleme.render import document as d
from kumeleme.render.markup import Formula
from kumeleme.render.pdf import array, compile_pdf, string, with_emoji_spelled

# Characters of source up to which a solution is kept on one page.
_SHORT = 1000
# Characters up to which all options share a line.
_SHORT_OPTIONS = 70
NEW_CHAPTER = "#new-chapter()"
_LONG_WORD = re.compile(r"([^ ]{32,})")
# A line must not end in the "z-" of "z-puanı".
_LETTERED = re.compile(r"(?<![^ ])(\w-[^ ]+)(?= )")
_LINE_START = re.compile(r'#(?!"|box|emph|strong|code|indexed|refer)|\],|\n\n+|\\u\{a\}')
_SEVERAL = "Doğru olanların hepsini seç; yanlış seçenek puan götürür."
_TEXTS = {
    **{"paragraph": "par", "finding": "finding", "remark": "remark"},
    **{"heading": "heading.with(level: 2)", "command": "command", "blank": "blank"},
}


def _words(plain: str) -> str:
    pieces = enumerate(_LETTERED.split(plain))
    return "".join(f"#box({string(p)})" if n % 2 else f"#{string(p)}" for n, p in pieces)


def text(plain: str) -> str:
    """Plain text as Typst content."""
    pieces = _LONG_WORD.split(re.sub(r"(?<=\S)'|^'(?=\w)", "’", re.sub(r"[ \t\n]+", " ", plain)))
    calls = (f"#anywhere({string(p)})" if n % 2 else _words(p) for n, p in enumerate(pieces))
    return "".join(calls)


def _nowhere(_: str) -> None:
    return None


@dataclass(frozen=True)
class Context:
    """What only the caller knows about the page that some HTML came from."""

    label: Callable[[str], str | None] = _nowhere
    """The label in this document of an address or `#anchor`, if it is in the document."""
    on_site: Callable[[str], str | None] = _nowhere
    """Where on the site an address leads."""
    block: Callable[[str], str | None] = _nowhere
    """What stands in place of a paragraph with this text, if it is a placeholder."""
    image: Callable[[str], bytes | None] = _nowhere
    unlisted: Collection[str] = ()
    """Headings to leave out of the contents."""
    terms: Callable[[str, bool], Iterable[tuple[int, str, bool]]] = lambda words, is_defining: ()
    """For the index: the offset of each mention, its term, and whether it is a main one."""
    is_term: Callable[[str], bool] = lambda words: False


def heading(level: int, title: str, label: str = "") -> str:
    labelled = f"#label({string(label)})" if label else ""
    return f"#heading(level: {level})[{text(title)}]{labelled}\n\n"


class Printer:
    """Gathers the pictures and formulas that its output refers to, for `pdf`."""

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}
        self._formulas: dict[Formula, int] = {}
        self._open_levels: list[int] = []
        self._labels = 0
        self.context = Context()
        """Of the page that is being printed."""

    def new_label(self) -> str:
        self._labels += 1
        return f"label {self._labels}"

    def anchor(self, id: str) -> str:
        label = self.context.label(f"#{id}") if id else None
        return f"#metadata(none)#label({string(label)})" if label else ""

    def chapter(self, body: str, label: str = "", opening: str = NEW_CHAPTER) -> str:
        """`opening` parts it from the chapter before."""
        self._open_levels = [0]
        labelled = f"#label({string(label)})" if label else ""
        return f"\n\n{opening}#heading(level: 1)[{body}]{labelled}\n\n"

    def heading(
        self,
        level: int,
        title: str,
        body: str = "",
        id: str = "",
        *,
        label: str = "",
        listed: bool = True,
    ) -> str:
        """One level below the heading that it falls under, as PDF/UA allows none to be skipped."""
        self._open_levels = [*(above for above in self._open_levels if above < level), level]
        name = label or (id and self.context.label(f"#{id}"))
        outlined = str(listed and title not in self.context.unlisted).lower()
        options = f"level: {len(self._open_levels)}, outlined: {outlined}, bookmarked: true"
        labelled = f"#label({string(name)})" if name else ""
        return f"\n\n#heading({options})[{body or text(title)}]{labelled}\n\n"

    def picture(
        self, data: bytes, alt: str, width: str = "auto", height: str = "auto", name: str = ""
    ) -> str:
        """A call, with no `#`. Unless a size is given, it is as large as on a screen."""
        from kumeleme.render.pictures import printable

        data, extension, pixels = printable(data, name)
        natural = f"{pixels * 0.75}pt" if pixels else "auto"
        sizes = f"natural: {natural}, width: {width}, height: {height}"
        return f"picture({self.file(data, extension)}, {string(alt.strip() or 'Resim')}, {sizes})"

    def file(self, data: bytes, extension: str) -> str:
        name = f"{hashlib.sha256(data).hexdigest()[:16]}.{extension}"
        self._files[name] = data
        return string(name)

    def formula(self, formula: Formula) -> str:
        found = f"equations.at({self._formulas.setdefault(formula, len(self._formulas))})"
        return f"#formula(..{found})" if formula.display else f"#{found}"

    def html(self, markup: str) -> str:
        # Here, as a report has no markup and is printed without the libraries that read it.
        from kumeleme.render.prose import printed

        return printed(markup, self)

    def inline(self, words: str) -> str:
        return self.html(words) if isinstance(words, d.Html) else text(words)

    def _content(self, words: str) -> str:
        return f"[{self.html(words)}]" if isinstance(words, d.Html) else string(words)

    def _contents(self, texts: Iterable[str]) -> str:
        return array(map(self._content, texts))

    def view(self, block: d.Block) -> str:
        return self._call(block) + "\n\n"

    def _call(self, block: d.Block) -> str:
        match block:
            case d.Text(words, kind):
                return f"#{_TEXTS[kind]}({self._content(words)})"
            case d.Prose(markup):
                return self.html(markup)
            case d.Items(items):
                return f"#list(..{self._contents(items)})"
            case d.Facts(facts):
                return f"#facts({self._contents(cell for fact in facts for cell in fact)})"
            case d.Table():
                return self.anchor(block.id and f"tablo-{block.id}") + self._table(block)
            case d.Figure():
                return self.anchor(block.number and f"sekil-{block.id}") + self._figure(block)
            case d.Picture(data, _, alt, width):
                size = f"{width * 0.75}pt" if width else "auto"
                return f"#align(center, {self.picture(data, alt, size)})"
            case d.Code(code):
                return f"#listing({string(code)})"
            case d.Printed(words):
                if isinstance(words, d.Html):
                    words = html.unescape(re.sub("<[^>]*>", "", words))
                return f"#output({string(words.rstrip())})"
            case d.Example(code):
                sticky = str(bool(block.outputs)).lower()
                listing = f"#listing({string(code)}, sticky: {sticky})\n\n" if code else ""
                return listing + "".join(self.view(output) for output in block.outputs)
            case d.Exercise():
                title = self.heading(3, block.heading, label=f"alistirma {block.number}")
                title += self.anchor(f"alistirma-{block.id}") + _see_also(block)
                return title + _questions(self, block)
            case d.Coding():
                sample = "\n".join(f"{name}:\n{value}" for name, value in block.sample)
                code = self.view(d.Example(block.starter, [d.Printed(sample)]))
                title = self.heading(3, block.heading, id=f"kodlama-{block.id}", listed=False)
                return f"{title}{_see_also(block)}#opening[{self.html(block.prompt)}]\n\n{code}"
            case d.Answers(_, exercises) if not exercises:
                return ""
            case d.Answers(lesson):
                target = f"label({string(f'yanitlar {lesson}')})"
                return f"Bu dersin çözümlü yanıtları sonda: #page-of({target});."
            case d.Note():
                return note(self, block, lines=0)
            case d.LessonList(entries):
                lines = (f"[#strong[{text(e.title)}.] {text(e.description)}]" for e in entries)
                return f"#enum(..{array(lines)})"
            case d.Tool():
                where = self.context.on_site("")
                return text(block.printed) + (
                    f"#footnote(address({string(where)}))" if where else ""
                )

    def _table(self, table: d.Table) -> str:
        aligns = array("right" if side == "r" else "left" for side in table.aligns)
        cells = self._contents(cell for row in table.rows for cell in row)
        caption = self._content(table.caption) if table.caption else "none"
        marked = "none" if table.marked is None else table.marked
        options = f"caption: {caption}, marked: {marked}, wide: {str(table.wide).lower()}"
        options += f", number: {string(table.number)}"
        return f"#data-table({aligns}, {self._contents(table.header)}, {cells}, {options})"

    def panel(self, panel: str | Chart) -> str:
        """The name of its file."""
        assert isinstance(panel, str), "A chart is drawn before it is printed."
        return self.file(panel.encode(), "svg")

    def _figure(self, figure: d.Figure) -> str:
        images = array(f"image({self.panel(panel)})" for panel in figure.panels)
        caption = self._content(figure.caption) if figure.caption else "none"
        options = f"caption: {caption}, number: {string(figure.number)}"
        return f"#panels({images}, alt: {string(figure.alt)}, {options})"

    def whole(self, source: str) -> tuple[str, dict[str, bytes]]:
        """The source with its formulas, and its files: all that `compile_pdf` needs."""
        table = ""
        if formulas := list(self._formulas):
            from kumeleme.render.equations import convert

            table = "".join(
                f"(${maths} $.body, {string(alt)}, {string(tag)}),\n"
                if formula.display
                else f"math.equation(alt: {string(alt)}, ${maths} $.body),\n"
                for formula, (maths, alt, tag) in zip(formulas, convert(formulas), strict=True)
            )
        return f"#let equations = ({table})\n{with_emoji_spelled(source)}", self._files

    def pdf(self, source: str, fonts: Sequence[Path] = ()) -> bytes:
        return compile_pdf(*self.whole(source), fonts)


def card(title: str, kind: str, body: str) -> str:
    return f"#card({title}, kind: {string(kind)}, breakable: {breaking(body, 18)})[{body}]\n\n"


def note(printer: Printer, note: d.Note, lines: int) -> str:
    return card("[Kendi notun]", "defter", f"{printer.html(note.prompt)}#ruled({lines})")


def _figure(printer: Printer, figure: d.Figure | None) -> str:
    return printer.view(figure) if figure else ""


def breaking(source: str, most_lines: int) -> str:
    """`false` if the source is surely too short to need a page break; else `auto`, to measure it.

    Each line of print takes a call, an item, a line end or a line's worth of text in the source.
    """
    ruled = sum(map(int, re.findall(r"#ruled\((\d+)", source)))
    lines = len(_LINE_START.findall(source)) + len(source) // 70 + ruled
    is_short = lines < most_lines and not re.search(r"(picture|panels|formula|table)\(", source)
    return "false" if is_short else "auto"


def _step(number: int, part: d.Part, body: str, breakable: bool = False) -> str:
    breaks = "true" if breakable else breaking(body, 28)
    return f"#step({number}, [{text(part.key['title'])}], breakable: {breaks})[{body}]\n\n"


def options(printer: Printer, part: d.Part) -> str:
    if not part.options:
        return ""
    is_short = sum(len(option) + 6 for option in part.options) < _SHORT_OPTIONS
    items = array(f"[{printer.inline(option)}]" for option in part.options)
    return f"#options({str(is_short).lower()}, {items})"


def _question(printer: Printer, part: d.Part) -> str:
    body = printer.html(part.prompt)
    if part.key["kind"] == "choices":
        body += f"#small(faint[{text(_SEVERAL)}])\n\n"
    return body + options(printer, part) + "\n\n"


def _opening(printer: Printer, exercise: d.Exercise) -> str:
    body = printer.html(exercise.intro) + _figure(printer, exercise.figure)
    return f"#opening[{body}]\n\n" if body else ""


def _questions(printer: Printer, exercise: d.Exercise) -> str:
    steps = []
    for number, part in enumerate(exercise.parts, 1):
        rounding = f"#block(above: 0.6em, small(faint[{text(part.rounding)}]))"
        steps.append(
            _step(number, part, _question(printer, part) + (rounding if part.rounding else ""))
        )
    return _opening(printer, exercise) + "".join(steps)


def _name(block: d.Exercise | d.Coding) -> str:
    return block.number if isinstance(block, d.Exercise) else f"{block.lesson}.{block.id}"


def _has_hints(block: d.Exercise | d.Coding) -> bool:
    return any(each.hints for each in (block.parts if isinstance(block, d.Exercise) else [block]))


def _see_also(block: d.Exercise | d.Coding) -> str:
    places = [("İpuçları", "ipucu")] if _has_hints(block) else []
    places.append(("Çözüm", "yanit"))
    pages = (
        f"{words}: #page-of(label({string(f'{kind} {_name(block)}')}));." for words, kind in places
    )
    return f"#signpost[{' '.join(pages)}]\n\n"


def _at_the_back(printer: Printer, block: d.Exercise | d.Coding, kind: str) -> str:
    title = printer.heading(3, block.heading, label=f"{kind} {_name(block)}", listed=False)
    if isinstance(block, d.Coding):
        return title
    return (
        f"{title}#signpost[Sorular: #page-of(label({string(f'alistirma {block.number}')}));.]\n\n"
    )


def hints(printer: Printer, block: d.Block) -> str:
    """For the back of a book; nothing for a block that has none."""

    def listed(texts: Iterable[str]) -> str:
        return f"#hints(..{array(f'[{printer.html(each).strip()}]' for each in texts)})\n\n"

    if not isinstance(block, d.Exercise | d.Coding) or not _has_hints(block):
        return ""
    title = _at_the_back(printer, block, "ipucu")
    if isinstance(block, d.Coding):
        return title + listed(block.hints)
    hinted = ((n, part) for n, part in enumerate(block.parts, 1) if part.hints)
    return title + "".join(_step(n, part, listed(part.hints), breakable=True) for n, part in hinted)


def answers(printer: Printer, block: d.Block) -> str:
    """For the back of a book; nothing for a block that asks nothing."""
    if isinstance(block, d.Coding):
        return _at_the_back(printer, block, "yanit") + printer.view(d.Code(block.solution))
    if isinstance(block, d.Exercise):
        return _at_the_back(printer, block, "yanit") + solutions(printer, block)
    return ""


def worksheet(printer: Printer, exercise: d.Exercise) -> str:
    """Holds no answer and no hint. Each answer box names its column in an answer table."""
    steps = []
    for number, part in enumerate(exercise.parts, 1):
        room = part.room
        body = _question(printer, part)
        body += f"#ruled({room})" if isinstance(room, int) else _figure(printer, room)
        if part.key["kind"] != "open":
            body += f"#answer-box([{text(part.key['id'])}], [{text(part.key['help'])}])"
        steps.append(_step(number, part, body))
    return _opening(printer, exercise) + "".join(steps)


def solutions(printer: Printer, exercise: d.Exercise, for_teacher: bool = False) -> str:
    """The teacher's copy repeats each question, and lists the mistakes to look for."""
    steps = []
    for number, part in enumerate(exercise.parts, 1):
        body = f"#block(sticky: true, faint[{_question(printer, part)}])" if for_teacher else ""
        if answer := part.short_answer:
            body += f"#result[{printer.inline(answer)}]"
        body += printer.html(part.solution) + _figure(printer, part.figure)
        if for_teacher and part.mistakes:
            cells = "".join(f"[{printer.inline(cell)}]," for row in part.mistakes for cell in row)
            body += f"#mistakes(({cells}))"
        steps.append(_step(number, part, body, breakable=len(body) > _SHORT or bool(part.figure)))
    return (_opening(printer, exercise) if for_teacher else "") + "".join(steps)


def answer_list(exercises: list[tuple[str, d.Exercise]]) -> str:
    """One table of short answers, for marking at a glance. Each exercise comes with its number."""
    cells = "".join(
        f"[{text(cell)}],"
        for label, exercise in exercises
        for number, part in enumerate(exercise.parts, 1)
        if part.key["answer"]
        for cell in (f"{label} / {number}", part.key["title"], part.key["id"], part.key["answer"])
    )
    header = "([Soru], [Konu], [Sütun adı], [Yanıt])"
    return f"#data-table((left,) * 4, {header}, ({cells}))\n\n" if cells else ""

"""Source in, Markdown and blocks out. Nothing is evaluated here: a kernel has answered."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from kumeleme.authoring.content import Value
from kumeleme.errors import InputError, Place
from kumeleme.extensions import Extensions
from kumeleme.grading import formulas
from kumeleme.loader import inline
from kumeleme.loader.computing import Answer, Computed, Fault
from kumeleme.loader.examples import kits_for
from kumeleme.loader.inline import Ask
from kumeleme.loader.listings import listing
from kumeleme.loader.names import suggestion
from kumeleme.loader.outputs import UNDESCRIBED
from kumeleme.loader.pages import Source
from kumeleme.loader.typed_numbers import page_errors
from kumeleme.render import document as d

PLACEHOLDER = "KUMELEMEBLOCK"
_IN_A_LESSON = ("alistirma", "kodlama", "defter", "yanitlar")
_UNCONNECTED = (
    "Bu sayfa bir derse bağlı değil, kodu da çalışmıyor. "
    "Başındaki --- bölümüne “ders: ad” ya da “calistir: true” yaz."
)
_NEARLY_ZERO = (
    "Buradaki bir değer sıfıra çok yakın ve 10'un kuvvetiyle yazıldı. Aslında sıfırsa, "
    "yani bilgisayarın yuvarlama hatasıysa onu round(…, 9) ile yuvarla ya da basamak=N ekle."
)
# Where a float's error around zero falls. So may a true p value, which is why it is only reported.
_AS_SMALL_AS_ERROR = re.compile(r"10⁻¹[²³⁴-⁸](?![⁰¹²³⁴-⁹])|times 10\^\{-1[2-8]\}")
_LEFT = "Çift ayraç olduğu gibi bırakıldı."
Thing = TypeVar("Thing")


@dataclass(frozen=True)
class Supply:
    """All that a page may ask for."""

    root: Path
    extensions: Extensions
    examples: Mapping[int, d.Example | None]
    lessons: Sequence[d.LessonEntry]
    own: Computed | None
    """What its own code gave."""
    lesson: Computed | None
    number: int | None
    """Of the lesson, on the lesson's own page."""


@dataclass
class Expanded:
    source: Source
    markdown: str = ""
    """Line for line with the source; a block stands as a placeholder."""
    blocks: dict[str, d.Block] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    """Where each block was asked for."""
    claims: set[str] = field(default_factory=set)
    errors: list[InputError] = field(default_factory=list)
    warnings: list[InputError] = field(default_factory=list)

    def of_type(self, kind: type[Thing]) -> list[Thing]:
        return [block for block in self.blocks.values() if isinstance(block, kind)]

    @property
    def is_guest(self) -> bool:
        """Whether it is a page of the user's own site, which has asked nothing of us."""
        return not (self.source.is_computed or self.blocks or self.source.meta.get("kitap"))

    @property
    def figures(self) -> list[d.Figure]:
        """Those inside its exercises too."""
        return [*self.of_type(d.Figure), *(f for e in self.of_type(d.Exercise) for f in e.figures)]

    @property
    def operations(self) -> dict[str, Place]:
        """The extensions' operations that its carry formulas use."""
        return {
            name: part.place
            for exercise in self.of_type(d.Exercise)
            for variant in (exercise, *exercise.practice.values())
            for part in variant.parts
            for carry in part.key["carry"]
            for name in formulas.operations(carry["formula"]) - formulas.BUILT_IN
        }

    def locate(self, *needles: str) -> Place:
        """The first line that holds one of the needles."""
        for needle in needles:
            if needle in self.markdown:
                return self.source.place(self.markdown.partition(needle)[0].count("\n"))
            for written in self.source.written.values():
                if needle in written.text:
                    return written.place.below(1 + written.text.partition(needle)[0].count("\n"))
        # A module's text stands on no line of the page, so the directive that shows it is named.
        holding = (k for k, b in self.blocks.items() if any(each in repr(b) for each in needles))
        return self.places.get(next(holding, ""), self.source.place(0))


def look_up(named: Mapping[str, Thing], name: str, what: str) -> Thing:
    if name not in named:
        raise InputError(f"“{name}” adında bir {what} yok.{suggestion(name, named)}")
    return named[name]


class _Unknowable(Exception):
    """The code that would have told has failed, and that is reported already."""


class _Expander:
    def __init__(self, source: Source, supply: Supply) -> None:
        self.source, self.supply, self.page = source, supply, Expanded(source)
        self.blocks = (*inline.BLOCKS, *supply.extensions.tools)
        self.keywords = (*inline.KEYWORDS, *supply.extensions.tools)
        self.stage = 0
        """How many cells stand above."""

    def declared(self, kind: str, name: str, what: str) -> Any:
        homes = [home for home in (self.supply.lesson, self.supply.own) if home]
        named = {id: each for home in homes for id, each in getattr(home, kind).items()}
        if name not in named and any(h.is_broken or name in h.failed for h in homes):
            raise _Unknowable
        if not homes:
            raise InputError(_UNCONNECTED)
        return look_up(named, name, what)

    def answer(self, ask: Ask) -> Answer:
        """What a lesson declares comes first, then the page's own names, then its lesson's."""
        own, lesson = self.supply.own, self.supply.lesson
        found = [own.answers.get((self.stage, ask))] if own else []
        if lesson and lesson is not own:
            found.insert(0 if ask in lesson.stated else 1, lesson.answers.get((None, ask)))
        if not found:
            raise InputError(_UNCONNECTED)
        faults = [each for each in found if isinstance(each, Fault)]
        for each in found:
            if each is None:
                raise _Unknowable
            if not isinstance(each, Fault):
                return each
            if not each.is_unknown:
                raise InputError(each.message)
        raise InputError(max((fault.message for fault in faults), key=len))

    def pieces(self) -> Iterator[str]:
        """Whole lines: each stretch of prose, and the cell after it."""
        for stage, (start, text) in enumerate(self.source.stretches()):
            self.stage = stage
            yield self.filled(text, start)
            if (line := start + text.count("\n") + 1) in self.source.cells:
                example = self.supply.examples[line]
                yield self.source.lines[line] + self.example(example, line) if example else ""

    def example(self, example: d.Example, line: int) -> str:
        if any(isinstance(each, d.Picture) and each.alt == UNDESCRIBED for each in example.outputs):
            advice = "Grafiğin alt metni yok. Koda “# alt: …” satırı ekle."
            self.page.warnings.append(self.source.place(line).error(advice))
        # The alt text tells of what its own cell has computed.
        self.stage += 1
        alt, _ = self.source.cells[line].alt
        outputs = [
            replace(each, alt=self.filled(alt, line))
            if isinstance(each, d.Picture | d.Figure) and alt
            else each
            for each in example.outputs
        ]
        return self.add(replace(example, outputs=tuple(outputs)), line)

    def filled(self, text: str, line: int) -> str:
        return inline.replaced(text, partial(self.token, start=line))

    def token(self, token: re.Match[str], start: int) -> str:
        # Outside a lesson, double braces may be TeX's, a template's or another plugin's.
        is_keyword = inline.keyword(token["words"] or "") in self.keywords
        if not (is_keyword or (self.source.is_computed and (token["words"] or token["stray"]))):
            return token[0]
        line = start + token.string.count("\n", 0, token.start())
        is_doubtful = self.source.is_notebook and not (self.supply.lesson or is_keyword)
        if is_doubtful and not token[0].startswith("{{ "):
            return token[0]
        try:
            inline.refuse_stray(token)
            return self.directive(token, line)
        except _Unknowable:
            return "x" + inline.trailing(token)
        except InputError as error:
            if is_doubtful:
                self.page.warnings.append(self.source.place(line).error(f"{error} {_LEFT}"))
                return token[0]
            self.page.errors.append(self.source.place(line).error(error))
            # The rest of the page is still checked, so its formulas must stay whole.
            return "x" + inline.trailing(token) if token["words"] else " "

    def add(self, block: d.Block, line: int) -> str:
        placeholder = f"{PLACEHOLDER}{len(self.page.blocks)}"
        self.page.blocks[placeholder] = block
        self.page.places[placeholder] = self.source.place(line)
        return placeholder

    def directive(self, token: re.Match[str], line: int) -> str:
        words, is_jupyter = token["words"], self.source.is_commonmark
        name = inline.keyword(words)
        if name in self.blocks:
            around = ["", *self.source.lines, ""][line : line + 3]
            if [text.strip() for text in around] != ["", token[0], ""]:
                raise InputError(f"{token[0]} kendi satırında, iki boş satır arasında durmalı.")
            block = self.block(words)
            if not isinstance(block, d.Answers | d.Code):
                self.doubt_zeros(block, self.source.place(line))
            return self.add(block, line)
        if not (ask := inline.ask_of(words)):
            return inline.in_place(token, None, is_jupyter)
        if name == "sav":
            self.check(ask)
            return inline.trailing(token)
        try:
            value = cast(Value, self.answer(ask))
        except InputError:
            inline.check_spelling(words, self.keywords)
            raise
        text = inline.in_place(token, value, is_jupyter)
        self.doubt_zeros(text, self.source.place(line))
        return text

    def doubt_zeros(self, shown: object, place: Place) -> None:
        places = [place] if _AS_SMALL_AS_ERROR.search(repr(shown)) else []
        if places and isinstance(shown, d.Exercise):
            parts = (part for each in (shown, *shown.practice.values()) for part in each.parts)
            places = [p.place for p in parts if _AS_SMALL_AS_ERROR.search(repr(p))] or places
        self.page.warnings += [each.error(_NEARLY_ZERO) for each in dict.fromkeys(places)]

    def check(self, ask: Ask) -> None:
        name, claims = ask.expression, self.supply.lesson.claims if self.supply.lesson else {}
        self.page.claims.add(name)
        if not self.answer(ask):
            where = f"; koşulu şurada: {claims[name][1]}" if name in claims else "."
            raise InputError(f"“{name}” savı doğru çıkmıyor{where}")

    def numbered(self, kind: type[d.Block]) -> str:
        count = len(self.page.of_type(kind)) + 1
        return f"{self.supply.number}.{count}" if self.supply.number else ""

    def block(self, words: str) -> d.Block:
        kind, *arguments = words.split()
        name, known = " ".join(arguments), self.supply.extensions
        if kind in _IN_A_LESSON and self.supply.number is None:
            raise InputError(f"“{kind}” yalnızca dersin kendi sayfasında kullanılabilir.")
        match kind:
            case "sekil":
                figure: d.Figure = self.declared("figures", name, "şekil")
                return replace(figure, number=self.numbered(d.Figure))
            case "tablo":
                ask = cast(Ask, inline.ask_of(words))
                return replace(cast(d.Table, self.answer(ask)), id=ask.table_id)
            case "kod":
                return d.Code(listing(arguments or [""], self.supply.root))
            case "alistirma":
                exercise: d.Exercise = self.declared("exercises", name, "alıştırma")
                return replace(exercise, number=self.numbered(d.Exercise))
            case "kodlama":
                coding: d.Coding = self.declared("codings", name, "kodlama alıştırması")
                return replace(
                    coding, lesson=self.source.name, kits=kits_for(coding.starter, known)[0]
                )
            case "defter":
                return d.Note(
                    f"{self.source.name}.{name}", self.declared("notes", name, "defter notu")
                )
            case "yanitlar":
                return d.Answers(self.source.name, self.page.of_type(d.Exercise))
            case "dersler":
                folder, entries = posixpath.dirname(self.source.url) or ".", self.supply.lessons
                return d.LessonList(
                    [replace(e, url=posixpath.relpath(e.url, folder)) for e in entries]
                )
        tool = known.tools[kind]
        return d.Tool(kind, tool.data, tool.printed, tuple(sorted(known.with_needs(tool.kits))))


def headed(source: Source, supply: Supply) -> Source:
    """With the values in its title and description, which other pages show too."""
    expander = _Expander(source, supply)
    description = expander.filled(source.description, 0)
    errors = [*source.errors, *expander.page.errors]
    meta = source.meta | ({"description": description} if description else {})
    title = expander.filled(source.heading, 0)
    return replace(source, meta=meta, errors=errors, filled_title=title)


def expand(source: Source, supply: Supply) -> Expanded:
    """Errors are gathered, not raised, so that an author sees them all at once."""
    expander = _Expander(source, supply)
    page = expander.page
    page.source = headed(source, supply)
    page.markdown = "\n".join(expander.pieces())
    page.errors += page.source.errors
    # A notebook from Jupyter that only shares a lesson's name has not asked to be held to it.
    is_aloof = source.is_commonmark and not any("{{ " in line for line in source.lines)
    if supply.lesson and not (is_aloof or source.has_free_numbers):
        page.errors += page_errors(source)
    return page

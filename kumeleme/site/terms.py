"""Links a glossary's terms where the lessons use them, for the page to show each definition."""

import html
import posixpath
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from urllib.parse import quote

from kumeleme.errors import Place
from kumeleme.loader.assembly import Assembled
from kumeleme.loader.directives import PLACEHOLDER, Expanded
from kumeleme.site import katex, search
from kumeleme.site.mentions import Mentions
from kumeleme.site.walking import Element, pieces

URL = "assets/terimler.js"
_OFF = "terimsiz"
_CLOSED_TAGS = {"a", "abbr", "button", "code", "dt", "kbd", "label", "pre", "samp", "select"}
_CLOSED_TAGS |= {"summary", "th", "iframe", "video", "audio"}
_CLOSED_CLASSES = {_OFF, "admonition-title", "arithmatex", "csl-entry", "filename"}
_BOLD = re.compile(r'<strong>([^<]*)|tanim">\s*<p class="admonition-title">([^<]*)')


class _Term(NamedTuple):
    url: str
    entry: search.Entry

    @property
    def address(self) -> str:
        return f"{quote(self.url)}#{self.entry.anchor}"


def is_glossary(page: Expanded) -> bool:
    return bool(page.source.meta.get("sozluk", page.source.name == "sozluk"))


def _is_closed(element: Element) -> bool:
    has_class = not _CLOSED_CLASSES.isdisjoint(element.classes)
    return bool(element.level) or element.name in _CLOSED_TAGS or has_class


def _is_other_word(name: str, before: str, written: str) -> bool:
    """ARI is not arı, and a capital within a sentence makes a proper name: Merkez Bankası."""
    if name.isupper():
        return not written.startswith(name)
    is_capitalised = written.istitle() and name.isalpha()
    return is_capitalised and bool(re.search(r"[\w,]\s+$", before[-20:]))


def _shown(markup: str) -> str:
    """A figure or a table stays in the glossary."""
    return katex.with_maths(re.sub(rf"{PLACEHOLDER}\d+", "", markup))


class Terms:
    def __init__(self, course: Assembled, prose: Mapping[str, str]) -> None:
        self._lessons = [page.source.name for page in course.lessons]
        self._glossaries = list(filter(is_glossary, course.pages))
        found = [
            _Term(page.source.url, entry)
            for page in self._glossaries
            for entry in search.entries(prose[page.source.url])
        ]
        # A term's own entry wins over one that gives it as another name.
        stated = {name: term for term in found for name in term.entry.synonyms}
        stated |= {term.entry.name: term for term in found}
        stressed = {name: term for term in found for name in term.entry.stressed}
        candidates = Mentions([*stated, *stressed])
        self._introduced: dict[str, int] = {}
        for number, page in enumerate(course.lessons):
            for bold in _BOLD.findall(prose[page.source.url]):
                if name := candidates.named_by(html.unescape("".join(bold))):
                    self._introduced.setdefault(name, number)
        # Italics may be mere stress, unless a lesson brings the same words in as a term.
        self._terms = {n: t for n, t in stressed.items() if n in self._introduced} | stated
        self._mentions = Mentions(sorted(self._terms, key=lambda n: n != self._terms[n].entry.name))
        self._used: set[_Term] = set()

    def _refused(self, page: Expanded) -> list[str]:
        listed = page.source.meta.get(_OFF) or []
        if listed is True:
            return list(self._terms)
        names = listed if isinstance(listed, list) else str(listed).split(",")
        return [str(name).strip() for name in names]

    def faults(self, page: Expanded) -> Iterator[tuple[Place, str]]:
        for name in self._refused(page):
            if not self._mentions.named_by(name):
                yield page.source.place(0), f"{_OFF} içindeki “{name}” sözlükte yok."

    def _unmarked(self, page: Expanded, lesson: int) -> set[str | None]:
        """A single word is an everyday one until the lesson that brings it in."""
        early = {n for n, at in self._introduced.items() if at > lesson and n.isalpha()}
        refused = (name for each in (page, *self._glossaries) for name in self._refused(each))
        return {*map(self._mentions.named_by, refused), *(n for n in early if not n.isupper())}

    def marked(self, page: Expanded, prose: str) -> str:
        """The first use under each second-level heading, in a lesson or a page that is one's."""
        source = page.source
        lesson = source.name if source.is_lesson or source.is_notebook else source.meta.get("ders")
        if not self._terms or lesson not in self._lessons or page in self._glossaries:
            return prose
        unmarked = self._unmarked(page, self._lessons.index(lesson))
        root = posixpath.relpath(".", posixpath.dirname(source.url) or ".")
        seen: set[_Term] = set()

        def linked(text: str, is_defining: bool) -> Iterator[str]:
            at = 0
            for start, end, name in self._mentions.within(text):
                term, written = self._terms[name], text[start:end]
                if term in seen or name in unmarked or _is_other_word(name, text[:start], written):
                    continue
                seen.add(term)
                if not is_defining:
                    self._used.add(term)
                    yield text[at:start]
                    yield f'<a class="term" href="{root}/{term.address}">{written}</a>'
                    at = end
            yield text[at:]

        result: list[str] = []
        for piece in pieces(prose):
            if piece.opens and piece.opens.level == 2:
                seen.clear()
            if piece.is_text and piece.markup.strip() and not any(map(_is_closed, piece.within)):
                result += linked(piece.markup, any(e.name == "strong" for e in piece.within))
            else:
                result.append(piece.markup)
        return "".join(result)

    def definitions(self) -> dict[str, tuple[str, str]]:
        """Of the terms marked so far, by address: the entry's heading and its text, as HTML."""
        return {
            term.address: (_shown(term.entry.heading), _shown(term.entry.meaning))
            for term in sorted(self._used)
        }

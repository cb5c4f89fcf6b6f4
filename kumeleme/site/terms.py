"""Links a glossary's terms where the lessons use them, for the page to show each definition."""

import html
import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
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
_CLOSED_CLASSES = {_OFF, "admonition-title", "arithmatex", "csl-entry", "fikir", "filename"}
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


def _introductions(names: Mentions, lessons: Sequence[str]) -> dict[str, int]:
    """By name, the first lesson that sets it in bold or defines it in a box."""
    first: dict[str, int] = {}
    for number, prose in enumerate(lessons):
        for bold in _BOLD.findall(prose):
            if name := names.named_by(html.unescape("".join(bold))):
                first.setdefault(name, number)
    return first


def _stopped(page: Expanded) -> list[str]:
    """The terms, or phrases that hold one, which its front matter says are not to be marked."""
    listed = page.source.meta.get(_OFF)
    names = listed if isinstance(listed, list) else str(listed).split(",")
    return [] if listed in (None, True, False) else [str(name).strip() for name in names]


class Terms:
    def __init__(self, course: Assembled, prose: Mapping[str, str]) -> None:
        self._lessons = {page.source.name: page for page in course.lessons}
        self._glossaries = list(filter(is_glossary, course.pages))
        found = [
            _Term(page.source.url, entry)
            for page in self._glossaries
            for entry in search.entries(prose[page.source.url])
        ]
        texts = [prose[page.source.url] for page in course.lessons]
        # Of two names that read alike the first wins, so a term's own entry comes before others'.
        names = [(term.entry.name, term) for term in found]
        names += [(name, term) for term in found for name in term.entry.synonyms]
        stressed = [(name, term) for term in found for name in term.entry.stressed]
        self._introduced = _introductions(Mentions(name for name, _ in names + stressed), texts)
        # Italics may be mere stress, unless a lesson brings the same words in as a term.
        names += [(name, term) for name, term in stressed if name in self._introduced]
        self._terms: dict[str, _Term] = {}
        for name, term in names:
            self._terms.setdefault(name, term)
        self._mentions = Mentions(self._terms)
        self._used: set[_Term] = set()

    def faults(self, page: Expanded) -> Iterator[tuple[Place, str]]:
        for words in _stopped(page):
            if not any(self._mentions.within(words)):
                yield page.source.place(0), f"{_OFF}: “{words}” içinde bir sözlük terimi yok."

    def _uses(self, text: str, stopped: Mentions, lesson: int) -> Iterator[tuple[int, int, str]]:
        spans = list(stopped.within(text))
        for start, end, name in self._mentions.within(text):
            is_stopped = any(first <= start and end <= last for first, last, _ in spans)
            # A single word is an everyday one until the lesson that brings it in.
            is_plain = name.isalpha() and not name.isupper()
            is_early = is_plain and self._introduced.get(name, 0) > lesson
            if not (is_stopped or is_early or _is_other_word(name, text[:start], text[start:end])):
                yield start, end, name

    def marked(self, page: Expanded, prose: str) -> str:
        """In a lesson or a page that is one's: the first use under each second-level heading.

        A term that an earlier lesson brought in is marked once in the page.
        """
        source = page.source
        own = source.name if source.is_lesson or source.is_notebook else source.meta.get("ders")
        if not self._terms or own not in self._lessons or is_glossary(page):
            return prose
        deciding = (page, self._lessons[own], *self._glossaries)
        if any(each.source.meta.get(_OFF) is True for each in deciding):
            return prose
        stopped = Mentions(words for each in deciding for words in _stopped(each))
        lesson = list(self._lessons).index(own)
        known = {self._terms[name] for name, at in self._introduced.items() if at < lesson}
        root = posixpath.relpath(".", posixpath.dirname(source.url) or ".")
        seen: set[_Term] = set()

        def linked(text: str, is_defining: bool) -> Iterator[str]:
            at = 0
            for start, end, name in self._uses(text, stopped, lesson):
                if (term := self._terms[name]) not in seen and not is_defining:
                    self._used.add(term)
                    yield text[at:start]
                    yield f'<a class="term" href="{root}/{term.address}">{text[start:end]}</a>'
                    at = end
                seen.add(term)
            yield text[at:]

        result: list[str] = []
        for piece in pieces(prose):
            if piece.opens and piece.opens.level == 2:
                seen &= known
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

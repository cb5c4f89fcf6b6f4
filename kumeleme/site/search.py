"""The search index: terms and sections, made from prose and questions and never from answers."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypedDict

from bs4 import BeautifulSoup, Tag

from kumeleme.loader.directives import PLACEHOLDER, Expanded
from kumeleme.render import document as d
from kumeleme.render.markup import MATHS
from kumeleme.turkish import slug

_ENTRY = re.compile(r"(<dt\b[^>]*>)(.*?)</dt>(?=.*?<dd\b[^>]*>(.*?)</dd>(?!\s*<dd))", re.DOTALL)
_OTHER_NAMES = re.compile(r"Başka ad(?:ı|ları): (.+?)(?:\.\s|\.?$)")


class Section(TypedDict):
    """See `web/src/search/ranking.ts`."""

    url: str
    page: str
    title: str
    text: str
    kind: Literal["term", "synonym", "lesson", "other"]
    defines: list[str]


class _Found(NamedTuple):
    anchor: str
    title: str
    text: str
    defines: list[str]
    kind: Literal["term", "synonym"] | None = None


class Entry(NamedTuple):
    """Of a definition list. `heading` and `meaning` are HTML."""

    anchor: str
    heading: str
    meaning: str
    name: str
    synonyms: tuple[str, ...]
    stressed: tuple[str, ...]
    """What its text sets in italics."""


def _soup(markup: str) -> BeautifulSoup:
    spaced = re.sub(rf"{PLACEHOLDER}\d+", " ", markup).replace("</p><", "</p> <")
    soup = BeautifulSoup(MATHS.sub("…", spaced), "html.parser")
    for permalink in soup("a", class_="headerlink"):
        permalink.decompose()
    return soup


def _text(node: Tag) -> str:
    return " ".join(node.get_text().split())


@lru_cache(maxsize=1024)
def _entry(heading: str, meaning: str) -> tuple[Entry, list[_Found]]:
    """`Ad (KISA)` is both names. Its synonyms are in italics, or follow `Başka adı:`."""
    meaning = re.sub(r"</dd>\s*<dd\b[^>]*>", " <br>", meaning)  # a term may have several
    term, body = _text(_soup(heading)), _soup(meaning)
    name, _, short = term.removesuffix(")").partition(" (")
    text, stressed = _text(body), tuple(map(_text, body("em")))
    listed = (each for found in _OTHER_NAMES.findall(text) for each in found.split(", "))
    synonyms = tuple(filter(None, (short, *listed)))
    names = [_Found(name, term, text, [term, name], "term")] + [
        _Found(synonym, f"{synonym} → {term}", text, [synonym], "synonym")
        for synonym in dict.fromkeys([short, *stressed, *synonyms])
        if synonym
    ]
    return Entry("", heading, meaning, name, synonyms, stressed), names


@lru_cache(maxsize=256)
def _terms(prose: str) -> dict[int, list[_Found]]:
    """By where each entry of a definition list starts."""
    listed = {m.start(): [*_entry(m[2], m[3])[1]] for m in _ENTRY.finditer(prose)}
    taken: set[str] = set()
    # Terms choose first, so that another entry's synonym cannot move a term's address.
    for kind in ("term", "synonym"):
        for names in listed.values():
            for index, found in enumerate(names):
                if found.kind == kind:
                    anchor = base = f"terim-{slug(found.anchor)}"
                    count = 1
                    while anchor in taken:
                        count += 1
                        anchor = f"{base}-{count}"
                    taken.add(anchor)
                    names[index] = found._replace(anchor=anchor)
    return listed


def entries(prose: str) -> Iterator[Entry]:
    for match in _ENTRY.finditer(prose):
        anchor = _terms(prose)[match.start()][0].anchor
        yield _entry(match[2], match[3])[0]._replace(anchor=anchor)


def with_term_anchors(prose: str) -> str:
    """Each of a term's names is an anchor around it."""

    def anchored(entry: re.Match[str]) -> str:
        names = _terms(prose)[entry.start()]
        opening = "".join(f'<span id="{found.anchor}">' for found in names)
        return f"{entry[1]}{opening}{entry[2]}{'</span>' * len(names)}</dt>"

    return _ENTRY.sub(anchored, prose)


@lru_cache(maxsize=256)
def _headed(markup: str) -> list[_Found]:
    parts: list[tuple[str, str, list[Tag]]] = [("", "", [])]
    soup = _soup(markup)
    for wrapper in soup.select("div:has(> h1)"):
        wrapper.unwrap()
    for node in soup.find_all(recursive=False):
        if node.name in ("h1", "h2", "h3") and node.has_attr("id"):
            parts.append(("" if node.name == "h1" else str(node["id"]), _text(node), []))
        elif node.name != "dl":
            parts[-1][2].append(node)
    # A lesson sets a term in bold where it brings it in.
    introduced = "strong, .tanim > .admonition-title"
    return [
        _Found(
            anchor,
            title,
            " ".join(map(_text, nodes)),
            [_text(term) for node in nodes for term in node.select(introduced)],
        )
        for anchor, title, nodes in parts
        if title
    ]


def _numbered(page: Expanded) -> Iterator[_Found]:
    """The blocks that have a name and an anchor of their own."""
    for block in page.blocks.values():
        match block:
            case d.Exercise():
                asked = block.intro + " ".join(part.prompt for part in block.parts)
                yield _Found(f"alistirma-{block.id}", block.heading, _text(_soup(asked)), [])
            case d.Coding():
                yield _Found(f"kodlama-{block.id}", block.heading, _text(_soup(block.prompt)), [])
            case d.Figure() if block.number:
                caption = block.caption
                plain = _text(_soup(caption)) if isinstance(caption, d.Html) else caption
                yield _Found(f"sekil-{block.id}", f"Şekil {block.number}", plain, [])
            case d.Table() if block.number and block.id:
                plain = _text(_soup(block.caption))
                yield _Found(f"tablo-{block.id}", f"Tablo {block.number}", plain, [])


def sections(page: Expanded, prose: str) -> Iterator[Section]:
    def in_prose(placeholder: re.Match[str]) -> str:
        block = page.blocks[placeholder[0]]
        return block.prompt if isinstance(block, d.Note) else ""

    source, terms = page.source, (found for names in _terms(prose).values() for found in names)
    headed = _headed(re.sub(rf"{PLACEHOLDER}\d+", in_prose, prose))
    for found in (*terms, *headed, *_numbered(page)):
        yield Section(
            url=f"{source.url}#{found.anchor}" if found.anchor else source.url,
            page=source.title,
            title=found.title,
            text=found.text,
            kind=found.kind or ("lesson" if source.is_lesson else "other"),
            defines=found.defines if found.kind or source.is_lesson else [],
        )

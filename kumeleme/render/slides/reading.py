"""Finished prose as a flat run of headings, paragraphs and other pieces."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from html import escape
from itertools import count, groupby

from bs4 import BeautifulSoup, Comment, Tag
from bs4.element import NavigableString, PageElement

from kumeleme.render import document as d
from kumeleme.render.prose import placed, with_drawings_as_pictures
from kumeleme.render.slides.deck import Content, Line, Media

MARKS = {"sunumda": True, "sunumda yok": False}
"""The comments by which an author puts the next thing in, or leaves it out."""
RECALL = re.compile(r"\s*sunumda\s+(@\S+)\s*")
"""The comment by which she shows a table or a figure again."""
_MEDIA = ("img", "video", "audio", "iframe", "object", "embed", "canvas")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = {
    *_HEADINGS,
    *("p", "div", "ul", "ol", "dl", "dt", "dd", "li", "table", "pre", "figure", "figcaption"),
    *("blockquote", "details", "summary", "section", "article", "aside", "center", "hr", "slot"),
}
# What is marked `ekran` is kept from the book, often because it cannot be printed.
_LEFT_OUT = {"footnote", "footnote-ref", "headerlink", "ekran"}


@dataclass(frozen=True)
class Heading:
    level: int
    html: str


@dataclass(frozen=True)
class Placeholder:
    name: str


@dataclass(frozen=True)
class Node:
    content: Heading | Placeholder | Content
    element: int = 0
    """Nodes of one list, box or figure share this."""
    box: str = ""
    is_folded: bool = False
    is_wanted: bool | None = None
    """What the author said, if anything."""


def _classes(tag: Tag) -> list[str]:
    return tag.get_attribute_list("class")


def _is_inline(element: PageElement) -> bool:
    if isinstance(element, Comment):
        return _mark(element) is None and not RECALL.fullmatch(element)
    return not (isinstance(element, Tag) and (element.name in _BLOCKS or element.slot))


def _mark(element: PageElement) -> bool | None:
    return MARKS.get(" ".join(element.split())) if isinstance(element, Comment) else None


def _inline(run: list[PageElement]) -> Iterator[Node]:
    elements = [each for each in run if not isinstance(each, Comment)]
    tags = [each for each in elements if isinstance(each, Tag)]
    media = [found for tag in tags for found in (tag, *tag.find_all(True)) if found.name in _MEDIA]
    if media and not any(each.get_text().strip() for each in elements if each not in media):
        yield from (Node(Media(str(m))) for m in media if not str(m.get("src")).endswith("-dark"))
        return
    markup = "".join(
        each.output_ready() if isinstance(each, NavigableString) else str(each) for each in elements
    )
    if markup.strip():
        yield Node(Line(markup.strip()))


def _children(parent: Iterable[PageElement]) -> Iterator[list[Node]]:
    """The nodes of each block in turn."""
    wanted: bool | None = None
    for is_inline, run in groupby(parent, _is_inline):
        for each in [list(run)] if is_inline else ([element] for element in run):
            if (mark := _mark(each[0])) is not None:
                wanted = mark
            elif nodes := list(_inline(each) if is_inline else _alone(each[0])):
                yield [replace(n, is_wanted=wanted) if n.is_wanted is None else n for n in nodes]
                wanted = None
            elif not is_inline:
                wanted = None


def _alone(element: PageElement) -> Iterable[Node]:
    if isinstance(element, Tag):
        return _block(element)
    recalled = RECALL.fullmatch(str(element))
    return [Node(Placeholder(recalled[1]), is_wanted=True)] if recalled else []


def _within(tag: Tag) -> list[Node]:
    return [node for nodes in _children(tag) for node in nodes]


def _styled(tag: Tag, line: Line) -> Iterator[Node]:
    for node in _within(tag):
        if isinstance(node.content, Line):
            node = replace(node, content=replace(line, html=node.content.html))
        yield node


def _numeral(number: int, kind: str) -> str:
    return chr(ord(kind) + number - 1) if kind in ("a", "A") and 1 <= number <= 26 else str(number)


def _list(tag: Tag) -> Iterator[Node]:
    start = str(tag.get("start", ""))
    numbers = count(int(start) if start.isdecimal() else 1)
    for item in tag.find_all("li", recursive=False):
        marker = f"{_numeral(next(numbers), str(tag.get('type')))}." if tag.name == "ol" else "•"
        for node in _within(item):
            if isinstance(line := node.content, Line):
                line = replace(line, depth=line.depth + 1)
                if marker and line.style == "text":
                    line, marker = replace(line, style="item", marker=marker), ""
                node = replace(node, content=line)
            yield node


def _table(tag: Tag, caption: str = "") -> Iterator[Node]:
    """A cell that spans others stands in the first of them."""
    rows = [row for row in tag.find_all("tr") if row.find_parent("table") is tag]
    cells = {(x, y): cell for x, y, _, _, cell in placed(rows)}
    if not cells:
        return
    columns = range(1 + max(x for x, _ in cells))
    texts = [
        [cells[x, y].decode_contents().strip() if (x, y) in cells else "" for x in columns]
        for y in range(len(rows))
    ]
    head = sum(row.parent is not tag and row.find_parent("thead") is not None for row in rows)
    head = head or int(not rows[0].find("td"))
    for x, y, across, _, _ in placed(rows[: max(0, head - 1)]):  # a name over several columns
        texts[y][x : x + across] = texts[y][x : x + 1] * min(across, len(columns) - x)
    header = (" ".join(filter(None, (row[x] for row in texts[:head]))) for x in columns)
    last = (cells.get((x, len(rows) - 1)) for x in columns)
    is_frame = "dataframe" in _classes(tag)
    aligns = "".join("r" if is_frame or (c and "right" in str(c.attrs)) else "l" for c in last)
    own = tag.find("caption", recursive=False)
    words = d.Html(own.decode_contents() if own else caption)
    body = tuple(tuple(map(d.Html, row)) for row in texts[head:])
    yield Node(d.Table(words, tuple(map(d.Html, header)), aligns, body, wide=False))


def _box(tag: Tag) -> Iterator[Node]:
    kind = next((each for each in _classes(tag) if each != "admonition"), "note")
    is_shut = tag.name == "details" and not tag.has_attr("open")
    summary = tag.find("summary", recursive=False)
    if summary:
        yield from (replace(node, box=kind) for node in _block(summary))
    for nodes in _children(each for each in tag if each is not summary):
        yield from (replace(n, box=n.box or kind, is_folded=n.is_folded or is_shut) for n in nodes)


def _tabs(tag: Tag) -> Iterator[Node]:
    labels = tag.select(":scope > .tabbed-labels > label, :scope > label")
    bodies = tag.select(":scope > .tabbed-content > .tabbed-block") or tag.select(".tabbed-content")
    for label, body in zip(labels, bodies, strict=False):
        name = Node(Line(escape(label.get_text()), "label"))
        yield from (replace(node, box="tab") for node in (name, *_within(body)))


def _is_only(table: Tag, caption: Tag, figure: Tag) -> bool:
    words = [len("".join(each.stripped_strings)) for each in (table, caption, figure)]
    return words[0] + words[1] == words[2]


def _block(tag: Tag) -> Iterable[Node]:
    classes = _classes(tag)
    if tag.name in _HEADINGS:
        # A title recurs in the footer, where PDF/UA allows no link.
        words = re.sub(r"</?a\b[^>]*>|<img\b[^>]*>", "", tag.decode_contents())
        heading = Heading(int(tag.name[1]), words.strip() if tag.get_text().strip() else "")
        return [Node(heading, is_wanted=False if "atlanabilir" in classes else None)]
    if "arithmatex" in classes:
        return [Node(Line(str(tag), "formula"))]
    if "csl-entry" in classes:
        return _styled(tag, Line("", "remark"))
    if "mermaid" in classes:
        return [Node(Media(str(tag)))]
    if "admonition" in classes or tag.name in ("details", "blockquote"):
        return _box(tag)
    if "admonition-title" in classes or tag.name in ("summary", "dt"):
        return _styled(tag, Line("", "label"))
    if "tabbed-set" in classes:
        return _tabs(tag)
    if "highlighttable" in classes:  # code with its line numbers
        cells = tag.select("th.filename, td.code")
        return (node for cell in cells for node in _within(cell))
    match tag.name:
        case "ul" | "ol":
            return _list(tag)
        case "table":
            return _table(tag)
        case "figure" if tag.table and tag.figcaption and _is_only(tag.table, tag.figcaption, tag):
            return _table(tag.table, tag.figcaption.decode_contents())
        case "figcaption":
            return _styled(tag, Line("", "caption"))
        case "slot":
            return [Node(Placeholder(str(tag.get("name"))))]
        case "pre" if tag.slot:
            return _block(tag.slot)
        case "pre":
            is_python = tag.find_parent(class_=["language-python", "language-py"]) is not None
            return [Node((d.Code if is_python else d.Printed)(tag.get_text().rstrip()))]
    return _within(tag)


# So that a preview reads only what was edited.
@lru_cache(maxsize=8192)
def nodes(markup: str, placeholders: frozenset[str] = frozenset()) -> tuple[Node, ...]:
    markup = re.sub(
        r"\b[A-Z]+\d+\b",
        lambda m: f'<slot name="{m[0]}"/>' if m[0] in placeholders else m[0],
        markup,
    )
    if alone := re.fullmatch(r"<p>([^<]+)</p>", markup):
        return (Node(Line(alone[1])),)
    soup = BeautifulSoup(with_drawings_as_pictures(markup), "html.parser")
    for tag in soup.find_all(True):
        tag.attrs.pop("id", None)  # a piece may stand on several slides
        classes = _classes(tag)
        is_unseen = tag.name in ("script", "style", "template") or tag.has_attr("hidden")
        is_unseen |= bool(re.search(r"display:\s*none", str(tag.get("style"))))
        if is_unseen or _LEFT_OUT.intersection(classes):
            gone = tag.parent if "footnote-ref" in classes and tag.parent else tag
            # A block leaves a stand-in, or the author's word on it would pass to the next.
            gone.replace_with(soup.new_tag("aside") if gone.name in _BLOCKS else "")
    return tuple(
        replace(node, element=at) for at, each in enumerate(_children(soup)) for node in each
    )

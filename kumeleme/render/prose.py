"""The Typst view of the HTML that Markdown gives. An element it does not know gives its text."""

import base64
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count, product
from urllib.parse import unquote, unquote_to_bytes, urlsplit

from bs4 import BeautifulSoup, Tag
from bs4.element import PageElement, PreformattedString

from kumeleme.render.markup import Formula
from kumeleme.render.pdf import PrintError, array, string
from kumeleme.render.typst import Printer, card, text

_SCREEN_ONLY = {"ekran", "footnote-backref"}
_UNSEEN = ("script", "style", "template", "source", "track", "datalist")
_WRAPPERS = {
    **dict.fromkeys(("strong", "b", "kbd"), "strong"),
    **dict.fromkeys(("em", "i", "cite", "var", "dfn"), "emph"),
    **dict.fromkeys(("del", "s", "strike"), "strike"),
    **dict.fromkeys(("ins", "u"), "underline"),
    **{"sub": "sub", "sup": "super", "mark": "marked", "blockquote": "aside", "q": "quote"},
    "dd": "definition",
}
_BLOCKS = (
    *("div", "section", "article", "aside", "header", "footer", "nav", "main", "center"),
    *("address", "dl", "li", "summary", "figcaption", "form", "fieldset", "legend"),
)
_UNPRINTABLE = {
    **{"video": "Video", "audio": "Ses kaydı", "canvas": "Etkileşimli çizim"},
    **dict.fromkeys(("iframe", "object", "embed"), "Gömülü içerik"),
}
_HEADING = re.compile("h[1-6]")
# What a block's placeholder looks like.
_NAME = re.compile(r"\b([A-Z]{8,}\d+)\b")
_SVG = re.compile(r"<svg\b.*?</svg>", re.DOTALL)
_POINTS = {"": 0.75, "px": 0.75, "pt": 1, "em": 10.5, "rem": 15, "cm": 28.35, "mm": 2.835, "in": 72}


def printed(markup: str, printer: Printer) -> str:
    if not re.search("[<&]", markup):  # most are a table's cells
        return _Walk(printer, {}).with_blocks(markup)
    soup, notes = _parsed(markup)
    walk = _Walk(printer, notes)
    body = walk.all(soup)
    unmentioned = (note for id, note in notes.items() if id not in walk.printed_notes)
    return body + "".join(f"#small[{walk.all(note)}]\n\n" for note in unmentioned)


@lru_cache(maxsize=2048)
def _parsed(markup: str) -> tuple[Tag, dict[str, Tag]]:
    """The text and its footnotes. Several PDFs print them, so a walk must change neither."""
    soup = BeautifulSoup(with_drawings_as_pictures(markup), "html.parser")
    notes: dict[str, Tag] = {}
    for permalink in soup.select(".headerlink") if "headerlink" in markup else ():
        permalink.extract()
    for section in soup.select("div.footnote") if "footnote" in markup else ():
        notes |= {str(li.get("id")): li for li in section.extract().select(":scope > ol > li")}
    return soup, notes


def with_drawings_as_pictures(markup: str) -> str:
    """The parser would put the names in a drawing in lower case, and SVG minds that."""
    return _SVG.sub(_as_picture, markup)


def _as_picture(match: re.Match[str]) -> str:
    svg = match[0]
    if "xmlns=" not in svg:
        svg = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    named = re.search(r'aria-label="([^"]*)"|<title>([^<"]*)</title>', svg)
    alt = (named[1] or named[2]) if named else "Çizim"
    data = base64.b64encode(svg.encode()).decode()
    return f'<img alt="{alt}" src="data:image/svg+xml;base64,{data}">'


def _classes(node: Tag) -> list[str]:
    return node.get_attribute_list("class")


def _level(node: PageElement) -> int:
    """Of a heading; 0 for anything else."""
    return int(node.name[1]) if isinstance(node, Tag) and _HEADING.fullmatch(node.name) else 0


def _styled(node: Tag, name: str, attribute: str = "") -> str:
    """A CSS property of the element, or else its old-fashioned attribute."""
    found = re.search(rf"(?<![\w-]){name}\s*:\s*([^;]+)", str(node.get("style", "")))
    return (found[1] if found else str(node.get(attribute or name, ""))).strip().lower()


def _length(css: str) -> str:
    found = re.fullmatch(r"(\d*\.?\d+)\s*(%|[a-z]*)", css)
    if not found or not float(found[1]) or found[2] not in ("%", *_POINTS):
        return "auto"
    return f"{found[1]}%" if found[2] == "%" else f"{float(found[1]) * _POINTS[found[2]]:.2f}pt"


def _span(cell: Tag, name: str, most: int) -> int:
    stated = str(cell.get(name, ""))
    return min(int(stated) or most, most) if stated.isdecimal() else 1


def placed(rows: list[Tag]) -> Iterator[tuple[int, int, int, int, Tag]]:
    """Each cell's column, row, and how many of each it spans, as a browser lays them out."""
    taken: set[tuple[int, int]] = set()
    for y, row in enumerate(rows):
        for cell in (each for each in row if isinstance(each, Tag) and each.name in ("th", "td")):
            x = next(x for x in count() if (x, y) not in taken)
            stated = _span(cell, "colspan", 100)
            across = next((n for n in range(stated) if (x + n, y) in taken), stated)
            down = _span(cell, "rowspan", len(rows) - y)
            taken.update(product(range(x, x + across), range(y, y + down)))
            yield x, y, across, down, cell


@dataclass(frozen=True)
class _Walk:
    printer: Printer
    notes: dict[str, Tag]
    """The footnotes, by id."""
    printed_notes: dict[str, str] = field(default_factory=dict)
    """The label of each that has been printed."""
    after: list[str] | None = None
    """In a heading or a link, what must wait until it ends: a heading recurs in the contents."""
    is_defining: bool = False

    def all(self, nodes: Iterable[PageElement]) -> str:
        pieces, rest = [], list(nodes)[::-1]
        while rest:
            pieces.append(self.one(node := rest.pop()))
            if isinstance(node, Tag) and _level(node) and "atlanabilir" in _classes(node):
                section = []
                while rest and not 0 < _level(rest[-1]) <= _level(node):
                    section.append(rest.pop())
                pieces[-1] = f"#skippable[{pieces[-1]}][{self.all(section)}]\n\n"
        return "".join(pieces)

    def one(self, node: PageElement) -> str:
        if not isinstance(node, Tag):
            return "" if isinstance(node, PreformattedString) else self.with_blocks(str(node))
        classes = _classes(node)
        is_hidden = node.has_attr("hidden") or _styled(node, "display") == "none"
        if is_hidden or node.name in _UNSEEN or _SCREEN_ONLY.intersection(classes):
            return ""
        if _level(node):
            return self.heading(node)
        return self.anchor(node) + self.by_class(node, classes)

    def with_blocks(self, words: str) -> str:
        block = self.printer.context.block
        return "".join(block(piece) or self.words(piece) for piece in _NAME.split(words) if piece)

    def words(self, words: str) -> str:
        if words.lstrip(" ").startswith("\n"):  # as markup, the space goes at the start of a line
            rest = words.lstrip(" \n")
            return f" {self.words(rest)}" if rest else " "
        pieces, at = [], 0
        for start, term, is_main in self.printer.context.terms(words, self.is_defining):
            mark = f"#indexed({string(term)}, {str(is_main).lower()})"
            if self.after is None:
                pieces += [text(words[at:start]), mark]
                at = start
            else:
                self.after.append(mark)
        return "".join(pieces) + text(words[at:])

    def by_class(self, node: Tag, classes: list[str]) -> str:
        if "arithmatex" in classes:
            tex = node.get_text()[2:-2].strip()
            return self.printer.formula(Formula(tex, node.name == "div")) if tex else ""
        if "admonition" in classes or node.name == "details":
            return self.card(node, classes)
        if "tabbed-set" in classes:
            return self.tabs(node)
        if "highlight" in classes and node.name == "div":
            return self.listing(node)
        if "mermaid" in classes:
            title = re.search(r"(?m)^\s*(?:accTitle|title):(.+)", node.get_text())
            return self.pointer("Diyagram", title[1] if title else "")
        if "csl-entry" in classes:
            return f"#source[{self.all(node)}]\n\n"
        if "twemoji" in classes and (icon := node if node.name == "img" else node.find("img")):
            is_drawn = str(icon["src"]).startswith("data:")
            return self.image(icon, height="1em") if is_drawn else text(str(icon.get("alt", "")))
        if note := node.select_one(":scope > a.footnote-ref") if node.name == "sup" else None:
            return self.footnote(note)
        return self.by_name(node)

    def by_name(self, node: Tag) -> str:
        match node.name:
            case "p":
                body = self.all(node)
                return f"\n\n#lead-in[{body}]\n\n" if _leads_on(node) else f"\n\n{body}\n\n"
            case "br":
                return "#linebreak()"
            case "hr":
                return "#v(1em)"
            case "code" | "samp" | "tt":
                return f"#code({string(node.get_text())})"
            case "pre":
                return self.listing(node)
            case "a":
                return self.link(node)
            case "img":
                return self.image(node)
            case "ul" | "ol":
                return self.items(node)
            case "dt":
                return f"#term[{replace(self, is_defining=True).all(node)}]"
            case "table":
                return self.table(node)
            case "figure":
                return self.figure(node)
            case "input" if node.get("type") in ("checkbox", "radio"):
                return f"#tick({str(node.has_attr('checked')).lower()})"
            case "math":
                raise PrintError("MathML kitaba basılamıyor. Formülü $…$ arasına yaz.", "<math")
            case name if name in _UNPRINTABLE:
                source = node if node.has_attr("src") else node.find("source") or node
                address = str(source.get("src") or source.get("data") or "")
                title = str(node.get("title") or node.get("aria-label") or "")
                return self.pointer(_UNPRINTABLE[name], title, address)
            case "strong" if self.printer.context.is_term(node.get_text()):
                return f"#strong[{replace(self, is_defining=True).all(node)}]"
            case name if name in _WRAPPERS:
                return f"#{_WRAPPERS[name]}[{self.all(node)}]"
            case name:
                return f"\n\n{self.all(node)}\n\n" if name in _BLOCKS else self.all(node)

    def anchor(self, node: Tag) -> str:
        is_target = node.has_attr("id") and self.after is None and node.name != "sup"
        return self.printer.anchor(str(node["id"])) if is_target else ""

    def heading(self, node: Tag) -> str:
        after: list[str] = []
        body = replace(self, after=after, is_defining=True).all(node)
        if not (title := node.get_text().strip()):
            return f"\n\n{self.anchor(node)}{body}\n\n"
        heading = self.printer.heading(_level(node), title, body, str(node.get("id", "")))
        return f"{heading}{''.join(after)}\n\n"

    def footnote(self, mention: Tag) -> str:
        id = str(mention["href"]).rpartition("#")[2]
        if id not in self.notes:
            return f"#super[{self.all(mention)}]"
        if id in self.printed_notes:
            again = f"#footnote(label({string(self.printed_notes[id])}))"
            return again if self.after is None else ""
        label = self.printed_notes[id] = self.printer.new_label()
        body = replace(self, after=None, is_defining=False).all(self.notes[id]).strip()
        note = f"#footnote[{body}]#label({string(label)})"
        if self.after is None:
            return note
        self.after.append(note)
        return ""

    def card(self, node: Tag, classes: list[str]) -> str:
        title = node.select_one(":scope > .admonition-title, :scope > summary")
        named = replace(self, is_defining=True) if "tanim" in classes else self
        heading = f"[{named.all(title)}]" if title else "none"
        kind = next((each for each in classes if each != "admonition"), "")
        return card(heading, kind, self.all(each for each in node if each is not title))

    def tabs(self, node: Tag) -> str:
        labels = node.select(":scope > .tabbed-labels > label, :scope > label")
        bodies = node.select(":scope > .tabbed-content > .tabbed-block") or node.select(
            ":scope > .tabbed-content"
        )
        tabs = zip(labels, bodies, strict=True)
        return "".join(f"#tab[{self.all(label)}][{self.all(body)}]\n\n" for label, body in tabs)

    def listing(self, node: Tag) -> str:
        name = node.select_one(".filename")
        code = node.select("pre")[-1] if node.name == "div" and node.pre else node
        if block := self.printer.context.block(code.get_text().strip()):
            return block
        known = (each for each in _classes(node) if each.startswith("language-"))
        language = string(next(known, "").removeprefix("language-"))
        title = f"[{self.all(name)}]" if name else "none"
        return f"#listing({string(code.get_text().rstrip())}, lang: {language}, name: {title})\n\n"

    def items(self, node: Tag) -> str:
        children = [each for each in node.children if isinstance(each, Tag) or str(each).strip()]
        items = array(f"[{self.one(each).strip()}]" for each in children)
        if node.name == "ol":
            start, style = str(node.get("start", "")), str(node.get("type", ""))
            numbering = string(f"{style if style in ('a', 'A', 'i', 'I') else 1}.")
            first = int(start) if start.isdecimal() else 1
            return f"#enum(start: {first}, numbering: {numbering}, ..{items})\n\n"
        is_ticked = all(isinstance(c, Tag) and "task-list-item" in _classes(c) for c in children)
        return f"#{'tasks' if is_ticked else 'list'}(..{items})\n\n"

    def link(self, node: Tag) -> str:
        address, context = str(node.get("href", "")), self.printer.context
        if self.after is not None or not address or not (node.get_text().strip() or node.img):
            return self.all(node)
        after: list[str] = []
        body = replace(self, after=after).all(node)
        rest = "".join(after)
        if label := context.label(address):
            return f"#refer({string(label)})[{body}]{rest}"
        where = address if urlsplit(address).scheme else context.on_site(address)
        if not where:
            return body + rest
        shown = f"#link({string(where)})[{body}]" if urlsplit(where).scheme else body
        is_spelled_out = node.get_text().strip() in (where, where.partition(":")[2].lstrip("/"))
        # A bare mark after `Şekil 1.1` would read as a power, or as one more digit.
        marked = ', numbering: "(1)"' if node.get_text()[-1:].isdigit() else ""
        note = "" if is_spelled_out else f"#footnote(address({string(where)}){marked})"
        return shown + note + rest

    def pointer(self, kind: str, title: str, address: str = "") -> str:
        outside = address.startswith(("http:", "https:"))
        where = address if outside else self.printer.context.on_site("")
        name = f"{kind}: {title.strip()}" if title.strip() else kind
        return f"#pointer([{text(name)}], {string(where or '')})\n\n"

    def image(self, node: Tag, height: str = "") -> str:
        source = str(node.get("src", ""))
        if source.endswith(("#only-dark", "#gh-dark-mode-only")):
            return ""
        if source.startswith("data:"):
            head, _, written = source.partition(",")
            data: bytes | None = (
                base64.b64decode(written + "==") if "base64" in head else unquote_to_bytes(written)
            )
        else:
            data = self.printer.context.image(source)
        name = "<svg" if source.startswith("data:") else unquote(source.rpartition("/")[2])
        if data is None:
            raise PrintError(f"PDF için resim bulunamıyor: {source}", name)
        width, height = _length(_styled(node, "width")), height or _length(_styled(node, "height"))
        picture = self.printer.picture(data, str(node.get("alt", "")), width, height, name)
        is_alone = node.parent is not None and not node.parent.get_text().strip()
        return f"#{picture}" if is_alone and height != "1em" else f"#box({picture})"

    def figure(self, node: Tag) -> str:
        if not (caption := node.find("figcaption", recursive=False)):
            return f"\n\n{self.all(node)}\n\n"
        is_above = node.find(True) is caption
        words, body = self.all(caption), self.all(each for each in node if each is not caption)
        return f"#{'titled' if is_above else 'captioned'}[{words}][{body}]\n\n"

    def table_as_lines(self, node: Tag, rows: list[Tag]) -> str:
        lines = (
            text(" | ").join(
                self.all(cell) for cell in row(("caption", "th", "td"), recursive=False)
            )
            for row in (node, *rows)
        )
        return "\n\n".join(lines)

    def table(self, node: Tag) -> str:
        rows = [row for row in node.find_all("tr") if row.find_parent("table") is node]
        if node.find_parent("table"):  # a cell's width depends on what it holds, so no grid fits
            return self.table_as_lines(node, rows)
        head = [row for row in rows if row.parent and row.parent.name == "thead"]
        if not head and len(rows) > 1 and not rows[0].find("td"):
            head = rows[:1]
        body = [row for row in rows if not any(row is each for each in head)]
        is_frame, cells = "dataframe" in _classes(node), []
        for top, section in ((0, head), (len(head), body)):
            for x, y, across, down, cell in placed(section):
                side = _styled(cell, "text-align", "align")
                if side not in ("left", "center", "right"):
                    side = "center" if across > 1 else "right" if is_frame else "left"
                words = self.all(cell).strip()
                words = f"#strong[{words}]" if cell.name == "th" and section is body else words
                cells.append(f"cell({x}, {top + y}, {side}, [{words}], w: {across}, h: {down})")
        table = f"#fitted-table({array(cells)}, head: {len(head)})" if cells else ""
        caption = node.find("caption", recursive=False)
        return (f"#titled[{self.all(caption)}][{table}]" if caption else table) + "\n\n"


def _leads_on(paragraph: Tag) -> bool:
    """Whether it announces what follows, or is too little to leave under a heading."""
    words = paragraph.get_text()
    if words.endswith(":"):
        return len(words) < 400
    if len(words) > 120 or _NAME.search(words) or paragraph.img:
        return False
    before, after = paragraph.find_previous_sibling(), paragraph.find_next_sibling()
    return bool(before and _level(before) and after and not _level(after))

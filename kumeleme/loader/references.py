"""Numbers for a page's figures, tables and equations, and the text that refers to them."""

import posixpath
import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass, replace
from html import escape
from typing import Any

from kumeleme import turkish
from kumeleme.errors import InputError, Place
from kumeleme.loader.assembly import Assembled
from kumeleme.loader.citations import Citations
from kumeleme.loader.directives import PLACEHOLDER, Expanded
from kumeleme.render import document as d
from kumeleme.render import html
from kumeleme.render.macros import Macros
from kumeleme.render.markup import MATHS, in_text, polished
from kumeleme.turkish.suffixes import as_after_two

Fault = tuple[Place, str]
_NAMES = {"sekil": "Şekil", "tablo": "Tablo", "denklem": "Denklem", "alistirma": "Alıştırma"}
_PICTURES = r"(?:\s*(?:<a\b[^>]*>)?<img\b[^>]*>(?:</a>)?)+"
_NUMBERED = re.compile(
    rf"(?P<thing><table\b.*?</table>|<p>{_PICTURES}\s*</p>|<pre class=\"mermaid\">.*?</pre>"
    rf"|(?:<p>)?(?P<block>{PLACEHOLDER}\d+)(?:\s*</p>)?)"
    r'(?:\s*<p(?: id="(?P<id>[^"]*)")?>(?P<name>Şekil|Tablo): (?P<caption>.*?)</p>)?',
    re.DOTALL,
)
_CAPTION_WITHOUT_GAP = re.compile(rf"(<p>{_PICTURES})\n(?=Şekil: )")
_ID = re.compile(r"\s*\{:? *#([^\s{}]+) *\}\s*$")
_STRAY_CAPTION = re.compile(r"\{:? *#(?:sekil|tablo)-[^\s{}]+ *\}")
_LABEL = re.compile(r"\\label\{([^{}]*)\}")
_TAG = re.compile(r"\\tag\*?\{([^{}]*)\}")
EQREF = re.compile(r"\\eqref\{([^{}]*)\}")
_LONE_EQREF = re.compile(rf'<span class="arithmatex">\\\(\s*({EQREF.pattern})\s*\\\)</span>')
REFERENCE = re.compile(
    rf"(?<![\w@])@(?:(?P<page>[\w-]+)/)?(?P<id>(?:{'|'.join(_NAMES)})-\w+(?:[.:-]\w+)*)"
    r"(?:['’](?P<suffix>[^\W\d_]+))?"
)


def _with_kind(kind: str, name: str) -> str:
    return f"{kind}-{name.removeprefix(f'{kind}-')}"


def rewritten(value: Any, rewrite: Callable[[str], str]) -> Any:
    """A block with each piece of its prose rewritten. Printed output is not prose."""
    if isinstance(value, d.Html):
        return d.Html(rewrite(value))
    if isinstance(value, d.Printed | Place):
        return value
    if isinstance(value, tuple | list):
        return tuple(rewritten(each, rewrite) for each in value)
    if isinstance(value, d.Exercise) and value.practice:
        practice = {code: rewritten(each, rewrite) for code, each in value.practice.items()}
        return replace(rewritten(replace(value, practice={}), rewrite), practice=practice)
    if is_dataclass(value) and not isinstance(value, type):
        parts = {f.name: rewritten(getattr(value, f.name), rewrite) for f in fields(value)}
        return replace(value, **parts)
    return value


def holding(blocks: Mapping[str, d.Block], *signs: str) -> list[str]:
    """The names of the blocks worth rewriting. Most hold nothing to change, in many variants."""
    texts = ((name, repr(block)) for name, block in blocks.items())
    return [name for name, text in texts if any(sign in text for sign in signs)]


class NumberedPage:
    """Numbers what the page holds, in its order. The page's blocks are changed in place."""

    def __init__(self, page: Expanded, markup: str, lesson: int | None) -> None:
        self.page, self.lesson = page, lesson
        self.numbers = {f"alistirma-{each.id}": each.number for each in page.of_type(d.Exercise)}
        self.faults: list[Fault] = []
        self._counts = Counter[str]()
        markup = _CAPTION_WITHOUT_GAP.sub(r"\1</p>\n<p>", polished(markup))
        self.macros = macros = Macros()
        markup = macros.expanded(markup)
        if macros.defined:
            page.blocks.update({k: rewritten(b, macros.expanded) for k, b in page.blocks.items()})
        self.markup = MATHS.sub(self._equation, _NUMBERED.sub(self._item, markup))
        in_text(self.markup, _STRAY_CAPTION, self._stray)

    def _fault(self, needle: str, message: str) -> None:
        self.faults.append((self.page.locate(needle), message))

    def _stray(self, match: re.Match[str]) -> str:
        self._fault(
            match[0],
            f"{match[0]} bir şeye bağlanamadı. “Şekil: …” ya da “Tablo: …” satırını resmin, "
            "tablonun ya da kodun altına, bir boş satırdan sonra yaz.",
        )
        return match[0]

    def _number(self, kind: str, id: str, stated: str = "") -> str:
        if not stated:
            self._counts[kind] += 1
        count = self._counts[kind]
        number = stated or (f"{self.lesson}.{count}" if self.lesson else str(count))
        if id in self.numbers:
            self._fault(id.partition("-")[2], f"“{id}” kimliği bu sayfada iki kez kullanılıyor.")
        self.numbers[id] = number
        return number

    def _named(self, kind: str, name: str) -> tuple[str, str]:
        """The anchor and the number of the next figure or table."""
        id = _with_kind(kind, name or f"no.{self._counts[kind] + 1}")
        return id, self._number(kind, id)

    def _item(self, match: re.Match[str]) -> str:
        kind, caption = turkish.fold(match["name"] or ""), match["caption"] or ""
        stated = _ID.search(caption)
        name, caption = stated[1] if stated else match["id"] or "", _ID.sub("", caption)
        if key := match["block"]:
            self.page.blocks[key] = self._block(self.page.blocks[key], kind, name, caption)
            if not kind or isinstance(self.page.blocks[key], d.Figure | d.Table):
                return match["thing"]
            if isinstance(block := self.page.blocks[key], d.Example) and block.outputs:
                return match["thing"]
        return self._figure(match["thing"], kind, name, caption) if kind else match[0]

    def _figure(self, body: str, kind: str, name: str, caption: str) -> str:
        id, number = self._named(kind, name)
        words = f"<figcaption><strong>{_NAMES[kind]} {number}.</strong> {caption}</figcaption>"
        inside = words + body if kind == "tablo" else body + words
        return f'<figure class="numbered" id="{escape(id)}">{inside}</figure>'

    def _block(self, block: d.Block, kind: str = "", name: str = "", caption: str = "") -> d.Block:
        """`kind` is empty unless a caption line follows the block."""
        if isinstance(block, d.Example) and block.outputs:
            outputs = list(block.outputs)
            rich = [at for at, each in enumerate(outputs) if not isinstance(each, d.Printed)]
            meant = rich[-1] if rich else len(outputs) - 1
            for at, each in enumerate(outputs):
                if not kind or at != meant:
                    outputs[at] = self._block(each)
                elif isinstance(each, d.Figure | d.Table):
                    outputs[at] = self._block(each, kind, name, caption)
                else:
                    figure = self._figure(html.view(each), kind, name, caption)
                    outputs[at] = d.Prose(d.Html(figure))
            return replace(block, outputs=outputs)
        if not isinstance(block, d.Figure | d.Table):
            return block
        own = "sekil" if isinstance(block, d.Figure) else "tablo"
        is_referred_to = f"@{own}-{block.id}" in self.page.markdown
        # A figure with no id is what some code drew, and no one has asked to number it.
        is_declared = bool(block.id) or own == "tablo"
        if not (kind or (is_declared and (self.lesson or is_referred_to))):
            return block
        if f"{own}-{block.id}" in self.numbers and not name:  # shown a second time
            return replace(block, id="", number=self.numbers[f"{own}-{block.id}"])
        id, number = self._named(own, name or block.id)
        words = d.Html(caption) if kind else block.caption
        return replace(block, id=id.partition("-")[2], number=number, caption=words)

    def _equation(self, match: re.Match[str]) -> str:
        if match[1] != "div" or not _LABEL.search(match[2]):
            return match[0]
        # Only these environments take a tag in each row.
        has_rows = re.search(r"\\begin\{(align|alignat|gather)\*?\}", match[2])
        rows, anchors = match[2].split("\\\\") if has_rows else [match[2]], ""
        for at, row in enumerate(rows):
            if label := _LABEL.search(row):
                id, tag = _with_kind("denklem", label[1]), _TAG.search(row)
                number = self._number("denklem", id, tag[1] if tag else "")
                rows[at] = row.replace(label[0], "" if tag else f"\\tag{{{number}}}")
                anchors += f'<div id="{escape(id)}"></div>'
        tex = "\\\\".join(rows)
        return f'{anchors}<div class="arithmatex">\\[{tex}\\]</div>'

    def _number_of(self, id: str, page: "NumberedPage", typed: str) -> str:
        if id not in page.numbers:
            kind = id.partition("-")[0]
            known = ", ".join(f"@{each}" for each in page.numbers if each.startswith(kind))
            others = f" Olanlar: {known}" if known else ""
            self._fault(typed, f"{typed} bir yere çıkmıyor.{others}")
        return page.numbers.get(id, "")

    def _reference(self, match: re.Match[str], pages: Mapping[str, "NumberedPage"]) -> str:
        page, suffix = pages.get(match["page"]) if match["page"] else self, match["suffix"]
        if page is None:
            self._fault(match[0], f"“{match['page']}” adında bir sayfa yok.")
        if page is None or not (number := self._number_of(match["id"], page, match[0])):
            return match[0]
        if suffix and (last := number.rpartition(".")[2]).isdecimal():
            try:
                suffix = turkish.num(int(last), suffix=as_after_two(suffix)).partition("'")[2]
            except InputError as error:
                self._fault(match[0], str(error))
        folder = posixpath.dirname(self.page.source.url) or "."
        url = "" if page is self else posixpath.relpath(page.page.source.url, folder)
        name = f"{_NAMES[match['id'].partition('-')[0]]}\u00a0{number}"
        return f'<a href="{url}#{match["id"]}">{name}</a>' + (f"'{suffix}" if suffix else "")

    def _eqref(self, match: re.Match[str]) -> str:
        return f"({self._number_of(_with_kind('denklem', match[1]), self, match[0])})"

    def with_equation_numbers(self, tex: str) -> str:
        return EQREF.sub(lambda match: f"\\text{{{self._eqref(match)}}}", tex)

    def linked(self, markup: str, pages: Mapping[str, "NumberedPage"]) -> str:
        """`pages` are those that a reference may name."""

        def equation_link(match: re.Match[str]) -> str:
            return f'<a href="#{_with_kind("denklem", match[1])}">{self._eqref(match)}</a>'

        markup = in_text(_LONE_EQREF.sub(r"\1", markup), EQREF, equation_link)
        markup = MATHS.sub(lambda maths: self.with_equation_numbers(maths[0]), markup)
        return in_text(markup, REFERENCE, lambda match: self._reference(match, pages))

    def link(self, pages: Mapping[str, "NumberedPage"]) -> None:
        blocks, citations = self.page.blocks, Citations(self.page)
        names = holding(blocks, "@", "\\eqref")

        def rewrite(change: Callable[[str], str]) -> None:
            self.markup = change(self.markup)
            blocks.update({name: rewritten(blocks[name], change) for name in names})

        rewrite(lambda markup: self.linked(markup, pages))
        rewrite(citations.gather)
        self.faults += citations.look_up()
        rewrite(citations.cite)
        self.markup = citations.with_bibliography(self.markup)


def cross_referenced(
    course: Assembled, prose: Mapping[str, str]
) -> tuple[dict[str, str], list[Fault]]:
    """Each page's HTML, by URL, with its numbers, references and citations; and what is amiss."""
    lessons = {page.source.url: number for number, page in enumerate(course.lessons, 1)}
    pages = [NumberedPage(p, prose[p.source.url], lessons.get(p.source.url)) for p in course.pages]
    # A lesson and its notebook share a name, which then means the lesson.
    by_name = {p.page.source.name: p for p in sorted(pages, key=lambda p: p.lesson is not None)}
    for page in pages:
        page.link(by_name)
    faults = [fault for page in pages for fault in page.faults]
    return {page.page.source.url: page.markup for page in pages}, faults

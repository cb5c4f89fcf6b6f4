"""The Markdown dialect, the same for pages and for the text in lesson modules."""

import html
import re
import zlib
from collections.abc import Callable, Collection
from functools import cache
from typing import Any, NamedTuple

from kumeleme.render.document import Html
from kumeleme.turkish import slug

BOX_TITLES = {
    **{"note": "Not", "abstract": "Özet", "info": "Bilgi", "tip": "İpucu", "success": "Başarı"},
    **{"question": "Soru", "warning": "Uyarı", "failure": "Başarısızlık", "danger": "Tehlike"},
    **{"bug": "Yazılım hatası", "example": "Örnek", "quote": "Alıntı", "tanim": "Tanım"},
    **{"important": "Önemli", "caution": "Dikkat", "attention": "Dikkat", "hint": "İpucu"},
    **{"error": "Hata", "summary": "Özet", "todo": "Yapılacak", "seealso": "Ayrıca bak"},
}
# Other tools' names for a box, and the standard kind whose look each takes.
_BOX_LOOKS = {
    **{"important": "warning", "caution": "warning", "attention": "warning", "hint": "tip"},
    **{"error": "danger", "summary": "abstract", "todo": "info", "seealso": "info"},
}


def diagram(source: str, *_: Any, **__: Any) -> str:
    return f'<pre class="mermaid"><code>{html.escape(source)}</code></pre>'


EXTENSIONS: dict[str, dict[str, Any]] = {
    "admonition": {},
    "attr_list": {},
    "def_list": {},
    "footnotes": {"BACKLINK_TITLE": "Metinde %d. dipnotun yerine dön"},
    "kumeleme.render.bars:Bars": {},
    "md_in_html": {},
    "sane_lists": {},
    "tables": {},
    "toc": {"slugify": slug, "toc_depth": 3},
    "pymdownx.arithmatex": {"generic": True},
    "pymdownx.details": {},
    "pymdownx.highlight": {"pygments_lang_class": True},
    "pymdownx.mark": {},
    "pymdownx.superfences": {
        "custom_fences": [{"name": "mermaid", "class": "mermaid", "format": diagram}]
    },
    "pymdownx.tabbed": {"alternate_style": True},
    "pymdownx.tasklist": {"custom_checkbox": True},
    "pymdownx.tilde": {"subscript": False},
}

MATHS = re.compile(r'<(span|div) class="arithmatex">\\[(\[](.*?)\\[)\]]</\1>', re.DOTALL)
# A TeX comment that keeps how a rewritten formula began, so that a fault in it can be placed.
AS_TYPED = "%typed "
# As pandoc reads it, so that prices such as `5$ ile 10$` and `$5-$10` stay text.
INLINE_MATHS = re.compile(r"(?<![\w\\$])\$(?![\s$])([^$]+)(?<![\s\\])\$(?![\d$])")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[ >|:-]+")
_NOT_TEXT = re.compile(
    r'<(a|code|pre|script|style|svg)\b.*?</\1>|<(span|div) class="arithmatex">.*?</\2>'
    r"|<!--.*?-->|<[^>]*>",
    re.DOTALL,
)
_BOX = re.compile(
    r'(class="(?:admonition )?)(\w+)([^>]*>\s*<(?:p class="admonition-title"|summary)>)([^<]*)'
)
_FOOTNOTE_ID = re.compile(r'(?:<(?:sup|li) id="|<a class="footnote-\w+" href="#)fn(?:ref\d*)?:')
# Material's emoji are pictures on another site, with the character itself as their alt text.
_FETCHED_EMOJI = re.compile(r'<img alt="([^"]*)" class="twemoji" src="https:[^>]*>')
_FILM = re.compile(r'<img\b(?=[^>]* src="[^"]*\.(?:mp4|webm|ogv|mov)")([^>]*?)/?>')


class Formula(NamedTuple):
    tex: str
    display: bool

    @property
    def typed(self) -> str:
        """As much as surely stands in the source: a label becomes a tag, and a bar a command."""
        is_rewritten = self.tex.startswith(AS_TYPED)
        own = self.tex.removeprefix(AS_TYPED).partition("\n")[0] if is_rewritten else self.tex
        return re.split(r"\\tag|\\vert|\\Vert", own)[0] or own

    @classmethod
    def of(cls, match: re.Match[str]) -> "Formula":
        return cls(html.unescape(match[2]).strip(), match[1] == "div")


def formulas(text: str) -> list[Formula]:
    return [Formula.of(match) for match in MATHS.finditer(text)]


def in_text(markup: str, pattern: re.Pattern[str], change: Callable[[re.Match[str]], str]) -> str:
    """Substitute in running text alone: not in tags, links, code or maths."""
    pieces, at = [], 0
    for skipped in _NOT_TEXT.finditer(markup):
        pieces += [pattern.sub(change, markup[at : skipped.start()]), skipped[0]]
        at = skipped.end()
    return "".join(pieces) + pattern.sub(change, markup[at:])


def with_bars_spelled(lines: list[str], verbatim: Collection[int] = ()) -> list[str]:
    """In a table's formulas, each bar as a TeX command. `verbatim` lines are code."""

    def spelled(match: re.Match[str]) -> str:
        if match[0].startswith("`"):
            return match[0]
        return match[0].replace("\\|", "\\Vert{}").replace("|", "\\vert{}")

    lines, is_table = list(lines), False
    for at, line in enumerate(lines):
        opens = at + 1 < len(lines) and _TABLE_RULE.fullmatch(lines[at + 1])
        is_table = bool(line.strip() and (is_table or opens))
        if is_table and at not in verbatim:
            lines[at] = re.sub(rf"(`+).+?\1|\$\$.+?\$\$|{INLINE_MATHS.pattern}", spelled, line)
    return lines


def _box(match: re.Match[str]) -> str:
    opening, kind, between, title = match.groups()
    if title in (kind.capitalize(), kind.title()):
        title = BOX_TITLES.get(kind, title)
    return f"{opening}{_BOX_LOOKS.get(kind, kind)}{between}{title}"


def polished(markup: str) -> Html:
    """What Markdown leaves undone: Turkish titles, names for tick boxes, a film in a player."""
    markup = _BOX.sub(_box, _FETCHED_EMOJI.sub(r"\1", markup))
    markup = re.sub(
        r'<input (?=type="checkbox" disabled|class="task-list-item-checkbox")',
        '<input aria-label="Yapıldı" ',
        markup,
    )
    film = _FILM.sub(
        lambda m: f"<video controls{m[1].replace(' alt=', ' title=')}></video>", markup
    )
    return Html(film)


def with_even_headings(markup: str) -> str:
    """Tell a screen reader each heading's true depth where a level is skipped."""
    above: list[int] = []

    def heading(match: re.Match[str]) -> str:
        above[:] = [*(level for level in above if level < int(match[1])), int(match[1])]
        depth = len(above) + (above[0] > 1)  # a page with no title gets one from the theme
        return match[0] if depth == above[-1] else f'{match[0]} aria-level="{depth}"'

    return re.sub(r"<h([1-6])\b", heading, markup)


@cache
def _converter() -> Any:
    import markdown

    names = [name for name in EXTENSIONS if name != "toc"]
    return markdown.Markdown(extensions=names, extension_configs=EXTENSIONS)


@cache
def to_html(text: str) -> Html:
    """Maths stays TeX, for the site, the PDF or Moodle to set in its own way."""
    markup = _converter().reset().convert(text)
    # Many such texts share a page, and each numbers its footnotes from one.
    return polished(_FOOTNOTE_ID.sub(rf"\g<0>{zlib.crc32(text.encode())}-", markup))


def to_inline_html(text: str) -> Html:
    """For one paragraph, such as a caption."""
    return Html(to_html(text).removeprefix("<p>").removesuffix("</p>"))


def plain_title(title: str) -> str:
    """Without its emphasis, links, footnote marks and icons. A formula is its bare TeX."""
    if not re.search(r"[*_`<&$\[\\~]|==|:\w", title):
        return title
    bare = re.sub(r"\[\^[^\]]*\]|:(?:material|octicons|fontawesome|simple)-[\w-]+:", "", title)
    markup = MATHS.sub(r"\2", to_html(f"# {bare} #"))
    return " ".join(html.unescape(re.sub("<[^>]*>", "", markup)).split())


def highlighted(code: str, language: str = "python") -> Html:
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", code)))
    return to_html(f"{fence}{language}\n{code}\n{fence}")

"""A paragraph's HTML, cut where no tag, formula or quotation is open."""

import html
import re
from functools import lru_cache

_VOID = r"<(?:br|img|input|wbr|hr|source)\b[^>]*>|<!--.*?-->"
_NESTING = rf"{_VOID}|(?P<close></[^>]*>|[”)])|(?P<open><[^>]*>|[“(])"
_STOP = r"(?:(?<=[.?!…])|(?<=[.?!…][”)\"]))\s+(?=(?:<[^>]*>)*[“\"(\\%\dA-ZÇĞİÖŞÜÂ])"
_SENTENCES = re.compile(rf"(?P<gap>{_STOP})|{_NESTING}", re.DOTALL)
_WORDS = re.compile(rf"(?P<gap>\s+)|{_VOID}|(?P<close></[^>]*>)|(?P<open><[^>]*>)", re.DOTALL)
# An initial, a title, an abbreviation, or an ordinal that opens the sentence.
_NO_END = re.compile(
    r"(?:(?<![\w'’])(?:[A-ZÇĞİÖŞÜ]|[IVX]+|Dr|Prof|Doç|Av|Sn|Hz|St|No|vb|vd|[Bb]kz|[Öö]rn|s)|^\d+)\.$"
)


@lru_cache(maxsize=4096)
def plain(markup: str) -> str:
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


def spelled(markup: str) -> str:
    """For a place that shows no markup: a formula is its bare TeX."""
    return re.sub(r"\\[()]", "", plain(markup))


def _cut(markup: str, pattern: re.Pattern[str]) -> list[str]:
    pieces, start, depth = [], 0, 0
    for match in pattern.finditer(markup):
        if match["open"]:
            depth += 1
        elif match["close"]:
            depth = max(0, depth - 1)
        elif match["gap"] and depth == 0:
            piece = markup[start : match.start()]
            if pattern is _WORDS or not _NO_END.search(piece):
                pieces.append(piece)
                start = match.end()
    return [piece for piece in (*pieces, markup[start:]) if piece.strip()]


def sentences(markup: str) -> list[str]:
    return _cut(markup.strip(), _SENTENCES)


def words(markup: str) -> list[str]:
    return _cut(markup.strip(), _WORDS)

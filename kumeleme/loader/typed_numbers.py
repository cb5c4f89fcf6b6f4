"""Numbers typed into a page's prose or a module's sentences instead of being computed."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from kumeleme.errors import InputError, Place, PlacedError
from kumeleme.loader.inline import MATHS
from kumeleme.loader.outline import outline
from kumeleme.loader.pages import TOKEN, Source

# Counting words up to ten are everyday Turkish ("iki adım"); larger ones are results.
_ONES = "bir|iki|üç|dört|beş|altı|yedi|sekiz|dokuz"
_TENS = "yirmi|otuz|kırk|elli|altmış|yetmiş|seksen|doksan"
_SCALES = "yüz|bin|milyon|milyar|trilyon"
_WORD = f"{_ONES}|on|{_TENS}|{_SCALES}"
_SPELLED = rf"""
    \b(?: (?:{_TENS}) | on[ ]?(?:{_ONES}) | (?:yüz|bin)[ ](?:{_WORD})
        | (?!bir[ ](?:yüz|bin)\b)(?:{_ONES}|on)[ ]?(?:{_SCALES})
        | (?:sıfır|{_ONES}|on)[ ]virgül[ ](?:sıfır|{_WORD}) | yüzde[ ](?!yüz\b)(?:{_WORD})
    )(?:[ ](?:{_WORD}))*(?:[dt][ıiuü]r|[dt][ae]n)?\b
"""
# A digit inside a word (R2D2, H2O, x1) is part of a name.
_NUMBER = re.compile(rf"(?<![^\W_])(?>\d+(?:[.,]\d+)*)|{_SPELLED}", re.IGNORECASE | re.VERBOSE)
_MARKUP = re.compile(
    r"""
      (?<=\])\((?:[^()\s]|\([^()\s]*\))*      # where a link leads; its title is prose
    | (?<=\])\[[^\]\n]*\] | ^[ ]*\[\^[^\]\n]+\]: | ^[ ]*\[[^\]\n]+\]:.* | \[\^[^\]\n]+\]
    | \[[^\]\n]*@[^\]\n]*\](?!\() | @[\w:./-]+ | \b(?:https?://|www\.|doi:[ ]?)\S+
    | <[a-z/][^>]*> | &\#?\w+; | (?<=[)\]\s*`])\{[ ]*(?:[:\#.]|[\w-]+=)[^}\n]*\}
    | ^[ >\#]*\d+(?:[.)]|(?:\.\d+)+\.)(?=[ ]) | ^\#+[ ]\d+(?:\.\d+)+(?=[ ]) | ^[ ]*===[+!]*[ ]".*"
    | `(?![\d.,]+`)[^`\n]+` | (?<![\w:]):[a-z][\w+-]*: | \+\+[\w+-]+\+\+ | \b[\w-]+\.[a-z]{2,5}\b
    """,
    re.VERBOSE | re.MULTILINE,
)
_PLACES = (
    "bölüm|kısım|ders|ünite|konu|hafta|şekil|tablo|çizelge|grafik|denklem|eşitlik|formül|alıştırma"
    "|soru|örnek|adım|madde|sayfa|ek|teorem|tanım|kural|cilt|baskı|sürüm|aşama"
)
_PROGRAMS = (
    r"Python|R|Node(?:\.js)?|Excel|Office|Windows|macOS|iOS|Android|Ubuntu|Debian|SPSS|Stata|SAS"
    "|MATLAB|Moodle|Chrome|Firefox|Safari|Julia|Java|ISO|ISBN|RFC|UTF|COVID|Covid"
    "|(?i:numpy|pandas|scipy|matplotlib|scikit-learn|jupyter)"
)
_MONTHS = "Ocak|Şubat|Mart|Nisan|Mayıs|Haziran|Temmuz|Ağustos|Eylül|Ekim|Kasım|Aralık"
_YEAR = r"(?<![\d.,%])(?:1[4-9]|20)\d\d(?![.,]?\d)"
_LABEL = r"\d+(?:\.\d+)*(?!,?\d)"
# Numbers that name something. A year is told from a count by the words around it.
_NAMING = re.compile(
    rf"""
      \b(?=[A-ZÇŞÜÖ])(?i:{_PLACES})\s\(?{_LABEL}(?:(?:[-–]|,\s|\sve\s|\sile\s){_LABEL})*
    | \b(?:ss?\.|sayfa|sürüm|bkz\.\s(?:{_PLACES}))\s?{_LABEL}(?:[-–]\d+)?
    | (?<![\d,]){_LABEL}\.\s(?:ve\s\d+\.\s)?(?:{_PLACES}|şekl|kısm|yüzyıl|sınıf)
    | \b(?:{_PROGRAMS})[\s-]\d[\d.-]*(?!,?\d) | {_LABEL}\ssürüm | \b\d+(?:\.\d\d?){{2,}}\b
    | \bv\d[\d.]*
    | \b\d\d?\.\d\d?\.{_YEAR} | {_YEAR}-\d\d-\d\d | (?:\b\d\d?\s)?\b(?:{_MONTHS})\s{_YEAR}
    | \b\d\d?\s(?:{_MONTHS})\b | \bM\.?[ÖS]\.?\s\d+ | \b[23]B\b | \b[23]D\b
    | {_YEAR}(?:\s?[-–]\s?|\sile\s|\sve\s){_YEAR}
    | {_YEAR}(?=['’](?:[dt][ae](?:n|ki)?\b|l[ae]r|l[ıiuü]\b|y?[ae]\s(?:kadar|dek|ait)|n?[ıiuü]n\s)
              |\s(?:yıl|sene|tarih|bas[kı]|yaz[ıl]|kış|bahar|güz|sayım|veri|dönem|seçim|rapor))
    | (?<=\(){_YEAR}(?=[a-z]?[),;:]) | (?<=[^\W\d],\s){_YEAR}(?=[a-z]?[);]) | (?<=\.,\s){_YEAR}
    | (?<=[Yy]ıl\s){_YEAR} | (?<=\|)\s*{_YEAR}\s*(?=\|)
    """,
    re.VERBOSE,
)
# In a formula, an index, an exponent and the constants 0, 1 and 2 are notation.
_NOTATION = re.compile(
    r"""
      [_^](?:\d|\{[^{}]*\}) | (?<![\d}])[012](?![\d]|\.\d|\{,\}) | (?<=\}\{)[12](?=\})
    | \\(?:tag\*?|label|eqref|ref|[hv]space\*?|color|textcolor|begin\{\w+at\*?\})\{[^{}]*\}
    | \\\\\[[^\]]*\] | \\sqrt\[\d\] | \\[dt]?frac[ ]?12 | (?<![\d}])10(?=\^)
    """,
    re.VERBOSE,
)
_HTML_TEXT = re.compile(r"""<[a-z][^>]*?\salt=["']([^"'>]*)["'][^>]*>""")


def _blank(match: re.Match[str]) -> str:
    return re.sub(".", " ", match[0])


def _bare_formula(formula: re.Match[str]) -> str:
    """Apart from its commands, so that the 5 of `\\cdot5` is not part of a word."""
    return re.sub(r"\\[a-zA-Z]+|[{}]", " ", _NOTATION.sub(_blank, formula[0]).replace("{,}", ","))


def typed_numbers(text: str) -> Iterator[tuple[int, str]]:
    """Each typed number with its line, counted from 0. Directives must be blanked already."""
    text = _HTML_TEXT.sub(
        lambda tag: tag[1] + "\n" * (tag[0].count("\n") - tag[1].count("\n")), text
    )
    text = _NAMING.sub(_blank, _MARKUP.sub(_blank, MATHS.sub(_bare_formula, text)))
    for match in _NUMBER.finditer(text):
        yield text.count("\n", 0, match.start()), match[0]


def _hide_directives(token: re.Match[str]) -> str:
    if token["span"] or token["stray"]:
        return token[0]
    return f"x{token['gap']}" if token["words"] else _blank(token)


@lru_cache(maxsize=8192)  # so that a preview reads only what was edited
def _in_prose(text: str) -> tuple[tuple[int, str], ...]:
    return tuple(typed_numbers(TOKEN.sub(_hide_directives, text)))


def page_errors(source: Source) -> Iterator[InputError]:
    """In its prose, its description, its questions, and the alt texts of its code's plots."""
    found = [
        (source.place(start + line), number)
        for start, text in source.stretches()
        for line, number in _in_prose(text)
    ]
    texts = [(source.description, source.place_of_key("description"))]
    texts += [cell.alt for cell in source.cells.values()]
    for written in source.written.values():
        with suppress(InputError):  # which the kernel reports
            texts += outline(written).prose()
    found += [(place.below(line), n) for text, place in texts for line, n in _in_prose(text)]
    for place, number in sorted(found, key=lambda each: (each[0].cell or 0, each[0].line)):
        yield place.error(
            f"Metne elle yazılmış bir sayı var: {number}. Hesaplanan değeri {{{{ ad }}}} "
            f"ile iste; sonuç olmayan düz bir sayıysa {{{{ duz {number} }}}} yaz."
        )


# What Python makes of \frac, \bar, \times, \alpha, \rho and \vec in a string that is not raw.
_EATEN_COMMAND = re.compile("[\f\b\t\a\r\v]")
_DOLLARS = re.compile(r"\$\$.+?\$\$|\$[^$\n]+\$", re.DOTALL)
_FIELD = re.compile(r"\{(\w+)(?:[(\[.][^{}]*)?\}")


def _literal(piece: ast.expr) -> str:
    return piece.value if isinstance(piece, ast.Constant) and isinstance(piece.value, str) else "x"


def _is_number(piece: ast.expr) -> bool:
    match piece:
        case ast.FormattedValue(value=ast.Call(func=ast.Name(id="num" | "percent"))):
            return True
    return False


def _faults(pieces: list[ast.expr], names: set[str], is_free: bool) -> Iterator[str]:
    """`names` are those that a forgotten `f` would have filled in."""
    text = "".join(map(_literal, pieces))
    for _, number in typed_numbers(text if " " in text and not is_free else ""):
        yield (
            f"Metne elle yazılmış bir sayı var: {number}. Hesaplanan değeri f-dizgisiyle "
            'koy; sonuç olmayan düz bir sayıysa f"{12}" biçiminde yaz.'
        )
    if any(map(_EATEN_COMMAND.search, _DOLLARS.findall(text))):
        yield 'Python formüldeki ters çizgiyi yutuyor. Dizginin başına r ekle: rf"$\\frac…$".'
    if names.intersection(_FIELD.findall(_DOLLARS.sub("", text))):
        yield 'Süslü ayraçlar doldurulmadan kalıyor. Dizginin başına f ekle: f"…".'
    if any(_is_number(a) and re.match(r"['’]\w", _literal(b)) for a, b in pairwise(pieces)):
        yield 'Sayıdan sonra yazılan ek sayıya uymayabilir. Eki num(…, suffix="dir") ile ver.'


def module_errors(file: Path, is_free: bool) -> Iterator[PlacedError]:
    nodes = list(ast.walk(ast.parse(file.read_bytes())))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    skipped = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    formats = any(isinstance(node, ast.Attribute) and node.attr == "format" for node in nodes)
    for node in nodes:
        if id(node) not in skipped and isinstance(node, ast.JoinedStr | ast.Constant):
            pieces: list[ast.expr] = node.values if isinstance(node, ast.JoinedStr) else [node]
            skipped.update(map(id, pieces))
            may_lack_f = isinstance(node, ast.Constant) and not formats
            for fault in _faults(pieces, names if may_lack_f else set(), is_free):
                yield Place(file, node.lineno).error(fault)

"""One number, as people write it. `web/src/grading/numerals.ts` is the same, for the page."""

import re
import unicodedata
from functools import lru_cache

from kumeleme.turkish import fold, in_words

_PLAIN = re.compile(r"[0-9]+([.,][0-9]+)?|[.,][0-9]+")
_TURKISH_GROUPS = re.compile(r"[1-9][0-9]{0,2}([. ][0-9]{3})+(,[0-9]+)?")
_ENGLISH_GROUPS = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")
_SCIENTIFIC = re.compile(r"([0-9]+(?:[.,][0-9]+)?) ?(?:e|[x×*·⋅] ?10\^)([+-]?[0-9]{1,2})")
_MIXED = re.compile(r"([0-9]+)(?: tam | |\u2064)([0-9]{1,2})/([0-9]{1,2})")
_OPERATION = re.compile(r"[0-9)] ?[-+*×·⋅x^÷/] ?[-0-9(]|√|(kok|sqrt) ?[0-9(]")

_SMALL = {fold(in_words(str(number))).replace(" ", ""): number for number in range(1000)}
_SCALES = {"milyar": 1e9, "milyon": 1e6, "bin": 1e3}
_PARTS = {"yarim": 0.5, "ceyrek": 0.25}
_SYNONYMS = (("%", "yuzde"), ("lira", "tl", "₺"), ("km", "kilometre"))
# Only words and endings that leave the amount as it is: not `en az`, `değil` or `-den`.
_BEFORE = re.compile(
    r"\A((yaklasik|olarak|asagi yukari|tam|bence|cevap|yanit|sonuc|toplam(da)?) )+"
)
_AFTER = re.compile(
    r"( (tane|adet|birim|civari(nda)?|olur|olmali|eder|cikar|bulunur|buldum|var|surer|durur)"
    r"([dt][iu]r)?)+\Z"
)
_ENDING = "'?(l[ae]r)?([dt][ae]|l[iu]k?|[sy]?[iu])?([dt][iu]r)?"
_SECOND_ANSWER = re.compile(r"[0-9]([,;] ?|[ \n])([a-z]+,? )*[a-z]+[0-9]?\Z")


class Unreadable(Exception):
    """The text is no answer of the part's kind. The message may add to the part's help."""


def tidy(text: str) -> str:
    """One spelling for each letter, sign and space."""
    if not text.isascii():
        text = re.sub("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0f]", "", text)
        # Folding alone would turn 14² into 142, 1¾ into 13/4 and ≠ into =.
        text = re.sub("⁻?[⁰¹²³⁴-⁹]+", r"^\g<0>", text).replace("≠", "<>")
        text = re.sub("([0-9]) ?([¼-¾⅐-⅞])", "\\1\u2064\\2", text)
        text = re.sub("[‐-―−˗⁃➖]", "-", unicodedata.normalize("NFKC", text))
        text = re.sub("[’‘]", "'", re.sub("[⁄∕]", "/", text))
    return re.sub("[ \t\r\ufeff]+", " ", fold(text)).strip(" \n")


def _count(text: str, grouped: bool) -> float:
    """Digits, or words below a thousand."""
    text = text.strip(" ")
    if _TURKISH_GROUPS.fullmatch(text) and (grouped or not _PLAIN.fullmatch(text)):
        return float(re.sub("[. ]", "", text).replace(",", "."))
    if _PLAIN.fullmatch(text):
        return float(text.replace(",", "."))
    if _ENGLISH_GROUPS.fullmatch(text):
        return float(text.replace(",", ""))
    if found := _SCIENTIFIC.fullmatch(text):
        return float(f"{found[1].replace(',', '.')}e{found[2]}")
    if text.endswith("bucuk"):
        return _count(text.removesuffix("bucuk"), grouped) + 0.5
    if text in _PARTS:
        return _PARTS[text]
    if found := re.fullmatch("([a-z]+)virgul((?:sifir)*)([a-z]+)", text.replace(" ", "")):
        whole, zeros, rest = _small(found[1]), found[2].replace("sifir", "0"), _small(found[3])
        return float(f"{whole}.{zeros}{rest}")
    return _small(text.replace(" ", ""))


def _small(word: str) -> int:
    if word not in _SMALL:
        raise Unreadable
    return _SMALL[word]


def _scaled(text: str, grouped: bool) -> float:
    """`iki bin beş yüz`, `1,5 milyon`."""
    for word, scale in _SCALES.items():
        head, found, tail = (piece.strip(" ") for piece in text.partition(word))
        if found:
            rest = _scaled(tail, grouped) if tail else 0
            if rest >= scale:
                raise Unreadable
            return scale * (_count(head, grouped) if head else 1) + rest
    return _count(text, grouped)


def _signed(text: str, grouped: bool) -> float:
    sign = -1 if text.startswith(("-", "eksi")) else 1
    text = re.sub(r"\A([+-]|eksi|arti) ?", "", text)
    whole, top, bottom = "0", text, "1"
    if (mixed := _MIXED.fullmatch(text)) and int(mixed[2]) < int(mixed[3]):
        whole, top, bottom = mixed.groups()
    elif found := re.fullmatch("(.+?)(?:/| bolu )(.+)", text):
        top, bottom = found.groups()
    elif found := re.fullmatch("(.+?)'?[dt][ae] (.+)", text):
        bottom, top = found.groups()
    if not (divisor := _scaled(bottom, grouped)):
        raise Unreadable
    return sign * (float(whole) + _scaled(top, grouped) / divisor)


def _without_unit(text: str, unit: str) -> str:
    for name in next((same for same in _SYNONYMS if unit in same), (unit,) if unit else ()):
        for place in (
            rf"\A([+-] ?|eksi |){re.escape(name)}(?![a-z]) ?",
            rf"([^a-z]){re.escape(name)}{_ENDING}\Z",
        ):
            if (bare := re.sub(place, r"\1", text, count=1)) != text:
                return bare.strip(" ")
    return text


def _amount(text: str, unit: str, grouped: bool) -> float:
    """A number in the part's unit, with the words that may stand around it."""
    first, _, rest = unit.partition(" ")
    scale, noun = (_SCALES[first], rest) if first in _SCALES else (1.0, unit)
    text = _BEFORE.sub("", text.rstrip(".? "))
    if _without_unit(text, noun) == text:
        text = _AFTER.sub("", text)
    bare = _without_unit(text, noun)
    if re.search("%|yuzde ", bare) and noun not in _SYNONYMS[0]:
        raise Unreadable("Yanıtı yüzde işareti ya da sözcüğü olmadan yaz.")
    core = re.sub(r"\A\((.*)\)\Z", r"\1", _AFTER.sub("", bare))
    # Endings: `2.`, `2'dir`, `ikidir`, `ikinci`.
    core = re.sub(r"(\.|'[dt][ae]|'s?[iu]|'?[dt][iu]r)\Z", "", core).replace("dorduncu", "dort")
    core = re.sub(r"(iki|alti|yedi|yirmi|elli)nci\Z|(inci|uncu)\Z", r"\1", core)
    value = _signed(core, grouped)
    if core.endswith(tuple(_SCALES)):
        return value / scale
    if bare == text or scale == 1:
        return value
    # `65 lira`, where thousands are asked for, may mean either.
    if abs(_signed(core, grouped=True)) < scale:
        raise Unreadable(f"Yanıtın birimi: {unit}.")
    return value / scale


@lru_cache(maxsize=4096)  # variants and a class repeat the same few
def read_number(text: str, unit: str, grouped: bool) -> float:
    """Of tidied text. After working or a name, as in `14^2+1 = 197` and `k=3`, the result."""
    chain = re.sub("([a-z]) ?:", r"\1=", text)
    *sides, result = (side.strip(" \n") for side in re.split("[=-]>|[=≈≅~→]", chain))
    working = [side for side in sides if side]
    is_hedged = re.search("[<>!≤≥]|veya|ya da|degil", " ".join(working))
    if is_hedged or any(map(_SECOND_ANSWER.search, working[1:])):
        raise Unreadable
    try:
        value = _amount(result, unit, grouped)
    except Unreadable:
        if not _OPERATION.search(result):
            raise
        if len(working) != 1 or not re.match("-?[0-9]", working[0]):
            raise Unreadable("Bir işlem yazdıysan sonucunu da yaz.") from None
        return _amount(working[0], unit, grouped)
    # `3 = 4` gives two answers; `13,91 ≈ 13,9` and `0,139 = %13,9` give one.
    for side in working:
        if re.fullmatch("[-+%0-9.,() ]+", side) and not _OPERATION.search(side):
            other = _amount(side, unit, grouped)
            if abs(other * (100 if "%" in result and "%" not in side else 1) - value) > 0.5:
                raise Unreadable
    return value

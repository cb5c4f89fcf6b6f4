"""Suffixes that follow the spoken word.

An author writes a suffix as it stands after "iki" (2'dir, 2'ye, 2'nin, 2'si). That one spelling
shows its buffer consonant and its vowel classes, which is all that harmony needs.
"""

from functools import cache

from kumeleme.errors import InputError

_CASES = ("yi", "ye", "de", "den", "nin", "yle", "deki", "dedir", "dendir")
_COPULAS = ("dir", "ydi", "yken", "yse", "ymiş")
_POSSESSIVES = ("si", "sini", "sine", "sinde", "sinden", "sinin", "siyle", "sidir", "siydi")
_DERIVED = ("nci", "ncisi", "şer", "li", "lik", "ler", "ninki", "ninkinden")
SUFFIXES = _CASES + _COPULAS + _POSSESSIVES + _DERIVED

_HIGH_VOWEL = dict(zip("aıeiouöü", "ııiiuuüü", strict=True))
_VOICELESS = "fstkçşhp"


def suffix_after(word: str, suffix: str) -> str:
    """The form that `suffix`, as written after "iki", takes after `word`."""
    if suffix not in SUFFIXES:
        raise InputError(
            f"“{suffix}” eki tanınmıyor. Eki 2'nin ardına geliyormuş gibi yaz; "
            f"derleme onu sayıya uydurur. Tanınan ekler: {', '.join(SUFFIXES)}."
        )
    if word[-1] not in _HIGH_VOWEL and suffix[0] in "ynsş":
        suffix = ("i" if suffix.startswith("nc") else "") + suffix[0 if suffix[1] == "c" else 1 :]
    spoken = word
    for position, letter in enumerate(suffix):
        last_vowel = next(char for char in reversed(spoken) if char in _HIGH_VOWEL)
        never_changes = suffix[position - 1 : position] == "k"  # -ki and -ken
        if letter == "i" and not never_changes:
            letter = _HIGH_VOWEL[last_vowel]
        elif letter == "e" and not never_changes:
            letter = "a" if last_vowel in "aıou" else "e"
        elif letter == "d" and spoken[-1] in _VOICELESS:
            letter = "t"
        spoken += letter
    return spoken[len(word) :]


@cache
def as_after_two(typed: str) -> str:
    """A suffix in any of its spellings (`tir`, `a`, `ün`), as it is written after "iki"."""
    endings = ("bir", "iki", "üç", "dört", "beş", "altı", "dokuz", "on", "kırk", "yüz", "milyar")
    meant = [s for s in SUFFIXES if any(suffix_after(word, s) == typed for word in endings)]
    if typed in SUFFIXES or not meant:
        return typed
    if len(meant) > 1:
        spellings = " ya da ".join(f"'{each}" for each in meant)
        raise InputError(
            f"“{typed}” eki iki anlama gelebilir. 2'nin ardına geliyormuş gibi yaz: {spellings}."
        )
    return meant[0]


def inflect(spoken: str, suffix: str) -> str:
    """A number in words with its suffix joined on: `dört` and `ye` give `dörde`."""
    ending = suffix_after(spoken, suffix)
    if spoken.endswith("dört") and ending[0] in _HIGH_VOWEL:
        spoken = spoken[:-1] + "d"
    return spoken + ending

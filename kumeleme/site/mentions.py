"""Finds names in Turkish text, whatever their case and endings."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

_SOFTENED = {"k": "[kğg]", "p": "[pb]", "ç": "[çc]", "t": "[td]"}
# Plural, possessive, case and copula, but nothing that makes a new word: "yük" is not in "yüksek".
_ENDINGS = (
    "['’]?(?:l[ae]r)?(?:s?[ıiuü])?"
    "(?:[ny]?[ıiuüae]|n?[dt][ae](?:n|ki)?|n?[ıiuü]n|(?:y|(?<![aeıioöuü]))l[ae])?"
    "(?:[dt][ıiuü]r)?"
)


def _lower(words: str) -> str:
    """Letter for letter, so that an offset holds in the original too."""
    return words.replace("İ", "i").replace("I", "ı").lower()


def _spaced(words: str) -> str:
    return r"\s+".join(map(re.escape, words.split(" ")))


def _pattern(name: str) -> str:
    single = _spaced(name[:-1]) + _SOFTENED.get(name[-1], re.escape(name[-1]))
    # A compound's plural goes before its last vowel: Öklid uzaklığı, Öklid uzaklıkları.
    if compound := re.fullmatch(r"(.+[ -].+?)s?[ıiuü]", name):
        return f"{single}|{_spaced(re.sub('ğ$', 'k', compound[1]))}s?l[ae]r[ıi]"
    return single


class Mentions:
    """Where two names overlap, the longer is meant."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = sorted(filter(None, names), key=lambda name: (_lower(name[0]), -len(name)))
        # By first letter, so that a word is tried against a few names and not all.
        choices = "|".join(
            f"(?={re.escape(letter)})(?:{'|'.join(f'({_pattern(_lower(n))})' for n in alike)})"
            for letter, alike in groupby(self._names, key=lambda name: _lower(name[0]))
        )
        self._mention = re.compile(rf"(?<![\w-])(?:{choices or '(?!)'}){_ENDINGS}(?!\w)")

    def _name(self, match: re.Match[str]) -> str:
        return self._names[(match.lastindex or 1) - 1]

    def within(self, words: str) -> Iterator[tuple[int, int, str]]:
        """Where each starts and ends, and its name as it was given."""
        for match in self._mention.finditer(_lower(words)):
            yield match.start(), match.end(), self._name(match)

    def named_by(self, words: str) -> str | None:
        """The name, if the words are one and no more."""
        match = self._mention.fullmatch(_lower(words).rstrip(".:"))
        return self._name(match) if match else None

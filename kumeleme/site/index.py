"""The book's index: where the lessons speak of the glossary's terms."""

import html
import re
from collections.abc import Iterable, Iterator

from kumeleme import turkish
from kumeleme.site.mentions import Mentions

_ALPHABET = "abcçdefgğhıijklmnoöpqrsştuüvwxyz"


def _order(term: str) -> list[tuple[int, str]]:
    return [(_ALPHABET.find(letter), letter) for letter in turkish.lower(term).replace("â", "a")]


class Index:
    """Lists where a term is defined or heads a section, and its first mention in each chapter."""

    def __init__(self, glossaries: Iterable[str]) -> None:
        marked = (dt for markup in glossaries for dt in re.findall("<dt[^>]*>(.*?)</dt>", markup))
        plain = {html.unescape(re.sub("<[^>]*>", "", each)).strip() for each in marked}
        self.terms = sorted(filter(None, plain), key=_order)
        # "Temel bileşenler analizi (TBA)" goes by either name.
        self._term_of = {
            name.strip(): term for term in self.terms for name in re.split(r" \(|\)$", term)
        }
        self._names = Mentions(self._term_of)
        self._mentioned: set[str] = set()
        self._is_glossary = False

    def start_chapter(self, is_glossary: bool) -> None:
        self._mentioned, self._is_glossary = set(), is_glossary

    def is_term(self, words: str) -> bool:
        return bool(self._names.named_by(words))

    def mentions(self, words: str, is_defining: bool) -> Iterator[tuple[int, str, bool]]:
        for start, _, name in self._names.within(words):
            term = self._term_of[name]
            if is_defining or not (self._is_glossary or term in self._mentioned):
                self._mentioned.add(term)
                yield start, term, is_defining

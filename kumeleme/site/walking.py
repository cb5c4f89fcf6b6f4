"""Steps through a page's HTML for changes that must leave the rest exactly as it was."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_MARKUP = re.compile(
    r"<!--.*?-->|<(script|style|svg|math|textarea)\b.*?</\1>"
    r"""|<(/?)([a-z][\w-]*)((?:"[^"]*"|'[^']*'|[^'">])*)>""",
    re.DOTALL | re.IGNORECASE,
)
_VOID = {
    "area",
    "br",
    "col",
    "embed",
    "hr",
    "img",
    "input",
    "link",
    "meta",
    "source",
    "track",
    "wbr",
}


class Element(NamedTuple):
    name: str
    attributes: str

    def get(self, attribute: str) -> str:
        found = re.search(rf"""\s{attribute}=(?:"([^"]*)"|'([^']*)'|(\S+))""", self.attributes)
        return found[found.lastindex or 1] if found else ""

    @property
    def classes(self) -> list[str]:
        return self.get("class").split()

    @property
    def level(self) -> int:
        """Of a heading; 0 for anything else."""
        return int(self.name[1]) if re.fullmatch("h[1-6]", self.name) else 0


class Piece(NamedTuple):
    markup: str
    within: tuple[Element, ...]
    """From the outermost. A tag is not within its own element."""
    opens: Element | None = None
    is_text: bool = False


def pieces(markup: str) -> Iterator[Piece]:
    """Joined again, they are the markup."""
    within: tuple[Element, ...] = ()
    at = 0
    for tag in _MARKUP.finditer(markup):
        yield Piece(markup[at : tag.start()], within, is_text=True)
        at, name = tag.end(), (tag[3] or "").lower()
        if tag[2]:
            opened = [depth for depth, element in enumerate(within) if element.name == name]
            within = within[: opened[-1]] if opened else within
        element = Element(name, tag[4]) if name and not tag[2] else None
        yield Piece(tag[0], within, element)
        if element and name not in _VOID:
            within = (*within, element)
    yield Piece(markup[at:], within, is_text=True)

"""The typefaces that set the page, the figures and every PDF."""

from importlib.resources import files
from itertools import product
from pathlib import Path
from typing import NamedTuple

SERIF, SANS = "Source Serif Pro", "Source Sans Pro"
_CUTS = {
    (False, False): "Regular",
    (False, True): "It",
    (True, False): "Semibold",
    (True, True): "SemiboldIt",
}


class Face(NamedTuple):
    """Bold is set in the semibold, which stands out without blackening the page."""

    family: str
    is_bold: bool = False
    is_italic: bool = False

    @property
    def file(self) -> Path:
        # Not the TrueType twin, in which % and some digits take the width of one of their pieces.
        package = f"font_{self.family.lower().replace(' ', '_')}"
        name = f"{self.family.replace(' ', '')}-{_CUTS[self.is_bold, self.is_italic]}.otf"
        return Path(str(files(package)), "files", name)

    @property
    def license(self) -> Path:
        return self.file.with_name("LICENSE.txt")

    @property
    def weight(self) -> int:
        return 700 if self.is_bold else 400

    @property
    def style(self) -> str:
        return "italic" if self.is_italic else "normal"


FACES = tuple(Face(family, *cut) for family, cut in product((SERIF, SANS), _CUTS))

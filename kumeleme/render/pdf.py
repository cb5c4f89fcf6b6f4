"""Typst source into a tagged PDF, with no system package and no system font."""

import re
import shutil
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import typst

from kumeleme.errors import InputError
from kumeleme.figures.faces import FACES

_STYLE = Path(__file__).with_name("style.typ")
# The other control characters show as nothing on a screen, and no font has them.
_ESCAPES: dict[int, str | None] = {
    **dict.fromkeys(range(32)),
    **{ord(c): f"\\u{{{ord(c):x}}}" for c in "\t\n\v\f\r"},
    **{ord(c): f"\\{c}" for c in '\\"'},
}
_SYMBOLS = re.compile(
    "[\u2300-\u2bff\U0001f000-\U0001faff][\u2300-\u2bff\U0001f000-\U0001faff\u200d\ufe0f]*"
)
_LOOKALIKES = str.maketrans("✅❌❎⭐❗❓➕➖⭕⬛⬜", "✔✘✘★!?+−◯■□", "\ufe0f")


class PrintError(InputError):
    """`needle` is text by which its cause can be found in the source."""

    def __init__(self, message: str, needle: str = "") -> None:
        super().__init__(message)
        self.needle = needle


def string(text: str) -> str:
    """A Typst string literal: whatever it holds stays text."""
    return f'"{text.translate(_ESCAPES)}"'


def array(items: Iterable[str]) -> str:
    """A Typst array of items that are Typst source already."""
    return f"({''.join(f'{item},' for item in items)})"


def _figure_fonts() -> str:
    """The figures' font comes with matplotlib, which need not be imported for that."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    return str(Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf")


@cache
def drawable() -> frozenset[str]:
    """The characters of the last font tried. PDF/UA forbids one that no font can draw."""
    from matplotlib.ft2font import FT2Font

    font = FT2Font(str(Path(_figure_fonts(), "DejaVuSans.ttf")))
    return frozenset(map(chr, font.get_charmap()))


def _emoji(run: re.Match[str]) -> str:
    """No font here has the coloured ones, so one prints as a plain sign or as its name."""
    if drawable().issuperset(plain := run[0].translate(_LOOKALIKES)):
        return plain
    import emoji

    def name(sign: str, data: Mapping[str, str]) -> str:
        if drawable().issuperset(plain := sign.translate(_LOOKALIKES)):
            return plain
        return f"[{data.get('tr', data['en']).strip(':').replace('_', ' ')}]".replace('"', "”")

    emoji.config.load_language("tr")
    return emoji.replace_emoji(run[0], name)


def with_emoji_spelled(source: str) -> str:
    return _SYMBOLS.sub(_emoji, source)


def _failure(message: str) -> PrintError:
    if lacking := re.search(r'the text [`"]+(.+?)[`"]+ could not be displayed', message):
        sign = re.sub(r"\\u\{(\w+)\}", lambda code: chr(int(code[1], 16)), lacking[1])
        return PrintError(
            f"Kitabın yazı tiplerinde “{sign}” (U+{ord(sign[0]):04X}) yok. Onu sil ya da "
            "içeren bir yazı tipini (.ttf, .otf) docs klasörüne koy.",
            sign,
        )
    return PrintError(f"PDF dizilemedi: {message}")


def compile_pdf(source: str, files: Mapping[str, bytes], fonts: Sequence[Path] = ()) -> bytes:
    """`source` sees everything in `style.typ`, and `files` by name. The result is repeatable.

    `fonts` are folders in which to look for characters that ours lack.
    """
    with tempfile.TemporaryDirectory() as folder:
        main = f'#import "style.typ": *\n{source}'.encode()
        for name, data in {"style.typ": _STYLE.read_bytes(), "main.typ": main, **files}.items():
            Path(folder, name).write_bytes(data)
        # Typst takes whole folders, and matplotlib's has a font that draws a box for any letter.
        for family in ("DejaVuSans[.-]*", "DejaVuSansMono*", "STIXGeneral*"):
            for font in Path(_figure_fonts()).glob(family):
                shutil.copyfile(font, Path(folder, font.name))
        for face in FACES:
            shutil.copyfile(face.file, Path(folder, face.file.name))
        try:
            pdf, warnings = typst.compile_with_warnings(
                str(Path(folder, "main.typ")),
                font_paths=[folder, *map(str, fonts)],
                ignore_system_fonts=True,
                pdf_standards=["ua-1"],
            )
        except typst.TypstError as error:
            raise _failure(error.message) from None
    # Typst only warns when it leaves content out.
    if dropped := [each.message for each in warnings if "was ignored" in each.message]:
        raise _failure(dropped[0])
    return pdf

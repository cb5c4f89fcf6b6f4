"""A page as prose and code cells, whether it was written as Markdown or as a notebook."""

import difflib
import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

import yaml

from kumeleme.errors import InputError, Place
from kumeleme.render.markup import plain_title
from kumeleme.turkish import fold

LESSONS, NOTEBOOKS = "dersler", "defterler"
FENCE = (
    r"^(?P<indent>[ ]*)(?P<ticks>```+|~~~+)(?P<language>[^\n`]*)\n"
    r"(?P<code>(?:.*\n)*?)(?P=indent)(?P=ticks)[ ]*$"
)
_VERBATIM = rf"{FENCE}|<!--(?s:.*?)-->"
_SUFFIX = r"(?P<gap>[*$]*)(?P<apostrophe>['’]?)(?P<suffix>[^\W\d_¹²³⁰-⁹₀-₉]*)"
TOKEN = re.compile(
    rf"{_VERBATIM}|(?P<span>(?P<quote>`+)[^\n]+?(?P=quote))"
    rf"|\{{\{{(?!\{{) *(?P<words>[^{{}}\n]+?) *\}}\}}{_SUFFIX}|(?P<stray>\{{\{{ | \}}\}})",
    re.MULTILINE,
)
"""A directive, half of one, or a stretch in which neither counts."""
FENCE_OR_MARK = re.compile(rf"{_VERBATIM}|^(?P<margin>[ ]*):::+(?P<mark>.*)$", re.MULTILINE)
_TITLE = re.compile(r"^# +(.+)|^(\S.*)\n=+ *$", re.MULTILINE)
_TITLE_END = re.compile(r" +(#+|\{:? *[#.][^{}]*\}) *$")
_ALT = re.compile(r"^# alt: (.+)", re.MULTILINE)
_OPENING = re.compile(r'(\S+) +([\w.-]+)(?: +["“]?(.*?)["”]?)?')
_WRITTEN = ("alistirma", "defter", "kodlama")
_HOW_TO_OPEN = (
    'Blok şöyle açılır: ::: alistirma kimlik "Başlık". '
    "Öteki türler defter ve kodlama; her biri tek bir ::: satırıyla kapanır."
)
_AFTER_A_BLOCK = re.compile(
    rf"{_VERBATIM}|^(?P<next> *:::+ *(?!her\b)[^\s:]|##? (?!.*\{{#)|\{{\{{ *yanitlar)", re.MULTILINE
)
_CHOICES: dict[str, tuple[object, ...]] = {"calistir": (True, False), "sayilar": ("serbest",)}
_FENCE_TAGS = {"gizle": "remove-cell", "kodsuz": "remove-input"}
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*\n", re.DOTALL)


def _usual_tags(*things: str) -> frozenset[str]:
    return frozenset(f"{v}{s}{t}" for v in ("remove", "hide") for s in "_-" for t in things)


@dataclass(frozen=True)
class Jupyter:
    """How a page's code is run and shown. A notebook's comes from mkdocs-jupyter's options."""

    execute: bool = True
    allow_errors: bool = False
    kernel_name: str = ""
    show_input: bool = True
    remove_cell_tags: frozenset[str] = _usual_tags("cell")
    remove_input_tags: frozenset[str] = _usual_tags("input", "code")
    remove_all_outputs_tags: frozenset[str] = _usual_tags("output", "outputs")
    remove_single_output_tags: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Cell:
    code: str
    place: Place
    """Of its first line."""
    tags: frozenset[str] = frozenset()
    saved_outputs: Sequence[Mapping[str, Any]] = ()

    @property
    def alt(self) -> tuple[str, Place]:
        """What its `# alt:` line says of its plots."""
        found = _ALT.search(self.code)
        above = self.code.count("\n", 0, found.start()) if found else 0
        return found[1] if found else "", self.place.below(above)


@dataclass(frozen=True)
class Written:
    """A `:::` block or a figure's fence. The directive that asks for it stands in its place."""

    kind: str
    id: str
    title: str
    text: str
    place: Place = field(compare=False)
    """Of its opening line. Not compared, so that a preview survives a line added above."""


@dataclass(frozen=True, eq=False)
class Source:
    uri: str
    """The path under `docs`."""
    url: str
    """The page's file from the site's root: `a/b.html`, or `a/b/index.html`."""
    file: Path
    meta: dict[str, Any]
    lines: tuple[str, ...]
    """The prose. A code cell's line holds its indent alone."""
    places: tuple[Place, ...]
    """Of each line."""
    cells: dict[int, Cell]
    """By line."""
    written: dict[int, Written]
    """By line."""
    errors: Sequence[InputError]
    is_notebook: bool = False
    jupyter: Jupyter = field(default_factory=Jupyter)
    kernelspec: Mapping[str, Any] = field(default_factory=dict)
    filled_title: str = ""
    """With its directives' values, once they are known."""

    @property
    def name(self) -> str:
        return PurePosixPath(self.uri).stem

    @property
    def is_lesson(self) -> bool:
        return _is_lesson(self.uri)

    @property
    def is_computed(self) -> bool:
        """Whether its code runs and `{{ ad }}` is a value. Any other page is the user's own."""
        return self.is_notebook or _is_computed(self.uri, self.meta)

    @property
    def description(self) -> str:
        return str(self.meta.get("description") or "")

    @property
    def has_free_numbers(self) -> bool:
        return self.meta.get("sayilar") == "serbest"

    @property
    def is_commonmark(self) -> bool:
        """Whether its prose was written in Jupyter, whose Markdown is not the site's."""
        return self.is_notebook and self.file.suffix != ".py"

    @property
    def is_python(self) -> bool:
        return str(self.kernelspec.get("language", "python")).lower().startswith("python")

    @cached_property
    def title(self) -> str:
        """As plain text, for the places that name the page."""
        return plain_title(self.heading)

    @cached_property
    def heading(self) -> str:
        """The title as Markdown."""
        prose = re.sub(_VERBATIM, "", "\n".join(self.lines), flags=re.MULTILINE)
        if not (heading := _TITLE.search(prose)):
            return str(self.meta.get("title") or self.name)
        return self.filled_title or _TITLE_END.sub("", heading[1] or heading[2]).strip()

    def place(self, line: int) -> Place:
        """Of one of `lines`, counted from 0."""
        return self.places[min(line, len(self.places) - 1)]

    def place_of_key(self, key: str) -> Place:
        """In the front matter."""
        before, found, _ = self.file.read_text(encoding="utf-8-sig").partition(f"\n{key}:")
        return Place(self.file, before.count("\n") + 2 if found else 1)

    def stretches(self) -> Iterator[tuple[int, str]]:
        """The prose before, between and after the cells, each stretch with its first line."""
        start = 0
        for end in (*self.cells, len(self.lines)):
            yield start, "\n".join(self.lines[start:end])
            start = end + 1

    def written_in(self, start: int, text: str) -> list[Written]:
        """The blocks of one stretch."""
        end = start + text.count("\n")
        return [each for line, each in self.written.items() if start <= line <= end]

    def asked(self, directive: str) -> list[str]:
        """What the page names with this directive, in order."""
        tokens = (token for _, text in self.stretches() for token in TOKEN.finditer(text))
        words = ((token["words"] or "").split() for token in tokens)
        return [" ".join(each[1:]) for each in words if each[:1] == [directive]]


def _is_lesson(uri: str) -> bool:
    return uri == f"{LESSONS}/{PurePosixPath(uri).stem}.md"


def _is_computed(uri: str, meta: Mapping[str, Any]) -> bool:
    return _is_lesson(uri) or meta.get("calistir") is True or "ders" in meta


class _Lines:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.places: list[Place] = []
        self.cells: dict[int, Cell] = {}
        self.written: dict[int, Written] = {}
        self.errors: list[InputError] = []

    def prose(self, text: str, place: Place) -> None:
        for offset, line in enumerate(text.split("\n")):
            self.lines.append(line)
            self.places.append(place.below(offset))

    def cell(self, cell: Cell, indent: str = "") -> None:
        self.cells[len(self.lines) + 1] = cell
        self.lines += ["", indent, ""]
        self.places += [cell.place] * 3

    def block(self, written: Written, indent: str) -> None:
        self.written[len(self.lines) + 1] = written
        self.lines += ["", f"{indent}{{{{ {written.kind} {written.id} }}}}", ""]
        self.places += [written.place] * 3

    def source(self, uri: str, url: str, file: Path, meta: dict[str, Any], **rest: Any) -> Source:
        places = tuple(self.places) or (Place(file, 1),)
        lines = tuple(self.lines)
        return Source(
            uri, url, file, meta, lines, places, self.cells, self.written, self.errors, **rest
        )


def _front_matter(uri: str, file: Path, text: str) -> tuple[dict[str, Any], int]:
    """What it says, and where it ends."""
    header = _FRONT_MATTER.match(text)
    try:
        meta = (yaml.safe_load(header[1]) or {}) if header else {}
    except yaml.YAMLError:
        meta = None
    if not isinstance(meta, dict):
        if header and not (_is_lesson(uri) or re.search("(?m)^(calistir|ders|kitap):", header[1])):
            return {}, 0  # as MkDocs has it
        raise Place(file, 1).error(
            "Sayfanın başındaki --- bölümü okunamıyor. "
            "İki nokta içeren ya da {{ ile başlayan bir değeri tırnağa al."
        )
    for key, allowed in _CHOICES.items():
        spelt = next((each for each in meta if fold(str(each)) == key), key)
        if spelt != key or meta.get(key, allowed[0]) not in allowed:
            line = text.partition(f"{spelt}:")[0].count("\n") + 1
            raise Place(file, line).error(f"Şöyle yaz: {key}: {str(allowed[0]).lower()}")
    return meta, header.end() if header else 0


def python_options(fence: re.Match[str]) -> dict[str, str] | None:
    """None for a fence that is only shown: another language, or one with Material's `title=`."""
    language, *words = (fence["language"] or "").split() or [""]
    options = {fold(name): value for name, _, value in (word.partition("=") for word in words)}
    is_materials = words and ("=" in words[0] or "{" in words[0]) and "sekil" not in options
    return options if language == "python" and not is_materials else None


def _add_fence(page: _Lines, fence: re.Match[str], options: dict[str, str], place: Place) -> None:
    code, indent = textwrap.dedent(fence["code"]).rstrip(), fence["indent"]
    id = options.get("sekil", "").strip('"')
    if not options.keys() <= ({"sekil"} if id else _FENCE_TAGS.keys()):
        advice = "python sözcüğünden sonra şunlardan biri gelebilir: gizle, kodsuz, sekil=kimlik."
        page.errors.append(place.error(advice))
    if id:
        page.block(Written("sekil", id, "", code, place), indent)
    else:
        tags = frozenset(tag for word, tag in _FENCE_TAGS.items() if word in options)
        page.cell(Cell(code, place.below(1), tags), indent)


def closing_mark(marks: Iterator[re.Match[str]]) -> re.Match[str] | None:
    """The `:::` that closes the block just opened, in which `::: her` may open others."""
    for mark in (each for each in marks if each["mark"] is not None):
        if not mark["mark"].strip():
            return mark
        if fold(mark["mark"].split()[0]) != "her" or not closing_mark(marks):
            break
    return None


def _is_ours(mark: str) -> bool:
    """Other plugins write `:::` too; a misspelt block of ours must not publish its solutions."""
    words = fold(mark).split()
    return not words or bool(difflib.get_close_matches(words[0], [*_WRITTEN, "soru"], cutoff=0.75))


def _likely_end(opening: re.Match[str]) -> int:
    """Of a block that does not close: where the next block, section or the answers begin."""
    for found in _AFTER_A_BLOCK.finditer(opening.string, opening.end()):
        if found["next"]:
            return found.start()
    return len(opening.string)


def _add_block(page: _Lines, found: re.Match[str], place: Place) -> int:
    """Returns where the page goes on. It does so after a fault too, so that all are told."""
    text, mark = found.string, found["mark"].strip()
    closing = closing_mark(FENCE_OR_MARK.finditer(text, found.end())) if mark else found
    end = closing.start() if closing else _likely_end(found)
    opening = _OPENING.fullmatch(mark)
    if not opening or fold(opening[1]) not in _WRITTEN:
        page.errors.append(place.error(_HOW_TO_OPEN))
    else:
        if not closing:
            page.errors.append(place.error("Bu blok kapanmıyor. Bittiği yere ::: satırını ekle."))
        body = textwrap.dedent(text[found.end() + 1 : end])
        written = Written(fold(opening[1]), opening[2], opening[3] or "", body, place)
        page.block(written, found["margin"])
    return closing.end() + 1 if closing else end


def _page(uri: str, url: str, file: Path, text: str) -> Source:
    def place(offset: int) -> Place:
        return Place(file, text.count("\n", 0, offset) + 1)

    def prose_before(found: re.Match[str]) -> None:
        page.prose(text[at : found.start()].removesuffix("\n"), place(at))

    (meta, at), page = _front_matter(uri, file, text), _Lines()
    searched = at if _is_computed(uri, meta) else len(text)
    while found := FENCE_OR_MARK.search(text, searched):
        here, searched = place(found.start()), found.end()
        if (options := python_options(found)) is not None:
            prose_before(found)
            _add_fence(page, found, options, here)
            at = searched = found.end() + 1
        elif found["mark"] is not None and _is_ours(found["mark"]):
            prose_before(found)
            at = searched = _add_block(page, found, here)
    page.prose(text[at:], place(at))
    return page.source(uri, url, file, meta)


def _cell_places(file: Path, text: str, cells: Sequence[Any]) -> Iterator[Place]:
    written, at = text.split("\n"), 0
    for number, cell in enumerate(cells, 1):
        if file.suffix == ".ipynb":
            yield Place(file, 1, number)
        else:
            first, *rest = cell.source.split("\n")
            at = next((i for i in range(at, len(written)) if written[i].endswith(first)), at)
            yield Place(file, at + 1)
            at += len(rest) + 1


def _with_attachments(cell: Any) -> str:
    text: str = cell.source
    for name, bundle in cell.get("attachments", {}).items():
        for mime, data in bundle.items():
            address = f"data:{mime};base64,{''.join(data.split())}"
            for spelled in (name, quote(name)):
                text = text.replace(f"attachment:{spelled}", address)
    return text


def _notebook(uri: str, url: str, file: Path, text: str, jupyter: Jupyter) -> Source:
    import jupytext

    try:
        notebook = jupytext.reads(text, fmt=file.suffix[1:], as_version=4)
        cells = [
            (c.cell_type, c.source, frozenset(c.metadata.get("tags", ()))) for c in notebook.cells
        ]
    except Exception:  # a damaged file makes the readers raise nearly anything
        raise Place(file, 1).error(
            "Defter okunamıyor; dosya bozuk olabilir. Onu Jupyter'de açıp yeniden kaydet."
        ) from None
    page, places = _Lines(), _cell_places(file, text, notebook.cells)
    for cell, (kind, source, tags), place in zip(notebook.cells, cells, places, strict=True):
        if not source.strip():
            continue
        if kind == "code":
            page.cell(Cell(source, place, tags, cell.get("outputs", ())))
        elif tags & (jupyter.remove_cell_tags | jupyter.remove_input_tags):
            continue
        elif kind == "markdown":
            page.prose(f"{_with_attachments(cell)}\n", place)
        elif not source.startswith("---\n"):  # which holds another tool's settings
            page.prose(f"~~~~~text\n{source}\n~~~~~\n", place)
    meta, _ = _front_matter(uri, file, text)
    kernelspec = notebook.metadata.get("kernelspec", {})
    return page.source(
        uri, url, file, meta, is_notebook=True, jupyter=jupyter, kernelspec=kernelspec
    )


@lru_cache(maxsize=256)
def _parse(uri: str, url: str, file: Path, text: str, jupyter: Jupyter | None) -> Source:
    return _notebook(uri, url, file, text, jupyter) if jupyter else _page(uri, url, file, text)


def read_source(uri: str, url: str, file: Path, jupyter: Jupyter | None = None) -> Source:
    """With `jupyter`, the file is a notebook."""
    try:
        return _parse(uri, url, file, file.read_text(encoding="utf-8-sig"), jupyter)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Place(file, line).error("Dosya UTF-8 olarak kaydedilmemiş.") from None

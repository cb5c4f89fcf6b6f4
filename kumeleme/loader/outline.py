"""The text of a `:::` block, read into fields and questions. Nothing is evaluated here."""

import difflib
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from kumeleme.errors import Place
from kumeleme.loader.pages import FENCE_OR_MARK, Written, closing_mark, python_options
from kumeleme.turkish import fold, listing

PROSE, CODE, FIGURE, OPTION = "prose", "code", "figure", "option"
_QUESTION = (
    *("Yanıt", "Kümeler", "Seçenekler", "Basamak", "Taşı", "Koordinatlar"),
    *("İpucu", "Hata", "Çözüm", "Yer", "Ayar"),
)
_LABELS = {
    "alistirma": ("Veri", "Varyant", "Koordinatlar"),
    "soru": _QUESTION,
    "kodlama": ("Başlangıç", "Çözüm", "Girdiler", "İpucu", "Hata", "Ayar"),
    "defter": (),
}
_ONE_LINE = {fold(label) for labels in _LABELS.values() for label in labels} - {
    *("ipucu", "hata", "cozum")
}
_REPEATED = ("yanit", "kumeler", "tasi", "ipucu", "hata")
_FIELD = re.compile(r" *(?P<label>[^\W\d]+)(?: +`(?P<about>[^`]+)`)? ?:(?: +|$)(?P<text>.*)")
_HEADING = re.compile(r"#+ +(?P<title>.*?)(?: *\{:? *#(?P<id>.+?) ?\})? *")
_OPTION = re.compile(r"[-*+] \[(?P<tick>[ xX])\] +(?P<text>.*)")
_FIGURE_TEXT = re.compile(r"^# *(alt|ba[sş]l[iı]k) *: *(.*)", re.MULTILINE | re.IGNORECASE)
_LOOP = re.compile(r" *her +`(?P<target>.+?) in (?P<items>.+)` *", re.IGNORECASE)


@dataclass(frozen=True)
class Field:
    label: str
    """ASCII-folded; or `PROSE`, `CODE`, `FIGURE` or `OPTION`."""
    text: str
    place: Place
    about: str = ""
    """A mistake's answer, an option's tick, or a figure's id."""


@dataclass
class Section:
    """A block, a question in it, or a `::: her` loop, whose `id` takes each item of its `title`."""

    kind: str
    id: str
    title: str
    place: Place
    fields: list[Field] = field(default_factory=list)
    inner: list["Section"] = field(default_factory=list)

    def all(self, *labels: str) -> list[Field]:
        return [each for each in self.fields if each.label in labels]

    def one(self, label: str) -> Field | None:
        return next(iter(self.all(label)), None)

    def add(self, new: Field) -> None:
        if new.label not in (PROSE, CODE, FIGURE, OPTION, *_REPEATED) and self.one(new.label):
            raise new.place.error("Bu alan burada ikinci kez yazılmış.")
        self.fields.append(new)

    def go_on(self, line: str, place: Place) -> None:
        """A line with no label belongs to the text before it."""
        index = len(self.fields) - 1
        while index >= 0 and self.fields[index].label in (CODE, FIGURE):
            index -= 1
        last = self.fields[index] if index >= 0 else None
        is_over = last and last.label == OPTION and last.text.endswith("\n") and line[:1].strip()
        if last and last.label not in _ONE_LINE and not is_over:
            # Empty lines stand for the code between, so that each line keeps its number.
            gap = place.line - last.place.line - last.text.count("\n")
            self.fields[index] = replace(last, text=last.text + "\n" * gap + line)
        elif line.strip():
            if self.all("ipucu", "hata", "cozum"):
                raise place.error("Bu satır hiçbir alana ait değil. Sorunun metnini en başa yaz.")
            self.add(Field(PROSE, line, place))

    def prose(self) -> Iterator[tuple[str, Place]]:
        """All that a reader will see."""
        if self.kind != "her":
            yield self.title, self.place
        for each in self.fields:
            if each.label == FIGURE:
                yield from (text for _, text in figure_texts(each))
            elif each.label not in (CODE, *_ONE_LINE):
                yield each.text, each.place
        for section in self.inner:
            yield from section.prose()


def figure_texts(figure: Field) -> Iterator[tuple[str, tuple[str, Place]]]:
    """Its `# alt:` and `# baslik:` lines."""
    for found in _FIGURE_TEXT.finditer(figure.text):
        place = figure.place.below(figure.text.count("\n", 0, found.start()))
        yield fold(found[1]), (found[2], place)


def _read_line(block: Section, line: str, place: Place) -> None:
    section = block.inner[-1] if block.inner else block
    if block.kind in ("alistirma", "her") and (heading := _HEADING.fullmatch(line)):
        if not heading["id"]:
            raise place.error("Sorunun başlığı kimliğiyle biter: ### Başlık {#alistirma.soru}")
        block.inner.append(Section("soru", heading["id"], heading["title"], place))
        return
    if section.kind == "her":
        if line.strip():
            raise place.error("Burada yeni bir soru başlamalı: ### Başlık {#alistirma.soru}")
        return
    labels = {fold(label): label for label in _LABELS[section.kind]}
    found = _FIELD.fullmatch(line)
    label = fold(found["label"]) if found else ""
    if found and label in labels:
        if found["about"] and label != "hata":
            raise place.error(f"İki nokta alanın adından hemen sonra gelir: “{labels[label]}: …”.")
        section.add(Field(label, found["text"].strip(), place, found["about"] or ""))
    elif found and labels and _is_a_slip(found, labels):
        raise place.error(
            f"“{found['label']}” burada bir alan değil. Buraya şunlar yazılabilir: "
            f"{listing(labels.values())}. Satır düz metinse iki noktayı &#58; diye yaz."
        )
    elif "hata" in labels and re.match(r" *Hata (`|\{\{)", line):
        raise place.error("Bilinen hata şöyle yazılır: Hata `yanlış yanıt`: Açıklama.")
    elif section.kind == "soru" and (option := _OPTION.fullmatch(line)):
        section.add(Field(OPTION, option["text"], place, option["tick"].strip()))
    else:
        section.go_on(line, place)


def _is_a_slip(found: re.Match[str], labels: dict[str, str]) -> bool:
    """Taken for prose, a misspelt `Çözüm:` would print the solution in the question."""
    label = fold(found["label"])
    is_code = re.fullmatch("`[^`]+`", found["text"].strip())
    likely = [*labels, *(("cevap", "cozum", "yanit", "ipucu", "ipuclari") if labels else ())]
    is_close = difflib.get_close_matches(label, likely, cutoff=0.8)
    return found["label"][0].isupper() and bool(is_close or (is_code and label in _ONE_LINE))


def _read(block: Section, text: str, first: Place) -> Section:
    def place(offset: int) -> Place:
        return first.below(text.count("\n", 0, offset))

    def lines(start: int, end: int) -> None:
        for number, line in enumerate(text[start:end].splitlines()):
            _read_line(block, line, place(start).below(number))

    at, marks = 0, FENCE_OR_MARK.finditer(text)
    for found in marks:
        if found[0].startswith("<!--") and "\n" not in found[0]:
            continue
        lines(at, found.start())
        here, at = place(found.start()), found.end() + 1
        section = block.inner[-1] if block.inner else block
        if found["mark"] is not None:
            loop, closing = _LOOP.fullmatch(found["mark"]), closing_mark(marks)
            if not (loop and closing and block.kind in ("alistirma", "her")):
                raise here.error("Yinelenen sorular şöyle açılır: ::: her `ad in liste`")
            inner = Section("her", loop["target"], loop["items"], here)
            block.inner.append(_read(inner, text[at : closing.start()], here.below(1)))
            at = closing.end() + 1
        elif (options := python_options(found)) is None:
            section.go_on(found[0], here)
        elif section is not block and section.kind == "her":
            raise here.error("Bu kodu bir sorunun başlığından sonraya yaz.")
        elif options.keys() - {"sekil", "gizle"}:
            raise here.error("Bloktaki python kodu gizlidir. Gösterilecek kodu py diye işaretle.")
        else:
            code, id = textwrap.dedent(found["code"]), options.get("sekil", "").strip('"')
            section.add(Field(FIGURE if id else CODE, code, here.below(1), id))
    lines(at, len(text))
    return block


def outline(written: Written) -> Section:
    block = Section(written.kind, written.id, written.title, written.place)
    if written.kind == "sekil":
        block.add(Field(FIGURE, written.text, written.place.below(1), written.id))
        return block
    if written.kind != "defter" and not written.title:
        raise written.place.error(f'Başlık eksik: ::: {written.kind} {written.id} "Başlık"')
    return _read(block, written.text, written.place.below(1))

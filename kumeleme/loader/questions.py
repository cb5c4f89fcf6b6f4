"""What a page wrote out, as the same `Exercise`, `Figure`, `Note` or `Coding` as a module's."""

import ast
import re
import textwrap
from collections.abc import Iterator
from contextlib import chdir, redirect_stdout
from dataclasses import fields
from typing import Any

import numpy as np

from kumeleme import authoring as a
from kumeleme.authoring.parts import Markdown
from kumeleme.errors import InputError, Place, PlacedError, fail_on
from kumeleme.loader import inline
from kumeleme.loader.names import Scope, evaluate, execute, parsed, placed, suggestion
from kumeleme.loader.outline import (
    CODE,
    FIGURE,
    OPTION,
    PROSE,
    Field,
    Section,
    figure_texts,
    outline,
)
from kumeleme.loader.pages import Written

_EXPRESSION = re.compile(r"(?:`([^`]+)`|\{\{ *([^{}]+?) *\}\})(?: +(.*))?")
Declared = a.Exercise | a.Varied[Any] | a.Figure | a.Note | a.Coding


def declared(written: Written, page: Scope) -> Declared:
    block, scope = outline(written), page.as_it_stands(f"{written.title} {written.text}")
    with placed(written.place):
        if block.kind == "alistirma":
            return _varied(block, scope)
        reading = _Reading(block, scope)
        made: Declared
        if block.kind == "sekil":
            made = reading.figure(block.fields[0])
        elif block.kind == "defter":
            made = a.Note(block.id, reading.markdown(PROSE), block.place)
        else:
            made = reading.coding()
        reading.finish(has_figure=False)
        return made


def _varied(block: Section, scope: Scope) -> a.Exercise | a.Varied[Any]:
    data, vary = block.one("veri"), block.one("varyant")
    if not data:
        if vary:
            raise vary.place.error("Varyantın değiştireceği sayıları da yaz: Veri: `a, b = 3, 4`")
        return _exercise(block, scope.inner())
    target, _, given = _expression(data).partition("=")
    if not (parsed(target) and parsed(given)):
        raise data.place.error("Veri, adlarıyla birlikte yazılır: Veri: `a, b = 3, 4`")

    def build(values: Any) -> a.Exercise:
        # A variant is built long after the page has run, and from any folder.
        with chdir(block.place.file.parent), redirect_stdout(None):
            return _exercise(block, _bound(scope, target, values, (vary or data).place))

    with placed(data.place):
        original = evaluate(given, scope)
    if not vary:
        return build(original)
    throw = _expression(vary)

    def draw(dice: a.Dice) -> Any:
        thrown = scope.inner()
        thrown["zar"] = dice
        with placed(vary.place):
            values = evaluate(throw, thrown)
            return values(dice) if callable(values) else values

    return a.Varied(build, original, draw)


def _bound(scope: Scope, target: str, values: Any, place: Place) -> Scope:
    inner = scope.inner()
    inner["__values__"] = values
    execute(f"{target.strip()} = __values__", place, inner)
    return inner


def _exercise(block: Section, scope: Scope) -> a.Exercise:
    reading = _Reading(block, scope)
    title, intro = reading.plain(block.title, block.place), reading.markdown(PROSE)
    parts = list(_parts(block, scope, reading.errors))
    figure = reading.finish()
    if not parts:
        raise block.place.error("Alıştırmada soru yok. Şöyle başlat: ### Başlık {#alistirma.soru}")
    return a.Exercise(
        block.id,
        title,
        intro=intro,
        parts=parts,
        figure=figure,
        coordinates=reading.coordinates(),
        place=block.place,
    )


def _parts(block: Section, scope: Scope, errors: list[InputError]) -> Iterator[a.Part]:
    for section in block.inner:
        try:
            with placed(section.place):
                if section.kind == "soru":
                    yield _Reading(section, scope).part()
                    continue
                for item in evaluate(section.title, scope):
                    inner = _bound(scope, section.id, item, section.place)
                    _Reading(section, inner).finish(has_figure=False)
                    yield from _parts(section, inner, errors)
        except InputError as error:
            errors.append(error)


def _expression(field: Field) -> str:
    found = _EXPRESSION.fullmatch(field.text.strip())
    if not found or found[3]:
        raise field.place.error("Buraya ters tırnak içinde tek bir Python ifadesi yaz: `ad` gibi.")
    return found[1] or found[2]


def _each(value: Any) -> list[Any]:
    """A generator gives any number of things, and None gives none."""
    return list(value) if isinstance(value, Iterator) else [] if value is None else [value]


class _Reading:
    """One section with one set of numbers. Its code runs first, so its text may stand anywhere."""

    def __init__(self, section: Section, scope: Scope) -> None:
        self.section, self.scope = section, scope
        self.errors: list[InputError] = []
        self.figures: list[tuple[a.Figure, Place]] = []
        for code in section.all(CODE):
            execute(code.text, code.place, scope)
        if section.kind != "sekil":
            self.figures += [(self.figure(each), each.place) for each in section.all(FIGURE)]

    def finish(self, has_figure: bool = True) -> a.Figure | None:
        """Raises all that went wrong, or gives the section's figure."""
        solution = self.section.one("cozum")
        for index, (_, place) in enumerate(self.figures):
            is_early = self.section.kind == "soru" and solution and place.line < solution.place.line
            if index or is_early or not has_figure:
                advice = "Alıştırmanın girişinde bir, her sorunun çözümünde de bir şekil olabilir."
                self.errors.append(place.error(advice))
        try:
            fail_on(self.errors)
        except InputError as error:
            raise PlacedError(error) from None
        return self.figures[0][0] if self.figures else None

    def value(self, field: Field, expression: str = "") -> Any:
        with placed(field.place):
            return evaluate(expression or _expression(field), self.scope)

    def filled(self, text: str, place: Place) -> str:
        def directive(token: re.Match[str]) -> str:
            if not (token["words"] or token["stray"]):
                return token[0]
            here = place.below(text.count("\n", 0, token.start()))
            try:
                return self._directive(token, here)
            except InputError as error:
                self.errors.append(here.error(error))
                return "…"

        first, _, rest = inline.replaced(text, directive).partition("\n")
        # What follows `Hata: …` under an option is indented with it.
        is_hanging = first.strip() and not first.startswith(("!!!", "???", "===", "-", "*"))
        return f"{first}\n{textwrap.dedent(rest) if is_hanging else rest}".strip()

    def _directive(self, token: re.Match[str], place: Place) -> str:
        inline.refuse_stray(token)
        name, rest = inline.keyword(token["words"]), token["words"].partition(" ")[2]
        if name == "duz":
            return inline.in_place(token, None)
        if name == "sekil":
            if not isinstance(figure := evaluate(rest, self.scope, "şekil"), a.Figure):
                raise InputError(f"“{rest}” bir şekil (Figure) değil.")
            self.figures.append((figure, place))
            return ""
        if not (ask := inline.ask_of(token["words"])):
            raise InputError(f"“{name}” yönergesi bir bloğun içinde kullanılamaz.")
        if ask.kind == inline.VALUE:
            inline.check_spelling(token["words"], inline.KEYWORDS)
        answer = ask.answer(self.scope)
        if isinstance(answer, a.Table):
            return f"\n\n{answer.caption}{answer}" if answer.caption else str(answer)
        if answer is False:
            raise InputError(f"“{ask.expression}” savı doğru çıkmıyor.")
        return inline.trailing(token) if answer is True else inline.in_place(token, answer)

    def plain(self, text: str, place: Place) -> str:
        return re.sub(r"\s*\n\s*", " ", self.filled(text, place))

    def markdown(self, label: str) -> str:
        return "\n\n".join(self.filled(each.text, each.place) for each in self.section.all(label))

    def hints(self) -> list[str]:
        return [self.filled(each.text, each.place) for each in self.section.all("ipucu")]

    def coordinates(self) -> a.Coordinates | None:
        if not (field := self.section.one("koordinatlar")):
            return None
        given = self.value(field)
        if not isinstance(given, tuple) or len(given) != 3:
            raise field.place.error(
                "Satırların adlarını, satırları ve sütunların adlarını ver: "
                'Koordinatlar: `"ABC", X, ("Boy", "Kilo")`'
            )
        with placed(field.place):
            return a.Coordinates(*given)

    def settings(self, kind: type) -> dict[str, Any]:
        """`Ayar:` gives the type's own parameters."""
        if not (field := self.section.one("ayar")):
            return {}
        given: dict[str, Any] = self.value(field, f"dict({_expression(field)})")
        known = [each.name for each in fields(kind)]
        for name in given.keys() - set(known):
            raise field.place.error(f"Bu soruda “{name}” ayarı yok.{suggestion(name, known)}")
        return given

    def figure(self, field: Field) -> a.Figure:
        texts = {"alt": "", "baslik": ""}
        for name, line in figure_texts(field):
            texts[name] = f"{texts[name]} {self.plain(*line)}".strip()
        opening = field.place.below(-1)
        if not texts["alt"]:
            raise opening.error(
                f"“{field.about}” şeklinin alt metni yok. "
                "Şekli göremeyen için koda “# alt: …” satırı ekle."
            )
        scope = self.scope.inner()
        return a.Figure(
            field.about,
            lambda: _draw(field, scope.inner()),
            alt=texts["alt"],
            caption=texts["baslik"],
            place=opening,
        )

    def coding(self) -> a.Coding:
        section, given = self.section, {}
        for label, name in (
            ("baslangic", "starter"),
            ("cozum", "solution"),
            ("girdiler", "inputs"),
        ):
            if not (field := section.one(label)):
                raise section.place.error("Başlangıç, Çözüm ve Girdiler alanları gerekir.")
            given[name] = self.value(field)
        return a.Coding(
            section.id,
            self.plain(section.title, section.place),
            prompt=self.markdown(PROSE),
            hints=self.hints(),
            mistakes=[
                a.WrongCode(self.value(f, f.about), self.plain(f.text, f.place), f.place)
                for f in section.all("hata")
            ],
            place=section.place,
            **given | self.settings(a.Coding),
        )

    def part(self) -> a.Part:
        section = self.section
        if not section.one("cozum"):
            self.errors.append(section.place.error("Sorunun çözümü yok. “Çözüm: …” satırı ekle."))
        if not section.one(PROSE):
            self.errors.append(section.place.error("Sorunun metni yok. Başlığın altına yaz."))
        id, title = (self.plain(text, section.place) for text in (section.id, section.title))
        given: dict[str, Any] = {
            "prompt": self.markdown(PROSE),
            "solution": self.markdown("cozum"),
            "hints": self.hints(),
        }
        try:
            kind, answer = self._answer()
            given["coordinates"] = self.coordinates()
            given |= answer | self._extras(kind) | {"mistakes": self._mistakes(kind, answer)}
        except InputError as error:
            self.errors.append(error)
        given["figure"] = self.finish()
        return kind(id, title, place=section.place, **given | self.settings(kind))

    def _answer(self) -> tuple[type[a.Part], dict[str, Any]]:
        """The kind of question follows from the form of its answer."""
        section, answers = self.section, self.section.all("yanit")
        if section.all(OPTION, "secenekler"):
            return self._choice()
        if clusters := [self.value(each) for each in section.all("kumeler")]:
            return a.Partition, {"clusters": clusters[0], "also": clusters[1:]}
        if not answers:
            return a.Open, {}
        values, unit = [], ""
        for field in answers:
            if found := _EXPRESSION.fullmatch(field.text):
                values += _each(self.value(field, found[1] or found[2]))
                unit = unit or found[3] or ""
            elif re.match(r"[-−%(]*\d", field.text) or not field.text:
                raise field.place.error("Yanıtı hesaplat ve ters tırnak içine yaz: Yanıt: `a * b`")
            else:
                values.append(self.plain(field.text, field.place))
        if values and all(isinstance(value, str) for value in values) and not unit:
            return a.ShortText, {"accept": values}
        if values and np.ndim(values[0]) and not unit:
            return a.Points, {"points": values[0], "also": values[1:]}
        if len(values) != 1 or np.ndim(values[0]):
            raise answers[-1].place.error(
                "Birim yalnızca bir sayıya verilir; sayı sorusunun da tek yanıtı olur."
            )
        return a.Number, {"value": values[0], "unit": unit}

    def _choice(self) -> tuple[type[a.Part], dict[str, Any]]:
        listed, computed = self.section.all(OPTION), self.section.one("secenekler")
        options = [Markdown(self.plain(each.text, each.place)) for each in listed]
        options += self.value(computed) if computed else []
        ticked, stated = (
            [n for n, each in enumerate(listed) if each.about],
            self.section.all("yanit"),
        )
        if len(stated) + bool(ticked) != 1:
            raise self.section.place.error(
                "Doğru seçeneği ya [x] ile işaretle ya da sırasını Yanıt alanında hesaplat."
            )
        correct: Any = ticked[0] if len(ticked) == 1 else ticked or self.value(stated[0])
        if np.ndim(correct):
            return a.Choices, {"options": options, "correct": [int(n) for n in correct]}
        return a.Choice, {"options": options, "correct": np.asarray(correct).item()}

    def _extras(self, kind: type[a.Part]) -> dict[str, Any]:
        extras: dict[str, Any] = {}
        for field in self.section.all("basamak", "tasi", "yer"):
            if field.label != "yer" and kind not in (a.Number, a.Points):
                raise field.place.error("Bu alan yalnızca sayı ve nokta sorularında kullanılır.")
            value = int(field.text) if field.text.isdecimal() else self.value(field)
            if field.label == "tasi":
                extras["carry"] = [*extras.get("carry", ()), *_each(value)]
            else:
                extras["room" if field.label == "yer" else "decimals"] = value
        return extras

    def _mistakes(self, kind: type[a.Part], answer: dict[str, Any]) -> list[a.Mistake]:
        mistakes, option = [], -1
        for field in self.section.all(OPTION, "hata"):
            if field.label == OPTION:
                option += 1
                continue
            if kind is a.Open:
                raise field.place.error("Yanıt: alanı olmayan soru açık uçludur; hatası olmaz.")
            if field.about:
                wrong = _each(self.value(field, field.about))
            elif option < 0:
                raise field.place.error("Yanlış yanıtı da yaz: Hata `a + b`: Açıklama.")
            elif kind is a.Choice and self.section.all(OPTION)[option].about:
                raise field.place.error("Hata, yanlış bir seçeneğin altına yazılır.")
            else:
                # Which option is right may change with the numbers.
                wrong = [] if kind is a.Choice and option == answer["correct"] else [option]
            mistakes += [a.Mistake(w, Markdown(self.plain(field.text, field.place))) for w in wrong]
        return mistakes


def _draw(field: Field, scope: Scope) -> None:
    from matplotlib import pyplot

    scope["plt"] = pyplot
    with placed(field.place, "Kod hata verdi. "):
        tree = ast.parse("\n" * (field.place.line - 1) + field.text, str(field.place.file))
    uses = {type(n.ctx) for n in ast.walk(tree) if isinstance(n, ast.Name) and n.id == "ax"}
    if uses == {ast.Load}:
        scope["ax"] = pyplot.gca()
    execute(field.text, field.place, scope)
    if not pyplot.get_fignums():
        raise field.place.error("Bu kod bir şey çizmiyor. plt ya da ax ile çiz.")

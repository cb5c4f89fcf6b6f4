"""One `Exercise` feeds the page, the worksheet, the key, Moodle and both graders."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import Generic, TypeVar

from kumeleme.authoring.content import Figure
from kumeleme.authoring.coordinates import Board, Coordinates
from kumeleme.authoring.parts import Part
from kumeleme.authoring.variants import Dice, practice_codes
from kumeleme.errors import Place, caller
from kumeleme.grading.formulas import inputs
from kumeleme.grading.grader import grade, share
from kumeleme.grading.key import PartKey, PublishedKey, Target
from kumeleme.grading.numerals import Unreadable, tidy
from kumeleme.grading.parsing import parse

MAX_DRAWS = 20_000
_WHAT_FITS = (
    "Bir bölüşümün bütün harfleri adların arasında olmalı; bir noktanın sütun sayısı kadar "
    "koordinatı olmalı. Sayı sorusunda koordinatlar tek sütundur ve sorunun kendisine yazılır."
)
Data = TypeVar("Data")


@dataclass(frozen=True)
class Exercise:
    """For `{{ alistirma id }}`. `intro` is Markdown and holds all that the parts need."""

    id: str
    title: str
    _: KW_ONLY
    parts: Sequence[Part]
    intro: str = ""
    figure: Figure | None = None
    coordinates: Coordinates | None = None
    """For each partition of these rows, and each answer that is a point among them."""
    place: Place = field(default_factory=caller, compare=False)

    def keys(self) -> list[PartKey]:
        """The key, after checking that it passes its own grader and no mistake does."""
        keys: list[PartKey] = []
        for part in self.parts:
            key = part.key()
            needed = set().union(*(inputs(carry["formula"]) for carry in key["carry"]))
            if unknown := needed - {earlier["id"] for earlier in keys}:
                raise part.place.error(f"“{min(unknown)}” bu alıştırmanın önceki bir sorusu değil.")
            if "sign_from" in key and not any(
                earlier.id == key["sign_from"] and getattr(earlier, "either_sign", False)
                for earlier in self.parts[: len(keys)]
            ):
                raise part.place.error(
                    f"sign_from, bu alıştırmanın either_sign=True olan önceki bir sorusunu "
                    f"göstermeli; “{key['sign_from']}” öyle değil."
                )
            if part.kind != "open" and not _is_right(key, key["answer"]):
                raise part.place.error(
                    f"“{part.id}” sorusunun yazılan yanıtı ({key['answer']}) anahtardan geçmiyor. "
                    "Sonuç tam çıkmıyorsa decimals=… ver."
                )
            if len(_without_overlaps(part).mistakes) < len(part.mistakes):
                raise part.place.error(
                    f"“{part.id}” sorusunda bilinen bir hata doğru yanıtla çakışıyor."
                )
            keys.append(key)
        return keys

    def boards(self) -> dict[str, Board]:
        """By part id. A board on which the right answer cannot be given is left out."""
        boards, drawing, is_used = {}, "", False
        for part in self.parts:
            coordinates = part.coordinates or self.coordinates
            if board := coordinates and part.board(coordinates):
                is_used |= coordinates is self.coordinates
                if drawing:
                    board["after"] = drawing
                if _is_right(part.key(), part.typed(part.nearest(board))):
                    boards[part.id] = board
            elif part.coordinates:
                raise part.place.error(f"Koordinatlar bu soruya uymuyor. {_WHAT_FITS}")
            if part.figure or isinstance(part.room, Figure):
                drawing = part.id
        if self.coordinates and not is_used:
            raise self.place.error(f"Koordinatlar hiçbir soruya uymuyor. {_WHAT_FITS}")
        return boards


def _is_right(key: PartKey, text: str) -> bool:
    return grade([key], {key["id"]: text})[key["id"]].verdict == "correct"


def _falls_in(key: PartKey, text: str, targets: Sequence[Target]) -> bool:
    """Several times quicker than `grade`, which counts when a class has a thousand variants."""
    try:
        answer = parse(key, tidy(text), grouped=False)
    except Unreadable:
        return False
    return any(share(key, answer, target) == 1 for target in targets)


def _without_overlaps(part: Part) -> Part:
    if not part.mistakes:
        return part
    key = part.key()
    distinct = [
        mistake
        for mistake in part.mistakes
        if not _falls_in(key, part.typed(mistake.answer), key["accept"])
        and not _falls_in(key, key["answer"], part.targets(mistake.answer))
    ]
    return replace(part, mistakes=distinct)


@dataclass(frozen=True)
class Varied(Generic[Data]):
    """An exercise that can be set again with other numbers.

    `build` makes it from `data`. `vary` draws other data, or returns None to draw again. Printed
    codes depend on `vary` and the exercise's id alone, so neither may change once released.
    """

    build: Callable[[Data], Exercise]
    data: Data
    vary: Callable[[Dice], Data | None]
    original: Exercise = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "original", self.build(self.data))

    def _draw(self, code: str) -> tuple[Data, Dice]:
        dice = Dice(f"{code}/{self.original.id}")
        for _ in range(MAX_DRAWS):
            if (data := self.vary(dice)) is not None:
                return data, dice
        raise self.original.place.error(f"“{self.original.id}” için uygun bir varyant çıkmıyor.")

    def data_for(self, code: str) -> Data:
        return self._draw(code)[0]

    @cached_property
    def trace(self) -> str:
        """Changes when `vary` throws other dice, or keeps other throws, than it did."""
        asked = (each for code in practice_codes() for each in self._draw(code)[1].asked)
        ranges = " ".join(f"{low}:{high}" for low, high in asked)
        return hashlib.sha256(ranges.encode()).hexdigest()[:6]

    @cached_property
    def _published(self) -> dict[str, PublishedKey]:
        """By part, the answers that anyone can copy from the site. Options may be shuffled."""
        if not any(part.key()["carry"] for part in self.original.parts):
            return {}
        shown = [self.original, *(self.build(self.data_for(code)) for code in practice_codes())]
        sheets = [{part.id: part.key()["answer"] for part in each.parts} for each in shown]
        return {
            part.id: PublishedKey(
                exercise=self.original.id, answers=[sheet.get(part.id, "") for sheet in sheets]
            )
            for part in self.original.parts
            if part.kind in ("number", "points", "partition")
        }

    def variant(self, code: str) -> Exercise:
        """A mistake that happens to give the right answer with these numbers is dropped."""
        exercise = self.build(self.data_for(code))
        published = {} if code in practice_codes() else self._published
        parts = map(_without_overlaps, exercise.parts)
        return replace(exercise, parts=[replace(p, published=published.get(p.id)) for p in parts])


@dataclass(frozen=True)
class Note:
    """For `{{ defter id }}`: a Markdown prompt for the reader's own notebook. It has no answer."""

    id: str
    prompt: str
    place: Place = field(default_factory=caller, compare=False)

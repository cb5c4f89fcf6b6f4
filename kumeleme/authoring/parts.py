"""The kinds of question. Each resolves itself into its entry in the key."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from string import ascii_lowercase
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from kumeleme.authoring.carrying import Follows
from kumeleme.authoring.content import Figure
from kumeleme.authoring.coordinates import Board, Coordinates, nearest_on
from kumeleme.authoring.variants import Dice
from kumeleme.errors import Place, caller
from kumeleme.grading.grader import around
from kumeleme.grading.key import Kind, PartKey, PublishedKey, Target
from kumeleme.grading.numerals import tidy
from kumeleme.turkish import digits, point, words
from kumeleme.turkish.numbers import DEFAULT_DECIMALS, rounded

# A student's own wrong clusters may have centres that do not come out even. An answer below
# a half gets a tenth of this.
CARRY_TOLERANCE = 0.05
# So may a known mistake, in a part whose right answer does; students round it as they like.
UNEVEN_MISTAKE_SHARE = 0.004


class Markdown(str):
    """An option or feedback to be set as Markdown. Any other is plain text with `$…$` maths."""


class Mistake(NamedTuple):
    """A wrong answer, in the form of the part's right one, and a line that explains it."""

    answer: Any
    feedback: str


def partition_of(names: Sequence[str], labels: ArrayLike) -> list[str]:
    """`["ABEF", "CDGH"]`, whatever the numbers of the clusters."""
    each = np.asarray(labels)
    members = ((n for n, j in zip(names, each, strict=True) if j == k) for k in np.unique(each))
    return sorted("".join(sorted(cluster)) for cluster in members)


@dataclass(frozen=True)
class Part:
    """`title` is plain text; `prompt`, `hints` and `solution` are Markdown."""

    kind: ClassVar[Kind]
    id: str
    title: str
    _: KW_ONLY
    prompt: str
    solution: str
    hints: Sequence[str] = ()
    mistakes: Sequence[Mistake] = ()
    figure: Figure | None = None
    """Shown with the solution."""
    room: int | Figure = 4
    """On a worksheet: this many lines to work on, or a figure to draw on."""
    coordinates: Coordinates | None = None
    """To answer on, in place of the exercise's."""
    published: PublishedKey | None = field(default=None, compare=False)
    """Set by `Varied`, so that a copy of the site's answers carries nothing in an exam."""
    place: Place = field(default_factory=caller, compare=False)

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z0-9_]+(\.[a-z0-9_]+)+", self.id):
            raise self.place.error(
                f"“{self.id}” soru kimliği olamaz. bd.toplam gibi, noktayla ayrılmış "
                "küçük ASCII harfler ve rakamlar kullan."
            )
        self._require_list("hints", self.hints, str)
        self._require_list("mistakes", self.mistakes, Mistake)

    def _require_list(self, name: str, items: object, kind: type) -> None:
        if not isinstance(items, list | tuple) or not all(isinstance(i, kind) for i in items):
            raise self.place.error(
                f"{name}, tek öğesi olsa da bir liste olmalı: {name}=[…]. "
                f"Öğelerinin türü: {kind.__name__}."
            )

    def typed(self, answer: Any) -> str:
        """An answer as a person would type it."""
        raise NotImplementedError

    def targets(self, answer: Any) -> list[Target]:
        """What counts as giving this answer."""
        raise NotImplementedError

    def rounding(self) -> str:
        """A sentence that says how far to round, if at all."""
        return ""

    def board(self, coordinates: Coordinates) -> Board | None:
        """The picture to answer on, if an answer to this part can lie among these rows."""
        return None

    def nearest(self, board: Board) -> Any:
        """What comes nearest to the right answer, of all that the board lets a reader give."""
        raise NotImplementedError

    def shuffled(self, dice: Dice) -> Self:
        """The same question for an exam paper, with any options in another order."""
        return self

    def key(self) -> PartKey:
        return PartKey(
            id=self.id,
            kind=self.kind,
            title=self.title,
            answer="",
            help="",
            accept=[],
            mistakes=[
                {"target": target, "feedback": mistake.feedback}
                for mistake in self.mistakes
                for target in self.targets(mistake.answer)
            ],
            carry=[],
        )

    def _key_for(self, answer: Any, help: str, also: Sequence[Any] = ()) -> PartKey:
        key = Part.key(self)
        key["answer"], key["help"] = self.typed(answer), help
        key["accept"] = [target for right in (answer, *also) for target in self.targets(right)]
        if self.published:
            key["published"] = self.published
        return key


def _is_uneven(values: ArrayLike) -> bool:
    """Whether printing the values would round them."""
    exact = np.asarray(values, dtype=float)
    return not (abs(exact - exact.round(DEFAULT_DECIMALS)) <= 1e-9).all()


@dataclass(frozen=True, kw_only=True)
class _Measured(Part):
    decimals: int | None = None
    """Round to this many decimals; without it the answer must come out exactly."""
    tolerance: float | None = None
    """Where half of the last decimal is too strict, as after rounded steps."""
    either_sign: bool = False
    sign_from: str = ""
    """An earlier `either_sign` part. The sign given here goes with the sign given there."""
    carry: Sequence[Follows] = ()
    carry_tolerance: float | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self._require_list("carry", self.carry, Follows)

    def _numbers(self, answer: Any) -> np.ndarray[Any, Any]:
        if (values := np.asarray(answer)).dtype.kind in "US":
            raise self.place.error(
                f"“{self.id}” sorusunda bir yanıt metin olarak verilmiş: “{answer}”. "
                "Sayının kendisini ver; num(…) yalnızca cümleler içindir."
            )
        return values.astype(float)

    @property
    def _reach(self) -> float:
        if self.tolerance is not None:
            return self.tolerance
        return 0 if self.decimals is None else 0.5 * 10.0**-self.decimals

    def rounding(self) -> str:
        if self.decimals:
            return f"Virgülden sonra {words(self.decimals)} basamak yeter."
        return "Tam sayıya yuvarla." if self.decimals == 0 else ""

    def _bounds(self, values: np.ndarray[Any, Any]) -> list[Target]:
        signs, reach = (1, -1) if self.either_sign or self.sign_from else (1,), self._reach
        if not reach and _is_uneven(values):
            reach = max(0.005, UNEVEN_MISTAKE_SHARE * float(np.abs(values).max()))
        return [around((sign * values).tolist(), reach) for sign in signs]

    def _past_halves(self, answer: Any) -> np.ndarray[Any, Any]:
        """A half lies as near to 0,12 as to 0,13 but rounds to 0,13, so its bounds centre there."""
        values = self._numbers(answer)
        if self.decimals is None or self.tolerance is not None:
            return values
        printed = np.reshape([float(rounded(v, self.decimals)) for v in values.flat], values.shape)
        return np.where(abs(printed - values) > self._reach * (1 - 1e-6), printed, values)

    def _measured_key(self, answer: Any, form: str, also: Sequence[Any] = ()) -> PartKey:
        if _is_uneven(self._numbers(answer)) and not self._reach:
            raise self.place.error(f"“{self.id}” sorusunun yanıtı tam çıkmıyor; decimals=… ver.")
        right, *others = map(self._past_halves, (answer, *also))
        key = self._key_for(right.tolist(), f"{form} {self.rounding()}".strip(), others)
        if self.sign_from:
            key["sign_from"] = self.sign_from
        usual = CARRY_TOLERANCE if abs(right).max() >= 0.5 else CARRY_TOLERANCE / 10
        tolerance = self.carry_tolerance or self._reach or usual
        key["carry"] = [{"formula": c.formula, "tolerance": tolerance} for c in self.carry]
        return key


@dataclass(frozen=True, kw_only=True)
class Number(_Measured):
    kind = "number"
    value: float
    unit: str = ""
    """A word or sign that may be typed with the number, such as `tur` or `%`."""

    def typed(self, answer: float) -> str:
        # Without thousands dots, which a reader could take for a decimal point.
        return digits(answer, self.decimals).replace(".", "")

    def targets(self, answer: float) -> list[Target]:
        return self._bounds(self._numbers(answer))

    def board(self, coordinates: Coordinates) -> Board | None:
        # Most numbers are no place on the line, so the part has to ask for it.
        fits = coordinates is self.coordinates and len(coordinates.labels) == 1
        return coordinates.board(self.decimals) if fits else None

    def nearest(self, board: Board) -> float:
        return nearest_on(board, self._past_halves(self.value))[0][0]

    def key(self) -> PartKey:
        key = self._measured_key(self.value, "Tek bir sayı yaz.")
        key["unit"] = self.unit
        if asked := re.search(r"\b(?:[Nn]e\s+kadar|[Kk]aç(?:\s+\w+)?)\s+(\w+r)\?", self.prompt):
            key["verb"] = asked[1]
        return key


@dataclass(frozen=True, kw_only=True)
class Points(_Measured):
    """One point, or several in any order."""

    kind = "points"
    points: ArrayLike
    also: Sequence[ArrayLike] = ()
    """Other right answers."""

    def typed(self, answer: ArrayLike) -> str:
        rows = ("; ".join(digits(v, self.decimals) for v in row) for row in np.atleast_2d(answer))
        return " ".join(f"({row})" for row in rows).replace(".", "")

    def targets(self, answer: ArrayLike) -> list[Target]:
        return self._bounds(np.atleast_2d(self._numbers(answer)))

    def board(self, coordinates: Coordinates) -> Board | None:
        fits = np.atleast_2d(self.points).shape[1] == len(coordinates.labels)
        return coordinates.board(self.decimals) if fits else None

    def nearest(self, board: Board) -> list[list[float]]:
        return nearest_on(board, self._past_halves(self.points))

    def key(self) -> PartKey:
        count, size = np.atleast_2d(self.points).shape
        example = " ".join(point(1.5 + row + np.arange(size) * 5.5) for row in range(count))
        return self._measured_key(self.points, f"Şu biçimde yaz: {example}.", self.also)


def partition_example(clusters: Sequence[str]) -> str:
    """In letters that the rows do not have, so that it cannot be taken for the answer."""
    names = set("".join(clusters))
    # The last letters first, since another exercise on the page or the paper seldom has them.
    return min(("UVX / YZ", "KLM / NP", "ABC / DE"), key=lambda each: len(names & set(each)))


@dataclass(frozen=True, kw_only=True)
class Partition(Part):
    """Rows named by single capital letters, in clusters: `["ABEF", "CDGH"]`."""

    kind = "partition"
    clusters: Sequence[str]
    also: Sequence[Sequence[str]] = ()
    """Other right answers."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if others := sorted(set("".join(self.clusters)) - set(ascii_lowercase.upper())):
            raise self.place.error(
                f"“{self.id}” sorusunda her satırın adı A ile Z arasında tek bir büyük harf "
                f"olmalı; şunlar olmuyor: {', '.join(map(repr, others))}."
            )

    def typed(self, answer: Sequence[str]) -> str:
        return " / ".join(self.targets(answer)[0])

    def targets(self, answer: Sequence[str]) -> list[Target]:
        return [sorted("".join(sorted(cluster)) for cluster in answer)]

    def board(self, coordinates: Coordinates) -> Board | None:
        board, asked = coordinates.board(), set("".join(self.clusters))
        kept = [row for row, name in enumerate(board["names"]) if name in asked]
        board["names"] = [board["names"][row] for row in kept]
        board["rows"] = [board["rows"][row] for row in kept]
        return board if len(kept) == len(asked) else None

    def nearest(self, board: Board) -> Sequence[str]:
        return self.clusters

    def key(self) -> PartKey:
        example = partition_example(self.clusters)
        form = f"Her kümenin harflerini bitişik yaz, kümeleri eğik çizgiyle ayır: {example} gibi."
        return self._key_for(self.clusters, form, self.also)


@dataclass(frozen=True, kw_only=True)
class _WithOptions(Part):
    options: Sequence[str]
    correct: Any
    shuffle: bool = True
    """Whether an exam paper may deal the options in another order."""
    room: int | Figure = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if isinstance(self.options, str) or len(self.options) > len(ascii_lowercase):
            raise self.place.error(
                f"options, en çok {len(ascii_lowercase)} seçeneği olan bir liste olmalı."
            )

    def _letter(self, index: int) -> str:
        if np.ndim(index) or index not in range(len(self.options)):
            raise self.place.error(
                f"“{index}” bir seçeneğin sırası değil. correct ve Mistake için seçenekleri "
                f"sıfırdan başlayarak say: 0 ile {len(self.options) - 1} arasında bir sayı ver."
            )
        return ascii_lowercase[index]

    def _key_with_options(self, help: str) -> PartKey:
        key = self._key_for(self.correct, help)
        key["options"] = list(self.options)
        return key

    def shuffled(self, dice: Dice) -> Self:
        if not self.shuffle:
            return self
        order = dice.shuffled(range(len(self.options)))

        def moved(answer: Any) -> Any:
            return sorted(map(order.index, answer)) if np.ndim(answer) else order.index(answer)

        return replace(
            self,
            options=[self.options[index] for index in order],
            correct=moved(self.correct),
            mistakes=[Mistake(moved(answer), feedback) for answer, feedback in self.mistakes],
        )


@dataclass(frozen=True, kw_only=True)
class Choice(_WithOptions):
    """`correct`, and the answer of each mistake, is an index into `options`."""

    kind = "choice"
    correct: int

    def typed(self, answer: int) -> str:
        return self._letter(answer)

    def targets(self, answer: int) -> list[Target]:
        return [self._letter(answer)]

    def key(self) -> PartKey:
        letters = ", ".join(ascii_lowercase[: len(self.options)])
        return self._key_with_options(f"Seçeneklerden birinin harfini yaz: {letters}.")


@dataclass(frozen=True, kw_only=True)
class Choices(_WithOptions):
    """Several options may be right.

    A mistake's answer is a list of indexes, for just those ticks, or one index, for every answer
    that misjudges that option.
    """

    kind = "choices"
    correct: Sequence[int]

    def _letters(self, answer: int | Sequence[int]) -> list[str]:
        right = set(map(self._letter, self.correct))
        if isinstance(answer, int | np.integer):
            return sorted(right ^ {self._letter(int(answer))})
        return sorted(set(map(self._letter, answer)))

    def typed(self, answer: int | Sequence[int]) -> str:
        return ", ".join(self._letters(answer)) or "–"

    def targets(self, answer: int | Sequence[int]) -> list[Target]:
        if isinstance(answer, int | np.integer):
            return [("-" if answer in self.correct else "+") + self._letter(int(answer))]
        return ["".join(self._letters(answer))]

    def key(self) -> PartKey:
        if np.ndim(self.correct) != 1 or len(self.correct) == 0:
            raise self.place.error(
                "correct, doğru seçeneklerin sıralarını veren bir liste olmalı: correct=[0, 2]."
            )
        return self._key_with_options("Doğru seçeneklerin harflerini virgülle ayırarak yaz.")


@dataclass(frozen=True, kw_only=True)
class ShortText(Part):
    """A word or a few. Letter case, Turkish letters and a slip of the finger do not matter."""

    kind = "text"
    accept: Sequence[str]
    """The right answers; the key prints the first."""
    room: int | Figure = 0

    def typed(self, answer: str) -> str:
        if not isinstance(answer, str) or not tidy(answer):
            raise self.place.error(f"“{self.id}” sorusunun her yanıtı dolu bir metin olmalı.")
        return answer

    def targets(self, answer: str) -> list[Target]:
        return [self.typed(answer)]

    def key(self) -> PartKey:
        self._require_list("accept", self.accept, str)
        first, *others = self.accept or [""]
        return self._key_for(first, "Yalnızca yanıtı yaz; cümle kurma.", others)


@dataclass(frozen=True, kw_only=True)
class Open(Part):
    """Never scored; `solution` is a model answer."""

    kind = "open"

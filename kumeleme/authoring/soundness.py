"""Slips in an exercise that would pass its own grader and still misprint or misgrade."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from kumeleme.authoring.exercises import Exercise, Varied
from kumeleme.authoring.variants import practice_codes
from kumeleme.grading.formulas import evaluate
from kumeleme.grading.grader import around, grade, share
from kumeleme.grading.key import Answer, PartKey

# Earlier answers are rounded, so a right formula may land this far from the right answer.
_CARRY_SLACK = 0.03
_CODE = re.compile(r"(`+).+?\1|\]\(.*?\)", re.DOTALL)
_RAW_FLOAT = re.compile(r"(?<![\d.])\d+\.(?:\d{4,}|0\b)")


def _follows(key: PartKey, right: Mapping[str, Answer]) -> bool:
    """Whether some carry formula leads from the right earlier answers to this part's."""
    for carry in key["carry"]:
        value = evaluate(carry["formula"], right)
        reach = carry["tolerance"] + _CARRY_SLACK * float(np.abs(value).max())
        if share(key, right[key["id"]], around(value, reach)) == 1:
            return True
    return False


def check_exercise(exercise: Exercise) -> None:
    keys = exercise.keys()
    results = grade(keys, {key["id"]: key["answer"] for key in keys})
    right = {id: result.answer for id, result in results.items() if result.answer is not None}
    for part, key in zip(exercise.parts, keys, strict=True):
        texts = (exercise.intro, part.prompt, part.solution, *part.hints)
        feedback = (mistake.feedback for mistake in part.mistakes)
        if raw := _RAW_FLOAT.search(_CODE.sub("", "\n".join([*texts, *feedback]))):
            raise part.place.error(
                f"“{part.id}” sorusunun metninde Türkçe yazılmamış bir sayı var: {raw[0]}. "
                "Onu num(…) ile koy."
            )
        if key["carry"] and not _follows(key, right):
            raise part.place.error(
                f"“{part.id}” sorusunun carry formülü, önceki yanıtlar doğruyken doğru "
                f"yanıtı ({key['answer']}) vermiyor."
            )


def check_repeatable(varied: Varied[Any]) -> None:
    """A code on a printed sheet must give the same problem when the class is graded."""
    for code in practice_codes()[:3]:
        built = (varied.build(varied.data_for(code)) for _ in range(2))
        first, second = ([part.key() for part in exercise.parts] for exercise in built)
        if first != second:
            raise varied.original.place.error(
                f"“{varied.original.id}” aynı kodla her seferinde başka çıkıyor. Rastgele "
                "sayıları yalnızca işleve verilen zardan al."
            )

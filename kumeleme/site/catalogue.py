"""The names and places of a course's lessons, exercises and code, for use on another page."""

from collections.abc import Iterator, Sequence
from typing import Any

from kumeleme.loader.directives import Expanded
from kumeleme.render import document as d


def _exercise(page: Expanded, exercise: d.Exercise) -> dict[str, Any]:
    keys = (part.key for part in exercise.parts)
    return {
        "id": exercise.id,
        "number": exercise.number,
        "title": exercise.title,
        "lesson": page.source.title,
        "url": f"{page.source.url}#alistirma-{exercise.id}",
        "parts": [{"id": k["id"], "title": k["title"], "open": k["kind"] == "open"} for k in keys],
    }


def _code_names(page: Expanded) -> Iterator[tuple[str, str]]:
    runnable = (example for example in page.of_type(d.Example) if example.id)
    for number, example in enumerate(runnable, 1):
        yield example.id, f"{page.source.title}: {number}. kod kutusu"
    for coding in page.of_type(d.Coding):
        yield f"{coding.lesson}.{coding.id}", f"{page.source.title}: {coding.title}"


def catalogue(pages: Sequence[Expanded]) -> dict[str, Any]:
    """See `web/src/records/catalogue.ts`."""
    return {
        "exercises": [_exercise(page, each) for page in pages for each in page.of_type(d.Exercise)],
        "lessons": {s.name: [s.title, s.url] for s in (p.source for p in pages) if s.is_lesson},
        "code": {id: name for page in pages for id, name in _code_names(page)},
    }

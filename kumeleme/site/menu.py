"""What hangs from each lesson in the menu, and where a notebook outside the nav leads on to."""

from typing import NamedTuple

from mkdocs.structure.files import Files

from kumeleme.loader.assembly import Assembled
from kumeleme.site.reading import Companion, companions, notebook_of
from kumeleme.site.standings import standings


class Lesson(NamedTuple):
    """For `theme/menu/partials/nav.html`."""

    number: str
    title: str
    companions: list[Companion]
    notebook: str
    """Its path under `docs`, if the menu has it nowhere else."""


def lessons(course: Assembled, files: Files) -> dict[str, Lesson]:
    """By path under `docs`."""
    pages = {file.src_uri: file.page for file in files if file.page}
    found, places = {}, standings(course)
    for lesson in course.lessons:
        uri, notebook = lesson.source.uri, notebook_of(lesson, course)
        hung = notebook.source.uri if notebook else ""
        if hung in course.settings.nav:
            hung = ""
        if hung:
            pages[hung].previous_page, pages[hung].next_page = pages[uri], pages[uri].next_page
        hanging = list(companions(lesson, course, files.src_uris))
        found[uri] = Lesson(places[uri].number, lesson.source.title, hanging, hung)
    return found

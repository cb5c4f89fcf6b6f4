"""What hangs from each lesson in the menu, and where a notebook outside the nav leads on to."""

import re
from html import escape
from typing import NamedTuple

from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from kumeleme.loader.assembly import Assembled
from kumeleme.site.reading import Companion, companions, notebook_of
from kumeleme.site.standings import standings


class Lesson(NamedTuple):
    """For `theme/menu/partials/nav.html`."""

    number: str
    title: str
    """HTML."""
    companions: list[Companion]
    notebook: str
    """Its path under `docs`, if the menu has it nowhere else."""


def _named(page: Page, title: str, number: str) -> tuple[str, str]:
    """A lesson's number and its title as HTML. The nav's or the front matter's title wins."""
    own = str(vars(page).get("title") or page.meta.get("title") or "")
    is_numbered = re.search(rf"\b0?{number}\b", own)
    return "" if is_numbered else number, own or escape(title, quote=False)


def lessons(course: Assembled, files: Files) -> dict[str, Lesson]:
    """By path under `docs`. It also gives each lesson's page its numbered title."""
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
        number, title = _named(pages[uri], lesson.source.title, places[uri].number)
        pages[uri].title = f"{number}. {title}" if number else title
        found[uri] = Lesson(number, title, hanging, hung)
    return found

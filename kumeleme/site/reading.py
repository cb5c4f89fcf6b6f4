"""What a page gains on the site alone: a lesson's opening, the lessons' list, skippable parts."""

import posixpath
import re
from collections.abc import Collection, Iterator
from html import escape
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

from kumeleme.loader.assembly import Assembled
from kumeleme.loader.directives import Expanded
from kumeleme.render import document as d
from kumeleme.site.books import lesson_url
from kumeleme.site.standings import standings
from kumeleme.site.walking import pieces

_TITLE = re.compile(r"<h1\b.*?</h1>", re.DOTALL)


class Companion(NamedTuple):
    label: str
    url: str
    """Its file, from the site's root."""


def lesson_list(block: d.LessonList, course: Assembled) -> str:
    listed = zip(standings(course).values(), block.entries, strict=True)
    markup = ""
    for part, lessons in groupby(listed, key=lambda each: each[0].part):
        rows = "".join(
            f'<li data-parts="{escape(" ".join(entry.parts))}">'
            f'<a href="{quote(entry.url)}">{escape(entry.title)}</a> '
            f'<span class="lesson-number">{standing.number}</span> '
            f"<span>{escape(entry.description)}</span></li>\n"
            for standing, entry in lessons
        )
        markup += f'<p class="eyebrow">{escape(part)}</p>' if part else ""
        markup += f"<ol>\n{rows}</ol>"
    return f'<div class="lessons">{markup}</div>'


def notebook_of(lesson: Expanded, course: Assembled) -> Expanded | None:
    notebooks = (page for page in course.pages if page.source.is_notebook)
    return next((page for page in notebooks if page.source.name == lesson.source.name), None)


def companions(lesson: Expanded, course: Assembled, files: Collection[str]) -> Iterator[Companion]:
    if notebook := notebook_of(lesson, course):
        yield Companion("Python defteri", notebook.source.url)
    if (deck := f"sunum/{lesson.source.name}.html") in files:
        yield Companion("Slaytlar", deck)


def _link(page: Expanded, label: str, url: str, attributes: str = "") -> str:
    address = posixpath.relpath(url, posixpath.dirname(page.source.url) or ".")
    return f'<a href="{quote(address)}"{attributes}>{escape(label)}</a>'


def _opened(page: Expanded, content: str, data: str, above: str, below: str) -> str:
    def opening(title: str) -> str:
        eyebrow = f'<p class="eyebrow">{above}</p>' if above else ""
        return f'<header class="opening"{data}>{eyebrow}{title}{below}</header>'

    opened, found = _TITLE.subn(lambda title: opening(title[0]), content, count=1)
    return opened if found else opening(f"<h1>{escape(page.source.title)}</h1>") + content


def with_opening(page: Expanded, content: str, course: Assembled, files: Collection[str]) -> str:
    """A lesson's place in the course, its description and its other forms, around its title."""
    source = page.source
    if source.is_lesson:
        part, number = standings(course)[source.uri]
        above = filter(None, (part, number and f"{number}. ders"))
        keys = (part.key for exercise in page.of_type(d.Exercise) for part in exercise.parts)
        checked = " ".join(key["id"] for key in keys if key["kind"] != "open")
        links = [_link(page, *companion) for companion in companions(page, course, files)]
        links.append(_link(page, "Bu dersi indir (PDF)", lesson_url(page), " download"))
        below = f'<p class="lede">{escape(source.description)}</p>' if source.description else ""
        below += f'<p class="forms">{" ".join(links)}</p>'
        data = f' data-lesson="{escape(source.name)}" data-parts="{escape(checked)}"'
        return _opened(page, content, data, escape(" · ".join(above)), below)
    for lesson in course.lessons if source.is_notebook else ():
        if notebook_of(lesson, course) is page:
            back = _link(page, lesson.source.title, lesson.source.url)
            return _opened(page, content, "", f"{back} · Python defteri", "")
    return content


def with_skippables(prose: str) -> str:
    """Wraps each heading marked `atlanabilir`, as far as the next of its rank or its box's end."""
    if "atlanabilir" not in prose:
        return prose
    result: list[str] = []
    opened: list[tuple[int, int, int]] = []  # the heading's level, its depth, its label's place

    def close(next_id: str) -> None:
        *_, label = opened.pop()
        skip = f' <a href="#{next_id}">Bu bölümü atla</a>' if next_id else ""
        result[label] = f'<section class="skippable"><p class="eyebrow">Atlanabilir{skip}</p>'
        result.append("</section>")

    for piece in pieces(prose):
        depth, element = len(piece.within), piece.opens
        while opened and depth < opened[-1][1]:
            close("")
        if element and (element.level or "footnote" in element.classes):
            while opened and depth == opened[-1][1] and element.level <= opened[-1][0]:
                close(element.get("id"))
            if "atlanabilir" in element.classes:
                opened.append((element.level, depth, len(result)))
                result.append("")
        result.append(piece.markup)
    while opened:
        close("")
    return "".join(result)
